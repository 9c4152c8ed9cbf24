import { expect, test } from 'vitest';
import { checkOf, sourcesOf } from '../../../reference/lab.ts';

/** It XORs one byte with the key, after the lines given, which start at line 5. */
const kernel = (lines) =>
  `; @vector key=0f plaintext=01 ciphertext=0e
; @entry encrypt|f: movw r30, r24 $ ld r18, Z|movw r26, r22|${lines}|ld r0, X|eor r0, r18|st X, r0|ret|unused: nop|ret`.replaceAll(
    '|',
    '\n',
  );

// biome-ignore format: a table reads best with one row to a line
test.each([
  ['a rare branch', 'cpi r18, 0x55|brne 1f|inc r18|nop|1:', '2 instructions ran in no trial, at kernel.S:7'],
  ['a skip that always skips', 'sbrc r1, 0|inc r18', '1 instruction ran in no trial, at kernel.S:6'],
  ['a routine that only such code calls', 'sbrc r1, 0|rcall unused', '3 instructions ran in no trial, at kernel.S:6, kernel.S:11'],
  ['a later copy of a line', '.irp way, sbrs, sbrc|\\way r1, 0|nop|.endr', '1 instruction ran in no trial, at a copy of kernel.S:7'],
  ['many places', 'sbrc r1, 0|nop|'.repeat(5), '5 instructions ran in no trial, at kernel.S:6, kernel.S:8, kernel.S:10 and 2 more places'],
])('a pass names the code that no trial ran: %s', async (_, lines, told) => {
  const { status, verdict } = await checkOf(sourcesOf(kernel(lines)));
  expect(status).toBe('pass');
  expect(verdict.limits).toContain(`${told}. A fault there would pass.`);
});

test('code that ran only on inputs with no answer to compare is named too', async () => {
  const { status, verdict } = await checkOf(sourcesOf(kernel('sbrc r18, 7|inc r18')));
  expect(status).toBe('pass');
  expect(verdict.limits).toContain(
    '1 instruction ran for none of your vectors, at kernel.S:6. A fault there would pass.',
  );
});

test('code that no entry can reach is not named', async () => {
  const { status, verdict } = await checkOf(
    sourcesOf(kernel('ldi r19, 2|1: sbrs r19, 0|nop|dec r19|brne 1b')),
  );
  expect(status).toBe('pass');
  expect(verdict.limits.filter((sentence) => sentence.includes('ran in no trial'))).toEqual([]);
});
