import { memo, type ReactElement, useRef } from 'react';
import type { CallFacts, Moment } from '../../../engine/index.ts';
import { Lettered } from '../pixels/Lettered.tsx';
import { LINE_HEIGHT, type Piece } from '../pixels/lettering.ts';
import { useDrawing } from '../pixels/use-drawing.ts';
import { hexOf } from '../places.ts';
import { askWriter } from '../session.ts';
import { BitGrid } from './BitGrid.tsx';
import type { Bits } from './bits.ts';
import { registersDrawing } from './layouts.ts';

const ROWS = 16;
/** Where a row's parts start. state.css puts the bits before the summary. */
const [NAME, VALUE, SUMMARY] = [27, 67, 184];

interface Props {
  bits: Bits;
  facts: CallFacts;
  moment: Moment;
  before?: Uint8Array;
  first: number;
  width: number;
}

/** Sixteen registers, a row each. */
export function Registers({
  bits,
  facts,
  moment: { data, registerNames },
  before = data,
  first,
  width,
}: Props): ReactElement {
  const pieces: Piece[] = [];
  const labels = Array.from({ length: ROWS }, (_, line) => {
    const register = first + line;
    const y = line * LINE_HEIGHT;
    const name = registerNames[register] ?? '';
    const value = hexOf(data[register], 2);
    const changed = before[register] !== data[register];
    const summary = bits.summary(register);
    pieces.push(
      { x: 0, y, width: NAME - 2, style: 'label', text: `r${register}` },
      { x: NAME, y, width: VALUE - NAME - 2, style: 'code', text: name },
      { x: VALUE, y, width: 16, style: changed ? 'changed' : 'code', text: value },
      { x: SUMMARY, y, width: width - SUMMARY, style: 'remark', text: summary },
    );
    return `r${register}${name && ` ${name}`} = ${value}${changed ? ', changed' : ''}${summary && `: ${summary}`}`;
  });
  const column = useRef<HTMLDivElement>(null);
  // Most of them change at a scrub, and React would take half a millisecond over them.
  useDrawing(() => {
    for (const [line, row] of column.current?.querySelectorAll('button').entries() ?? []) {
      if (row.ariaLabel === labels[line]) continue;
      row.ariaLabel = labels[line];
      if (row.title) row.title = labels[line];
    }
  });
  return (
    <div ref={column}>
      <Rows first={first} />
      <Lettered width={width} height={ROWS * LINE_HEIGHT} pieces={pieces} />
      <BitGrid
        name={`Bits of r${first} to r${first + ROWS - 1}`}
        drawing={registersDrawing(bits, facts, first)}
      />
    </div>
  );
}

/** Only the row under the pointer has a title, since a new title has its element's style worked out again. */
const Rows = memo(({ first }: { first: number }): ReactElement[] =>
  Array.from({ length: ROWS }, (_, line) => first + line).map((register) => (
    <button
      key={register}
      type="button"
      className="register target"
      data-register={register}
      onClick={() => askWriter(register)}
      onMouseEnter={({ currentTarget: row }) => row.setAttribute('title', row.ariaLabel ?? '')}
      onMouseLeave={({ currentTarget: row }) => row.removeAttribute('title')}
    />
  )),
);
