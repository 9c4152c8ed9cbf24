import { transfer } from 'comlink';
import type { Build } from '../toolchain/program.ts';
import type { Sources } from '../toolchain/source.ts';
import type { Toolchain } from '../toolchain/toolchain.ts';
import { check } from './check.ts';
import { Debugger } from './debugger/debugger.ts';
import type { CallFacts, Detail, Moment, Motion, Target, Writer } from './debugger/moment.ts';
import { openDebugger, type Unopened } from './debugger/open.ts';
import { type StateRequest, type StateResult, stateAt } from './debugger/state.ts';
import { GiveWay } from './give-way.ts';
import { paced } from './pacing.ts';
import type { Progress, Report, RunInput, RunResult } from './report.ts';
import { run } from './run.ts';
import { type SpecimenRequest, type SpecimenResult, specimenOf } from './specimen/specimen.ts';
import type { Legend } from './xray/picture.ts';

/** What a job says on its way. Jobs are numbered, since news may arrive after the result. */
export type News = { job: number } & (
  | { kind: 'built' }
  | { kind: 'progress'; progress: Progress }
  | { kind: 'estimate' | 'verdict'; report: Report }
);

/** The worker's side of an `Engine`: expose it with Comlink. */
export interface Service {
  /** Resolves when the tools are loaded. */
  start(listener: (news: News) => void): Promise<void>;
  check(job: number, sources: Sources, seed?: number): Promise<Report>;
  run(job: number, sources: Sources, input: RunInput): Promise<RunResult>;
  build(sources: Sources): Promise<Build>;
  /** Opens a debugger in place of the one before. */
  debug(job: number, sources: Sources, target: Target): Promise<CallFacts | Unopened>;
  /** Makes the open debugger's X-ray while steps go on. Gives a sentence instead where there can be none. */
  xray(): Promise<Legend | string>;
  /** Makes the open debugger's later motions quicker, while they go on. */
  rehearse(): Promise<void>;
  go(motion: Motion, detail?: Detail): Moment;
  momentAt(step: number): Moment;
  lastWriter(address: number, flag?: number): Writer | undefined;
  state(job: number, sources: Sources, request: StateRequest): Promise<StateResult>;
  specimen(job: number, sources: Sources, request: SpecimenRequest): Promise<SpecimenResult>;
  /** Asks the check or the X-ray in hand to end at its next pause. */
  abort(): void;
  warm(): Promise<void>;
}

/** Short, so that a step made meanwhile is drawn within a frame. */
const XRAY_BREATH_MS = 1;
/** Before each rehearsed moment, so that the user's first steps find a core free. */
const REHEARSAL_REST_MS = 8;

/** A picture's large arrays are moved, not copied: the page would keep each copy until a full garbage collection. */
function handedOver(moment: Moment): Moment {
  const { picture } = moment;
  return picture
    ? transfer(moment, [picture.value.buffer, picture.bit.buffer, picture.inverted.buffer])
    : moment;
}

/**
 * When a worker first moves a buffer that has had two views, V8 drops all its optimised code that reads typed
 * arrays. This has that happen before there is any, and not just ahead of the first steps.
 */
function moveBufferEarly(): void {
  const { buffer } = new Uint8Array(new ArrayBuffer(8)).subarray(1);
  structuredClone(buffer, { transfer: [buffer] });
}

export function serviceOf(loading: Promise<Toolchain>): Service {
  let tell: (news: News) => void = () => {};
  const giveWay = new GiveWay();
  let aborter = new AbortController();
  let session: { opened: Debugger; aborter: AbortController } | undefined;
  const current = (): NonNullable<typeof session> => {
    if (!session) throw new Error('No debugger is open.');
    return session;
  };
  // A failure to load is reported by `start`.
  loading.catch(() => {});
  return {
    async start(listener) {
      tell = listener;
      await loading;
    },
    async check(job, sources, seed) {
      aborter = new AbortController();
      const { signal } = aborter;
      return check(await loading, sources, {
        seed,
        signal,
        onBuilt: () => tell({ job, kind: 'built' }),
        onEstimate: (report) => tell({ job, kind: 'estimate', report }),
        onVerdict: (report) => tell({ job, kind: 'verdict', report }),
        onProgress: (progress) => tell({ job, kind: 'progress', progress }),
      });
    },
    run: async (job, sources, input) =>
      run(await loading, sources, input, { onBuilt: () => tell({ job, kind: 'built' }) }),
    build: async (sources) => (await loading).build(sources),
    async debug(job, sources, target) {
      session?.aborter.abort();
      session = undefined;
      moveBufferEarly();
      const opened = await openDebugger(await loading, sources, target, {
        onBuilt: () => tell({ job, kind: 'built' }),
      });
      if (!(opened instanceof Debugger)) return opened;
      session = { opened, aborter: new AbortController() };
      return opened.facts;
    },
    xray() {
      const {
        opened,
        aborter: { signal },
      } = current();
      return paced(opened.develop(), { breath: XRAY_BREATH_MS, signal, rest: () => giveWay.rest() });
    },
    async rehearse() {
      const {
        opened,
        aborter: { signal },
      } = current();
      const rehearsal = opened.rehearse();
      do {
        await new Promise((resume) => setTimeout(resume, REHEARSAL_REST_MS));
        await giveWay.rest();
        signal.throwIfAborted();
      } while (!rehearsal.next().done);
    },
    go(motion, detail) {
      giveWay.ask();
      return handedOver(current().opened.go(motion, detail));
    },
    momentAt: (step) => handedOver(current().opened.momentAt(step)),
    lastWriter: (address, flag) => current().opened.lastWriter(address, flag),
    state: async (job, sources, request) =>
      stateAt(await loading, sources, request, { onBuilt: () => tell({ job, kind: 'built' }) }),
    specimen: async (job, sources, request) =>
      specimenOf(await loading, sources, request, { onBuilt: () => tell({ job, kind: 'built' }) }),
    abort() {
      aborter.abort();
      session?.aborter.abort();
    },
    warm: async () => (await loading).warm(),
  };
}
