import { mkdirSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { availableParallelism } from 'node:os';
import { basename, dirname, join } from 'node:path';
import { COMPILE_FLAGS, type Component, EMULATIONS } from '../engine/toolchain/recipe/components.ts';
import { emulationScript, generatedFiles } from '../engine/toolchain/recipe/generate.ts';
import { cached, keyOf } from './cache.ts';
import { run, together } from './command.ts';
import type { Emscripten } from './emscripten.ts';
import { say } from './progress.ts';

/** The folders at which the recipe's paths start. In the cache, a folder's name identifies its content. */
export type Roots = Record<'binutils' | 'gcc' | 'generated' | 'recipe', string>;

/** Starting emcc costs as much as compiling a small file. */
const FILES_PER_CALL = 10;

export function generateSources(binutils: string): Promise<string> {
  const files = generatedFiles(binutils);
  return cached(`generated-${keyOf(files, emulationScript('', ''))}`, async (folder) => {
    for (const [path, text] of Object.entries(files)) {
      mkdirSync(dirname(join(folder, path)), { recursive: true });
      writeFileSync(join(folder, path), text);
    }
    const cwd = join(folder, 'binutils');
    mkdirSync(join(cwd, 'ldscripts'));
    await together(EMULATIONS.map((name) => run('sh', emulationScript(binutils, name), { cwd })));
  });
}

async function compileBatch(
  { sources, includes, flags, ownHeaders = [] }: Component,
  roots: Roots,
  emscripten: Emscripten,
): Promise<string[]> {
  const locate = (arg: string): string =>
    arg.replace(/^(binutils|gcc|generated|recipe)(?=\/|$)/, (root) => roots[root as keyof Roots]);
  const args = [
    ...COMPILE_FLAGS,
    ...flags,
    ...includes.flatMap((folder) => ['-I', folder]),
    '-c',
    ...sources,
  ];
  const ownFiles = [...sources, ...ownHeaders]
    .filter((path) => path.startsWith('recipe/'))
    .map((path) => readFileSync(locate(path), 'utf8'));
  const trees = [roots.binutils, roots.gcc, roots.generated].map((root) => basename(root));
  // No path of the building machine reaches the tools, so two builds give the same bytes.
  const anonymous = Object.entries(roots).map(([name, root]) => `-ffile-prefix-map=${root}=${name}`);
  const folder = await cached(`objects-${keyOf(emscripten.version, trees, args, ownFiles)}`, (cwd) =>
    emscripten.emcc([...anonymous, ...args.map(locate)], cwd),
  );
  return readdirSync(folder)
    .sort()
    .map((name) => join(folder, name));
}

/** Compiles what the cache lacks, on every core, and gives each component's object files. */
export async function compile(
  components: Component[],
  roots: Roots,
  emscripten: Emscripten,
): Promise<Map<Component, string[]>> {
  const batches = components.flatMap((component) =>
    Array.from({ length: Math.ceil(component.sources.length / FILES_PER_CALL) }, (_, index) => ({
      component,
      sources: component.sources.slice(index * FILES_PER_CALL, (index + 1) * FILES_PER_CALL),
      objects: [] as string[],
    })),
  );
  const total = components.flatMap(({ sources }) => sources).length;
  const waiting = [...batches];
  let done = 0;
  const work = async (): Promise<void> => {
    for (let batch = waiting.shift(); batch; batch = waiting.shift()) {
      try {
        batch.objects = await compileBatch({ ...batch.component, sources: batch.sources }, roots, emscripten);
      } catch (error) {
        waiting.length = 0;
        throw error;
      }
      done += batch.sources.length;
      say(`  ${done} of ${total} files`);
    }
  };
  await together(Array.from({ length: availableParallelism() }, work));
  return new Map(
    components.map((component) => [
      component,
      batches.filter((batch) => batch.component === component).flatMap(({ objects }) => objects),
    ]),
  );
}
