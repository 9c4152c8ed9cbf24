// AES-128: NIST FIPS 197. Round 0 is the first key addition.

import { blockCipher } from '../block-cipher.ts';
import { addCells, gatherCells } from '../cells.ts';
import type { Cipher, Trace } from '../cipher.ts';
import { statesOf } from '../intermediates.ts';
import { substituteCells } from '../sbox.ts';
import {
  BLOCK,
  INVERSE_SBOX,
  mixColumns,
  ROUNDS,
  SBOX,
  SHIFT,
  schedule,
  UNSHIFT,
  unmixColumns,
} from './layers.ts';
import { vectors } from './vectors.ts';

const stateValue = statesOf(BLOCK);
const KEY_ADDED = stateValue('add-key', 'after the key addition');
const SUBSTITUTED = stateValue('sbox', 'after SubBytes', SBOX);
const SHIFTED = stateValue('shift-rows', 'after ShiftRows');
const MIXED = stateValue('mix-columns', 'after MixColumns');
const UNSUBSTITUTED = stateValue('sbox', 'after InvSubBytes', INVERSE_SBOX);
const UNSHIFTED = stateValue('shift-rows', 'after InvShiftRows');
const UNMIXED = stateValue('mix-columns', 'after InvMixColumns');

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
