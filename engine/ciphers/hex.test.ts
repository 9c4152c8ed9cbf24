import fc from 'fast-check';
import { expect, test } from 'vitest';
import { parseHex, toHex } from './hex.ts';

test('reads back what it writes', () => {
  fc.assert(
    fc.property(fc.uint8Array(), (bytes) => {
      expect(parseHex(toHex(bytes))).toEqual(bytes);
    }),
    { seed: 1 },
  );
});

test.each([
  '01a00Bff',
  '0X01A00BFF',
  '\ufeff01 a0\t0b\r\nff\r\n',
  '01a0\u00a00bff',
  '01:a0:0b:ff',
  '0x01a0 0x0bff',
  '0x010xa00x0b0xff',
  '\\x01\\xa0\\x0b\\xff',
  '{ 0x01, 0xa0,\n  0x0b, 0xff, };',
  '[0x1, 0xa0, 0xb, 0xff]',
])('reads %j', (text) => {
  expect(toHex(parseHex(text))).toBe('01a00bff');
});

test.each([
  ['abc', 'The hex has an odd number of digits (3)'],
  ['0x1', 'odd number of digits (1)'],
  ['01 2 3', 'The group at character 4 has an odd number'],
  ['0x1234, 0x5', 'The group at character 9 has an odd number'],
  ['1O', '"O" at character 2 is not a hex digit'],
  ['00\ufb00', '(U+FB00) at character 3'],
  ['00 0x', '"0x" at character 4 has no hex digits'],
  ['{0x01, 16, 32}', 'may be decimal'],
  ['[16, 32]', 'may be decimal'],
])('refuses %j', (text, cause) => {
  expect(() => parseHex(text)).toThrow(cause);
});
