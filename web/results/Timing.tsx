import type { ReactElement } from 'react';
import type { Timing as Findings, TimingFinding } from '../../engine/index.ts';
import { Icon } from '../controls/Icon.tsx';
import { Prose } from '../controls/Prose.tsx';
import { LineLink } from '../navigation/LineLink.tsx';

const SHOWN = 12;
const KINDS: Record<TimingFinding['kind'], string> = {
  'variable-time': 'Variable time',
  'balanced-branch': 'Balanced branch',
  'secret-index': 'Secret index',
};

/** Whether the time depends on a secret, and each line where a secret steers the code or picks an address. */
export function Timing({ timing, pending }: { timing: Findings; pending: boolean }): ReactElement {
  const { varies, constant, summary, times, findings, doubt } = timing;
  return (
    <section className="result timing" aria-label="Timing">
      <header>
        <h2>Timing</h2>
        <span
          className="timing-summary"
          data-mood={pending ? 'pending' : constant ? 'good' : varies ? 'bad' : 'unsure'}
        >
          <Icon name={pending ? 'clock' : constant ? 'check' : 'warning'} />
          {pending ? 'Checking' : summary}
        </span>
      </header>
      {times && !pending && <p className="muted">{times}</p>}
      {doubt && (
        <p className="muted">
          <Prose text={doubt} />
        </p>
      )}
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
