// KATAN: De Cannière, Dunkelman and Knežević, "KATAN and KTANTAN", CHES 2009. Rounds count from 0.
// The state is a bit to a cell, the highest first: L1, then L2.

import { blockCipher } from '../block-cipher.ts';
import type { BlockCipher, Cipher, Intermediate, Shape, Trace } from '../cipher.ts';
import { keyValues, statesOf } from '../intermediates.ts';
import { toCells } from '../packing.ts';
import { integerShape } from '../shapes.ts';
import { vectors } from './vectors.ts';

const ROUNDS = 254;
const KEY_BITS = 80;

/** The taps of L1 and of L2. The first of each is its register's top bit. */
const DESIGNS = {
  32: { steps: 1, x: [12, 7, 8, 5, 3], y: [18, 7, 12, 10, 8, 3] },
  48: { steps: 2, x: [18, 12, 15, 7, 6], y: [28, 19, 21, 13, 15, 6] },
  64: { steps: 3, x: [24, 15, 20, 11, 9], y: [38, 25, 33, 21, 14, 9] },
};

/** The irregular-update bits. */
const IR = [1, 1, 1, 1, 1, 1, 1, 0];
for (let r = 0; IR.length < ROUNDS; r++) IR.push(IR[r] ^ IR[r + 1] ^ IR[r + 3] ^ IR[r + 5]);

const KEYS = keyValues(
  integerShape({ bits: KEY_BITS, cellBits: 1, unit: 'byte', unitBits: 8, rows: 16 }),
  integerShape({ bits: 2, cellBits: 1, unit: 'register', unitBits: 1, rows: ['ka', 'kb'] }),
);

/** The key's bits from the lowest, and then those of its shift register: two for each round. */
function schedule(key: Uint8Array, trace?: Trace): Uint32Array {
  const given = toCells(key, 1);
  trace?.(KEYS.key, 0, given);
  const k = new Uint32Array(2 * ROUNDS);
  k.set(given.reverse());
  for (let i = KEY_BITS; i < k.length; i++) k[i] = k[i - 80] ^ k[i - 61] ^ k[i - 50] ^ k[i - 13];
  for (let round = 0; trace && round < ROUNDS; round++)
    trace(KEYS.roundKey, round, k.subarray(2 * round, 2 * round + 2));
  return k;
}

function registersShape(bits: number, lengthOfL2: number): Shape {
  const falling = (from: number, to: number): number[] =>
    Array.from({ length: from - to }, (_, index) => from - 1 - index);
  const half = Math.ceil(lengthOfL2 / 2);
  return {
    cells: bits,
    cellBits: 1,
    bitNumber: (cell) => bits - 1 - cell,
    drawing: [
      { label: 'L1', groups: [falling(bits, lengthOfL2)] },
      { label: 'L2 high', groups: [falling(lengthOfL2, half)] },
      { label: 'L2 low', groups: [falling(half, 0)] },
    ],
    unit: 'register',
    place: (bit) => (bit < lengthOfL2 ? { unit: 2, position: bit } : { unit: 1, position: bit - lengthOfL2 }),
  };
}

function katan(bits: keyof typeof DESIGNS): BlockCipher {
  const { steps, x, y } = DESIGNS[bits];
  const stateValue = statesOf(registersShape(bits, y[0] + 1));
  const stepped: Intermediate = { ...stateValue('feedback', 'after the feedback'), keyed: true };
  const unstepped: Intermediate = { ...stepped, phrase: 'after undoing the feedback' };
  /** The cells of each register's bit 0, and of the taps. */
  const [l1, l2] = [x[0], bits - 1];
  const [x1, x2, x3, x4, x5] = x.map((tap) => l1 - tap);
  const [y1, y2, y3, y4, y5, y6] = y.map((tap) => l2 - tap);

  // Each is its own inverse in the top bit, so decryption uses them too.
  const fa = (s: Uint32Array, k: Uint32Array, round: number): number =>
    s[x1] ^ s[x2] ^ (s[x3] & s[x4]) ^ (s[x5] & IR[round]) ^ k[2 * round];
  const fb = (s: Uint32Array, k: Uint32Array, round: number): number =>
    s[y1] ^ s[y2] ^ (s[y3] & s[y4]) ^ (s[y5] & s[y6]) ^ k[2 * round + 1];

  function encrypt(k: Uint32Array, state: Uint32Array, trace?: Trace): void {
    for (let round = 0; round < ROUNDS; round++) {
      for (let step = 0; step < steps; step++) {
        const a = fa(state, k, round);
        const b = fb(state, k, round);
        state.copyWithin(0, 1);
        state[l1] = b;
        state[l2] = a;
      }
      trace?.(stepped, round, state);
    }
  }

  function decrypt(k: Uint32Array, state: Uint32Array, trace?: Trace): void {
    for (let round = ROUNDS - 1; round >= 0; round--) {
      for (let step = 0; step < steps; step++) {
        const a = state[l2];
        const b = state[l1];
        state.copyWithin(1, 0);
        state[x1] = a;
        state[y1] = b;
        state[x1] = fa(state, k, round);
        state[y1] = fb(state, k, round);
      }
      trace?.(unstepped, round, state);
    }
  }

  return blockCipher({
    name: `katan-${bits}`,
    title: `KATAN${bits}`,
    family: 'katan',
    keyBytes: KEY_BITS / 8,
    rounds: ROUNDS,
    vectors: vectors[bits],
    input: stateValue('input', 'in the input'),
    schedule,
    encrypt,
    decrypt,
  });
}

export const variants: Cipher[] = [katan(32), katan(48), katan(64)];
