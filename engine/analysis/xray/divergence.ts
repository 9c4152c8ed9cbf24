import { toHex } from '../../ciphers/hex.ts';
import { modelAnswer } from '../../harness/message.ts';
import { isCrypt, isSetup } from '../../harness/roles.ts';
import type { Work } from '../pacing.ts';
import type { Case, Divergence } from '../report.ts';
import { Scene, type Take } from '../scene.ts';
import type { Subject } from '../subject.ts';
import { KEY } from './atlas.ts';
import { flawAmongBlocks, isChained, misreadsCounter } from './blocks.ts';
import { Convoy } from './convoy.ts';
import { alikeTakesOf, carryingIvs, takesOf } from './exposure.ts';
import { Survey } from './first-fault.ts';
import { divergenceInResult } from './result-divergence.ts';
import { divergenceInRounds } from './round-divergence.ts';
import { findStreamDivergence } from './stream-divergence.ts';
import { ticksOf } from './stretch.ts';
import { turnsOf } from './turned-inputs.ts';
import { NOTHING_SEEN, type Observed, OUT_OF_STEP, watch, watchTakes } from './watch.ts';
import { flawInCounter } from './wrong-block-counter.ts';

const UNREPEATED =
  'It takes random inputs to name bits, and those are not alike enough to repeat this fault.';

/**
 * Finds where a failing call first leaves the model. Gives a sentence where it cannot tell, and nothing for a
 * call that only breaks the convention.
 */
export function* findDivergence(
  subject: Subject,
  failure: Case,
  seed: number,
): Work<Divergence | string | undefined> {
  const scene = Scene.ofCheck(subject, failure.call, seed);
  if (scene.followsItsLike) return UNREPEATED;
  if (subject.contract.cipher?.kind === 'stream') return yield* findStreamDivergence(subject, scene, failure);
  const earlier = wrongChainBefore(subject, scene, failure);
  if (earlier) return yield* findDivergence(subject, earlier, seed);
  const observed = yield* observe(subject, scene);
  if (typeof observed === 'string') return observed;
  const { takes, main } = observed;
  const { atlas, call } = main;
  const setups = takes.flatMap(({ before }) => before.find((take) => isSetup(take.call.role))?.call ?? []);
  const setup =
    setups.length > 0 ? yield* watch(atlas, setups[0], yield* Convoy.of(subject, setups, false)) : undefined;
  if (typeof setup === 'string') return setup;

  const own = atlas.values.filter(({ block }) => block !== KEY || isSetup(call.role));
  const unseen = own.every((value) => ticksOf(main.sightings, value).length === 0);
  // In a chain the input is a sum, which a kernel may get wrong though it reads both terms.
  if (failure.outcome === 'wrong' && unseen && !isChained(main)) return NOTHING_SEEN;
  const sightings = [main.sightings, ...(setup ? [setup.sightings] : [])];
  const survey = new Survey(atlas, sightings, yield* turnsOf(main, new Survey(atlas, sightings)));
  const { seen, reached } = flawAmongBlocks(main, survey, failure);
  const miscounted =
    seen && (misreadsCounter(main, survey) ? undefined : flawInCounter(subject, atlas, scene, failure));
  const found =
    miscounted && miscounted.value !== seen.flaw.value
      ? { flaw: miscounted, blocks: [miscounted.value.block] }
      : seen;
  // The X-ray misses a counter's lowest bit, which is another block's, inverted.
  if (miscounted && found)
    found.flaw.bits = [...new Set([...found.flaw.bits, ...miscounted.bits])].sort((a, b) => a - b);
  // What is missing from an opening may only not have been made yet, unless the kernel has gone well past it.
  const unsure = main.end === 'parting' || (main.end !== undefined && failure.outcome === 'wrong');
  if (main.end && (!found || (unsure && !survey.isLeftBehind(found.flaw.value)))) return OUT_OF_STEP;
  return found
    ? divergenceInRounds({ main, setup, survey, unsure }, found, failure)
    : divergenceInResult(main, failure, reached);
}

/** A call that is handed a wrong chaining value makes the best of it. The failure is then that of the call before. */
function wrongChainBefore({ contract }: Subject, scene: Scene, failure: Case): Case | undefined {
  const take = contract.mode !== 'ecb' && failure.outcome === 'wrong' ? scene.take(0) : undefined;
  const before = take?.before.find(({ call }) => isCrypt(call.role));
  const given = take?.call.given.chain;
  if (!take || !before || !given) return undefined;
  const { message, offset } = take;
  const due = modelAnswer(contract, { ...message, input: message.input.subarray(0, offset) })?.chain;
  const [actual, expected] = [given, due ?? given].map(toHex);
  return actual === expected
    ? undefined
    : { ...failure, call: before.id, chain: true, offset: 0, actual, expected };
}

/** Watches the whole call on random inputs if it can, or else on inputs that take it as far, or else its opening. */
function* observe(subject: Subject, scene: Scene): Work<{ takes: Take[]; main: Observed } | string> {
  function* watched(takes: Take[] | string): ReturnType<typeof observe> {
    if (typeof takes === 'string') return takes;
    const main = yield* watchTakes(subject, takes, false);
    return typeof main === 'string' ? main : { takes, main };
  }
  const isWhole = (one: typeof random): boolean => typeof one !== 'string' && !one.main.end;
  const random = yield* watched(yield* takesOf(subject, scene, carryingIvs(subject.contract)));
  const alike = isWhole(random) ? undefined : yield* alikeTakesOf(subject, scene);
  const second = alike && (yield* watched(alike));
  return second && isWhole(second) ? second : random;
}
