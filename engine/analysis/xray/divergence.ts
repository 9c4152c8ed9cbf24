import type { Mode, Shape } from '../../ciphers/cipher.ts';
import { parseHex } from '../../ciphers/hex.ts';
import { toCells } from '../../ciphers/packing.ts';
import { isSetup } from '../../harness/roles.ts';
import { Recording } from '../debugger/recording.ts';
import type { Work } from '../pacing.ts';
import type { Case, Divergence } from '../report.ts';
import { Scene, type Take } from '../scene.ts';
import type { Subject } from '../subject.ts';
import { type Atlas, isGiven, KEY, nameOf, type Value } from './atlas.ts';
import type { Blame } from './blame.ts';
import { Convoy } from './convoy.ts';
import { alikeTakesOf, takesOf } from './exposure.ts';
import { type Flaw, Survey } from './first-fault.ts';
import { flawInHeldKey, unfetchedBits } from './held-key.ts';
import { wrongEntry } from './look-ups.ts';
import { uncheckedMove } from './moves.ts';
import { runsOn } from './overrun.ts';
import { blameChain, withSetup } from './stores.ts';
import { findStreamDivergence } from './stream-divergence.ts';
import { linesOf, type Stretch, stretchOf, ticksOf } from './stretch.ts';
import { NOTHING_SEEN, type Observed, OUT_OF_STEP, type Watched, watch, watchTakes } from './watch.ts';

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
  if (subject.contract.cipher?.kind === 'stream') return yield* findStreamDivergence(subject, scene, failure);
  const observed = yield* observe(subject, scene);
  if (typeof observed === 'string') return observed;
  const { takes, main } = observed;
  const { atlas, call } = main;
  const setups = takes.flatMap(({ before }) => before.find((take) => isSetup(take.call.role))?.call ?? []);
  const setup =
    setups.length > 0 ? yield* watch(atlas, setups[0], yield* Convoy.of(subject, setups, false)) : undefined;
  if (typeof setup === 'string') return setup;

  const own = atlas.values.filter(({ block }) => block !== KEY || isSetup(call.role));
  if (failure.outcome === 'wrong' && own.every((value) => ticksOf(main.sightings, value).length === 0)) {
    return NOTHING_SEEN;
  }
  const survey = new Survey(atlas, [main.sightings, ...(setup ? [setup.sightings] : [])]);
  const found = survey.firstFlaw(subject.contract.mode === 'cbc' && call.role === 'encrypt');
  // What is missing from an opening may only not have been made yet, unless the kernel has gone well past it.
  const unsure = main.end === 'parting' || (main.end && failure.outcome === 'wrong');
  if (main.end && (!found || (unsure && !survey.isLeftBehind(found.flaw.value)))) return OUT_OF_STEP;
  const last = atlas.values[atlas.values.length - 1];
  const shownBlock = Math.floor((8 * (failure.offset % subject.contract.bytes)) / last.bits);
  const result = atlas.values.findLast(({ block }) => block === shownBlock && failure.actual) ?? last;
  let flaw: Flaw = found?.flaw ?? {
    value: result,
    good: result,
    bits: failure.actual ? wrongBitsOf(failure, last.of.shape) : [],
  };
  const where = flaw.value.block === KEY && setup ? setup : main;
  const recording = new Recording(subject, where.call);
  const stopped = recording.fault?.kind === 'trap' || (main.end !== undefined && !unsure);
  if (found && stopped && !unsure && where === main) flaw = survey.frontOf(flaw);
  let stretch = found ? stretchOf(where.sightings, flaw) : writingOf(main, flaw);
  if (found && where === main) stretch.flanks?.push(...ticksInBlockBefore(main, flaw.value));
  if (found && !setup) ({ flaw, stretch } = blameHeldKey(atlas, survey, main, flaw) ?? { flaw, stretch });

  const { value, good, bits, inverted = false, spoilt } = flaw;
  const rounds = new Set(atlas.values.filter(({ of }) => of === value.of).map(({ round }) => round)).size;
  const chain = !found && failure.chain === true;
  const named = found
    ? nameOf(value)
    : { round: last.round, layer: 'output', phrase: chain ? 'in the chaining value' : 'in the output' };
  if (!found && failure.outcome === 'trap' && !stopped) return undefined;
  const ended = found && !stopped;
  const unfetched = ended && setup && where === main ? unfetchedBits(atlas, main.sightings, flaw) : undefined;
  const move = ended && !unfetched ? uncheckedMove(atlas, flaw) : undefined;
  if (move) stretch.since = Math.max(0, ...ticksOf(where.sightings, move.from));
  const fed = ended ? feedOf(subject.contract.mode, main, value) : undefined;
  let blame: Blame;
  if (chain) blame = blameChain(recording, main);
  else if (fed) blame = linesOf(recording, where, fed.stretch, 'mode', 1);
  else blame = linesOf(recording, where, stretch, named.layer, found ? rounds : 1);
  const { step, lines, feeders, at, unwritten } =
    ended && setup && where === main ? withSetup(blame, setup, call, value) : blame;
  const done = Math.max(0, ...ticksOf(main.sightings, value));
  const overrun = !found && !stopped && !chain && runsOn(recording, main, done, stretch.to);
  const blocks = value.block === KEY ? [] : (found?.blocks ?? [shownBlock]);
  return {
    entry: where.call.role,
    kind: value.of.kind,
    ...named,
    phrase: fed?.phrase ?? named.phrase,
    block: blocks[0] ?? null,
    blocks,
    bits,
    inverted,
    stopped,
    spoilt: spoilt && { ...nameOf(spoilt.value), bits: spoilt.bits },
    lastGood: good && nameOf(move?.from ?? good),
    moved: move && nameOf(move.value),
    unfetched,
    unwritten,
    lookUp: ended ? wrongEntry(recording, atlas, where, flaw) : undefined,
    overrun: overrun || undefined,
    chain: chain || undefined,
    ...at,
    lines,
    feeders,
    call: failure.call,
    step,
  };
}

