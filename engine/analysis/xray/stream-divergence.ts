import { modelAnswer } from '../../harness/message.ts';
import { isSetup } from '../../harness/roles.ts';
import { Recording } from '../debugger/recording.ts';
import type { Work } from '../pacing.ts';
import type { Case, Divergence } from '../report.ts';
import type { Scene, Take } from '../scene.ts';
import type { Subject } from '../subject.ts';
import { hasOnePath } from '../timing/timing.ts';
import { bitsWhere, KEY, makes, type Value } from './atlas.ts';
import { type Blame, findingOf } from './blame.ts';
import { withCarried } from './carried.ts';
import { takesOf } from './exposure.ts';
import { findMismatch } from './mismatch.ts';
import { lacksRounds, runsOn } from './overrun.ts';
import { headedByStore, withOutput } from './stores.ts';
import { type StreamFlaw, streamFlawIn } from './stream-fault.ts';
import { linesOf, signsOf, ticksOf } from './stretch.ts';
import { NOTHING_SEEN, type Observed, OUT_OF_STEP, watchTakes } from './watch.ts';
import { findWrongCounter, strayCounter } from './wrong-counter.ts';

/** The output has no words, and is counted in no steps. */
const OUTPUT = { layer: 'output', phrase: 'in the output', counting: undefined, words: undefined };

interface Examined extends Observed {
  take: Take;
  values: Value[];
  flaw?: StreamFlaw;
}

function* examine(subject: Subject, takes: Take[], returns: boolean): Work<Examined | string> {
  const [take] = takes;
  const watched = yield* watchTakes(subject, takes, returns && (yield* hasOnePath(subject, take.call)));
  if (typeof watched === 'string') return watched;
  const { atlas, end } = watched;
  if (end && (returns || end === 'parting')) return OUT_OF_STEP;
  const values = atlas.values.filter(({ block }) => (block === KEY) === isSetup(take.call.role));
  return { ...watched, take, values, flaw: streamFlawIn(atlas, watched.sightings, values) };
}

/**
 * A fault that takes a rare value shows sooner in some of the runs. From then on all their bits are wrong, so only
 * the call in which the first of them fails tells where.
 */
function* takesAtFirstFailure(subject: Subject, scene: Scene): Work<Take[] | string> {
  const takes = yield* takesOf(subject, scene);
  if (typeof takes === 'string') return takes;
  let right = takes[0].offset;
  for (const { message, output } of takes) {
    const due = modelAnswer(subject.contract, { ...message, input: message.input.subarray(0, right) });
    const wrong = due?.output.findIndex((byte, at) => byte !== output[at]) ?? -1;
    if (wrong >= 0) right = wrong;
    yield;
  }
  return right < takes[0].offset ? yield* takesOf(subject, scene.atByte(right)) : takes;
}

/** A stream's wrong output may come from `setup`, `iv` or the call before, so those are looked at first. */
export function* findStreamDivergence(
  subject: Subject,
  scene: Scene,
  failure: Case,
): Work<Divergence | string | undefined> {
  const first = scene.take(0);
  const miscounted = first && (yield* findWrongCounter(subject, first, failure));
  if (miscounted) return miscounted;
  const takes = yield* takesAtFirstFailure(subject, scene);
  if (typeof takes === 'string') return takes;
  const examined: Examined[] = [];
  for (const index of takes[0].before.keys()) {
    const earlier = yield* examine(
      subject,
      takes.map(({ before }) => before[index]),
      true,
    );
    if (typeof earlier === 'string') return earlier;
    if (earlier.flaw?.sure) return divergenceIn(subject, earlier, failure, examined);
    examined.push(earlier);
  }
  const own = yield* examine(subject, takes, failure.outcome === 'wrong');
  if (typeof own === 'string') return own;
  if (failure.outcome === 'trap') return divergenceIn(subject, own, failure, []);
  // A kernel may leave part of one call's work to the next. It has not done so if the next goes wrong at once.
  const doubtful = examined.find(({ flaw }) => flaw);
  if (doubtful && own.flaw && !own.flaw.good)
    return divergenceIn(subject, doubtful, failure, examined.slice(0, examined.indexOf(doubtful)));
  if (own.values.some((value) => ticksOf(own.sightings, value).length > 0))
    return divergenceIn(subject, own, failure, examined);
  // A call that shows nothing may only hand out a buffer, unless it is seen to work on bytes that nobody wrote.
  const found = own.flaw && divergenceIn(subject, own, failure, examined);
  return found?.unwritten ? found : NOTHING_SEEN;
}

