import fc from 'fast-check';
import { expect, test } from 'vitest';
import { lineEdits, linesAfter } from './line-edits.ts';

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
