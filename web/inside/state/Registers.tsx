import type { ReactElement } from 'react';
import { Lettered, type Sheet, TITLED_BY_LABEL } from '../pixels/Lettered.tsx';
import { LINE_HEIGHT, type Piece } from '../pixels/lettering.ts';
import { hexOf } from '../places.ts';
import { rove } from '../rove.ts';
import { askWriter } from '../session.ts';
import type { Now } from '../store.ts';
import { BitGrid } from './BitGrid.tsx';
import type { Bits } from './bits.ts';
import { registersDrawing } from './layouts.ts';
import { summaryOf } from './summary.ts';

const ROWS = 16;
/** Where a row's parts start. state.css puts the bits there too. */
const [NAME, VALUE, BITS] = [27, 67, 83];

/** In a narrow column the bits close up, so that a summary such as `key 24–31` is whole. */
function cellWidthFor(width: number): number {
  return width < 260 ? 10 : 12;
}

interface Props {
  bitsAt(now: Now): Bits;
  first: number;
  width: number;
}

/** Sixteen registers, a row each. */
export function Registers({ bitsAt, first, width }: Props): ReactElement {
  return (
    // biome-ignore lint/a11y/noStaticElementInteractions: the keys come from the buttons within.
    <div onKeyDown={(event) => rove(event, 1)}>
      {Array.from({ length: ROWS }, (_, line) => first + line).map((register) => (
        <button
          key={register}
          type="button"
          className="register target"
          data-register={register}
          data-spoken
          tabIndex={register === first ? 0 : -1}
          onClick={() => askWriter(register)}
          {...TITLED_BY_LABEL}
        />
      ))}
      <Lettered
        width={width}
        height={ROWS * LINE_HEIGHT}
        sheetOf={(now) => sheetOf(now, bitsAt(now), first, width)}
      />
      <BitGrid
        name={`Bits of r${first} to r${first + ROWS - 1}`}
        drawingOf={(now) => registersDrawing(bitsAt(now), now.facts, first, cellWidthFor(width))}
      />
    </div>
  );
}

function sheetOf(
  { moment: { data, registerNames }, before }: Now,
  { legend, picture }: Bits,
  first: number,
  width: number,
): Sheet {
  const pieces: Piece[] = [];
  const afterBits = BITS + 8 * cellWidthFor(width) + 5;
  const labels = Array.from({ length: ROWS }, (_, line) => {
    const register = first + line;
    const y = line * LINE_HEIGHT;
    const name = registerNames[register] ?? '';
    const value = hexOf(data[register], 2);
    const changed = before[register] !== data[register];
    const summary = legend && picture ? summaryOf(legend, picture, register) : '';
    pieces.push(
      { x: 0, y, width: NAME - 2, style: 'label', text: `r${register}` },
      { x: NAME, y, width: VALUE - NAME - 2, style: 'code', text: name },
      { x: VALUE, y, width: 16, style: changed ? 'changed' : 'code', text: value },
      { x: afterBits, y, width: width - afterBits, style: 'remark', text: summary },
    );
    return `r${register}${name && ` ${name}`} = ${value}${changed ? ', changed' : ''}${summary && `: ${summary}`}`;
  });
  return { pieces, labels };
}
