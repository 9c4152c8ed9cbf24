import { PACKED_WISH } from '../../harness/layout.ts';
import type { Outcome } from '../../harness/session.ts';
import { type Played, play, type Trial } from '../../harness/trial.ts';
import type { Subject } from '../subject.ts';

/** A trial, and its layout if that is not the first, packed tight. */
export interface Stage {
  trial: Trial;
  wish?: Played['wish'];
}

/** A stage's calls, one at a time: each holds a copy of RAM, and there can be 65,536. The last may have a fault. */
export function* callsOf(
  subject: Subject,
  { trial, wish = PACKED_WISH }: Stage,
  seed: number,
): Generator<Outcome, void> {
  const { failed } = yield* play(subject, subject.machine, trial, wish, seed);
  if (failed) yield failed.outcome;
}
