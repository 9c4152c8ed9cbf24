import type { Call } from '../../harness/call.ts';
import type { Datum, Place, Program } from '../../toolchain/program.ts';
import { datumAt, siteIndexes } from '../sites.ts';
import { ramTouched, type Subject } from '../subject.ts';
import { isComputedJump, pointersIn, rowsFrom, switchTableAt } from './computed-jumps.ts';

/** The flash that one entry needs. */
export interface Reach {
  sites: Set<number>;
  /** Tables, and variables with initial values, each with a site that names it if there is one. */
  data: Map<Datum, number | undefined>;
}

/** Adds the instructions at these addresses to the sites, and all that can follow before a stop with no computed jump. */
export function extend(
  { program, machine }: Subject,
  sites: Set<number>,
  addresses: number[],
  stops: number[] = [],
): Set<number> {
  const siteOfWord = siteIndexes(program);
  const waiting = [...addresses];
  const follow = (address: number): void => {
    if (!stops.includes(address)) waiting.push(address);
  };
  for (let address = waiting.pop(); address !== undefined; address = waiting.pop()) {
    const site = siteOfWord[address >> 1];
    if (!(site >= 0) || sites.has(site)) continue;
    sites.add(site);
    const next = address + program.sites[site].size;
    const { flow, target } = machine.decoded[address >> 1] ?? { flow: 'halt', target: -1 };
    if (target >= 0) follow(target);
    if (flow !== 'jump' && flow !== 'indirect-jump' && flow !== 'return' && flow !== 'halt') follow(next);
    if (flow === 'skip') follow(next + (program.sites[site + 1]?.size ?? 0));
  }
  return sites;
}

function initialised({ variables, data }: Program): Datum[] {
  return variables.filter(({ address }) => address < data.address + data.size);
}

/**
 * The tables and the variables with initial values that a call uses; the machine must just have run it. One may be
 * reached by counting on from another, and in a disassembly no instruction names any.
 */
export function dataUsed(subject: Subject, call: Call): Datum[] {
  const { program, machine } = subject;
  const marked = (marks: Uint8Array, data: Datum[]): Datum[] =>
    data.filter(({ address, size }) => marks.subarray(address, address + size).includes(1));
  const [tables, variables] = [marked(machine.memory.flashRead, program.tables), initialised(program)];
  return variables.length > 0 ? [...tables, ...marked(ramTouched(subject, call).used, variables)] : tables;
}

/** An address just outside what is used, such as its end, is not meant for the neighbour that lies there. */
function datumNamed(program: Program, { space, address }: Place, used: Datum[]): Datum | undefined {
  const data = space === 'flash' ? program.tables : initialised(program);
  const candidates = [address, address - 1, address + 1].flatMap((at) => datumAt(data, at) ?? []);
  return candidates.find((datum) => used.includes(datum)) ?? datumAt(data, address);
}

/** What an entry needs, given the sites that one call of it has run and the data that it has used. */
export function reachOf(subject: Subject, ran: number[], used: Datum[], stops: number[] = []): Reach {
  const { program } = subject;
  const addresses = ran.map((site) => program.sites[site].address);
  const sites = extend(subject, new Set(), addresses, stops);
  const data: Reach['data'] = new Map();
  for (let known = 0; known < sites.size; ) {
    known = sites.size;
    const computed = [...sites].some((site) => isComputedJump(subject, site));
    const named = [...sites].flatMap((site) => {
      const place = program.sites[site].names ?? (computed && switchTableAt(subject, site));
      return place ? [{ site, place }] : [];
    });
    for (const { site, place } of named) {
      const datum = datumNamed(program, place, used);
      if (datum && data.get(datum) === undefined) data.set(datum, site);
    }
    for (const datum of used) if (!data.has(datum)) data.set(datum, undefined);
    if (!computed) break;
    const code = named.filter(
      ({ place }) => place.space === 'flash' && !datumAt(program.tables, place.address),
    );
    const targets = [
      ...[...data.keys()].flatMap((datum) => pointersIn(program, datum)),
      ...code.flatMap(({ place }) => rowsFrom(subject, place.address)),
    ];
    extend(
      subject,
      sites,
      targets.filter((address) => !stops.includes(address)),
      stops,
    );
  }
  return { sites, data };
}

export function bytesOf({ program }: Subject, { sites, data }: Reach): { code: number; data: number } {
  return {
    code: [...sites].reduce((sum, site) => sum + program.sites[site].size, 0),
    data: [...data.keys()].reduce((sum, { size }) => sum + size, 0),
  };
}
