// Simon with a 64-bit block: Beaulieu et al., "The SIMON and SPECK Families of Lightweight Block Ciphers",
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

/** The constant sequences z2 and z3, with index 0 at the left. */
const DESIGNS = {
  96: { rounds: 42, z: '10101111011100000011010010011000101000010001111110010110110011' },
  128: { rounds: 44, z: '11011011101011000110010111100000010010001010011100110100001111' },
};

const stateValue = statesOf(wordsShape(['x', 'y']));
const INPUT = stateValue('input', 'in the input');
const MIXED = stateValue('mix', 'after the Feistel mix');
const KEY_ADDED = stateValue('add-key', 'after the key addition');
const SWAPPED = stateValue('swap', 'after the swap');

function f(x: number): number {
  return (rotateLeft(x, 1) & rotateLeft(x, 8)) ^ rotateLeft(x, 2);
}

function encrypt(roundKeys: Uint32Array, state: Uint32Array, trace?: Trace): void {
  for (let round = 0; round < roundKeys.length; round++) {
    state[Y] ^= f(state[X]);
    trace?.(MIXED, round, state);
    state[Y] ^= roundKeys[round];
    trace?.(KEY_ADDED, round, state);
    state.reverse();
    trace?.(SWAPPED, round, state);
  }
}

function decrypt(roundKeys: Uint32Array, state: Uint32Array, trace?: Trace): void {
  for (let round = roundKeys.length - 1; round >= 0; round--) {
    state.reverse();
    trace?.(SWAPPED, round, state);
    state[Y] ^= roundKeys[round];
    trace?.(KEY_ADDED, round, state);
    state[Y] ^= f(state[X]);
    trace?.(MIXED, round, state);
  }
}

function simon(keyBits: keyof typeof DESIGNS): BlockCipher {
  const { rounds, z } = DESIGNS[keyBits];
  const m = keyBits / 32;
  const values = keyValues(wordsShape(['k3', 'k2', 'k1', 'k0'].slice(-m)), wordsShape(['k']));

  function schedule(key: Uint8Array, trace?: Trace): Uint32Array {
    const words = toCells(key, 32);
    trace?.(values.key, 0, words);
    const k = new Uint32Array(rounds);
    k.set(words.reverse());
    for (let i = 0; i < rounds - m; i++) {
      const t = rotateRight(k[i + m - 1], 3) ^ (m === 4 ? k[i + 1] : 0);
      k[i + m] = 0xfffffffc ^ Number(z[i]) ^ k[i] ^ t ^ rotateRight(t, 1);
    }
    for (let round = 0; trace && round < rounds; round++)
      trace(values.roundKey, round, k.subarray(round, round + 1));
    return k;
  }

  return blockCipher({
    name: `simon-64-${keyBits}`,
    title: `Simon-64/${keyBits}`,
    family: 'simon',
    keyBytes: keyBits / 8,
    rounds,
    vectors: vectors[keyBits],
    input: INPUT,
    schedule,
    encrypt,
    decrypt,
  });
}

export const variants: Cipher[] = [simon(96), simon(128)];
