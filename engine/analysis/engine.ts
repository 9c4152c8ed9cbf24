import { type Endpoint, proxy, type Remote, wrap } from 'comlink';
import { LIMITS } from '../toolchain/limits.ts';
import type { Build } from '../toolchain/program.ts';
import type { Diagnostic, Sources } from '../toolchain/source.ts';
import type { CheckOptions } from './check.ts';
import type { CallFacts, Detail, Moment, Motion, Target, Writer } from './debugger/moment.ts';
import type { Unopened } from './debugger/open.ts';
import type { StateRequest, StateResult } from './debugger/state.ts';
import { errorReport } from './error-report.ts';
import type { Report, RunInput, RunResult } from './report.ts';
import type { News, Service } from './service.ts';
import type { SpecimenRequest, SpecimenResult } from './specimen/specimen.ts';
import type { Legend } from './xray/picture.ts';

/** A worker that exposes a `Service`. */
export interface Thread {
  endpoint: Endpoint;
  terminate(): void;
  /** Rejects if the worker dies. */
  death: Promise<never>;
}

export interface RemoteDebugger {
  facts: CallFacts;
  /** Once it resolves, moments have pictures. Gives a sentence instead where they cannot. */
  xray(signal?: AbortSignal): Promise<Legend | string>;
  /** Makes later motions quicker. It is worth calling once for an engine, after an X-ray. */
  rehearse(signal?: AbortSignal): Promise<void>;
  go(motion: Motion, detail?: Detail): Promise<Moment>;
  /** Stays where it is. */
  momentAt(step: number): Promise<Moment>;
  lastWriter(address: number, flag?: number): Promise<Writer | undefined>;
}

interface Running {
  thread: Thread;
  service: Remote<Service>;
  started: Promise<void>;
}

type JobOptions = Pick<CheckOptions, 'signal' | 'onProgress' | 'onEstimate' | 'onVerdict' | 'onBuilt'>;

/** How long an aborted job may go on before its worker is ended; starting another takes about as long. */
const GRACE_MS = 400;

/** Runs jobs in a worker, one after another. A worker that hangs or dies is replaced for the next job. */
export class Engine {
  readonly #spawn: () => Thread;
  #worker?: Running;
  #queue: Promise<unknown> = Promise.resolve();
  #jobs = 0;
  #hear?: (news: News) => void;
  /** Fails the job in hand. */
  #fail?: (reason: unknown) => void;

  constructor(spawn: () => Thread) {
    this.#spawn = spawn;
    this.#connect();
  }

  check(sources: Sources, options: CheckOptions = {}): Promise<Report> {
    const { seed } = options;
    const timedOut = errorReport(sources.main, [buildTimeout(sources)], seed);
    return this.#ask((service, job) => service.check(job, sources, seed), timedOut, options);
  }

  run(sources: Sources, input: RunInput, options: JobOptions = {}): Promise<RunResult> {
    const timedOut: RunResult = { status: 'error', wrongBytes: [], diagnostics: [buildTimeout(sources)] };
    return this.#ask((service, job) => service.run(job, sources, input), timedOut, options);
  }

