import { readFileSync } from 'node:fs';
import { join } from 'node:path';

/** avr-libc's headers that hold no C, so that assembly can include them. */
const GENERAL = ['io', 'common', 'fuse', 'interrupt', 'lock', 'portpins', 'sfr_defs', 'version'];
const DEVICES = [
  'tn25',
  'tn45',
  'tn85',
  'tn1634',
  'm8',
  'm16',
  'm32',
  'm64',
  'm128',
  'm328p',
  'm1281',
  'm2560',
];
const FAMILIES = ['tnx5', 'mxx0_1'];

const PATHS = [
  ...GENERAL.map((name) => `avr/${name}.h`),
  ...[...DEVICES, ...FAMILIES].map((name) => `avr/io${name}.h`),
  'compat/twi.h',
  'util/setbaud.h',
  'util/twi.h',
];

const COMMENT = /\/\*[\s\S]*?\*\//g;

/**
 * The headers by include path, and their copyright notices. Comments are half of the download and of
 * the preprocessor's reading on every edit, so they go; each line keeps its number.
 */
export function collectHeaders(include: string): { headers: Record<string, string>; notices: string } {
  const headers: Record<string, string> = {};
  const notices = new Set<string>();
  for (const path of PATHS) {
    const text = readFileSync(join(include, path), 'latin1');
    const bare = text.replace(COMMENT, (comment: string, at: number) => {
      if (/copyright/i.test(comment)) notices.add(comment);
      const breaks = comment.split('\n').length - 1;
      const endsLine = /^[ \t]*\r?\n/.test(text.slice(at + comment.length, at + comment.length + 80));
      return endsLine ? '\n'.repeat(breaks) : `${'\\\n'.repeat(breaks)} `;
    });
    headers[path] = bare.replace(/[ \t]+/g, ' ').replace(/ ?\r?\n/g, '\n');
  }
  return { headers, notices: [...notices].join('\n\n') };
}
