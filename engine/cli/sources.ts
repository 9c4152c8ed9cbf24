import { readFile, stat } from 'node:fs/promises';
import { dirname, relative, resolve, sep } from 'node:path';
import { LIMITS } from '../toolchain/limits.ts';
import { includedNames } from '../toolchain/paths.ts';
import type { Sources } from '../toolchain/source.ts';

/** A file that cannot be used, with a message fit to show. */
export class UnreadableFile extends Error {}

/** Sources, and the folder that their names start from. */
export interface SourcesOnDisk extends Sources {
  root: string;
}

/**
 * Reads a kernel and the files that it includes. Names are relative to the working folder, or to the nearest
 * folder above the kernel that holds them all. Conditions are ignored, and an include that is not there is
 * left for the build to report at its line.
 */
export async function readSources(path: string): Promise<SourcesOnDisk> {
  const main = resolve(path);
  const texts = new Map([[main, await readText(main, path)]]);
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
  const holdsAll = (folder: string): boolean => paths.every((file) => !relative(folder, file).startsWith(`..${sep}`));
  let root = holdsAll(process.cwd()) ? process.cwd() : dirname(main);
  while (!holdsAll(root)) root = dirname(root);
  const nameOf = (file: string): string => relative(root, file).replaceAll(sep, '/');
  const files = Object.fromEntries([...texts].map(([file, text]) => [nameOf(file), text]));
  return { root, main: nameOf(main), files };
}

async function readText(file: string, name: string): Promise<string> {
  const refuse = ({ code, message }: NodeJS.ErrnoException): never => {
    throw new UnreadableFile(code === 'ENOENT' ? `There is no file ${name}.` : `Cannot read ${name}: ${message}.`);
  };
  const found = await stat(file).catch(refuse);
  if (!found.isFile()) throw new UnreadableFile(`${name} is not a file. Name the kernel's main file.`);
  if (found.size > LIMITS.fileBytes) {
    throw new UnreadableFile(`${name} is larger than the limit of ${LIMITS.fileBytes / 2 ** 20} MB for a file.`);
  }
  return new TextDecoder().decode(await readFile(file).catch(refuse));
}
