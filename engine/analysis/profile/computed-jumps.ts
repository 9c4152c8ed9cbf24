// Where a jump to an address in registers, or on the stack, is likely to lead.
import type { Datum, Place, Program } from '../../toolchain/program.ts';
import { siteAt, siteIndexes } from '../sites.ts';
import type { Subject } from '../subject.ts';

/** Whether the instruction at a site is `ijmp`, `icall`, or a `ret` to an address that has just been pushed. */
export function isComputedJump({ program, machine: { decoded } }: Subject, site: number): boolean {
  const word = program.sites[site].address >> 1;
  const { flow = 'halt' } = decoded[word] ?? {};
  return flow.startsWith('indirect') || (flow === 'return' && decoded[word - 1]?.base === 'push');
}

/** The table of a `switch` whose address avr-gcc adds to Z at this site, just before the jump. A disassembly has no label there. */
export function switchTableAt({ program, machine: { decoded } }: Subject, site: number): Place | undefined {
  const word = program.sites[site].address >> 1;
  const [low, high, jump] = decoded.slice(word, word + 3);
  const adds = low?.base === 'subi' && low.d === 30 && high?.base === 'sbci' && high.d === 31;
  return adds && jump?.flow.endsWith('jump')
    ? { space: 'flash', address: 2 * (-(low.k | (high.k << 8)) & 0xffff) }
    : undefined;
}

function labelsIn({ symbols }: Program): Set<number> {
  return new Set(symbols.filter(({ space }) => space === 'flash').map(({ value }) => value));
}

/** The addresses of code in a table or a variable: all its words if each is an instruction's, or else those of labels. */
export function pointersIn(program: Program, datum: Datum): number[] {
  const { image, data, tables } = program;
  const start = tables.includes(datum) ? datum.address : data.load + datum.address - data.address;
  const addresses = Array.from(
    { length: datum.size >> 1 },
    (_, index) => 2 * (image[start + 2 * index] | (image[start + 2 * index + 1] << 8)),
  );
  if (addresses.every((address) => siteAt(program, address))) return addresses;
  const labels = labelsIn(program);
  return addresses.filter((address) => labels.has(address));
}

/** The instructions from an address up to the next label. In a table of jumps, each row may have a label. */
export function rowsFrom({ program, machine: { decoded } }: Subject, start: number): number[] {
  const labels = labelsIn(program);
  const siteOfWord = siteIndexes(program);
  const rows: number[] = [];
  let jumps = true;
  for (let address = start; address < program.image.length; address += 2) {
    const isRow = siteOfWord[address >> 1] >= 0;
    if (isRow) jumps &&= decoded[address >> 1]?.flow === 'jump';
    if (address > start && labels.has(address) && !(isRow && jumps)) break;
    if (isRow) rows.push(address);
  }
  return rows;
}
