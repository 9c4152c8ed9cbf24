// Checks every shipped kernel, and writes the library to the file that is named.
import { readdirSync, writeFileSync } from 'node:fs';
import { readSources } from '../engine/cli/sources.ts';
import { ciphers, loadToolchain, type Report } from '../engine/index.ts';
import type { Facts } from './facts.ts';
import { assemble } from './library.ts';
import { smallestDevice } from './smallest-device.ts';
import { verdictOn } from './verdict.ts';

const toolchain = await loadToolchain();
const families = new Map<string, Facts>();
const reports = new Map<string, Report>();
const smallest = new Map<string, string>();
for (const family of new Set(ciphers.map((cipher) => cipher.family))) {
  families.set(family, (await import(`../kernels/${family}/facts.ts`)).default);
  for (const name of readdirSync(`kernels/${family}`)
    .filter((file) => file.endsWith('.S'))
    .sort()) {
    const path = `${family}/${name}`;
    const sources = await readSources([`kernels/${path}`]);
    const report = await verdictOn(toolchain, sources);
    const device = await smallestDevice(toolchain, sources, report);
    reports.set(path, report);
    if (device) smallest.set(path, device);
  }
}
writeFileSync(process.argv[2], JSON.stringify(assemble(families, reports, smallest)));
