import { useEffect, useState } from 'react';
import { type Bench, benchOf, type Shelf } from '../../course/bench.ts';
import type { Exercise } from '../../course/lesson.ts';
import type { Report } from '../../engine/index.ts';
import { fetchShipped, isShipped, provide } from '../kernels/shipped.ts';
import { useResults } from '../results/store.ts';
import { useWorkspace } from '../workspace/store.ts';

export const shelf: Shelf = async (path) => (isShipped(path) ? fetchShipped(path) : undefined);

async function open(exercise: Exercise, wanted: () => boolean): Promise<Bench> {
  const bench = await benchOf(exercise, shelf);
  provide(bench);
  if (wanted()) await useWorkspace.getState().open(bench.start.main);
  // Stored work may have the wrapper of an earlier edition of the lesson.
  const { id, sources, setFiles } = useWorkspace.getState();
  const stale = Object.entries(bench.locked).some(([path, text]) => sources?.files[path] !== text);
  if (id === bench.start.main && stale) setFiles({ ...sources?.files, ...bench.locked });
  return bench;
}

/** Opens an exercise in the workbench. Gives its bench once it is there, or a sentence on why it cannot be. */
export function useBench(exercise: Exercise): Bench | string | undefined {
  const [opened, setOpened] = useState<{ exercise: Exercise; bench: Bench | string }>();
  useEffect(() => {
    let wanted = true;
    void open(exercise, () => wanted)
      .catch((error: Error) => `The exercise cannot be opened. ${error.message}`)
      .then((bench) => wanted && setOpened({ exercise, bench }));
    return () => {
      wanted = false;
    };
  }, [exercise]);
  return opened?.exercise === exercise ? opened.bench : undefined;
}

/** The report on the open exercise as it starts. */
export function useStartReport(bench?: Bench): Report | undefined {
  const pinned = useWorkspace((workspace) => workspace.pinned);
  const baseline = useResults((results) => results.baseline);
  return !pinned && baseline?.file === bench?.start.main ? baseline : undefined;
}
