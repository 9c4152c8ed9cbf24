import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import type { Device } from '../engine/machine/devices.ts';
import { inScratchFolder } from '../setup/cache.ts';
import { run } from '../setup/command.ts';
import { referenceTools } from '../setup/native.ts';

/** Runs avr-gcc, avr-objcopy or simavr. */
export async function native(program: string, args: string[]): Promise<string> {
  return run(program, args, { env: (await referenceTools()).env });
}

/** The flash image that native avr-gcc makes of the files, with no start-up code. */
export function nativeImage(paths: string[], device: Device): Promise<Uint8Array> {
  return inScratchFolder(async (folder) => {
    const [elf, bin] = [join(folder, 'kernel.elf'), join(folder, 'kernel.bin')];
    await native('avr-gcc', [
      `-mmcu=${device.name}`,
      '-nostdlib',
      '-x',
      'assembler-with-cpp',
      ...paths,
      '-o',
      elf,
    ]);
    await native('avr-objcopy', ['-O', 'binary', '-R', '.eeprom', elf, bin]);
    return new Uint8Array(readFileSync(bin));
  });
}
