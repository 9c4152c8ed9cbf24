import type { ReactElement } from 'react';
import type { Moment } from '../../../engine/index.ts';
import { Live } from '../pixels/Live.tsx';
import type { Now } from '../store.ts';
import { BitGrid } from './BitGrid.tsx';
import type { Bits } from './bits.ts';
import type { Drawing } from './drawing.ts';
import { ramDrawing } from './layouts.ts';

interface Props {
  name: string;
  rangeAt(moment: Moment): { address: number; size: number };
  bitsAt(now: Now): Bits;
  width: number;
}

/** The bits of a buffer, a variable or the stack, as far as the X-ray pictures them. */
export function RamGrid({ name, rangeAt, bitsAt, width }: Props): ReactElement {
  const sizeOf = (now: Now): string => {
    const { address, size } = rangeAt(now.moment);
    const pictured = bitsAt(now).picturedFrom(address, size);
    return `${pictured < size ? `${pictured} of ${size}` : size} bytes`;
  };
  const drawingOf = (now: Now): Drawing | undefined => {
    const { facts, moment, before } = now;
    const { address, size } = rangeAt(moment);
    const bits = bitsAt(now);
    const range = { address, size: bits.picturedFrom(address, size) };
    return bits.picture && ramDrawing(bits, facts, range, width, (at) => before[at] !== moment.data[at]);
  };
  return (
    <div>
      <h3>
        <code>{name}</code>{' '}
        <span className="muted">
          <Live>{sizeOf}</Live>
        </span>
      </h3>
      <BitGrid name={`Bits of ${name}`} drawingOf={drawingOf} />
    </div>
  );
}
