import type { Diagnostic } from './source.ts';

const DIAGNOSTICS_KEPT = 100;

/** The diagnostics of one build. */
export class Log {
  #diagnostics: Diagnostic[] = [];

  /** Adds to the log, and says whether it now holds an error. */
  fails(...found: Diagnostic[][]): boolean {
    this.#diagnostics = this.#diagnostics.concat(...found);
    return this.#diagnostics.some(({ severity }) => severity === 'error');
  }

  /** Errors first. A line of a macro that is wrong in each expansion is reported for the first. */
  distinct(): Diagnostic[] {
    const byPlace = new Map<string, Diagnostic>();
    for (const diagnostic of this.#diagnostics) {
      const key = `${diagnostic.file}:${diagnostic.line}:${diagnostic.message}`;
      if (!byPlace.has(key)) byPlace.set(key, diagnostic);
    }
    return [...byPlace.values()]
      .sort((a, b) => a.severity.localeCompare(b.severity))
      .slice(0, DIAGNOSTICS_KEPT);
  }
}
