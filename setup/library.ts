import { existsSync, mkdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { keyOfFiles } from './cache.ts';
import { CHECKOUT, packageBinary } from './checkout.ts';
import { run } from './command.ts';
import { step } from './progress.ts';

const INPUTS = ['engine', 'kernels', 'library', 'public/tools', 'package-lock.json'];
const FOLDER = join(CHECKOUT, 'generated');
const STAMP = join(FOLDER, 'measured-from');

/** Brings the library's figures up to date, and gives the path of their file. */
export async function measuredLibrary(): Promise<string> {
  const [path, key] = [join(FOLDER, 'library.json'), keyOfFiles(CHECKOUT, INPUTS)];
  if (existsSync(STAMP) && readFileSync(STAMP, 'utf8') === key) return path;
  await step('Measuring the kernels', async () => {
    rmSync(FOLDER, { recursive: true, force: true });
    mkdirSync(FOLDER);
    await run(packageBinary('tsx'), ['library/measure.ts', path], { cwd: CHECKOUT });
    writeFileSync(STAMP, key);
  });
  return path;
}
