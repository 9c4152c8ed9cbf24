import type { Call } from '../../harness/call.ts';
import type { Work } from '../pacing.ts';
import type { Atlas } from './atlas.ts';
import type { Convoy } from './convoy.ts';
import { TOO_LONG } from './exposure.ts';
import { Sightings } from './sightings.ts';

export const NOTHING_SEEN = 'No bit of the input or of any round appears in a register.';
const OUT_OF_STEP = "The kernel's path depends on its input so much that its runs cannot be compared.";
/** With fewer ticks than this among its instructions, too much of a call goes unseen. */
const LEAST_COVERAGE = 0.5;

export interface Watched {
  call: Call;
  convoy: Convoy;
  sightings: Sightings;
}

/** Notes when each bit of the model appears in a call. Gives a sentence where that cannot be done. */
export function* watch(atlas: Atlas, call: Call, convoy: Convoy | undefined): Work<Watched | string> {
  if (!convoy) return TOO_LONG;
  const sightings = new Sightings(atlas);
  return convoy.coverage >= LEAST_COVERAGE && (yield* sightings.watch(convoy))
    ? { call, convoy, sightings }
    : OUT_OF_STEP;
}
