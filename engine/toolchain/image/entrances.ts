// Where a firmware's code is entered, as far as its instructions tell.
import { type Decoded, hasRegister } from '../../machine/decode.ts';
import { SPL } from '../../machine/devices.ts';
import { setsPort } from '../../machine/effects.ts';
import { fallsThrough } from '../../machine/instructions.ts';
import { pairAt } from './pairs.ts';

type Code = Map<number, Decoded>;

const COPIES = ['ldi', 'mov', 'movw'];

/** Whether code begins with a jump, and gives SP a value that it has not computed. A trampoline and a frame only look alike. */
export function startsUp(code: Code): boolean {
  const all = [...code.values()].sort((a, b) => a.address - b.address);
  const setsStack = (one: Decoded, index: number): boolean =>
    setsPort(one, SPL) &&
    COPIES.includes(
      all.findLast(({ writes }, before) => before < index && hasRegister(writes, one.r))?.base ?? '',
    );
  return code.get(0)?.flow === 'jump' && all.some(setsStack);
}

/** The addresses that these instructions run, skip, jump or call into. */
function enteredFrom(some: Decoded[], code: Code): Set<number> {
  const entered = new Set([0]);
  for (const { address, size, flow, target } of some) {
    entered.add(target);
    if (fallsThrough(flow)) entered.add(address + size);
    if (flow === 'skip') entered.add(address + size + (code.get(address + size)?.size ?? 0));
  }
  return entered;
}

/**
 * The targets of calls, less that of one which only makes room on the stack. A `doubtful` call may
 * be a table's word, so it counts only where no code runs or branches in.
 */
export function routinesByCall(code: Code, doubtful: Set<number>): Set<number> {
  const all = [...code.values()];
  const within = enteredFrom(
    all
      .filter(({ flow }) => flow !== 'jump')
      .map((one) => (one.flow === 'call' ? { ...one, target: -1 } : one)),
    code,
  );
  return new Set(
    all
      .filter(({ flow, target }) => flow === 'call' && code.get(target - 2)?.target !== target)
      .filter(({ address, target }) => !doubtful.has(address) || !within.has(target))
      .map(({ target }) => target),
  );
}

/** The words that `.data` holds, or that two `ldi` load. Z before a jump is where a shared prologue comes back to. */
function wordsIn(code: Code, data: Uint8Array): number[] {
  const loaded = [...code.keys()].flatMap((address) => {
    const pair = pairAt((at) => code.get(at), address);
    return pair && !(pair.register === 30 && code.get(pair.end)?.flow === 'jump') ? pair.target / 2 : [];
  });
  return [...loaded, ...Array.from(data.subarray(1), (high, at) => data[at] + 256 * high)];
}

/** Code that nothing else leads to, and whose address is kept by a program that calls through pointers. */
export function routinesByPointer(code: Code, data: Uint8Array): number[] {
  const all = [...code.values()];
  if (!all.some(({ flow }) => flow === 'indirect-call')) return [];
  // The linker makes a trampoline even where the pointer does without it.
  const reached = enteredFrom(all, code);
  const entered = enteredFrom(
    all.filter(({ flow, address }) => flow !== 'jump' || reached.has(address)),
    code,
  );
  return wordsIn(code, data).flatMap((word) => {
    const first = entered.has(2 * word) ? undefined : code.get(2 * word);
    // A trampoline stands for the routine that it jumps to; a vector leads to one too, and may be padded with a `nop`.
    if (first?.flow === 'jump') return code.has(first.target) ? first.target : [];
    return first && first.base !== 'nop' ? first.address : [];
  });
}
