import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { ciphers, findCipher } from './catalogue.ts';
import { parseHex, toHex } from './hex.ts';

const start = (cipher) =>
  cipher.keyed(new Uint8Array(cipher.keyBytes).fill(7)).start(new Uint8Array(cipher.ivBytes).fill(9));

describe.each(ciphers.filter(({ kind }) => kind === 'stream'))('$name', (cipher) => {
  test('gives the same keystream in pieces of any length', () => {
    const whole = start(cipher).take(1000);
    fc.assert(
      fc.property(fc.array(fc.nat(100), { maxLength: 10 }), (lengths) => {
        const keystream = start(cipher);
        const pieces = lengths.flatMap((length) => [...keystream.take(length)]);
        expect(pieces).toEqual([...whole.subarray(0, pieces.length)]);
      }),
      { seed: 1, numRuns: 20 },
    );
  });

  test('refuses an IV of the wrong length', () => {
    expect(() => cipher.keyed(new Uint8Array(cipher.keyBytes)).start(new Uint8Array(3))).toThrow(
      `${cipher.ivBytes} bytes`,
    );
  });
});

test("Salsa20's counter carries into its second word", () => {
  const [running, placed] = [0, 1].map(() => start(findCipher('salsa20-256')));
  running.seek(2n ** 32n - 1n);
  placed.seek(2n ** 32n);
  const carried = running.take(128).subarray(64);
  expect(carried).toEqual(placed.take(64));
  expect(carried).not.toEqual(start(findCipher('salsa20-256')).take(64));
});

// The published vectors have equal keys and IVs, or are short. These were computed from the definitions, and
// Dragon's with its designers' code.
test.each([
  [
    'dragon-128',
    '000102030405060708090a0b0c0d0e0f',
    'f115730bdde92faf695d8bf3957187d7',
    '600510e665a66ef0f2942de4c13fcf7f',
  ],
  [
    'dragon-256',
    '000102030405060708090a0b0c0d0e0f101112131415161718191a1b1c1d1e1f',
    'f115730bdde92faf695d8bf3957187d76125235bcd795f7fd96d3b438501b7a7',
    'c3468fef8618734724b9a4ecca794300',
  ],
  [
    'lex-128-v1',
    '0053a6f94c9ff24598eb3e91e4378add',
    '0d74db42a91077de45ac137ae148af16',
    'ad8d6341b541322547ab882b8c6363e0',
  ],
])('%s has the known keystream at byte 4,096', (name, key, iv, expected) => {
  expect(toHex(findCipher(name).keyed(parseHex(key)).start(parseHex(iv)).take(4112).subarray(4096))).toBe(
    expected,
  );
});
