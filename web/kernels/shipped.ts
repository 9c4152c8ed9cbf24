import type { Bench } from '../../course/bench.ts';
import type { Sources } from '../../engine/index.ts';
import { reachedFiles } from '../workspace/includes.ts';

type Header = Partial<Record<'title' | 'cipher' | 'device', string>>;

export const DEFAULT_KERNEL = 'present/bitsliced.S';

const ROOT = '../../kernels/';
const loaders = new Map(
  Object.entries(
    import.meta.glob<string>('../../kernels/**/*.{S,inc}', {
      query: '?raw',
      import: 'default',
    }),
  ).map(([path, load]) => [path.slice(ROOT.length), load]),
);
const loaded = new Map<string, string>();

/** Every `<cipher>/<name>.S`, by what its first lines say; the other files are there to be included. */
export const shippedKernels: (Header & { path: string })[] = Object.entries(
  import.meta.glob<Header>('../../kernels/*/*.S', { query: '?header', import: 'default', eager: true }),
).map(([path, header]) => ({ ...header, path: path.slice(ROOT.length) }));

export function isShipped(path: string): boolean {
  return loaders.has(path);
}

/** The text of a shipped file that has been fetched already. */
export function shippedText(path: string): string | undefined {
  return loaded.get(path);
}

export async function fetchShipped(path: string): Promise<string> {
  const load = loaders.get(path);
  if (!load) throw new Error(`The lab ships no file ${path}.`);
  const text = await load();
  loaded.set(path, text);
  return text;
}

/** The shipped files that the sources include but do not hold. */
export function missingIncludes(sources: Sources): string[] {
  return reachedFiles(sources, isShipped).filter((path) => !Object.hasOwn(sources.files, path));
}

const benches = new Map<string, Bench>();

/** Lets an exercise be opened as a shipped kernel is, by the path of its main file. */
export function provide(bench: Bench): void {
  benches.set(bench.start.main, bench);
}

export function benchFor(main: string): Bench | undefined {
  return benches.get(main);
}

/** A shipped kernel with all that it includes. */
export async function fetchKernel(main: string): Promise<Sources> {
  const bench = benches.get(main);
  if (bench) return bench.start;
  const sources: Sources = { main, files: {} };
  for (let missing = [main]; missing.length > 0; missing = missingIncludes(sources)) {
    const texts = await Promise.all(missing.map(fetchShipped));
    for (const [index, path] of missing.entries()) sources.files[path] = texts[index];
  }
  return sources;
}
