import type { Shape } from '../../ciphers/cipher.ts';
import { SREG } from '../../machine/devices.ts';
import type { Work } from '../pacing.ts';
import { type Atlas, bitNamed, bitOf, KEY, nameOf, namesWith } from './atlas.ts';
import { Convoy, type Halt } from './convoy.ts';
import type { Exposure } from './exposure.ts';
import { boxesNear, formulasOfByte } from './formulas.ts';
import { type Naming, nameBits } from './naming.ts';
import type { BitName, Legend, Picture } from './picture.ts';
import type { Held } from './progress.ts';
import { Readings } from './readings.ts';
import { readyMadeBits } from './ready-made.ts';
import { CONSTANT, UNKNOWN } from './signatures.ts';

const CLOSEST_HALTS = 64;
const HALTS_BYTES = 64 * 2 ** 20;
const REGISTERS = 32;

/** Names the bits of a call at any tick. It keeps the 64 runs at intervals, and goes on from the last one before. */
export class Xray {
  readonly convoy: Convoy;
  readonly legend: Legend;
  readonly #atlas: Atlas;
  readonly #halts: Halt[];
  readonly #interval: number;
  readonly #readings: Readings;

  constructor({ convoy, atlas }: Exposure) {
    this.convoy = convoy;
    this.legend = legendOf(atlas);
    this.#atlas = atlas;
    this.#readings = new Readings(convoy, atlas.table);
    this.#halts = [convoy.advance(convoy.start, 0)];
    this.#interval = Math.max(CLOSEST_HALTS, Math.ceil((convoy.ticks * convoy.haltBytes) / HALTS_BYTES));
  }

  /** Takes the runs to their end, yielding the share that is done. */
  *develop(): Work<void, number> {
    for (let tick = this.#interval; tick <= this.convoy.ticks; tick += this.#interval) {
      this.#halts.push(this.convoy.advance(this.#halts[this.#halts.length - 1], tick));
      yield tick / this.convoy.ticks;
    }
  }

  /**
   * `addresses` start with the registers. Those in `unsettled` have been written on a path of run 0's own
   * since the tick, and get no name. Nothing where the runs are not abreast.
   */
  pictureAt(tick: number, addresses: number[], unsettled: ReadonlySet<number>): Picture | undefined {
    const atlas = this.#atlas;
    const halt = this.convoy.glimpse(
      this.#halts[Math.min(Math.floor(tick / this.#interval), this.#halts.length - 1)],
      tick,
    );
    if (!Convoy.abreast(halt)) return undefined;
    this.#readings.read(halt, [...addresses, SREG]);
    const { signatures } = this.#readings;
    const numbers = this.#readings.numbers.slice(0, 8 * addresses.length);
    const flags = this.#readings.numbers.subarray(numbers.length, numbers.length + 8);
    for (let byte = 0; unsettled.size > 0 && byte < addresses.length; byte++)
      if (unsettled.has(addresses[byte])) numbers.fill(UNKNOWN, 8 * byte, 8 * byte + 8);
    const held = { numbers, signatures, flags };
    const { names, reached, inHand } = nameBits(atlas, held);
    const [value, bit, inverted] = [names, new Uint16Array(names.length), new Uint8Array(names.length)];
    spell(atlas, signatures, value, bit, inverted);
    return {
      addresses: new Uint16Array(addresses),
      value,
      bit,
      inverted,
      formulas: formulasIn(atlas, held, reached, unsettled),
      inHand,
      reached: Array.from(reached.values(), (index) => ({
        value: index,
        bits: bitsOf(atlas, index),
        readyMade: readyMadeBits(atlas, index, numbers),
      })),
    };
  }

  /** Every name of one of a picture's bits, the one that fits best first. */
  namesOf({ value, bit, inverted }: Picture, index: number): BitName[] {
    const atlas = this.#atlas;
    if (value[index] < 0) return [];
    const best = atlas.values[value[index]].firstName + bit[index];
    const others = namesWith(atlas, atlas.numberOf[best]).filter((name) => name !== best);
    return [best, ...others].map((name) => ({
      ...bitNamed(atlas, name),
      inverted: (inverted[index] ^ bitOf(atlas, best) ^ bitOf(atlas, name)) === 1,
    }));
  }
}

// The loops over bits stand apart from `pictureAt`: see "Leaf loops" in docs/architecture.md.

/** Turns each name in `value` into its value's index, its number there, and whether it is held inverted. */
function spell(
  atlas: Atlas,
  signatures: Int32Array,
  value: Int32Array,
  bit: Uint16Array,
  inverted: Uint8Array,
): void {
  for (let index = 0; index < value.length; index++) {
    const name = value[index];
    if (name < 0) continue;
    value[index] = atlas.ownerOf[name];
    bit[index] = name - atlas.values[value[index]].firstName;
    inverted[index] = (signatures[2 * index] & 1) ^ bitOf(atlas, name);
  }
}

function bitsOf(atlas: Atlas, value: number): Uint8Array {
  const { firstName, bits } = atlas.values[value];
  return new Uint8Array(bits).map((_, number) => bitOf(atlas, firstName + number));
}

function formulasIn(
  atlas: Atlas,
  { numbers, signatures }: Held,
  reached: Naming['reached'],
  unsettled: ReadonlySet<number>,
): Picture['formulas'] {
  const formulas: Picture['formulas'] = new Map();
  const boxes = boxesNear(
    atlas,
    [...reached].flatMap(([block, value]) => (block === KEY ? [] : [value])),
  );
  for (let register = 0; boxes.length > 0 && register < REGISTERS; register++) {
    const wanted = (bit: number): boolean =>
      numbers[8 * register + bit] < 0 && numbers[8 * register + bit] !== CONSTANT;
    if (unsettled.has(register) || ![0, 1, 2, 3, 4, 5, 6, 7].some(wanted)) continue;
    for (const [bit, formula] of formulasOfByte(boxes, signatures.subarray(16 * register), wanted).entries())
      if (formula) formulas.set(8 * register + bit, formula);
  }
  return formulas;
}

function legendOf({ values }: Atlas): Legend {
  const distinct: Shape[] = [...new Set(values.map(({ of }) => of.shape))];
  const shapes = new Map(distinct.map((shape, index) => [shape, index]));
  return {
    values: values.map((value) => ({
      ...nameOf(value),
      kind: value.of.kind,
      block: value.block,
      shape: shapes.get(value.of.shape) as number,
    })),
    shapes: distinct.map(({ drawing, unit, place, cells, cellBits }) => ({
      drawing,
      unit,
      places: Array.from({ length: cells * cellBits }, (_, bit) => place(bit)),
    })),
  };
}
