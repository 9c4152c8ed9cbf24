import type { Call } from '../../harness/call.ts';
import type { Work } from '../pacing.ts';
import type { Take } from '../scene.ts';
import type { Subject } from '../subject.ts';
import type { Atlas } from './atlas.ts';
import { Convoy } from './convoy.ts';
import { exposeTakes, TOO_LONG } from './exposure.ts';
import { Sightings } from './sightings.ts';

export const NOTHING_SEEN =
  'No bit of the input or of any round appears in a register during the failing call.';
export const OUT_OF_STEP = "The kernel's path depends on its input so much that its runs cannot be compared.";
/** With fewer ticks than this among its instructions, too much of a call goes unseen. */
const LEAST_COVERAGE = 0.5;

export interface Watched {
  call: Call;
  convoy: Convoy;
  sightings: Sightings;
}

export interface Observed extends Watched {
  atlas: Atlas;
  /** Only the opening that all runs share was watched; this is why it ends. */
  end?: 'trap' | 'parting' | 'limit';
}

/** Exposes a call and watches it. Where its runs cannot be kept abreast, it watches how they all begin. */
export function* watchTakes(subject: Subject, takes: Take[], uniform: boolean): Work<Observed | string> {
  const { atlas, convoy } = yield* exposeTakes(subject, takes, uniform);
  const calls = takes.map(({ call }) => call);
  const whole = yield* watch(atlas, calls[0], convoy);
  if (typeof whole !== 'string') return { ...whole, atlas };
  const opening = yield* Convoy.ofOpening(subject, calls);
  const part = yield* watch(atlas, calls[0], opening.convoy);
  // A long call is no runaway until it has ceased to make anything of the model.
  const working =
    typeof part !== 'string' && opening.end === 'limit' && 2 * part.sightings.latest > part.convoy.ticks;
  return typeof part === 'string' || working ? whole : { ...part, atlas, end: opening.end };
}

/** Notes when each bit of the model appears in a call. Gives a sentence where that cannot be done. */
export function* watch(atlas: Atlas, call: Call, convoy: Convoy | undefined): Work<Watched | string> {
  if (!convoy) return TOO_LONG;
  const sightings = new Sightings(atlas);
  return convoy.coverage >= LEAST_COVERAGE && (yield* sightings.watch(convoy))
    ? { call, convoy, sightings }
    : OUT_OF_STEP;
}
