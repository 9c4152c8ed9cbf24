import { unzipSync } from 'fflate';
import { LESSON_FILE, LessonError } from './lesson.ts';

export const ZIP_BYTES = 2 * 2 ** 20;
const MOST_FILES = 200;

/** The text files of a zipped lesson, by their paths from its lesson.yaml. A handout's solutions are left out. */
export function unzipLesson(bytes: Uint8Array): Record<string, string> {
  const tooLarge = new LessonError(`A lesson may have ${MOST_FILES} files and ${ZIP_BYTES / 2 ** 20} MB.`);
  if (bytes.length > ZIP_BYTES) throw tooLarge;
  let [count, size] = [0, 0];
  let entries: [string, Uint8Array][];
  try {
    const filter = ({ name, originalSize }: { name: string; originalSize: number }): boolean => {
      // macOS adds a hidden twin of each file.
      if (!LESSON_FILE.test(name) || /(^|[/\\])(\.|solutions[/\\])/.test(name)) return false;
      [count, size] = [count + 1, size + originalSize];
      if (count > MOST_FILES || size > ZIP_BYTES) throw tooLarge;
      return true;
    };
    entries = Object.entries(unzipSync(bytes, { filter })).map(([path, content]) => [
      path.replaceAll('\\', '/'),
      content,
    ]);
  } catch (error) {
    throw error === tooLarge ? error : new LessonError('It is not a zip file, or it is damaged.');
  }
  const manifests = entries.filter(([path]) => /(^|\/)lesson\.yaml$/.test(path));
  if (manifests.length !== 1)
    throw new LessonError(`The zip must hold one lesson.yaml, and has ${manifests.length}.`);
  const folder = manifests[0][0].slice(0, -'lesson.yaml'.length);
  return Object.fromEntries(
    entries
      .filter(([path]) => path.startsWith(folder))
      .map(([path, content]) => [path.slice(folder.length), new TextDecoder().decode(content)]),
  );
}
