import { expect, test } from 'vitest';
import { checkOf, sourcesOf } from '../../reference/lab.ts';

const kernel = (code, head = '') =>
  `${head}\n; @device attiny45\n; @bytes 2\n; @context 0\n; @entry encrypt\nf: movw r30, r22\nld r18, Z\nldd r19, Z+1\n${code}\nst Z, r18\nret\n`;
const against = (code, reference) =>
  checkOf(sourcesOf(kernel(code, '; @reference old.S'), { 'old.S': reference }));

test('all 65,536 inputs are compared with the reference', async () => {
  const sum = kernel('add r18, r19');
  expect((await against('neg r19\nsub r18, r19', sum)).status).toBe('pass');
  const { verdict } = await against(
    'cpi r18, 0x12\nldi r20, 0x34\ncpc r19, r20\nbreq 1f\nadd r18, r19\n1:',
    sum,
  );
  expect(verdict.cases.filter(({ outcome }) => outcome === 'wrong')).toMatchObject([
    { input: '1234', expected: '4634' },
  ]);
});

test.each([
  ['is trapped', kernel('std Z+9, r18'), /old.S, is stopped/],
  ['has other sizes', kernel('').replace('@bytes 2', '@bytes 3'), /same sizes/],
  ['does not build', kernel('mvo r1, r2'), /mvo/],
])('a reference that %s is an error, never a pass', async (_, reference, message) => {
  expect(await against('', reference)).toMatchObject({
    status: 'error',
    diagnostics: [{ message: expect.stringMatching(message) }],
  });
});

test('a @reference that names no file is only a comment', async () => {
  expect(await checkOf(kernel('', '; @reference FIPS 197'))).toMatchObject({
    status: 'unchecked',
    diagnostics: [],
  });
});
