import type { SourceLine } from '../../../engine/index.ts';

export interface Definition extends SourceLine {
  name: string;
  kind: 'label' | 'macro' | 'constant';
  /** The line that defines it. */
  text: string;
}

const NAME = String.raw`([A-Za-z_.][\w.]*)`;
const FORMS: [Definition['kind'], RegExp][] = [
  ['label', new RegExp(String.raw`^\s*${NAME}:`)],
  ['label', new RegExp(String.raw`^\s*\.l?comm\s+${NAME}`, 'i')],
  ['macro', new RegExp(String.raw`^\s*\.macro\s+${NAME}`, 'i')],
  ['constant', new RegExp(String.raw`^\s*(?:#\s*define|\.equ|\.set|\.equiv|\.eqv)\s+${NAME}`, 'i')],
  ['constant', new RegExp(String.raw`^\s*${NAME}\s*=`)],
];

/** The first definition of each name. It reads the text alone, so it works while the kernel does not build. */
export function definitionsIn(files: Record<string, string>): Map<string, Definition> {
  const found = new Map<string, Definition>();
  for (const [file, whole] of Object.entries(files)) {
    for (const [index, text] of whole.split(/\r?\n/).entries()) {
      for (const [kind, form] of FORMS) {
        const name = form.exec(text)?.[1];
        if (name && !found.has(name))
          found.set(name, { name, kind, file, line: index + 1, text: text.trim() });
      }
    }
  }
  return found;
}

/** The line of the numbered label that `1b` or `1f` on a line means. */
export function localLabelLine(lines: string[], from: number, reference: string): number | undefined {
  const [, number, way] = /^(\d+)([bf])$/.exec(reference) ?? [];
  const defines = (text: string): boolean => text.trimStart().startsWith(`${number}:`);
  const index =
    way === 'b'
      ? lines.slice(0, from).findLastIndex(defines)
      : lines.findIndex((text, at) => at >= from && defines(text));
  return way && index >= 0 ? index + 1 : undefined;
}
