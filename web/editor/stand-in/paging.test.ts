import { expect, test } from 'vitest';
import { pagesByNeed } from './paging.ts';

const LENGTHS = new Map([
  ['schedule.inc', 400],
  ['round.inc', 10],
  ['main.S', 200],
]);
const namesFor = (costs) => pagesByNeed(LENGTHS, costs, 20).map(({ file, page }) => `${file} ${page}`);

test('only the pages within a view of a line that runs are needed, its own first', () => {
  expect(namesFor([{ file: 'main.S', line: 100, cycles: 1 }])).toEqual(['main.S 6', 'main.S 5', 'main.S 7']);
});

test('a line of many cycles comes before one of few, with the padding and the foot of a short file', () => {
  const costs = [
    { file: 'schedule.inc', line: 200, cycles: 2 },
    { file: 'round.inc', line: 3, cycles: 500 },
  ];
  expect(namesFor(costs)).toEqual([
    'round.inc 0',
    'round.inc -1',
    'round.inc 1',
    'schedule.inc 12',
    'schedule.inc 11',
    'schedule.inc 13',
  ]);
});

test('a call that has no costs may need any page', () => {
  const names = namesFor(undefined);
  expect(names).toHaveLength(27 + 3 + 14);
  expect([names[0], names.at(-1)]).toEqual(['schedule.inc -1', 'main.S 12']);
});
