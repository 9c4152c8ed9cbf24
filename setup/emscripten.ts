import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { dependenciesOf, environmentOf, hasApt, missingPackages, unpackPackages } from './apt.ts';
import { cached } from './cache.ts';
import { findOnPath, run } from './command.ts';
import { step } from './progress.ts';

export interface Emscripten {
  version: string;
  emcc(args: string[], cwd?: string): Promise<string>;
}

/** Evaluated by Emscripten as Python. The unpacked root comes from the environment, so the cache can move. */
function configuration(llvm: string): string {
  return `import os
root = os.environ['AVRLAB_EMSCRIPTEN']
LLVM_ROOT = root + '/usr/bin'
LLVM_ADD_VERSION = CLANG_ADD_VERSION = '${llvm}'
BINARYEN_ROOT = root + '/usr'
NODE_JS = [os.environ['AVRLAB_NODE']]
CACHE = root + '/usr/share/emscripten/cache'
FROZEN_CACHE = True
`;
}

async function unpackEmscripten(root: string): Promise<void> {
  const missing = await missingPackages(['emscripten']);
  const llvm = (await dependenciesOf('emscripten')).match(/clang-(\d+)/)?.[1] ?? '';
  // These must share one root, even where the machine has some of them.
  const compiler = [
    'emscripten',
    'binaryen',
    'node-acorn',
    `clang-${llvm}`,
    `lld-${llvm}`,
    `llvm-${llvm}`,
    `libclang-common-${llvm}-dev`,
  ];
  // The Node that runs this script serves Emscripten too.
  const libraries = missing.filter((name) => !/^(lib)?node/.test(name));
  await unpackPackages([...new Set([...compiler, ...libraries])], root);
  writeFileSync(join(root, 'config.py'), configuration(llvm));
}

async function fromApt(): Promise<Emscripten['emcc']> {
  if (!hasApt()) {
    throw new Error(
      'Install Emscripten (`brew install emscripten`, or emsdk; on Windows, work in WSL), so that emcc is on PATH.',
    );
  }
  const root = await cached('emscripten', (folder) =>
    step('Fetching Emscripten', () => unpackEmscripten(folder)),
  );
  const env = {
    ...environmentOf(root),
    AVRLAB_EMSCRIPTEN: root,
    AVRLAB_NODE: process.execPath,
    EM_CONFIG: join(root, 'config.py'),
    NODE_PATH: join(root, 'usr/share/nodejs'),
  };
  return (args, cwd) => run('python3', [join(root, 'usr/share/emscripten/emcc.py'), ...args], { cwd, env });
}

/** The machine's own Emscripten, or else Debian's, unpacked into the cache. */
export async function findEmscripten(): Promise<Emscripten> {
  const installed = process.env.EMSDK
    ? join(process.env.EMSDK, 'upstream/emscripten/emcc')
    : findOnPath('emcc');
  const emcc: Emscripten['emcc'] = installed ? (args, cwd) => run(installed, args, { cwd }) : await fromApt();
  return { emcc, version: (await emcc(['-dumpversion'])).trim() };
}