/** Watches the whole call on random inputs if it can, or else on inputs that take it as far, or else its opening. */
function* observe(subject: Subject, scene: Scene): Work<{ takes: Take[]; main: Observed } | string> {
  function* watched(takes: Take[] | string): ReturnType<typeof observe> {
    if (typeof takes === 'string') return takes;
    const main = yield* watchTakes(subject, takes, false);
    return typeof main === 'string' ? main : { takes, main };
  }
  const isWhole = (one: typeof random): boolean => typeof one !== 'string' && !one.main.end;
  const random = yield* watched(yield* takesOf(subject, scene));
  const alike = isWhole(random) ? undefined : yield* alikeTakesOf(subject, scene);
  const second = alike && (yield* watched(alike));
  return second && isWhole(second) ? second : random;
}

/** From the first wrong bit of a right result until the kernel begins a later block. */
function writingOf({ atlas, sightings }: Observed, { value, bits }: Flaw): Stretch {
  const own = ticksOf(sightings, value);
  const done = Math.max(0, ...own);
  const later = atlas.values
    .filter((other) => other.block > value.block && other.round > 0 && !isGiven(other))
    .flatMap((other) => ticksOf(sightings, other).filter((tick) => tick > done));
  const from = Math.min(done, ...ticksOf(sightings, value, (bit) => bit === bits[0]));
  return { from, to: later.reduce((least, tick) => Math.min(least, tick), Infinity) };
}

/** When the block before makes the same value: a kernel that leaves a block out would have made this one next. */
function ticksInBlockBefore({ atlas, sightings }: Observed, { of, round, block }: Value): number[] {
  const twin =
    block > 0 && atlas.values.find((one) => one.of === of && one.round === round && one.block === block - 1);
  return twin ? ticksOf(sightings, twin) : [];
}

/** Where a wrong value is an input that the mode makes for the cipher: what to call it, and when it is made. */
function feedOf(
  mode: Mode,
  { atlas, call, sightings }: Observed,
  { of, block }: Value,
): { phrase: string; stretch: Stretch } | undefined {
  const chained = mode === 'cbc' && call.role === 'encrypt';
  if (of.layer !== 'input' || block === KEY || (mode !== 'ctr' && !chained)) return undefined;
  const before = atlas.values.filter((value) => value.block === block - 1 && value.block !== KEY);
  const source = before.at(chained ? -1 : 0);
  return {
    phrase: chained ? 'after the chaining' : 'in the counter',
    stretch: { from: source ? Math.max(0, ...ticksOf(sightings, source)) : 0 },
  };
}

/** Where a key that is stepped as the rounds go is wrong by the time that it is added, the fault is that step's. */
function blameHeldKey(
  atlas: Atlas,
  survey: Survey,
  { convoy, sightings }: Watched,
  { value, good }: Flaw,
): { flaw: Flaw; stretch: Stretch } | undefined {
  const roundKey = survey.roundKeyOf(value);
  const ready = good ? Math.min(...ticksOf(sightings, good)) : 0;
  const to = Math.min(...ticksOf(sightings, value).filter((tick) => tick > ready));
  const flaw = roundKey && Number.isFinite(to) && flawInHeldKey(atlas, convoy, roundKey, to);
  if (!flaw) return undefined;
  const added = atlas.values
    .slice(0, atlas.values.indexOf(value))
    .findLast(({ of, block }) => of === value.of && block === value.block);
  const from = added ? Math.max(0, ...ticksOf(sightings, added).filter((tick) => tick < to)) : 0;
  return { flaw: { ...flaw, good: added && survey.roundKeyOf(added) }, stretch: { from, to } };
}

/** The wrong bits of the first wrong block, as its shape numbers them. */
function wrongBitsOf({ expected = '', actual = '' }: Case, { cells, cellBits, bitNumber }: Shape): number[] {
  const [right, wrong] = [expected, actual].map((hex) => toCells(parseHex(hex), cellBits));
  const first = right.findIndex((cell, index) => cell !== wrong[index]);
  const start = first - (first % cells);
  return Array.from({ length: cells * cellBits }, (_, index) => [
    Math.floor(index / cellBits),
    index % cellBits,
  ])
    .filter(([cell, bit]) => ((right[start + cell] ^ wrong[start + cell]) >>> bit) & 1)
    .map(([cell, bit]) => bitNumber(cell, bit))
    .sort((a, b) => a - b);
}
