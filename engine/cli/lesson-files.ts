import { existsSync } from 'node:fs';
import { readdir, readFile, stat } from 'node:fs/promises';
import { join, sep } from 'node:path';
import { fileURLToPath } from 'node:url';
import type { Shelf } from '../../course/bench.ts';
import { LESSON_FILE, type Lesson, LessonError, readLesson } from '../../course/lesson.ts';
import { unzipLesson } from '../../course/zip.ts';

/** From this file and from the bundled command alike. */
const UP = '../../';
const PACKAGE = fileURLToPath(new URL(UP, import.meta.url));

const textOf = async (path: string): Promise<string> => new TextDecoder().decode(await readFile(path));

/** The shipped kernels and their includes. A submission's include reaches no other file. */
export const shelf: Shelf = async (path) =>
  /^([\w-]+\/)?[\w-]+\.(S|inc)$/.test(path)
    ? textOf(join(PACKAGE, 'kernels', path)).catch(() => undefined)
    : undefined;

/** A lesson's folder, its zip, or a shipped lesson's name. */
export async function lessonAt(named: string): Promise<Lesson> {
  const path = [named, join(PACKAGE, 'lessons', named)].find(existsSync);
  if (!path)
    throw new LessonError(`There is no lesson ${named}. Name its folder, its zip, or a shipped lesson.`);
  if ((await stat(path)).isFile()) return readLesson(unzipLesson(await readFile(path)));
  const names = (await readdir(path, { recursive: true })).filter((name) => LESSON_FILE.test(name));
  return readLesson(
    Object.fromEntries(
      await Promise.all(
        names.map(async (name) => [name.replaceAll(sep, '/'), await textOf(join(path, name))]),
      ),
    ),
  );
}
