// PRESENT: Bogdanov et al., "PRESENT: An Ultra-Lightweight Block Cipher", CHES 2007.
// Rounds count from 1; the last key addition is round 32. The state is two words, bits 63–32 first.

import { blockCipher } from '../block-cipher.ts';
import type { BlockCipher, Cipher, Trace } from '../cipher.ts';
import { keyValues, statesOf } from '../intermediates.ts';
import { toCells } from '../packing.ts';
import { inverseOf, nibbleSbox, substituteNibbles } from '../sbox.ts';
import { nibblesShape } from '../shapes.ts';
import { vectors } from './vectors.ts';

const ROUNDS = 31;
export const SBOX = nibbleSbox('c56b90ad3ef84712');
const INVERSE_SBOX = inverseOf(SBOX);
/** Where each bit goes: bit t of nibble j to position 16t + j. */
const PERMUTATION = Uint8Array.from({ length: 64 }, (_, bit) => 16 * (bit & 3) + (bit >> 2));
const INVERSE_PERMUTATION = inverseOf(PERMUTATION);

/** How many top nibbles of the key register go through the S-box, and where the counter's lowest bit goes. */
const SCHEDULES = {
  80: { sboxes: 1, counterBit: 15 },
  128: { sboxes: 2, counterBit: 62 },
};
type KeyBits = keyof typeof SCHEDULES;

const BLOCK = nibblesShape(64, 32);
const stateValue = statesOf(BLOCK);
const INPUT = stateValue('input', 'in the input');
const KEY_ADDED = stateValue('add-key', 'after the key addition');
const SUBSTITUTED = stateValue('sbox', 'after the S-boxes', SBOX);
const PERMUTED = stateValue('permute', 'after the permutation');
const UNSUBSTITUTED = stateValue('sbox', 'after the inverse S-boxes', INVERSE_SBOX);
const UNPERMUTED = stateValue('permute', 'after the inverse permutation');

function addKey(state: Uint32Array, roundKey: Uint32Array): void {
  state[0] ^= roundKey[0];
  state[1] ^= roundKey[1];
}

function substitute(state: Uint32Array, sbox: Uint8Array): void {
  state[0] = substituteNibbles(state[0], sbox);
  state[1] = substituteNibbles(state[1], sbox);
}

/** Gathers each bit from its source, so a permutation is applied by passing its inverse. */
function gather(state: Uint32Array, sources: Uint8Array): void {
  const high = state[0] | 0;
  const low = state[1] | 0;
  for (let word = 0; word < 2; word++) {
    let gathered = 0;
    for (let bit = 0; bit < 32; bit++) {
      const source = sources[32 * word + bit];
      gathered |= (((source < 32 ? low : high) >>> (source & 31)) & 1) << bit;
    }
    state[1 - word] = gathered;
  }
}

function encrypt(roundKeys: Uint32Array[], state: Uint32Array, trace?: Trace): void {
  for (let round = 1; round <= ROUNDS; round++) {
    addKey(state, roundKeys[round - 1]);
    trace?.(KEY_ADDED, round, state);
    substitute(state, SBOX);
    trace?.(SUBSTITUTED, round, state);
    gather(state, INVERSE_PERMUTATION);
    trace?.(PERMUTED, round, state);
  }
  addKey(state, roundKeys[ROUNDS]);
  trace?.(KEY_ADDED, ROUNDS + 1, state);
}

function decrypt(roundKeys: Uint32Array[], state: Uint32Array, trace?: Trace): void {
  addKey(state, roundKeys[ROUNDS]);
  trace?.(KEY_ADDED, ROUNDS + 1, state);
  for (let round = ROUNDS; round >= 1; round--) {
    gather(state, PERMUTATION);
    trace?.(UNPERMUTED, round, state);
    substitute(state, INVERSE_SBOX);
    trace?.(UNSUBSTITUTED, round, state);
    addKey(state, roundKeys[round - 1]);
    trace?.(KEY_ADDED, round, state);
  }
}

/** Steps the key register, held in 16-bit cells with the highest first. */
function updateKey(register: Uint32Array, before: Uint32Array, keyBits: KeyBits, counter: number): void {
  const { sboxes, counterBit } = SCHEDULES[keyBits];
  const cells = register.length;
  // Left by 61 is left by three cells and 13 bits.
  before.set(register);
  for (let cell = 0; cell < cells; cell++) {
    register[cell] = ((before[(cell + 3) % cells] << 13) | (before[(cell + 4) % cells] >>> 3)) & 0xffff;
  }
  const top = (0xffff << (16 - 4 * sboxes)) & 0xffff;
  register[0] = (substituteNibbles(register[0], SBOX) & top) | (register[0] & ~top);
  const counterCell = cells - 1 - (counterBit >> 4);
  const placed = counter << (counterBit & 15);
  register[counterCell] ^= placed & 0xffff;
  register[counterCell - 1] ^= placed >>> 16;
}

function present(keyBits: KeyBits): BlockCipher {
  const values = keyValues(nibblesShape(keyBits, 16), BLOCK);

  function schedule(key: Uint8Array, trace?: Trace): Uint32Array[] {
    const register = toCells(key, 16);
    const before = register.slice();
    trace?.(values.key, 0, register);
    const roundKeys = Array.from({ length: ROUNDS + 1 }, () => new Uint32Array(2));
    for (const [index, roundKey] of roundKeys.entries()) {
      if (index > 0) updateKey(register, before, keyBits, index);
      trace?.(values.register, index + 1, register);
      roundKey[0] = (register[0] << 16) | register[1];
      roundKey[1] = (register[2] << 16) | register[3];
      trace?.(values.roundKey, index + 1, roundKey);
    }
    return roundKeys;
  }

  return blockCipher({
    name: `present-${keyBits}`,
    title: `PRESENT-${keyBits}`,
    family: 'present',
    keyBytes: keyBits / 8,
    rounds: ROUNDS,
    vectors: vectors[keyBits],
    input: INPUT,
    schedule,
    encrypt,
    decrypt,
  });
}

export const variants: Cipher[] = [present(80), present(128)];
