import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { ciphers, findCipher } from './catalogue.ts';
import { parseHex, toHex } from './hex.ts';
import { applyMode } from './modes.ts';

const DIRECTIONS = ['encrypt', 'decrypt'];
const bytesOf = (length) => fc.uint8Array({ minLength: length, maxLength: length });
const sample = (length, seed) => fc.sample(fc.noBias(bytesOf(length)), { seed, numRuns: 1 })[0];
const range = (length) => Array.from({ length }, (_, index) => index);
const sorted = (numbers) => numbers.toSorted((a, b) => a - b);

function record(cipher, direction, seed) {
  const values = [];
  const trace = (value, round, cells) => values.push({ value, round, cells: Array.from(cells) });
  const keyed = cipher.keyed(sample(cipher.keyBytes, seed), trace);
  if (cipher.kind === 'stream') {
    keyed.start(sample(cipher.ivBytes, seed + 1000), trace).take(256, trace);
    return { values };
  }
  const input = sample(cipher.blockBytes, seed + 1000);
  const output = keyed[direction](input, trace);
  return { values, input, output, states: values.filter(({ value }) => value.kind === 'state') };
}

/** Each bit's values over the runs, sorted: equal for two values that hold the same bits in any order. */
function signatures(runs, cellBits) {
  return range(runs[0].length * cellBits)
    .map((bit) => runs.map((cells) => (cells[Math.floor(bit / cellBits)] >>> (bit % cellBits)) & 1).join(''))
    .sort();
}

test('finds each cipher by its name, and nothing else', () => {
  for (const cipher of ciphers) expect(findCipher(cipher.name)).toBe(cipher);
  expect(findCipher('present')).toBeUndefined();
});

describe.each(ciphers)('$name', (cipher) => {
  const traced = DIRECTIONS.flatMap((direction) => record(cipher, direction, 1).values);

  test('has vectors, each with its source', () => {
    expect(cipher.vectors.length).toBeGreaterThan(0);
    for (const { source } of cipher.vectors) expect(source).toBeTruthy();
  });

  test('refuses a key of the wrong length', () => {
    expect(() => cipher.keyed(new Uint8Array(cipher.keyBytes - 1))).toThrow(`${cipher.keyBytes} bytes`);
  });

  test('numbers, draws and places each bit of a shape once', () => {
    for (const shape of new Set(traced.map(({ value }) => value.shape))) {
      const bits = range(shape.cells * shape.cellBits);
      const numbers = bits.map((bit) =>
        shape.bitNumber(Math.floor(bit / shape.cellBits), bit % shape.cellBits),
      );
      expect(sorted(numbers)).toEqual(bits);
      expect(sorted(shape.drawing.flatMap((row) => row.groups.flat()))).toEqual(bits);
      expect(new Set(bits.map((bit) => JSON.stringify(shape.place(bit)))).size).toBe(bits.length);
    }
  });

  test('traces cells that fit their shape', () => {
    const fits = ({ value: { shape }, cells }) =>
      cells.length === shape.cells &&
      cells.every((cell) => cell === cell >>> 0 && cell < 2 ** shape.cellBits);
    expect(traced.length).toBeGreaterThan(0);
    expect(traced.filter((entry) => !fits(entry))).toEqual([]);
  });
});

describe.each(ciphers.filter(({ kind }) => kind === 'block'))('block cipher $name', (cipher) => {
  test.each(cipher.vectors)('maps $plaintext to $ciphertext and back', (vector) => {
    const { key, iv, mode = 'ecb', plaintext, ciphertext } = vector;
    const run = (direction, data) =>
      toHex(applyMode(cipher, mode, direction, parseHex(key), iv && parseHex(iv), parseHex(data)).output);
    expect(run('encrypt', plaintext)).toBe(ciphertext);
    expect(run('decrypt', ciphertext)).toBe(plaintext);
  });

  test('decrypts what it encrypts', () => {
    fc.assert(
      fc.property(bytesOf(cipher.keyBytes), bytesOf(cipher.blockBytes), (key, block) => {
        const { encrypt, decrypt } = cipher.keyed(key);
        expect(decrypt(encrypt(block))).toEqual(block);
      }),
      { seed: 1 },
    );
  });

  test.each(DIRECTIONS)('gives each layer of S-boxes the table that it applies, to %s', (direction) => {
    const unitsOf = ({ value: { shape }, cells }) => {
      const units = [];
      for (const [index, cell] of cells.entries())
        for (const bit of range(shape.cellBits)) {
          const { unit, position } = shape.place(shape.bitNumber(index, bit));
          units[unit] |= ((cell >>> bit) & 1) << position;
        }
      return units;
    };
    const { states } = record(cipher, direction, 1);
    for (const [index, { value }] of states.entries()) {
      expect(value.sbox !== undefined).toBe(value.layer.endsWith('sbox'));
      if (value.sbox)
        expect(unitsOf(states[index])).toEqual(unitsOf(states[index - 1]).map((input) => value.sbox[input]));
    }
  });

  test.each(DIRECTIONS)('traces whole states from the input to the output, to %s', (direction) => {
    const runs = range(32).map((seed) => record(cipher, direction, seed));
    const { states, values } = runs[0];
    const stateBits = (index) =>
      signatures(
        runs.map((run) => run.states.at(index).cells),
        states.at(index).value.shape.cellBits,
      );
    const byteBits = (end) =>
      signatures(
        runs.map((run) => run[end]),
        8,
      );
    expect(values[0]).toMatchObject({ round: 0, value: { kind: 'key', layer: 'input' } });
    expect(states[0]).toMatchObject({ round: 0, value: { layer: 'input' } });
    expect(stateBits(0)).toEqual(byteBits('input'));
    expect(stateBits(-1)).toEqual(byteBits('output'));
    for (const { value } of states)
      expect(value.shape.cells * value.shape.cellBits).toBe(8 * cipher.blockBytes);

    const rounds = states.slice(1).map(({ round }) => round);
    expect(direction === 'encrypt' ? rounds : rounds.toReversed()).toEqual(sorted(rounds));
    expect(new Set(rounds).size).toBeGreaterThanOrEqual(cipher.rounds);
  });
});

describe.each(ciphers.filter(({ kind }) => kind === 'stream'))('stream cipher $name', (cipher) => {
  test.each(cipher.vectors)('gives the keystream of key $key and IV $iv', ({ key, iv, stream }) => {
    const length = Math.max(...stream.map(({ offset, bytes }) => offset + bytes.length / 2));
    const keystream = cipher.keyed(parseHex(key)).start(parseHex(iv)).take(length);
    for (const { offset, bytes } of stream) {
      expect(toHex(keystream.subarray(offset, offset + bytes.length / 2))).toBe(bytes);
    }
  });
});
