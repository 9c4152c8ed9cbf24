// One signature can have many names, since a layer that only moves a bit does not change it. This picks the
// name that fits the moment. It runs at every step of the debugger, so it walks the atlas's lists in place.
import { type Atlas, bitOf, KEY, namesWith } from './atlas.ts';
import { keyNamer, keyReached } from './key-naming.ts';
import { type Held, valueInHand, valuesReached } from './progress.ts';

export interface Naming {
  /** For each bit: its best name, or the negative mark that it came with. */
  names: Int32Array;
  /** By block, the index of the value that the state has reached; the key's comes last. */
  reached: Map<number, number>;
  /** Of those, the one that the kernel is working on. */
  inHand: number;
}

export function nameBits(atlas: Atlas, held: Held): Naming {
  const reached = valuesReached(atlas, held);
  const inHand = valueInHand(atlas, held, reached);
  const names = held.numbers.slice();
  pickNames(atlas, held, names, reached, keyNamer(atlas, held, inHand));
  for (const byte of twofoldBytes(atlas, held.numbers)) nameAsOneByte(atlas, held, names, byte);
  const key = keyReached(atlas, held, names, inHand);
  return { names, reached: reached.set(KEY, key), inHand: inHand ?? key };
}

/** Turns each signature's number in `names` into the latest of its names that is not ahead of the moment. */
function pickNames(
  atlas: Atlas,
  { signatures }: Held,
  names: Int32Array,
  reached: Map<number, number>,
  keyValueOf: (byte: number) => number,
): void {
  const { values, ownerOf, firstWith, nextWith, shared } = atlas;
  let keyByte = -1;
  let keyValue = 0;
  for (let bit = 0; bit < names.length; bit++) {
    if (names[bit] < 0) continue;
    if (shared[names[bit]]) {
      names[bit] = sharedName(atlas, names[bit], signatures[2 * bit] & 1, reached);
      continue;
    }
    let best = firstWith[names[bit]];
    names[bit] = best;
    if (nextWith[best] < 0) continue;
    const { block } = values[ownerOf[best]];
    if (block === KEY && keyByte !== bit >> 3) {
      keyByte = bit >> 3;
      keyValue = keyValueOf(keyByte);
    }
    const wanted = block === KEY ? keyValue : (reached.get(block) as number);
    while (nextWith[best] >= 0 && ownerOf[nextWith[best]] <= wanted) best = nextWith[best];
    names[bit] = best;
  }
}

function twofoldBytes({ twofold }: Atlas, numbers: Int32Array): Set<number> {
  const bytes = new Set<number>();
  for (let bit = 0; bit < numbers.length; bit++)
    if (numbers[bit] >= 0 && twofold[numbers[bit]]) bytes.add(bit >> 3);
  return bytes;
}

/**
 * Words that are added to constants or XORed into them share bits with the result. A byte that has such a bit takes
 * the run of names, in its latest value, that fits most of its bits, and the most of them upright.
 */
function nameAsOneByte(atlas: Atlas, { numbers, signatures }: Held, names: Int32Array, byte: number): void {
  const { values, ownerOf, numberOf } = atlas;
  const bits = [0, 1, 2, 3, 4, 5, 6, 7].map((bit) => 8 * byte + bit).filter((bit) => names[bit] >= 0);
  const value = Math.max(...bits.map((bit) => ownerOf[names[bit]]));
  if (values[value].block === KEY) return;
  /** `shift` leads from a bit to its name. */
  const fitting = (shift: number): number[] =>
    bits.filter((bit) => ownerOf[bit + shift] === value && numberOf[bit + shift] === numbers[bit]);
  const scoreOf = (shift: number): number =>
    fitting(shift).reduce((sum, bit) => sum + 9 - (bitOf(atlas, bit + shift) ^ (signatures[2 * bit] & 1)), 0);
  const shifts = bits.flatMap((bit) =>
    namesWith(atlas, numbers[bit]).flatMap((name) => (ownerOf[name] === value ? name - bit : [])),
  );
  const best = [...new Set(shifts)].reduce((one, other) => (scoreOf(other) > scoreOf(one) ? other : one));
  for (const bit of fitting(best)) names[bit] = bit + best;
}

/** Of the names that several blocks have for a bit: the nearest behind its block's front, and then an upright one. */
function sharedName(atlas: Atlas, number: number, held: number, reached: Map<number, number>): number {
  const { values, ownerOf } = atlas;
  const costOf = (name: number): number => {
    const behind = (reached.get(values[ownerOf[name]].block) ?? 0) - ownerOf[name];
    return 2 * (behind < 0 ? values.length : behind) + (bitOf(atlas, name) ^ held);
  };
  return namesWith(atlas, number).reduce((best, name) => (costOf(name) < costOf(best) ? name : best));
}
