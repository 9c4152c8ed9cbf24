import { type KeyboardEvent, type MouseEvent, type ReactElement, useLayoutEffect, useRef } from 'react';
import { askWriter } from '../session.ts';
import { useStateView } from './bits.ts';
import { type Drawing, darkness, paint } from './paint.ts';

const ARROWS: Record<string, [number, number]> = {
  ArrowLeft: [-1, 0],
  ArrowRight: [1, 0],
  ArrowUp: [0, -1],
  ArrowDown: [0, 1],
};

/** Bits on a canvas: there are too many for a frame's worth of DOM. The pointer and the arrow keys pick one. */
export function BitGrid({ name, drawing }: { name: string; drawing: Drawing }): ReactElement {
  const canvas = useRef<HTMLCanvasElement>(null);
  const { cells, size, width, height } = drawing;
  const point = (index: number): void =>
    useStateView.setState({ pointed: cells[index] && { grid: name, index, bit: cells[index].bit } });

  useLayoutEffect(() => {
    const draw = (): void => {
      const { pointed } = useStateView.getState();
      const tie = pointed?.bit.tie;
      paint(canvas.current as HTMLCanvasElement, drawing, ({ bit }, index) =>
        pointed?.grid === name && pointed.index === index
          ? true
          : tie !== undefined && bit.tie === tie && bit.look !== 'old',
      );
    };
    // The pointer has not moved, but what it points at has.
    const { pointed } = useStateView.getState();
    const bit = pointed?.grid === name ? drawing.cells[pointed.index]?.bit : undefined;
    if (pointed?.grid === name) useStateView.setState({ pointed: bit && { ...pointed, bit } });
    draw();
    darkness.addEventListener('change', draw);
    const unsubscribe = useStateView.subscribe(draw);
    return () => {
      darkness.removeEventListener('change', draw);
      unsubscribe();
    };
  }, [drawing, name]);

  const cellAt = ({ nativeEvent: { offsetX, offsetY } }: MouseEvent): number =>
    cells.findIndex(
      ({ x, y }) => offsetX >= x && offsetX < x + size[0] && offsetY >= y && offsetY < y + size[1],
    );
  const ask = (index: number): void => {
    const address = cells[index]?.bit.address;
    if (address !== undefined) askWriter(address);
  };
  const onKeyDown = (event: KeyboardEvent): void => {
    const { pointed } = useStateView.getState();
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
      style={{ width, height }}
      onMouseMove={(event) => point(cellAt(event))}
      onMouseLeave={() => point(-1)}
      onBlur={() => point(-1)}
      onClick={(event) => ask(cellAt(event))}
      onKeyDown={onKeyDown}
    />
  );
}
