// The layers and the key schedule of FIPS 197. Row r of column c is byte r + 4c.

import { columnMixer, multiply } from '../cells.ts';
import type { Trace } from '../cipher.ts';
import { keyValues } from '../intermediates.ts';
import { inverseOf } from '../sbox.ts';
import { cellsShape } from '../shapes.ts';
import { rotateWithin } from '../words.ts';

export const ROUNDS = 10;
const MODULUS = 0x11b;
const FOUR = [0, 1, 2, 3];
const cellAt = (row: number, column: number): number => row + 4 * column;

/** The inverse in GF(2⁸), then an affine map. The powers of 3 are all the elements but 0. */
function makeSbox(): Uint8Array {
  const powers = [1];
  while (powers.length <= 255) powers.push(multiply(powers[powers.length - 1], 3, MODULUS));
  return Uint8Array.from({ length: 256 }, (_, byte) => {
    const inverse = byte && powers[255 - powers.indexOf(byte)];
    return [0, 1, 2, 3, 4].reduce((sum, distance) => sum ^ rotateWithin(8, inverse, distance), 0x63);
  });
}

export const SBOX = makeSbox();
export const INVERSE_SBOX = inverseOf(SBOX);
export const SHIFT = Uint8Array.from({ length: 16 }, (_, cell) => (5 * cell) % 16);
export const UNSHIFT = inverseOf(SHIFT);
const circulant = (first: number[]): number[][] =>
  FOUR.map((row) => FOUR.map((term) => first[(term - row) & 3]));
export const mixColumns = columnMixer(circulant([2, 3, 1, 1]), MODULUS, cellAt);
export const unmixColumns = columnMixer(circulant([14, 11, 13, 9]), MODULUS, cellAt);

export const BLOCK = cellsShape(
  8,
  FOUR.map((row) => [`row ${row}`, FOUR.map((column) => cellAt(row, column))]),
);
const KEYS = keyValues(BLOCK, BLOCK);

export function schedule(key: Uint8Array, trace?: Trace): Uint8Array[] {
  const roundKey = Uint8Array.from(key);
  trace?.(KEYS.key, 0, roundKey);
  let constant = 1;
  return Array.from({ length: ROUNDS + 1 }, (_, round) => {
    if (round > 0) {
      for (const row of FOUR) roundKey[row] ^= SBOX[roundKey[cellAt((row + 1) % 4, 3)]];
      roundKey[0] ^= constant;
      for (let byte = 4; byte < 16; byte++) roundKey[byte] ^= roundKey[byte - 4];
      constant = multiply(constant, 2, MODULUS);
    }
    trace?.(KEYS.roundKey, round, roundKey);
    return roundKey.slice();
  });
}
