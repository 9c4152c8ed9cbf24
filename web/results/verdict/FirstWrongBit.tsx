import type { ReactElement, ReactNode } from 'react';
import {
  type Divergence,
  describeDivergence,
  describeMismatch,
  titleOfLines,
} from '../../../engine/index.ts';
import { LineLink } from '../../navigation/LineLink.tsx';
import { LinesLinks } from '../../navigation/LinesLinks.tsx';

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
          {divergence.stored && (
            <>
              The first wrong byte is stored at: <LineLink at={divergence} />
              <br />
            </>
          )}
          {titleOfLines(divergence)}: <LinesLinks lines={lines} />
          {feeders.length > 0 && (
            <>
              <br />
              <span title="Earlier lines that made or moved what those lines work on">Fed by:</span>{' '}
              <LinesLinks lines={feeders} />
            </>
          )}
        </p>
      </div>
      {children}
    </section>
  );
}
