import { create } from 'zustand';
import { type Lesson, readLesson } from '../../course/lesson.ts';
import { unzipLesson } from '../../course/zip.ts';
import { database } from './progress/database.ts';

type Folder = Record<string, string>;

const folders: Record<string, Folder> = {};
for (const [path, text] of Object.entries(
  import.meta.glob<string>('../../lessons/*/**/*.{md,yaml,S}', {
    query: '?raw',
    import: 'default',
    eager: true,
  }),
)) {
  const [id, ...rest] = path.slice('../../lessons/'.length).split('/');
  folders[id] = { ...folders[id], [rest.join('/')]: text };
}
const SHIPPED = Object.values(folders).map(readLesson);

export const HANDED_OUT = 'Handed out';

/** A handout takes the place of a shipped lesson of the same name. */
function listed(handouts: Lesson[]): Lesson[] {
  const shipped = SHIPPED.filter(({ id }) => !handouts.some((one) => one.id === id)).sort(
    (a, b) => a.order - b.order,
  );
  return [...handouts.map((lesson) => ({ ...lesson, track: HANDED_OUT })), ...shipped];
}

/** A stored handout that this release cannot read stays stored, and is not listed. */
async function storedHandouts(): Promise<Lesson[]> {
  const stored: Folder[] = await database()
    .then((opened) => opened.getAll('handouts'))
    .catch(() => []);
  return stored.flatMap((folder) => {
    try {
      return [readLesson(folder)];
    } catch {
      return [];
    }
  });
}

let handouts = await storedHandouts();

export const useCatalogue = create(() => ({ lessons: listed(handouts) }));

/** Adds a zipped lesson to the list, and keeps it for later visits if the browser lets it. */
export async function openHandout(bytes: Uint8Array): Promise<Lesson> {
  const folder = unzipLesson(bytes);
  const lesson = readLesson(folder);
  handouts = [...handouts.filter(({ id }) => id !== lesson.id), lesson];
  useCatalogue.setState({ lessons: listed(handouts) });
  await database()
    .then((opened) => opened.put('handouts', folder, lesson.id))
    .catch(() => {});
  return lesson;
}

export async function removeHandout(id: string): Promise<void> {
  handouts = handouts.filter((one) => one.id !== id);
  useCatalogue.setState({ lessons: listed(handouts) });
  await database()
    .then((opened) => opened.delete('handouts', id))
    .catch(() => {});
}
