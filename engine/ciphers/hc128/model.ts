// HC-128: Wu, "The Stream Cipher HC-128", LNCS 4986, 2008. The expansion counts its words W from 16, the mixing
// its steps from 0 to 1023, and the keystream its steps from 0.

import type { Cipher, Intermediate, Trace } from '../cipher.ts';
import { numbered, wordsOf } from '../intermediates.ts';
import { littleBytes, littleWords } from '../packing.ts';
import { type Generator, streamCipher } from '../stream-cipher.ts';
import { rotateLeft, rotateRight } from '../words.ts';
import { vectors } from './vectors.ts';

const SIZE = 512;
const EXPANDED_WORDS = 1280;
/** The tables are shown so many words at a time. */
const ROW = 16;

const KEY = wordsOf(numbered('K', 4), 'step', 'key')('input', 'in the key');
const IV = wordsOf(numbered('V', 4), 'step')('input', 'in the IV');
const EXPANDED = wordsOf(['W'], 'step')('expand', 'after the expansion');

/** P, and then Q. */
const SIDES = ['P', 'Q'].map((name, side) => {
  const entry = wordsOf([`${name}[j]`], 'step');
  return {
    rotate: side === 0 ? rotateRight : rotateLeft,
    updated: entry('update', 'after the update'),
    filtered: wordsOf([`h${side + 1}`], 'step')('filter', 'after the filter'),
    mixed: { ...entry('mix', 'after the mixing'), kept: true },
    rows: Array.from(
      { length: SIZE / ROW },
      (_, row): Intermediate =>
        wordsOf(numbered(name, ROW, ROW * row), 'step')('input', 'as the call finds it'),
    ),
  };
});
const OUTPUT = wordsOf(['s'], 'step')('output-word', 'in the keystream');

const f1 = (x: number): number => rotateRight(x, 7) ^ rotateRight(x, 18) ^ (x >>> 3);
const f2 = (x: number): number => rotateRight(x, 17) ^ rotateRight(x, 19) ^ (x >>> 10);

function schedule(key: Uint8Array, trace?: Trace): Uint32Array {
  const words = littleWords(key);
  trace?.(KEY, 0, words);
  return words;
}

function start(key: Uint32Array, ivBytes: Uint8Array, startTrace?: Trace): Generator {
  const iv = littleWords(ivBytes);
  startTrace?.(IV, 0, iv);
  const w = new Uint32Array(EXPANDED_WORDS);
  w.set([...key, ...key, ...iv, ...iv]);
  for (let i = 16; i < w.length; i++) {
    w[i] = f2(w[i - 2]) + w[i - 7] + f1(w[i - 15]) + w[i - 16] + i;
    startTrace?.(EXPANDED, i, [w[i]]);
  }
  const tables = [w.subarray(-2 * SIZE, -SIZE), w.subarray(-SIZE)];

  /** Updates an entry, and gives it filtered through the other table. */
  function step(i: number, trace?: Trace): number {
    const side = Math.floor(i / SIZE) % 2;
    const { rotate, updated, filtered } = SIDES[side];
    const own = tables[side];
    const other = tables[1 - side];
    const at = (back: number): number => own[(i - back) & (SIZE - 1)];
    own[i % SIZE] += (rotate(at(3), 10) ^ rotate(at(511), 23)) + rotate(at(10), 8);
    trace?.(updated, i, [at(0)]);
    const h = (other[at(12) & 0xff] + other[256 + ((at(12) >>> 16) & 0xff)]) >>> 0;
    trace?.(filtered, i, [h]);
    return (h ^ at(0)) >>> 0;
  }

  for (let i = 0; i < 2 * SIZE; i++) {
    const side = Math.floor(i / SIZE);
    tables[side][i % SIZE] = step(i, startTrace);
    startTrace?.(SIDES[side].mixed, i, [tables[side][i % SIZE]]);
  }

  let steps = 0;
  return {
    show(trace) {
      for (const [side, { rows }] of SIDES.entries())
        for (const [row, value] of rows.entries())
          trace(value, 0, tables[side].subarray(ROW * row, ROW * (row + 1)));
    },
    next(trace) {
      const word = [step(steps, trace)];
      trace?.(OUTPUT, steps, word);
      steps++;
      return littleBytes(word);
    },
  };
}

export const variants: Cipher[] = [
  streamCipher({
    name: 'hc128',
    title: 'HC-128',
    family: 'hc128',
    keyBytes: 16,
    ivBytes: 16,
    vectors,
    schedule,
    start,
  }),
];
