import type { ReactElement, ReactNode } from 'react';
import { type Divergence, describeDivergence, runsOf } from '../../../engine/index.ts';
import { useSelection } from '../../navigation/selection.ts';
import { fileName } from '../../workspace/includes.ts';

export function FirstWrongBit({
  divergence,
  children,
}: {
  divergence: Divergence;
  children?: ReactNode;
}): ReactElement {
  const { lines, entry, lastGood } = divergence;
  const files = [...new Set(lines.map(({ file }) => file))];
  return (
    <section className="first-wrong-bit" aria-label="First wrong bit">
      <p>
        <b>First wrong bit, in {entry}.</b> {describeDivergence(divergence)}{' '}
        {lastGood ? 'In between' : 'Up to there'}:{' '}
        {files.map((file) => {
          const own = lines.filter((one) => one.file === file);
          const numbers = own.map(({ line }) => line).sort((a, b) => a - b);
          const runs = runsOf(numbers);
          return (
            <button
              key={file}
              type="button"
              className="link"
              onClick={() => useSelection.getState().select(own)}
            >
              {fileName(file)}:{runs.length > 24 ? `${numbers[0]}…${numbers.at(-1)}` : runs}
            </button>
          );
        })}
      </p>
      {children}
    </section>
  );
}
