// LEX: Biryukov, "A New 128-bit Key Stream Cipher LEX", eSTREAM, 2005, in the two versions of its designer's code.
// Rounds count from 1 in the IV set-up and in each block of 40 bytes; round 0 adds K0.

import { BLOCK, mixColumns, ROUNDS, SBOX, SHIFT, schedule } from '../aes/layers.ts';
import { addCells, gatherCells } from '../cells.ts';
import type { Cipher, Intermediate, StreamCipher, Trace } from '../cipher.ts';
import { statesOf } from '../intermediates.ts';
import { substituteCells } from '../sbox.ts';
import { type Generator, streamCipher } from '../stream-cipher.ts';
import { vectors } from './vectors.ts';

/** The bytes that leak after an even round, and after an odd one. */
const LEAKS = {
  1: [
    [15, 7, 13, 5],
    [10, 2, 8, 0],
  ],
  2: [
    [11, 3, 9, 1],
    [10, 2, 8, 0],
  ],
};

const value = (layer: string, phrase: string): Intermediate => ({
  ...statesOf(BLOCK)(layer, phrase),
  counting: 'round',
  entire: true,
});
const IV = value('input', 'in the IV');
const FOUND = value('input', 'as the call finds it');
const SUBSTITUTED = value('sbox', 'after SubBytes');
const SHIFTED = value('shift-rows', 'after ShiftRows');
const MIXED = value('mix-columns', 'after MixColumns');

function lex(version: keyof typeof LEAKS): StreamCipher {
  // In version 1, K0 is added straight after K10, so only the bytes that leak need be made in between.
  const hidden = [...Array(16).keys()].filter((byte) => !LEAKS[version][0].includes(byte));
  const keyAdded: Intermediate = {
    ...value('add-key', 'after the key addition'),
    spare: (round) => (version === 1 && round === ROUNDS ? hidden : []),
  };

  function start(keys: Uint8Array[], iv: Uint8Array, startTrace?: Trace): Generator {
    // The bytes of each word are reversed in the IV, and not in the key.
    const state = Uint32Array.from(iv, (_, byte) => iv[byte ^ 3]);
    function addKey(round: number, trace?: Trace): void {
      addCells(state, keys[round]);
      trace?.(keyAdded, round, state);
    }
    function aesRound(round: number, mixing: boolean, trace?: Trace): void {
      substituteCells(state, SBOX);
      trace?.(SUBSTITUTED, round, state);
      gatherCells(state, SHIFT);
      trace?.(SHIFTED, round, state);
      if (mixing) {
        mixColumns(state);
        trace?.(MIXED, round, state);
      }
      addKey(round, trace);
    }

    startTrace?.(IV, 0, Uint32Array.from(iv));
    addKey(0, startTrace);
    for (let round = 1; round <= ROUNDS; round++)
      aesRound(round, round < ROUNDS || version === 1, startTrace);
    let round = 0;
    return {
      show: (trace) => trace(FOUND, 0, state),
      next(trace) {
        round = (round % ROUNDS) + 1;
        if (round === 1 && version === 1) addKey(0, trace);
        aesRound(round, true, trace);
        return Uint8Array.from(LEAKS[version][round % 2], (byte) => state[byte]);
      },
    };
  }

  return streamCipher({
    name: `lex-128-v${version}`,
    title: `LEX v${version}`,
    family: 'lex',
    keyBytes: 16,
    ivBytes: 16,
    vectors: vectors[version],
    schedule,
    start,
  });
}

export const variants: Cipher[] = [lex(1), lex(2)];
