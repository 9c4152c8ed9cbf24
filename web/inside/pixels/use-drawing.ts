import { useLayoutEffect, useRef } from 'react';
import type { Moment } from '../../../engine/index.ts';
import { onThemeChange } from '../../theme/canvas.ts';
import { type Now, now, useInside } from '../store.ts';

const drawers = new Set<(shown?: Now) => void>();

/**
 * Draws other moments of the call and then the present one again, so that no frame shows them. The tiles that
 * steps need are then cut, and their code has run.
 */
export function rehearseDrawing(moments: Moment[]): void {
  const present = now();
  if (!present) return;
  for (const moment of moments) for (const draw of drawers) draw({ ...present, moment });
  for (const draw of drawers) draw();
}

/**
 * Draws the moment: after each render, at each step, and when the theme or `store` changes. A step renders
 * nothing, since React's pass would take longer than the drawing. No effect holds `draw`: V8 takes React's hooks
 * for long-lived, and would keep all that it refers to until a full garbage collection.
 */
export function useDrawing(
  draw: (now: Now) => void,
  store?: { subscribe(listener: () => void): () => void },
): void {
  const latest = useRef<(shown?: Now) => void>(() => {});
  latest.current = (shown = now()) => {
    if (shown) draw(shown);
  };
  useLayoutEffect(() => latest.current());
  useLayoutEffect(() => {
    const redraw = (): void => latest.current();
    const drawer = (shown?: Now): void => latest.current(shown);
    drawers.add(drawer);
    const endings = [
      onThemeChange(redraw),
      store?.subscribe(redraw),
      // Another call renders everything.
      useInside.subscribe(
        ({ moment, facts }, was) => moment !== was.moment && facts === was.facts && redraw(),
      ),
    ];
    return () => {
      drawers.delete(drawer);
      for (const end of endings) end?.();
    };
  }, [store]);
}
