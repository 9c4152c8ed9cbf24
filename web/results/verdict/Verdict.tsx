import './verdict.css';
import { type ReactElement, useLayoutEffect, useState } from 'react';
import { ToggleButton } from 'react-aria-components';
import { counted, type Progress, type Report } from '../../../engine/index.ts';
import { Offered } from '../../bindings/Offered.tsx';
import { withOffer } from '../../bindings/offer.ts';
import { Button } from '../../controls/Button.tsx';
import { Icon, type IconName } from '../../controls/Icon.tsx';
import { Prose } from '../../controls/Prose.tsx';
import { idOf, lookInside } from '../../inside/store.ts';
import { openDialog } from '../../workspace/dialog.ts';
import { isOwn } from '../../workspace/identity.ts';
import { useWorkspace } from '../../workspace/store.ts';
import { checkAfter } from '../checking.ts';
import { useResults } from '../store.ts';
import { Cases } from './Cases.tsx';
import { Diagnostics } from './Diagnostics.tsx';
import { FirstWrongBit } from './FirstWrongBit.tsx';
import { OwnInput } from './OwnInput.tsx';

type Status = Report['status'] | 'checking' | 'failed';

const LOOKS: Record<Status, [IconName, string]> = {
  pass: ['check', 'Pass'],
  wrong: ['cross', 'Wrong'],
  error: ['cross', 'Does not build'],
  unchecked: ['warning', 'Unchecked'],
  checking: ['clock', 'Checking'],
  failed: ['warning', 'Not checked'],
};
const DRAWERS = { cases: 'Vectors', own: 'Try your own' };

function useStatus(): Status {
  const { report, checked, failure } = useResults();
  const current = useWorkspace(({ sources }) => sources === checked);
  return failure ? 'failed' : report && current ? report.status : 'checking';
}

/** The verdict in a word, for where the whole of it is out of sight. */
export function StatusChip(): ReactElement {
  return <Chip status={useStatus()} />;
}

export function Chip({ status }: { status: Status }): ReactElement {
  const [icon, word] = LOOKS[status];
  return (
    <span className="status-chip" data-status={status}>
      <Icon name={icon} />
      {word}
    </span>
  );
}

