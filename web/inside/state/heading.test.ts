import { expect, test } from 'vitest';
import { shippedCall } from '../../../reference/xrayed.ts';
import { captionOf, headingOf } from './heading.ts';

/** The headings at some shares of a call. */
async function headings(path, role, shares) {
  const { opened, legend } = await shippedCall(path, role);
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
    'Block 0',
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
  expect(await headings('aes/fast.S', 'setup', [1])).toEqual(['The round key of round 10']);
});

test.each([
  ['aes/fast.S', 'encrypt', ['key', 'round key 0', 'round key 10', 'block 0']],
  ['sosemanuk/fast.S', 'iv', ['key', 'subkey 0, in the recurrence', 'subkey 8, after the S-box', 'state']],
])('each drawing of %s says which value it is', async (path, role, expected) => {
  const { legend } = await shippedCall(path, role);
  expect(legend.values.map(captionOf)).toEqual(expect.arrayContaining(expected));
});
