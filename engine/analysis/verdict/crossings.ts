import type { Call } from '../../harness/call.ts';
import { PAGE, withinPage } from '../../harness/pages.ts';
import { placeOf } from '../sites.ts';
import type { Subject } from '../subject.ts';
import { type Movable, movablesOf, STACK, type Suspect } from './boundaries.ts';

/** Where 256-byte boundaries have lain in the buffers and the stack of a check's calls. */
export class Crossings {
  readonly #subject: Subject;
  /** By name: how far past a boundary it has ended. */
  readonly #ends = new Map<string, Set<number>>();

  constructor(subject: Subject) {
    this.#subject = subject;
  }

  add(call: Call): void {
    for (const { name, address, size } of movablesOf(this.#subject, call))
      this.#ends.set(name, (this.#ends.get(name) ?? new Set<number>()).add(withinPage(address + size)));
  }

  /** The limit of a pass that left out a place where a suspect could go wrong. */
  untried(suspects: Suspect[], peakStack: number): string | undefined {
    const { program } = this.#subject;
    const missed = suspects.find(({ into, followed }) => followed && this.#isMissed(into, peakStack));
    if (!missed) return undefined;
    const { cause, into } = missed;
    const what = into.name === STACK ? 'the stack' : `\`${into.name}\``;
    return `${placeOf(program, cause.address)} seems to handle only the low byte of a pointer into ${what}, and the ${program.device.title}'s RAM is too full to try a 256-byte boundary at each of its bytes. Check the kernel on a device with more RAM too.`;
  }

  #isMissed({ name, size }: Movable, peakStack: number): boolean {
    const ends = this.#ends.get(name);
    const [bytes, step] = name === STACK ? [peakStack, 1] : [size, this.#subject.contract.alignment];
    // Under `@align`, the only boundary that a small buffer can meet is the one at its end.
    const last = Math.min(step > 1 ? bytes : bytes - 1, PAGE);
    for (let before = step; ends && before <= last; before += step)
      if (!ends.has(withinPage(bytes - before))) return true;
    return false;
  }
}
