// Checks every shipped kernel, and writes the library to the file that is named.
import { readdirSync, writeFileSync } from 'node:fs';
import { readSources } from '../engine/cli/sources.ts';
import { check, ciphers, loadToolchain, type Report } from '../engine/index.ts';
import type { Facts } from './facts.ts';
import { assemble } from './library.ts';

const toolchain = await loadToolchain();
const families = new Map<string, Facts>();
const reports = new Map<string, Report>();
for (const family of new Set(ciphers.map((cipher) => cipher.family))) {
  families.set(family, (await import(`../kernels/${family}/facts.ts`)).default);
  for (const name of readdirSync(`kernels/${family}`)
    .filter((file) => file.endsWith('.S'))
    .sort())
    reports.set(
      `${family}/${name}`,
      await check(toolchain, await readSources([`kernels/${family}/${name}`])),
    );
}
writeFileSync(process.argv[2], JSON.stringify(assemble(families, reports)));
