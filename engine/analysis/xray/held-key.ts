import {
  type Atlas,
  additionBefore,
  bitOf,
  bitsWhere,
  isKeyAndConstant,
  makes,
  roundKeyOf,
  type Value,
} from './atlas.ts';
import type { Convoy } from './convoy.ts';
import { type Flaw, Survey } from './first-fault.ts';
import { within } from './inversions.ts';
import { NEVER, type Sightings } from './sightings.ts';
import { RUNS, signaturesOfByte } from './signatures.ts';
import { ticksOf } from './stretch.ts';
import type { Watched } from './watch.ts';

/**
 * The bits of a wrong key addition's round key that never appear in the call itself. None if the round key before
 * lacks some too: the kernel then keeps its keys in a form of its own.
 */
export function unfetchedBits(atlas: Atlas, sightings: Sightings, { value }: Flaw): number[] | undefined {
  const survey = new Survey(atlas, [sightings]);
  const [earlier, bits] = [additionBefore(atlas, value), value].map((addition) => {
    const roundKey = addition && roundKeyOf(atlas, addition);
    return roundKey ? survey.missing(roundKey) : [];
  });
  return earlier.length === 0 && bits.length > 0 ? bits : undefined;
}

/**
 * A set-up may have a bit of a round key both ways up, as it adds its constants. If the call has just the bits that
 * it gets wrong only inverted, and has had the round keys before upright, that is how the set-up left them.
 */
export function flawInFetchedKey(atlas: Atlas, sightings: Sightings, flaw: Flaw): Flaw | undefined {
  const survey = new Survey(atlas, [sightings]);
  const { addition = flaw.value } = flaw;
  const value = roundKeyOf(atlas, addition);
  if (!flaw.inverted || !value || survey.missing(value).length > 0) return undefined;
  const earlier = atlas.values
    .slice(0, atlas.values.indexOf(addition))
    .flatMap((one) => (one.block === flaw.value.block && roundKeyOf(atlas, one)) || []);
  const bits = survey.untrue(value);
  const habit = earlier.length === 0 || earlier.some((key) => survey.untrue(key).length > 0);
  const good = earlier.findLast(({ round }) => round < value.round);
  return habit || bits.length !== flaw.bits.length ? undefined : { value, good, bits, inverted: true };
}

/**
 * Where S-boxes give what is right for their input with bits inverted, its round key is the cause if the call has those
 * bits of it only inverted. A kernel may want them so in its first key, or in most alike.
 */
export function flawInTurningKey(atlas: Atlas, sightings: Sightings, flaw: Flaw): Flaw | undefined {
  if (!flaw.asIfInverted) return undefined;
  const { bits } = flaw.asIfInverted;
  const input = atlas.values[atlas.values.indexOf(flaw.spoilt?.value ?? flaw.value) - 1];
  const additions = atlas.values.filter(({ of, block }) => of.keyed && block === input.block);
  const at = additions.indexOf(input);
  if (at < 1) return undefined;
  // The last key has no S-boxes after it.
  const [good, value, ...later] = additions.slice(at - 1, -1).map((one) => roundKeyOf(atlas, one));
  if (!value || isKeyAndConstant(atlas, value)) return undefined;
  const survey = new Survey(atlas, [sightings]);
  // A later key may share bits with another, which has them upright.
  const alike = later.filter((key) => key && within(bits, [...survey.turned(key), ...survey.twoWay(key)]));
  return within(bits, survey.turned(value)) && 2 * alike.length < later.length
    ? { value, good, bits, inverted: true }
    : undefined;
}

/** For each of a convoy's ranges, the bits that it holds: twice the signature's number, plus the value in run 0. */
function heldAt(atlas: Atlas, convoy: Convoy, tick: number): Set<number>[] {
  const halt = convoy.advance(convoy.start, tick);
  const [column, signatures] = [new Uint8Array(RUNS), new Int32Array(16)];
  return convoy.ranges.map(({ address, size }) => {
    const held = new Set<number>();
    for (let at = address; at < address + size; at++) {
      convoy.column(halt, at, column);
      signaturesOfByte(column, 0, signatures);
      for (let word = 0; word < 16; word += 2)
        held.add(2 * atlas.table.find(signatures[word], signatures[word + 1]) + (signatures[word] & 1));
    }
    return held;
  });
}

/**
 * A schedule that mostly moves bits can spoil one that it had right before, so that it has appeared is not
 * enough. This looks at the moment when the round key is in use: where most of it is held, the rest must be too.
 */
export function flawInHeldKey(atlas: Atlas, convoy: Convoy, roundKey: Value, tick: number): Flaw | undefined {
  // KATAN's has two bits, which need not be in the registers together.
  if (roundKey.bits < 8) return undefined;
  // The registers come first, and each range is taken alone: the context may still hold the key as it was given.
  for (const held of heldAt(atlas, convoy, tick)) {
    const isHeld = (bit: number, inverted: number): boolean => {
      const name = roundKey.firstName + bit;
      return atlas.numberOf[name] < 0 || held.has(2 * atlas.numberOf[name] + (bitOf(atlas, name) ^ inverted));
    };
    const bits = bitsWhere(roundKey, (bit) => !isHeld(bit, 0));
    if (bits.length > roundKey.bits / 2) continue;
    return bits.length === 0
      ? undefined
      : { value: roundKey, bits, inverted: bits.every((bit) => isHeld(bit, 1)) };
  }
  return undefined;
}

/**
 * A decryption with no set-up makes each round key on its way to the last. These bits of a wrong addition's key were
 * made so, but are gone when the addition before begins, and do not come back.
 */
export function lostBits(
  atlas: Atlas,
  { convoy, sightings }: Watched,
  { value }: Flaw,
): number[] | undefined {
  const [roundKey, added] = [roundKeyOf(atlas, value), additionBefore(atlas, value)];
  if (!roundKey || !added || added.round <= value.round) return undefined;
  const begun = Math.min(...ticksOf(sightings, added, (bit) => makes(atlas, added, bit)));
  if (!Number.isFinite(begun)) return undefined;
  const ranges = heldAt(atlas, convoy, begun);
  const isLost = (name: number): boolean => {
    const [last, at] = [sightings.lastTickOf(name), 2 * atlas.numberOf[name]];
    return last !== NEVER && last < begun && !ranges.some((held) => held.has(at) || held.has(at + 1));
  };
  const bits = bitsWhere(roundKey, (bit) => isLost(roundKey.firstName + bit));
  return bits.length > 0 ? bits : undefined;
}
