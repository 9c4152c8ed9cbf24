import { readFileSync } from 'node:fs';
import fc from 'fast-check';
import { strToU8, zipSync } from 'fflate';
import { expect, test } from 'vitest';
import { LessonError, readLesson } from './lesson.ts';
import { merged, readProgress, writeProgress } from './progress.ts';
import { unzipLesson } from './zip.ts';

const read = (name) => readFileSync(`lessons/present-two-sboxes/${name}`, 'utf8');
const FILES = Object.fromEntries(['lesson.yaml', 'lesson.md', 'sboxes.S'].map((name) => [name, read(name)]));
const zipOf = (files) =>
  zipSync(Object.fromEntries(Object.entries(files).map(([path, text]) => [path, strToU8(text)])));

test('a zip as Windows or macOS makes it is the same lesson, without its solutions', () => {
  const saved = Object.entries(FILES).flatMap(([path, text]) => [
    [`My lesson\\${path}`, `\ufeff${text.replaceAll('\n', '\r\n')}`],
    [`__MACOSX/My lesson/._${path}`, 'junk'],
  ]);
  const solutions = { 'My lesson/solutions/sboxes.md': 'Why', 'My lesson/solutions/sboxes.S': 'nop' };
  expect(readLesson(unzipLesson(zipOf({ ...Object.fromEntries(saved), ...solutions })))).toEqual(
    readLesson(FILES),
  );
});

test.each([
  ['lesson.yaml', 'format: 1', 'format: 2', /reads lessons of format 1/],
  ['lesson.yaml', 'minutes:', 'minutes: [', /^lesson.yaml: .*line \d+/s],
  ['lesson.yaml', 'done: 40', 'done: 4', /exercises.sboxes: The levels must not rise/],
  ['lesson.yaml', 'start: sboxes.S', 'start: other.S', /no file other.S/],
  ['lesson.md', '::goal', '', /::goal for the exercise "sboxes"/],
  ['lesson.md', '::goal', '::code[sbox]', /names no exercise/],
])('%s with "%s" as "%s" is refused by name', (file, right, wrong, message) => {
  expect(() => readLesson({ ...FILES, [file]: FILES[file].replace(right, wrong) })).toThrow(message);
});

test('a zip that would unpack past the limit is refused', () => {
  expect(() => unzipLesson(zipOf({ ...FILES, 'big.md': ' '.repeat(3e6) }))).toThrow('2 MB');
});

test('a damaged zip opens or gets a message', () => {
  const whole = zipOf(FILES);
  fc.assert(
    fc.property(fc.nat(whole.length - 1), fc.nat(255), fc.boolean(), (at, byte, cut) => {
      let outcome = 'opened';
      try {
        readLesson(unzipLesson(cut ? whole.subarray(0, at) : whole.with(at, byte)));
      } catch (error) {
        outcome = error instanceof LessonError ? 'refused' : String(error);
      }
      expect(outcome).toMatch(/^(opened|refused)$/);
    }),
    { seed: 1, numRuns: 200 },
  );
});

// As format 1 was written. Every later release must read it.
const FORMAT_1 = `{"kind":"avr-cipher-lab progress","format":1,"name":"A","standings":[{"format":1,"lesson":"tables","exercise":"page","hints":1,"sawSolution":false,"best":{"cost":17,"level":"best","changes":{"f.S":"nop"}},"latest":{"at":5,"changes":{}}}]}`;

test('a progress file reads back whole, with a BOM too', () => {
  const progress = readProgress(strToU8(`\ufeff${FORMAT_1}\r\n`));
  expect(JSON.parse(writeProgress({ name: progress.name, standings: progress.standings }))).toEqual(
    JSON.parse(FORMAT_1),
  );
});

test.each([
  [FORMAT_1.slice(0, 80), /not whole JSON/],
  ['{"a":1}', /not a progress file of this lab/],
  [FORMAT_1.replace('"format":1', '"format":2'), /later release/],
  [FORMAT_1.replace('17', '"17"'), /damaged at standings.0.best.cost/],
])('a bad progress file gets its cause, case %#', (text, message) => {
  expect(readProgress(strToU8(text))).toMatch(message);
});

test('merging keeps the best and the latest, in either order', () => {
  const optional = (value) => fc.option(value, { nil: undefined });
  const standing = fc.record({
    hints: fc.nat(3),
    sawSolution: fc.boolean(),
    best: optional(fc.record({ cost: fc.nat(9) })),
    latest: optional(fc.record({ at: fc.nat(9) })),
  });
  fc.assert(
    fc.property(standing, standing, (a, b) => {
      expect(merged(a, b)).toEqual(merged(b, a));
      for (const one of [a, b]) {
        expect(merged(a, b).best?.cost ?? Infinity).toBeLessThanOrEqual(one.best?.cost ?? Infinity);
        expect(merged(a, b).latest?.at ?? -1).toBeGreaterThanOrEqual(one.latest?.at ?? -1);
      }
    }),
    { seed: 1 },
  );
});
