import type { ReactElement, ReactNode } from 'react';
import {
  type Divergence,
  describeDivergence,
  describeMismatch,
  linesByFile,
  runsOf,
  titleOfLines,
} from '../../../engine/index.ts';
import { LineLink } from '../../navigation/LineLink.tsx';
import { useSelection } from '../../navigation/selection.ts';
import { fileName } from '../../workspace/includes.ts';

interface Props {
  divergence: Divergence;
  /** Takes the debugger to a step of the wrong call. */
  onGo(step: number): void;
  children?: ReactNode;
}

export function FirstWrongBit({ divergence, onGo, children }: Props): ReactElement {
  const { lines, feeders, entry, mismatch } = divergence;
  return (
    <section className="first-wrong-bit" aria-label="First wrong bit">
      <div>
        <p>
          <b>First wrong bit, in {entry}.</b> {describeDivergence(divergence)}
        </p>
        {mismatch && (
          <p>
            <LineLink at={mismatch} />
            {describeMismatch(mismatch)}{' '}
            <button type="button" className="link" onClick={() => onGo(mismatch.step)}>
              See them meet
            </button>
          </p>
        )}
        <p>
          {titleOfLines(divergence)}: <Links lines={lines} />
          {feeders.length > 0 && (
            <>
              <br />
              <span title="Earlier lines that made or moved what those lines work on">Fed by:</span>{' '}
              <Links lines={feeders} />
            </>
          )}
        </p>
      </div>
      {children}
    </section>
  );
}

/** A link for each file, which selects its lines. */
function Links({ lines }: { lines: Divergence['lines'] }): ReactNode {
  return linesByFile(lines).map(([file, numbers]) => {
    const runs = runsOf(numbers);
    return (
      <button
        key={file}
        type="button"
        className="link"
        onClick={() => useSelection.getState().select(lines.filter((one) => one.file === file))}
      >
        {fileName(file)}:{runs.length > 24 ? `${numbers[0]}…${numbers.at(-1)}` : runs}
      </button>
    );
  });
}
