import { type Atlas, bitsByUnit, type Value } from './atlas.ts';

/** A bit inside an S-box circuit, as a function of that S-box's inputs, x0 being the lowest. */
export interface Formula {
  /** The value that the S-boxes are applied to, by its index, and which of them it is. */
  value: number;
  unit: number;
  text: string;
  /** It fits the same S-box of another block as well, as where two counters differ in all of its inputs or in none. */
  shared: boolean;
}

/** One S-box of one block: for each of its inputs, the runs in which it has that input. */
interface Box extends Pick<Formula, 'value' | 'unit'> {
  block: number;
  rows: number[];
}

/** A truth table with the rows that no run visited left open. */
interface Table {
  known: number;
  ones: number;
}

const WIDTH = 4;
const ROWS = 2 ** WIDTH;
const ALL_ROWS = 2 ** ROWS - 1;
/** How many values before and after the one that a block has reached its S-boxes' input may lie. */
const [BEHIND, AHEAD] = [3, 2];

/** How many bits of a byte must agree before they fill each other's gaps. */
const QUORUM = 4;

const made = new WeakMap<Value, Box[]>();
/** By truth table. */
const texts = new Map<number, string>();

/** The 4-bit S-boxes that the kernel may be working on. */
export function boxesNear(atlas: Atlas, reached: number[]): Box[] {
  const near = reached.flatMap((front) =>
    Array.from({ length: BEHIND + 1 + AHEAD }, (_, index) => front - BEHIND + index),
  );
  return near.flatMap((value) => {
    const [input, output] = [atlas.values[value], atlas.values[value + 1]];
    if (
      !input ||
      !output?.of.layer.endsWith('sbox') ||
      output.block !== input.block ||
      input.of.shape.unit !== 'S-box'
    )
      return [];
    if (!made.has(input)) made.set(input, boxesOf(atlas, value));
    return made.get(input) as Box[];
  });
}

function boxesOf({ values, signatures }: Atlas, value: number): Box[] {
  const { block, firstName } = values[value];
  return bitsByUnit(values[value]).flatMap((bits, unit) => {
    const names = bits.map((bit) => firstName + bit);
    const rows: number[] = [];
    for (let word = 0; word < 2 * ROWS; word++) {
      let runs = -1;
      for (let position = 0; position < WIDTH; position++)
        runs &= signatures[2 * names[position] + (word & 1)] ^ (((word >> (position + 1)) & 1) - 1);
      rows.push(runs);
    }
    return names.length === WIDTH ? [{ value, unit, block, rows }] : [];
  });
}

/** Nothing if two runs with one input differ in the bit. */
function tableOf({ rows }: Box, low: number, high: number): Table | undefined {
  let [known, ones] = [0, 0];
  for (let row = 0; row < ROWS; row++) {
    const set = (rows[2 * row] & low) | (rows[2 * row + 1] & high);
    const clear = (rows[2 * row] & ~low) | (rows[2 * row + 1] & ~high);
    if (set !== 0 && clear !== 0) return undefined;
    if (set !== 0 || clear !== 0) known |= 1 << row;
    if (set !== 0) ones |= 1 << row;
  }
  return { known, ones };
}

/**
 * 64 runs may miss an input of an S-box. A sliced register does one thing to all its bits, so those that agree with
 * a table fill its gaps, if they are enough and of one mind. Nothing if a gap is left.
 */
function completed(table: Table, byte: Table[]): number | undefined {
  if (table.known === ALL_ROWS) return table.ones;
  const alike = byte.filter(({ known, ones }) => ((table.ones ^ ones) & table.known & known) === 0);
  const ones = alike.reduce((rows, one) => rows | one.ones, 0);
  const zeros = alike.reduce((rows, one) => rows | (one.known & ~one.ones), 0);
  return alike.length >= QUORUM && (ones ^ zeros) === ALL_ROWS ? ones : undefined;
}

/** The formulas of those bits of a byte that `wanted` admits. */
export function formulasOfByte(
  boxes: Box[],
  signatures: Int32Array,
  wanted: (bit: number) => boolean,
): (Formula | undefined)[] {
  const fits = Array.from({ length: 8 }, (_, bit) => {
    for (const box of wanted(bit) ? boxes : []) {
      const table = tableOf(box, signatures[2 * bit], signatures[2 * bit + 1]);
      if (table) return { box, table };
    }
    return undefined;
  });
  const tables = fits.flatMap((fit) => fit?.table ?? []);
  return fits.map((fit, bit) => {
    const ones = fit && completed(fit.table, tables);
    if (!fit || ones === undefined) return undefined;
    if (!texts.has(ones)) texts.set(ones, normalForm(ones));
    const { value, unit, block } = fit.box;
    const shared = boxes.some(
      (box) =>
        box.unit === unit &&
        box.block !== block &&
        tableOf(box, signatures[2 * bit], signatures[2 * bit + 1]),
    );
    return { value, unit, text: texts.get(ones) as string, shared };
  });
}

/** The algebraic normal form of a truth table, such as `x1 ⊕ x2·x3`. */
export function normalForm(truthTable: number): string {
  const terms = Array.from({ length: ROWS }, (_, row) => (truthTable >> row) & 1);
  for (let step = 1; step < ROWS; step *= 2)
    for (let row = 0; row < ROWS; row++) if (row & step) terms[row] ^= terms[row ^ step];
  const products = terms.flatMap((used, row) =>
    used ? [[0, 1, 2, 3].filter((position) => (row >> position) & 1)] : [],
  );
  const words = products
    .sort((a, b) => a.length - b.length)
    .map((factors) => factors.map((position) => `x${position}`).join('·') || '1');
  return words.join(' ⊕ ') || '0';
}
