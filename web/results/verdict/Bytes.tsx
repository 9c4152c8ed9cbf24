import { Fragment, type ReactElement, type ReactNode } from 'react';

/** Hex, with the bytes at the given indexes marked. Lines break at 8 bytes, so values side by side break alike. */
export function Bytes({ hex, wrong = [] }: { hex: string; wrong?: number[] }): ReactElement {
  const marked = new Set(wrong);
  const withMarks = (group: string, start: number): ReactNode =>
    Array.from(group.matchAll(/../g), ({ 0: byte, index }) =>
      marked.has((start + index) / 2) ? <mark key={index}>{byte}</mark> : byte,
    );
  return (
    <code className="bytes">
      {Array.from(hex.matchAll(/.{1,16}/g), ({ 0: group, index }) => (
        <Fragment key={index}>
          {marked.size > 0 ? withMarks(group, index) : group}
          <wbr />
        </Fragment>
      ))}
    </code>
  );
}
