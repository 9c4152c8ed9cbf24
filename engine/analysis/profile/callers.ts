import type { Decoded } from '../../machine/decode.ts';
import { setsSp } from '../../machine/effects.ts';
import { isCall } from '../../machine/instructions.ts';

/** By how many bytes an instruction grows the stack. One that sets SP is taken to bury all return addresses. */
export function growthOf(decoded: Decoded, returnAddressBytes: number): number {
  const { base, flow } = decoded;
  if (isCall(flow)) return returnAddressBytes;
  if (flow === 'return') return -returnAddressBytes;
  if (setsSp(decoded)) return Number.POSITIVE_INFINITY;
  return base === 'push' ? 1 : base === 'pop' ? -1 : 0;
}

/** The routines that wait for a return, each with what it takes up again. A trail has no SP, so bytes are counted. */
export class Callers<Saved> {
  readonly #waiting: { saved: Saved; returnsTo: number; held: number }[] = [];
  /** What the running routine has on the stack, with its return address. */
  #held = 0;

  grow(bytes: number): void {
    this.#held += bytes;
  }

  /** Before the call's own growth. */
  call(saved: Saved, returnsTo: number): void {
    this.#waiting.push({ saved, returnsTo, held: this.#held });
    this.#held = 0;
  }

  /** The caller that a return or a computed jump goes back to: by its address, or since the stack has lost that address. */
  leave(to: number): Saved | undefined {
    if (this.#waiting.at(-1)?.returnsTo === to) this.#held = 0;
    let resumed: Saved | undefined;
    while (this.#held <= 0) {
      const caller = this.#waiting.pop();
      if (!caller) break;
      this.#held += caller.held;
      resumed = caller.saved;
    }
    return resumed;
  }
}
