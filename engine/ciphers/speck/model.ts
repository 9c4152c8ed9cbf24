// Speck with a 64-bit block: Beaulieu et al., "The SIMON and SPECK Families of Lightweight Block Ciphers",
// ePrint 2013/404. Rounds count from 0, as their keys do. The state is x (bits 63–32), then y.

import { blockCipher } from '../block-cipher.ts';
import type { BlockCipher, Cipher, Trace } from '../cipher.ts';
import { keyValues, statesOf } from '../intermediates.ts';
import { toCells } from '../packing.ts';
import { wordsShape } from '../shapes.ts';
import { rotateLeft, rotateRight } from '../words.ts';
import { vectors } from './vectors.ts';

const X = 0;
const Y = 1;

const stateValue = statesOf(wordsShape(['x', 'y']));
const INPUT = stateValue('input', 'in the input');
const ADDED = stateValue('add', 'after the addition');
const SUBTRACTED = stateValue('add', 'after the subtraction');
const KEY_ADDED = stateValue('add-key', 'after the key addition');
const ROTATED = stateValue('rotate', 'after the rotation of y');
const XORED = stateValue('xor', 'after the XOR into y');

function encrypt(roundKeys: Uint32Array, state: Uint32Array, trace?: Trace): void {
  for (let round = 0; round < roundKeys.length; round++) {
    state[X] = rotateRight(state[X], 8) + state[Y];
    trace?.(ADDED, round, state);
    state[X] ^= roundKeys[round];
    trace?.(KEY_ADDED, round, state);
    state[Y] = rotateLeft(state[Y], 3);
    trace?.(ROTATED, round, state);
    state[Y] ^= state[X];
    trace?.(XORED, round, state);
  }
}

function decrypt(roundKeys: Uint32Array, state: Uint32Array, trace?: Trace): void {
  for (let round = roundKeys.length - 1; round >= 0; round--) {
    state[Y] ^= state[X];
    trace?.(XORED, round, state);
    state[Y] = rotateRight(state[Y], 3);
    trace?.(ROTATED, round, state);
    state[X] ^= roundKeys[round];
    trace?.(KEY_ADDED, round, state);
    state[X] = rotateLeft(state[X] - state[Y], 8);
    trace?.(SUBTRACTED, round, state);
  }
}

function speck(keyBits: keyof typeof vectors, rounds: number): BlockCipher {
  const words = ['ℓ2', 'ℓ1', 'ℓ0', 'k'].slice(-keyBits / 32);
  const values = keyValues(wordsShape(words), wordsShape(['k']));
  const k = words.length - 1;

  /** The register is a queue of ℓ words, then k. A step is one round on (oldest ℓ, k), keyed by its number. */
  function schedule(key: Uint8Array, trace?: Trace): Uint32Array {
    const register = toCells(key, 32);
    const roundKey = register.subarray(k);
    const roundKeys = new Uint32Array(rounds);
    trace?.(values.key, 0, register);
    for (let round = 0; round < rounds; round++) {
      trace?.(values.register, round, register);
      trace?.(values.roundKey, round, roundKey);
      roundKeys[round] = register[k];
      const newest = (rotateRight(register[k - 1], 8) + register[k]) ^ round;
      register.copyWithin(1, 0, k - 1);
      register[0] = newest;
      register[k] = rotateLeft(register[k], 3) ^ newest;
    }
    return roundKeys;
  }

  return blockCipher({
    name: `speck-64-${keyBits}`,
    title: `Speck-64/${keyBits}`,
    family: 'speck',
    keyBytes: keyBits / 8,
    rounds,
    vectors: vectors[keyBits],
    input: INPUT,
    schedule,
    encrypt,
    decrypt,
  });
}

export const variants: Cipher[] = [speck(96, 26), speck(128, 27)];
