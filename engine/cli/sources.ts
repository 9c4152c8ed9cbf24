import { readFile, stat } from 'node:fs/promises';
import { dirname, relative, resolve, sep } from 'node:path';
import { LIMITS } from '../toolchain/limits.ts';
import { includedNames } from '../toolchain/paths.ts';
import type { Sources } from '../toolchain/source.ts';
import { UsageError } from './command.ts';

/** Sources, and the folder that their names start from. */
export interface SourcesOnDisk extends Sources {
  root: string;
}

/**
 * Reads the files to link, the main one first, and all that they include. Names are relative to the working folder, or to the nearest
 * folder above the kernel that holds them all. Conditions are ignored, and an include that is not there is
 * left for the build to report at its line.
 */
export async function readSources(named: string[]): Promise<SourcesOnDisk> {
  const texts = new Map<string, string>();
  for (const path of named) texts.set(resolve(path), await readText(path, path));
  const [main, ...others] = texts.keys();
  for (const [from, text] of texts) {
    for (const name of includedNames(text)) {
      for (const file of [resolve(dirname(from), name), resolve(dirname(main), name), resolve(name)]) {
        // One file past the limit is enough for the build to refuse.
        if (texts.has(file) || texts.size > LIMITS.workspaceFiles) continue;
        const found = await stat(file).catch(() => undefined);
        if (found?.isFile()) texts.set(file, await readText(file, name));
      }
    }
  }
  const paths = [...texts.keys()];
  const holdsAll = (folder: string): boolean =>
    paths.every((file) => !relative(folder, file).startsWith(`..${sep}`));
  let root = holdsAll(process.cwd()) ? process.cwd() : dirname(main);
  while (!holdsAll(root)) root = dirname(root);
  const nameOf = (file: string): string => relative(root, file).replaceAll(sep, '/');
  const files = Object.fromEntries([...texts].map(([file, text]) => [nameOf(file), text]));
  return { root, main: nameOf(main), link: others.map(nameOf), files };
}

async function readText(file: string, name: string): Promise<string> {
  const refuse = ({ code, message }: NodeJS.ErrnoException): never => {
    throw new UsageError(
      code === 'ENOENT' ? `There is no file ${name}.` : `Cannot read ${name}: ${message}.`,
    );
  };
  const found = await stat(file).catch(refuse);
  if (!found.isFile()) throw new UsageError(`${name} is not a file. Name the kernel's main file.`);
  if (found.size > LIMITS.fileBytes) {
    throw new UsageError(`${name} is larger than the limit of ${LIMITS.fileBytes / 2 ** 20} MB for a file.`);
  }
  return new TextDecoder().decode(await readFile(file).catch(refuse));
}
