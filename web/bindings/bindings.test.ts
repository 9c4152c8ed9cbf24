import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { obstacleToStop } from '../../engine/index.ts';
import { checkOf, editedKernel, toolchain } from '../../reference/lab.ts';
import { draftOf, withDraft } from './draft.ts';
import { withOffer } from './offer.ts';
import { measuring, stretchOf } from './stretch.ts';
import { clashes, rebased } from './use-draft.ts';

const PROGRAM = readFileSync('engine/harness/speck-program.S', 'utf8');
const programOf = async (sources) => (await toolchain.build(sources)).program;

test("a kernel's own annotations go into a side file that passes at the same cost", async () => {
  const sources = await editedKernel('speck/plain.S');
  const { annotations } = await programOf(sources);
  const bound = withDraft(sources, draftOf(sources, annotations), annotations);
  const [before, after] = [await checkOf(sources), await checkOf(bound)];
  expect([bound.main, after.status]).toEqual(['kernels/speck/plain.lab', 'pass']);
  expect([after.entries.decrypt.cycles, after.ram]).toEqual([before.entries.decrypt.cycles, before.ram]);
});

test("a cleared field cancels the code's annotation", async () => {
  const sources = await editedKernel('speck/plain.S');
  const { annotations } = await programOf(sources);
  const { words, entries } = draftOf(sources, annotations);
  const bound = withDraft(sources, { words: { ...words, cipher: '' }, entries }, annotations);
  expect([(await checkOf(bound)).status, draftOf(bound, annotations).words.cipher]).toEqual([
    'unchecked',
    '',
  ]);
});

test('writing keeps the comments, and the lines that the form has no field for', () => {
  const text = '; Ours\r\n@link "a b.S"\r\n@cipher aes-128\r\n@device attiny85\r\n@entry encrypt at=f\r\n';
  const sources = { main: 'a.lab', files: { 'a.lab': text } };
  const { words } = draftOf(sources, []);
  expect(withDraft(sources, { words, entries: { decrypt: { at: 'g', stop: ' ' } } }, []).files['a.lab']).toBe(
    '; Ours\n@link "a b.S"\n@cipher aes-128\n@device attiny85\n@entry decrypt at=g\n',
  );
});

test('writing leaves each annotation by its comments, and those that are not changed as they were', () => {
  const text = [
    '@link a.S',
    '; 32 round keys',
    '@context  256 ; of 8 bytes',
    '; the schedule',
    '; @entry setup at=f // ours',
    '@entry setup-decrypt at=d',
    '@entry   encrypt  stop=end at=g',
    '@vector key=00 plaintext=00 ciphertext=01 ; first',
    '@vector key=00 plaintext=01 ciphertext=02 ; second',
    '',
  ].join('\n');
  const sources = { main: 'a.lab', files: { 'a.lab': text } };
  const { words, entries } = draftOf(sources, []);
  expect(withDraft(sources, { words, entries }, []).files['a.lab']).toBe(text);
  const draft = {
    words: { ...words, context: '260', vector: words.vector.split('\n')[1] },
    entries: { ...entries, setup: { at: 'h' } },
  };
  expect(withDraft(sources, draft, []).files['a.lab']).toBe(
    text
      .replace(' 256', '260')
      .replace('at=f', 'at=h')
      .replace(/@vector.*first\n/, ''),
  );
});

const draftIn = (...lines) => draftOf({ main: 'a.lab', files: { 'a.lab': lines.join('\n') } }, []);

test.each([
  ['@context 9|@entry setup at=a', '@context 10|@entry setup at=a', ['context']],
  ['@context 9|@entry setup at=b', '@context 9|@entry setup at=b', []],
  ['@context 9|@entry setup at=b', '@context 8|@entry setup at=a stop=end', []],
  ['@context 8|@entry setup at=b', '@context 8|@entry setup at=c', ['entry setup']],
  ['@context 8', '@context 8|@entry setup at=c', ['entry setup']],
  ['@context 8|@entry setup at=b', '@context 8', ['entry setup']],
  ['@context 8', '@context 9|@entry setup at=a', []],
])('the form at %s clashes with a tab at %s in %j', (mine, theirs, names) => {
  const from = draftIn('@context 8', '@entry setup at=a');
  expect(clashes(draftIn(...mine.split('|')), from, draftIn(...theirs.split('|')))).toEqual(names);
});

test("what the user has changed in the form is laid over another tab's edit", () => {
  const from = draftIn('@context 256', '@entry setup at=a', '@entry encrypt at=b', '@entry decrypt at=c');
  const mine = draftIn('@context 260', '@entry encrypt at=mine', '@entry decrypt at=c');
  const theirs = draftIn(
    '@context 256',
    '@align 16',
    '@entry setup at=a',
    '@entry encrypt at=b stop=end',
    '@entry iv at=d',
  );
  expect(rebased(mine, from, theirs)).toEqual(
    draftIn('@context 260', '@align 16', '@entry encrypt at=mine stop=end', '@entry iv at=d'),
  );
});

test('a new side file links files in other folders, and replaces no file', () => {
  const sources = { main: 'src/a b.S', link: ['lib/c.S'], files: { 'src/a b.lab': 'mine' } };
  const { main, files, link } = withDraft(sources, draftOf(sources, []), []);
  expect([main, link, files['src/a b.lab']]).toEqual(['src/a b-2.lab', [], 'mine']);
  expect(files[main]).toContain('@link "a b.S" ../lib/c.S\n');
});

test("an offer keeps the line's indentation, remark and ending", () => {
  const sources = { main: 'a.S', files: { 'a.S': 'nop\r\n  ; @entry encrypt ; ours\r\n; @key 00\r\nret' } };
  const edits = [
    { file: 'a.S', line: 2, text: '@entry encrypt data=ram:$60' },
    { file: 'a.S', line: 3, text: '@key 11' },
  ];
  expect(withOffer(sources, { edits }).files['a.S']).toBe(
    'nop\r\n  ; @entry encrypt data=ram:$60 ; ours\r\n; @key 11\r\nret',
  );
});

// biome-ignore format: a table reads best with one row to a line
test.each([
  ['macro calls', '    round r4', '    xor  r0', 32],
  ['the end of a macro that is used twice in a row', '    eor  \\a0', '    eor  \\a3', 4],
  ['a repeat', '    .rept 3', '    adc  \\y0', 15],
  ['a loop', '    clr  r16', '    rjmp next', 1 + 27 * 114 - 1],
])('measuring %s gives their cycles alone', async (_, from, to, cycles) => {
  const text = `; @cipher speck-64-128\n; @mode ctr\n${PROGRAM}`;
  const sources = { main: 'a.S', files: { 'a.S': text } };
  const [first, last] = [from, to].map((piece) => text.slice(0, text.indexOf(piece)).split('\n').length);
  const program = await programOf(sources);
  const report = await checkOf(measuring(sources, program, stretchOf(program, { file: 'a.S', first, last }), 'Y:0x200'));
  expect([report.status, report.entries.encrypt.cycles]).toEqual(['unchecked', { min: cycles, mean: cycles, max: cycles }]);
});

test.each([
  ['rcall g|nop|g: ret', /^A routine starts right after/],
  ['nop|sbrc r18, 0|nop|ret', /can skip/],
  ['rcall g|nop|ret|g: ret', undefined],
])('a stop after two lines of %s', async (text, refusal) => {
  const program = await programOf({ main: 'a.S', files: { 'a.S': text.replaceAll('|', '\n') } });
  expect(obstacleToStop(program, [0, 4])).toEqual(refusal && expect.stringMatching(refusal));
});
