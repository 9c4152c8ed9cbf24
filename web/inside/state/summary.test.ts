import { expect, test } from 'vitest';
import { shippedCall } from '../../../reference/xrayed.ts';
import { summaryOf } from './summary.ts';

test.each([
  ['a key and a state', 'rectangle/fast.S', 272, 20, 'key 32–35; ¬state 36–39'],
  ['two words, the larger first', 'sosemanuk/fast.S', 655, 2, 'R1 1–7; R2 7'],
])('a register with parts of %s tells of both', async (_, path, step, register, expected) => {
  const { opened, legend } = await shippedCall(path, 'encrypt');
  expect(summaryOf(legend, opened.momentAt(step).picture, register)).toBe(expected);
});
