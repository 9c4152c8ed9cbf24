import { spawnSync } from 'node:child_process';
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { benchOf, changesIn, solutionOf } from '../course/bench.ts';
import { PROGRESS_FORMAT, type Standing, writeProgress } from '../course/progress.ts';
import { lessonAt, shelf } from '../engine/cli/lesson-files.ts';
import { inScratchFolder } from '../setup/cache.ts';
import type { Row } from './row.ts';

/** A fragment and a whole stream kernel, both in constant time: the slowest of the guided lessons to check. */
const LESSON = 'aes-to-lex';
const STUDENTS = 120;

export async function gradingRow(): Promise<Row> {
  const { exercises } = await lessonAt(LESSON);
  const standings = await Promise.all(
    exercises.map(async (exercise): Promise<Standing> => {
      const bench = await benchOf(exercise, shelf);
      const changes = changesIn(bench, await solutionOf(bench, exercise.solution?.code ?? '', shelf));
      return {
        format: PROGRESS_FORMAT,
        lesson: LESSON,
        exercise: exercise.id,
        hints: 0,
        sawSolution: false,
        latest: { at: 0, changes },
      };
    }),
  );
  return inScratchFolder(async (folder) => {
    for (let student = 0; student < STUDENTS; student++)
      writeFileSync(join(folder, `${student}.json`), writeProgress({ name: '', standings }));
    const start = performance.now();
    const { status } = spawnSync('node', ['dist/library/avrlab.js', 'grade', LESSON, folder]);
    const seconds = (performance.now() - start) / 1000;
    return {
      name: `Grading ${STUDENTS} submissions`,
      figure: `${seconds.toFixed(0)} s`,
      target: { text: 'at most 120 s', met: status === 0 && seconds <= 120 },
    };
  });
}
