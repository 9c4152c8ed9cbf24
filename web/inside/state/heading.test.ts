import { expect, test } from 'vitest';
import { finished } from '../../../engine/analysis/pacing.ts';
import { openDebugger } from '../../../engine/index.ts';
import { checkOf, editedKernel, toolchain } from '../../../reference/lab.ts';
import { headingOf } from './heading.ts';

/** The headings at some shares of a call. */
async function headings(path, role, shares) {
  const sources = await editedKernel(path);
  const { verdict, seed } = await checkOf(sources);
  const opened = await openDebugger(toolchain, sources, { role, seed, call: verdict.cases.at(-1).call });
  const legend = finished(opened.develop());
  return shares.map((share) =>
    Object.values(headingOf(legend, opened.momentAt(Math.floor(share * opened.facts.steps)).picture)).join(
      ' ',
    ),
  );
}

test('a chain of four blocks is headed by the block in hand', async () => {
  // Each share lies in the middle of a block's ten rounds.
  const shown = await headings('aes/cbc.S', 'encrypt', [1 / 8, 3 / 8, 5 / 8, 7 / 8]);
  expect(shown.map((text) => text.replace(/ after .* of round [4-6]$/, ''))).toEqual([
    'The state',
    'Block 1',
    'Block 2',
    'Block 3',
  ]);
});

test('blocks that are abreast have one heading', async () => {
  expect(await headings('present/bitsliced.S', 'encrypt', [0, 1])).toEqual([
    'The state in the input',
    'The state after the key addition of round 32',
  ]);
});

test("a set-up is headed by its key's value", async () => {
  expect(await headings('aes/fast.S', 'setup', [1])).toEqual(['The key in the round key of round 10']);
});
