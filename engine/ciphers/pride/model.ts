// PRIDE: Albrecht et al., "Block Ciphers – Focus On The Linear Layer (feat. PRIDE)", CRYPTO 2014, in its sliced
// form: the block is four 16-bit rows, and the whitening key is added byte for byte. Rounds count from 1.

import { blockCipher } from '../block-cipher.ts';
import { addCells } from '../cells.ts';
import type { Cipher, Trace } from '../cipher.ts';
import { keyValues, statesOf } from '../intermediates.ts';
import { toCells } from '../packing.ts';
import { nibbleSbox, substituteColumns } from '../sbox.ts';
import { integerShape, slicesShape } from '../shapes.ts';
import { rotateWithin } from '../words.ts';
import { vectors } from './vectors.ts';

const ROUNDS = 20;
/** It is its own inverse. */
export const SBOX = nibbleSbox('048f15e927acbd63');
const ROW_OF_BIT = [3, 2, 1, 0];
/** What each round adds to the low byte of each row of the key. */
const KEY_STEPS = [193, 165, 81, 197];

const BLOCK = slicesShape(['W0', 'W1', 'W2', 'W3'], 16, 'highest');
const KEYS = keyValues(integerShape({ bits: 128, cellBits: 16, unit: 'byte', unitBits: 8, rows: 16 }), BLOCK);
const stateValue = statesOf(BLOCK);
const WHITENED = stateValue('whiten', 'after the whitening');
const KEY_ADDED = stateValue('add-key', 'after the key addition');
const SUBSTITUTED = stateValue('sbox', 'after the S-boxes', SBOX);
const MIXED = stateValue('linear', 'after the linear layer');
const UNMIXED = stateValue('linear', 'after the inverse linear layer');

/** A map of a row, from its high byte and its low one. */
type RowMap = (x: number, y: number) => number;

const row: RowMap = (x, y) => (x << 8) | y;
const swap = (byte: number): number => rotateWithin(8, byte, 4);
const l0: RowMap = (x, y) => row(y ^ swap(x ^ y), x ^ swap(x ^ y));
const l3: RowMap = (x, y) => row(x ^ swap(x ^ y), y ^ swap(x ^ y));

function lambda(a: number, b: number): number {
  const w = a ^ rotateWithin(8, b, 7);
  return row(w ^ rotateWithin(8, a, 1), w ^ b);
}

function undoLambda(p: number, q: number, then: RowMap): number {
  const w = rotateWithin(8, p ^ q, 7);
  return then(rotateWithin(8, p ^ w, 7), q ^ w);
}

const LINEAR: RowMap[] = [l0, (x, y) => lambda(x, swap(y)), (x, y) => lambda(swap(x), y), l3];
const INVERSE_LINEAR: RowMap[] = [
  l0,
  (p, q) => undoLambda(p, q, (a, b) => row(a, swap(b))),
  (p, q) => undoLambda(p, q, (a, b) => row(swap(a), b)),
  l3,
];

function mix(state: Uint32Array, maps: RowMap[]): void {
  for (let j = 0; j < 4; j++) state[j] = maps[j](state[j] >> 8, state[j] & 0xff);
}

/** The whitening key, then the key of each round. */
function schedule(key: Uint8Array, trace?: Trace): Uint32Array[] {
  const rows = toCells(key, 16);
  trace?.(KEYS.key, 0, rows);
  const keys = [rows.slice(0, 4)];
  for (let round = 1; round <= ROUNDS; round++) {
    keys.push(rows.slice(4).map((word, j) => row(word >> 8, (word + KEY_STEPS[j] * round) & 0xff)));
    trace?.(KEYS.roundKey, round, keys[round]);
  }
  return keys;
}

function encrypt(keys: Uint32Array[], state: Uint32Array, trace?: Trace): void {
  addCells(state, keys[0]);
  trace?.(WHITENED, 1, state);
  for (let round = 1; round <= ROUNDS; round++) {
    addCells(state, keys[round]);
    trace?.(KEY_ADDED, round, state);
    substituteColumns(state, ROW_OF_BIT, 16, SBOX);
    trace?.(SUBSTITUTED, round, state);
    if (round === ROUNDS) break;
    mix(state, LINEAR);
    trace?.(MIXED, round, state);
  }
  addCells(state, keys[0]);
  trace?.(WHITENED, ROUNDS, state);
}

function decrypt(keys: Uint32Array[], state: Uint32Array, trace?: Trace): void {
  addCells(state, keys[0]);
  trace?.(WHITENED, ROUNDS, state);
  for (let round = ROUNDS; round >= 1; round--) {
    if (round < ROUNDS) {
      mix(state, INVERSE_LINEAR);
      trace?.(UNMIXED, round, state);
    }
    substituteColumns(state, ROW_OF_BIT, 16, SBOX);
    trace?.(SUBSTITUTED, round, state);
    addCells(state, keys[round]);
    trace?.(KEY_ADDED, round, state);
  }
  addCells(state, keys[0]);
  trace?.(WHITENED, 1, state);
}

export const variants: Cipher[] = [
  blockCipher({
    name: 'pride',
    title: 'PRIDE',
    family: 'pride',
    keyBytes: 16,
    rounds: ROUNDS,
    vectors,
    input: stateValue('input', 'in the input'),
    schedule,
    encrypt,
    decrypt,
  }),
];
