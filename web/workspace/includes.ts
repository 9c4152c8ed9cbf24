import type { Sources } from '../../engine/index.ts';

export type Files = Sources['files'];

const INCLUDE = /^[ \t\uFEFF]*(?:#[ \t]*include|\.include)[ \t]*["<]([^">\r\n]+)[">]/gim;

/** The names that a text includes. Conditions are ignored: a file too many does no harm. */
export function includedNames(text: string): string[] {
  return Array.from(text.matchAll(INCLUDE), (match) => match[1]);
}

export function folderOf(path: string): string {
  return path.slice(0, path.lastIndexOf('/') + 1);
}

export function fileName(path: string): string {
  return path.slice(folderOf(path).length);
}

function normalise(path: string): string {
  const parts: string[] = [];
  for (const part of path.split('/')) {
    if (part === '..' && parts.length > 0) parts.pop();
    else if (part !== '.' && part !== '') parts.push(part);
  }
  return parts.join('/');
}

/** The file that an include names: beside the including file, beside the main file, or from the root. */
export function resolveInclude(
  name: string,
  from: string,
  main: string,
  exists: (path: string) => boolean,
): string | undefined {
  return [folderOf(from), folderOf(main), ''].map((folder) => normalise(folder + name)).find(exists);
}

/**
 * The main file and all that it includes, in order of discovery. A file that `available` admits is
 * listed even if `files` lacks it, so that the caller can fetch it.
 */
export function reachedFiles(
  { main, files }: Sources,
  available: (path: string) => boolean = () => false,
): string[] {
  const exists = (path: string): boolean => Object.hasOwn(files, path) || available(path);
  const reached = new Set([main]);
  for (const from of reached) {
    for (const name of includedNames(files[from] ?? '')) {
      const path = resolveInclude(name, from, main, exists);
      if (path) reached.add(path);
    }
  }
  return [...reached];
}

export function sameFiles(a: Files, b: Files): boolean {
  const paths = Object.keys(a);
  return paths.length === Object.keys(b).length && paths.every((path) => a[path] === b[path]);
}

/** Makes every include of the file `from` name `to`, a file of the same folder. */
export function renameInIncludes({ main, files }: Sources, from: string, to: string): Files {
  const rewrite = (path: string, text: string): string =>
    text.replace(INCLUDE, (directive, name: string) =>
      resolveInclude(name, path, main, (other) => Object.hasOwn(files, other)) === from
        ? directive.slice(0, -fileName(name).length - 1) + fileName(to) + directive.slice(-1)
        : directive,
    );
  return Object.fromEntries(Object.entries(files).map(([path, text]) => [path, rewrite(path, text)]));
}

/** Includes `name` after the text's last include, or else after its opening comment. */
export function addInclude(text: string, name: string): string {
  const last = [...text.matchAll(INCLUDE)].at(-1);
  const [opening] = /^(?:[ \t\uFEFF]*;.*\r?\n)*/.exec(text) ?? [''];
  const at = last ? text.indexOf('\n', last.index) + 1 : opening.length;
  const directive = `#include "${name}"\n`;
  return last && at === 0 ? `${text}\n${directive}` : text.slice(0, at) + directive + text.slice(at);
}
