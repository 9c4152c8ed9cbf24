// AES-128: NIST FIPS 197. Round 0 is the first key addition. Row r of column c is byte r + 4c.

import { blockCipher } from '../block-cipher.ts';
import { addCells, columnMixer, gatherCells, multiply } from '../cells.ts';
import type { Cipher, Trace } from '../cipher.ts';
import { keyValues, statesOf } from '../intermediates.ts';
import { inverseOf, substituteCells } from '../sbox.ts';
import { cellsShape } from '../shapes.ts';
import { rotateWithin } from '../words.ts';
import { vectors } from './vectors.ts';

const ROUNDS = 10;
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

const SBOX = makeSbox();
const INVERSE_SBOX = inverseOf(SBOX);
const SHIFT = Uint8Array.from({ length: 16 }, (_, cell) => (5 * cell) % 16);
const UNSHIFT = inverseOf(SHIFT);
const circulant = (first: number[]): number[][] =>
  FOUR.map((row) => FOUR.map((term) => first[(term - row) & 3]));
const mixColumns = columnMixer(circulant([2, 3, 1, 1]), MODULUS, cellAt);
const unmixColumns = columnMixer(circulant([14, 11, 13, 9]), MODULUS, cellAt);

const BLOCK = cellsShape(
  8,
  FOUR.map((row) => [`row ${row}`, FOUR.map((column) => cellAt(row, column))]),
);
const KEYS = keyValues(BLOCK, BLOCK);
const stateValue = statesOf(BLOCK);
const KEY_ADDED = stateValue('add-key', 'after the key addition');
const SUBSTITUTED = stateValue('sbox', 'after SubBytes');
const SHIFTED = stateValue('shift-rows', 'after ShiftRows');
const MIXED = stateValue('mix-columns', 'after MixColumns');
const UNSUBSTITUTED = stateValue('sbox', 'after InvSubBytes');
const UNSHIFTED = stateValue('shift-rows', 'after InvShiftRows');
const UNMIXED = stateValue('mix-columns', 'after InvMixColumns');

function schedule(key: Uint8Array, trace?: Trace): Uint8Array[] {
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

function encrypt(roundKeys: Uint8Array[], state: Uint32Array, trace?: Trace): void {
  addCells(state, roundKeys[0]);
  trace?.(KEY_ADDED, 0, state);
  for (let round = 1; round <= ROUNDS; round++) {
    substituteCells(state, SBOX);
    trace?.(SUBSTITUTED, round, state);
    gatherCells(state, SHIFT);
    trace?.(SHIFTED, round, state);
    if (round < ROUNDS) {
      mixColumns(state);
      trace?.(MIXED, round, state);
    }
    addCells(state, roundKeys[round]);
    trace?.(KEY_ADDED, round, state);
  }
}

function decrypt(roundKeys: Uint8Array[], state: Uint32Array, trace?: Trace): void {
  for (let round = ROUNDS; round >= 1; round--) {
    addCells(state, roundKeys[round]);
    trace?.(KEY_ADDED, round, state);
    if (round < ROUNDS) {
      unmixColumns(state);
      trace?.(UNMIXED, round, state);
    }
    gatherCells(state, UNSHIFT);
    trace?.(UNSHIFTED, round, state);
    substituteCells(state, INVERSE_SBOX);
    trace?.(UNSUBSTITUTED, round, state);
  }
  addCells(state, roundKeys[0]);
  trace?.(KEY_ADDED, 0, state);
}

export const variants: Cipher[] = [
  blockCipher({
    name: 'aes-128',
    title: 'AES-128',
    family: 'aes',
    keyBytes: 16,
    rounds: ROUNDS,
    vectors,
    input: stateValue('input', 'in the input'),
    schedule,
    encrypt,
    decrypt,
  }),
];
