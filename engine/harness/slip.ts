// A stack can overflow for want of room, or because a carry into SPH is wrong where the frame happens to lie.
import type { Machine } from '../machine/machine.ts';
import { arm } from './call.ts';
import type { Kernel } from './contract.ts';
import { PAGE } from './pages.ts';
import type { Outcome } from './session.ts';

/**
 * Whether an overflow is of the second kind, given the calls of the same trial with all the room there is: they need
 * no more than it had, and one has SP just a page higher at that instruction. An aligned frame moves by less.
 */
export function slippedByPage(
  { program }: Kernel,
  machine: Machine,
  { call, fault }: Outcome,
  roomy: Outcome[],
): boolean {
  const { floor, top } = call.stack;
  if (fault?.kind !== 'trap' || roomy.some(({ stack }) => stack > top + 1 - floor)) return false;
  const depth = top - fault.address - PAGE;
  return roomy.some((other) => {
    if (other.call.role !== call.role) return false;
    arm(machine, program.image.length, other.call);
    for (let ended = false; !ended; ) {
      const [address, before] = [machine.next?.address, machine.sp];
      ended = machine.step() !== undefined;
      if (address === fault.pc && [before, machine.sp].includes(other.call.stack.top - depth)) return true;
    }
    return false;
  });
}
