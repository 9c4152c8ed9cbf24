import fc from 'fast-check';
import { unzipSync } from 'fflate';
import MemoryMap from 'nrf-intel-hex';
import { expect, test } from 'vitest';
import { check, importImage, specimenOf, toHex } from '../engine/index.ts';
import { editedKernel, sourcesOf, toolchain } from '../reference/lab.ts';
import { comment } from './c/syntax.ts';
import { exhibitOf } from './exhibit.ts';
import { asFile, exported } from './formats.ts';

async function exhibitFor(sources) {
  return exhibitOf(sources, await check(toolchain, sources), (await specimenOf(toolchain, sources)).specimen);
}
const made = (format, exhibit) => exported(format, exhibit, toolchain.build);
const speck = await exhibitFor(await editedKernel('speck/plain.S'));
const wrong = await exhibitFor(await editedKernel('speck/plain.S', [/\beor /, 'or ']));

test('a wrong kernel is not exported as C, and all else says that it is wrong', async () => {
  for (const format of ['c', 'arduino']) await expect(made(format, wrong)).rejects.toThrow(/is wrong/);
  expect((await made('listing', wrong)).content).toMatch(/^; WRONG: /m);
  expect((await made('report', wrong)).content).toContain('<strong>Wrong</strong>');
  expect(asFile('hex', wrong, await made('hex', wrong)).name).toBe('speck_64_128_plain-wrong.hex');
  expect(asFile('hex', speck, await made('hex', speck)).name).toBe('speck_64_128_plain.hex');
});

test('a report names the entry that has the first wrong bit', async () => {
  const inSetup = await exhibitFor(await editedKernel('speck/fast.S', ['adc  r24, r20', 'add  r24, r20']));
  expect((await made('report', inSetup)).content).toContain('First wrong bit, in setup.');
});

test("a report gives a stopped call's RAM as a lower bound", async () => {
  const stopped = await exhibitFor(await editedKernel('aes/cbc.S', ['subi XL, 176', 'subi XL, 160']));
  expect((await made('report', stopped)).content).toMatch(/<b>RAM at least \d+ B/);
  expect((await made('report', wrong)).content).toMatch(/<b>RAM \d+ B/);
});

test('a report names the macro calls that leak', async () => {
  const macro = '.macro leak r|sbrc \\r, 0|rjmp 9f|nop|nop|9:|.endm';
  const text = `${macro}|movw r30, r22|ld r24, Z|leak r1|.rept 2|leak r24|.endr|leak r24|ret`;
  const { content } = await made('report', await exhibitFor(sourcesOf(text.replaceAll('|', '\n'))));
  expect(content).toMatch(/differ in cycles: (\w+\.S):2 \(called at \1:12, \1:14\)\./);
});

test('a kernel that is stopped in its first call still has a report', async () => {
  const trapped = await exhibitFor(sourcesOf('out 5, r0\nret'));
  expect((await made('report', trapped)).content).toContain('A call was stopped');
});

test.each([
  ['round keys in flash with no key', () => editedKernel('rectangle/ctr.S'), /Give the key/],
  [
    'an include named by a macro',
    () => sourcesOf('#define BODY "body.inc"\n#include BODY', { 'body.inc': 'ret' }),
    /do not give the program that was checked/,
  ],
  [
    "Atmel's dialect at fixed addresses",
    () => sourcesOf('; @entry encrypt\ngo: ret\n.org $80\nbox: .db 1, 2'),
    /counts on the addresses/,
  ],
  ['code that depends on its line', () => sourcesOf('ldi r24, __LINE__\nret'), /do not give the program/],
  [
    'a disassembly',
    async () => {
      const { path, text } = importImage('a.elf', (await toolchain.build(sourcesOf('ret'))).program.elf);
      return { main: path, files: { [path]: text } };
    },
    /cannot be linked again/,
  ],
])('the C project is refused for %s', async (_, load, reason) => {
  await expect(made('c', await exhibitFor(await load()))).rejects.toThrow(reason);
});

test('an entry that is bound to registers has no C export, and its report says what its figures leave out', async () => {
  const bound = await exhibitFor(sourcesOf('; @entry encrypt data=r0-r1 stop=end\ngo: com r0\n1: rjmp 1b'));
  await expect(made('arduino', bound)).rejects.toThrow(/C cannot call it/);
  expect((await made('report', bound)).content).toMatch(/encrypt\*[\s\S]*outside the C convention/);
  expect((await made('listing', bound)).content).toContain('com r0');
});

