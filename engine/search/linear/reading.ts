// Reads matrices as people type and paste them. Each reader gives a sentence instead where the text is none.
import { counted } from '../../analysis/wording.ts';
import { circulantOf, hasBit, type Matrix, MOST_BITS, matrixOf, vectorOf } from './matrix.ts';

/** Which bit of a row that is written as one number stands in column 0. */
export type FirstColumn = 'highest' | 'lowest';

export interface Reading {
  matrix: Matrix;
  /** Where each row was one number, so that the order of its bits is a matter of convention. */
  base?: 'binary' | 'decimal' | 'hex';
}

interface Row {
  line: number;
  words: string[];
}

const LONGEST = 200_000;
const NESTED = /[{[]\s*[{[]/;
const NUMBER = /^(?:(?:0x|\$)[\da-f]+|0b[01]+|[\da-f]+)$/i;
const shown = (word: string): string => `\`${word.length > 24 ? `${word.slice(0, 24)}…` : word}\``;
const tooLarge = (size: number): string =>
  `This matrix has ${size.toLocaleString('en')} rows or columns, and the workshop analyses at most ${MOST_BITS}.`;

/** The numbers by row: a row ends with its brackets where there are inner ones, and else with its line or a semicolon. */
function rowsIn(text: string): Row[] | string {
  if (text.length > LONGEST)
    return `This is far too long for a matrix of at most ${MOST_BITS}×${MOST_BITS} bits.`;
  const blank = (piece: string): string => piece.replace(/[^\n]/g, ' ');
  const plain = text
    .replace(/\r\n?/g, '\n')
    .replace(/\/\*[\s\S]*?(?:\*\/|$)|(?:\/\/|#|%|```).*/g, blank)
    // A declaration has numbers of its own, as in `uint8_t m[4][4] =`.
    .replace(/^[^=]*=/, blank)
    .replace(
      /\\(?:begin|end)\{\w+\}|\b(?:\w+\.)?(?:array|matrix)\(|GF\(2\)|^[ \t]*\.(?:d[bw]|byte|word|long)\b/gim,
      blank,
    )
    // Between single digits, semicolons are a spreadsheet's, and end no row.
    .replace(/^[ \t\ufeff"]*\d[ \t"]*(?:;[ \t"]*(?:\d[ \t"]*)?)+$/gm, (row) => row.replaceAll(';', ','))
    .replaceAll('\\\\', ';');
  const nested = NESTED.test(plain);
  const rows: Row[] = [];
  let [line, open] = [1, false];
  for (const [piece] of plain.matchAll(/[\n;}\]]|[^\s,;|&"'{}[\]()]+/g)) {
    if (piece === '\n') line++;
    if (/^[\n;}\]]$/.test(piece)) {
      open &&= nested && piece === '\n';
      continue;
    }
    const word = piece.replace(
      /(?<=[\da-f])(?:ul{0,2}|l{1,2})$|(?<=^[01])(?:\.0*(?:e\+0+)?|e\+0+)$|(?<=[\da-f])_(?=[\da-f])/gi,
      '',
    );
    if (!NUMBER.test(word))
      return `Line ${line}: ${shown(piece)} is not a number. Write rows of 0 and 1, or each row as one number.`;
    if (!open) rows.push({ line, words: [] });
    open = true;
    rows[rows.length - 1].words.push(word);
  }
  return rows;
}

function fromDigits(rows: Row[]): Reading | string {
  const digits = rows.map(({ words }) => words.join(''));
  const width = digits[0].length;
  const ragged = digits.findIndex((row) => row.length !== width);
  if (ragged >= 0)
    return `Line ${rows[ragged].line} has a row of ${counted(digits[ragged].length, 'bit')}, and the first row has ${width}.`;
  const side = Math.sqrt(width);
  // One line may hold all the rows, as words or as a flat array.
  const whole = digits.length === 1 && Number.isInteger(side) && [side, width].includes(rows[0].words.length);
  const size = whole ? side : Math.max(width, digits.length);
  if (size > MOST_BITS) return tooLarge(size);
  if (!whole && digits.length !== width)
    return `This has ${counted(digits.length, 'row')} of ${counted(width, 'bit')}, and a layer's matrix is square.${digits.length === 1 ? ' If it is a first row, choose Circulant.' : ''}`;
  const all = digits.join('');
  return { matrix: matrixOf(size, (row, column) => all[row * size + column] === '1') };
}

function fromNumbers(rows: Row[], first: FirstColumn, text: string): Reading | string {
  const words = rows.flatMap(({ line, words }) => words.map((word) => ({ line, word })));
  const size = words.length;
  const unmarked = words.map(({ word }) => word).filter((word) => !/^(0x|\$)/i.test(word));
  const hexDigits = Math.ceil(size / 4);
  const isBinary = (word: string): boolean => /^0b[01]{2,}$/i.test(word);
  const hex = unmarked.some((word) => !isBinary(word) && /[a-f]|^0./i.test(word));
  // Among bare hex, `0b11` is hex too.
  const bare = unmarked.filter((word) => !isBinary(word) || (hex && word.length === hexDigits));
  const values = words.map(({ word }) =>
    BigInt(hex && bare.includes(word) ? `0x${word}` : word.replace('$', '0x')),
  );
  // Inner brackets hold entries. So do lines of numbers that, as rows, would leave a column empty: AES's `2 3 1 1`.
  if (
    rows.length > 1 &&
    rows.some((row) => row.words.length > 1) &&
    (NESTED.test(text) || values.every((value) => value >> BigInt(size - 1) === 0n))
  ) {
    const { line, word } =
      words[
        Math.max(
          0,
          values.findIndex((value) => value > 1n),
        )
      ];
    return `Line ${line}: an entry is 0 or 1, not ${shown(word)}. Write a matrix over a larger field out in bits, and set the word size.`;
  }
  if (size > MOST_BITS) return tooLarge(size);
  if (
    !hex &&
    !/[{[]/.test(text) &&
    hexDigits > 1 &&
    bare.length === size &&
    bare.every((word) => word.length === hexDigits)
  )
    return `Line ${words[0].line}: ${shown(words[0].word)} may be decimal or hex. Write \`0x\` before hex, or braces round decimal.`;
  const wide = values.findIndex((value) => value >> BigInt(size) !== 0n);
  if (wide >= 0) {
    const { line, word } = words[wide];
    const typo = words.find((one) => /^\d+$/.test(one.word) && /[2-9]/.test(one.word));
    return typo && words.filter((one) => /^[01]{2,}$/.test(one.word)).length > size / 2
      ? `Line ${typo.line}: ${shown(typo.word)} has a digit that is not 0 or 1.`
      : `Line ${line}: ${shown(word)} does not fit in ${counted(size, 'bit')}, and with ${counted(size, 'row')} a square matrix has no more.`;
  }
  return {
    matrix: matrixOf(size, (row, column) =>
      hasBit(values[row], first === 'lowest' ? column : size - 1 - column),
    ),
    base:
      hex || words.some(({ word }) => /^(0x|\$)/i.test(word))
        ? 'hex'
        : bare.length > 0
          ? 'decimal'
          : 'binary',
  };
}

const isDigits = (rows: Row[]): boolean =>
  rows.every(({ words }) => words.every((word) => /^[01]+$/.test(word)));

export function parseMatrix(text: string, first: FirstColumn = 'highest'): Reading | string {
  const rows = rowsIn(text);
  if (typeof rows === 'string') return rows;
  if (rows.length === 0) return 'Give the rows of a square matrix, as 0 and 1 or as numbers.';
  if (isDigits(rows)) return fromDigits(rows);
  const count = rows.reduce((sum, { words }) => sum + words.length, 0);
  return count > MOST_BITS && rows.length > MOST_BITS
    ? tooLarge(rows.length)
    : fromNumbers(rows, first, text);
}

/** From its first row, as 0 and 1 or as one number in hex, whose digits give the size. */
export function parseCirculant(text: string): Reading | string {
  const rows = rowsIn(text.replace(/\bcirc\w*/i, ''));
  if (typeof rows === 'string') return rows;
  if (rows.length === 0) return 'Give the first row of the circulant, as in `1110`.';
  if (rows.length > 1)
    return `Line ${rows[1].line} starts a second row. Give only the first, or choose Matrix.`;
  const { line, words } = rows[0];
  const hex = words.length === 1 ? /^(?:0x|\$)(.*)/i.exec(words[0])?.[1] : undefined;
  const digits = hex
    ? hex.replace(/./g, (digit) => Number.parseInt(digit, 16).toString(2).padStart(4, '0'))
    : words.join('').replace(/^0b/i, '');
  if (/[^01]/.test(digits))
    return `Line ${line}: ${shown(words.find((word) => /[^01]/.test(word)) ?? '')} is not made of 0 and 1. For hex, write \`0x\` first.`;
  if (digits.length > MOST_BITS) return tooLarge(digits.length);
  return {
    matrix: circulantOf(
      vectorOf(digits.length, (column) => digits[column] === '1'),
      digits.length,
    ),
  };
}
