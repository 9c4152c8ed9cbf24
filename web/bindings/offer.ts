import type { Offer, Sources } from '../../engine/index.ts';

/** A line with another annotation, and the indentation, remark and ending that it had. */
export function withAnnotation(line: string, text: string): string {
  return line.replace(/@.*?(?=\s*(;|\/\/|$))/, () => text);
}

/** The sources with each of the offer's annotations in place of the one on its line. */
export function withOffer(sources: Sources, { edits }: Offer): Sources {
  const files = { ...sources.files };
  for (const { file, line, text } of edits) {
    const lines = files[file].split(/(?<=\n|\r(?!\n))/);
    files[file] = lines.with(line - 1, withAnnotation(lines[line - 1], text)).join('');
  }
  return { ...sources, files };
}
