import type { ReactElement } from 'react';
import type { Moment, Picture } from '../../../engine/index.ts';
import { Live } from '../pixels/Live.tsx';
import { type Now, useInside } from '../store.ts';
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

/** It is there only while the stack holds a named bit. */
export function StackGrid({
  top,
  ...props
}: Pick<Props, 'bitsAt' | 'width'> & { top: number }): ReactElement | null {
  const named = useInside(({ moment }) => moment !== undefined && namesStack(moment));
  if (!named) return null;
  return <RamGrid name="stack" rangeAt={({ sp }) => ({ address: sp + 1, size: top - sp })} {...props} />;
}

/** The stack comes last in a picture. */
function namesStack({ picture, sp }: Moment): boolean {
  const first = picture?.addresses.findIndex((address) => address > sp) ?? -1;
  return first >= 0 && (picture as Picture).value.subarray(8 * first).some((value) => value >= 0);
}
