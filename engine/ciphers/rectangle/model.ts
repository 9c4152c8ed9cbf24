// RECTANGLE: Zhang et al., "RECTANGLE: a bit-slice lightweight block cipher suitable for multiple platforms",
// ePrint 2014/084, final version. Rounds count from 0; the last key addition is round 25. Row 0 comes first.

import { blockCipher } from '../block-cipher.ts';
import { addCells } from '../cells.ts';
import type { BlockCipher, Cipher, Trace } from '../cipher.ts';
import { keyValues, statesOf } from '../intermediates.ts';
import { toCells } from '../packing.ts';
import { inverseOf, nibbleSbox, substituteColumns } from '../sbox.ts';
import { slicesShape } from '../shapes.ts';
import { rotateLeft, rotateWithin } from '../words.ts';
import { vectors } from './vectors.ts';

const ROUNDS = 25;
export const SBOX = nibbleSbox('65ca1e79b03d8f42');
const INVERSE_SBOX = inverseOf(SBOX);
const ROWS = [0, 1, 2, 3];
const ROTATIONS = [0, 1, 12, 13];

/** The key register: its rows, how many columns go through the S-box, and how the rows are then replaced. */
const SCHEDULES = {
  80: {
    rowBits: 16,
    columns: 4,
    mix: ([r0, r1, r2, r3, r4]: Uint32Array) => [
      rotateWithin(16, r0, 8) ^ r1,
      r2,
      r3,
      rotateWithin(16, r3, 12) ^ r4,
      r0,
    ],
  },
  128: {
    rowBits: 32,
    columns: 8,
    mix: ([r0, r1, r2, r3]: Uint32Array) => [rotateLeft(r0, 8) ^ r1, r2, rotateLeft(r2, 16) ^ r3, r0],
  },
};

const BLOCK = slicesShape(['A0', 'A1', 'A2', 'A3'], 16, 'lowest');
const stateValue = statesOf(BLOCK);
const INPUT = stateValue('input', 'in the input');
const KEY_ADDED = stateValue('add-key', 'after the key addition');
const SUBSTITUTED = stateValue('sbox', 'after SubColumn', SBOX);
const SHIFTED = stateValue('shift-rows', 'after ShiftRow');
const UNSUBSTITUTED = stateValue('sbox', 'after the inverse SubColumn', INVERSE_SBOX);
const UNSHIFTED = stateValue('shift-rows', 'after the inverse ShiftRow');

function encrypt(roundKeys: Uint32Array[], state: Uint32Array, trace?: Trace): void {
  for (let round = 0; round < ROUNDS; round++) {
    addCells(state, roundKeys[round]);
    trace?.(KEY_ADDED, round, state);
    substituteColumns(state, ROWS, 16, SBOX);
    trace?.(SUBSTITUTED, round, state);
    for (const row of ROWS) state[row] = rotateWithin(16, state[row], ROTATIONS[row]);
    trace?.(SHIFTED, round, state);
  }
  addCells(state, roundKeys[ROUNDS]);
  trace?.(KEY_ADDED, ROUNDS, state);
}

function decrypt(roundKeys: Uint32Array[], state: Uint32Array, trace?: Trace): void {
  addCells(state, roundKeys[ROUNDS]);
  trace?.(KEY_ADDED, ROUNDS, state);
  for (let round = ROUNDS - 1; round >= 0; round--) {
    for (const row of ROWS) state[row] = rotateWithin(16, state[row], 16 - ROTATIONS[row]);
    trace?.(UNSHIFTED, round, state);
    substituteColumns(state, ROWS, 16, INVERSE_SBOX);
    trace?.(UNSUBSTITUTED, round, state);
    addCells(state, roundKeys[round]);
    trace?.(KEY_ADDED, round, state);
  }
}

function rectangle(keyBits: keyof typeof SCHEDULES): BlockCipher {
  const { rowBits, columns, mix } = SCHEDULES[keyBits];
  const labels = Array.from({ length: keyBits / rowBits }, (_, row) => `R${row}`);
  const values = keyValues(slicesShape(labels, rowBits, 'lowest'), BLOCK);

  function schedule(key: Uint8Array, trace?: Trace): Uint32Array[] {
    const register = toCells(key, rowBits);
    trace?.(values.key, 0, register);
    let constant = 1;
    return Array.from({ length: ROUNDS + 1 }, (_, round) => {
      if (round > 0) {
        substituteColumns(register, ROWS, columns, SBOX);
        register.set(mix(register));
        register[0] ^= constant;
        constant = ((constant << 1) & 0x1f) | (((constant >> 4) ^ (constant >> 2)) & 1);
      }
      const roundKey = register.slice(0, 4).map((row) => row & 0xffff);
      trace?.(values.register, round, register);
      trace?.(values.roundKey, round, roundKey);
      return roundKey;
    });
  }

  return blockCipher({
    name: `rectangle-${keyBits}`,
    title: `RECTANGLE-${keyBits}`,
    family: 'rectangle',
    keyBytes: keyBits / 8,
    rounds: ROUNDS,
    vectors: vectors[keyBits],
    input: INPUT,
    schedule,
    encrypt,
    decrypt,
  });
}

export const variants: Cipher[] = [rectangle(80), rectangle(128)];
