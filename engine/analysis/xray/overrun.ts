import type { Site } from '../../toolchain/program.ts';
import type { Recording } from '../debugger/recording.ts';
import { isGiven, KEY, makes } from './atlas.ts';
import { judgeOf, ticksOf } from './stretch.ts';
import type { Observed } from './watch.ts';

/** The ticks at which the rounds make new bits. Key additions are left out: the last has run already, and a mode may share their code. */
function birthsOf({ atlas, sightings }: Observed): Set<number> {
  const made = atlas.values.filter((value) => value.block !== KEY && !value.of.keyed && !isGiven(value));
  return new Set(made.flatMap((value) => ticksOf(sightings, value, (bit) => makes(atlas, value, bit))));
}

/** The same for all the unrolled copies of an instruction. */
function originOf({ frames }: Site): string {
  return frames.map(({ file, line }) => `${file}:${line}`).join();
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
  const [origins, again] = [makers, later].map((sites) => new Set(Array.from(sites, originOf)));
  return 2 * [...origins].filter((origin) => again.has(origin)).length > origins.size;
}
