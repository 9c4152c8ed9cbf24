import {
  importImage,
  includeCandidates,
  includedNames,
  isSideFile,
  LIMITS,
  type Start,
} from '../../engine/index.ts';
import { fileName, folderOf } from '../workspace/includes.ts';
import { isAssembly, megabytes, sizesFault } from '../workspace/paths.ts';
import { type Offered, textOf } from './offer.ts';
import { symbolsOf } from './symbols.ts';

/** Of the assembly that is read to tell the kernels from their parts. */
const SURVEYED_BYTES = 32 * 2 ** 20;
const READ_AT_ONCE = 64;

export function isImage(path: string): boolean {
  return /\.(elf|i?hex)$/i.test(path);
}

export function isC(path: string): boolean {
  return /\.(c|cc|cpp)$/i.test(path);
}

export function isKernel(path: string): boolean {
  return isAssembly(path) || isSideFile(path) || isImage(path);
}

/** A file as a workspace holds it: a compiled one as its disassembly. */
export async function fileOf(file: Offered, starts: Start[] = []): Promise<{ path: string; text: string }> {
  if (!isImage(file.path)) return { path: file.path, text: await textOf(file) };
  const fault = sizesFault([[file.path, file.bytes]]);
  if (fault) throw new Error(fault);
  return importImage(file.path, await file.read(), undefined, starts);
}

export function isSource(path: string): boolean {
  return isAssembly(path) || isSideFile(path) || /\.(inc|h|def|mac)$/i.test(path);
}

function append(lists: Map<string, string[]>, key: string, path: string): void {
  const list = lists.get(key);
  if (list) list.push(path);
  else lists.set(key, [path]);
}

/** How many folders two paths have in common, from the top. */
export function nearness(a: string, b: string): number {
  const [ours, theirs] = [folderOf(a).split('/'), folderOf(b).split('/')];
  const parting = ours.findIndex((folder, depth) => folder !== theirs[depth]);
  return parting < 0 ? ours.length : parting;
}

export function nearestFirst(paths: string[], from: string): string[] {
  return paths.toSorted((a, b) => nearness(from, b) - nearness(from, a) || a.length - b.length);
}

/** Someone's files, of any number, and what can be told of them without a build. */
export class Project {
  readonly files: Map<string, Offered>;
  /** The files that could be the kernel, likeliest first. */
  kernels: string[] = [];
  /** There is no doubt that the first of `kernels` is the one. */
  evident = false;
  readonly #texts = new Map<string, Promise<string>>();
  /** By name in lower case, since Windows tells no case apart. */
  readonly #named = new Map<string, string[]>();
  readonly #definers = new Map<string, string[]>();

  private constructor(offered: Offered[]) {
    this.files = new Map(offered.map((file) => [file.path, file]));
    for (const { path } of offered) append(this.#named, fileName(path).toLowerCase(), path);
  }

  static async of(offered: Offered[]): Promise<Project> {
    const project = new Project(offered);
    await project.#survey();
    return project;
  }

  text(path: string): Promise<string> {
    const text = this.#texts.get(path) ?? textOf(this.files.get(path) as Offered);
    this.#texts.set(path, text);
    return text;
  }

  /** The files that define a global symbol. */
  definers(symbol: string): string[] {
    return this.#definers.get(symbol) ?? [];
  }

  /** The file at this path, whatever the case of its letters. */
  at(path: string): string | undefined {
    if (this.files.has(path)) return path;
    return this.endingIn(path).find((other) => other.length === path.length);
  }

  endingIn(tail: string): string[] {
    const lower = tail.toLowerCase();
    return (this.#named.get(fileName(lower)) ?? []).filter((path) =>
      `/${path.toLowerCase()}`.endsWith(`/${lower}`),
    );
  }

  async #survey(): Promise<void> {
    const paths = [...this.files.keys()].sort();
    const read = [...this.files.values()].filter(
      ({ path, bytes }) =>
        (isAssembly(path) || /\.inc$/i.test(path)) && bytes > 0 && bytes <= LIMITS.fileBytes,
    );
    if (read.reduce((sum, { bytes }) => sum + bytes, 0) > SURVEYED_BYTES)
      throw new Error(
        `It has more than the limit of ${megabytes(SURVEYED_BYTES)} of assembly. Open the folder that holds the kernel.`,
      );
    const [parts, annotated, wanted] = [new Set<string>(), new Set<string>(), new Set<string>()];
    for (const [index, { path }] of read.entries()) {
      if (index % READ_AT_ONCE === 0) {
        // The page is drawn in between.
        await new Promise((resolve) => setTimeout(resolve));
        await Promise.all(read.slice(index, index + READ_AT_ONCE).map((file) => this.text(file.path)));
      }
      const text = await this.text(path);
      for (const name of includedNames(text)) {
        const part = this.at(includeCandidates(name, path, path)[0]);
        if (part && part !== path) parts.add(part);
      }
      if (!isAssembly(path)) continue;
      if (/^[ \t]*;+[ \t]*@(cipher|entry)\b/im.test(text)) annotated.add(path);
      const { defined, global, used } = symbolsOf(text);
      for (const symbol of global) append(this.#definers, symbol, path);
      for (const symbol of used) if (!defined.has(symbol)) wanted.add(symbol);
    }
    const called = new Set([...wanted].flatMap((symbol) => this.definers(symbol)));
    const rank = (path: string): number => {
      if (isSideFile(path)) return 0;
      if (isImage(path)) return 4;
      if (parts.has(path)) return 3;
      if (annotated.has(path)) return 1;
      return called.has(path) ? 3 : 2;
    };
    this.kernels = paths.filter(isKernel).sort((a, b) => rank(a) - rank(b));
    const [first, second] = this.kernels;
    this.evident = first !== undefined && (second === undefined || rank(first) < rank(second));
  }
}
