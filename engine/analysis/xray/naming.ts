// One signature can have many names, since a layer that only moves a bit does not change it. This picks the
// name that fits the moment. It runs at every step of the debugger, so it walks the atlas's lists in place.
import { type Atlas, KEY } from './atlas.ts';

export interface Naming {
  /** For each bit: its best name, or the negative mark that it came with. */
  names: Int32Array;
  /** By block, the index of the value that the state has reached; the key's comes last. */
  reached: Map<number, number>;
}

const REGISTER_BITS = 8 * 32;

/** `numbers` holds each bit's signature number, 8 to a byte, the registers first. */
export function nameBits(atlas: Atlas, numbers: Int32Array): Naming {
  const { values, ownerOf, firstWith, nextWith } = atlas;
  const reached = valuesReached(atlas, numbers);
  const round = values[Math.max(-1, ...reached.values())]?.round;
  const names = numbers.slice();
  const keyVotes = new Map<number, number>();
  const scores = new Float64Array(values.length);
  let [keyByte, keyValue] = [-1, 0];
  for (let bit = 0; bit < numbers.length; bit++) {
    if (numbers[bit] < 0) continue;
    let best = firstWith[numbers[bit]];
    const { block } = values[ownerOf[best]];
    if (block === KEY && keyByte !== bit >> 3) {
      keyByte = bit >> 3;
      keyValue = bestKeyValue(atlas, numbers, 8 * keyByte, scores, round);
    }
    // The latest name that is not ahead of the moment.
    const wanted = block === KEY ? keyValue : (reached.get(block) as number);
    while (nextWith[best] >= 0 && ownerOf[nextWith[best]] <= wanted) best = nextWith[best];
    names[bit] = best;
    if (block === KEY && bit < REGISTER_BITS)
      keyVotes.set(ownerOf[best], (keyVotes.get(ownerOf[best]) ?? 0) + 1);
  }
  const ofRound = values.findLastIndex((value) => value.block === KEY && value.round <= (round ?? 0));
  const [voted] = [...keyVotes].sort((a, b) => b[1] - a[1])[0] ?? [Math.max(0, ofRound)];
  return { names, reached: new Map([...[...reached].sort(([a], [b]) => a - b), [KEY, voted]]) };
}

/** Whether a bit, under this name, lies with the bit below it where the value's own bytes would have them. */
function isTidy(
  { values, ownerOf, numberOf }: Atlas,
  numbers: Int32Array,
  bit: number,
  name: number,
): boolean {
  return (
    bit % 8 > 0 &&
    (name - values[ownerOf[name]].firstName) % 8 === bit % 8 &&
    numberOf[name - 1] === numbers[bit - 1]
  );
}

/** A block has reached the latest value that made a bit which is here. */
function valuesReached(atlas: Atlas, numbers: Int32Array): Map<number, number> {
  const { values, ownerOf, numberOf, firstWith, nextWith } = atlas;
  const reached = new Map<number, number>();
  const tidiness = new Int32Array(values.length);
  for (let bit = 0; bit < numbers.length; bit++) {
    if (numbers[bit] < 0 || values[ownerOf[firstWith[numbers[bit]]]].block === KEY) continue;
    for (let name = firstWith[numbers[bit]], block = KEY; name >= 0; name = nextWith[name]) {
      const value = ownerOf[name];
      if (isTidy(atlas, numbers, bit, name)) tidiness[value]++;
      if (values[value].block === block) continue;
      block = values[value].block;
      if (value > (reached.get(block) ?? 0)) reached.set(block, value);
    }
  }

  // If that value is whole, so is any renaming of it that follows; the layout tells whether the bits have moved yet.
  const present = new Int32Array((atlas.table.size >> 5) + 1);
  for (let bit = 0; bit < numbers.length; bit++)
    if (numbers[bit] >= 0) present[numbers[bit] >> 5] |= 1 << (numbers[bit] & 31);
  const isWhole = (value: number): boolean => {
    const { firstName, bits } = values[value];
    return numberOf
      .subarray(firstName, firstName + bits)
      .every((number) => number < 0 || (present[number >> 5] >> (number & 31)) & 1);
  };
  for (const [block, front] of reached) {
    let best = front;
    for (let next = front; values[next]?.block === block && isWhole(next); next++)
      if (tidiness[next] >= tidiness[best]) best = next;
    reached.set(block, best);
  }
  return reached;
}

/**
 * A key bit serves in many rounds, so a byte is named as a whole: after the value that has most of its bits,
 * in their own places, nearest to the state's round. Of equals, the later is the round key.
 * `scores` is room to work in, and is left as it was found.
 */
function bestKeyValue(
  atlas: Atlas,
  numbers: Int32Array,
  first: number,
  scores: Float64Array,
  round?: number,
): number {
  const { values, ownerOf, firstWith, nextWith } = atlas;
  let [best, highest] = [0, 0];
  for (let bit = first; bit < first + 8; bit++) {
    for (
      let name = numbers[bit] < 0 ? -1 : firstWith[numbers[bit]];
      name >= 0 && values[ownerOf[name]].block === KEY;
      name = nextWith[name]
    ) {
      const value = ownerOf[name];
      const distance =
        round === undefined ? values[value].round : Math.abs(values[value].round - round - 0.25);
      scores[value] =
        (scores[value] || value / values.length - 10 * distance) +
        1e6 +
        (isTidy(atlas, numbers, bit, name) ? 1e5 : 0);
      if (scores[value] > scores[best]) best = value;
      if (value > highest) highest = value;
    }
  }
  scores.fill(0, 0, highest + 1);
  return best;
}
