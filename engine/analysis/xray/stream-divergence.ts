import { isSetup } from '../../harness/roles.ts';
import { Recording } from '../debugger/recording.ts';
import type { Work } from '../pacing.ts';
import type { Case, Divergence } from '../report.ts';
import type { Scene, Take } from '../scene.ts';
import type { Subject } from '../subject.ts';
import { hasOnePath } from '../timing/timing.ts';
import { KEY, nameOf, type Value } from './atlas.ts';
import { takesOf } from './exposure.ts';
import { runsOn } from './overrun.ts';
import { type StreamFlaw, streamFlawIn } from './stream-fault.ts';
import { linesOf, signsOf, ticksOf } from './stretch.ts';
import { NOTHING_SEEN, type Observed, OUT_OF_STEP, watchTakes } from './watch.ts';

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

/** A stream's wrong output may come from `setup`, `iv` or the call before, so those are looked at first. */
export function* findStreamDivergence(
  subject: Subject,
  scene: Scene,
  failure: Case,
): Work<Divergence | string | undefined> {
  const takes = yield* takesOf(subject, scene);
  if (typeof takes === 'string') return takes;
  let doubtful: Examined | undefined;
  for (const index of takes[0].before.keys()) {
    const earlier = yield* examine(
      subject,
      takes.map(({ before }) => before[index]),
      true,
    );
    if (typeof earlier === 'string') return earlier;
    if (earlier.flaw?.sure) return divergenceIn(subject, earlier, failure);
    if (earlier.flaw) doubtful ??= earlier;
  }
  const own = yield* examine(subject, takes, failure.outcome === 'wrong');
  if (typeof own === 'string') return own;
  if (failure.outcome === 'trap') return divergenceIn(subject, own, failure);
  // A kernel may leave part of one call's work to the next. It has not done so if the next goes wrong at once.
  if (doubtful && own.flaw && !own.flaw.good) return divergenceIn(subject, doubtful, failure);
  return own.values.some((value) => ticksOf(own.sightings, value).length > 0)
    ? divergenceIn(subject, own, failure)
    : NOTHING_SEEN;
}

function divergenceIn(subject: Subject, examined: Examined, failure: Case): Divergence | undefined {
  const { take, values, flaw, sightings } = examined;
  const recording = new Recording(subject, take.call);
  const stopped = recording.fault?.kind === 'trap';
  if (!flaw && failure.outcome === 'trap' && !stopped) return undefined;
  const last = values[values.length - 1];
  const { value = last, good = flaw ? undefined : last, bits = [], inverted = false, spoilt } = flaw ?? {};
  const named = flaw ? nameOf(value) : { round: last.round, layer: 'output', phrase: 'in the output' };
  const from = good ? Math.max(0, ...ticksOf(sightings, good)) : 0;
  const visits = flaw ? values.filter(({ of }) => of === value.of).length : 1;
  const { step, lines, feeders, at } = linesOf(
    recording,
    examined,
    { from, ...(flaw && signsOf(sightings, flaw)) },
    named.layer,
    visits,
  );
  // Only what follows the last round, as a feed-forward does, is made once.
  const overrun = flaw?.good && !stopped && visits === 1 && runsOn(recording, examined, from);
  return {
    entry: take.call.role,
    kind: value.of.kind,
    ...named,
    block: null,
    blocks: [],
    bits,
    inverted,
    stopped,
    spoilt: spoilt && { ...nameOf(spoilt.value), bits: spoilt.bits },
    lastGood: good && nameOf(good),
    overrun: overrun || undefined,
    ...at,
    lines,
    feeders,
    call: take.id,
    step,
  };
}
