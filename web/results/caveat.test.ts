import { expect, test } from 'vitest';
import { checkOf, editedKernel } from '../../reference/lab.ts';
import { caveatOf } from './caveat.ts';

const reportOn = async (...edit) => checkOf(await editedKernel(...edit));

test.each([
  ['prince/fast.S', 'prince/fast-2.S', 'the bytes a call'],
  ['aes/fast.S', 'aes/cbc.S', 'the mode and the bytes a call'],
  ['katan/fast.S', 'katan/three-steps.S', 'having a key set-up'],
  [
    'rectangle/ctr.S',
    'rectangle/plain.S',
    'the device, the mode, the bytes a call and where the round keys lie',
  ],
])('%s against %s is of another class', async (path, baseline, traits) => {
  expect(caveatOf(await reportOn(path), await reportOn(baseline), false)).toBe(
    `The baseline differs in ${traits}, so a call is not like for like.`,
  );
});

test('kernels of one class are compared with no caveat', async () => {
  expect(caveatOf(await reportOn('speck/fast.S'), await reportOn('speck/plain.S'), false)).toBeUndefined();
});
