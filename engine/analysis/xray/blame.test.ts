import { expect, test } from 'vitest';
import { diagnosis } from '../../../reference/diagnosis.ts';
import { checkOf, editedKernel } from '../../../reference/lab.ts';

const UNMARKED = [/^; @layer .*\n/gm, ''];

test('the second call of a circuit is listed where only that one is wrong', async () => {
  const wrong = 'sub_column a0+1, a2+1, a1+1, a3+1, r0, t';
  const { blamed } = await diagnosis('rectangle/plain.S', UNMARKED, [
    'sub_column a0+1, a1+1, a2+1, a3+1, r0, t',
    wrong,
  ]);
  expect(blamed).toContain(wrong);
});

test('a constant that is added last to a key on the fly is listed', async () => {
  // The first round is longer than the mean, and has nameless results before the key's step.
  const { blamed, ...divergence } = await diagnosis(
    'present/plain.S',
    UNMARKED,
    ['    rcall load\n', '$&.rept 50\nmov r0, k0\nadd r0, k1\n.endr\n'],
    [
      '    eor  k4, count\n    rotate_key t0\n    substitute_key\n',
      'rotate_key t0\nsubstitute_key\nmov t0, count\nlsr t0\nlsr t0\nlsr t0\neor k2, t0\n',
    ],
  );
  expect(divergence).toMatchObject({ kind: 'key', round: 2, inverted: true });
  expect(blamed).toContain('eor k2, t0');
});

test('a wrong output is headed by the store of its first wrong byte', async () => {
  const { layer, headline } = await diagnosis('rectangle/plain.S', ['st   -Z, \\row + 1', 'st   -Z, a3']);
  expect([layer, headline]).toEqual(['output', 'st   -Z, a3']);
});

test('a trap in an entry that only stores its input tells of no round', async () => {
  const report = await checkOf(
    await editedKernel('chacha20/plain.S', ['chacha20_iv:\n', '$&sts 0x3f0, r1\n']),
  );
  expect([report.status, report.divergence]).toEqual(['wrong', undefined]);
});

test('a move that a trap has kept from running is not called good', async () => {
  const divergence = await diagnosis('aes/plain.S', ['\nshift_rows:\n', '$&ldd r0, Y + 17\n']);
  expect(divergence).toMatchObject({ stopped: true, lastGood: { round: 1, layer: 'sbox' } });
});

test('a wrong byte of a table casts no doubt on the key', async () => {
  const inverting = ['1:  ld   ZL, Y\n', '$&com ZL\ncom ZL\n'];
  const divergence = await diagnosis('aes/plain.S', inverting, ['0xa1, 0x89', '0xa1, 0x98']);
  expect(divergence).toMatchObject({ lookUp: { offset: 242, needed: 0x89 }, twoWay: undefined });
});

test("a pointer that is kept from another context's set-up is told as such", async () => {
  const { diagnostics } = await checkOf(
    await editedKernel(
      'speck/plain.S',
      ['speck64_128_setup:\n', '$&sts kept, r24\nsts kept + 1, r25\n.lcomm kept, 2\n'],
      ['speck64_128_encrypt:\n', '$&lds r24, kept\nlds r25, kept + 1\n'],
    ),
  );
  expect(diagnostics[0].message).toMatch(
    /in the context of another key\. Use the `ctx` that encrypt is given/,
  );
});
