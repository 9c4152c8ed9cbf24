// The ways in which papers count, each as a function of a report.
import type { EntryReport, Report, Role } from '../engine/index.ts';

export interface Measure {
  /** What is counted, with its unit. */
  name: string;
  of(report: Required<Report>): number;
}

const sum = (numbers: number[]): number => numbers.reduce((total, number) => total + number, 0);

function entryOf({ entries, file }: Report, role: Role): EntryReport {
  const entry = entries[role];
  if (!entry) throw new Error(`${file} has no ${role} entry.`);
  return entry;
}

function without(layers: string[]): string {
  return layers.length > 0 ? `, without ${layers.join(' and ')}` : '';
}

function total(entry: EntryReport, field: 'cycles' | 'flash', uncounted: string[]): number {
  return sum(entry.layers.filter(({ name }) => !uncounted.includes(name)).map((layer) => layer[field]));
}

/** Of the slowest call. */
export function cyclesPerBlock(uncounted: string[] = [], role: Role = 'encrypt'): Measure {
  return {
    name: `Cycles a block${role === 'decrypt' ? ' to decrypt' : ''}${without(uncounted)}`,
    of: (report) => total(entryOf(report, role), 'cycles', uncounted) / (report.kernel.blocks ?? 1),
  };
}

export function entryFlash(uncounted: string[] = [], role: Role = 'encrypt'): Measure {
  return {
    name: `Flash to ${role}${without(uncounted)}`,
    of: (report) => total(entryOf(report, role), 'flash', uncounted),
  };
}

function roundLayer(report: Report, layer: string): EntryReport['layers'][number] {
  const found = entryOf(report, 'encrypt').layers.find(({ name }) => name === layer);
  if (found?.each.unit !== 'round') throw new Error(`The rounds of ${report.file} have no layer ${layer}.`);
  return found;
}

/** The cycles of a layer in a typical round. */
export function roundCost(layer: string): Measure {
  return { name: `Cycles a round in ${layer}`, of: (report) => roundLayer(report, layer).each.cycles };
}

/** For a layer whose cost differs from round to round. */
export function meanRoundCost(layer: string): Measure {
  return {
    name: `Cycles a round in ${layer}, on average`,
    of: (report) => {
      const { cycles, each } = roundLayer(report, layer);
      return cycles / each.count;
    },
  };
}

/** One call of each entry. Under `@schedule flash`, `setup` is none. */
export const CORE_CYCLES: Measure = {
  name: 'Cycles, without abi',
  of: ({ entries }) => sum(Object.values(entries).map(({ core }) => core)),
};

export const CORE_FLASH: Measure = { name: 'Flash, without abi', of: ({ flash }) => flash.total - flash.abi };

export const DATA_RAM: Measure = { name: 'RAM, without the stack', of: ({ ram }) => ram.total - ram.stack };

export const CALL_CYCLES: Measure = {
  name: 'Cycles a call, without abi',
  of: (report) => entryOf(report, 'encrypt').core,
};

/** The mean, which for a stream is over at least 8 KB. */
export const CYCLES_PER_BYTE: Measure = {
  name: 'Cycles a byte',
  of: (report) => entryOf(report, 'encrypt').cycles.mean / report.kernel.bytes,
};

export const KEY_SETUP: Measure = { name: 'Key set-up', of: (report) => entryOf(report, 'setup').cycles.max };

export const KEYED_BLOCK: Measure = {
  name: 'Cycles for a key and one block',
  of: (report) => KEY_SETUP.of(report) + entryOf(report, 'encrypt').cycles.max,
};

export const IV_SETUP: Measure = { name: 'IV set-up', of: (report) => entryOf(report, 'iv').cycles.max };

export const WHOLE_FLASH: Measure = { name: 'Flash', of: ({ flash }) => flash.total };

export const WHOLE_RAM: Measure = { name: 'RAM', of: ({ ram }) => ram.total };
