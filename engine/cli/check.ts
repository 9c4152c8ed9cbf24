import { parseArgs } from 'node:util';
import type { Engine } from '../analysis/engine.ts';
import { errorReport } from '../analysis/error-report.ts';
import type { Report } from '../analysis/report.ts';
import type { SourceLine } from '../toolchain/source.ts';
import {
  type Command,
  EXIT,
  located,
  onDisk,
  printable,
  printDiagnostics,
  seedOf,
  UsageError,
  withEngine,
} from './command.ts';
import { jsonOf, textOf } from './report-formats.ts';
import { readSources } from './sources.ts';

/** The worst first: with several files, it decides the exit status. */
const GRAVITY = ['error', 'wrong', 'unchecked', 'pass'] as const;

export const check: Command = {
  synopsis: 'check FILE… [--seed N] [--json]',
  summary: "Give each kernel's verdict and its cost",
  async run(args) {
    const { values, positionals } = parseArgs({
      args,
      allowPositionals: true,
      options: { json: { type: 'boolean' }, seed: { type: 'string' } },
    });
    if (positionals.length === 0) throw new UsageError('Name a kernel to check.');
    const seed = seedOf(values.seed);
    const statuses = new Set<Report['status']>();
    await withEngine(async (engine) => {
      for (const path of positionals) {
        const report = await checkFile(engine, path, seed);
        statuses.add(report.status);
        console.log(values.json ? JSON.stringify(jsonOf(report)) : printable(textOf(report)));
        if (!values.json) printDiagnostics(report.diagnostics);
      }
    });
    return EXIT[GRAVITY.find((status) => statuses.has(status)) ?? 'pass'];
  },
};

async function checkFile(engine: Engine, path: string, seed?: number): Promise<Report> {
  try {
    const { root, ...sources } = await readSources([path]);
    const report = await engine.check(sources, { seed });
    const { diagnostics, timing, divergence, offer } = report;
    const placed = <Place extends SourceLine>(place: Place): Place => onDisk(place, root);
    return {
      ...report,
      file: path,
      diagnostics: located(diagnostics, root),
      timing: timing && {
        ...timing,
        findings: timing.findings.map((finding) => ({
          ...placed(finding),
          path: finding.path.map(placed),
          calls: finding.calls?.map(placed),
        })),
      },
      offer: offer && { ...offer, edits: offer.edits.map(placed) },
      divergence: divergence && {
        ...placed(divergence),
        lines: divergence.lines.map(placed),
        feeders: divergence.feeders.map(placed),
        mismatch: divergence.mismatch && placed(divergence.mismatch),
      },
    };
  } catch (error) {
    if (!(error instanceof UsageError)) throw error;
    return errorReport(path, [{ severity: 'error', file: path, line: 1, message: error.message }], seed);
  }
}
