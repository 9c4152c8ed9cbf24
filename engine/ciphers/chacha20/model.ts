// ChaCha20: Bernstein, "ChaCha, a Variant of Salsa20", 2008, with the counter and nonce of RFC 8439.
// Rounds count from 1 in each block.

import type { Cipher } from '../cipher.ts';
import { wordsOf } from '../intermediates.ts';
import { littleWords } from '../packing.ts';
import { blocksOf, constantsFor, keyWords, type QuarterRound } from '../quarter-rounds.ts';
import { streamCipher } from '../stream-cipher.ts';
import { rotateLeft } from '../words.ts';
import { vectors } from './vectors.ts';

const [A, B, C, D] = [0, 1, 2, 3];
/** In each line: sum += added, then mixed = (mixed ⊕ sum) ⋘ distance. */
const LINES = [
  [A, B, D, 16],
  [C, D, B, 12],
  [A, B, D, 8],
  [C, D, B, 7],
];

function quarterRound(names: string[]): QuarterRound {
  const value = wordsOf(names, 'round');
  const lines = LINES.map(([sum, added, mixed, distance], line) => ({
    sum,
    added,
    mixed,
    distance,
    afterSum: value('add', `after addition ${line + 1}`),
    afterXor: value('xor', `after XOR ${line + 1}`),
    afterRotation: value('rotate', `after the rotation by ${distance}`),
  }));
  return (words, round, trace) => {
    for (const { sum, added, mixed, distance, afterSum, afterXor, afterRotation } of lines) {
      words[sum] += words[added];
      trace?.(afterSum, round, words.subarray(0, 4));
      words[mixed] ^= words[sum];
      trace?.(afterXor, round, words.subarray(0, 4));
      words[mixed] = rotateLeft(words[mixed], distance);
      trace?.(afterRotation, round, words.subarray(0, 4));
    }
  };
}

const blocks = blocksOf({
  places: [
    [
      [0, 4, 8, 12],
      [1, 5, 9, 13],
      [2, 6, 10, 14],
      [3, 7, 11, 15],
    ],
    [
      [0, 5, 10, 15],
      [1, 6, 11, 12],
      [2, 7, 8, 13],
      [3, 4, 9, 14],
    ],
  ],
  quarterRound,
  counter: [12],
});

export const variants: Cipher[] = [
  streamCipher({
    name: 'chacha20',
    title: 'ChaCha20',
    family: 'chacha20',
    keyBytes: 32,
    ivBytes: 12,
    counter: { bytes: 4, blockBytes: 64 },
    vectors,
    schedule: keyWords,
    start: (key, iv, trace) =>
      blocks(Uint32Array.of(...constantsFor(32), ...key, 0, ...littleWords(iv)), trace),
  }),
];
