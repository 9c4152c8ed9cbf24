import { spawn } from 'node:child_process';
import { accessSync, constants } from 'node:fs';
import { delimiter, join } from 'node:path';

interface Place {
  cwd?: string;
  env?: Record<string, string>;
}

const LINES_QUOTED = 25;

/** Runs a program quietly and gives its standard output. A failure quotes the program's last words. */
export function run(program: string, args: string[], { cwd, env }: Place = {}): Promise<string> {
  return new Promise((resolve, reject) => {
    const child = spawn(program, args, {
      cwd,
      env: { ...process.env, ...env },
      stdio: ['ignore', 'pipe', 'pipe'],
    });
    let output = '';
    let complaints = '';
    child.stdout.setEncoding('utf8').on('data', (text: string) => {
      output += text;
    });
    child.stderr.setEncoding('utf8').on('data', (text: string) => {
      complaints += text;
    });
    child.on('error', (error) =>
      reject(new Error(`Cannot run ${program}: ${error.message}. Is it installed?`)),
    );
    child.on('close', (status, signal) => {
      if (status === 0) return resolve(output);
      const lastWords = (complaints || output).trimEnd().split('\n').slice(-LINES_QUOTED).join('\n');
      reject(new Error(`${program} ended with ${signal ?? `status ${status}`}:\n${lastWords}`));
    });
  });
}

/** Runs a program on this terminal and says whether it succeeded. */
export function runAloud(program: string, args: string[], { cwd, env }: Place = {}): Promise<boolean> {
  return new Promise((resolve) => {
    spawn(program, args, { cwd, env: { ...process.env, ...env }, stdio: 'inherit' })
      .on('error', (error) => {
        console.error(`Cannot run ${program}: ${error.message}`);
        resolve(false);
      })
      .on('close', (status) => resolve(status === 0));
  });
}

export function isExecutable(path: string): boolean {
  try {
    accessSync(path, constants.X_OK);
    return true;
  } catch {
    return false;
  }
}

export function findOnPath(program: string): string | undefined {
  return (process.env.PATH ?? '')
    .split(delimiter)
    .map((folder) => join(folder, program))
    .find(isExecutable);
}

/** Like `Promise.all`, but no job is still writing to the cache when a failure is reported. */
export async function together<T extends readonly unknown[] | []>(
  jobs: T,
): Promise<{ -readonly [K in keyof T]: Awaited<T[K]> }> {
  await Promise.allSettled(jobs);
  return Promise.all(jobs);
}
