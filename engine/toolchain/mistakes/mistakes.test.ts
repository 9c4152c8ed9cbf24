import { describe, expect, test } from 'vitest';
import { checkOf, sourcesOf, toolchain } from '../../../reference/lab.ts';
import { LIMITS } from '../limits.ts';

const nops = (count) => `.rept ${count}\nnop\n.endr`;

// biome-ignore format: a table reads best with one row to a line
test.each([
  ['nop\nandi r2, 0x55', 2, /`andi` takes r16–r31 only, not r2\. .*`and`/],
  ['mask = 2\nandi mask, 0x55', 2, /not `mask` \(r2\)/],
  ['LDI R15, 1', 1, /`ldi` takes r16–r31 only, not r15/],
  ['adiw r22, 1', 1, /takes r24, r26, r28 or r30 only, not r22\. .*subi/],
  ['adiw r24, 64', 1, /takes 0–63, not `64`/],
  ['movw r1, r2', 1, /even register.*not r1\./],
  ['fmul r24, r16', 1, /r16–r23 only, not r24/],
  ['ldd r0, X+1', 1, /X has no displacement: use Y or Z/],
  ['std Y+64, r0', 1, /q in 0–63, not `Y\+64`\. Move the pointer/],
  ['ld r0, Y+1', 1, /use `ldd`/],
  ['eor r16, 0x55', 1, /cannot XOR with a constant/],
  ['ldi r16, r17', 1, /takes a constant or a label here, not the register r17/],
  ['ldi r16, table\n.skip 300\ntable:', 1, /lo8/],
  ['mov r1', 1, /takes two operands/],
  ['mov x5, r1', 1, /`x5` is not a register/],
  ['ld r26, X+', 1, /is undefined/],
  ['eorr r1, r2', 1, /Did you mean `eor`/],
  ['#include <avr/io.h>\nout SREG, r0', 2, /_SFR_IO_ADDR/],
  [`loop:\n${nops(64)}\nbrne loop`, 5, /`loop` is 65 words back, and `brne` reaches only 64\. .*`breq 9f`, `rjmp loop`/],
  [`brlo done\n${nops(64)}\ndone: ret`, 1, /64 words ahead, and `brlo` reaches only 63\. .*`brcc 9f`/],
  [`rcall far\n${nops(2048)}\nfar: ret`, 1, /reaches only 2047\. Use `call`/],
  ['rjmp lop\nloop: ret', 1, /`lop` is not defined\. Did you mean `loop`/],
  ['ret\n.word nowhere', 2, /`nowhere` is not defined/],
  ['; @device attiny85\nmul r2, r3', 2, /The ATtiny85 has no `mul`/],
  ['; @device atmega8\njmp 0', 2, /The ATmega8 has no `jmp`\. Use `rjmp`/],
  ['elpm', 1, /The ATmega328P has no `elpm`/],
  ['.byte 1,2,3\nstart: nop\nret', 2, /odd address.*`\.balign 2`/],
  ['rjmp start\n.byte 1\nstart: .balign 2\nret', 1, /`start` is at an odd address.*before the label/],
  ['.data\nnop', 2, /not program flash/],
  [`; @device attiny45\n${nops(2050)}`, 3, /4,100 bytes of flash, 4 bytes more than the ATtiny45 has/],
  ['; @device attiny45\nret\n.lcomm big, 300', 1, /300 bytes of RAM, 44 bytes more/],
  ['.db 1\n.global f', 1, /Atmel's dialect.*`\.byte`/],
  ['nop\n#include "kernal.S"', 2, /no file `kernal\.S`.*Did you mean `kernel\.S`/],
  ['nop\n.include "macros.inc"', 2, /no file `macros\.inc`/],
  ['#include "/kernels/key.inc"', 1, /by a relative path/],
  ['nop\n; @device attiny58', 2, /Did you mean `attiny85`/],
  ['#if 0\n; @device attiny85\n#endif\nret', 2, /outside any condition/],
  ['nop\n; @cipher presnt-80\nret', 2, /Did you mean `present-80`/],
  ['; @entry encrpyt\nstart: ret', 1, /Did you mean `encrypt`/],
  ['; @cipher present-80\n; @bytes 12\n; @entry encrypt\nstart: ret', 2, /multiple of PRESENT-80's 8-byte block/],
  ['; @cipher present-80\nstart: ret', 1, /@entry encrypt/],
  ['; @device attiny45\n; @context 300\nret', 2, /lacks 62 bytes of RAM/],
  ['; @layer abi\nret', 1, /finds the layer `abi` by itself/],
  ['.skip 2000000000', 1, /output passed 32 MB/],
  ['.section .bss\n.skip 2000000000', 1, /2,000,000,000 bytes of RAM/],
  ['.rept 2000000000\nnop\n.endr', 1, /\.rept/],
  ['.rept 99999\n.rept 99999\nnop\n.endr\n.endr', 3, /more than any AVR can hold/],
  ['.macro again\nagain\n.endm\nagain', 2, /nested too deeply/],
  ['r\0e\0t\0', 1, /UTF-16/],
])('%j is an error at line %i', async (text, line, message) => {
  const { status, diagnostics } = await checkOf(text);
  expect(status).toBe('error');
  expect(diagnostics[0]).toMatchObject({ severity: 'error', file: 'kernel.S', line, message: expect.stringMatching(message) });
});

test.each([
  ['; @ciper present-80', /Did you mean @cipher/],
  ['; @lyaer sbox', /Did you mean @layer/],
  ['nop ; @layer sbox', /on a line of its own/],
  ['nop ; see /* here\nnop /* */', /drops all code/],
  ['nop ; up \\\nnop', /joins the next line/],
  ['.data\n.byte 1\n.text', /__do_copy_data/],
  ['.lcomm value, 1', /__do_clear_bss/],
  ['.section .tables, "a" $ box: .word 1\n.text', /would leave `.tables` out/],
  ['.section .progmem, "" $ box: .word 1\n.text\nldi r30, lo8(box)', /`.progmem` is not loaded/],
  ['.section .scratch, "aw" $ room: .space 2\n.text', /neither fills nor clears `.scratch`/],
  ['.section .init8, "ax" $ nop\n.text', /runs `.init8` before `main`, and the lab does not/],
])('%j gets a warning', async (text, message) => {
  const { diagnostics, program } = await toolchain.build(sourcesOf(`${text}\nret`));
  expect(program).toBeDefined();
  expect(diagnostics).toEqual([
    expect.objectContaining({ severity: 'warning', line: 1, message: expect.stringMatching(message) }),
  ]);
});

test.each([
  '; @brief Does it\n; @param x\n; @note @code @0\nret',
  `loop:\n${nops(63)}\nbrne loop`,
  '; @device attiny85\nrjmp far\n.org 0x1800\nfar: ret',
  '.global __do_copy_data\nret\n.data\n.byte 1',
  'ret\n.section .progmem.tables, "a"\n.word 1',
  '.section .record\n.space 4\nfield: .space 1\n.text\nldi r30, lo8(field)\nret',
  '.section .lowtext\nret',
  "ldi r16, ';' /* fine */ ; don't /* worry */",
])('%j gets no word', async (text) => {
  expect((await toolchain.build(sourcesOf(text))).diagnostics).toEqual([]);
});

test('an error in a macro names its own line once, and the calls that led there', async () => {
  const macros = '.macro inner r\n  andi \\r, 1\n.endm\n.macro outer\n  inner r2\n.endm\n';
  const { diagnostics } = await toolchain.build(
    sourcesOf('#include "macros.inc"\n\nouter\nouter\n', { 'macros.inc': macros }),
  );
  expect(diagnostics).toMatchObject([
    {
      file: 'macros.inc',
      line: 2,
      via: [
        { file: 'macros.inc', line: 5, macro: 'outer' },
        { file: 'kernel.S', line: 3 },
      ],
    },
  ]);
});

test.each([{ main: 'f.c' }, { main: 'a.S', link: ['f.c'] }, { main: 'a.lab' }])(
  'a C file that is given to the assembler is told as such: %j',
  async (roots) => {
    const files = { 'f.c': 'int f(int x) { return x + 1; }\n', 'a.S': 'ret\n', 'a.lab': '@link a.S f.c\n' };
    expect((await toolchain.build({ ...roots, files })).diagnostics).toMatchObject([
      { file: 'f.c', message: expect.stringMatching(/^This is C/) },
    ]);
  },
);

test('very deep parentheses are a plain error, and the next build works', async () => {
  const deep = await toolchain.build(sourcesOf(`ldi r16, ${'('.repeat(20_000)}1${')'.repeat(20_000)}`));
  expect(deep.diagnostics[0].message).toMatch(/nested very deeply/);
  expect((await toolchain.build(sourcesOf('ret'))).program.image).toEqual(Uint8Array.of(0x08, 0x95));
});

describe('limits', () => {
  const many = (count, text) =>
    Object.fromEntries(Array.from({ length: count }, (_, index) => [`${index}.inc`, text]));
  test.each([
    ['a file', { 'big.inc': 'é'.repeat(LIMITS.fileBytes / 2 + 1) }, /limit of 2 MB/],
    ['the count of files', many(LIMITS.workspaceFiles, ''), /at most 200 files/],
    ['all files', many(6, ' '.repeat(LIMITS.fileBytes)), /limit of 10 MB/],
  ])('%s', async (_, others, message) => {
    expect((await toolchain.build(sourcesOf('ret', others))).diagnostics[0].message).toMatch(message);
  });
});
