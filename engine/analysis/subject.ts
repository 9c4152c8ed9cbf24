import { arm, CALL_CYCLE_LIMIT, type Call } from '../harness/call.ts';
import type { Kernel } from '../harness/contract.ts';
import type { Decoded } from '../machine/decode.ts';
import { SPL } from '../machine/devices.ts';
import { dataAddressOf, setsPort } from '../machine/effects.ts';
import { isCall } from '../machine/instructions.ts';
import type { Machine } from '../machine/machine.ts';

/** A kernel, and the machine that it is loaded into. */
export interface Subject extends Kernel {
  machine: Machine;
}

export function rewind({ machine, program }: Subject, call: Call): void {
  arm(machine, program.image.length, call);
}

/** Runs a call again, showing each instruction before it runs; one that is trapped is shown too. */
export function replay(subject: Subject, call: Call, visit: (next: Decoded) => void): void {
  const { machine } = subject;
  rewind(subject, call);
  for (let { next } = machine; next; { next } = machine) {
    visit(next);
    if (machine.step() || machine.cycles >= CALL_CYCLE_LIMIT) return;
  }
}

/** By data address, 1 for each byte that a call loads or stores, and 1 for each that it pushes to or has in a frame. */
export function ramTouched(subject: Subject, call: Call): { used: Uint8Array; pushed: Uint8Array } {
  const { machine } = subject;
  const [used, pushed] = [new Uint8Array(machine.data.length), new Uint8Array(machine.data.length)];
  // A frame is made by writing SP back from the register that it was read into. A stack of the code's own is not.
  let read: { register: number; sp: number } | undefined;
  let frameTop = 0;
  replay(subject, call, (next) => {
    const { sp, device } = machine;
    const address = dataAddressOf(next, machine);
    if (next.base === 'in' && address === SPL) read = { register: next.d, sp };
    if (setsPort(next, SPL)) frameTop = read?.register === next.r ? read.sp : 0;
    if (address > sp && address <= frameTop) pushed.fill(1, sp + 1, frameTop + 1);
    if (isCall(next.flow)) pushed.fill(1, sp + 1 - device.returnAddressBytes, sp + 1);
    else if (next.base === 'push') pushed[sp] = 1;
    else used[address] = 1;
  });
  return { used, pushed };
}
