import type { CheckOptions, Report, Sources } from '../../engine/index.ts';
import { engine } from '../engine-worker/client.ts';
import { benchFor } from '../kernels/shipped.ts';
import { sameSources } from '../workspace/includes.ts';
import { useWorkspace } from '../workspace/store.ts';
import { clearResults, showBaseline, showEstimate, showReport, useResults } from './store.ts';

/** Long enough to let a word be typed, short enough to seem immediate. */
const PAUSE_MS = 120;

/** An exercise gets inputs that nobody can have prepared for. */
const EXERCISE_SEED = Math.floor(1e9 * Math.random());

let aborter = new AbortController();
let timer: ReturnType<typeof setTimeout> | undefined;
/** What the latest whole report is of. */
let finished: Sources | undefined;
/** What the baseline that is shown is of. */
let baselineOf: Sources | undefined;

/** A worker that died is replaced, so a second try tells an accident from a lasting fault. */
function checked(sources: Sources, options: CheckOptions): Promise<Report> {
  const attempt = (): Promise<Report> =>
    engine.check(sources, { ...options, seed: benchFor(useWorkspace.getState().id) && EXERCISE_SEED });
  return attempt().catch(attempt);
}

async function refresh(signal: AbortSignal): Promise<void> {
  const { id, sources, pinned, shipped, edited } = useWorkspace.getState();
  if (!sources) return;
  if (finished !== sources) {
    finished = undefined;
    performance.clearMarks('build-start');
    performance.mark('build-start');
    const show = (report: Report): void => {
      if (useWorkspace.getState().id === id) showReport(report, sources);
    };
    let early: Report | undefined;
    const onVerdict = (report: Report): void => {
      early = report;
      show(report);
      if (report.status !== 'pass' || !edited || benchFor(id)) return;
      // Storage that fails is announced when the text itself is saved.
      import('../snapshots/database.ts')
        .then(({ keepPass }) => keepPass(id, sources, report))
        .catch(() => {});
    };
    const { timing, divergence, undiagnosed, offer, ...rest } = await checked(sources, {
      signal,
      onVerdict,
      onProgress: (progress) => signal.aborted || useResults.setState({ progress }),
      onEstimate: (estimate) => signal.aborted || showEstimate(estimate),
    });
    // What was drawn already keeps its objects, and so is not drawn again.
    const report = early?.diagnostics.length === rest.diagnostics.length ? early : rest;
    show({ ...report, timing, divergence, undiagnosed, offer });
    // Code that is handed no data gets no findings, and must not seem to wait for them.
    if (report.verdict && !timing && useWorkspace.getState().id === id) useResults.setState({ timing });
    finished = sources;
  }
  const wanted = pinned ?? shipped;
  if (wanted !== baselineOf && !signal.aborted) {
    const same = wanted && sameSources(wanted, sources);
    const baseline = same ? useResults.getState().report : wanted && (await checked(wanted, { signal }));
    if (signal.aborted) return;
    baselineOf = wanted;
    showBaseline(baseline);
  }
}

/** Drops the check in hand, and checks the editor's text. */
export function checkAfter(pause: number): void {
  aborter.abort();
  aborter = new AbortController();
  const { signal } = aborter;
  clearTimeout(timer);
  if (pause > 0) engine.warm();
  useResults.setState({ failure: undefined, progress: undefined });
  timer = setTimeout(() => {
    refresh(signal).catch(
      (error: Error) => signal.aborted || useResults.setState({ failure: error.message }),
    );
  }, pause);
}

/** Keeps the results in step with the workspace. */
export function startChecking(): void {
  useWorkspace.subscribe((now, before) => {
    const opened = now.id !== before.id || !before.sources;
    if (opened) {
      clearResults();
      baselineOf = undefined;
      finished = undefined;
    }
    const typed = !opened && now.sources !== before.sources;
    if (opened || typed || now.pinned !== before.pinned) checkAfter(typed ? PAUSE_MS : 0);
  });
}
