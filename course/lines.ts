import type { SourceLine, Sources } from '../engine/index.ts';
import type { Bench } from './bench.ts';

/** The first line with a piece of text, spacing aside, as a list of one. The learner's own file is searched first. With no text, all of that file's lines. */
export function linesWith({ own, hidden }: Bench, { files }: Sources, piece = ''): SourceLine[] {
  if (piece === '') return (files[own] ?? '').split('\n').map((_, index) => ({ file: own, line: index + 1 }));
  const plain = (text: string): string => text.replace(/\s+/g, ' ');
  return [own, ...Object.keys(files).filter((file) => !hidden.includes(file))]
    .map((file) => ({
      file,
      line: 1 + (files[file] ?? '').split('\n').findIndex((text) => plain(text).includes(plain(piece))),
    }))
    .filter(({ line }) => line > 0)
    .slice(0, 1);
}
