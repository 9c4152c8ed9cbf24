import type { ReactElement } from 'react';
import type { Timing as Findings, TimingFinding } from '../../engine/index.ts';
import { Icon } from '../controls/Icon.tsx';
import { Prose } from '../controls/Prose.tsx';
import { LineLink } from '../navigation/LineLink.tsx';
import { LinesLinks } from '../navigation/LinesLinks.tsx';
import { useResults } from './store.ts';

const SHOWN = 12;
const KINDS: Record<TimingFinding['kind'], string> = {
  'variable-time': 'Variable time',
  'balanced-branch': 'Balanced branch',
  'secret-index': 'Secret index',
};

interface Props {
  timing: Findings;
  /** The findings are of an earlier text, and those of the latest are still to come. */
  pending: boolean;
  /** The latest text did not run, so none will come. */
  stale: boolean;
}

/** Whether the time depends on a secret, and each line where a secret steers the code or picks an address. */
export function Timing({ timing, pending, stale }: Props): ReactElement {
  const { varies, constant, summary, times, findings, doubt } = timing;
  const busy = useResults(({ progress }) => progress !== undefined);
  const failed = useResults(({ failure }) => failure !== undefined);
  const unchecked = (stale || failed) && !busy;
  const old = unchecked || pending || busy;
  return (
    <section className="result timing" aria-label="Timing">
      <header>
        <h2>Timing</h2>
        <span
          className="timing-summary"
          data-mood={old ? 'pending' : constant ? 'good' : varies ? 'bad' : 'unsure'}
        >
          {!unchecked && <Icon name={old ? 'clock' : constant ? 'check' : 'warning'} />}
          {unchecked ? 'Not checked' : old ? 'Checking' : summary}
        </span>
      </header>
      {unchecked && findings.length > 0 && (
        <p className="muted">These findings, and their line numbers, are from an earlier version.</p>
      )}
      {times && !old && <p className="muted">{times}</p>}
      {doubt && !unchecked && (
        <p className="muted">
          <Prose text={doubt} />
        </p>
      )}
      {findings.slice(0, SHOWN).map(({ kind, message, secret, path, calls, ...at }) => (
        <div key={`${kind} ${at.file}:${at.line}`} data-kind={kind} inert={unchecked}>
          <p>
            <LineLink at={at} /> <b>{KINDS[kind]}.</b> {message}
          </p>
          <p className="muted">
            {calls && (
              <>
                Called at <LinesLinks lines={calls} />
                <br />
              </>
            )}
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
      {findings.length > SHOWN && !unchecked && (
        <p className="muted">{findings.length - SHOWN} more are marked in the editor.</p>
      )}
    </section>
  );
}
