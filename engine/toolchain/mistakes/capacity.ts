import type { Device } from '../../machine/devices.ts';
import type { Elf } from '../elf.ts';
import { LIMITS, megabytes } from '../limits.ts';
import { imageBytesOf, type Placement, staticRamOf } from '../program-map.ts';
import type { Diagnostic, Sources } from '../source.ts';
import type { Trace } from '../trace.ts';
import { faultAt } from './statement.ts';

const bytes = (count: number): string => `${count.toLocaleString('en')} byte${count === 1 ? '' : 's'}`;

/** Refuses sources that pass a limit, before any tool reads them. */
export function refusal({ main, link = [], files }: Sources): Diagnostic | undefined {
  const error = (message: string, file = main): Diagnostic => ({ severity: 'error', file, line: 1, message });
  const missing = [main, ...link].find((path) => !Object.hasOwn(files, path));
  if (missing !== undefined) return error(`There is no file \`${missing}\` to assemble.`);
  const entries = Object.entries(files);
  if (entries.length > LIMITS.workspaceFiles)
    return error(`A workspace holds at most ${LIMITS.workspaceFiles} files.`);
  let total = 0;
  for (const [file, text] of entries) {
    const { size } = new Blob([text]);
    total += size;
    if (size > LIMITS.fileBytes)
      return error(`This file is larger than the limit of ${megabytes(LIMITS.fileBytes)}.`, file);
    if (text.includes('\0'))
      return error('This file holds NUL bytes: it is binary, or UTF-16. Save it as UTF-8 text.', file);
  }
  return total > LIMITS.workspaceBytes
    ? error(`The files together pass the limit of ${megabytes(LIMITS.workspaceBytes)}.`)
    : undefined;
}

function overflow(memory: 'flash' | 'RAM', used: number, capacity: number, device: Device): string {
  const subject = memory === 'flash' ? 'The program' : 'Static data';
  return `${subject} takes ${bytes(used)} of ${memory}, ${bytes(used - capacity)} more than the ${device.title} has. Make it smaller, or choose another @device.`;
}

/** A section that no device could hold is refused before the linker spends time on it. */
export function hugeSections({ sections }: Elf, device: Device, main: string): Diagnostic[] {
  return sections.flatMap(({ allocated, size, name }): Diagnostic[] => {
    const inRam = /^\.(bss|noinit|data|rodata)/.test(name);
    if (!allocated || size <= (inRam ? 0x4000 : 0x100000)) return [];
    const capacity = inRam ? device.ramEnd + 1 - device.ramStart : device.flashBytes;
    return [
      {
        severity: 'error',
        file: main,
        line: 1,
        message: overflow(inRam ? 'RAM' : 'flash', size, capacity, device),
      },
    ];
  });
}

/** Placed at the first instruction that does not fit, where there is one. */
export function overflows(
  linked: Elf,
  trace: Trace,
  placement: Placement,
  device: Device,
  main: string,
): Diagnostic[] {
  const atTop = (message: string): Diagnostic => ({ severity: 'error', file: main, line: 1, message });
  const [flash, ram] = [imageBytesOf(linked), staticRamOf(linked, device).size];
  const ramBytes = device.ramEnd + 1 - device.ramStart;
  const errors = ram > ramBytes ? [atTop(overflow('RAM', ram, ramBytes, device))] : [];
  if (flash <= device.flashBytes) return errors;
  const outside = trace.instructions.find(
    (emitted) => (placement.of(emitted)?.address ?? 0) >= device.flashBytes,
  );
  const message = overflow('flash', flash, device.flashBytes, device);
  return [outside ? faultAt(outside.statement, message) : atTop(message), ...errors];
}
