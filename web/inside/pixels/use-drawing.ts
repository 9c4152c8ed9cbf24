import { useLayoutEffect, useRef } from 'react';
import type { Moment } from '../../../engine/index.ts';
import { onThemeChange } from '../../theme/canvas.ts';
import { type Now, now, useInside } from '../store.ts';

const drawers = new Set<(shown?: Now) => void>();

/** Short, so that a step made meanwhile is drawn within a frame. */
const REHEARSAL_BREATH_MS = 2;

/**
 * Has each part of the view draw another moment of the call, and the present one again before a frame can show
 * it. The tiles that steps need are then cut, and their code has run.
 */
export async function rehearseDrawing(moment: Moment, signal: AbortSignal): Promise<void> {
  let due = performance.now() + REHEARSAL_BREATH_MS;
  for (const draw of drawers) {
    const present = now();
    if (!present || signal.aborted) return;
    draw({ ...present, moment });
    draw();
    if (performance.now() < due) continue;
    await new Promise((resume) => setTimeout(resume));
    due = performance.now() + REHEARSAL_BREATH_MS;
  }
}

/**
 * Draws the moment: after each render, at each step, and when the theme changes. A step renders
 * nothing, since React's pass would take longer than the drawing. No effect holds `draw`: V8 takes React's hooks
 * for long-lived, and would keep all that it refers to until a full garbage collection.
 */
export function useDrawing(draw: (now: Now) => void): void {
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
      // Another call renders everything.
      useInside.subscribe(
        ({ moment, facts }, was) => moment !== was.moment && facts === was.facts && redraw(),
      ),
    ];
    return () => {
      drawers.delete(drawer);
      for (const end of endings) end();
    };
  }, []);
}
