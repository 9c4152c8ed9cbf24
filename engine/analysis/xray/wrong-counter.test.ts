import { expect, test } from 'vitest';
import { checkOf, editedKernel } from '../../../reference/lab.ts';
import { describeDivergence, titleOfLines } from '../wording.ts';

const ANNOTATION = '; @counter 48 4 le\n';

// biome-ignore format: a table reads best with one row to a line
test.each([
  ['starts at 1', 'iv', '0x1', '0x0', 'constant_word 12, 1', ['clear_word 12', 'constant_word 12, 1']],
  ['stands still', 'encrypt', '0x0', '0x1', 'ret', ['step_counter 12, 4', '']],
  ['has one byte', 'encrypt', '0x0', '0x100', 'step_counter 12, 1', ['step_counter 12, 4', 'step_counter 12, 1']],
  ['has one byte and no annotation', 'encrypt', '0x0', '0x100', 'step_counter 12, 1', ['step_counter 12, 4', 'step_counter 12, 1'], [ANNOTATION, '']],
  ['is stepped at its wrong end', 'encrypt', '0x1000000', '0x1', 'st Z, r0', ['step_counter 12, 4', 'sbiw ZL, 13\nld r0, Z\ninc r0\nst Z, r0']],
])('a counter that %s is told by the block that it gives', async (_, entry, found, needed, blamed, ...edits) => {
  const sources = await editedKernel('chacha20/plain.S', ...edits);
  const { divergence } = await checkOf(sources);
  expect(divergence).toMatchObject({ entry, layer: 'input', counter: { found, needed } });
  expect(describeDivergence(divergence)).toContain(`that of block ${found}, where block ${needed} is due`);
  expect(divergence.lines.map(({ file, line }) => sources.files[file].split('\n')[line - 1].trim())).toContain(blamed);
});

// biome-ignore format: a table reads best with one row to a line
test.each([
  ['dragon/fast.S', '    adc  r18, r1', '.if \\byte < 3\n    adc  r18, r1\n.endif'],
  ['dragon/plain.S', '    adc  r0, r1', '.if \\byte >= f\n    adc  r0, r1\n.endif'],
])('a lost carry in %s is told by its preset counter', async (path, ...edit) => {
  const sources = await editedKernel(path, edit);
  const { divergence } = await checkOf(sources);
  expect(divergence.counter).toEqual({ found: '0x0', needed: '0x100000000' });
  expect(divergence.feeders.map(({ file, line }) => sources.files[file].split('\n')[line - 1])).toContain(edit[0]);
});

test.each([
  ['chacha20/plain.S', 'take_words 3, 13', 'take_words 2, 13'],
  ['dragon/plain.S', 'find_word 19', 'find_word 18'],
])(
  'a keystream of %s that is no block of the cipher is not put down to the counter',
  async (path, ...edit) => {
    const { divergence } = await checkOf(await editedKernel(path, edit));
    expect(divergence.bits).not.toEqual([]);
    expect(divergence.counter).toBeUndefined();
  },
);

test('a counter that is never stored is told of the call that should have', async () => {
  const { divergence } = await checkOf(await editedKernel('chacha20/plain.S', ['step_counter 12, 4', '']));
  expect(describeDivergence(divergence)).toMatch(/^A call never stores the counter, and the next one's/);
  expect(titleOfLines(divergence)).toBe('That call ends at');
});
