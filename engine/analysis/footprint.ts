import type { Role } from '../harness/entries.ts';
import { bufferSizes } from '../harness/layout.ts';
import type { Range } from '../toolchain/program.ts';
import { bytesOf, type Reach } from './profile/reach.ts';
import type { FlashUse, RamUse } from './report.ts';
import type { Subject } from './subject.ts';
import type { Ledger } from './verdict/ledger.ts';

/** Under `@schedule flash` the round keys are made beforehand, so `setup` is no part of the firmware. */
export function isCounted({ contract }: Subject, role: Role): boolean {
  return role !== 'setup' || contract.schedule === 'ram';
}

export function flashUse(subject: Subject, reaches: Map<Role, Reach>, abiSites: Set<number>): FlashUse {
  const { program, contract } = subject;
  const sizeOf = (ranges: Range[]): number => ranges.reduce((sum, { size }) => sum + size, 0);
  const dropped: Reach = { sites: new Set(), data: new Map() };
  const setup = reaches.get('setup');
  if (setup && !isCounted(subject, 'setup')) {
    const others = [...reaches.values()].filter((reach) => reach !== setup);
    for (const site of setup.sites) if (!others.some(({ sites }) => sites.has(site))) dropped.sites.add(site);
    for (const [datum] of setup.data)
      if (!others.some(({ data }) => data.has(datum))) dropped.data.set(datum, undefined);
  }
  const saved = bytesOf(subject, dropped);
  const code = sizeOf(program.sites) - saved.code;
  const data = sizeOf(program.tables) + program.data.size - saved.data;
  const padding = sizeOf(program.padding);
  const roundKeys = contract.schedule === 'flash' ? contract.context : 0;
  return {
    total: code + data + padding + roundKeys,
    code,
    data,
    padding,
    roundKeys,
    abi: bytesOf(subject, { sites: abiSites, data: new Map() }).code,
    capacity: program.device.flashBytes,
  };
}

export function ramUse(subject: Subject, ledger: Ledger): RamUse {
  const { staticRam, device } = subject.program;
  const { ctx, key, iv, data } = bufferSizes(subject);
  const keyed = isCounted(subject, 'setup');
  const stacks = [...ledger.entries].map(([role, { stack }]) => (isCounted(subject, role) ? stack : 0));
  const parts = {
    static: staticRam.size,
    context: keyed ? ctx : 0,
    buffers: data + iv + (keyed ? key : 0),
    stack: Math.max(0, ...stacks),
  };
  const total = parts.static + parts.context + parts.buffers + parts.stack;
  return { ...parts, total, capacity: device.ramEnd + 1 - device.ramStart };
}