/** When a value is there. A word that it only carries may be read much later, or by the feed-forward alone. */
function tickOf({ atlas, sightings }: Examined, value: Value): number {
  return Math.max(0, ...ticksOf(sightings, value, (bit) => makes(atlas, value, bit)));
}

/** For a call in which every value appears. */
function divergenceInOutput(recording: Recording, examined: Examined, failure: Case): Divergence | undefined {
  const { take, values } = examined;
  const stopped = recording.fault?.kind === 'trap';
  const last = values[values.length - 1];
  // An input is not judged, and a call that has no more, as ChaCha20's `iv`, has no round to tell of.
  if (stopped ? last.of.layer === 'input' : failure.outcome === 'trap') return undefined;
  const after = linesOf(recording, examined, { from: tickOf(examined, last) }, 'output', 1);
  const wrongAt = failure.offset + failure.wrongBytes[0] - take.offset;
  const blame = stopped ? after : headedByStore(withOutput(after, recording, examined), recording, wrongAt);
  return {
    ...findingOf(recording, { value: last, good: last, bits: [] }, blame, []),
    ...OUTPUT,
    call: take.id,
  };
}

function divergenceIn(
  subject: Subject,
  examined: Examined,
  failure: Case,
  earlier: Examined[],
): Divergence | undefined {
  const { atlas, take, values, flaw, sightings } = examined;
  const recording = new Recording(subject, take.call);
  if (!flaw) return divergenceInOutput(recording, examined, failure);
  const stopped = recording.fault?.kind === 'trap';
  const { value } = flaw;
  // Past a call's first round or step, what it was handed has been seen to be right.
  const opening = value.round === values.find(({ of }) => of.layer !== 'input')?.round;
  const counterAtStart = opening ? strayCounter(subject, take) : undefined;
  // The X-ray cannot see a counter, so a value that has a wrong one looks good.
  const good = counterAtStart ? undefined : flaw.good;
  const from = good ? tickOf(examined, good) : 0;
  const visits = values.filter(({ of }) => of === value.of).length;
  const upTo = ({ of }: Value): Blame =>
    linesOf(recording, examined, { from, ...signsOf(sightings, flaw) }, of.layer, visits);
  const making = upTo(value);
  // A word that is fetched in another's place has a name. The first results without one are the next layer's.
  const carries = value.of.fetched && bitsWhere(value, (bit) => !makes(atlas, value, bit)).length > 0;
  const own = carries ? { ...upTo(values[values.indexOf(value) + 1]), at: making.at } : making;
  const blame = earlier.length > 0 && opening ? withCarried(own, subject, take, earlier) : own;
  // Only what follows the last round, as a feed-forward does, is made once.
  const overrun = good && !stopped && visits === 1 && runsOn(recording, examined, from);
  return {
    ...findingOf(recording, { ...flaw, good }, blame, []),
    counterAtStart,
    // A sum with a byte that was never written is taken for the other operand alone.
    mismatch: stopped || blame.unwritten ? undefined : findMismatch(recording, atlas, examined, flaw),
    overrun: overrun || undefined,
    underrun: (!stopped && lacksRounds(recording, examined, flaw)) || undefined,
    call: take.id,
  };
}
