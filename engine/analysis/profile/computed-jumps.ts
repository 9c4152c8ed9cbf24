// Where a jump to an address in registers, or on the stack, is likely to lead.
import { setsSp } from '../../machine/effects.ts';
import { pairAt } from '../../toolchain/image/pairs.ts';
import { casesOf, switchTableAt } from '../../toolchain/image/switches.ts';
import type { Datum, Program } from '../../toolchain/program.ts';
import { isDisassembly } from '../../toolchain/side-file.ts';
import { datumAt, siteIndexes } from '../sites.ts';
import type { Subject } from '../subject.ts';

/** Whether the instruction at a site is `ijmp`, `icall`, or a `ret` to an address that has just been pushed. */
export function isComputedJump({ program, machine: { decoded } }: Subject, site: number): boolean {
  const word = program.sites[site].address >> 1;
  const { flow = 'halt' } = decoded[word] ?? {};
  return flow.startsWith('indirect') || (flow === 'return' && decoded[word - 1]?.base === 'push');
}

/** Whether a computed jump ends avr-gcc's shared prologue. That goes back to its function, and by no table. */
export function endsPrologue({ program, machine: { decoded } }: Subject, site: number): boolean {
  const { address, frames } = program.sites[site];
  const [before, own] = [decoded[(address >> 1) - 1], decoded[address >> 1]];
  return isDisassembly(frames[0].file) && own?.flow === 'indirect-jump' && !!before && setsSp(before);
}

/** Whether the jump at a site leads to avr-gcc's shared prologue, with the address after it in Z. */
export function entersPrologue({ program, machine: { decoded } }: Subject, site: number): boolean {
  const { address, size, frames } = program.sites[site];
  if (decoded[address >> 1]?.flow !== 'jump' || !isDisassembly(frames[0].file)) return false;
  const pair = pairAt((at) => decoded[at >> 1], address - 4);
  return pair?.register === 30 && pair.target === address + size;
}

/** The cases and the table of a compiled `switch` at this site. In a disassembly, nothing names them. */
export function switchAt(
  { program, machine }: Subject,
  site: number,
): { cases: number[]; table?: Datum } | undefined {
  const { address, frames } = program.sites[site];
  const found = switchTableAt((at) => machine.decoded[at >> 1], address);
  if (!found || !isDisassembly(frames[0].file)) return undefined;
  return { cases: casesOf(found, program.image), table: datumAt(program.tables, found.address) };
}

function labelsIn({ symbols }: Program): Set<number> {
  return new Set(symbols.filter(({ space }) => space === 'flash').map(({ value }) => value));
}

/** The addresses of code in a table or a variable. A disassembly has only numbers, so there any label's counts, but for the null pointer. */
export function pointersIn(program: Program, datum: Datum): number[] {
  const { image, data, tables, sites, pointedAt } = program;
  const start = tables.includes(datum) ? datum.address : data.load + datum.address - data.address;
  const known = new Set(
    isDisassembly(sites[0].frames[0].file) ? [...labelsIn(program)].filter((at) => at > 0) : pointedAt,
  );
  return casesOf({ address: start, size: datum.size & ~1, jumps: false }, image).filter((address) =>
    known.has(address),
  );
}

/** The instructions from an address up to the next label. In a table of jumps, each row may have a label that no code names. */
export function rowsFrom({ program, machine: { decoded } }: Subject, start: number): number[] {
  const labels = labelsIn(program);
  const named = new Set(program.sites.map(({ names }) => names?.space === 'flash' && names.address));
  const siteOfWord = siteIndexes(program);
  const rows: number[] = [];
  let jumps = true;
  for (let address = start; address < program.image.length; address += 2) {
    const isRow = siteOfWord[address >> 1] >= 0;
    if (isRow) jumps &&= decoded[address >> 1]?.flow === 'jump';
    if (address > start && (named.has(address) || (labels.has(address) && !(isRow && jumps)))) break;
    if (isRow) rows.push(address);
  }
  return rows;
}
