import type { Build } from '../toolchain/program.ts';
import type { Sources } from '../toolchain/source.ts';
import type { Toolchain } from '../toolchain/toolchain.ts';
import { check } from './check.ts';
import type { Progress, Report, RunInput, RunResult } from './report.ts';
import { run } from './run.ts';

/** What a job says on its way. Jobs are numbered, since news may arrive after the result. */
export type News = { job: number } & ({ kind: 'built' } | { kind: 'progress'; progress: Progress });

/** The worker's side of an `Engine`: expose it with Comlink. */
export interface Service {
  /** Resolves when the tools are loaded. */
  start(listener: (news: News) => void): Promise<void>;
  check(job: number, sources: Sources, seed?: number): Promise<Report>;
  run(job: number, sources: Sources, input: RunInput): Promise<RunResult>;
  build(sources: Sources): Promise<Build>;
  /** Asks the check in hand to end at its next pause. */
  abort(): void;
  warm(): Promise<void>;
}

export function serviceOf(loading: Promise<Toolchain>): Service {
  let tell: (news: News) => void = () => {};
  let aborter = new AbortController();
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
        onProgress: (progress) => tell({ job, kind: 'progress', progress }),
      });
    },
    run: async (job, sources, input) =>
      run(await loading, sources, input, { onBuilt: () => tell({ job, kind: 'built' }) }),
    build: async (sources) => (await loading).build(sources),
    abort: () => aborter.abort(),
    warm: async () => (await loading).warm(),
  };
}
