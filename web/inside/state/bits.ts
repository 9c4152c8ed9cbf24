import { create } from 'zustand';
import {
  describeBit,
  type Legend,
  type Moment,
  type Picture,
  runsOf,
  whenOf,
} from '../../../engine/index.ts';

export const COLOURINGS = ['block', 'S-box', 'position'] as const;
export type Colouring = (typeof COLOURINGS)[number];

/** How a bit is drawn, and what it is tied to on the other side. */
export interface Bit {
  value: number;
  /** A place on the colour wheel, from 0 to 1, for a bit of the state or of a circuit. */
  hue?: number;
  look: 'state' | 'old' | 'circuit' | 'key' | 'intermediate' | 'constant' | 'pending';
  inverted?: boolean;
  /** The logical bit that it is. */
  tie?: number;
  /** Where it lies, unless it is a logical bit. */
  address?: number;
  describe(): string;
}

/** The bit under the pointer or the keyboard, by its grid and its place there; and the colours. */
export const useStateView = create<{
  pointed?: { grid: string; index: number; bit: Bit };
  colouring?: Colouring;
}>(() => ({}));

const [INTERMEDIATE, CONSTANT] = [-1, -2];
const WIDEST_VALUE = 4096;

/** One moment's bits, on both sides. */
export class Bits {
  readonly legend?: Legend;
  readonly picture?: Picture;
  readonly #data: Uint8Array;
  readonly #colouring: Colouring;
  readonly #indexOf = new Map<number, number>();
  /** By tie: the bit of the machine that holds its latest value. */
  readonly #latest = new Map<number, number>();

  constructor({ data, picture }: Moment, legend: Legend | undefined, colouring: Colouring) {
    this.legend = picture && legend;
    this.picture = legend && picture;
    this.#data = data;
    this.#colouring = colouring;
    if (!legend || !picture) return;
    for (const [byte, address] of picture.addresses.entries()) this.#indexOf.set(address, 8 * byte);
    for (let index = 0; index < picture.value.length; index++) {
      if (picture.value[index] < 0) continue;
      const tie = this.#tieOf(picture.value[index], picture.bit[index]);
      const known = this.#latest.get(tie);
      if (known === undefined || picture.value[known] < picture.value[index]) this.#latest.set(tie, index);
    }
  }

