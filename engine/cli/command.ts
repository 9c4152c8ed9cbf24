import { relative, resolve, sep } from 'node:path';
import type { Engine } from '../analysis/engine.ts';
import type { Report } from '../analysis/report.ts';
import type { Diagnostic, SourceLine } from '../toolchain/source.ts';
import { startEngine } from './thread.ts';

export interface Command {
  synopsis: string;
  summary: string;
  /** Gives the exit status. */
  run(args: string[]): Promise<number>;
}

/** A fault in how the command was called, or in reaching its files. The message is for the user. */
export class UsageError extends Error {}

export const EXIT: Record<Report['status'], number> = { pass: 0, wrong: 1, error: 2, unchecked: 3 };

export function seedOf(option?: string): number | undefined {
  if (option !== undefined && !/^\d{1,9}$/.test(option))
    throw new UsageError('--seed takes a whole number of at most 9 digits.');
  return option === undefined ? undefined : Number(option);
}

export async function withEngine<Result>(work: (engine: Engine) => Promise<Result>): Promise<Result> {
  const engine = startEngine();
  try {
    return await work(engine);
  } finally {
    engine.close();
  }
}

/** Turns the engine's file names, which start at `root`, into paths from the working folder. */
export function located(diagnostics: Diagnostic[], root: string): Diagnostic[] {
  return diagnostics.map((diagnostic) => ({
    ...onDisk(diagnostic, root),
    via: diagnostic.via?.map((frame) => onDisk(frame, root)),
  }));
}

export function onDisk<Place extends SourceLine>(place: Place, root: string): Place {
  const path = resolve(root, place.file);
  const near = relative('.', path);
  return { ...place, file: near.startsWith(`..${sep}..`) ? path : near };
}

/** As compilers print them, on standard error. */
export function printDiagnostics(diagnostics: Diagnostic[]): void {
  for (const { file, line, severity, message, via = [] } of diagnostics) {
    const calls = via.map((frame) => `\n    from ${frame.file}:${frame.line}`);
    console.error(printable(`${file}:${line}: ${severity}: ${message}${calls.join('')}`));
  }
}

/** A file's text must not steer the terminal. */
export function printable(text: string): string {
  return text.replace(/[^\P{Cc}\n]/gu, ' ');
}
