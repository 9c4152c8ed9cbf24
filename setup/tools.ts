import {
  copyFileSync,
  existsSync,
  mkdirSync,
  readdirSync,
  readFileSync,
  renameSync,
  writeFileSync,
} from 'node:fs';
import { join } from 'node:path';
import { linkFlags, TOOLS } from '../engine/toolchain/recipe/components.ts';
import { collectHeaders } from '../engine/toolchain/recipe/headers.ts';
import { cached, keyOf, keyOfFiles } from './cache.ts';
import { CHECKOUT } from './checkout.ts';
import { run, together } from './command.ts';
import { compile, generateSources } from './compile.ts';
import { type Emscripten, findEmscripten } from './emscripten.ts';
import { say, step } from './progress.ts';
import { avrLibcHeaders, binutilsSource, gccSource } from './upstream.ts';

const RECIPE = 'engine/toolchain/recipe';
const BUILDERS = ['compile', 'emscripten', 'tools', 'upstream'].map((name) => `setup/${name}.ts`);

async function link(
  tool: string,
  objects: string[],
  emscripten: Emscripten,
  destination: string,
): Promise<void> {
  const args = [...linkFlags(emscripten.version), ...objects, '-o', `${tool}.mjs`];
  const linked = await cached(`${tool}-${keyOf(args)}`, (cwd) => emscripten.emcc(args, cwd));
  for (const name of [`${tool}.mjs`, `${tool}.wasm`])
    copyFileSync(join(linked, name), join(destination, name));
}

async function buildTools(folder: string): Promise<void> {
  say('Building the GNU assembler, linker and preprocessor as WebAssembly. This happens once.');
  const [emscripten, binutils, gcc, include] = await together([
    findEmscripten(),
    binutilsSource(),
    gccSource(),
    avrLibcHeaders(),
  ]);
  const objects = await step(`Compiling with Emscripten ${emscripten.version}`, async () => {
    const roots = {
      binutils,
      gcc,
      generated: await generateSources(binutils),
      recipe: join(CHECKOUT, RECIPE),
    };
    return compile([...new Set(Object.values(TOOLS).flat())], roots, emscripten);
  });
  await step('Linking', () =>
    together(
      Object.entries(TOOLS).map(([tool, components]) =>
        link(
          tool,
          components.flatMap((component) => objects.get(component) ?? []),
          emscripten,
          folder,
        ),
      ),
    ),
  );
  const { headers, notices } = collectHeaders(include);
  writeFileSync(join(folder, 'headers.json'), JSON.stringify(headers));
  writeFileSync(join(folder, 'avr-libc.txt'), notices);
  copyFileSync(join(binutils, 'COPYING3'), join(folder, 'GPL-3.0.txt'));
  await run('tar', ['-cf', join(folder, 'recipe.tar'), '-C', CHECKOUT, RECIPE, ...BUILDERS]);
}

/** Replaces each file that differs in one rename, so that a running lab never reads half of one. */
function publish(built: string, destination: string): void {
  mkdirSync(destination, { recursive: true });
  for (const name of readdirSync(built)) {
    const content = readFileSync(join(built, name));
    const path = join(destination, name);
    if (existsSync(path) && content.equals(readFileSync(path))) continue;
    writeFileSync(`${path}.${process.pid}`, content);
    renameSync(`${path}.${process.pid}`, path);
  }
}

/** Brings public/tools up to date with the recipe. */
export async function ensureTools(): Promise<void> {
  const key = keyOfFiles(CHECKOUT, [RECIPE, ...BUILDERS]);
  publish(await cached(`tools-${key}`, buildTools), join(CHECKOUT, 'public/tools'));
}
