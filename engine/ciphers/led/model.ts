// LED: Guo, Peyrin, Poschmann and Robshaw, "The LED Block Cipher", as revised in ePrint 2012/600.
// Rounds count from 0. A key addition belongs to the round that follows it. Row r of column c is nibble 4r + c.

import { blockCipher } from '../block-cipher.ts';
import { addCells, columnMixer, gatherCells } from '../cells.ts';
import type { BlockCipher, Cipher, Trace } from '../cipher.ts';
import { keyValues, statesOf } from '../intermediates.ts';
import { toCells } from '../packing.ts';
import { inverseOf, nibbleSbox, substituteCells } from '../sbox.ts';
import { gridShape } from '../shapes.ts';
import { vectors } from './vectors.ts';

const MODULUS = 0x13;
const cellAt = (row: number, column: number): number => 4 * row + column;
const matrixOf = (rows: string[]): number[][] => rows.map((row) => [...nibbleSbox(row)]);

const SBOX = nibbleSbox('c56b90ad3ef84712');
const INVERSE_SBOX = inverseOf(SBOX);
const SHIFT = Uint8Array.from({ length: 16 }, (_, cell) => cellAt(cell >> 2, (cell + (cell >> 2)) & 3));
const UNSHIFT = inverseOf(SHIFT);
const mixColumns = columnMixer(matrixOf(['4122', '8656', 'bea9', '22fb']), MODULUS, cellAt);
const unmixColumns = columnMixer(matrixOf(['ccd4', '3845', '762e', 'd99d']), MODULUS, cellAt);

const BLOCK = gridShape(4, 4, (row) => `row ${row}`);
const stateValue = statesOf(BLOCK);
const INPUT = stateValue('input', 'in the input');
const KEY_ADDED = stateValue('add-key', 'after the key addition');
const CONSTANTS_ADDED = stateValue('add-constant', 'after AddConstants');
const SUBSTITUTED = stateValue('sbox', 'after SubCells', SBOX);
const SHIFTED = stateValue('shift-rows', 'after ShiftRows');
const MIXED = stateValue('mix-columns', 'after MixColumnsSerial');
const UNSUBSTITUTED = stateValue('sbox', 'after the inverse SubCells', INVERSE_SBOX);
const UNSHIFTED = stateValue('shift-rows', 'after the inverse ShiftRows');
const UNMIXED = stateValue('mix-columns', 'after the inverse MixColumnsSerial');

/** Column 0 holds the row's number and the key's size, column 1 the halves of a 6-bit shift register. */
function constantsOf(keyBits: number, rounds: number): Uint8Array[] {
  let rc = 0;
  return Array.from({ length: rounds }, () => {
    rc = ((rc << 1) & 0x3f) | (((rc >> 5) ^ (rc >> 4) ^ 1) & 1);
    const constants = new Uint8Array(16);
    for (let row = 0; row < 4; row++) {
      constants[cellAt(row, 0)] = row ^ (row < 2 ? keyBits >> 4 : keyBits & 15);
      constants[cellAt(row, 1)] = row % 2 === 0 ? rc >> 3 : rc & 7;
    }
    return constants;
  });
}

function led(keyBits: keyof typeof vectors, rounds: number): BlockCipher {
  const values = keyValues(
    gridShape(4, keyBits / 16, (row) => `SK${row >> 2} row ${row % 4}`),
    BLOCK,
  );
  const constants = constantsOf(keyBits, rounds);

  /** A key for every fourth round: the halves of a long key take turns. */
  function schedule(key: Uint8Array, trace?: Trace): Uint32Array[] {
    const cells = toCells(key, 4);
    trace?.(values.key, 0, cells);
    return Array.from({ length: rounds / 4 + 1 }, (_, step) => {
      const start = (16 * step) % cells.length;
      const subkey = cells.subarray(start, start + 16);
      trace?.(values.roundKey, 4 * step, subkey);
      return subkey;
    });
  }

  function addKey(subkeys: Uint32Array[], round: number, state: Uint32Array, trace?: Trace): void {
    if (round % 4 !== 0) return;
    addCells(state, subkeys[round / 4]);
    trace?.(KEY_ADDED, round, state);
  }

  function encrypt(subkeys: Uint32Array[], state: Uint32Array, trace?: Trace): void {
    for (let round = 0; round < rounds; round++) {
      addKey(subkeys, round, state, trace);
      addCells(state, constants[round]);
      trace?.(CONSTANTS_ADDED, round, state);
      substituteCells(state, SBOX);
      trace?.(SUBSTITUTED, round, state);
      gatherCells(state, SHIFT);
      trace?.(SHIFTED, round, state);
      mixColumns(state);
      trace?.(MIXED, round, state);
    }
    addKey(subkeys, rounds, state, trace);
  }

  function decrypt(subkeys: Uint32Array[], state: Uint32Array, trace?: Trace): void {
    addKey(subkeys, rounds, state, trace);
    for (let round = rounds - 1; round >= 0; round--) {
      unmixColumns(state);
      trace?.(UNMIXED, round, state);
      gatherCells(state, UNSHIFT);
      trace?.(UNSHIFTED, round, state);
      substituteCells(state, INVERSE_SBOX);
      trace?.(UNSUBSTITUTED, round, state);
      addCells(state, constants[round]);
      trace?.(CONSTANTS_ADDED, round, state);
      addKey(subkeys, round, state, trace);
    }
  }

  return blockCipher({
    name: `led-${keyBits}`,
    title: `LED-${keyBits}`,
    family: 'led',
    keyBytes: keyBits / 8,
    rounds,
    vectors: vectors[keyBits],
    input: INPUT,
    schedule,
    encrypt,
    decrypt,
  });
}

export const variants: Cipher[] = [led(64, 32), led(128, 48)];
