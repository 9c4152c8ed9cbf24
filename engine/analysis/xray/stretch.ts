import type { SourceLine } from '../../toolchain/source.ts';
import type { Recording } from '../debugger/recording.ts';
import { lineOf } from '../sites.ts';
import { KEY, type Value } from './atlas.ts';
import type { Convoy } from './convoy.ts';
import type { Flaw } from './first-fault.ts';
import { NEVER, type Sightings } from './sightings.ts';

/** From the last good value to where the flawed one should be there. Without `to`, that is not known. */
export interface Stretch {
  from: number;
  to?: number;
  /** An earlier start, where bits may have been moved wrongly before `from`. */
  since?: number;
}

/** The ticks at which those of a value's bits that appear first do so. */
export function ticksOf(
  sightings: Sightings,
  { firstName, bits }: Value,
  wanted: (bit: number) => boolean = () => true,
): number[] {
  return Array.from({ length: bits }, (_, bit) =>
    wanted(bit) ? sightings.firstTickOf(firstName + bit) : NEVER,
  ).filter((tick) => tick !== NEVER);
}

export function stretchOf(sightings: Sightings, { value, good, bits }: Flaw): Stretch {
  const { place, unit } = value.of.shape;
  // A kernel may finish one S-box before it begins the next, so only the wrong one's own inputs count.
  const local = unit === 'S-box' && value.block !== KEY && bits.length > 0;
  const apart = (bit: number): number => Math.abs(place(bit).unit - place(bits[0]).unit);
  const from = good ? Math.max(0, ...ticksOf(sightings, good, (bit) => !local || apart(bit) === 0)) : 0;
  const beside = local
    ? ticksOf(sightings, value, (bit) => apart(bit) === 1).filter((tick) => tick > from)
    : [];
  return { from, to: beside.length > 0 ? Math.max(...beside) : undefined };
}

/**
 * A stretch as steps of run 0, and its lines. Where its end is not known it lasts until the kernel leaves the
 * layer, if the source marks one of that name, and for a round otherwise.
 */
export function linesOf(
  recording: Recording,
  convoy: Convoy,
  { from, to, since = from }: Stretch,
  layer: string,
  rounds: number,
): { step: number; lines: SourceLine[]; at: SourceLine } {
  const ticks = recording.ticksBefore(convoy.ticking);
  const stepOf = (tick: number): number => {
    const step = ticks.findIndex((count) => count >= tick);
    return step < 0 ? recording.steps : step;
  };
  const inLayer = (step: number): boolean => step < recording.steps && recording.layerAt(step) === layer;
  const start = stepOf(from);
  // A call that was trapped has made only some of its rounds.
  let end =
    to === undefined && recording.fault ? recording.steps + 1 : stepOf(to ?? from + convoy.ticks / rounds);
  let first = start;
  while (first < end && !inLayer(first)) first++;
  if (first >= end) first = start;
  else if (to === undefined) for (end = first; inLayer(end); ) end++;

  const lines = new Map<string, SourceLine>();
  const step = stepOf(Math.min(from, since));
  const sites = new Set(
    Array.from({ length: Math.max(1, end - step) }, (_, index) => recording.siteAt(step + index)),
  );
  for (const line of Array.from(sites, lineOf)) lines.set(`${line.file}:${line.line}`, line);
  return { step, lines: [...lines.values()], at: lineOf(recording.siteAt(first)) };
}
