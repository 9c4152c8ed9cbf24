import { expect, test } from 'vitest';
import { checkOf, subjectOf } from '../../../reference/lab.ts';
import { Session } from '../../harness/session.ts';
import { explainFault } from './explain.ts';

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

// biome-ignore format: a table reads best with one row to a line
test.each([
  ['just past a buffer under the stack', 0x178, 'std Z+8, r0', /^`std` touches 0x0180, 1 byte past the end of `data` and below the stack pointer/],
  ['just before a buffer above the stack', 0x1a4, 'st -Z, r0', /^`st` writes 1 byte before the start of `data`/],
  ['just above the stack', 0x2fc, 'sts 0x1a0, r0', /in the caller's part of the stack\. Check the pointer and the frame/],
  ['with a lost carry', 0x2fc, 'subi ZL, -6|st Z, r0', /0x0202.*256 bytes from a byte of `data`/],
  ['with a lost borrow', 0x2fc, 'adiw ZL, 6|subi ZL, 4|st Z, r0', /0x03fe.*both of its bytes must step/],
])('a store %s is told as such', async (_, data, code, message) => {
  const text = `; @cipher present-80|; @entry encrypt|encrypt: movw ZL, r22|${code}|ret`;
  const subject = await subjectOf(text.replaceAll('|', '\n'));
  const layout = { buffers: { ctx: 0x100, data }, stack: { floor: 0x180, top: 0x19f }, flashContexts: [] };
  const session = new Session(subject, subject.machine, layout);
  Array.from(session.setKey(0, new Uint8Array(10), 'encrypt'));
  const { call, fault } = session.crypt(0, 'encrypt', new Uint8Array(8));
  expect(explainFault(subject, call, fault)[0].message).toMatch(message);
});
