import type { Legend, Picture } from '../../../engine/index.ts';

const WIDEST_VALUE = 4096;

/** A block's bit is one logical bit from layer to layer. In a key or a stream, a number means something else in each value. */
function familyOf({ values }: Legend, value: number): number {
  const { block, words } = values[value];
  return block < 0 || words ? -1 - value : block;
}

/** One number for a logical bit, which ties the two sides of the view together. */
export function tieOf(legend: Legend, value: number, bit: number): number {
  return familyOf(legend, value) * WIDEST_VALUE + bit;
}

/** For each logical bit that the cipher's drawing shows, the bit of the machine that has its latest value. */
export class Holders {
  readonly #legend: Legend;
  /** By family and bit number: an index of the picture, or −1. */
  readonly #byFamily = new Map<number, number[]>();

  constructor(legend: Legend, { value, bit, reached }: Picture) {
    this.#legend = legend;
    const widest = Math.max(...legend.shapes.map(({ places }) => places.length));
    for (const one of reached) this.#byFamily.set(familyOf(legend, one.value), new Array(widest).fill(-1));
    this.#seek(value, bit);
  }

  #seek(values: Int32Array, bits: Uint16Array): void {
    for (let index = 0; index < values.length; index++) {
      const holders =
        values[index] < 0 ? undefined : this.#byFamily.get(familyOf(this.#legend, values[index]));
      if (!holders) continue;
      const known = holders[bits[index]];
      if (known < 0 || values[known] < values[index]) holders[bits[index]] = index;
    }
  }

  /** An index of the picture, or −1. */
  of(value: number, bit: number): number {
    return this.#byFamily.get(familyOf(this.#legend, value))?.[bit] ?? -1;
  }
}
