import { toHex } from '../ciphers/hex.ts';
import { entriesOf, isCompared, type Kernel } from '../harness/contract.ts';
import { ROLES, type Role } from '../harness/roles.ts';
import { machineFor } from '../harness/session.ts';
import type { Sources } from '../toolchain/source.ts';
import type { Toolchain } from '../toolchain/toolchain.ts';
import { DEFAULT_SEED, errorReport } from './error-report.ts';
import { flashUse, isCounted, ramUse } from './footprint.ts';
import { paced, type Work } from './pacing.ts';
import { type Options, prepare } from './prepare.ts';
import { profileEntry } from './profile/entry.ts';
import type { Reach } from './profile/reach.ts';
import { BrokenReference } from './reference.ts';
import type { KernelFacts, Progress, Report, Verdict } from './report.ts';
import type { Subject } from './subject.ts';
import { timingOf } from './timing/timing.ts';
import { Examination } from './verdict/examination.ts';
import type { Ledger } from './verdict/ledger.ts';
import { offerFor } from './verdict/offer.ts';
import { addressHazard } from './verdict/relocation.ts';
import { findDivergence } from './xray/divergence.ts';

export interface CheckOptions extends Options {
  /** Called now and then during a long check. */
  onProgress?(progress: Progress): void;
  /** Called once during a long check, with the costs so far. Its status is `unchecked`, and it has no verdict. */
  onEstimate?(report: Report): void;
  /** Called with the report before its `timing` and its `divergence` are worked out, and before it is tried at other addresses. */
  onVerdict?(report: Report): void;
  /** Ends the check between two calls; it then rejects with the signal's reason. */
  signal?: AbortSignal;
}

/** How long a check runs before it lets messages, and so an abort, in. */
const BREATH_MS = 60;
/** A check that is still running so long after its start says how its first trial went, and then what it costs. */
const [FIRST_NEWS_MS, ESTIMATE_MS] = [70, 250];

/** Builds a kernel, gives its verdict, and measures it. */
export async function check(
  toolchain: Toolchain,
  sources: Sources,
  options: CheckOptions = {},
): Promise<Report> {
  const { seed = DEFAULT_SEED, signal, onProgress, onEstimate, onVerdict } = options;
  const start = performance.now();
  const { subject, diagnostics } = await prepare(toolchain, sources, options);
  if (!subject) return errorReport(sources.main, diagnostics, seed);

  const examination = new Examination(subject, seed);
  const known = { file: sources.main, seed, kernel: factsOf(subject) };
  // The profile replays calls, so it needs a machine that no trial is using.
  const estimate = (): void =>
    onEstimate?.({
      ...known,
      status: 'unchecked',
      diagnostics,
      ...costsOf({ ...subject, machine: machineFor(subject.program) }, examination.ledger),
    });
  const news = [
    { due: start + FIRST_NEWS_MS, tell: onProgress },
    { due: start + ESTIMATE_MS, tell: estimate },
  ];
  const verdict = await paced(announcing(examination.run(), news), {
    breath: BREATH_MS,
    signal,
    onPause: onProgress,
  }).catch((error: unknown) => {
    if (error instanceof BrokenReference) return error;
    throw error;
  });
  if (verdict instanceof BrokenReference)
    return errorReport(
      sources.main,
      [{ severity: 'error', file: sources.main, line: 1, message: verdict.message }],
      seed,
    );
  const report: Report = {
    ...known,
    status: examination.failure ? 'wrong' : isCompared(subject.contract) ? 'pass' : 'unchecked',
    diagnostics: [...examination.diagnostics, ...diagnostics],
    verdict,
    ...costsOf(subject, examination.ledger),
  };
  onVerdict?.(report);
  const { ledger } = examination;
  const seen = await paced(secondLook(subject, verdict, ledger, seed), { breath: BREATH_MS / 4, signal });
  const hazard =
    report.status === 'pass' &&
    (await addressHazard(toolchain, subject, ledger.peakStack ?? 0, seed, signal));
  return { ...report, ...seen, ...(hazard && { diagnostics: [hazard, ...report.diagnostics] }) };
}

/** Tells each piece of news once, when its time has come and a trial is done. */
function* announcing(
  work: Work<Verdict, Progress>,
  news: { due: number; tell?(progress: Progress): void }[],
): Work<Verdict, Progress> {
  for (let step = work.next(); ; step = work.next()) {
    if (step.done) return step.value;
    if (news.length > 0 && step.value.done > 0 && performance.now() >= news[0].due)
      news.shift()?.tell?.(step.value);
    yield step.value;
  }
}

function costsOf(subject: Subject, ledger: Ledger): Pick<Report, 'entries' | 'flash' | 'ram'> {
  const entries: Report['entries'] = {};
  const reaches = new Map<Role, Reach>();
  const abiSites = new Set<number>();
  for (const [role, costs] of ledger.entries) {
    const { report: entry, reach, abi } = profileEntry(subject, role, costs);
    reaches.set(role, reach);
    if (!isCounted(subject, role)) continue;
    entries[role] = entry;
    for (const site of abi) abiSites.add(site);
  }
  return { flash: flashUse(subject, reaches, abiSites), ram: ramUse(subject, ledger), entries };
}

/** What takes longer than the verdict, and must not delay it. */
function* secondLook(
  subject: Subject,
  { cases }: Verdict,
  ledger: Ledger,
  seed: number,
): Work<Pick<Report, 'timing' | 'divergence' | 'undiagnosed' | 'offer'>> {
  const failure = cases.find(({ outcome }) => outcome !== 'pass');
  const found = failure && subject.contract.cipher && (yield* findDivergence(subject, failure, seed));
  const offer = failure?.outcome === 'wrong' ? yield* offerFor(subject, seed) : undefined;
  // Code that is handed nothing has no secret to follow.
  const secret = entriesOf(subject.contract).some(({ ports }) => ports.data);
  const timing =
    !secret || cases.some(({ outcome }) => outcome === 'trap')
      ? undefined
      : yield* timingOf(subject, ledger, seed);
  if (typeof found !== 'string') return { timing, divergence: found, offer };
  // A trap has its own line and cause.
  return { timing, offer, undiagnosed: failure?.outcome === 'wrong' ? found : undefined };
}

function factsOf({ contract, program }: Kernel): KernelFacts {
  const { title, cipher, bytes, blockBytes, keyBytes, ivBytes, mode, schedule, entries, key, reference } =
    contract;
  return {
    title,
    cipher: cipher && { name: cipher.name, title: cipher.title, kind: cipher.kind, blockBytes },
    device: program.device.name,
    bytes,
    blocks: blockBytes && bytes / blockBytes,
    keyBytes,
    ivBytes,
    mode,
    schedule,
    roles: ROLES.filter((role) => entries[role]),
    key: key && toHex(key),
    alignment: contract.alignment,
    referenced: reference !== undefined,
    unbound: entriesOf(contract).every(({ ports }) => Object.keys(ports).length === 0) || undefined,
  };
}
