import { memo, type ReactElement } from 'react';
import { Lettered } from '../pixels/Lettered.tsx';
import type { Piece } from '../pixels/lettering.ts';
import { hexOf } from '../places.ts';
import { askWriter } from '../session.ts';

const ROW = 16;
/** In pixels, as in memory.css. */
const [ROW_HEIGHT, ADDRESS_WIDTH, BYTE_WIDTH] = [18, 44, 26];

interface Props {
  /** The whole memory. */
  bytes: Uint8Array;
  start: number;
  end: number;
}

function rowsOf(start: number, end: number): { from: number; to: number }[] {
  return Array.from({ length: Math.ceil((end - start) / ROW) }, (_, row) => ({
    from: start + ROW * row,
    to: Math.min(end, start + ROW * (row + 1)),
  }));
}

export function FlashRows({ bytes, start, end }: Props): ReactElement {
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

/** A picture of the bytes, over a button for each. */
export function RamRows({
  bytes,
  start,
  end,
  before = bytes,
}: Props & { before?: Uint8Array }): ReactElement {
  const pieces: Piece[] = [];
  const rows = rowsOf(start, end).map(({ from, to }, row) => {
    const y = 1 + row * ROW_HEIGHT;
    pieces.push({ x: 0, y, width: ADDRESS_WIDTH, style: 'label', text: hexOf(from, 4) });
    let words = `${hexOf(from, 4)}:`;
    for (let at = from; at < to; at++) {
      const text = hexOf(bytes[at], 2);
      const x = ADDRESS_WIDTH + (at - from) * BYTE_WIDTH + 6;
      pieces.push({ x, y, width: 16, style: before[at] === bytes[at] ? 'code' : 'changed', text });
      words += ` ${text}`;
    }
    return <Row key={from} from={from} to={to} words={words} />;
  });
  return (
    <div className="dump-rows">
      {rows}
      <Lettered width={ADDRESS_WIDTH + ROW * BYTE_WIDTH} height={rows.length * ROW_HEIGHT} pieces={pieces} />
    </div>
  );
}

function Row({ from, to, words }: { from: number; to: number; words: string }): ReactElement {
  return (
    // biome-ignore lint/a11y/useSemanticElements: a fieldset is for a form.
    <div role="group" aria-label={words}>
      <span />
      <Buttons from={from} to={to} />
    </div>
  );
}

const Buttons = memo(({ from, to }: { from: number; to: number }): ReactElement[] =>
  Array.from({ length: to - from }, (_, offset) => from + offset).map((at) => (
    <button
      key={at}
      type="button"
      className="target"
      aria-label={`Last writer of ${hexOf(at, 4)}`}
      onClick={() => askWriter(at)}
    />
  )),
);
