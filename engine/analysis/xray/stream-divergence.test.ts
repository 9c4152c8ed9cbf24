import { expect, test } from 'vitest';
import { diagnosis } from '../../../reference/diagnosis.ts';

test('a wrong tap is told of the word that is never fetched', async () => {
  const { said, blamed } = await diagnosis('dragon/plain.S', ['find_word 19', 'find_word 18']);
  expect(said).toBe('Bits 0–31 of d are wrong in the input to F of step 0.');
  expect(blamed).toContain('find_word 18');
});

test('a wrong feedback comes before the taps that it spoils, and its words are listed once', async () => {
  const { said } = await diagnosis('dragon/plain.S', [/(@layer feedback\n {4}find_word) 16/, '$1 12']);
  expect(said).toMatch(/^Bits 0–31 of B0, B1, B2, and B3 are wrong after the feedback of pass 1\./);
});

test('a wrong rotation is told at the combiner that takes it, not a step later', async () => {
  const found = await diagnosis('sosemanuk/plain.S', ['rotate_word R_2, 7', 'rotate_word R_2, 8']);
  expect(found).toMatchObject({ round: 1, layer: 'combine', lastGood: { layer: 'machine' } });
  expect(found.blamed).toContain('rotate_word R_2, 8');
});

test('a word that only the feed-forward reads does not throw the lines to the end of the call', async () => {
  const { said, blamed } = await diagnosis('chacha20/plain.S', ['copy_bytes 64', 'copy_bytes 60']);
  expect(said).toMatch(/^Bits 0–31 of z15 are wrong after XOR 1 of round 1\./);
  expect(blamed.join()).toContain('xor_word');
  expect(blamed.join()).not.toContain('step_counter');
});

test('a wrong output is headed by the store of its first wrong byte', async () => {
  const found = await diagnosis('dragon/plain.S', [/(eor {2}r0, \\byte\n {4})st {3}X\+, r0/, '$1st X+, r2']);
  expect(found).toMatchObject({ layer: 'output', stored: true, headline: 'st X+, r2' });
});

test.each([
  ['chacha20/plain.S', 'step_counter 12, 4', 'step_counter 13, 4'],
  ['salsa20/plain.S', 'step_counter 8, 8', 'step_counter 6, 8'],
])('%s is told of its counter where another word is stepped, and of no good value', async (path, ...edit) => {
  const { said, lastGood } = await diagnosis(path, edit);
  expect(said).toContain('The call begins with the counter at 0x0, where block 0x1 is due');
  expect(lastGood).toBeUndefined();
});

test.each([
  ['chacha20/plain.S', '0x79622d32', '0x79622d36'],
  ['dragon/plain.S', 'find_word 9', 'find_word 10'],
])('a right counter of %s is not doubted', async (path, ...edit) => {
  expect((await diagnosis(path, edit)).counterAtStart).toBeUndefined();
});

test('the lines of a wrong tap reach past its marked layer, to the counter that is added to it', async () => {
  const { layer, blamed } = await diagnosis('dragon/plain.S', ['eor  \\byte, r0', 'or   \\byte, r0']);
  expect(layer).toBe('taps');
  expect(blamed).toContain('or   \\byte, r0');
});
