import type { ReactElement } from 'react';
import type { Timing as Findings, TimingFinding } from '../../engine/index.ts';
import { Icon } from '../controls/Icon.tsx';
import { LineLink } from '../navigation/LineLink.tsx';

const SHOWN = 12;
const KINDS: Record<TimingFinding['kind'], string> = {
  'variable-time': 'Variable time',
  'balanced-branch': 'Balanced branch',
  'secret-index': 'Secret index',
};

/** Whether the time depends on a secret, and each line where a secret steers the code or picks an address. */
export function Timing({
  timing: { varies, constant, summary, findings },
}: {
  timing: Findings;
}): ReactElement {
  return (
    <section className="result timing" aria-label="Timing">
      <header>
        <h2>Timing</h2>
        <span className="timing-summary" data-mood={constant ? 'good' : varies ? 'bad' : 'unsure'}>
          <Icon name={constant ? 'check' : 'warning'} />
          {summary}
        </span>
      </header>
      {findings.slice(0, SHOWN).map(({ kind, message, secret, path, ...at }) => (
        <div key={`${kind} ${at.file}:${at.line}`} data-kind={kind}>
          <p>
            <LineLink at={at} /> <b>{KINDS[kind]}.</b> {message}
          </p>
          <p className="muted">
            From the {secret}
            {path.map((line) => (
              <span key={`${line.file}:${line.line}`}>
                {' → '}
                <LineLink at={line} />
              </span>
            ))}
          </p>
        </div>
      ))}
      {findings.length > SHOWN && (
        <p className="muted">{findings.length - SHOWN} more are marked in the editor.</p>
      )}
    </section>
  );
}
