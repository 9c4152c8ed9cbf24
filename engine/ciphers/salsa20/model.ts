// Salsa20/20: Bernstein, "Salsa20 specification", eSTREAM, 2005. Rounds count from 1 in each block.

import type { Cipher, StreamCipher } from '../cipher.ts';
import { wordsOf } from '../intermediates.ts';
import { littleWords } from '../packing.ts';
import { blocksOf, constantsFor, keyWords, type QuarterRound } from '../quarter-rounds.ts';
import { streamCipher } from '../stream-cipher.ts';
import { rotateLeft } from '../words.ts';
import { vectors } from './vectors.ts';

const DISTANCES = [7, 9, 13, 18];
const SUM = 4;

/** Each line adds two words, rotates the sum, and XORs it into the word that follows them. */
function quarterRound(names: string[]): QuarterRound {
  const value = wordsOf([...names, 'sum'], 'round');
  const lines = DISTANCES.map((distance, line) => ({
    distance,
    afterSum: value('add', `after addition ${line + 1}`),
    afterRotation: value('rotate', `after the rotation by ${distance}`),
    afterXor: value('xor', `after XOR ${line + 1}`),
  }));
  return (words, round, trace) => {
    for (let line = 0; line < 4; line++) {
      const { distance, afterSum, afterRotation, afterXor } = lines[line];
      words[SUM] = words[line] + words[(line + 3) % 4];
      trace?.(afterSum, round, words);
      words[SUM] = rotateLeft(words[SUM], distance);
      trace?.(afterRotation, round, words);
      words[(line + 1) % 4] ^= words[SUM];
      trace?.(afterXor, round, words);
    }
  };
}

const blocks = blocksOf({
  places: [
    [
      [0, 4, 8, 12],
      [5, 9, 13, 1],
      [10, 14, 2, 6],
      [15, 3, 7, 11],
    ],
    [
      [0, 1, 2, 3],
      [5, 6, 7, 4],
      [10, 11, 8, 9],
      [15, 12, 13, 14],
    ],
  ],
  quarterRound,
  counter: [8, 9],
});

function salsa20(keyBits: keyof typeof vectors): StreamCipher {
  const [c0, c1, c2, c3] = constantsFor(keyBits / 8);
  return streamCipher({
    name: `salsa20-${keyBits}`,
    title: `Salsa20-${keyBits}`,
    family: 'salsa20',
    keyBytes: keyBits / 8,
    ivBytes: 8,
    counter: { bytes: 8, blockBytes: 64 },
    vectors: vectors[keyBits],
    schedule: keyWords,
    // A short key is both its first half and its last.
    start: (key, iv, trace) =>
      blocks(
        Uint32Array.of(c0, ...key.subarray(0, 4), c1, ...littleWords(iv), 0, 0, c2, ...key.subarray(-4), c3),
        trace,
      ),
  });
}

export const variants: Cipher[] = [salsa20(128), salsa20(256)];
