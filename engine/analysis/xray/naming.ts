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
  joinNeighbours(atlas, held.numbers, names);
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

/**
 * A key word added to a constant keeps its lowest bit, and may seem to keep one that a carry seldom reaches. Such a
 * bit is the state's, if the bit beside it in the byte is the state's next.
 */
function joinNeighbours({ values, ownerOf, numberOf }: Atlas, numbers: Int32Array, names: Int32Array): void {
  const isKey = (name: number): boolean => values[ownerOf[name]].block === KEY;
  for (const way of [1, -1])
    for (let bit = way > 0 ? 0 : names.length - 1; bit >= 0 && bit < names.length; bit += way) {
      const beside = (bit - way) >> 3 === bit >> 3 ? names[bit - way] : -1;
      if (beside < 0 || names[bit] < 0 || names[bit] === beside + way) continue;
      if (
        numberOf[beside + way] === numbers[bit] &&
        isKey(names[bit]) &&
        !isKey(beside) &&
        ownerOf[beside + way] === ownerOf[beside]
      )
        names[bit] = beside + way;
    }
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
