import { expect, test } from 'vitest';
import { toBytes, toCells } from './packing.ts';

const bytes = Uint8Array.of(0xf1, 0x23, 0x45, 0x67);

test.each([
  [2, [3, 3, 0, 1, 0, 2, 0, 3, 1, 0, 1, 1, 1, 2, 1, 3]],
  [4, [15, 1, 2, 3, 4, 5, 6, 7]],
  [8, [0xf1, 0x23, 0x45, 0x67]],
  [16, [0xf123, 0x4567]],
  [32, [0xf1234567]],
])('packs cells of %i bits, highest first', (cellBits, cells) => {
  expect([...toCells(bytes, cellBits)]).toEqual(cells);
  expect(toBytes(cells, cellBits)).toEqual(bytes);
});
