import type { Kernel } from '../harness/contract.ts';
import { ROLES, type Role } from '../harness/entries.ts';
import type { Sources } from '../toolchain/source.ts';
import type { Toolchain } from '../toolchain/toolchain.ts';
import { DEFAULT_SEED, errorReport } from './error-report.ts';
import { flashUse, isCounted, ramUse } from './footprint.ts';
import { type Options, prepare } from './prepare.ts';
import { profileEntry } from './profile/entry.ts';
import type { Reach } from './profile/reach.ts';
import type { KernelFacts, Progress, Report } from './report.ts';
import { Examination } from './verdict/examination.ts';

export interface CheckOptions extends Options {
  /** Called now and then during a long check. */
  onProgress?(progress: Progress): void;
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
  const { seed = DEFAULT_SEED } = options;
  const { subject, diagnostics } = await prepare(toolchain, sources, options);
  if (!subject) return errorReport(sources.main, diagnostics, seed);

  const examination = new Examination(subject, seed);
  const verdict = await paced(examination.run(), options);
  const entries: Report['entries'] = {};
  const reaches = new Map<Role, Reach>();
  for (const [role, costs] of examination.ledger.entries) {
    const { report, reach } = profileEntry(subject, role, costs);
    if (isCounted(subject, role)) entries[role] = report;
    reaches.set(role, reach);
  }
  return {
    file: sources.main,
    status: examination.failure ? 'wrong' : subject.contract.cipher ? 'pass' : 'unchecked',
    seed,
    diagnostics: [...examination.diagnostics, ...diagnostics],
    kernel: factsOf(subject),
    verdict,
    flash: flashUse(subject, reaches),
    ram: ramUse(subject, examination.ledger),
    entries,
  };
}

async function paced<Result>(
  work: Generator<Progress, Result>,
  { onProgress, signal }: CheckOptions,
): Promise<Result> {
  let due = performance.now() + BREATH_MS;
  for (let step = work.next(); ; step = work.next()) {
    if (step.done) return step.value;
    if (!(onProgress || signal) || performance.now() < due) continue;
    onProgress?.(step.value);
    await new Promise((resume) => setTimeout(resume));
    signal?.throwIfAborted();
    due = performance.now() + BREATH_MS;
  }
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
