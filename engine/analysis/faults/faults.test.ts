import { expect, test } from 'vitest';
import { checkOf } from '../../../reference/lab.ts';

const TABLE = 'ret|.skip 300|table: .byte 1, 2';
const TO_TABLE = 'ldi r30, lo8(table)|ldi r31, hi8(table)';

// Lines are parted by |.
// biome-ignore format: a table reads best with one row to a line
test.each([
  [`${TO_TABLE}|ld r24, Z|${TABLE}`, 3, /`table` is a flash address.*use `lpm`/],
  [`${TO_TABLE}|movw r26, r30|adiw r26, 1|st X, r0|${TABLE}`, 5, /`table` is a flash address, and `st` writes RAM/],
  [`lds r0, table|${TABLE}`, 1, /`table` is a flash address/],
  ['movw r30, r22|lpm|ret', 2, /`data` is a RAM address.*Use `ld`/],
  ['nop|clr r28|nop|ret', 2, /^r28 has changed.*This `clr` wrote it last: `push r28`/],
  ['ldi r16, 1|inc r16|ret', 2, /^r16 has changed.*`inc`/],
  ['ldi r26, 17|clr r27|st X, r1|ret', 3, /^r17 has changed.*`st`/],
  ['push r2|push r3|pop r2|pop r3|ret', 3, /^r2 has changed.*reverse order/],
  ['mul r22, r24|ser r20|mul r20, r20|ret', 3, /^r1 is not zero.*`mul` wrote it last: add `clr r1`/],
  ['nop|cli|ret', 2, /interrupt flag/],
  ['nop|push r16|ret', 2, /`push r16` has no `pop`.*kernel\.S:3/],
  ['push r2|push r3|push r4|pop r4|pop r2|ret', 2, /`push r3` has no `pop`/],
  ['push r28|push r29|ret', 2, /`push r29` has no `pop`/],
  ['rcall inner|ret|inner: push r0|ret', 3, /`push r0` has no `pop`/],
  ['nop|pop r16|ret', 2, /`pop r16` has no `push`/],
  ['nop|1: push r0|rjmp 1b', 2, /The stack grows into (`\w+`|the caller's buffers) here/],
  ['nop|again: rcall again', 2, /The stack grows into/],
  ['push r0|pop r0|in r30, 0x3d|in r31, 0x3e|ld r0, Z|ret', 5, /below the stack pointer/],
  ['in r26, 0x3d|in r27, 0x3e|adiw r26, 9|out 0x3e, r27|out 0x3d, r26|ret', 5, /^`out` sets SP to 0x\w+, above.*into SPH/],
  ['cli|out 0x3e, r25|out 0x3d, r24|pop r0|ret', 3, /^`out` sets SP to 0x\w+, below.*must stay in the stack/],
  ['nop|1: rjmp 1b', 2, /stopped here at the limit of 50 million cycles/],
  ['nop|nop', 2, /runs off the end of the code/],
  ['nop|table: .word 0x9508', 1, /into the data `table`/],
  ['ldi r30, lo8(target)|ldi r31, hi8(target)|ijmp|target: ret', 3, /word address.*pm_lo8/],
  ['movw r30, r22|ldd r0, Z+16|ret', 2, /`ldd` reads 1 byte past the end of `data` \(16 bytes\)/],
  ['movw r30, r24|st -Z, r0|ret', 2, /`st` writes 1 byte before the start of `ctx`/],
  ['; @entry setup|setup: movw r30, r22|st Z, r0|; @entry encrypt|encrypt: ret', 3, /`key`, which is `const`/],
  ['out 0x05, r0|ret', 1, /an I\/O register/],
  ['sleep', 1, /`sleep` ends the run/],
])('%s is wrong at line %i', async (text, line, message) => {
  const { status, diagnostics } = await checkOf(text.replaceAll('|', '\n'));
  expect(status).toBe('wrong');
  expect(diagnostics[0]).toMatchObject({ severity: 'error', line, message: expect.stringMatching(message) });
});

test('a flash address that happens to name a register is found from the wrong output', async () => {
  const text = `; @cipher present-80|; @entry encrypt|start: ${TO_TABLE}|ld r0, Z|ret|table: .byte 1, 2`;
  const { diagnostics } = await checkOf(text.replaceAll('|', '\n'));
  expect(diagnostics).toMatchObject([{ line: 5, message: expect.stringMatching(/use `lpm`/) }]);
});