  build(sources: Sources): Promise<Build> {
    return this.#ask<Build>(
      (service) => service.build(sources),
      { diagnostics: [buildTimeout(sources)] },
      {},
    );
  }

  state(sources: Sources, request: StateRequest): Promise<StateResult> {
    return this.#ask<StateResult>(
      (service, job) => service.state(job, sources, request),
      { diagnostics: [buildTimeout(sources)] },
      {},
    );
  }

  specimen(
    sources: Sources,
    request: SpecimenRequest = {},
    options: JobOptions = {},
  ): Promise<SpecimenResult> {
    return this.#ask<SpecimenResult>(
      (service, job) => service.specimen(job, sources, request),
      { diagnostics: [buildTimeout(sources)] },
      options,
    );
  }

  /** Opens a debugger in the worker, in place of the one before. It lasts as long as the worker does. */
  debug(sources: Sources, target: Target, options: JobOptions = {}): Promise<RemoteDebugger | Unopened> {
    const open = async (service: Remote<Service>, job: number): Promise<RemoteDebugger | Unopened> => {
      const facts = await service.debug(job, sources, target);
      if ('diagnostics' in facts) return facts;
      const abortable = <Result>(work: Promise<Result>, signal?: AbortSignal): Promise<Result> => {
        const abort = (): void => void service.abort();
        signal?.addEventListener('abort', abort);
        return work.finally(() => signal?.removeEventListener('abort', abort));
      };
      return {
        facts,
        xray: (signal) => abortable<Legend | string>(service.xray(), signal),
        rehearse: (signal) => abortable(service.rehearse(), signal),
        go: (motion, detail) => service.go(motion, detail),
        momentAt: (step) => service.momentAt(step),
        lastWriter: (address, flag) => service.lastWriter(address, flag),
      };
    };
    return this.#ask(open, { diagnostics: [buildTimeout(sources)] }, options);
  }

  /** Makes the next job start sooner. Call it when one is about to come. */
  warm(): void {
    void this.#worker?.service.warm().catch(() => {});
  }

  close(): void {
    this.#worker?.thread.terminate();
    this.#worker = undefined;
  }

  #connect(): Running {
    if (this.#worker) return this.#worker;
    const thread = this.#spawn();
    const service = wrap<Service>(thread.endpoint);
    const worker = { thread, service, started: service.start(proxy((news: News) => this.#hear?.(news))) };
    Promise.all([worker.started, thread.death]).catch((reason: unknown) => {
      if (this.#worker !== worker) return;
      this.close();
      this.#fail?.(reason);
    });
    this.#worker = worker;
    return worker;
  }

  #ask<Result>(
    work: (service: Remote<Service>, job: number) => Promise<Result>,
    timedOut: Result,
    options: JobOptions,
  ): Promise<Result> {
    const result = this.#queue.then(() => this.#perform(work, timedOut, options));
    this.#queue = result.catch(() => {});
    return result;
  }

  async #perform<Result>(
    work: (service: Remote<Service>, job: number) => Promise<Result>,
    timedOut: Result,
    { signal, onProgress, onEstimate, onVerdict, onBuilt }: JobOptions,
  ): Promise<Result> {
    signal?.throwIfAborted();
    const { service, started } = this.#connect();
    const job = ++this.#jobs;
    let watchdog: ReturnType<typeof setTimeout> | undefined;
    let grace: typeof watchdog;
    let abort = (): void => {};
    try {
      return await new Promise<Result>((resolve, reject) => {
        this.#fail = reject;
        this.#hear = (news) => {
          if (news.job !== job) return;
          clearTimeout(watchdog);
          if (news.kind === 'built') onBuilt?.();
          else if (news.kind === 'progress') onProgress?.(news.progress);
          else (news.kind === 'verdict' ? onVerdict : onEstimate)?.(news.report);
        };
        abort = () => {
          void service.abort();
          grace = setTimeout(() => {
            this.close();
            reject(signal?.reason);
          }, GRACE_MS);
        };
        const begin = (): Promise<Result> => {
          signal?.throwIfAborted();
          signal?.addEventListener('abort', abort);
          watchdog = setTimeout(() => {
            this.close();
            resolve(timedOut);
          }, 1000 * LIMITS.buildSeconds);
          return work(service, job);
        };
        started.then(begin).then(resolve, reject);
      });
    } finally {
      clearTimeout(watchdog);
      clearTimeout(grace);
      signal?.removeEventListener('abort', abort);
      this.#fail = undefined;
      this.#hear = undefined;
    }
  }
}

function buildTimeout({ main }: Sources): Diagnostic {
  const message = `The build was stopped at the limit of ${LIMITS.buildSeconds} seconds. Check the counts of .rept, and macros that call themselves.`;
  return { severity: 'error', file: main, line: 1, message };
}
