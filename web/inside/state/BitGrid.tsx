import { type KeyboardEvent, type MouseEvent, type ReactElement, useEffect, useRef } from 'react';
import { useDrawing } from '../pixels/use-drawing.ts';
import { askWriter } from '../session.ts';
import type { Now } from '../store.ts';
import { useStateView } from './bits.ts';
import type { Drawing } from './drawing.ts';
import { KINDS, kindOf } from './look.ts';
import { paint } from './paint.ts';

const ARROWS: Record<string, [number, number]> = {
  ArrowLeft: [-1, 0],
  ArrowRight: [1, 0],
  ArrowUp: [0, -1],
  ArrowDown: [0, 1],
};

interface Props {
  name: string;
  /** Nothing at a moment at which the grid is about to go. */
  drawingOf(now: Now): Drawing | undefined;
}

/** Outlines the bit that is pointed at, in any grid, and those that are tied to it. */
function paintLit(name: string, canvas: HTMLCanvasElement | null, drawing?: Drawing): void {
  if (!canvas || !drawing) return;
  const { pointed } = useStateView.getState();
  const tie = pointed?.bit.tie;
  const tied =
    tie === undefined ? [] : drawing.where((bit, look) => bit.tie === tie && kindOf(look) !== KINDS.old);
  paint(canvas, drawing, pointed?.grid === name ? [pointed.index, ...tied] : tied);
}

/** Bits on a canvas: there are too many for a frame's worth of DOM. The pointer and the arrow keys pick one. */
export function BitGrid({ name, drawingOf }: Props): ReactElement {
  const canvas = useRef<HTMLCanvasElement>(null);
  const shown = useRef<Drawing>(undefined);
  const point = (index: number): void => {
    const bit = shown.current?.bitAt(index);
    useStateView.setState({ pointed: bit && { grid: name, index, bit } });
  };

  useDrawing((now) => {
    shown.current = drawingOf(now);
    // The pointer has not moved, but what it points at has.
    const { pointed } = useStateView.getState();
    if (pointed?.grid === name) point(pointed.index);
    paintLit(name, canvas.current, shown.current);
  });
  useEffect(() => useStateView.subscribe(() => paintLit(name, canvas.current, shown.current)), [name]);

  const cellAt = ({ nativeEvent: { offsetX, offsetY } }: MouseEvent): number =>
    shown.current?.cellAt(offsetX, offsetY) ?? -1;
  const ask = (index: number): void => {
    const address = shown.current?.bitAt(index)?.address;
    if (address !== undefined) askWriter(address);
  };
  const onKeyDown = (event: KeyboardEvent): void => {
    const { pointed } = useStateView.getState();
    const cells = shown.current?.points() ?? [];
    const from = pointed?.grid === name ? cells[pointed.index] : undefined;
    if (event.key === 'Enter' && from) ask(cells.indexOf(from));
    if (!Object.hasOwn(ARROWS, event.key)) return;
    event.preventDefault();
    const [right, down] = ARROWS[event.key];
    const gaps = cells.map(({ x, y }) => {
      const [dx, dy] = [x - (from?.x ?? -1), y - (from?.y ?? -1)];
      return !from || dx * right + dy * down > 0
        ? Math.abs(dx) * (down ? 4 : 1) + Math.abs(dy) * (right ? 40 : 1)
        : Infinity;
    });
    if (Number.isFinite(Math.min(...gaps))) point(gaps.indexOf(Math.min(...gaps)));
  };
  return (
    <canvas
      ref={canvas}
      className="bit-grid"
      aria-label={`${name}. The arrow keys pick a bit.`}
      tabIndex={0}
      onMouseMove={(event) => point(cellAt(event))}
      onMouseLeave={() => point(-1)}
      onBlur={() => point(-1)}
      onClick={(event) => ask(cellAt(event))}
      onKeyDown={onKeyDown}
    />
  );
}
