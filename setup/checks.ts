import { existsSync, mkdirSync, readFileSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { CHECKOUT, packageBinary } from './checkout.ts';
import { runAloud } from './command.ts';
import { say } from './progress.ts';

interface Tally {
  passed: number;
  failed: number;
}

const REPORT = join(CHECKOUT, 'test-results/counts.json');

/** Runs one tool. A tool that reports no count of its own counts as one check. */
async function tally<Counts>(
  title: string,
  [tool, ...args]: string[],
  read?: (counts: Counts) => Tally,
): Promise<Tally> {
  say(title);
  rmSync(REPORT, { force: true });
  mkdirSync(join(REPORT, '..'), { recursive: true });
  const succeeded = await runAloud(packageBinary(tool), args, {
    cwd: CHECKOUT,
    env: { PLAYWRIGHT_JSON_OUTPUT_FILE: REPORT },
  });
  const counted =
    read && existsSync(REPORT)
      ? read(JSON.parse(readFileSync(REPORT, 'utf8')))
      : { passed: Number(succeeded), failed: 0 };
  // A suite can fail outside any test, as when a file does not load.
  return { ...counted, failed: succeeded ? counted.failed : Math.max(1, counted.failed) };
}

/** Runs every check, however many fail, and says whether all passed. */
export async function runChecks(): Promise<boolean> {
  const tallies = [
    await tally('Linting', ['biome', 'ci', '--error-on-warnings']),
    await tally('Checking types', ['tsc']),
    await tally('Looking for unused code', ['knip']),
    await tally<{ numPassedTests: number; numFailedTests: number }>(
      'Running the unit and differential tests',
      ['vitest', 'run', '--reporter=default', '--reporter=json', `--outputFile.json=${REPORT}`],
      (counts) => ({ passed: counts.numPassedTests, failed: counts.numFailedTests }),
    ),
    await tally<{ stats: { expected: number; unexpected: number } }>(
      'Running the browser tests',
      ['playwright', 'test', '--reporter=list,json'],
      ({ stats }) => ({ passed: stats.expected, failed: stats.unexpected }),
    ),
  ];
  const sum = (outcome: keyof Tally): number => tallies.reduce((total, counts) => total + counts[outcome], 0);
  console.log(`${sum('passed')} passed, ${sum('failed')} failed`);
  return sum('failed') === 0;
}
