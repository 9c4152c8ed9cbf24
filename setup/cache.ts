import { createHash } from 'node:crypto';
import {
  existsSync,
  mkdirSync,
  mkdtempSync,
  readdirSync,
  readFileSync,
  renameSync,
  rmSync,
  statSync,
} from 'node:fs';
import { homedir } from 'node:os';
import { join, relative, resolve } from 'node:path';

export function cacheRoot(): string {
  const shared = process.env.XDG_CACHE_HOME || join(homedir(), '.cache');
  return resolve(process.env.AVRLAB_CACHE || join(shared, 'avr-cipher-lab'));
}

export function sha256(content: string | Uint8Array): string {
  return createHash('sha256').update(content).digest('hex');
}

/** A short name for whatever a result depends on. */
export function keyOf(...inputs: unknown[]): string {
  return sha256(JSON.stringify(inputs)).slice(0, 16);
}

function filesUnder(path: string): string[] {
  if (!existsSync(path)) return [];
  if (!statSync(path).isDirectory()) return [path];
  return readdirSync(path)
    .sort()
    .flatMap((name) => filesUnder(join(path, name)));
}

/** A key for the names and contents of files and folders under `root`, tests aside. */
export function keyOfFiles(root: string, paths: string[]): string {
  const files = paths
    .flatMap((path) => filesUnder(join(root, path)))
    .filter((file) => !/\.test\.tsx?$/.test(file));
  return keyOf(files.map((file) => [relative(root, file), sha256(readFileSync(file))]));
}

function isAlive(pid: number): boolean {
  try {
    return process.kill(pid, 0);
  } catch (error) {
    return (error as NodeJS.ErrnoException).code === 'EPERM';
  }
}

/** A new folder for work in progress. Those that interrupted runs left behind are cleared on the way. */
export function scratchFolder(): string {
  const unfinished = join(cacheRoot(), 'unfinished');
  mkdirSync(unfinished, { recursive: true });
  for (const name of readdirSync(unfinished)) {
    if (!isAlive(Number.parseInt(name, 10)))
      rmSync(join(unfinished, name), { recursive: true, force: true, maxRetries: 3 });
  }
  return mkdtempSync(join(unfinished, `${process.pid}-`));
}

export async function inScratchFolder<T>(work: (folder: string) => Promise<T>): Promise<T> {
  const folder = scratchFolder();
  try {
    return await work(folder);
  } finally {
    rmSync(folder, { recursive: true, force: true });
  }
}

/**
 * The cache's folder of this name, filled by `produce` if there is none yet. It takes its name in one
 * rename once it is whole, so neither an interruption nor a second run at the same time can spoil it.
 */
export async function cached(name: string, produce: (folder: string) => Promise<unknown>): Promise<string> {
  const finished = join(cacheRoot(), name);
  if (existsSync(finished)) return finished;
  await inScratchFolder(async (folder) => {
    await produce(folder);
    try {
      renameSync(folder, finished);
    } catch (error) {
      const anotherRunWon = existsSync(finished);
      if (!anotherRunWon) throw error;
    }
  });
  return finished;
}
