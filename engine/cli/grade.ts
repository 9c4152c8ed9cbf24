import { randomInt } from 'node:crypto';
import { readdir, readFile, stat } from 'node:fs/promises';
import { availableParallelism } from 'node:os';
import { join } from 'node:path';
import { parseArgs } from 'node:util';
import Papa from 'papaparse';
import { attemptOf, type Bench, benchOf } from '../../course/bench.ts';
import { judge, unitOf } from '../../course/goal.ts';
import { type Exercise, LessonError } from '../../course/lesson.ts';
import { PROGRESS_BYTES, type Progress, readProgress } from '../../course/progress.ts';
import type { Engine } from '../analysis/engine.ts';
import type { Report } from '../analysis/report.ts';
import type { Sources } from '../toolchain/source.ts';
import { type Command, EXIT, printable, seedOf, UsageError, withEngine } from './command.ts';
import { lessonAt, shelf } from './lesson-files.ts';

const COLUMNS = [
  'file',
  'name',
  'lesson',
  'goal',
  'status',
  'level',
  'cost',
  'unit',
  'hints',
  'sawSolution',
  'seed',
  'note',
] as const;
type Row = Record<(typeof COLUMNS)[number], string | number | boolean | null>;
const MOST_WORKERS = 8;

export const grade: Command = {
  synopsis: 'grade LESSON FILE… [--seed N] [--json]',
  summary: "Check students' progress files, or folders of them, against a lesson's goals",
  async run(args) {
    const { values, positionals } = parseArgs({
      args,
      allowPositionals: true,
      options: { json: { type: 'boolean' }, seed: { type: 'string' } },
    });
    const [named, ...paths] = positionals;
    if (paths.length === 0) throw new UsageError('Name a lesson, and the files or folders to grade.');
    // Nobody can have prepared for inputs that are chosen now.
    const seed = seedOf(values.seed) ?? randomInt(1e9);
    const goals = await goalsOf(named).catch((error: unknown) => {
      throw error instanceof LessonError ? new UsageError(error.message) : error;
    });
    const files = (await Promise.all(paths.map(filesAt))).flat();
    if (files.length === 0) throw new UsageError('There is no file to grade.');

    const rows: Row[][] = [];
    const waiting = files.entries();
    const work = async (engine: Engine): Promise<void> => {
      for (const [index, file] of waiting) {
        const progress = await progressIn(file);
        rows[index] = [];
        for (const goal of goals)
          rows[index].push({ file, seed, ...(await graded(engine, goal, progress, seed)) });
      }
    };
    await Promise.all(
      Array.from({ length: Math.min(files.length, availableParallelism(), MOST_WORKERS) }, () =>
        withEngine(work),
      ),
    );
    const all = rows.flat();
    const table = { fields: [...COLUMNS], data: all.map((row) => COLUMNS.map((column) => row[column])) };
    console.log(
      values.json
        ? all.map((row) => JSON.stringify(row)).join('\n')
        : printable(Papa.unparse(table, { escapeFormulae: true, newline: '\n' })),
    );
    return all.every(({ status }) => status === 'met') ? EXIT.pass : EXIT.wrong;
  },
};

interface Goal {
  exercise: Exercise;
  bench: Bench;
}

async function goalsOf(named: string): Promise<Goal[]> {
  const { exercises } = await lessonAt(named);
  return Promise.all(
    exercises.map(async (exercise) => ({ exercise, bench: await benchOf(exercise, shelf) })),
  );
}

/** A file, or those that a folder and its folders hold, hidden ones aside. */
async function filesAt(path: string): Promise<string[]> {
  if (!(await stat(path).catch(() => undefined))?.isDirectory()) return [path];
  const names = (await readdir(path)).filter((name) => !name.startsWith('.')).sort();
  return (await Promise.all(names.map((name) => filesAt(join(path, name))))).flat();
}

async function progressIn(file: string): Promise<Progress | string> {
  try {
    return readProgress(
      (await stat(file)).size > PROGRESS_BYTES ? new Uint8Array(PROGRESS_BYTES + 1) : await readFile(file),
    );
  } catch (error) {
    return `It cannot be read: ${(error as NodeJS.ErrnoException).code}.`;
  }
}

/** A file's own claims of cost and level count for nothing: its code is checked anew. */
async function graded(
  engine: Engine,
  goal: Goal,
  progress: Progress | string,
  seed: number,
): Promise<Omit<Row, 'file' | 'seed'>> {
  const { exercise, bench } = goal;
  const blank = {
    name: null,
    lesson: exercise.lesson,
    goal: exercise.id,
    level: null,
    cost: null,
    unit: unitOf(exercise, bench),
    hints: null,
    sawSolution: null,
    note: null,
  };
  if (typeof progress === 'string') return { ...blank, status: 'unreadable', note: progress };
  const standing = progress.standings.find(
    (one) => one.lesson === exercise.lesson && one.exercise === exercise.id,
  );
  const known = {
    ...blank,
    name: progress.name,
    hints: standing?.hints ?? 0,
    sawSolution: standing?.sawSolution ?? false,
  };
  const { best, latest } = standing ?? {};
  const first = best && (await judged(engine, goal, best.changes, seed));
  if (first && !first.note) return { ...known, ...first };
  // A best that no longer counts has kept all dearer attempts from taking its place.
  const second = latest && (await judged(engine, goal, latest.changes, seed));
  return { ...known, ...((second && !second.note ? second : (first ?? second)) ?? { status: 'missing' }) };
}

async function judged(
  engine: Engine,
  { exercise, bench }: Goal,
  changes: Record<string, string>,
  seed: number,
): Promise<Pick<Row, 'status' | 'level' | 'cost' | 'note'>> {
  try {
    const sources = await attemptOf(bench, changes, shelf);
    const report = await checked(engine, sources, seed, exercise.limits.constantTime);
    const { program } = exercise.layer ? await engine.build(sources) : {};
    const { cost = null, level = null, obstacle = null } = judge(exercise, bench, report, program);
    const status = level
      ? 'met'
      : report.status === 'error' || report.status === 'wrong'
        ? report.status
        : 'missed';
    return { status, level, cost, note: obstacle };
  } catch (error) {
    return {
      status: 'error',
      level: null,
      cost: null,
      note: `The check stopped: ${(error as Error).message}`,
    };
  }
}

/** Without `timing`, the check ends at its verdict. */
function checked(engine: Engine, sources: Sources, seed: number, timing = false): Promise<Report> {
  const aborter = new AbortController();
  return new Promise((resolve, reject) => {
    const onVerdict = (report: Report): void => {
      if (timing && (report.status === 'pass' || report.status === 'unchecked')) return;
      resolve(report);
      aborter.abort();
    };
    engine.check(sources, { seed, onVerdict, signal: aborter.signal }).then(resolve, reject);
  });
}
