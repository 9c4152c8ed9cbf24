import type { Call } from '../../harness/call.ts';
import { entriesOf } from '../../harness/contract.ts';
import { readAddressOf } from '../../machine/effects.ts';
import type { Datum, Named, Program } from '../../toolchain/program.ts';
import { datumAt, siteIndexes } from '../sites.ts';
import { ramTouched, rewind, type Subject } from '../subject.ts';
import { endsPrologue, isComputedJump, pointersIn, rowsFrom, switchAt } from './computed-jumps.ts';
import { loadedPointers } from './loaded-pointers.ts';
import { successorsOf } from './successors.ts';

const LOADS = new Set(['lpm', 'ld', 'lds']);

/** The flash that one entry needs. */
export interface Reach {
  sites: Set<number>;
  /** Tables, and variables with initial values, each with a site that reads or names it if there is one. */
  data: Map<Datum, number | undefined>;
}

/** Adds the instructions at these addresses to the sites, and all that follows by `successorsOf` before a stop. */
export function extend(
  subject: Subject,
  sites: Set<number>,
  addresses: number[],
  stops: number[] = [],
): Set<number> {
  const siteOfWord = siteIndexes(subject.program);
  const waiting = [...addresses];
  for (let address = waiting.pop(); address !== undefined; address = waiting.pop()) {
    const site = siteOfWord[address >> 1];
    if (!(site >= 0) || sites.has(site)) continue;
    sites.add(site);
    for (const next of successorsOf(subject, site)) if (!stops.includes(next)) waiting.push(next);
  }
  return sites;
}

/** The sites that any entry can reach so, before its own stops and these `ends`. */
export function sitesOfEntries(subject: Subject, ends: number[] = []): Set<number> {
  return new Set(
    entriesOf(subject.contract).flatMap(({ address, stops = [] }) => [
      ...extend(subject, new Set(), [address], [...stops, ...ends]),
    ]),
  );
}

/**
 * The tables and the initial values that a call uses; the machine must just have run it. One may be reached by
 * counting on from another, and in a disassembly no instruction names any.
 */
export function dataUsed(subject: Subject, call: Call): Datum[] {
  const { tables, initialised } = subject.program;
  const marked = (marks: Uint8Array, data: Datum[]): Datum[] =>
    data.filter(({ address, size }) => marks.subarray(address, address + size).includes(1));
  const read = marked(subject.machine.memory.flashRead, tables);
  return initialised.length > 0 ? [...read, ...marked(ramTouched(subject, call).used, initialised)] : read;
}

/** The site that first loads from each of these in a call, which must be one that ends. */
export function firstReaders(subject: Subject, call: Call, used: Datum[]): Map<Datum, number> {
  const { program, machine } = subject;
  const [tables, variables] = [program.tables, program.initialised].map((all) =>
    all.filter((one) => used.includes(one)),
  );
  const siteOfWord = siteIndexes(program);
  const readers = new Map<Datum, number>();
  rewind(subject, call);
  for (let { next } = machine; next && readers.size < used.length; { next } = machine) {
    const datum =
      LOADS.has(next.base) && datumAt(next.base === 'lpm' ? tables : variables, readAddressOf(next, machine));
    if (datum && !readers.has(datum)) readers.set(datum, siteOfWord[next.address >> 1]);
    if (machine.step()) break;
  }
  return readers;
}

/** The label at the end of a table that is used does not stand for the next table, which has a label of its own. */
function datumNamed(program: Program, { space, address, label }: Named, used: Datum[]): Datum | undefined {
  const data = space === 'flash' ? program.tables : program.initialised;
  const [before, own] = [address - 1, address].map((at) => datumAt(data, at));
  return before && used.includes(before) && own?.name !== label ? before : own;
}

/** What an entry needs, given the sites that one call of it has run and the data that it has used. */
export function reachOf(subject: Subject, ran: number[], used: Datum[], stops: number[] = []): Reach {
  const { program } = subject;
  const addresses = ran.map((site) => program.sites[site].address);
  const sites = extend(subject, new Set(), addresses, stops);
  const data: Reach['data'] = new Map();
  for (let known = 0; known < sites.size; ) {
    known = sites.size;
    const computed = [...sites].some((site) => isComputedJump(subject, site) && !endsPrologue(subject, site));
    const targets: number[] = [];
    for (const site of sites) {
      const { names } = program.sites[site];
      const datum = names ? datumNamed(program, names, used) : switchAt(subject, site)?.table;
      if (datum && data.get(datum) === undefined) data.set(datum, site);
      const code = computed && names?.space === 'flash' && !datumAt(program.tables, names.address);
      if (code) targets.push(...rowsFrom(subject, names.address));
    }
    for (const datum of used) if (!data.has(datum)) data.set(datum, undefined);
    const pointers = computed ? [...data.keys()].flatMap((datum) => pointersIn(program, datum)) : [];
    const loaded = computed ? loadedPointers(subject, sites) : [];
    const open = [...targets, ...pointers, ...loaded].filter((address) => !stops.includes(address));
    extend(subject, sites, open, stops);
  }
  return { sites, data };
}

export function bytesOf({ program }: Subject, { sites, data }: Reach): { code: number; data: number } {
  return {
    code: [...sites].reduce((sum, site) => sum + program.sites[site].size, 0),
    data: [...data.keys()].reduce((sum, { size }) => sum + size, 0),
  };
}
