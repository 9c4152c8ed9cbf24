import type { Kernel } from '../harness/contract.ts';
import { ROLES, type Role } from '../harness/entries.ts';
import type { Sources } from '../toolchain/source.ts';
import type { Toolchain } from '../toolchain/toolchain.ts';
import { DEFAULT_SEED, errorReport } from './error-report.ts';
import { flashUse, isCounted, ramUse } from './footprint.ts';
import { paced, type Work } from './pacing.ts';
import { type Options, prepare } from './prepare.ts';
import { profileEntry } from './profile/entry.ts';
import type { Reach } from './profile/reach.ts';
import type { KernelFacts, Progress, Report, Verdict } from './report.ts';
import type { Subject } from './subject.ts';
import { timingOf } from './timing/timing.ts';
import { Examination } from './verdict/examination.ts';
import { findDivergence } from './xray/divergence.ts';

export interface CheckOptions extends Options {
  /** Called now and then during a long check. */
  onProgress?(progress: Progress): void;
  /** Called with the report before its `timing` and its `divergence` are worked out. */
  onVerdict?(report: Report): void;
  /** Ends the check between two calls; it then rejects with the signal's reason. */
  signal?: AbortSignal;
}

/** How long a check runs before it lets messages, and so an abort, in. */
const BREATH_MS = 60;

/** Builds a kernel, gives its verdict, and measures it. */
export async function check(
  toolchain: Toolchain,
  sources: Sources,
  options: CheckOptions = {},
): Promise<Report> {
  const { seed = DEFAULT_SEED, signal, onProgress, onVerdict } = options;
  const { subject, diagnostics } = await prepare(toolchain, sources, options);
  if (!subject) return errorReport(sources.main, diagnostics, seed);

  const examination = new Examination(subject, seed);
  const verdict = await paced(examination.run(), { breath: BREATH_MS, signal, onPause: onProgress });
  const entries: Report['entries'] = {};
  const reaches = new Map<Role, Reach>();
  const abiSites = new Set<number>();
  for (const [role, costs] of examination.ledger.entries) {
    const { report: entry, reach, abi } = profileEntry(subject, role, costs);
    reaches.set(role, reach);
    if (!isCounted(subject, role)) continue;
    entries[role] = entry;
    for (const site of abi) abiSites.add(site);
  }
  const report: Report = {
    file: sources.main,
    status: examination.failure ? 'wrong' : subject.contract.cipher ? 'pass' : 'unchecked',
    seed,
    diagnostics: [...examination.diagnostics, ...diagnostics],
    kernel: factsOf(subject),
    verdict,
    flash: flashUse(subject, reaches, abiSites),
    ram: ramUse(subject, examination.ledger),
    entries,
  };
  onVerdict?.(report);
  return {
    ...report,
    ...(await paced(secondLook(subject, verdict, seed), { breath: BREATH_MS / 4, signal })),
  };
}

/** What takes longer than the verdict, and must not delay it. */
function* secondLook(
  subject: Subject,
  { cases }: Verdict,
  seed: number,
): Work<Pick<Report, 'timing' | 'divergence' | 'undiagnosed'>> {
  const failure = cases.find(({ outcome }) => outcome !== 'pass');
  const found = failure && subject.contract.cipher && (yield* findDivergence(subject, failure, seed));
  const timing = cases.some(({ outcome }) => outcome === 'trap') ? undefined : yield* timingOf(subject, seed);
  if (typeof found !== 'string') return { timing, divergence: found };
  // A trap has its own line and cause.
  return { timing, undiagnosed: failure?.outcome === 'wrong' ? found : undefined };
}

function factsOf({ contract, program }: Kernel): KernelFacts {
  const { title, cipher, bytes, keyBytes, ivBytes, mode, schedule, entries } = contract;
  const blockBytes = cipher?.kind === 'block' ? cipher.blockBytes : undefined;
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
  };
}
