import fc from 'fast-check';
import { expect, test } from 'vitest';
import { withAdded } from './addition.ts';
import { offeredText, offerOf, textOf } from './offer.ts';
import { Project } from './project.ts';
import { reachOf, withTheRest } from './reach.ts';
import { symbolsOf } from './symbols.ts';

const offered = (files) => Object.entries(files).map(([path, text]) => offeredText(path, text));
const projectOf = (files) => Project.of(offered(files));

async function reached(files, main, chosen) {
  const { sources, ...rest } = await reachOf(await projectOf(files), main, chosen);
  return { ...sources, ...rest, paths: Object.keys(sources.files) };
}

test("a folder's name and a system's litter are no part of the paths", async () => {
  const { name, files } = await offerOf(
    offered({
      'My code/src/a.S': '',
      'My code/b.inc': '',
      'My code/.DS_Store': '',
      '__MACOSX/My code/._b.inc': '',
    }),
  );
  expect([name, files.map(({ path }) => path)]).toEqual(['My code', ['src/a.S', 'b.inc']]);
});

test('a BOM goes, and a Latin-1 letter takes no neighbour with it', async () => {
  const bytes = Buffer.from('\xef\xbb\xbf; caf\xe9\r\nret', 'latin1');
  expect(await textOf({ path: 'a.S', bytes: bytes.length, read: () => bytes })).toBe('; caf\ufffd\r\nret');
});

test.each([
  ['includes the others', { 'a.asm': 'nop', 'z.asm': '.INCLUDE "A.ASM"' }, 'z.asm'],
  ['calls the others', { 'a.S': '.global f\nf: ret', 'z.S': 'call f' }, 'z.S'],
  ['is annotated', { 'a.S': 'nop', 'z.S': '; @entry encrypt\nf: ret' }, 'z.S'],
  ['is a side file', { 'a.S': '; @cipher x', 'z.lab': '@link a.S' }, 'z.lab'],
  ['is not compiled', { 'Debug/a.hex': '', 'z.asm': 'nop' }, 'z.asm'],
  ['is in doubt', { 'a.S': 'nop', 'z.S': 'nop' }, false],
])('the kernel is the file that %s', async (_, files, kernel) => {
  const { evident, kernels } = await projectOf(files);
  expect(evident && kernels[0]).toBe(kernel);
});

test("Atmel's includes are found whatever their case and slashes, and keep their names", async () => {
  const files = {
    'main.asm': '.include "INC\\Macros.INC"',
    'inc/macros.inc': '.include "..\\Table.asm"',
    'table.asm': '',
    'unused.inc': '',
  };
  expect(await reached(files, 'main.asm')).toMatchObject({
    paths: ['main.asm', 'inc/macros.inc', 'table.asm'],
    include: ['inc'],
  });
});

test("a GNU file's includes take the spelling and the folders that cpp needs", async () => {
  const files = {
    'aes/a.S': '#include "Macros.S"\n#include <own.h>\n#include <avr/io.h>\n#include "sub/x.h"',
    'aes/own.h': '',
    'aes/inc/sub/x.h': '',
    'des/inc/sub/x.h': '',
    'macros.S': '',
    'libc/avr/io.h': '',
  };
  expect(await reached(files, 'aes/a.S')).toMatchObject({
    paths: ['aes/a.S', 'Macros.S', 'aes/own.h', 'aes/inc/sub/x.h'],
    include: ['.', 'aes', 'aes/inc'],
    doubtful: false,
  });
});

const LIBRARY = {
  'aes/enc.S': '; see decrypt\nldi r30, lo8(sbox)\nrcall own\nown: ret',
  'aes/sbox.S': '.global sbox\nsbox: .word xtime',
  'aes/dec.S': '.global decrypt, own\ndecrypt:\nown: ret',
  'des/sbox.S': '.global sbox\nsbox:',
  'gf/a.S': '.globl xtime\nxtime: ret',
  'gf/b.S': '.globl xtime\nxtime: ret',
};

