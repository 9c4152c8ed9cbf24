import { expect, test } from 'vitest';
import { checkOf, editedKernel, toolchain } from '../../../reference/lab.ts';
import { describeMismatch, openDebugger } from '../../index.ts';

// biome-ignore format: a table reads best with one row to a line
test.each([
  ['a permutation', 'present/plain.S', '.irp s, s0, s1, s2, s3\n    deal', '.irp s, s1, s0, s2, s3\n    deal', 'State bit 2 after the permutation of round 1 meets bit 0 in the round key of round 2; in the cipher it meets bit 2.'],
  ['a rotation before an XOR', 'speck/plain.S', '.rept 3\n    rotate_left', '.rept 2\n    rotate_left', 'State bit 1 after the rotation of y of round 0 meets bit 32; in the cipher it meets bit 33.'],
  ['the bytes of an addition, above a right carry', 'speck/fast.S', 'adc  x2, y2', 'adc  x2, y3', 'State bit 56 in the input meets bit 24; in the cipher it meets bit 16.'],
  ['a round key of another round', 'aes/plain.S', '    rcall add_round_key\n    restore', '    sbiw XL, 16\n    rcall add_round_key\n    restore', 'State bit 120 after ShiftRows of round 10 meets bit 120 in the round key of round 9; in the cipher it meets bit 120 in the round key of round 10.'],
  ['a key register that is not stepped back', 'present/plain.S', 'rcall previous_key', 'nop', 'State bit 0 after the inverse S-boxes of round 31 meets bit 0 in the round key of round 32; in the cipher it meets bit 0 in the round key of round 31.'],
  ["a stream cipher's rotation", 'chacha20/plain.S', 'd, 8\n', 'd, 16\n', 'Bit 0 of z8 after the rotation by 8 of round 1 meets bit 24 of z12; in the cipher it meets bit 0 of z12.'],
])('%s is told by the bits that meet', async (_, path, right, wrong, sentence) => {
  const { divergence } = await checkOf(await editedKernel(path, [right, wrong]));
  expect(describeMismatch(divergence.mismatch)).toBe(sentence);
});

test('a swap by three XORs is not taken for the sum that goes wrong', async () => {
  const swap = 'eor x0, x2\neor x2, x0\neor x0, x2\n';
  const sources = await editedKernel('speck/plain.S', ['    add  x0, y0', `${swap.repeat(2)}add x0, y1`]);
  const { file, line } = (await checkOf(sources)).divergence.mismatch;
  expect(sources.files[file].split('\n')[line - 1]).toBe('add x0, y1');
});

test('the step is that of the instruction, which is about to run', async () => {
  const sources = await editedKernel('speck/fast.S', ['adc  x2, y2', 'adc  x2, y3']);
  const { divergence, seed } = await checkOf(sources);
  const { file, line, step } = divergence.mismatch;
  expect(sources.files[file].split('\n')[line - 1]).toContain('adc  x2, y3');
  const opened = await openDebugger(toolchain, sources, { role: 'encrypt', seed, call: divergence.call });
  expect(opened.go({ to: 'step', step }).stack[0]).toMatchObject({ file, line });
});

// biome-ignore format: a table reads best with one row to a line
test.each([
  ["an S-box's gate", 'present/bitsliced.S', 'or   x1, x4', 'and  x1, x4'],
  ['a carry beside a constant', 'salsa20/plain.S', 'line c, b, a, 9', 'line c, b, d, 9'],
  ['a word that another equals, through a constant', 'chacha20/plain.S', 'line c, d, b, 12', 'line c, a, b, 12'],
  ['a missing XOR, whose byte is added in the next round', 'speck/plain.S', '    eor  y0, x0\n', ''],
  ['a missing XOR, whose byte is XORed in the next round', 'speck/plain.S', '    eor  y3, x3\n', ''],
  ['the same, in unrolled rounds', 'speck/fast.S', '    eor  \\b, r1\n', ''],
  ['a lost carry', 'speck/fast.S', 'adc  x3, y3', 'add  x3, y3'],
  ["a key byte left out of one counter's block", 'rectangle/ctr.S', '    eor  \\byte + 8, r0\n', '.if \\byte != 8\neor \\byte + 8, r0\n.endif\n'],
  ['a constant', 'present/bitsliced.S', 'sbrc k2', 'sbrs k2'],
])('%s is no mismatch', async (_, path, right, wrong) => {
  const { divergence } = await checkOf(await editedKernel(path, [right, wrong]));
  expect(divergence.bits).not.toEqual([]);
  expect(divergence.mismatch).toBeUndefined();
});
