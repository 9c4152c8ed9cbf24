import { devices, type Report, type Sources, type Toolchain } from '../engine/index.ts';
import { verdictOn } from './verdict.ts';

const ramOf = ({ ramStart, ramEnd }: (typeof devices)[number]): number => ramEnd + 1 - ramStart;
const BY_SIZE = devices.toSorted((a, b) => a.flashBytes - b.flashBytes || ramOf(a) - ramOf(b));

/** The first device, by flash and then by RAM, on which a kernel that has passed does so with only its `@device` changed. */
export async function smallestDevice(
  toolchain: Toolchain,
  { main, files }: Sources,
  { kernel, flash, ram }: Report,
): Promise<string | undefined> {
  for (const device of BY_SIZE) {
    if (device.name === kernel?.device) return device.name;
    if (!flash || !ram || device.flashBytes < flash.total || ramOf(device) < ram.total) continue;
    const text = files[main].replace(/(@device\s+)\w+/, `$1${device.name}`);
    if ((await verdictOn(toolchain, { main, files: { ...files, [main]: text } })).status === 'pass')
      return device.name;
  }
  return undefined;
}
