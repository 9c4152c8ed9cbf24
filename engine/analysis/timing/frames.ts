import type { Decoded } from '../../machine/decode.ts';
import type { Machine } from '../../machine/machine.ts';

export interface Frame {
  /** The same for the same chain of calls from the same entry. */
  route: number;
  /** The stack pointer before the call. */
  sp: number;
  caller?: Frame;
}

/** The subroutines that a call is in. */
export class Frames {
  top: Frame = { route: 0, sp: Infinity };
  readonly #machine: Machine;
  readonly #routes = new Map<string, number>();

  constructor(machine: Machine) {
    this.#machine = machine;
  }

  /** With the machine at an entry's first instruction. */
  enter(): void {
    this.top = { route: this.#routeOf(`${this.#machine.pc}`), sp: Infinity };
  }

  /** Call it just before the instruction runs. */
  follow({ flow, address, size, target }: Decoded): void {
    const { sp, device } = this.#machine;
    if (flow === 'return') this.#leave(sp + device.returnAddressBytes);
    // A compiler calls the next instruction only to make room on the stack.
    else if (flow === 'indirect-call' || (flow === 'call' && target !== address + size)) {
      this.#leave(sp);
      this.top = { route: this.#routeOf(`${this.top.route} ${address}`), sp, caller: this.top };
    }
  }

  isReturnAddress(place: number): boolean {
    const { memory, device } = this.#machine;
    if (place <= memory.stackTop && memory.stackTop - place < memory.callerBytes) return true;
    let frame = this.top;
    while (frame.caller && frame.sp < place) frame = frame.caller;
    return frame.sp - place < device.returnAddressBytes;
  }

  #leave(sp: number): void {
    while (this.top.caller && this.top.sp <= sp) this.top = this.top.caller;
  }

  #routeOf(calls: string): number {
    const route = this.#routes.get(calls) ?? this.#routes.size;
    this.#routes.set(calls, route);
    return route;
  }
}
