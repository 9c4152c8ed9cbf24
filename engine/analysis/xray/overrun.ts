// Signs of a wrong number of rounds.
import { readAddressOf } from '../../machine/effects.ts';
import type { Site } from '../../toolchain/program.ts';
import type { Recording } from '../debugger/recording.ts';
import { replay } from '../subject.ts';
import { isGiven, KEY, makes } from './atlas.ts';
import { originOf } from './blame.ts';
import type { Flaw } from './first-fault.ts';
import { regionOf } from './stores.ts';
import { judgeOf, ticksOf } from './stretch.ts';
import type { Observed } from './watch.ts';

/** The ticks at which the rounds make new bits. Key additions are left out: the last has run already, and a mode may share their code. */
function birthsOf({ atlas, sightings }: Observed): Set<number> {
  const made = atlas.values.filter((value) => value.block !== KEY && !value.of.keyed && !isGiven(value));
  return new Set(made.flatMap((value) => ticksOf(sightings, value, (bit) => makes(atlas, value, bit))));
}

/** The tick at which a kernel that takes its blocks in turn is past this one's rounds, if that is after `done`. It then reads a later block, or in CTR this one. */
export function tickOfNextBlock(
  recording: Recording,
  watched: Observed,
  block: number,
  done: number,
): number {
  const { subject, call } = recording;
  const { address = 0, size = 0 } = regionOf(call, 'data') ?? {};
  const { mode, blockBytes = size } = subject.contract;
  const later = address + (mode === 'ctr' ? block : block + 1) * blockBytes;
  const ticks = recording.ticksBefore(watched.convoy.ticking);
  let [step, first] = [0, Infinity];
  replay(subject, call, (next) => {
    const read = next.base === 'ld' ? readAddressOf(next, subject.machine) : -1;
    if (read >= later && read < address + size) first = Math.min(first, ticks[step]);
    step++;
  });
  return first >= done ? first : Infinity;
}

/**
 * Whether the kernel does more rounds after the tick `done`, at which the last is whole, and before `until`: most of
 * the code that made the rounds' bits then runs again, and makes bits that are not the model's.
 */
export function runsOn(recording: Recording, watched: Observed, done: number, until = Infinity): boolean {
  const ticks = recording.ticksBefore(watched.convoy.ticking);
  const judge = judgeOf(ticks, watched);
  const births = birthsOf(watched);
  const [makers, later] = [new Set<Site>(), new Set<Site>()];
  for (let step = 0; step < recording.steps && ticks[step] < until; step++) {
    if (ticks[step] >= done) {
      if (judge(step) === 'suspect') later.add(recording.siteAt(step));
    } else if (ticks[step + 1] > ticks[step] && births.has(ticks[step + 1])) {
      makers.add(recording.siteAt(step));
    }
  }
  const [origins, again] = [makers, later].map(
    (sites) => new Set(Array.from(sites, (site) => originOf(site))),
  );
  return 2 * [...origins].filter((origin) => again.has(origin)).length > origins.size;
}

/**
 * Whether the rounds end before the first value that is missing. The lines that made it in earlier rounds each served
 * several, and from the last good value to the next block none of them runs, nor another that is marked with its layer.
 */
export function lacksRounds(recording: Recording, watched: Observed, flaw: Flaw): boolean {
  const { atlas, sightings, convoy } = watched;
  const { value } = flaw.spoilt ?? flaw;
  if (!flaw.good || ticksOf(sightings, value, (bit) => makes(atlas, value, bit)).length > 0) return false;
  const done = Math.max(0, ...ticksOf(sightings, flaw.good));
  const earlier = atlas.values
    .slice(0, atlas.values.indexOf(value))
    .filter(({ of, block }) => of === value.of && block === value.block);
  const roundAt = new Map(
    earlier.flatMap((one) =>
      ticksOf(sightings, one, (bit) => makes(atlas, one, bit)).map((tick) => [tick, one.round]),
    ),
  );
  const ticks = recording.ticksBefore(convoy.ticking);
  const roundsOf = new Map<string, Set<number>>();
  const until = tickOfNextBlock(recording, watched, value.block, done);
  for (let step = 0; step < recording.steps && ticks[step] < until; step++) {
    const round = ticks[step + 1] > ticks[step] ? roundAt.get(ticks[step + 1]) : undefined;
    if (round === undefined && ticks[step] < done) continue;
    const [{ file, line }] = recording.siteAt(step).frames;
    const place = `${file}:${line}`;
    if (round !== undefined) roundsOf.set(place, (roundsOf.get(place) ?? new Set<number>()).add(round));
    else if (roundsOf.has(place) || recording.layerAt(step) === value.of.layer) return false;
  }
  return roundsOf.size > 0 && [...roundsOf.values()].every(({ size }) => size > 1);
}
