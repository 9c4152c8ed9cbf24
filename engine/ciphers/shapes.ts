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

/** Named 32-bit words, a row each, numbered from the first: bit b of word w is number 32w + b. */
export function streamWordsShape(words: string[]): Shape {
  const bitNumber = (word: number, bit: number): number => 32 * word + bit;
  return {
    cells: words.length,
    cellBits: 32,
    bitNumber,
    drawing: words.map((label, word) => ({
      label,
      groups: runsOf(
        Array.from({ length: 32 }, (_, index) => bitNumber(word, 31 - index)),
        8,
      ),
    })),
    unit: 'word',
    words,
    place: (number) => ({ unit: number >> 5, position: number & 31 }),
  };
}

/** Nibbles that go through 4-bit S-boxes, numbered from the lowest, four to a row. */
export function nibblesShape(bits: number, cellBits: number): Shape {
  return integerShape({ bits, cellBits, unit: 'S-box', unitBits: 4, rows: 16 });
}

/**
 * An array of nibbles or bytes that its definition counts from the first. Bits are numbered as in one
 * big-endian integer. `rows` gives the label and the cells of each row of the drawing.
 */
export function cellsShape(cellBits: 4 | 8, rows: [label: string, cells: number[]][]): Shape {
  const cells = rows.flatMap(([, row]) => row).length;
  const bitNumber = (cell: number, bit: number): number => (cells - 1 - cell) * cellBits + bit;
  return {
    cells,
    cellBits,
    bitNumber,
    drawing: rows.map(([label, row]) => ({
      label,
      groups: row.map((cell) =>
        Array.from({ length: cellBits }, (_, index) => bitNumber(cell, cellBits - 1 - index)),
      ),
    })),
    unit: cellBits === 4 ? 'S-box' : 'byte',
    place: (number) => ({ unit: cells - 1 - Math.floor(number / cellBits), position: number % cellBits }),
  };
}

/** Rows of four cells in their own order, each labelled by `label` from its number. */
export function gridShape(cellBits: 4 | 8, rows: number, label: (row: number) => string): Shape {
  return cellsShape(
    cellBits,
    Array.from({ length: rows }, (_, row) => [label(row), [0, 1, 2, 3].map((column) => 4 * row + column)]),
  );
}

/**
 * A row to a cell, with an S-box down each column. Bit j of the row that holds bit t of the S-boxes has the
 * number t × `rowBits` + j.
 */
export function slicesShape(labels: string[], rowBits: number, firstRow: 'lowest' | 'highest'): Shape {
  const bitNumber = (row: number, bit: number): number =>
    (firstRow === 'lowest' ? row : labels.length - 1 - row) * rowBits + bit;
  return {
    cells: labels.length,
    cellBits: rowBits,
    bitNumber,
    drawing: labels.map((label, row) => ({
      label,
      groups: runsOf(
        Array.from({ length: rowBits }, (_, index) => bitNumber(row, rowBits - 1 - index)),
        8,
      ),
    })),
    unit: 'S-box',
    place: (number) => ({ unit: number % rowBits, position: Math.floor(number / rowBits) }),
  };
}

function runsOf(numbers: number[], length: number): number[][] {
  return Array.from({ length: Math.ceil(numbers.length / length) }, (_, run) =>
    numbers.slice(run * length, (run + 1) * length),
  );
}
