import { linesOf } from '../annotations.ts';
import type { Diagnostic, Sources } from '../source.ts';

/** For files that look like Atmel's, and that gas accepts: the two would place their code differently. */
export function ambiguousOrigins(files: Record<string, string>, paths: string[]): Diagnostic[] {
  const message =
    "This file was read as GNU syntax, in which `.org` counts bytes; in Atmel's dialect it counts words. Say which is meant, with `; @dialect gnu` or `; @dialect atmel`.";
  return paths.flatMap((file): Diagnostic[] => {
    const index = linesOf(files[file]).findIndex((line) => /^\s*\.org\s+(?!(0x)?0+\b)\S/i.test(line));
    return index < 0 ? [] : [{ severity: 'warning', file, line: index + 1, message }];
  });
}

/** What the assembler says of a C file does not help. */
export function errorsOfC({ main, link = [], files }: Sources): Diagnostic[] | undefined {
  const file = [main, ...link].find((path) => path.endsWith('.c') && Object.hasOwn(files, path));
  const message =
    'This is C, and only assembly is built here. Compile it with avr-gcc and open the .elf file, or give it to `avrlab check`.';
  return file === undefined ? undefined : [{ severity: 'error', file, line: 1, message }];
}
