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

test.each([
  [[8, 9, 10, 11, 12, 13, 14, 15], '8–15'],
  [[12, 13, 14, 15, 8, 9, 10, 11], '12–15, 8–11'],
  [[15, 14, 13, 12, 11, 10, 9, 8], '8–15 reversed'],
])('the bits %j are told in their order, as %s', (bit, expected) => {
  const legend = { values: [{ kind: 'state', block: 0 }] };
  const zeros = bit.map(() => 0);
  expect(summaryOf(legend, { value: zeros, bit, inverted: zeros, formulas: new Map(), reached: [] }, 0)).toBe(
    expected,
  );
});

test("a byte of KATAN's round keys tells their rounds", async () => {
  const { opened, legend } = await shippedCall('katan/plain.S', 'setup');
  expect(summaryOf(legend, opened.momentAt(opened.facts.steps).picture, 21)).toBe('keys 227–230');
});
