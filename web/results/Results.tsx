import './results.css';
import { memo, type ReactElement } from 'react';
import { useShallow } from 'zustand/shallow';
import { caveatOf } from './caveat.ts';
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
      {timing && <Timing timing={timing} pending={!measured.timing} stale={stale && !estimate} />}
    </div>
  );
});
