import './results.css';
import { memo, type ReactElement } from 'react';
import { useShallow } from 'zustand/shallow';
import type { Report } from '../../engine/index.ts';
import { Cost } from './cost/Cost.tsx';
import { Profile } from './profile/Profile.tsx';
import { useResults } from './store.ts';
import { Timing } from './Timing.tsx';
import { Verdict } from './verdict/Verdict.tsx';

/** Is it right, what does it cost, and where does the cost go. */
export function Results(): ReactElement {
  return (
    <div className="results">
      <Verdict />
      <Measurements />
    </div>
  );
}

/** Why the figures, or their differences, must not be quoted. */
function caveatOf(measured: Report, baseline: Report | undefined, stale: boolean): string | undefined {
  if (!measured.verdict) return 'These figures are provisional: the check has not ended.';
  if (stale) return 'These figures are from the last version that ran.';
  if (measured.status === 'wrong') return 'These figures are of a wrong kernel.';
  const cipher = baseline?.kernel?.cipher;
  if (!cipher || cipher.name === measured.kernel?.cipher?.name) return undefined;
  return `The differences are from a kernel of ${cipher.title}, which this code is not checked to compute.`;
}

const Measurements = memo((): ReactElement | null => {
  const [measured, baseline, role, timing, stale] = useResults(
    useShallow(
      (now) => [now.measured, now.baseline, now.role, now.timing, now.measured !== now.report] as const,
    ),
  );
  if (!measured) return null;
  const entry = measured.entries[role];
  const estimate = !measured.verdict;
  const caveat = caveatOf(measured, baseline, stale);
  return (
    <div data-stale={(stale && !estimate) || undefined} data-doubted={(caveat && !estimate) || undefined}>
      <Cost report={measured} baseline={baseline} role={role} caveat={caveat} />
      {entry && <Profile entry={entry} baseline={baseline?.entries[role]} />}
      {timing && <Timing timing={timing} pending={!measured.timing} />}
    </div>
  );
});
