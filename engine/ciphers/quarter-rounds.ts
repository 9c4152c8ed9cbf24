// What Salsa20 and ChaCha20 share: 20 rounds on a copy of 16 input words, which are then added back.
import type { Trace } from './cipher.ts';
import { numbered, wordsOf } from './intermediates.ts';
import { littleBytes, littleWords } from './packing.ts';
import type { Generator } from './stream-cipher.ts';

/** Changes its words in place. */
export type QuarterRound = (words: Uint32Array, round: number, trace?: Trace) => void;

export interface Design {
  /** For odd rounds and for even ones, where each quarter-round takes its four words. */
  places: number[][][];
  /** Makes the quarter-round on words with these names. It has a fifth word to spare. */
  quarterRound(names: string[]): QuarterRound;
  /** The block counter's words, the lowest first. */
  counter: number[];
}

const INPUT = wordsOf(numbered('x', 16), 'round')('input', 'in the input words');
const OUTPUT = wordsOf(numbered('z', 16), 'round')('feed-forward', 'after the feed-forward');

export function keyWords(key: Uint8Array, trace?: Trace): Uint32Array {
  const words = littleWords(key);
  trace?.(wordsOf(numbered('k', words.length), 'round', 'key')('input', 'in the key'), 0, words);
  return words;
}

/** "expand 32-byte k", or the same for 16. */
export function constantsFor(keyBytes: number): Uint32Array {
  return littleWords(new TextEncoder().encode(`expand ${keyBytes}-byte k`));
}

/** Returns what makes a generator from the input words. */
export function blocksOf({
  places,
  quarterRound,
  counter,
}: Design): (x: Uint32Array, trace?: Trace) => Generator {
  const rounds = places.map((round) =>
    round.map((at) => ({ at, apply: quarterRound(at.map((index) => `z${index}`)) })),
  );
  const words = new Uint32Array(5);
  return (x, startTrace) => {
    startTrace?.(INPUT, 0, x);
    return {
      show: (trace) => trace(INPUT, 0, x),
      next(trace) {
        const z = x.slice();
        for (let round = 1; round <= 20; round++) {
          for (const { at, apply } of rounds[(round - 1) % 2]) {
            for (let word = 0; word < 4; word++) words[word] = z[at[word]];
            apply(words, round, trace);
            for (let word = 0; word < 4; word++) z[at[word]] = words[word];
          }
        }
        for (let word = 0; word < 16; word++) z[word] += x[word];
        trace?.(OUTPUT, 20, z);
        for (const word of counter) if (++x[word] < 2 ** 32) break;
        return littleBytes(z);
      },
      seek(block) {
        for (const [index, word] of counter.entries())
          x[word] = Number(BigInt.asUintN(32, block >> BigInt(32 * index)));
      },
    };
  };
}
