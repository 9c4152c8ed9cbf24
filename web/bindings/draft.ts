import {
  type Annotation,
  isSideFile,
  ROLES,
  type Role,
  readOptions,
  readSideFile,
  type Sources,
  sourcesOf,
  writeOptions,
} from '../../engine/index.ts';
import { folderOf } from '../workspace/includes.ts';
import { withAnnotation } from './offer.ts';

const WORDS = ['cipher', 'mode', 'bytes', 'context', 'key', 'align', 'sizes', 'reference', 'vector'] as const;
export type Word = (typeof WORDS)[number];

/** What the form holds. A word that may stand many times has a line for each; an entry has its options by name. */
export interface Draft {
  words: Record<Word, string>;
  entries: Partial<Record<Role, Record<string, string>>>;
}

/** The side file that the sources have, or else a free name beside their main file. */
export function sidePath({ main, files }: Sources): string {
  if (isSideFile(main)) return main;
  const stem = main.replace(/(\.(elf|i?hex))?\.\w+$/i, '');
  for (let copy = 1; ; copy++) {
    const path = `${stem}${copy > 1 ? `-${copy}` : ''}.lab`;
    if (!Object.hasOwn(files, path)) return path;
  }
}

function sideAnnotations({ main, files }: Sources): Annotation[] {
  return isSideFile(main) ? readSideFile(main, files[main]).annotations : [];
}

/** What is in force: the side file's annotations, and else the code's. */
export function draftOf(sources: Sources, inCode: Annotation[]): Draft {
  const inForce = (wanted: string): Annotation[] => {
    const [beside, own] = [sideAnnotations(sources), inCode].map((all) =>
      all.filter(({ word }) => word === wanted),
    );
    return (beside.length > 0 ? beside : own).filter(({ text }) => text.toLowerCase() !== 'none');
  };
  const words = WORDS.map((word) => [
    word,
    inForce(word)
      .map(({ text }) => writeOptions(readOptions(text)))
      .join('\n'),
  ]);
  const entries = inForce('entry').flatMap(({ text, label }) => {
    const { lead, pairs } = readOptions(text);
    const role = ROLES.find((known) => known === lead.toLowerCase());
    return role ? [[role, { ...(label && { at: label.name }), ...Object.fromEntries(pairs) }]] : [];
  });
  return {
    words: Object.fromEntries(words),
    entries: entries.length > 0 ? Object.fromEntries(entries) : { encrypt: {} },
  };
}

/** What an annotation gives a value to: its word, and an entry's role. */
function topicOf(annotation: string): string {
  return /^@entry [\w-]*|^@\w+/.exec(annotation.toLowerCase())?.[0] ?? '';
}

/** A side file's lines with these annotations. Each takes the place of an old one on its topic, so comments stay by their lines. */
function rewritten(sources: Sources, wanted: string[]): string[] {
  const old = new Map(
    sideAnnotations(sources)
      .filter(({ word }) => word === 'entry' || WORDS.includes(word as Word))
      .map(({ line, word, text }) => [line - 1, `@${word} ${writeOptions(readOptions(text))}`]),
  );
  const fresh = wanted.filter((text) => ![...old.values()].includes(text));
  const lines = sources.files[sources.main].trimEnd().split(/\r\n|\r|\n/);
  const kept = lines.flatMap((line, index) => {
    const was = old.get(index);
    if (was === undefined || wanted.includes(was)) return line;
    const heir = fresh.findIndex((text) => topicOf(text) === topicOf(was));
    return heir < 0 ? [] : withAnnotation(line, fresh.splice(heir, 1)[0]);
  });
  return [...kept, ...fresh];
}

/** The sources with the draft in their side file. Its comments, and the lines that the form has no field for, stay. */
export function withDraft(sources: Sources, { words, entries }: Draft, inCode: Annotation[]): Sources {
  const path = sidePath(sources);
  const stated = WORDS.flatMap((word) => {
    const lines = words[word]
      .split('\n')
      .map((line) => line.trim().replace(/^[;\s]*@\w+\s*/, ''))
      .filter(Boolean);
    const cancelled = lines.length === 0 && inCode.some((annotation) => annotation.word === word);
    return (cancelled ? ['none'] : lines).map((text) => `@${word} ${text}`);
  });
  const bound = ROLES.flatMap((lead) => {
    const pairs = Object.entries(entries[lead] ?? {}).filter(([, value]) => value.trim() !== '');
    return entries[lead]
      ? [`@entry ${writeOptions({ lead, pairs: pairs.map(([name, value]) => [name, value.trim()]) })}`]
      : [];
  });
  const wanted = [...stated, ...bound];
  const lines = isSideFile(sources.main) ? rewritten(sources, wanted) : [linkLine(sources, path), ...wanted];
  const text = `${lines.join('\n')}\n`;
  return {
    ...sources,
    main: path,
    link: isSideFile(sources.main) ? sources.link : [],
    files: { ...sources.files, [path]: text },
  };
}

/** The `@link` line of a side file at `path` that builds what the sources do. */
export function linkLine(sources: Sources, path: string): string {
  const { main, link = [] } = sourcesOf(sources);
  const folder = folderOf(path);
  const names = [main, ...link].map((file) =>
    file.startsWith(folder) ? file.slice(folder.length) : folder.replace(/[^/]+/g, '..') + file,
  );
  return `@link ${names.map((name) => (/\s/.test(name) ? `"${name}"` : name)).join(' ')}`;
}
