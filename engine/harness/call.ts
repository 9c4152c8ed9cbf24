import { SREG } from '../machine/devices.ts';
import type { Machine, Snapshot, Stop } from '../machine/machine.ts';
import { READ, WRITE } from '../machine/memory.ts';
import type { Range } from '../toolchain/program.ts';
import type { Values } from './handover.ts';
import type { Role } from './roles.ts';
import { LPM_REACH } from './room.ts';

export const CALL_CYCLE_LIMIT = 50_000_000;

/** avr-gcc's callee-saved registers. */
export const KEPT_REGISTERS: readonly number[] = [
  2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15, 16, 17, 28, 29,
];
export const INTERRUPT_FLAG = 0x80;

/** Memory that one call may use. */
export interface Region extends Range {
  /** The argument's name in the C prototype, or `static data`. */
  name: string;
  writable: boolean;
  /** The low register of the pair that points at it when the call starts. */
  pointer?: number;
}

/** All that decides what one call of an entry does, so that it can be run again. */
export interface Call {
  role: Role;
  /** The machine at the entry's first instruction, with the cycle count at 0. */
  start: Snapshot;
  /** The registers and flags that the caller had. Absent where the entry is not held to the C convention. */
  caller?: { registers: Uint8Array; flags: number };
  given: Values;
  /** The static data comes last. */
  regions: Region[];
  /** What the caller has put into a context since the call before: a key, or a counter. */
  planted: Range[];
  /** The context of another key, where two are in use. */
  otherContext?: Range;
  /** Where it ends, if not by returning. */
  stops?: number[];
  stack: { floor: number; top: number };
  flashContext?: { address: number; bytes: Uint8Array };
}

/** Why a call does not count: it was stopped, or it returned without keeping the C convention. */
export type Fault =
  Exclude<Stop, { kind: 'returned' }> | { kind: 'convention'; registers: number[]; interruptFlag: boolean };

/** Puts the machine at the start of the call, allowed to touch the call's memory and no other. */
export function arm(machine: Machine, imageBytes: number, call: Call): void {
  const { memory, device } = machine;
  machine.restore(call.start);
  machine.stopAt(call.stops);
  machine.allowOutputs(!call.caller);
  memory.access.fill(0, device.ramStart, device.ramEnd + 1);
  for (const { address, size, writable } of call.regions) {
    memory.access.fill(writable ? READ | WRITE : READ, address, address + size);
  }
  memory.stackFloor = call.stack.floor;
  memory.stackTop = call.stack.top;
  memory.flashAccess.fill(0, imageBytes, LPM_REACH);
  if (call.flashContext) {
    const { address, bytes } = call.flashContext;
    machine.flash.set(bytes, address);
    memory.flashAccess.fill(1, address, address + bytes.length);
  }
}

/** What is wrong with the way in which a call ended, if anything. */
export function faultOf(machine: Machine, call: Call, stop: Stop): Fault | undefined {
  if (stop.kind !== 'returned') return stop;
  const { caller } = call;
  if (!caller) return undefined;
  const { data } = machine;
  const registers = [1, ...KEPT_REGISTERS].filter(
    (register) => data[register] !== caller.registers[register],
  );
  const interruptFlag = ((data[SREG] ^ caller.flags) & INTERRUPT_FLAG) !== 0;
  return registers.length > 0 || interruptFlag ? { kind: 'convention', registers, interruptFlag } : undefined;
}
