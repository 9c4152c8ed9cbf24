// One signature can have many names, since a layer that only moves a bit does not change it. This picks the
// name that fits the moment. It runs at every step of the debugger, so it walks the atlas's lists in place.
import { type Atlas, KEY } from './atlas.ts';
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
  pickNames(atlas, names, reached, keyNamer(atlas, held, inHand));
  const key = keyReached(atlas, held, names, inHand);
  return { names, reached: reached.set(KEY, key), inHand: inHand ?? key };
}

/** Turns each signature's number in `names` into the latest of its names that is not ahead of the moment. */
function pickNames(
  { values, ownerOf, firstWith, nextWith }: Atlas,
  names: Int32Array,
  reached: Map<number, number>,
  keyValueOf: (byte: number) => number,
): void {
  let keyByte = -1;
  let keyValue = 0;
  for (let bit = 0; bit < names.length; bit++) {
    if (names[bit] < 0) continue;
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
