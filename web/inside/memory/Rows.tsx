import { memo, type ReactElement } from 'react';
import { Lettered, type Sheet } from '../pixels/Lettered.tsx';
import type { Piece } from '../pixels/lettering.ts';
import { hexOf } from '../places.ts';
import { rove } from '../rove.ts';
import { askWriter } from '../session.ts';
import type { Now } from '../store.ts';

const ROW = 16;
/** In pixels, as in memory.css. */
const [ROW_HEIGHT, ADDRESS_WIDTH, BYTE_WIDTH] = [18, 44, 26];

interface Props {
  start: number;
  end: number;
}

function rowsOf(start: number, end: number): { from: number; to: number }[] {
  return Array.from({ length: Math.ceil((end - start) / ROW) }, (_, row) => ({
    from: start + ROW * row,
    to: Math.min(end, start + ROW * (row + 1)),
  }));
}

/** `bytes` is the whole flash. */
export function FlashRows({ bytes, start, end }: Props & { bytes: Uint8Array }): ReactElement {
  return (
    <div className="dump-rows">
      {rowsOf(start, end).map(({ from, to }) => (
        <div key={from}>
          <span className="muted">{hexOf(from, 4)}</span>
          {Array.from(bytes.subarray(from, to).entries(), ([offset, byte]) => (
            <span key={offset}>{hexOf(byte, 2)}</span>
          ))}
        </div>
      ))}
    </div>
  );
}

/** A picture of the bytes, over a button for each. They are keyed by place, so that a push makes only one more. */
export function RamRows({ start, end }: Props): ReactElement {
  const rows = rowsOf(start, end);
  const sheetOf = ({ moment: { data }, before }: Now): Sheet => {
    const pieces: Piece[] = [];
    const labels = rows.map(({ from, to }, row) => {
      const y = 1 + row * ROW_HEIGHT;
      pieces.push({ x: 0, y, width: ADDRESS_WIDTH, style: 'label', text: hexOf(from, 4) });
      let words = `${hexOf(from, 4)}:`;
      for (let at = from; at < to; at++) {
        const text = hexOf(data[at], 2);
        const x = ADDRESS_WIDTH + (at - from) * BYTE_WIDTH + 6;
        pieces.push({ x, y, width: 16, style: before[at] === data[at] ? 'code' : 'changed', text });
        words += ` ${text}`;
      }
      return words;
    });
    return { pieces, labels };
  };
  return (
    // biome-ignore lint/a11y/noStaticElementInteractions: the keys come from the buttons within.
    <div className="dump-rows" onKeyDown={(event) => rove(event, ROW)}>
      {rows.map(({ from, to }) => (
        // biome-ignore lint/a11y/useSemanticElements: a fieldset is for a form.
        <div key={from - start} role="group" data-spoken>
          <span />
          <Buttons from={from} to={to} first={from === start} />
        </div>
      ))}
      <Lettered
        width={ADDRESS_WIDTH + ROW * BYTE_WIDTH}
        height={rows.length * ROW_HEIGHT}
        sheetOf={sheetOf}
      />
    </div>
  );
}

const Buttons = memo(({ from, to, first }: { from: number; to: number; first: boolean }): ReactElement[] =>
  Array.from({ length: to - from }, (_, offset) => from + offset).map((at) => (
    <button
      key={at - from}
      type="button"
      className="target"
      tabIndex={first && at === from ? 0 : -1}
      aria-label={`Last writer of ${hexOf(at, 4)}`}
      onClick={() => askWriter(at)}
    />
  )),
);
