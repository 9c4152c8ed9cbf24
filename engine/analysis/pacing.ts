/** Long work, which yields wherever it may be put down for a moment. */
export type Work<Result, Note = undefined> = Generator<Note, Result>;

export interface Pacing<Note> {
  /** Milliseconds of work between pauses. */
  breath: number;
  signal?: AbortSignal;
  onPause?(note: Note): void;
  /** Makes a pause longer. */
  rest?(): Promise<void>;
}

/** Does the work, letting messages, and so an abort, in now and then. It rejects with the signal's reason. */
export async function paced<Result, Note>(
  work: Work<Result, Note>,
  { breath, signal, onPause, rest }: Pacing<Note>,
): Promise<Result> {
  let due = performance.now() + breath;
  for (let step = work.next(); ; step = work.next()) {
    if (step.done) return step.value;
    if (!(onPause || signal) || performance.now() < due) continue;
    onPause?.(step.value);
    await pause(signal);
    await rest?.();
    due = performance.now() + breath;
  }
}

/** Lets an abort in. A message comes round at once, where a timer would be held back by some milliseconds. */
export async function pause(signal?: AbortSignal): Promise<void> {
  const { port1, port2 } = new MessageChannel();
  await new Promise<void>((resume) => {
    port1.onmessage = () => resume(port1.close());
    port2.postMessage(undefined);
  });
  signal?.throwIfAborted();
}

export function finished<Result>(work: Work<Result, unknown>): Result {
  for (let step = work.next(); ; step = work.next()) if (step.done) return step.value;
}
