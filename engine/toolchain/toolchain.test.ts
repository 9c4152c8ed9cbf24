import { expect, test } from 'vitest';
import { editedKernel, sourcesOf, toolchain } from '../../reference/lab.ts';

async function programOf(sources) {
  const { program, diagnostics } = await toolchain.build(sources);
  expect(diagnostics).toEqual([]);
  return program;
}

const placesOf = ({ sites }) =>
  sites.map(({ frames }) => frames.map(({ file, line }) => `${file}:${line}`).join(' < '));

test('each instruction is traced through macros, repetitions and both kinds of include', async () => {
  const main = [
    '#include "c.inc"',
    '.include "g.inc"',
    '/* two',
    'lines */ twice r2',
    '.rept 2',
    'swapped',
    '.endr',
  ];
  const c = [
    '.macro once r',
    'inc \\r',
    '.endm',
    '.macro twice r',
    '.irp n, 1, 2',
    'once \\r',
    '.endr',
    '.endm',
    'nop',
  ];
  const program = await programOf(
    sourcesOf(main.join('\n'), { 'c.inc': c.join('\n'), 'g.inc': '.macro swapped\n\nswap r3\n.endm' }),
  );
  expect(placesOf(program)).toEqual([
    'c.inc:9 < kernel.S:1',
    ...Array(2).fill('c.inc:2 < c.inc:6 < kernel.S:4'),
    ...Array(2).fill('g.inc:3 < kernel.S:6'),
  ]);
});

test("a macro starts in its caller's layer and restores it; excluded lines say nothing", async () => {
  const text = `
.macro step
  nop
; @layer inner
  nop
.endm
  nop
; @layer outer ; a remark
  step
; @round
  nop
#if 0
; @layer never
#endif
.if 0
; @round
.endif
  ret`;
  const { sites } = await programOf(sourcesOf(text));
  expect(sites.map(({ layer }) => layer)).toEqual([undefined, 'outer', 'inner', 'outer', 'outer']);
  expect(sites.map(({ startsRound }) => startsRound)).toEqual([false, false, false, true, false]);
});

test('the preprocessor does not expand macros in annotations', async () => {
  const { annotations } = await programOf(sourcesOf('#define AVR_TITLE x\n; @title AVR AVR_TITLE\nret'));
  expect(annotations).toMatchObject([{ word: 'title', text: 'AVR AVR_TITLE', line: 2 }]);
});

test('flash is divided into code, tables and padding', async () => {
  const text =
    '.global __do_copy_data\nldi r31, hi8(second)\nret\n.balign 16\nfirst: .byte 1, 2, 3\nsecond: .byte 4\n.data\nvalue: .word 7';
  expect(await programOf(sourcesOf(text))).toMatchObject({
    sites: [{ names: { space: 'flash', address: 19 } }, { names: undefined }],
    tables: [
      { name: 'first', address: 16, size: 3 },
      { name: 'second', address: 19, size: 1 },
    ],
    padding: [
      { address: 4, size: 12 },
      { address: 20, size: 12 },
    ],
    data: { address: 0x100, size: 2, load: 32 },
    variables: [{ name: 'value', address: 0x100, size: 2 }],
  });
});

test('several files link, with -D and another device', async () => {
  const sources = sourcesOf('ldi r31, hi8(table)\nrjmp other', {
    'b.S': '.global other, table\nother: ldi r16, N\ntable: .word 1',
  });
  const program = await programOf({ ...sources, link: ['b.S'], defines: { N: '5' }, device: 'ATtiny45' });
  expect(placesOf(program)).toEqual(['kernel.S:1', 'kernel.S:2', 'b.S:2']);
  expect([program.device.name, program.image[4], program.sites[0].names.address]).toEqual(['attiny45', 5, 6]);
  const hidden = await toolchain.build({
    ...sourcesOf('rjmp other', { 'b.S': 'other: ret' }),
    link: ['b.S'],
  });
  expect(hidden.diagnostics[0].message).toMatch(/\.global other/);
});

test.each([
  ['CRLF', (text) => text.replaceAll('\n', '\r\n')],
  ['CR', (text) => text.replaceAll('\n', '\r')],
  ['a BOM', (text) => `\uFEFF${text}`],
  ['tabs', (text) => text.replace(/ {2,}/g, '\t')],
  ['spaces at the ends of lines', (text) => text.replaceAll('\n', ' \t\n')],
  ['no final newline', (text) => text.trimEnd()],
  [
    'capitals',
    (text) =>
      text.replace(/@(device|cipher|bytes|entry).*|@layer|\b(eor|ldd|r26)\b/g, (word) => word.toUpperCase()),
  ],
])('a kernel saved with %s is the same program', async (_, resave) => {
  const clean = await editedKernel('present/bitsliced.S');
  const files = Object.fromEntries(Object.entries(clean.files).map(([path, text]) => [path, resave(text)]));
  const essence = ({ image, sites, device }) => ({
    image,
    device,
    sites: sites.map((site) => ({ ...site, text: site.text.toLowerCase() })),
  });
  expect(essence(await programOf({ ...clean, files }))).toEqual(essence(await programOf(clean)));
});