export function Verdict(): ReactElement {
  const { report, checked, progress, failure } = useResults();
  const status = useStatus();
  const [drawer, setDrawer] = useState<keyof typeof DRAWERS>();
  const [icon, word] = LOOKS[status];
  const { kernel, verdict, divergence, undiagnosed, offer } = report ?? {};
  const own = useWorkspace(({ id }) => isOwn(id));
  const unbound =
    own &&
    kernel &&
    !kernel.cipher &&
    !kernel.referenced &&
    verdict?.cases.every(({ expected }) => !expected);
  const firstFailure = verdict?.cases.find(({ outcome }) => outcome !== 'pass');

  useLayoutEffect(() => {
    if (!checked) return;
    performance.clearMarks('verdict-drawn');
    performance.mark('verdict-drawn');
  }, [checked]);
  const begun = progress !== undefined && progress.done > 0;
  useLayoutEffect(() => {
    performance.clearMarks('first-trial-drawn');
    if (begun) performance.mark('first-trial-drawn');
  }, [begun]);

  return (
    <section className="verdict" aria-label="Verdict" data-status={status}>
      <header>
        <h2>
          <Icon name={icon} size={18} />
          {word}
        </h2>
        <p role="status">
          {status === 'failed'
            ? `The engine stopped: ${failure} Your text is kept.`
            : status === 'checking'
              ? progress && soFar(progress)
              : report && summaryOf(report)}
          {!report && status === 'checking' && !progress && 'Loading the assembler…'}
        </p>
        {status === 'checking' && progress && (
          <progress aria-label="Trials done" value={progress.done} max={progress.total} />
        )}
        {status === 'failed' && <Button onPress={() => checkAfter(0)}>Try again</Button>}
        {verdict &&
          (['cases', 'own'] as const).map((name) => (
            <ToggleButton
              key={name}
              className="button quiet drawer-toggle"
              isSelected={drawer === name}
              onChange={(open) => setDrawer(open ? name : undefined)}
            >
              {DRAWERS[name]}
              <Icon name="down" size={12} />
            </ToggleButton>
          ))}
      </header>
      <div className="verdict-body">
        {report && <Diagnostics diagnostics={report.diagnostics} />}
        {offer && checked && status === 'wrong' && (
          <Offered
            offer={offer}
            onTake={() => useWorkspace.getState().setSources(withOffer(checked, offer))}
          />
        )}
        {firstFailure && drawer !== 'cases' && <Cases label="First failing case" cases={[firstFailure]} />}
        {divergence && !offer && firstFailure && !divergence.stopped && (
          <FirstWrongBit
            divergence={divergence}
            onGo={(step) => lookInside(divergence.entry, idOf(firstFailure), step)}
          >
            <Button onPress={() => lookInside(divergence.entry, idOf(firstFailure), divergence.step)}>
              Debug from here
            </Button>
          </FirstWrongBit>
        )}
        {undiagnosed && !offer && <p className="muted">The first wrong bit cannot be told. {undiagnosed}</p>}
        {verdict?.limits.map((sentence) => (
          <p key={sentence} className="muted">
            <Prose text={sentence} />
          </p>
        ))}
        {unbound && (
          <div>
            <Button onPress={() => openDialog({ kind: 'bindings' })}>Name its cipher and bind it</Button>
          </div>
        )}
        {verdict && drawer === 'cases' && (
          <>
            {verdict.cases.length > 0 && <Cases label="All cases" cases={verdict.cases} />}
            <p className="muted">
              Seed {report?.seed}. Each call starts with noise or zeros in registers, flags and free RAM, and
              its buffers move between trials. Point at a vector for its source.
            </p>
          </>
        )}
        {kernel && checked && drawer === 'own' && <OwnInput kernel={kernel} sources={checked} />}
      </div>
    </section>
  );
}

function soFar({ done, total, bytesChecked, failed }: Progress): string {
  const found = failed
    ? 'A trial has failed. '
    : bytesChecked > 0
      ? `Right so far: ${counted(bytesChecked, 'byte')}. `
      : '';
  return `${found}${done} of ${total} trials`;
}

export function summaryOf({ status, kernel, verdict, diagnostics }: Report): string {
  if (!kernel || !verdict)
    return counted(diagnostics.filter(({ severity }) => severity === 'error').length, 'error');
  if (status === 'unchecked') return `${counted(verdict.calls, 'call')} ran with no trap.`;
  const published = verdict.cases.filter(({ kind }) => kind === 'published');
  const count = new Set(published.map(({ title }) => title)).size;
  const vectors = counted(count, 'vector');
  if (status === 'pass' && kernel.referenced)
    return `${counted(verdict.calls, 'call')} match the reference${count > 0 ? `, and so does the output for your ${vectors}` : ''}.`;
  if (status === 'pass' && !kernel.cipher) return `The output matches your ${vectors}.`;
  if (status === 'pass')
    return `${kernel.cipher?.title}: ${count > 0 ? `${kernel.key ? '' : 'all '}${vectors} and ` : ''}${counted(verdict.bytesChecked, 'byte')} match${kernel.key ? ', for one key only' : ''}.`;
  const failed = verdict.cases.filter(({ outcome }) => outcome !== 'pass');
  if (failed.some(({ outcome }) => outcome === 'trap'))
    return 'A call was stopped or broke the C convention.';
  if (!kernel.cipher)
    return `The output differs from ${failed[0].kind === 'published' ? failed[0].title.toLowerCase() : 'the reference'}.`;
  if (count === 0) return `“${failed[0].title}” fails.`;
  return failed[0].kind === 'published'
    ? `${failed.length} of ${counted(published.length, 'published case')} ${failed.length === 1 ? 'fails' : 'fail'}.`
    : `The published vectors pass, but not “${failed[0].title}”.`;
}
