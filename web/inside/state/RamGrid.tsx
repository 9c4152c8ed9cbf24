import { type ReactElement, useRef } from 'react';
import { counted, type Moment, type Picture } from '../../../engine/index.ts';
import { Live } from '../pixels/Live.tsx';
import { useDrawing } from '../pixels/use-drawing.ts';
import type { Now } from '../store.ts';
import { BitGrid } from './BitGrid.tsx';
import type { Bits } from './bits.ts';
import type { Drawing } from './drawing.ts';
import { ramDrawing } from './layouts.ts';

interface Props {
  name: string;
  /** Nothing at a moment at which the grid is not shown. */
  rangeAt(moment: Moment): { address: number; size: number } | undefined;
  bitsAt(now: Now): Bits;
  width: number;
}

/** The bits of a buffer, a variable or the stack, as far as the X-ray pictures them. */
export function RamGrid({ name, rangeAt, bitsAt, width }: Props): ReactElement {
  const frame = useRef<HTMLDivElement>(null);
  useDrawing(({ moment }) => (frame.current as HTMLElement).toggleAttribute('hidden', !rangeAt(moment)));
  const sizeOf = (now: Now): string => {
    const range = rangeAt(now.moment);
    if (!range) return '';
    const pictured = bitsAt(now).picturedFrom(range.address, range.size);
    return `${pictured < range.size ? `${pictured} of ` : ''}${counted(range.size, 'byte')}`;
  };
  const drawingOf = (now: Now): Drawing | undefined => {
    const { facts, moment, before } = now;
    const range = rangeAt(moment);
    const bits = bitsAt(now);
    if (!range || !bits.picture) return undefined;
    const pictured = { address: range.address, size: bits.picturedFrom(range.address, range.size) };
    return ramDrawing(bits, facts, pictured, width, (at) => before[at] !== moment.data[at]);
  };
  return (
    <div ref={frame}>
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

/** It is shown only while the stack holds a named bit. */
export function StackGrid({
  top,
  ...props
}: Pick<Props, 'bitsAt' | 'width'> & { top: number }): ReactElement {
  const rangeAt: Props['rangeAt'] = (moment) =>
    namesStack(moment) ? { address: moment.sp + 1, size: top - moment.sp } : undefined;
  return <RamGrid name="stack" rangeAt={rangeAt} {...props} />;
}

/** The stack comes last in a picture. */
function namesStack({ picture, sp }: Moment): boolean {
  const first = picture?.addresses.findIndex((address) => address > sp) ?? -1;
  return first >= 0 && (picture as Picture).value.subarray(8 * first).some((value) => value >= 0);
}
