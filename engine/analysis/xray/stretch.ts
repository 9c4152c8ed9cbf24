import { destination } from '../debugger/motions.ts';
import type { Recording } from '../debugger/recording.ts';
import { KEY, type Value } from './atlas.ts';
import { type Blame, blameOf } from './blame.ts';
import { feedersOf, type Judgement } from './feeders.ts';
import type { Flaw } from './first-fault.ts';
import { NEVER, type Sightings } from './sightings.ts';
import type { Watched } from './watch.ts';

/** From the last good value to where the flawed one should be there. Without `to`, that is not known. */
export interface Stretch {
  from: number;
  to?: number;
  /** `to` is that of an S-box on one side only, which may come before the wrong one. */
  early?: boolean;
  /** The model has no other value in the round, so any of a round's code may make it, however that is marked. */
  wholeRound?: boolean;
  /** An earlier start, where bits may have been moved wrongly before `from`. */
  since?: number;
  /** The ticks at which the flawed bits appear inverted. */
  turned?: number[];
  /** Those at which the nearest right bits on either side of the first wrong one appear. */
  flanks?: number[];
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

/** What the flawed value's own bits tell of the time at which it is made. */
export function signsOf(
  sightings: Sightings,
  { value, bits, inverted }: Flaw,
): Pick<Stretch, 'turned' | 'flanks'> {
  const wrong = new Set(bits);
  const below = ticksOf(sightings, value, (bit) => bit < bits[0]).slice(-1);
  const above = ticksOf(sightings, value, (bit) => bit > bits[0] && !wrong.has(bit)).slice(0, 1);
  return {
    turned: inverted ? ticksOf(sightings, value, (bit) => wrong.has(bit)) : [],
    flanks: [...below, ...above],
  };
}

export function stretchOf(sightings: Sightings, flaw: Flaw): Stretch {
  const { value, good, bits } = flaw;
  const { place, unit } = value.of.shape;
  // A kernel may finish one S-box before it begins the next, so only the wrong one's own inputs count.
  const local = unit === 'S-box' && value.block !== KEY && bits.length > 0;
  const apart = (bit: number): number => place(bit).unit - place(bits[0]).unit;
  const from = good ? Math.max(0, ...ticksOf(sightings, good, (bit) => !local || apart(bit) === 0)) : 0;
  // A neighbour that is wrong too may be made with it, as in slices, and so does not show when it is done.
  const beside = (local ? [-1, 1] : [])
    .filter((side) => bits.every((bit) => apart(bit) !== side))
    .map((side) => ticksOf(sightings, value, (bit) => apart(bit) === side).filter((tick) => tick > from))
    .filter((ticks) => ticks.length > 0);
  const to = beside.length > 0 ? Math.max(...beside.flat()) : undefined;
  const wholeRound = unit === 'register' && value.block !== KEY;
  return { from, to, early: beside.length === 1, wholeRound, ...signsOf(sightings, flaw) };
}

/** What the X-ray says of each step of run 0. `ticks` has the count before each; results at the `turned` ones are suspect. */
export function judgeOf(
  ticks: Uint32Array,
  { sightings }: Watched,
  turned: number[] = [],
): (step: number) => Judgement {
  return (step) => {
    if (ticks[step + 1] === ticks[step]) return 'unknown';
    return turned.includes(ticks[step + 1]) ? 'suspect' : sightings.judge(ticks[step]);
  };
}

/** Where the first `@round` from a step on ends, if another follows it. The kernel's round may be several of the cipher's. */
function endOfMarkedRound(recording: Recording, start: number): number {
  const next = (from: number): number => destination(recording, from, { to: 'round', back: false });
  const end = next(next(start - 1));
  return end < recording.steps ? end : start;
}

/**
 * A stretch as steps of run 0, and its lines. Where its end is not known it lasts until the kernel leaves the
 * layer, if the source marks one of that name, and for a round otherwise; but at least until the wrong bits are made.
 */
export function linesOf(
  recording: Recording,
  watched: Watched,
  { from, to, early, wholeRound, since = from, turned = [], flanks = [] }: Stretch,
  layer: string,
  rounds: number,
): Blame {
  const { convoy } = watched;
  const ticks = recording.ticksBefore(convoy.ticking);
  const stepOf = (tick: number): number => {
    const step = ticks.findIndex((count) => count >= tick);
    return step < 0 ? recording.steps : step;
  };
  const inLayer = (step: number): boolean => step < recording.steps && recording.layerAt(step) === layer;
  const judge = judgeOf(ticks, watched, turned);
  const start = stepOf(from);
  // A call that was trapped has made only some of its rounds.
  let end =
    to === undefined && recording.fault ? recording.steps + 1 : stepOf(to ?? from + convoy.ticks / rounds);
  let first = start;
  while (first < end && !inLayer(first)) first++;
  const entered = first < end;
  if (entered && to === undefined) for (end = wholeRound ? end : first; inLayer(end); ) end++;
  if (wholeRound && !recording.fault) end = Math.max(end, endOfMarkedRound(recording, start));
  // Layers may take turns byte by byte, and one pass may do many rounds, so the wrong bits can come later than that.
  if ((to === undefined || early) && !recording.fault) {
    const marked = recording.books.layerNames.includes(layer);
    let past = start;
    while (past < recording.steps && (judge(past) !== 'suspect' || (marked && !inLayer(past)))) past++;
    // The neighbour's own circuit has nameless results too, so the layer's next one counts as well.
    let next = end;
    const goesOn = (): boolean => early === true && next < recording.steps && (!marked || inLayer(next));
    while (goesOn() && judge(next) !== 'suspect') next++;
    end = Math.max(
      end,
      goesOn() ? next + 1 : 0,
      past < recording.steps ? past + 1 : 0,
      ...[...flanks, ...turned.slice(0, 1)].map(stepOf),
    );
  }
  // With no layer to go by, the start is often still the code that stores the last good value.
  if (!entered) {
    for (first = start; first < Math.min(end, recording.steps) && judge(first) !== 'suspect'; ) first++;
    if (first >= Math.min(end, recording.steps)) first = start;
  }

  const step = stepOf(Math.min(from, since));
  const sites = Array.from({ length: Math.max(1, end - step) }, (_, index) => recording.siteAt(step + index));
  const feeders = feedersOf(recording, step, Math.max(step, Math.min(end, recording.steps)), judge);
  return blameOf(recording, step, first, sites, feeders);
}
