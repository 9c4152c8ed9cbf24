// A block cipher's call that lacks a value of the model: where that should have been made, and what else is known.
import { Recording } from '../debugger/recording.ts';
import type { Case, Divergence } from '../report.ts';
import { type Atlas, KEY, nameOf, roundKeyOf, type Value } from './atlas.ts';
import { findingOf } from './blame.ts';
import { isChained } from './blocks.ts';
import type { Flaw, Survey } from './first-fault.ts';
import { flawInFetchedKey, flawInHeldKey, flawInTurningKey, lostBits, unfetchedBits } from './held-key.ts';
import { lacksConstant } from './inversions.ts';
import { wrongEntry } from './look-ups.ts';
import { findMismatch } from './mismatch.ts';
import { isBetweenSwappable, uncheckedMove } from './moves.ts';
import { lacksRounds } from './overrun.ts';
import { skipsBlock, withSetup } from './stores.ts';
import { linesOf, type Stretch, stretchOf, ticksOf } from './stretch.ts';
import type { Observed, Watched } from './watch.ts';

interface Evidence {
  main: Observed;
  /** The call that made its context. */
  setup?: Watched;
  survey: Survey;
  /** Only the call's opening was watched, and the call is not stopped there. */
  unsure: boolean;
}

export function divergenceInRounds(
  { main, setup, survey, unsure }: Evidence,
  found: { flaw: Flaw; blocks: number[] },
  { call }: Case,
): Divergence {
  const { atlas } = main;
  const { subject } = main.convoy;
  const first =
    (setup && flawInFetchedKey(atlas, main.sightings, found.flaw)) ??
    flawInTurningKey(atlas, main.sightings, found.flaw) ??
    found.flaw;
  const where = first.value.block === KEY && setup ? setup : main;
  const recording = new Recording(subject, where.call);
  const stopped = recording.fault?.kind === 'trap' || (main.end !== undefined && !unsure);
  const front = stopped && !unsure && where === main ? survey.frontOf(first) : first;
  const own = stretchOf(where.sightings, front);
  if (where === main) own.flanks?.push(...ticksInBlockBefore(main, front.value));
  if (front.inverted && front.value.block === KEY)
    own.to = tickOfNextKey(atlas, where, front.value, Math.max(0, ...(own.turned ?? [])));
  const { flaw, stretch } = (!setup && blameHeldKey(atlas, main, front)) || { flaw: front, stretch: own };

  const { value } = flaw;
  const blocks = value.block === KEY ? [] : found.blocks;
  const rounds = new Set(atlas.values.filter(({ of }) => of === value.of).map(({ round }) => round)).size;
  if (stopped) {
    const blame = linesOf(recording, where, stretch, value.of.layer, rounds);
    const good = uncheckedMove(atlas, flaw)?.from ?? flaw.good;
    return { ...findingOf(recording, { ...flaw, good }, blame, blocks), stopped, call };
  }

  const fetching = where === main ? setup : undefined;
  const unfetched = fetching && unfetchedBits(atlas, main.sightings, flaw);
  const move = unfetched ? undefined : uncheckedMove(atlas, flaw);
  const since = move && Math.max(0, ...ticksOf(where.sightings, move.from));
  const fed = feedOf(main, value);
  const blame = fed
    ? linesOf(recording, where, fed.stretch, 'mode', 1)
    : linesOf(recording, where, { ...stretch, since }, value.of.layer, rounds);
  const lookUp = wrongEntry(recording, atlas, where, flaw);
  const keyed = (flaw.addition ?? value).of.keyed === true || flaw.asIfInverted !== undefined;
  return {
    ...findingOf(recording, flaw, fetching ? withSetup(blame, fetching, main.call, keyed) : blame, blocks),
    ...(fed && { phrase: fed.phrase }),
    ...(move && { lastGood: nameOf(move.from) }),
    skipped: (!main.end && skipsBlock(recording, value.block)) || undefined,
    moved: move && nameOf(move.value),
    unfetched,
    lost: setup || main.end ? undefined : lostBits(atlas, main, flaw),
    constantless: lacksConstant(atlas, flaw) || undefined,
    twoWay: (flaw.twoWay && !lookUp) || undefined,
    asIfInverted: flaw.asIfInverted,
    unlikeBefore: flaw.unlikeBefore,
    invertedBefore: flaw.invertedBefore,
    swappable: isBetweenSwappable(atlas, flaw) || undefined,
    lookUp,
    mismatch: findMismatch(recording, atlas, where, flaw),
    underrun: (!main.end && where === main && lacksRounds(recording, main, flaw)) || undefined,
    call,
  };
}

/** When the next round key is made. A constant may be added at any time until then. */
function tickOfNextKey(
  { values }: Atlas,
  { sightings }: Watched,
  { of, round }: Value,
  after: number,
): number | undefined {
  const next = values.find((one) => one.of === of && one.round === round + 1);
  const ticks = next ? ticksOf(sightings, next).filter((tick) => tick > after) : [];
  return ticks.length > 0 ? Math.max(...ticks) : undefined;
}

/** When the block before makes the same value: a kernel that leaves a block out would have made this one next. */
function ticksInBlockBefore({ atlas, sightings }: Observed, { of, round, block }: Value): number[] {
  const twin =
    block > 0 && atlas.values.find((one) => one.of === of && one.round === round && one.block === block - 1);
  return twin ? ticksOf(sightings, twin) : [];
}

/** Where a wrong value is an input that the mode makes for the cipher: what to call it, and when it is made. */
function feedOf(main: Observed, { of, block }: Value): { phrase: string; stretch: Stretch } | undefined {
  const { atlas, convoy, sightings } = main;
  const [{ mode }, chained] = [convoy.subject.contract, isChained(main)];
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
  { convoy, sightings }: Watched,
  { value, good, bits }: Flaw,
): { flaw: Flaw; stretch: Stretch } | undefined {
  const roundKey = roundKeyOf(atlas, value);
  const ready = good ? Math.min(...ticksOf(sightings, good)) : 0;
  const to = Math.min(...ticksOf(sightings, value).filter((tick) => tick > ready));
  const flaw = roundKey && Number.isFinite(to) && flawInHeldKey(atlas, convoy, roundKey, to);
  if (!flaw) return undefined;
  // A kernel may hold bits of its key inverted on purpose, or add a constant apart.
  if (flaw.inverted && flaw.bits.length !== bits.length) return undefined;
  const added = atlas.values
    .slice(0, atlas.values.indexOf(value))
    .findLast(({ of, block }) => of === value.of && block === value.block);
  const from = added ? Math.max(0, ...ticksOf(sightings, added).filter((tick) => tick < to)) : 0;
  return { flaw: { ...flaw, good: added && roundKeyOf(atlas, added) }, stretch: { from, to } };
}
