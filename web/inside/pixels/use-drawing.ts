import { useLayoutEffect, useRef } from 'react';
import { onThemeChange } from '../../theme/canvas.ts';
import { type Now, now, useInside } from '../store.ts';

/**
 * Draws the moment: after each render, at each step, and when the theme or `store` changes. A step renders
 * nothing, since React's pass would take longer than the drawing. No effect holds `draw`: V8 takes React's hooks
 * for long-lived, and would keep all that it refers to until a full garbage collection.
 */
export function useDrawing(
  draw: (now: Now) => void,
  store?: { subscribe(listener: () => void): () => void },
): void {
  const latest = useRef(() => {});
  latest.current = () => {
    const shown = now();
    if (shown) draw(shown);
  };
  useLayoutEffect(() => latest.current());
  useLayoutEffect(() => {
    const redraw = (): void => latest.current();
    const endings = [
      onThemeChange(redraw),
      store?.subscribe(redraw),
      // Another call renders everything.
      useInside.subscribe(
        ({ moment, facts }, was) => moment !== was.moment && facts === was.facts && redraw(),
      ),
    ];
    return () => {
      for (const end of endings) end?.();
    };
  }, [store]);
}
