import { annotationWords, linesOf, withoutRemark } from './annotations.ts';
import { folderOf, normalise } from './paths.ts';
import type { Annotation, Program } from './program.ts';
import type { Diagnostic, Sources } from './source.ts';
import { nearest } from './spelling.ts';

const BUILD_WORDS = ['link', 'include', 'define'];
/** These mark a place in the code, which a side file has not. */
const PLACED_WORDS = ['layer', 'round'];
/** After the name of a compiled file, it names that file's disassembly. */
export const DISASSEMBLY_SUFFIX = '.S';

export function isDisassembly(path: string): boolean {
  return /\.(elf|i?hex|c)\.S$/i.test(path);
}

export function isSideFile(path: string): boolean {
  return /\.lab$/i.test(path);
}

/** A side file's annotations, each with or without `;` before it, and its lines that are neither that nor a comment. */
export function readSideFile(file: string, text: string): { annotations: Annotation[]; strays: number[] } {
  const annotations: Annotation[] = [];
  const strays: number[] = [];
  for (const [index, line] of linesOf(text).entries()) {
    const [, word, rest] = /^[\s;]*@([a-z][\w-]*)(.*)$/is.exec(line) ?? [];
    if (word) annotations.push({ file, line: index + 1, word: word.toLowerCase(), text: rest.trim() });
    else if (!/^\s*($|;|#|\/\/)/.test(line)) strays.push(index + 1);
  }
  return { annotations, strays };
}

/** What `@link`, `@include` or `@define` lists. An item with a space in it stands in quotes. */
export function itemsOf({ text }: Annotation): string[] {
  return Array.from(withoutRemark(text).matchAll(/"([^"]*)"|\S+/g), ([bare, quoted]) => quoted ?? bare);
}

function pathsOf(annotation: Annotation, { files }: Sources): string[] {
  return itemsOf(annotation).map((name) => {
    const path = normalise(folderOf(annotation.file) + name.replaceAll('\\', '/'));
    return Object.hasOwn(files, path + DISASSEMBLY_SUFFIX) ? path + DISASSEMBLY_SUFFIX : path;
  });
}

/** `NAME=VALUE` or `NAME`, as `-D` takes them. */
export function definesOf(items: string[]): Record<string, string> {
  return Object.fromEntries(
    items.map((item) => {
      const [name, ...value] = item.split('=');
      return [name, value.length > 0 ? value.join('=') : '1'];
    }),
  );
}

/** Where the main file is a side file, the build that it describes; any other sources as they are. */
export function sourcesOf(sources: Sources): Sources {
  if (!isSideFile(sources.main)) return sources;
  const { annotations } = readSideFile(sources.main, sources.files[sources.main] ?? '');
  const all = (word: string): Annotation[] => annotations.filter((annotation) => annotation.word === word);
  const listed = (word: string): string[] => all(word).flatMap((annotation) => pathsOf(annotation, sources));
  const [main = sources.main, ...link] = new Set([...listed('link'), ...(sources.link ?? [])]);
  const [device] = all('device').map(({ text }) => withoutRemark(text));
  return {
    main,
    link,
    files: sources.files,
    device: sources.device ?? device,
    include: [...listed('include'), ...(sources.include ?? [])],
    defines: { ...definesOf(all('define').flatMap(itemsOf)), ...sources.defines },
  };
}

/** What is wrong with a side file, before anything is built. */
export function sideFileErrors(
  sources: Sources,
  deviceError: (name: string) => string | undefined,
): Diagnostic[] {
  const { main: file, files } = sources;
  const { annotations, strays } = readSideFile(file, files[file]);
  const words = [...BUILD_WORDS, ...Object.keys(annotationWords)];
  const faultOf = (annotation: Annotation): string | undefined => {
    const { word, text } = annotation;
    if (!words.includes(word))
      return `There is no annotation @${word}. Did you mean @${nearest(word, words)}?`;
    if (PLACED_WORDS.includes(word)) return `@${word} marks a place in the code, so it must stand there.`;
    if (word === 'device') return deviceError(withoutRemark(text));
    const missing =
      word === 'link' && pathsOf(annotation, sources).find((path) => !Object.hasOwn(files, path));
    return missing ? `There is no file \`${missing}\` to link.` : undefined;
  };
  const faults = [
    ...strays.map((line) => ({
      line,
      message: 'A side file holds only annotations, and comments after `;`.',
    })),
    ...annotations.map((annotation) => ({ line: annotation.line, message: faultOf(annotation) })),
  ];
  if (sourcesOf(sources).main === file)
    faults.push({ line: 1, message: 'Name the code with `@link FILE`, the main file first.' });
  return faults.flatMap(({ line, message }) => (message ? [{ severity: 'error', file, line, message }] : []));
}

/** A word that the side file uses replaces all uses of it in the code; `none` only cancels them. */
export function withSideFile(program: Program, { main, files }: Sources): Program {
  const { annotations } = readSideFile(main, files[main]);
  const kept = program.annotations.filter(({ word }) => !annotations.some((own) => own.word === word));
  const stated = annotations.filter(({ text }) => withoutRemark(text).toLowerCase() !== 'none');
  return { ...program, main, annotations: [...stated, ...kept] };
}
