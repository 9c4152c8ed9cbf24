import { spawnSync } from 'node:child_process';
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { rewind } from '../engine/analysis/subject.ts';
import { syllabusFor } from '../engine/analysis/verdict/syllabus.ts';
import { readSources } from '../engine/cli/sources.ts';
import { CALL_CYCLE_LIMIT } from '../engine/harness/call.ts';
import { playAll } from '../engine/harness/trial.ts';
import { inScratchFolder } from '../setup/cache.ts';
import { referenceTools } from '../setup/native.ts';
import { native, nativeImage } from './avr-gcc.ts';
import { firmwareFor } from './firmware.ts';
import { kernelPaths, subjectOf } from './lab.ts';
import { hex, simavr } from './simavr.ts';

async function firmwareSleeps(path, device, source, timeout) {
  const { env } = await referenceTools();
  return inScratchFolder(async (folder) => {
    const [c, elf] = [join(folder, 'main.c'), join(folder, 'main.elf')];
    writeFileSync(c, source);
    await native('avr-gcc', [`-mmcu=${device.name}`, '-Os', '-std=gnu99', c, path, '-o', elf]);
    const options = { env: { ...process.env, ...env }, timeout, killSignal: 'SIGKILL' };
    return spawnSync('simavr', ['-m', device.name, '-f', '8000000', elf], options).status === 0;
  });
}

/** Of a long message: its first and last calls, and the first to take each number of cycles. */
function telling(outcomes) {
  return outcomes
    .filter(
      ({ cycles }, index) =>
        index < 8 ||
        index >= outcomes.length - 4 ||
        outcomes.findIndex((one) => one.cycles === cycles) === index,
    )
    .map(({ call }) => call);
}

test('there are kernels to compare', () => {
  expect(kernelPaths).toContain('kernels/present/bitsliced.S');
});

describe.each(kernelPaths)('%s', async (path) => {
  const subject = await subjectOf(await readSources([path]));
  const { program, contract, machine } = subject;
  const { published: all, pointed } = syllabusFor(contract, 7);
  // The lab checks the longest vectors; here they would only repeat the calls of the others.
  const published = all.filter(({ messages }) => messages[0].input.length <= 4096);

  test("has avr-gcc's bytes", async () => {
    expect(hex(program.image)).toBe(hex(await nativeImage([path], program.device)));
  });

  test("ends each call with simavr's cycles, registers, flags and RAM", async () => {
    const calls = [...published, ...pointed].flatMap((exam, turn) =>
      telling(playAll(subject, machine, exam, { stack: 64, turn }, 7).outcomes),
    );
    // The lab needs no return address on the stack, and simavr does.
    const stop = program.device.flashBytes - 2;
    const address = [stop >> 17, stop >> 9, stop >> 1].slice(-program.device.returnAddressBytes);
    for (const { start, stack } of calls) start.data.set(address, stack.top + 1 - address.length);
    const ours = calls.map((call) => {
      rewind(subject, call);
      expect(machine.run(CALL_CYCLE_LIMIT)).toEqual({ kind: 'returned' });
      return { pc: stop, cycles: machine.cycles, data: hex(machine.data) };
    });
    const load = {
      pc: 0,
      steps: 0,
      data: machine.data,
      flash: { address: 0, bytes: await nativeImage([path], program.device) },
    };
    const jobs = calls.map(({ start, flashContext }) => ({
      ...start,
      stop,
      steps: CALL_CYCLE_LIMIT,
      flash: flashContext,
    }));
    expect(calls.length).toBeGreaterThan(published.length);
    expect((await simavr(program.device, [load, ...jobs])).slice(1)).toEqual(ours);
  });

  test.runIf(contract.schedule === 'ram')('gives a published vector when C calls it', async () => {
    expect(
      await firmwareSleeps(path, program.device, firmwareFor(contract, published.slice(-1)), 60_000),
    ).toBe(true);
  });
});

test('the C caller notices a wrong output', async () => {
  const path = 'kernels/speck/fast.S';
  const { program, contract } = await subjectOf(await readSources([path]));
  const [exam] = syllabusFor(contract, 7).published;
  const spoilt = { ...exam, expected: [{ output: exam.expected[0].output.toReversed() }] };
  expect(await firmwareSleeps(path, program.device, firmwareFor(contract, [spoilt]), 1500)).toBe(false);
});