test('a shipped kernel comes as one .S', async () => {
  expect(Object.keys((await made('c', speck)).files).sort()).toEqual([
    'Makefile',
    'README.txt',
    'main.c',
    'speck_64_128_plain.S',
    'speck_64_128_plain.h',
  ]);
});

test('output that depends on noise is not compared', async () => {
  const noisy = await exhibitFor(sourcesOf('movw r30, r22\nst Z, r18\nret'));
  expect((await made('c', noisy)).files['main.c']).not.toContain('memcmp_P');
});

test('the HEX file and the listing hold the image', async () => {
  const exhibit = await exhibitFor(await editedKernel('present/tables-in-ram.S'));
  const { image, padding } = exhibit.specimen.program;
  expect(MemoryMap.fromHex((await made('hex', exhibit)).content).get(0)).toEqual(image);
  const listed = new Uint8Array(image.length).fill(0xaa);
  for (const { address, size } of padding) listed.set(image.subarray(address, address + size), address);
  const { content } = await made('listing', exhibit);
  for (const [, address, bytes] of content.matchAll(/^(\w{5}) +((?:\w\w )*\w\w)\b/gm))
    listed.set(Buffer.from(bytes.replaceAll(' ', ''), 'hex'), Number.parseInt(address, 16));
  expect(toHex(listed)).toBe(toHex(image));
});

test("the listing has each instruction's cycles and line", async () => {
  const text = '; @device atmega2560\ngo: sbrc r1, 0\njmp go\nbreq 1f ; note\n1: ret';
  const { content } = await made('listing', await exhibitFor(sourcesOf(text)));
  expect(
    content
      .split('go:\n')[1]
      .trimEnd()
      .split('\n')
      .map((row) => row.split(/ {2,}/)),
  ).toEqual([
    ['00000', '10 fc', '1/3', 'sbrc r1, 0', 'kernel.S:2', 'go: sbrc r1, 0'],
    ['00002', '0c 94 00 00', '3', 'jmp go', 'kernel.S:3', 'jmp go'],
    ['00006', '01 f0', '1/2', 'breq 0x0008', 'kernel.S:4', 'breq 1f ; note'],
    ['00008', '08 95', '5', 'ret', 'kernel.S:5', '1: ret'],
  ]);
});

test("the report's chart sums to the call, however many layers there are", async () => {
  const layers = Array.from({ length: 30 }, (_, index) => `; @layer l${index}\n${'nop\n'.repeat(index + 1)}`);
  const exhibit = await exhibitFor(sourcesOf(`${layers.join('')}ret`));
  const [, label] = /aria-label="Cycles by layer: (.*?)"/.exec((await made('report', exhibit)).content);
  const rows = label.split(', ').map((row) => Number(row.split(' ').at(-1)));
  expect(rows).toHaveLength(12);
  expect(rows.reduce((sum, cycles) => sum + cycles)).toBe(exhibit.report.entries.encrypt.cycles.max);
});

test("users' text stays text", async () => {
  const main = 'a b/$(id)`x`<img src=x>.S';
  const text = '; @title </title><script>alert(1)</script> */ int x;\n; @layer <svg/onload=1>"\nnop\nret';
  const exhibit = await exhibitFor({ main, files: { [main]: text } });
  const page = (await made('report', exhibit)).content;
  expect(page).toContain('&#60;script&#62;');
  expect(page).not.toMatch(/<script|<img|<svg\//);
  for (const format of ['c', 'arduino']) {
    const product = await made(format, exhibit);
    const { name, content } = asFile(format, exhibit, product);
    for (const path of [name, ...Object.keys(unzipSync(content))]) expect(path).toMatch(/^\w+([-./]\w+)*$/);
  }
  expect((await made('c', exhibit)).files.Makefile).not.toMatch(/\(id\)|`|script/);
});

test('no text ends a C comment early', () => {
  const unit = fc.constantFrom('*', '/', '\\', '?', '\n', '\r', ' ', 'a'.repeat(49));
  fc.assert(
    fc.property(fc.array(fc.string({ unit, size: 'medium' })), (texts) => {
      expect(comment(...texts).slice(2, -2)).not.toMatch(/\*\/|\/\*|\\|\?\?/);
    }),
    { seed: 1, numRuns: 2000 },
  );
});
