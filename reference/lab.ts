// The engine in this process, for tests and benchmarks.
import { readdirSync } from 'node:fs';
import { join } from 'node:path';
import { prepare } from '../engine/analysis/prepare.ts';
import type { Subject } from '../engine/analysis/subject.ts';
import { readSources } from '../engine/cli/sources.ts';
import { check, loadToolchain, type Report, type Sources, type Toolchain } from '../engine/index.ts';

export const toolchain: Toolchain = await loadToolchain();

/** Every shipped kernel, as a path from the checkout. */
export const kernelPaths: string[] = readdirSync('kernels', { recursive: true, encoding: 'utf8' })
  .filter((path) => path.endsWith('.S'))
  .map((path) => join('kernels', path))
  .sort();

export function sourcesOf(text: string, others: Record<string, string> = {}): Sources {
  return { main: 'kernel.S', files: { 'kernel.S': text, ...others } };
}

/** A shipped kernel with pieces of its text replaced, each in the first file that has it. */
export async function editedKernel(path: string, ...edits: [string | RegExp, string][]): Promise<Sources> {
  const { main, files } = await readSources([join('kernels', path)]);
  for (const [piece, replacement] of edits) {
    const file = Object.keys(files).find((name) => files[name].replace(piece, replacement) !== files[name]);
    if (!file) throw new Error(`${path} has no ${piece}.`);
    files[file] = files[file].replace(piece, replacement);
  }
  return { main, files };
}

export function checkOf(sources: Sources | string): Promise<Report> {
  return check(toolchain, typeof sources === 'string' ? sourcesOf(sources) : sources);
}

export async function subjectOf(sources: Sources | string): Promise<Subject> {
  const { subject, diagnostics } = await prepare(
    toolchain,
    typeof sources === 'string' ? sourcesOf(sources) : sources,
  );
  if (!subject) throw new Error(diagnostics.map(({ line, message }) => `${line}: ${message}`).join('\n'));
  return subject;
}