  /** A block's bit is one logical bit from layer to layer. In a key or a stream, a number means something else in each value. */
  #tieOf(value: number, bit: number): number {
    const { block, words } = (this.legend as Legend).values[value];
    return (block < 0 || words ? -1 - value : block) * WIDEST_VALUE + bit;
  }

  #hueOf(value: number, bit: number): number {
    const { values, shapes } = this.legend as Legend;
    const { places } = shapes[values[value].shape];
    if (this.#colouring === 'block')
      return values[value].block / Math.max(1, (this.picture as Picture).reached.length - 1);
    const units = Math.max(places[0].unit, places[places.length - 1].unit) + 1;
    const width = places.length / units;
    // Neighbouring S-boxes get colours far apart; the bits of a wide word go by their byte.
    if (this.#colouring === 'S-box') return (places[bit].unit * (units > 4 ? 7 / 16 : 1 / units)) % 1;
    return width > 8 ? (places[bit].position >> 3) / (width / 8) : places[bit].position / width;
  }

  /** A bit of a register or of RAM. */
  held(address: number, position: number, place: () => string): Bit {
    const { picture, legend } = this;
    const value = (this.#data[address] >> position) & 1;
    const byte = this.#indexOf.get(address);
    const index = (byte ?? 0) + position;
    const describe = (): string =>
      `${place()}, bit ${position} = ${value}${byte === undefined ? '' : `: ${this.#meaningOf(index)}`}`;
    const bit: Bit = {
      value,
      hue: undefined,
      look: 'intermediate',
      inverted: false,
      tie: undefined,
      address,
      describe,
    };
    if (byte === undefined || !picture || !legend) return bit;
    const named = picture.value[index];
    const formula = named < 0 && picture.formulas.get(index);
    if (formula) {
      const lowest = legend.shapes[legend.values[formula.value].shape].places.findIndex(
        ({ unit }) => unit === formula.unit,
      );
      bit.look = 'circuit';
      if (this.#colouring !== 'position') bit.hue = this.#hueOf(formula.value, lowest);
    } else if (named >= 0) {
      bit.tie = this.#tieOf(named, picture.bit[index]);
      bit.inverted = picture.inverted[index] === 1;
      const old = picture.value[this.#latest.get(bit.tie) as number] > named;
      bit.look = legend.values[named].kind === 'key' ? 'key' : old ? 'old' : 'state';
      if (bit.look !== 'key') bit.hue = this.#hueOf(named, picture.bit[index]);
    } else if (named !== INTERMEDIATE) {
      bit.look = 'constant';
    }
    return bit;
  }

  #meaningOf(index: number): string {
    const { picture, legend } = this as { picture: Picture; legend: Legend };
    const named = picture.value[index];
    const formula = picture.formulas.get(index);
    if (named >= 0)
      return describeBit(legend.values[named], picture.bit[index], picture.inverted[index] === 1);
    if (formula) {
      const { block, round } = legend.values[formula.value + 1];
      return `${formula.text}, where x is the input of S-box ${formula.unit} of block ${block} in round ${round}`;
    }
    return named === INTERMEDIATE
      ? 'an intermediate'
      : `the same for ${named === CONSTANT ? '' : 'nearly '}every key and input`;
  }

  /** A bit of the value that a block, or the key, has reached. */
  logical(
    { value: named, bits }: Picture['reached'][0],
    bit: number,
    placeOf: (address: number) => string,
  ): Bit {
    const { picture, legend } = this as { picture: Picture; legend: Legend };
    const facts = legend.values[named];
    const tie = this.#tieOf(named, bit);
    const index = this.#latest.get(tie);
    const made = index !== undefined && picture.value[index] >= named;
    const describe = (): string => {
      const place = index === undefined ? '' : `${placeOf(picture.addresses[index >> 3])}, bit ${index & 7}`;
      const where = made
        ? `in ${place}`
        : index === undefined
          ? 'not held now'
          : `not made yet; ${place} has it ${whenOf(legend.values[picture.value[index]])}`;
      const text = `${describeBit(facts, bit, false)} = ${bits[bit]}: ${where}`;
      return text[0].toUpperCase() + text.slice(1);
    };
    const look = !made ? 'pending' : facts.kind === 'key' ? 'key' : 'state';
    const hue = look === 'state' ? this.#hueOf(named, bit) : undefined;
    return { value: bits[bit], hue, look, inverted: false, tie, address: undefined, describe };
  }

  /** A few words on a register, such as `bit 17, blocks 0–7`. */
  summary(register: number): string {
    const { picture, legend } = this;
    if (!picture || !legend) return '';
    const indexes = Array.from({ length: 8 }, (_, bit) => 8 * register + bit);
    const formulas = new Set(indexes.flatMap((index) => picture.formulas.get(index)?.text ?? []));
    const named = indexes.filter((index) => picture.value[index] >= 0);
    if (formulas.size > 0 && named.length === 0) return [...formulas].join('; ');
    if (named.length === 0) return '';
    const sorted = (numbers: number[]): number[] => [...new Set(numbers)].sort((a, b) => a - b);
    const bits = sorted(named.map((index) => picture.bit[index]));
    const blocks = sorted(named.map((index) => legend.values[picture.value[index]].block));
    const not = named.every((index) => picture.inverted[index]) ? '¬' : '';
    const { phrase, words } = legend.values[picture.value[named[0]]];
    const word = picture.bit[named[0]] >> 5;
    if (words)
      return `${not}${words[word]} ${runsOf(bits.filter((bit) => bit >> 5 === word).map((bit) => bit & 31))}`;
    const noun =
      blocks[0] < 0 ? (phrase.includes('register') ? 'reg ' : 'key ') : bits.length === 1 ? 'bit ' : '';
    const which = `${not}${noun}${runsOf(bits)}`;
    return blocks[0] < 0 || picture.reached.length <= 2
      ? which
      : `${which}, ${blocks.length === 1 ? 'block' : 'blocks'} ${runsOf(blocks)}`;
  }
}
