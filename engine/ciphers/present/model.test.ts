import { expect, test } from 'vitest';
import { parseHex, toHex } from '../hex.ts';
import { toBytes } from '../packing.ts';
import { variants } from './model.ts';

test('traces round key i under round i', () => {
  const roundKeys = [];
  variants[0].keyed(parseHex('0123456789abcdef0123'), (value, round, cells) => {
    if (value.phrase === 'in the round key') roundKeys[round] = toHex(toBytes(cells, 32));
  });
  expect([1, 2, 31, 32].map((round) => roundKeys[round])).toEqual([
    '0123456789abcdef',
    '1024602468acf135',
    'b57108e6e7d71e08',
    '5d37d6ae211cdcf5',
  ]);
});
