import { expect, test } from 'vitest';
import { definitionsIn, localLabelLine } from './definitions.ts';

test('labels, macros and constants are found in every file, at their first definition', () => {
  const found = definitionsIn({
    'a.S': 'start: nop\r\n; not: this\r\nx0 = 18\r\nx0 = 19',
    'b.inc': '#define N 4\n.macro step a\n.equ M, 1',
  });
  expect(
    Array.from(found.values(), ({ name, kind, file, line }) => `${name} ${kind} ${file}:${line}`),
  ).toEqual([
    'start label a.S:1',
    'x0 constant a.S:3',
    'N constant b.inc:1',
    'step macro b.inc:2',
    'M constant b.inc:3',
  ]);
});

test('1b and 1f mean the nearest 1: behind and ahead', () => {
  const lines = ['1:', '1: dec r0', 'brne 1b', '11:', '  1: ret'];
  expect(['1b', '1f', '2f', 'loop'].map((word) => localLabelLine(lines, 3, word))).toEqual([
    2,
    5,
    undefined,
    undefined,
  ]);
  expect(localLabelLine(lines, 2, '1b')).toBe(2);
});
