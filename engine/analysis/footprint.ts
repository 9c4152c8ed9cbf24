import type { PortName } from '../harness/binding.ts';
import { isUnconventional } from '../harness/contract.ts';
import type { Entry } from '../harness/entries.ts';
import { isSetup, ROLES, type Role } from '../harness/roles.ts';
import { bufferSizes } from '../harness/room.ts';
import type { Range } from '../toolchain/program.ts';
import { bytesOf, type Reach } from './profile/reach.ts';
import type { FlashUse, RamUse } from './report.ts';
import { ramTouched, type Subject } from './subject.ts';
import type { Costs, Ledger } from './verdict/ledger.ts';

/** Under `@schedule flash` the round keys are made beforehand, so `setup` is no part of the firmware. */
export function isCounted({ contract }: Subject, role: Role): boolean {
  return !isSetup(role) || contract.schedule === 'ram';
}

export function flashUse(subject: Subject, reaches: Map<Role, Reach>, abiSites: Set<number>): FlashUse {
  const { program, contract } = subject;
  const sizeOf = (ranges: Range[]): number => ranges.reduce((sum, { size }) => sum + size, 0);
  const dropped: Reach = { sites: new Set(), data: new Map() };
  const others = [...reaches].flatMap(([role, reach]) => (isCounted(subject, role) ? reach : []));
  for (const setup of [...reaches.values()].filter((reach) => !others.includes(reach))) {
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
  const { ctx, key, iv, data, out } = bufferSizes(subject);
  const keyed = isCounted(subject, 'setup');
  const counted = [...ledger.entries].flatMap(([role, costs]) => (isCounted(subject, role) ? costs : []));
  const parts = {
    static: staticRam.size,
    context: keyed ? ctx : 0,
    buffers: data + out + iv + (keyed ? key : 0),
    stack: Math.max(0, ...counted.map(({ stack }) => stack)),
    ...(isUnconventional(subject.contract) && ramInUse(subject, counted)),
  };
  const total = parts.static + parts.context + parts.buffers + parts.stack;
  const partial = ROLES.some(
    (role) => subject.contract.entries[role] && isCounted(subject, role) && !ledger.entries.has(role),
  );
  return { ...parts, ...(partial && { partial }), total, capacity: device.ramEnd + 1 - device.ramStart };
}

/** Code outside the C convention uses addresses that it never declares, and may move its stack. So this counts what the slowest calls touch. */
function ramInUse(subject: Subject, entries: Costs[]): Pick<RamUse, 'static' | 'stack'> {
  const { staticRam, device } = subject.program;
  const own = new Uint8Array(device.ramEnd + 1).fill(
    1,
    staticRam.address,
    staticRam.address + staticRam.size,
  );
  let stack = 0;
  for (const { slowest } of entries) {
    const { used, pushed } = ramTouched(subject, slowest);
    const { ports, stops } = subject.contract.entries[slowest.role] as Entry;
    for (const { name, address, size } of slowest.regions.slice(0, -1))
      used.fill(Number(ports[name as PortName]?.kind === 'ram'), address, address + size);
    for (const [address, touched] of used.entries()) if (touched && !pushed[address]) own[address] = 1;
    stack = Math.max(stack, pushed.filter(Boolean).length + (stops ? 0 : device.returnAddressBytes));
  }
  return { static: own.subarray(device.ramStart).filter(Boolean).length, stack };
}
