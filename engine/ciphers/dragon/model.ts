// Dragon: Chen et al., "Dragon: A Fast Word Based Stream Cipher", ICISC 2004. Words are big-endian. The mixing
// counts its passes from 1, and the keystream its steps from 0.

import type { Cipher, StreamCipher, Trace } from '../cipher.ts';
import { numbered, wordsOf } from '../intermediates.ts';
import { toBytes, toCells } from '../packing.ts';
import { type Generator, streamCipher } from '../stream-cipher.ts';
import { S1, S2 } from './sboxes.ts';
import { vectors } from './vectors.ts';

const [A, B, C, D, E, F] = [0, 1, 2, 3, 4, 5];

/** The XOR of four lookups: in `odd` for byte n − 1 from the bottom, and in `usual` for the others. */
function lookUp(word: number, usual: Uint32Array, odd: Uint32Array, n: number): number {
  let sum = 0;
  for (let byte = 0; byte < 4; byte++) sum ^= (byte === n - 1 ? odd : usual)[(word >>> (8 * byte)) & 0xff];
  return sum;
}

/** The rows of F. Each changes three words, the n-th of them from one other. */
const ROWS: [
  layer: string,
  phrase: string,
  pairs: number[][],
  combine: (word: number, other: number, n: number) => number,
][] = [
  [
    'pre-mix',
    "after the pre-mix's XORs",
    [
      [B, A],
      [D, C],
      [F, E],
    ],
    (word, other) => word ^ other,
  ],
  [
    'pre-mix',
    "after the pre-mix's additions",
    [
      [C, B],
      [E, D],
      [A, F],
    ],
    (word, other) => word + other,
  ],
  [
    'sbox',
    'after G',
    [
      [D, A],
      [F, C],
      [B, E],
    ],
    (word, other, n) => word ^ lookUp(other, S1, S2, n),
  ],
  [
    'sbox',
    'after H',
    [
      [A, B],
      [C, D],
      [E, F],
    ],
    (word, other, n) => word ^ lookUp(other, S2, S1, n),
  ],
  [
    'post-mix',
    "after the post-mix's additions",
    [
      [D, A],
      [F, C],
      [B, E],
    ],
    (word, other) => word + other,
  ],
  [
    'post-mix',
    "after the post-mix's XORs",
    [
      [C, B],
      [E, D],
      [A, F],
    ],
    (word, other) => word ^ other,
  ],
];

/** F, with its values named for passes or for steps. */
function functionF(step: string): (words: Uint32Array, count: number, trace?: Trace) => void {
  const value = wordsOf([...'abcdef'], step);
  const taken = { ...value('taps', 'in the input to F'), fetched: true };
  const rows = ROWS.map(([layer, phrase, pairs, combine]) => ({
    after: value(layer, phrase),
    pairs,
    combine,
  }));
  return (words, count, trace) => {
    trace?.(taken, count, words);
    for (const { after, pairs, combine } of rows) {
      for (let n = 1; n <= 3; n++) {
        const [word, other] = pairs[n - 1];
        words[word] = combine(words[word], words[other], n);
      }
      trace?.(after, count, words);
    }
  };
}

const mixingF = functionF('pass');
const runningF = functionF('step');
const LOADED = wordsOf(numbered('B', 32), 'pass')('load', 'after the loading');
const FED_BACK = wordsOf(numbered('B', 4), 'pass')('feedback', 'after the feedback');
const FOUND = wordsOf([...numbered('B', 32), 'M high', 'M low'], 'step')('input', 'as the call finds it');

const xor = (a: number[], b: number[]): number[] => a.map((word, index) => word ^ b[index]);
const turned = ([w0, w1, w2, w3]: number[]): number[] => [w2, w3, w0, w1];

const LOADINGS = {
  128: (k: number[], v: number[]) => [
    k,
    xor(turned(k), turned(v)),
    v,
    xor(k, turned(v)),
    turned(k),
    xor(k, v),
    turned(v),
    xor(turned(k), v),
  ],
  256: (k: number[], v: number[]) => [k, xor(k, v), xor(k, v).map((word) => ~word), v],
};

function dragon(keyBits: keyof typeof LOADINGS): StreamCipher {
  const keyValue = wordsOf(numbered('k', keyBits / 32), 'pass', 'key')('input', 'in the key');
  const ivValue = wordsOf(numbered('v', keyBits / 32), 'pass')('input', 'in the IV');

  function schedule(key: Uint8Array, trace?: Trace): Uint32Array {
    const words = toCells(key, 32);
    trace?.(keyValue, 0, words);
    return words;
  }

  function start(key: Uint32Array, ivBytes: Uint8Array, startTrace?: Trace): Generator {
    const iv = toCells(ivBytes, 32);
    startTrace?.(ivValue, 0, iv);
    const register = Uint32Array.from(LOADINGS[keyBits]([...key], [...iv]).flat());
    startTrace?.(LOADED, 0, register);
    const words = Uint32Array.of(0, 0, 0, 0, 0x00004472, 0x61676f6e);
    for (let pass = 1; pass <= 16; pass++) {
      for (let i = 0; i < 4; i++) words[i] = register[i] ^ register[24 + i] ^ register[28 + i];
      mixingF(words, pass, startTrace);
      register.copyWithin(4, 0);
      for (let i = 0; i < 4; i++) register[i] = words[i] ^ register[20 + i];
      startTrace?.(FED_BACK, pass, register.subarray(0, 4));
    }

    const m = words.slice(E);
    let step = 0;
    return {
      show: (trace) => trace(FOUND, 0, [...register, ...m]),
      next(trace) {
        words.set([
          register[0],
          register[9],
          register[16],
          register[19],
          register[30] ^ m[0],
          register[31] ^ m[1],
        ]);
        runningF(words, step++, trace);
        register.copyWithin(2, 0).set([words[B], words[C]]);
        if (++m[1] === 2 ** 32) m[0]++;
        return toBytes([words[A], words[E]], 32);
      },
      seek: (count) => m.set([count >> 32n, count].map((half) => Number(BigInt.asUintN(32, half)))),
    };
  }

  return streamCipher({
    name: `dragon-${keyBits}`,
    title: `Dragon-${keyBits}`,
    family: 'dragon',
    keyBytes: keyBits / 8,
    ivBytes: keyBits / 8,
    // M counts steps.
    counter: { bytes: 8, blockBytes: 8, mixed: true },
    vectors: vectors[keyBits],
    schedule,
    start,
  });
}

export const variants: Cipher[] = [dragon(128), dragon(256)];
