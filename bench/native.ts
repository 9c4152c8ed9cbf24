import { execFileSync } from 'node:child_process';
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { DEFAULT_SEED } from '../engine/analysis/error-report.ts';
import { Examination } from '../engine/analysis/verdict/examination.ts';
import { readSources } from '../engine/cli/sources.ts';
import { firmwareFor } from '../reference/firmware.ts';
import { subjectOf } from '../reference/lab.ts';
import { inScratchFolder } from '../setup/cache.ts';
import { referenceTools } from '../setup/native.ts';
import { median, millisecondsOf } from './row.ts';

const ROUNDS = 31;

/**
 * The time of one turn with native tools: avr-gcc builds the kernel with a C test program that holds the exams
 * of the lab's verdict, and simavr runs it. `make` would keep the test program's object file, so that is timed too.
 */
export async function nativeTurn(path: string): Promise<{ whole: number; incremental: number }> {
  const subject = await subjectOf(await readSources([path]));
  const examination = new Examination(subject, DEFAULT_SEED);
  for (const _ of examination.run());
  const { env } = await referenceTools();
  const device = subject.program.device.name;
  return inScratchFolder(async (folder) => {
    const [source, object, elf] = ['main.c', 'main.o', 'main.elf'].map((name) => join(folder, name));
    writeFileSync(source, firmwareFor(subject.contract, examination.sat));
    const execute = (program: string, ...args: string[]): unknown =>
      execFileSync(program, args, {
        env: { ...process.env, ...env },
        stdio: 'ignore',
        timeout: 20_000,
        killSignal: 'SIGKILL',
      });
    const compile = (...args: string[]): unknown =>
      execute('avr-gcc', `-mmcu=${device}`, '-Os', '-std=gnu99', ...args);
    compile('-c', source, '-o', object);
    const timed = async (test: string): Promise<number> => {
      const times: number[] = [];
      while (times.length < ROUNDS) {
        times.push(
          await millisecondsOf(() => [
            compile(test, path, '-o', elf),
            execute('simavr', '-m', device, '-f', '8000000', elf),
          ]),
        );
      }
      return median(times);
    };
    return { whole: await timed(source), incremental: await timed(object) };
  });
}
