import { type RefObject, useLayoutEffect, useState } from 'react';

/** In whole pixels; 0 until the element has been laid out. */
export function useWidth(frame: RefObject<HTMLElement | null>): number {
  const [width, setWidth] = useState(0);
  useLayoutEffect(() => {
    const observer = new ResizeObserver(
      ([{ contentRect }]) => contentRect.width > 0 && setWidth(Math.floor(contentRect.width)),
    );
    observer.observe(frame.current as HTMLElement);
    return () => observer.disconnect();
  }, [frame]);
  return width;
}
