import type { ReactElement } from 'react';

/** Hex, with the bytes at the given indexes marked. */
export function Bytes({ hex, wrong = [] }: { hex: string; wrong?: number[] }): ReactElement {
  if (wrong.length === 0) return <code className="bytes">{hex}</code>;
  const marked = new Set(wrong);
  return (
    <code className="bytes">
      {Array.from(hex.matchAll(/../g), ({ 0: byte, index }) =>
        marked.has(index / 2) ? <mark key={index}>{byte}</mark> : byte,
      )}
    </code>
  );
}
