import { create } from 'zustand';
import type { Exercise } from '../../../course/lesson.ts';
import { keyOf, merged, PROGRESS_FORMAT, type Standing, standing } from '../../../course/progress.ts';
import { database } from './database.ts';

interface ProgressStore {
  standings: Record<string, Standing>;
  /** The browser does not keep some of them. */
  unsaved: boolean;
}

export const useProgress = create<ProgressStore>(() => ({ standings: {}, unsaved: false }));

function show(found: Standing[]): void {
  useProgress.setState(({ standings }) => {
    const next = { ...standings };
    for (const one of found) next[keyOf(one)] = merged(next[keyOf(one)], one);
    return { standings: next };
  });
}

/** Takes in what the database has, which other tabs may have added to. */
export async function refreshProgress(): Promise<void> {
  const records: unknown[] = await database()
    .then((opened) => opened.getAll('standings'))
    .catch(() => []);
  show(records.flatMap((record) => standing.safeParse(record).data ?? []));
}

/** Merges with what is stored in one transaction, so that no tab undoes another. A record that it cannot read is left alone. */
export async function keepStandings(found: Standing[]): Promise<void> {
  show(found);
  void navigator.storage?.persist?.();
  try {
    const { store, done } = (await database()).transaction('standings', 'readwrite');
    const keepAll = async (): Promise<void> => {
      for (const one of found) {
        const stored: unknown = await store.get(keyOf(one));
        await store.put(merged(stored === undefined ? undefined : standing.parse(stored), one), keyOf(one));
      }
    };
    await Promise.all([keepAll(), done]);
  } catch {
    useProgress.setState({ unsaved: true });
  }
}

export function note({ lesson, id }: Exercise, news: Partial<Standing>): void {
  void keepStandings([
    { format: PROGRESS_FORMAT, lesson, exercise: id, hints: 0, sawSolution: false, ...news },
  ]);
}

export function useStanding({ lesson, id }: Exercise): Standing | undefined {
  return useProgress(({ standings }) => standings[keyOf({ lesson, exercise: id })]);
}
