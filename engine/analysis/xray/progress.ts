// How far each block has come, judged by the bits that are held at one moment.
import { type Atlas, isGiven, KEY } from './atlas.ts';

export const REGISTER_BITS = 8 * 32;

/** The bits of one moment, 8 to a byte, the registers first. */
export interface Held {
  /** For each bit: its signature's number or a negative mark, and the two words of that signature. */
  numbers: Int32Array;
  signatures: Int32Array;
  /** The numbers of SREG's bits. */
  flags: Int32Array;
}

/** Whether a bit, under this name, lies with the bit below it where the value's own bytes would have them. */
export function isTidy(
  { values, ownerOf, numberOf }: Atlas,
  numbers: Int32Array,
  bit: number,
  name: number,
): boolean {
  return (
    bit % 8 > 0 &&
    numberOf[name - 1] === numbers[bit - 1] &&
    (name - values[ownerOf[name]].firstName) % 8 === bit % 8
  );
}

/** Whether the byte before this bit's holds, under this name, the next byte of the value, up or down. */
function followsOn({ ownerOf, numberOf }: Atlas, numbers: Int32Array, bit: number, name: number): boolean {
  const before = bit < 8 ? -1 : numbers[bit - 8];
  return (
    before >= 0 &&
    ((ownerOf[name - 8] === ownerOf[name] && numberOf[name - 8] === before) ||
      (ownerOf[name + 8] === ownerOf[name] && numberOf[name + 8] === before))
  );
}

/** Tells whether a value has all its bits among these. A bit on its way through the carry or T is still there. */
export function wholeAmong(
  { values, numberOf, table }: Atlas,
  numbers: Int32Array,
  flags: Int32Array,
): (value: number) => boolean {
  const present = new Int32Array((table.size >> 5) + 1);
  for (const held of [numbers, flags])
    for (let bit = 0; bit < held.length; bit++)
      if (held[bit] >= 0) present[held[bit] >> 5] |= 1 << (held[bit] & 31);
  return (value) => {
    const { firstName, bits } = values[value];
    return numberOf
      .subarray(firstName, firstName + bits)
      .every((number) => number < 0 || (present[number >> 5] >> (number & 31)) & 1);
  };
}

/** Notes each block's latest value that made one of its own bits, and counts each value's tidy bits and bytes in order. */
function survey(
  atlas: Atlas,
  numbers: Int32Array,
  reached: Map<number, number>,
  tidiness: Int32Array,
  inOrder: Int32Array,
): void {
  const { values, ownerOf, firstWith, nextWith, shared } = atlas;
  for (let bit = 0; bit < numbers.length; bit++) {
    if (numbers[bit] < 0 || shared[numbers[bit]]) continue;
    const maker = ownerOf[firstWith[numbers[bit]]];
    const { block } = values[maker];
    if (block === KEY) continue;
    if (maker > (reached.get(block) ?? 0)) reached.set(block, maker);
    for (let name = firstWith[numbers[bit]]; name >= 0; name = nextWith[name]) {
      if (!isTidy(atlas, numbers, bit, name)) continue;
      tidiness[ownerOf[name]]++;
      if (bit % 8 === 7 && followsOn(atlas, numbers, bit, name)) inOrder[ownerOf[name]]++;
    }
  }
}

/** By block, in order: the index of the latest value that made a bit which is here, or of a renaming of it. */
export function valuesReached(atlas: Atlas, { numbers, flags }: Held): Map<number, number> {
  const { values } = atlas;
  const reached = new Map<number, number>();
  const [tidiness, inOrder] = [new Int32Array(values.length), new Int32Array(values.length)];
  survey(atlas, numbers, reached, tidiness, inOrder);
  // A move of whole bytes leaves each as tidy as it was, so their order tells. Only whether half of them keep it
  // counts: a few do by chance, and which of two words comes first is the kernel's choice.
  const orderOf = (value: number): number => Number(inOrder[value] >= values[value].bits / 16);

  // If that value is whole, so is any renaming of it that follows; the layout tells whether the bits have moved yet.
  const isWhole = wholeAmong(atlas, numbers, flags);
  for (const [block, front] of reached) {
    let best = front;
    for (let next = front; values[next]?.block === block && isWhole(next); next++)
      if ((tidiness[next] - tidiness[best] || orderOf(next) - orderOf(best)) >= 0) best = next;
    reached.set(block, best);
  }
  return new Map([...reached].sort(([a], [b]) => a - b));
}

/**
 * The value that the block with most bits in the registers has reached. Of equals it is the last that is under
 * way, or else the first that waits, or else the last. Nothing if no block has a bit here.
 */
export function valueInHand(
  { values, ownerOf, firstWith }: Atlas,
  { numbers }: Held,
  reached: Map<number, number>,
): number | undefined {
  const held: number[] = [];
  for (let bit = 0; bit < REGISTER_BITS; bit++) {
    const block = numbers[bit] < 0 ? KEY : values[ownerOf[firstWith[numbers[bit]]]].block;
    if (block !== KEY) held[block] = (held[block] ?? 0) + 1;
  }
  let best: number | undefined;
  let most = 0;
  for (const [block, value] of reached) {
    const waits = isGiven(values[value]);
    const score = 3 * (held[block] ?? 0) + (waits ? 1 : values[value + 1]?.block === block ? 2 : 0);
    if (waits ? score > most : score >= most) [best, most] = [value, score];
  }
  return best;
}
