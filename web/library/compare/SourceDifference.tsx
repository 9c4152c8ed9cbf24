import { type ReactElement, useEffect, useState } from 'react';
import type { Sources } from '../../../engine/index.ts';
import { fetchKernel } from '../../kernels/shipped.ts';
import { useWorkspace } from '../../workspace/store.ts';
import { YOURS } from '../contents.ts';
import { differenceOf, type Line, type Pair } from './difference.ts';

const MOST_LINES = 4000;

function sourcesOf(id: string): Promise<Sources> | Sources {
  return id === YOURS ? (useWorkspace.getState().sources as Sources) : fetchKernel(id);
}

export function SourceDifference({ left, right }: Record<'left' | 'right', string>): ReactElement {
  const [shown, show] = useState<Pair[] | string>('');
  useEffect(() => {
    let wanted = true;
    show('');
    void Promise.all([sourcesOf(left), sourcesOf(right)])
      .then(([a, b]) => differenceOf(a, b))
      .then(
        (pairs) =>
          pairs && pairs.length <= MOST_LINES
            ? pairs
            : `The sources are too long to compare: the limit is ${MOST_LINES.toLocaleString('en')} lines.`,
        () => 'The sources could not be fetched. Check your connection and reload the page.',
      )
      .then((outcome) => wanted && show(outcome));
    return () => {
      wanted = false;
    };
  }, [left, right]);
  return (
    <section className="sheet" aria-label="Source difference">
      <header>
        <h2>Source difference</h2>
      </header>
      <p className="muted">
        {typeof shown === 'string' ? shown : 'Each main file, then the files that the two do not share.'}
      </p>
      {typeof shown !== 'string' && (
        <div className="difference">
          {shown.map(({ left: a, right: b, same }) => (
            <div key={`${a?.file} ${a?.number} ${b?.file} ${b?.number}`}>
              <Side line={a} sign={same ? undefined : '−'} />
              <Side line={b} sign={same ? undefined : '+'} />
            </div>
          ))}
        </div>
      )}
    </section>
  );
}

function Side({ line, sign }: { line?: Line; sign?: string }): ReactElement {
  return (
    <div data-sign={line && sign}>
      {line?.number === 1 && <b>{line.file}</b>}
      <span className="muted">{line?.number}</span>
      <span className="sign">{line && sign}</span>
      <code>{line?.text}</code>
    </div>
  );
}
