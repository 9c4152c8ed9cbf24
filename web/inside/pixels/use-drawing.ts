import { useLayoutEffect, useRef } from 'react';
import { onThemeChange } from '../../theme/canvas.ts';

/**
 * Draws after each render, and when the theme or `store` changes. No effect holds `draw`: V8 takes React's hooks
 * for long-lived, and would keep all that each step drew until a full garbage collection.
 */
export function useDrawing(draw: () => void, store?: { subscribe(listener: () => void): () => void }): void {
  const latest = useRef(draw);
  latest.current = draw;
  useLayoutEffect(() => latest.current());
  useLayoutEffect(() => {
    const redraw = (): void => latest.current();
    const endings = [onThemeChange(redraw), store?.subscribe(redraw)];
    return () => {
      for (const end of endings) end?.();
    };
  }, [store]);
}
