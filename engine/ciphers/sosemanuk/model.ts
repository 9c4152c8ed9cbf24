// Sosemanuk: Berbain et al., "Sosemanuk, a Fast Software-Oriented Stream Cipher", LNCS 4986, 2008.
// Steps count from 1, and a group's output counts with its last step.

import { addCells, multiply } from '../cells.ts';
import type { Cipher, StreamCipher, Trace } from '../cipher.ts';
import { numbered, wordsOf } from '../intermediates.ts';
import { littleBytes } from '../packing.ts';
import { type Generator, streamCipher } from '../stream-cipher.ts';
import { rotateLeft } from '../words.ts';
import { roundOutputs, subkeysOf, substitute } from './serpent.ts';
import { vectors } from './vectors.ts';

/** What a byte that leaves a word adds to it, given its factor in each byte from the highest. */
function tableOf(factors: number[]): Uint32Array {
  return Uint32Array.from({ length: 256 }, (_, byte) =>
    factors.reduce((word, factor) => (word << 8) | multiply(byte, factor, 0x1a9), 0),
  );
}

const TIMES_ALPHA = tableOf([0xe1, 0x9f, 0xcf, 0x13]);
const OVER_ALPHA = tableOf([0x18, 0x0f, 0x40, 0xcd]);

const FOUND = wordsOf([...numbered('s', 10, 1), 'R1', 'R2'], 'step')('input', 'as the call finds it');
const MACHINE = wordsOf(['R1', 'R2'], 'step')('machine', 'after the state machine');
const COMBINED = { ...wordsOf(['f'], 'step')('combine', 'after the combiner'), fetched: true };
const SHIFTED = { ...wordsOf(['new s'], 'step')('shift', 'after the shift register'), kept: true };
const SUBSTITUTED = wordsOf(numbered('Y', 4), 'step')('sbox', 'after the S-box');
const OUTPUT = wordsOf(numbered('z', 4), 'step')('output-words', 'in the keystream');

function start(subkeys: Uint32Array[], iv: Uint8Array, startTrace?: Trace): Generator {
  const { 12: early, 18: middle, 24: last } = roundOutputs(subkeys, iv, startTrace);
  const s = Uint32Array.of(...last.reverse(), middle[1], middle[3], ...early.reverse());
  const r = Uint32Array.of(middle[0], middle[2]);
  const f = new Uint32Array(4);
  let t = 0;
  return {
    show: (trace) => trace(FOUND, 0, [...s, ...r]),
    next(trace) {
      const leaving = s.slice(0, 4);
      for (let i = 0; i < 4; i++) {
        t++;
        r.set([r[1] + (r[0] & 1 ? s[1] ^ s[8] : s[1]), rotateLeft(Math.imul(r[0], 0x54655307), 7)]);
        trace?.(MACHINE, t, r);
        f[i] = (s[9] + r[0]) ^ r[1];
        trace?.(COMBINED, t, [f[i]]);
        const newest = s[9] ^ (s[3] >>> 8) ^ OVER_ALPHA[s[3] & 0xff] ^ (s[0] << 8) ^ TIMES_ALPHA[s[0] >>> 24];
        s.copyWithin(0, 1)[9] = newest;
        trace?.(SHIFTED, t, [s[9]]);
      }
      substitute(f, 2);
      trace?.(SUBSTITUTED, t, f);
      addCells(f, leaving);
      trace?.(OUTPUT, t, f);
      return littleBytes(f);
    },
  };
}

function sosemanuk(keyBits: keyof typeof vectors): StreamCipher {
  return streamCipher({
    name: `sosemanuk-${keyBits}`,
    title: `Sosemanuk-${keyBits}`,
    family: 'sosemanuk',
    keyBytes: keyBits / 8,
    ivBytes: 16,
    vectors: vectors[keyBits],
    schedule: subkeysOf,
    start,
  });
}

export const variants: Cipher[] = [sosemanuk(128), sosemanuk(256)];
