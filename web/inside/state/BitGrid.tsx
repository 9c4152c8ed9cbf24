import { type KeyboardEvent, type MouseEvent, type ReactElement, useLayoutEffect, useRef } from 'react';
import { useDrawing } from '../pixels/use-drawing.ts';
import { askWriter } from '../session.ts';
import type { Now } from '../store.ts';
import { useStateView } from './bits.ts';
import type { Drawing } from './drawing.ts';
import { paint } from './paint.ts';

const ARROWS: Record<string, [number, number]> = {
  ArrowLeft: [-1, 0],
  ArrowRight: [1, 0],
  ArrowUp: [0, -1],
  ArrowDown: [0, 1],
};

interface Props {
  name: string;
  /** Nothing at a moment at which the grid is hidden or about to go. */
  drawingOf(now: Now): Drawing | undefined;
}

interface Drawn {
  now: Now;
  drawing?: Drawing;
}

/** Outlines the bit that is pointed at, in any grid, and those that are tied to it. */
function paintLit(name: string, canvas: HTMLCanvasElement | null, drawn?: Drawn): void {
  if (!canvas || !drawn?.drawing) return;
  const { now, drawing } = drawn;
  const { pointed } = useStateView.getState();
  const tie = pointed?.bitAt(now)?.tie;
  const tied = tie === undefined ? [] : drawing.tiedTo(tie);
  paint(canvas, drawing, pointed?.grid === name ? [pointed.index, ...tied] : tied);
}

function letGo(name: string): void {
  if (useStateView.getState().pointed?.grid === name) useStateView.setState({ pointed: undefined });
}

/** Bits on a canvas: there are too many for a frame's worth of DOM. The pointer and the arrow keys pick one. */
export function BitGrid({ name, drawingOf }: Props): ReactElement {
  const canvas = useRef<HTMLCanvasElement>(null);
  const shown = useRef<Drawn>(undefined);
  // Other grids ask for the bit that is pointed at, and some of them are drawn before this one.
  const drawnAt = useRef<(now: Now) => Drawn>((now) => ({ now }));
  let last: Drawn | undefined;
  drawnAt.current = (now) => {
    if (last?.now.moment !== now.moment || last.now.before !== now.before)
      last = { now, drawing: drawingOf(now) };
    return last;
  };
  const point = (index: number): void => {
    const { pointed } = useStateView.getState();
    if (!shown.current?.drawing?.bitAt(index)) letGo(name);
    else if (pointed?.grid !== name || pointed.index !== index)
      useStateView.setState({
        pointed: { grid: name, index, bitAt: (now) => drawnAt.current(now).drawing?.bitAt(index) },
      });
  };

  useDrawing((now) => {
    shown.current = drawnAt.current(now);
    const { pointed } = useStateView.getState();
    if (pointed?.grid === name && !pointed.bitAt(now)) letGo(name);
    paintLit(name, canvas.current, shown.current);
  });
  useLayoutEffect(() => {
    const end = useStateView.subscribe(() => paintLit(name, canvas.current, shown.current));
    return () => {
      end();
      // An element that is removed hears of neither the pointer nor the focus leaving.
      letGo(name);
    };
  }, [name]);

  const cellAt = ({ nativeEvent: { offsetX, offsetY } }: MouseEvent): number =>
    shown.current?.drawing?.cellAt(offsetX, offsetY) ?? -1;
  const ask = (index: number): void => {
    const address = shown.current?.drawing?.bitAt(index)?.address;
    if (address !== undefined) askWriter(address);
  };
  const onKeyDown = (event: KeyboardEvent): void => {
    const { pointed } = useStateView.getState();
    const cells = shown.current?.drawing?.points() ?? [];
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
      onMouseLeave={() => letGo(name)}
      onBlur={() => letGo(name)}
      onClick={(event) => ask(cellAt(event))}
      onKeyDown={onKeyDown}
    />
  );
}
