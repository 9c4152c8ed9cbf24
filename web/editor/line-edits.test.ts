import fc from 'fast-check';
import { expect, test } from 'vitest';
import { lineEdits, lineMoved, linesAfter } from './line-edits.ts';

const applied = (old, edits) =>
  edits.reduceRight((text, edit) => text.slice(0, edit.start) + edit.text + text.slice(edit.end), old);

test.each(['\n', '\r\n'])('the edits give the wanted text, with %j', (end) => {
  const texts = fc
    .array(fc.constantFrom('', 'nop', ' ret', '; 🙂'), { maxLength: 8 })
    .map((lines) => lines.join(end));
  fc.assert(
    fc.property(texts, texts, (old, wanted) => applied(old, lineEdits(old, wanted)) === wanted),
    { seed: 1, numRuns: 500 },
  );
});

test('changed lines in a row are each replaced within their line', () => {
  expect(lineEdits('a\nb ;\nc ;\nd\n', 'a\nb\nc\nd\n')).toEqual([
    { start: 2, end: 5, text: 'b' },
    { start: 6, end: 9, text: 'c' },
  ]);
});

test('texts that differ in very many lines are still turned into each other', () => {
  const [old, wanted] = ['nop\n'.repeat(1500), `${'ret\n'.repeat(1200)}end`];
  expect(applied(old, lineEdits(old, wanted))).toBe(wanted);
});

test.each([
  ['lines above', 'x|y|a|b|c|d|', [3, 4, 5, 6]],
  ['lines between', 'a|b|x|c|d|', [1, 2, 4, 5]],
  ['a changed line', 'a|x|c|d|', [1, 2, 3, 4]],
  ['lines that are gone', 'a|d|', [1, 2, 2, 2]],
])('lines are found again after %s', (_, wanted, lines) => {
  expect(linesAfter('a\nb\nc\nd\n', wanted.replaceAll('|', '\n'), [1, 2, 3, 4])).toEqual(lines);
});

test.each(['\n', '\r\n'])('lines that are cut and put in elsewhere are followed, with %j', (end) => {
  const lines = [...'abcdefg'].map((name, index) => `${' '.repeat(index % 3)}${name}${end}`);
  const old = lines.join('');
  const offset = (index) => lines.slice(0, index).join('').length;
  for (const [from, upTo, to] of [
    [1, 2, 0],
    [1, 2, 3],
    [1, 4, 6],
    [4, 7, 1],
  ]) {
    const edits = [
      { start: offset(from), end: offset(upTo), text: '' },
      { start: offset(to), end: offset(to), text: lines.slice(from, upTo).join('') },
    ].sort((a, b) => a.start - b.start);
    const after = applied(old, edits).split(/(?<=\n)/);
    expect(lines.map((_, index) => lineMoved(old, edits, index + 1))).toEqual(
      lines.map((line, index) => (index >= from && index < upTo ? after.indexOf(line) + 1 : undefined)),
    );
  }
});
