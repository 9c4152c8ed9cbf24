import type { Diagnostic } from '../toolchain/source.ts';
import type { Report } from './report.ts';

export const DEFAULT_SEED = 1;

/** The report of a kernel that did not get as far as running. */
export function errorReport(file: string, diagnostics: Diagnostic[], seed: number = DEFAULT_SEED): Report {
  return { file, status: 'error', seed, diagnostics, entries: {} };
}
