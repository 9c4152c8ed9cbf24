// One signature can have many names, since a layer that only moves a bit does not change it. This picks the
// name that fits the moment.
import { type Atlas, KEY, namesWith } from './atlas.ts';

export interface Naming {
  /** For each bit: its best name, or the negative mark that it came with. */
  names: Int32Array;
  /** By block, the index of the value that the state has reached; the key's comes last. */
  reached: Map<number, number>;
}

/** `numbers` holds each bit's signature number, 8 to a byte, the registers first. */
export function nameBits(atlas: Atlas, numbers: Int32Array): Naming {
  const { values, ownerOf } = atlas;
  const candidates = Array.from(numbers, (number) => (number < 0 ? [] : namesWith(atlas, number)));
  const present = new Set(numbers);
  const isWhole = (index: number): boolean => {
    const { firstName, bits } = values[index];
    return atlas.numberOf
      .subarray(firstName, firstName + bits)
      .every((number) => number < 0 || present.has(number));
  };
  /** How many bits lie, with the bit below them, where the value's own bytes would have them. */
  const tidiness = (index: number, from = 0, to = numbers.length): number => {
    const { firstName } = values[index];
    let count = 0;
    for (let bit = from; bit < to; bit++) {
      const inPlace = (name: number): boolean =>
        ownerOf[name] === index &&
        (name - firstName) % 8 === bit % 8 &&
        candidates[bit - 1].includes(name - 1);
      if (bit % 8 > 0 && candidates[bit].some(inPlace)) count++;
    }
    return count;
  };

  // A block has reached the latest value that made a bit which is here.
  const reached = new Map<number, number>();
  for (const names of candidates) {
    let block: number | undefined;
    for (const name of names) {
      if (values[ownerOf[name]].block === block) continue;
      block = values[ownerOf[name]].block;
      if (block !== KEY) reached.set(block, Math.max(reached.get(block) ?? 0, ownerOf[name]));
    }
  }
  // If that value is whole, so is any renaming of it that follows; the layout tells whether the bits have moved yet.
  for (const [block, front] of reached) {
    let best = front;
    if (!isWhole(front)) continue;
    for (let next = front + 1; values[next]?.block === block && isWhole(next); next++) {
      if (tidiness(next) >= tidiness(best)) best = next;
    }
    reached.set(block, best);
  }

  const names = numbers.slice();
  const round = values[Math.max(-1, ...reached.values())]?.round;
  const keyVotes = new Map<number, number>();
  for (let byte = 0; byte < numbers.length; byte += 8) {
    const keyValue = bestKeyValue(
      atlas,
      candidates.slice(byte, byte + 8),
      (index) => tidiness(index, byte, byte + 8),
      round,
    );
    for (let bit = byte; bit < byte + 8; bit++) {
      const all = candidates[bit];
      if (all.length === 0) continue;
      const { block } = values[ownerOf[all[0]]];
      const wanted = block === KEY ? keyValue : (reached.get(block) as number);
      names[bit] =
        all.findLast((name) => ownerOf[name] <= wanted && values[ownerOf[name]].block === block) ?? all[0];
      if (block === KEY && bit < 8 * 32)
        keyVotes.set(ownerOf[names[bit]], (keyVotes.get(ownerOf[names[bit]]) ?? 0) + 1);
    }
  }
  const ofRound = values.findLastIndex((value) => value.block === KEY && value.round <= (round ?? 0));
  const [voted] = [...keyVotes].sort((a, b) => b[1] - a[1])[0] ?? [Math.max(0, ofRound)];
  return { names, reached: new Map([...[...reached].sort(([a], [b]) => a - b), [KEY, voted]]) };
}

/**
 * A key bit serves in many rounds, so a byte is named as a whole: after the value that has most of its bits,
 * in their own places, nearest to the state's round. Of equals, the later is the round key.
 */
function bestKeyValue(
  { values, ownerOf }: Atlas,
  byte: number[][],
  tidiness: (index: number) => number,
  round?: number,
): number {
  const held = new Map<number, number>();
  for (const name of byte.flat())
    if (values[ownerOf[name]].block === KEY) held.set(ownerOf[name], (held.get(ownerOf[name]) ?? 0) + 1);
  const most = Math.max(...held.values());
  let [best, bestScore] = [0, -Infinity];
  for (const [index, count] of held) {
    if (count < most) continue;
    const distance = round === undefined ? values[index].round : Math.abs(values[index].round - round - 0.25);
    const score = 1e6 * tidiness(index) - 1e3 * distance + index / values.length;
    if (score > bestScore) [best, bestScore] = [index, score];
  }
  return best;
}
