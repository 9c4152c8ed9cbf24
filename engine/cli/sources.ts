import { readdir, readFile, stat } from 'node:fs/promises';
import { dirname, join, relative, resolve, sep } from 'node:path';
import { startsIn } from '../harness/starts.ts';
import { type Start, Unreadable } from '../toolchain/image/firmware.ts';
import { importImage } from '../toolchain/image/import.ts';
import { LIMITS } from '../toolchain/limits.ts';
import { includedNames } from '../toolchain/paths.ts';
import { DISASSEMBLY_SUFFIX, isSideFile, itemsOf, readSideFile, sourcesOf } from '../toolchain/side-file.ts';
import type { Sources } from '../toolchain/source.ts';
import { UsageError } from './command.ts';
import { compiled } from './compile.ts';

/** Sources, and the folder that their names start from. */
export interface SourcesOnDisk extends Sources {
  root: string;
}

type BuildOptions = Pick<Sources, 'device' | 'defines' | 'include'>;

const IMAGE = /\.(elf|i?hex)$/i;

/**
 * Reads the files to link, the main one first, and all that they include. Names are relative to the working
 * folder, or to the nearest folder above the kernel that holds them all. Conditions are ignored, and an include
 * that is not there is left for the build to report at its line. `include` lists folders on disk.
 */
export async function readSources(named: string[], options: BuildOptions = {}): Promise<SourcesOnDisk> {
  const texts = new Map<string, string>();
  const given = options.include?.map((folder) => resolve(folder));
  const folders = [...(given ?? [])];
  const [main, ...others] = isSideFile(named[0])
    ? [
        await readBeside(named[0], texts, folders, options),
        ...(await readUnits(named.slice(1), texts, options)),
      ]
    : await readUnits(named, texts, { ...options, include: folders });
  for (const [from, text] of texts) {
    for (const name of includedNames(text)) {
      for (const folder of new Set([dirname(from), dirname(main), process.cwd(), ...folders])) {
        // One file past the limit is enough for the build to refuse.
        const file = texts.size > LIMITS.workspaceFiles ? undefined : await findFile(folder, name);
        if (!file || texts.has(file) || texts.has(file + DISASSEMBLY_SUFFIX) || IMAGE.test(file)) continue;
        if (isSideFile(file)) await readBeside(file, texts, folders, options);
        else if (isReferenceInC(file, texts))
          await readUnits([file], texts, { ...options, include: folders });
        else texts.set(file, await readText(file));
      }
    }
  }
  const paths = [...texts.keys(), ...(given ?? []).map((folder) => join(folder, '_'))];
  const holdsAll = (folder: string): boolean =>
    paths.every((file) => !relative(folder, file).startsWith(`..${sep}`));
  let root = holdsAll(process.cwd()) ? process.cwd() : dirname(main);
  while (!holdsAll(root)) root = dirname(root);
  const nameOf = (file: string): string => relative(root, file).replaceAll(sep, '/');
  const files = Object.fromEntries([...texts].map(([file, text]) => [nameOf(file), text]));
  return {
    root,
    main: nameOf(main),
    link: others.map(nameOf),
    files,
    ...(given && { include: given.map(nameOf) }),
  };
}

/** Beside a `@cipher`, a `@reference` is only a comment, and its file need not compile. */
function isReferenceInC(file: string, texts: Map<string, string>): boolean {
  const said = (word: RegExp): boolean => [...texts.values()].some((text) => word.test(text));
  return file.endsWith('.c') && said(/@reference\s.*\.c\b/i) && !said(/@cipher\s/i);
}

/** Reads a side file and the files that it links, and adds its folders to those to search. Gives its path. */
async function readBeside(
  named: string,
  texts: Map<string, string>,
  folders: string[],
  options: BuildOptions,
): Promise<string> {
  const [path, text] = [resolve(named), await readText(named)];
  texts.set(path, text);
  const { annotations } = readSideFile(path, text);
  const listed = (wanted: string): string[] =>
    annotations
      .filter(({ word }) => word === wanted)
      .flatMap(itemsOf)
      .map((name) => resolve(dirname(path), name.replaceAll('\\', '/')));
  const linked: string[] = [];
  for (const file of listed('link')) if (await isFile(file)) linked.push(file);
  folders.push(...listed('include'), ...linked.slice(0, 1).map(dirname));
  const { device, defines } = sourcesOf({ ...options, main: path, files: { [path]: text } });
  await readUnits(linked, texts, { device, defines, include: folders }, startsIn(text));
  return path;
}

/** Reads files to assemble. Compiled files, and all if one is C, come as their disassembly. Gives the paths to link. */
async function readUnits(
  named: string[],
  texts: Map<string, string>,
  options: BuildOptions,
  starts: Start[] = [],
): Promise<string[]> {
  const units = new Map<string, string>();
  try {
    for (const name of named) {
      if (!IMAGE.test(name)) units.set(resolve(name), await readText(name));
      else
        units.set(
          resolve(name) + DISASSEMBLY_SUFFIX,
          importImage(name, await readBytes(name), options.device, starts).text,
        );
    }
    if (named.some((name) => name.endsWith('.c'))) {
      const whole = await compiled(units, options, starts);
      const paths = [...units.keys()].map((path) => path + DISASSEMBLY_SUFFIX);
      units.clear();
      for (const [index, path] of paths.entries()) units.set(path, index === 0 ? whole : '');
    }
  } catch (error) {
    throw error instanceof Unreadable ? new UsageError(error.message) : error;
  }
  for (const [path, text] of units) texts.set(path, text);
  return [...units.keys()];
}

async function isFile(path: string): Promise<boolean> {
  return (await stat(path).catch(() => undefined))?.isFile() ?? false;
}

/** Projects made on Windows name their files with backslashes, and in any letter case. */
async function findFile(folder: string, name: string): Promise<string | undefined> {
  if (await isFile(resolve(folder, name))) return resolve(folder, name);
  let path = folder;
  for (const part of name.split(/[\\/]/)) {
    const entries = await readdir(path).catch((): string[] => []);
    const alike = entries.find((entry) => entry.toLowerCase() === part.toLowerCase());
    path = join(path, entries.includes(part) ? part : (alike ?? part));
  }
  return (await isFile(path)) ? path : undefined;
}

async function readBytes(name: string): Promise<Uint8Array> {
  const refuse = ({ code, message }: NodeJS.ErrnoException): never => {
    throw new UsageError(
      code === 'ENOENT' ? `There is no file ${name}.` : `Cannot read ${name}: ${message}.`,
    );
  };
  const found = await stat(name).catch(refuse);
  if (!found.isFile()) throw new UsageError(`${name} is not a file. Name the kernel's main file.`);
  if (found.size > LIMITS.fileBytes) {
    throw new UsageError(`${name} is larger than the limit of ${LIMITS.fileBytes / 2 ** 20} MB for a file.`);
  }
  return readFile(name).catch(refuse);
}

async function readText(name: string): Promise<string> {
  return new TextDecoder().decode(await readBytes(name));
}
