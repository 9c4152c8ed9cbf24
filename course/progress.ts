// What a learner has done, as the browser keeps it and as a file holds it. See docs/storage.md.
import * as z from 'zod';
import { LEVELS } from './goal.ts';

export const PROGRESS_FORMAT = 1;
export const PROGRESS_BYTES = 10 * 2 ** 20;
const KIND = 'avr-cipher-lab progress';

/** The files in which an attempt differs from the exercise's start. */
const changes = z.record(z.string(), z.string());

export const standing = z.object({
  format: z.literal(PROGRESS_FORMAT),
  lesson: z.string(),
  exercise: z.string(),
  hints: z.int().nonnegative(),
  sawSolution: z.boolean(),
  /** The cheapest that was right and within the limits. */
  best: z.object({ cost: z.number(), level: z.enum(LEVELS).optional(), changes }).optional(),
  latest: z.object({ at: z.number(), changes }).optional(),
});

/** A learner's work on one exercise. */
export type Standing = z.infer<typeof standing>;

const file = z.object({
  kind: z.literal(KIND),
  format: z.literal(PROGRESS_FORMAT),
  name: z.string(),
  standings: z.array(standing),
});

export type Progress = Pick<z.infer<typeof file>, 'name' | 'standings'>;

export const keyOf = ({ lesson, exercise }: Pick<Standing, 'lesson' | 'exercise'>): string =>
  `${lesson}/${exercise}`;

/** Keeps the better of each part, so that nothing earned in either is lost. */
export function merged(a: Standing | undefined, b: Standing): Standing {
  if (!a) return b;
  return {
    ...a,
    hints: Math.max(a.hints, b.hints),
    sawSolution: a.sawSolution || b.sawSolution,
    best: (b.best?.cost ?? Infinity) < (a.best?.cost ?? Infinity) ? b.best : a.best,
    latest: (b.latest?.at ?? -1) >= (a.latest?.at ?? 0) ? b.latest : a.latest,
  };
}

export function writeProgress(progress: Progress): string {
  return JSON.stringify({ kind: KIND, format: PROGRESS_FORMAT, ...progress }, null, 1);
}

/** Gives a sentence instead where the bytes are no progress file that this release can read. */
export function readProgress(bytes: Uint8Array): Progress | string {
  if (bytes.length > PROGRESS_BYTES) return `It is larger than the limit of ${PROGRESS_BYTES / 2 ** 20} MB.`;
  let data: unknown;
  try {
    data = JSON.parse(new TextDecoder().decode(bytes));
  } catch {
    return 'It is not a progress file: it is not whole JSON in UTF-8.';
  }
  const head = z.object({ kind: z.literal(KIND), format: z.number() }).safeParse(data);
  if (!head.success) return 'It is not a progress file of this lab.';
  if (head.data.format > PROGRESS_FORMAT) return 'It was written by a later release of the lab.';
  const result = file.safeParse(data);
  return result.success ? result.data : `It is damaged at ${result.error.issues[0].path.join('.')}.`;
}
