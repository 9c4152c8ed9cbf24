import { execFileSync } from 'node:child_process';
import type { Device } from '../engine/machine/devices.ts';
import { referenceTools } from '../setup/native.ts';

export interface State {
  pc: number;
  cycles: number;
  /** The data space, in hex. */
  data: string;
}

export interface Job {
  pc: number;
  data: Uint8Array;
  /** It ends at this address, or after so many instructions. */
  stop?: number;
  steps: number;
  /** Written before the run; it stays for later jobs. */
  flash?: { address: number; bytes: Uint8Array };
}

export function hex(bytes: Uint8Array): string {
  return Buffer.from(bytes).toString('hex');
}

/** The state in which simavr ends each job. */
export async function simavr(device: Device, jobs: Job[]): Promise<State[]> {
  const { env, driver } = await referenceTools();
  const lines = jobs.map(
    ({ pc, stop = -1, steps, data, flash }) =>
      `${pc} ${stop} ${steps} ${hex(data)} ${flash?.address ?? 0} ${flash ? hex(flash.bytes) : ''}\n`,
  );
  const output = execFileSync(driver, [device.name], {
    input: lines.join(''),
    env: { ...process.env, ...env },
    encoding: 'utf8',
    maxBuffer: 2 ** 30,
    stdio: 'pipe',
  });
  return Array.from(output.matchAll(/= (\d+) (\d+) (\w+)$/gm), ([, pc, cycles, data]) => ({
    pc: Number(pc),
    cycles: Number(cycles),
    data,
  }));
}
