// Where the user was in each view. A view is gone for a while after a broken build, or when another is shown.
import { type RefObject, useLayoutEffect, useRef } from 'react';

/** By a dump's name. */
export const keptPages = new Map<string, number>();
/** By an entry and an input: where the user was before turning to another entry. */
export const keptCalls = new Map<string, { nth?: number; step: number }>();
/** By a view's name. */
const keptTops = new Map<string, number>();

export function forgetPlaces(): void {
  keptPages.clear();
  keptCalls.clear();
  keptTops.clear();
}

/** For a box that scrolls its one child: it goes back to where it was in this view, as the child grows tall enough. */
export function useKeptScroll(view: string): RefObject<HTMLDivElement | null> {
  const frame = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => {
    const box = frame.current as HTMLDivElement;
    const wanted = (): number => keptTops.get(view) ?? 0;
    let cutShort = true;
    const note = (): void => {
      cutShort = box.scrollTop < wanted() && box.scrollHeight - box.clientHeight - box.scrollTop < 1;
      if (!cutShort) keptTops.set(view, box.scrollTop);
    };
    const restore = (): void => {
      if (!cutShort) return;
      box.scrollTop = wanted();
      note();
    };
    restore();
    const observer = new ResizeObserver(restore);
    observer.observe(box.firstElementChild as Element);
    box.addEventListener('scroll', note);
    return () => {
      observer.disconnect();
      box.removeEventListener('scroll', note);
    };
  }, [view]);
  return frame;
}
