import { afterFrame } from '../controls/after-frame.ts';

/** Steps that come closer than this are of a key that is held down, or of a scrubber that is dragged. */
const REPEAT_MS = 80;
/** After a separate press, work that starts within this time is done before the next. */
const CLEAR_MS = 50;
/** After this long the user has stopped stepping. */
const STOPPED_MS = 250;

let steppedAt = -Infinity;
let repeating = false;
const waiting = new Set<() => void>();

/** Tells that a step of the user's is ready for its frame. */
export function noteStep(): void {
  const now = performance.now();
  repeating = now - steppedAt < REPEAT_MS;
  steppedAt = now;
  for (const resume of waiting) void afterFrame().then(resume);
  waiting.clear();
}

/** Resolves when some milliseconds of work are least likely to hold up a step: just after one, or once they have stopped. */
export async function lull(): Promise<void> {
  const since = performance.now() - steppedAt;
  if (since >= STOPPED_MS || (since < CLEAR_MS && !repeating)) return;
  await new Promise<void>((resume) => {
    waiting.add(resume);
    setTimeout(resume, STOPPED_MS - since);
  });
}
