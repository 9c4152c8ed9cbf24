import { isCall } from '../../machine/instructions.ts';
import type { Machine } from '../../machine/machine.ts';

interface Frame {
  /** The stack pointer before the call. */
  sp: number;
  /** The first step inside. */
  start: number;
  /** It calls the next instruction. That only makes room on the stack, unless a `ret` takes the address. */
  doubtful: boolean;
}

/**
 * By step, how many calls deep the machine is as it runs so many instructions. A routine is left by the first return
 * or computed jump that finds its return address off the stack, so one that pops that address is left too.
 */
export function depthsOf(machine: Machine, steps: number): Uint16Array {
  const changes = new Uint16Array(steps + 1);
  const frames: Frame[] = [];
  const leave = (end: number, returning: boolean): void => {
    for (let top = frames.at(-1); top && top.sp <= machine.sp; top = frames.at(-1)) {
      frames.pop();
      if (top.doubtful && !(returning && top.sp === machine.sp)) continue;
      changes[top.start]++;
      changes[end]--;
    }
  };
  for (let step = 0; step < steps; step++) {
    const { next } = machine;
    if (next && isCall(next.flow))
      frames.push({ sp: machine.sp, start: step + 1, doubtful: next.target === next.address + next.size });
    machine.step();
    if (next?.flow === 'return' || next?.flow === 'indirect-jump') leave(step + 1, next.flow === 'return');
    else while (frames.at(-1)?.doubtful && frames[frames.length - 1].sp <= machine.sp) frames.pop();
  }
  for (const { start, doubtful } of frames) if (!doubtful) changes[start]++;
  for (let step = 1; step < steps; step++) changes[step] += changes[step - 1];
  changes[steps] = changes[steps - 1];
  return changes;
}