test('the nearest file that defines a missing symbol is linked, and a tie is a doubt', async () => {
  expect(await reached(LIBRARY, 'aes/enc.S')).toMatchObject({
    link: ['aes/sbox.S', 'gf/a.S'],
    doubtful: true,
  });
  expect(await reached(LIBRARY, 'aes/enc.S', new Map([['des/sbox.S', true]]))).toMatchObject({
    link: ['des/sbox.S'],
    doubtful: false,
  });
});

test('a side file alone says what is linked', async () => {
  const files = { ...LIBRARY, 'aes/a.lab': '@link enc.S ../des/sbox.S' };
  expect(await reached(files, 'aes/a.lab')).toMatchObject({
    paths: ['aes/a.lab', 'aes/enc.S', 'des/sbox.S'],
    link: [],
  });
});

test('a kernel that reaches too many files is refused', async () => {
  const chain = Object.fromEntries(
    Array.from({ length: 300 }, (_, n) => [`${n}.S`, `#include "${n + 1}.S"`]),
  );
  await expect(reached(chain, '0.S')).rejects.toThrow('at most 200 files');
});

test('a small project keeps its other sources, and nothing that would stop a build', async () => {
  const project = await projectOf({ 'a.S': 'ret', 'spare.inc': 'nop', 'wide.h': 'a\0', 'notes.md': '' });
  const { files } = await withTheRest(project, (await reachOf(project, 'a.S')).sources);
  expect(files).toEqual({ 'a.S': 'ret', 'spare.inc': 'nop' });
});

test('an added file replaces its namesake, wherever that lies', async () => {
  const before = { main: 'src/a.S', files: { 'src/a.S': 'call f', 'lib/n.h': 'old' } };
  const { sources } = await withAdded(before, offered({ 'n.h': 'new', 'f.S': '.global f\nf:' }));
  expect(sources).toEqual({
    main: 'src/a.S',
    link: ['src/f.S'],
    files: { 'src/a.S': 'call f', 'lib/n.h': 'new', 'src/f.S': '.global f\nf:' },
  });
});

test.each(['', 'work/'])("a zip's folders fall on those that %j has", async (top) => {
  const under = (files) =>
    Object.fromEntries(Object.entries(files).map(([path, text]) => [top + path, text]));
  const before = { main: `${top}src/a.S`, files: under({ 'src/a.S': 'old', 'lib/n.h': 'old' }) };
  const files = { 'a.S': 'other', 'lib/m.h': 'new', 'lib/n.h': 'new', 'src/a.S': 'new' };
  expect((await withAdded(before, offered(files))).sources.files).toEqual(under(files));
});

test("a side file's entry is code in a HEX file, whether that comes with it or after it", async () => {
  // `ret`, a table that ends in the first word of an `lds`, and `movw r26, r22` before a `ret`.
  const hex = { 'a.hex': ':0A000000089509000091DB01089546\n:00000001FF' };
  const side = { 'a.lab': '@link a.hex\n@entry encrypt at=6' };
  const alone = await reached(hex, 'a.hex');
  expect(alone.files['a.hex.S']).not.toContain('movw');
  const bound = { main: 'a.lab', files: { ...alone.files, ...side } };
  for (const { files } of [
    await reached({ ...hex, ...side }, 'a.lab'),
    (await withAdded(bound, offered(hex))).sources,
    (await withAdded(alone, offered({ ...hex, ...side }))).sources,
  ])
    expect(files['a.hex.S']).toMatch(/movw r26, r22 +; 0006/);
});

test('a zip of one folder goes into the folder of that name', async () => {
  const before = { main: 'a.S', files: { 'a.S': '', 'a/n.h': 'old', 'b/n.h': 'old' } };
  const { files, folder } = await offerOf(offered({ 'b/n.h': 'new' }));
  expect((await withAdded(before, files, folder)).sources.files).toEqual({ ...before.files, 'b/n.h': 'new' });
});

test('what a comment says changes no symbol', () => {
  const code = (comment) => `.global f ;${comment}\r\nf: call g //${comment}\n`;
  fc.assert(
    fc.property(fc.string(), (comment) => {
      expect(symbolsOf(code(comment))).toEqual({
        defined: new Set(['f']),
        global: new Set(['f']),
        used: new Set(['g']),
      });
    }),
    { seed: 1 },
  );
});
