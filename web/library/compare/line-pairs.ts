import { diffArrays } from 'diff';
import type { Sources } from '../../../engine/index.ts';

export interface Line {
  file: string;
  number: number;
  text: string;
}

export interface Pair {
  left?: Line;
  right?: Line;
  same: boolean;
}

/** Past this, working out a difference would hold up the page. */
const PATIENCE_MS = 500;

/** The main file, then each other file that the second kernel does not have as it is. */
function ownLines({ main, files }: Sources, other: Sources): Line[] {
  const own = Object.keys(files).filter((file) => file !== main && files[file] !== other.files[file]);
  return [main, ...own].flatMap((file) =>
    files[file]
      .trimEnd()
      .split(/\r?\n/)
      .map((text, index) => ({ file, number: index + 1, text })),
  );
}

/** The lines of two kernels, side by side. Nothing if they are too long to compare. */
export function differenceOf(left: Sources, right: Sources): Pair[] | undefined {
  const [before, after] = [ownLines(left, right), ownLines(right, left)];
  const changes = diffArrays(
    before.map(({ text }) => text.trim()),
    after.map(({ text }) => text.trim()),
    { timeout: PATIENCE_MS },
  );
  if (!changes) return undefined;
  const pairs: Pair[] = [];
  let [inLeft, inRight, stretch] = [0, 0, 0];
  for (const { added, removed, count } of changes) {
    for (let index = 0; index < count; index++) {
      // What is added goes beside what it replaces.
      const at = added ? stretch + index : pairs.length;
      pairs[at] ??= { same: !added && !removed };
      if (!added) pairs[at].left = before[inLeft++];
      if (!removed) pairs[at].right = after[inRight++];
    }
    if (!removed) stretch = pairs.length;
  }
  return pairs;
}
