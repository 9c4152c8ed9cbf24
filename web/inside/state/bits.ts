import { create } from 'zustand';
import {
  describeBit,
  describeFormula,
  type Legend,
  type Moment,
  type Picture,
  sboxOfFormula,
  whenOf,
} from '../../../engine/index.ts';
import type { Now } from '../store.ts';
import { Holders, tieOf } from './holders.ts';
import { KINDS, type Look, lookOf } from './look.ts';

export const COLOURINGS = ['block', 'S-box', 'position'] as const;
export type Colouring = (typeof COLOURINGS)[number];

/** What a bit is, and what it is tied to on the other side. */
export interface Bit {
  /** The logical bit that it is. */
  tie?: number;
  /** Where it lies, unless it is a logical bit. */
  address?: number;
  describe(): string;
}

/** The cell under the pointer or the keyboard, with its bit at any moment; and the colours. */
export const useStateView = create<{
  pointed?: { grid: string; index: number; bitAt(now: Now): Bit | undefined };
  colouring?: Colouring;
}>(() => ({}));

type Reached = Picture['reached'][0];

const [INTERMEDIATE, CONSTANT] = [-1, -2];

function degrees(part: number, whole: number): number {
  return Math.round((360 * part) / whole) | 0;
}

/** One of 16 hues, far from those of the neighbouring numbers. */
function scattered(number: number): number {
  return degrees((7 * number) % 16, 16);
}

function samenessOf(mark: number): string {
  return `the same for ${mark === CONSTANT ? '' : 'nearly '}every key and input`;
}

/** One moment's bits, on both sides. */
export class Bits {
  readonly legend?: Legend;
  readonly picture?: Picture;
  readonly #data: Uint8Array;
  readonly #colouring: Colouring;
  readonly #indexOf = new Map<number, number>();
  readonly #holders?: Holders;

  constructor({ data, picture }: Moment, legend: Legend | undefined, colouring: Colouring) {
    this.legend = picture && legend;
    this.picture = legend && picture;
    this.#data = data;
    this.#colouring = colouring;
    if (!legend || !picture) return;
    for (let byte = 0; byte < picture.addresses.length; byte++)
      this.#indexOf.set(picture.addresses[byte], 8 * byte);
    this.#holders = new Holders(legend, picture);
  }

  /** How many bytes the picture has from an address on, up to `size`. */
  picturedFrom(address: number, size: number): number {
    let count = 0;
    while (count < size && this.#indexOf.has(address + count)) count++;
    return count;
  }

  #holderOf(value: number, bit: number): number {
    return this.#holders?.of(value, bit) ?? -1;
  }

  /** In whole degrees. */
  #hueOf(value: number, bit: number): number {
    const { values, shapes } = this.legend as Legend;
    if (this.#colouring === 'block') {
      const blocks = Math.max(1, (this.picture as Picture).reached.length - 1);
      return blocks > 8 ? scattered(values[value].block) : degrees(values[value].block, blocks);
    }
    const { places } = shapes[values[value].shape];
    const { unit, position } = places[bit];
    const units = Math.max(places[0].unit, places[places.length - 1].unit) + 1;
    const width = places.length / units;
    if (this.#colouring === 'S-box') return units > 4 ? scattered(unit) : degrees(unit, units);
    // The bits of a wide word go by their byte.
    return degrees(width > 8 ? position & ~7 : position, width);
  }

