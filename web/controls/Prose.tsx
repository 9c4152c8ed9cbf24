import type { ReactElement } from 'react';

/** A message of the engine's, with what stands between backticks set as code. It is never read as markup. */
export function Prose({ text }: { text: string }): ReactElement {
  const parts = [...text.matchAll(/`([^`]+)`|[^`]+|`/g)];
  return <>{parts.map(({ 0: whole, 1: code, index }) => (code ? <code key={index}>{code}</code> : whole))}</>;
}
