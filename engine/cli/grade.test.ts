import { spawnSync } from 'node:child_process';
import { mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join, resolve } from 'node:path';
import { strToU8, zipSync } from 'fflate';
import Papa from 'papaparse';
import { afterAll, expect, test } from 'vitest';
import { writeProgress } from '../../course/progress.ts';

const folder = mkdtempSync(join(tmpdir(), 'avrlab-'));
afterAll(() => rmSync(folder, { recursive: true }));
const avrlab = (...args) =>
  spawnSync('node', [resolve('dist/library/avrlab.js'), 'grade', ...args], { cwd: folder, encoding: 'utf8' });

/** Each claims the best level. */
function handIn(file, name, code) {
  const best = { cost: 1, level: 'best', changes: { 'lesson.first-instructions.nibble/nibble.S': code } };
  const standing = {
    format: 1,
    lesson: 'first-instructions',
    exercise: 'nibble',
    hints: 1,
    sawSolution: false,
    best,
  };
  writeFileSync(join(folder, 'class', file), writeProgress({ name, standings: [standing] }));
}

mkdirSync(join(folder, 'class'));
handIn('a.json', '=good, "very"', 'mov b, a\nswap b\nandi b, 15');
handIn('b.json', 'slow', 'mov b, a\nswap b\nandi b, 15\nnop');
handIn('c.json', 'wrong', 'mov b, a');
handIn('d.json', 'broken', 'mvo b, a');
handIn('e.json', 'endless', '1: rjmp 1b');
handIn('f.json', 'prying', '#include "../../package.json"');
writeFileSync(join(folder, 'class/g.docx'), 'PK');

test('a folder gets a row for each submission and goal, whatever it claims', () => {
  const { stdout, status } = avrlab('first-instructions', 'class', 'absent.json');
  const rows = Papa.parse(stdout.trim(), { header: true }).data;
  expect(status).toBe(1);
  expect(
    rows.filter(({ goal }) => goal === 'nibble').map((row) => [row.name, row.status, row.level, row.cost]),
  ).toEqual([
    [`'=good, "very"`, 'met', 'best', '3'],
    ['slow', 'missed', '', '4'],
    ['wrong', 'wrong', '', ''],
    ['broken', 'error', '', ''],
    ['endless', 'wrong', '', ''],
    ['prying', 'error', '', ''],
    ['', 'unreadable', '', ''],
    ['', 'unreadable', '', ''],
  ]);
  expect(rows.filter(({ goal }) => goal === 'unroll').map((row) => row.status)).toEqual([
    ...Array(6).fill('missing'),
    'unreadable',
    'unreadable',
  ]);
});

test.each([
  ['mov b, a\nswap b\nandi b, 15', 'met'],
  ['mvo b, a', 'wrong'],
])('a best that does not count gives way to a latest attempt that does: %j is %s', (code, status) => {
  const standing = {
    ...JSON.parse(readFileSync(join(folder, 'class/c.json'), 'utf8')).standings[0],
    latest: { at: 1, changes: { 'lesson.first-instructions.nibble/nibble.S': code } },
  };
  writeFileSync(join(folder, 'later.json'), writeProgress({ name: '', standings: [standing] }));
  const [first] = avrlab('first-instructions', 'later.json', '--json').stdout.split('\n');
  expect(JSON.parse(first).status).toBe(status);
});

test("the goals are those of the teacher's zip", () => {
  const read = (name) => readFileSync(`lessons/first-instructions/${name}`, 'utf8');
  const files = {
    'lesson.yaml': read('lesson.yaml').replace('done: 3', 'done: 4'),
    'lesson.md': read('lesson.md'),
    'nibble.S': read('nibble.S'),
  };
  writeFileSync(
    join(folder, 'easier.zip'),
    zipSync(Object.fromEntries(Object.entries(files).map(([name, text]) => [name, strToU8(text)]))),
  );
  const [first] = avrlab('easier.zip', 'class/b.json', '--json', '--seed', '4').stdout.split('\n');
  expect(JSON.parse(first)).toMatchObject({
    goal: 'nibble',
    status: 'met',
    level: 'done',
    cost: 4,
    hints: 1,
    seed: 4,
  });
});

test('an unknown lesson is a usage error', () => {
  expect(avrlab('tabels', 'class')).toMatchObject({
    status: 2,
    stdout: '',
    stderr: expect.stringContaining('no lesson tabels'),
  });
});
