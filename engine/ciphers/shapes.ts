import type { Shape } from './cipher.ts';

interface IntegerLayout {
  bits: number;
  cellBits: number;
  unit: Shape['unit'];
  unitBits: number;
  /** A label for each row of the drawing, or how many bits go in a row labelled by their numbers. */
  rows: string[] | number;
}

/**
 * A value that its definition treats as one big-endian integer: the first cell holds the highest bits,
 * bit 0 is the lowest of the last cell, and the drawing runs from the highest bit to the lowest.
 */
export function integerShape({ bits, cellBits, unit, unitBits, rows }: IntegerLayout): Shape {
  const rowBits = typeof rows === 'number' ? rows : bits / rows.length;
  const falling = Array.from({ length: bits }, (_, index) => bits - 1 - index);
  return {
    cells: bits / cellBits,
    cellBits,
    bitNumber: (cell, bit) => bits - (cell + 1) * cellBits + bit,
    drawing: runsOf(falling, rowBits).map((row, index) => ({
      label: typeof rows === 'number' ? `${row[0]}–${row.at(-1)}` : rows[index],
      groups: runsOf(row, unitBits),
    })),
    unit,
    place: (bitNumber) => ({ unit: Math.floor(bitNumber / unitBits), position: bitNumber % unitBits }),
  };
}

/** Named 32-bit words, a row each, the first being the highest. */
export function wordsShape(names: string[]): Shape {
  return integerShape({ bits: 32 * names.length, cellBits: 32, unit: 'word', unitBits: 32, rows: names });
}

/** Nibbles that go through 4-bit S-boxes, numbered from the lowest, four to a row. */
export function nibblesShape(bits: number, cellBits: number): Shape {
  return integerShape({ bits, cellBits, unit: 'S-box', unitBits: 4, rows: 16 });
}

function runsOf(numbers: number[], length: number): number[][] {
  return Array.from({ length: Math.ceil(numbers.length / length) }, (_, run) =>
    numbers.slice(run * length, (run + 1) * length),
  );
}