  heldLook(address: number, position: number): Look {
    const { picture, legend } = this;
    const value = (this.#data[address] >> position) & 1;
    const byte = this.#indexOf.get(address);
    if (byte === undefined || !picture || !legend) return lookOf(KINDS.intermediate, value);
    const index = byte + position;
    const named = picture.value[index];
    if (named >= 0) {
      const bit = picture.bit[index];
      if (legend.values[named].kind === 'key') return lookOf(KINDS.key, value, picture.inverted[index]);
      const holder = this.#holderOf(named, bit);
      const old = holder >= 0 && picture.value[holder] > named;
      return lookOf(old ? KINDS.old : KINDS.state, value, picture.inverted[index], this.#hueOf(named, bit));
    }
    const formula = picture.formulas.get(index);
    if (!formula) return lookOf(named === INTERMEDIATE ? KINDS.intermediate : KINDS.constant, value);
    const lowest = legend.shapes[legend.values[formula.value].shape].places.findIndex(
      ({ unit }) => unit === formula.unit,
    );
    const unknown = this.#colouring === 'position' || (this.#colouring === 'block' && formula.shared);
    return lookOf(KINDS.circuit, value, 0, unknown ? -1 : this.#hueOf(formula.value, lowest));
  }

  /** A bit of a register or of RAM. */
  held(address: number, position: number, placeOf: (address: number) => string): Bit {
    const { picture } = this;
    const byte = this.#indexOf.get(address);
    const index = (byte ?? 0) + position;
    const named = picture && byte !== undefined && picture.value[index] >= 0;
    return {
      tie: named ? tieOf(this.legend as Legend, picture.value[index], picture.bit[index]) : undefined,
      address,
      describe: () =>
        `${placeOf(address)}, bit ${position} = ${(this.#data[address] >> position) & 1}${byte === undefined ? '' : `: ${this.#meaningOf(index)}`}`,
    };
  }

  #meaningOf(index: number): string {
    const { picture, legend } = this as { picture: Picture; legend: Legend };
    const named = picture.value[index];
    const formula = picture.formulas.get(index);
    if (named >= 0)
      return describeBit(legend.values[named], picture.bit[index], picture.inverted[index] === 1);
    if (formula) return describeFormula(formula.text, sboxOfFormula(legend, formula));
    return named === INTERMEDIATE ? 'an intermediate' : samenessOf(named);
  }

  logicalLook({ value: named, bits, readyMade }: Reached, bit: number): Look {
    const { picture, legend } = this as { picture: Picture; legend: Legend };
    const ready = readyMade?.[bit] ?? INTERMEDIATE;
    if (ready <= CONSTANT) return lookOf(KINDS.intermediate, bits[bit]);
    if (ready >= 0) return lookOf(KINDS.key, bits[bit]);
    const index = this.#holderOf(named, bit);
    if (index < 0 || picture.value[index] < named) return lookOf(KINDS.pending, bits[bit]);
    if (legend.values[named].kind === 'key') return lookOf(KINDS.key, bits[bit]);
    return lookOf(KINDS.state, bits[bit], 0, this.#hueOf(named, bit));
  }

  /** A bit of the value that a block, or the key, has reached. */
  logical(
    { value: named, bits, readyMade }: Reached,
    bit: number,
    placeOf: (address: number) => string,
  ): Bit {
    const { picture, legend } = this as { picture: Picture; legend: Legend };
    const facts = legend.values[named];
    const ready = readyMade?.[bit] ?? INTERMEDIATE;
    const tie =
      ready < 0 ? tieOf(legend, named, bit) : tieOf(legend, picture.value[ready], picture.bit[ready]);
    const index = ready < 0 ? this.#holderOf(named, bit) : ready;
    const made = ready >= 0 || (index >= 0 && picture.value[index] >= named);
    const absence = ready <= CONSTANT ? samenessOf(ready) : 'not held now';
    const describe = (): string => {
      const place = index < 0 ? '' : `${placeOf(picture.addresses[index >> 3])}, bit ${index & 7}`;
      const where = made
        ? `in ${place}`
        : index < 0
          ? absence
          : `not made yet; ${place} has it ${whenOf(legend.values[picture.value[index]])}`;
      const text = `${describeBit(facts, bit, false)} = ${bits[bit]}: ${where}`;
      return text[0].toUpperCase() + text.slice(1);
    };
    return { tie, address: undefined, describe };
  }
}
