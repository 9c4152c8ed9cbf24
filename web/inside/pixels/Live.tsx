import { type ReactElement, useState } from 'react';
import type { Now } from '../store.ts';
import { useDrawing } from './use-drawing.ts';

/** A few words that follow the moment. */
export function Live({ children: wordsOf }: { children(now: Now): string }): ReactElement {
  const [node] = useState(() => new Text());
  useDrawing((now) => {
    const words = wordsOf(now);
    if (node.data !== words) node.data = words;
  });
  return <span ref={(span) => span?.append(node)} />;
}
