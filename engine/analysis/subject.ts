import { arm, CALL_CYCLE_LIMIT, type Call } from '../harness/call.ts';
import type { Kernel } from '../harness/contract.ts';
import type { Decoded } from '../machine/decode.ts';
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
  for (let next = machine.decoded[machine.pc / 2]; next; next = machine.decoded[machine.pc / 2]) {
    visit(next);
    if (machine.step() || machine.cycles >= CALL_CYCLE_LIMIT) return;
  }
}
