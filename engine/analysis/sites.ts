import type { Program, Range, Site } from '../toolchain/program.ts';
import type { Diagnostic, SourceLine } from '../toolchain/source.ts';

const indexes = new WeakMap<Program, Int32Array>();

/** For each word of the image, the index in `program.sites` of the instruction that starts there, or −1. */
export function siteIndexes(program: Program): Int32Array {
  let index = indexes.get(program);
  if (!index) {
    index = new Int32Array(Math.ceil(program.image.length / 2)).fill(-1);
    for (let site = 0; site < program.sites.length; site++) index[program.sites[site].address >> 1] = site;
    indexes.set(program, index);
  }
  return index;
}

export function siteAt(program: Program, address: number): Site | undefined {
  return program.sites[siteIndexes(program)[address >> 1]];
}

export function lineOf({ frames: [{ file, line }] }: Site): SourceLine {
  return { file, line };
}

/** One for each line: the last, in the place of the first. */
export function distinctLines<Line extends SourceLine>(lines: Line[]): Line[] {
  return [...new Map(lines.map((one) => [`${one.file}:${one.line}`, one])).values()];
}

/** `plain.S:12`, for a message. */
export function placeOf(program: Program, address: number): string {
  const site = siteAt(program, address);
  return site ? `${site.frames[0].file}:${site.frames[0].line}` : hexAddress(address);
}

/** The same, where it matters that a macro or `.rept` makes other instructions of that line. */
export function placeOfCopy(program: Program, address: number): string {
  const own = siteAt(program, address)?.frames[0];
  const copies = program.sites.filter(
    ({ frames: [{ file, line }] }) => line === own?.line && file === own.file,
  );
  return `${copies.length > 1 ? 'a copy of ' : ''}${placeOf(program, address)}`;
}

export function diagnosticAt(
  program: Program,
  address: number,
  message: string,
  severity: Diagnostic['severity'] = 'error',
): Diagnostic {
  const site = siteAt(program, address);
  if (!site) return { severity, file: program.main, line: 1, message };
  return { severity, ...lineOf(site), message, ...(site.frames.length > 1 && { via: site.frames.slice(1) }) };
}

export function datumAt<One extends Range>(data: readonly One[], address: number): One | undefined {
  return data.find((datum) => address >= datum.address && address < datum.address + datum.size);
}

export function hexAddress(address: number): string {
  return `0x${address.toString(16).padStart(4, '0')}`;
}
