// The lines that a first wrong bit is told with.
import type { Site } from '../../toolchain/program.ts';
import type { SourceLine } from '../../toolchain/source.ts';
import { macroCallsOf } from '../debugger/motions.ts';
import type { Recording } from '../debugger/recording.ts';
import type { Divergence } from '../report.ts';
import { nameOf } from './atlas.ts';
import type { Feeders, Input } from './feeders.ts';
import type { Flaw } from './first-fault.ts';

export interface Blame {
  /** Where to open the debugger. */
  step: number;
  /** The line that stands for all. */
  at: SourceLine;
  lines: SourceLine[];
  feeders: SourceLine[];
  inputs: Input[];
  /** These two are as a `Divergence` has them. */
  unwritten?: number[];
  stored?: true;
}

const placeOf = ({ file, line }: SourceLine): string => `${file}:${line}`;

/** The same for all the unrolled copies of an instruction. Only its innermost frames count, if a `depth` is given. */
export function originOf({ frames }: Site, depth?: number): string {
  return frames.slice(0, depth).map(placeOf).join();
}

/** An instruction's own line, and then the macro calls that it lies in: a mistake may be in their arguments. */
function framesOf(site: Site): SourceLine[] {
  return [site.frames[0], ...macroCallsOf(site)].map(({ file, line }) => ({ file, line }));
}

/** Each once, less those that are `told` already. */
function linesAt(sites: Site[], told: SourceLine[] = []): SourceLine[] {
  const lines = new Map([...new Set(sites)].flatMap(framesOf).map((line) => [placeOf(line), line]));
  for (const line of told) lines.delete(placeOf(line));
  return [...lines.values()];
}

/** The line that stands for a step: one of the main file says more than one of a shared macro. */
export function lineOf(recording: Recording, step: number): SourceLine {
  const frames = framesOf(recording.siteAt(step));
  return frames.find(({ file }) => file === recording.subject.program.main) ?? frames[0];
}

/** The line of the step `leading` stands for all. */
export function blameOf(
  recording: Recording,
  step: number,
  leading: number,
  sites: Site[],
  feeders: Feeders,
): Blame {
  const lines = linesAt(sites);
  return {
    step,
    at: lineOf(recording, leading),
    lines,
    feeders: linesAt(feeders.sites.toReversed(), lines),
    inputs: feeders.inputs,
  };
}

/** Adds earlier instructions, given with the latest first, to what feeds a blame's lines. */
export function withFeeders(blame: Blame, sites: Site[]): Blame {
  const { lines, feeders } = blame;
  return { ...blame, feeders: [...linesAt(sites.toReversed(), [...lines, ...feeders]), ...feeders] };
}

/** What every report of a flaw has. */
export function findingOf(
  { call, fault }: Recording,
  { value, good, bits, inverted = false, spoilt }: Flaw,
  { at, lines, feeders, step, unwritten, stored }: Blame,
  blocks: number[],
): Omit<Divergence, 'call'> {
  return {
    entry: call.role,
    kind: value.of.kind,
    ...nameOf(value),
    block: blocks[0] ?? null,
    blocks,
    bits,
    inverted,
    stopped: fault?.kind === 'trap',
    spoilt: spoilt && { ...nameOf(spoilt.value), bits: spoilt.bits },
    lastGood: good && nameOf(good),
    unwritten,
    stored,
    ...at,
    lines,
    feeders,
    step,
  };
}
