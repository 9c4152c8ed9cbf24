import { avrInstruction, CPU } from 'avr8js';
import { type Decoded, decode } from './decode.ts';
import type { Device } from './devices.ts';
import { type Action, actionFor } from './guards.ts';
import { Memory, type Trap } from './memory.ts';

/**
 * Why a run ended. `pc` is the instruction at fault, which has not run; for `not-code` it is the one that
 * led there. `address` is the data or flash address concerned.
 */
export type Stop =
  | { kind: 'returned' }
  | { kind: 'limit'; pc: number }
  | { kind: 'trap'; trap: Trap; pc: number; address: number };

export interface Snapshot {
  data: Uint8Array;
  pc: number;
  cycles: number;
  lowestSp: number;
}

/** The instructions that a run executed, each with the cycles that it took. */
export interface Trail {
  addresses: Uint32Array;
  cycles: Uint8Array;
  length: number;
}

/** avr8js puts this many bytes before the SRAM size that it is given. */
const REGISTER_SPACE = 0x100;
const notCode: Action = () => 'not-code';

/** avr8js with its errata corrected and its silences trapped. Flash addresses count bytes. */
export class Machine {
  readonly device: Device;
  /** Registers, I/O and SRAM. */
  readonly data: Uint8Array;
  readonly flash: Uint8Array;
  readonly memory: Memory;
  /** By word address. */
  readonly decoded: (Decoded | undefined)[];
  readonly #cpu: CPU;
  readonly #actions: (Action | null)[];
  #previous = 0;

  /** Only the addresses in `code` can be executed. */
  constructor(device: Device, image: Uint8Array, code: readonly { address: number }[]) {
    const cpu = new CPU(new Uint16Array(device.flashBytes / 2), device.ramEnd + 1 - REGISTER_SPACE);
    this.device = device;
    this.#cpu = cpu;
    this.data = cpu.data;
    this.flash = cpu.progBytes.fill(0xff);
    this.flash.set(image);
    this.memory = new Memory(device, cpu, image.length);
    const words = Math.ceil(image.length / 2);
    this.decoded = Array.from({ length: words }, () => undefined);
    for (const { address } of code) this.decoded[address / 2] = decode(device, this.flash, address);
    this.#actions = this.decoded.map((one) =>
      one ? actionFor(one, cpu, this.memory, this.decoded) : notCode,
    );
  }

  get pc(): number {
    return 2 * this.#cpu.pc;
  }

  get sp(): number {
    return this.#cpu.SP;
  }

  get cycles(): number {
    return this.#cpu.cycles;
  }

  /** Starts a call on an empty stack, as if a caller had pushed its return address. The cycle count starts at 0. */
  enter(address: number): void {
    const cpu = this.#cpu;
    cpu.SP = this.memory.stackTop - this.device.returnAddressBytes;
    this.memory.lowestSp = cpu.SP;
    cpu.pc = address / 2;
    cpu.cycles = 0;
  }

  /** Runs until the call returns, is trapped, or has taken `limit` cycles. */
  run(limit: number): Stop {
    return this.#advance(limit, Number.MAX_SAFE_INTEGER) as Stop;
  }

  step(): Stop | undefined {
    return this.#advance(Number.MAX_SAFE_INTEGER, 1);
  }

  /** Runs as `run` does and fills the trail anew. Gives `undefined` if the trail is full first. */
  record(trail: Trail, limit: number): Stop | undefined {
    trail.length = 0;
    return this.#advance(limit, trail.addresses.length, trail);
  }

  save(): Snapshot {
    return { data: this.data.slice(), pc: this.pc, cycles: this.cycles, lowestSp: this.memory.lowestSp };
  }

  restore({ data, pc, cycles, lowestSp }: Snapshot): void {
    this.data.set(data);
    this.#cpu.pc = pc / 2;
    this.#cpu.cycles = cycles;
    this.memory.lowestSp = lowestSp;
  }

  #advance(limit: number, steps: number, trail?: Trail): Stop | undefined {
    const cpu = this.#cpu;
    const actions = this.#actions;
    let previous = this.#previous;
    for (let step = 0; step < steps; step++) {
      const { pc, cycles } = cpu;
      if (cycles >= limit) return { kind: 'limit', pc: 2 * pc };
      const action = pc < actions.length ? actions[pc] : notCode;
      const outcome = action === null ? void avrInstruction(cpu) : action();
      if (trail !== undefined && cpu.cycles > cycles) {
        trail.addresses[step] = 2 * pc;
        trail.cycles[step] = cpu.cycles - cycles;
        trail.length = step + 1;
      }
      if (outcome !== undefined) {
        if (outcome === 'returned') return { kind: outcome };
        if (outcome === 'not-code') return { kind: 'trap', trap: outcome, pc: 2 * previous, address: 2 * pc };
        return { kind: 'trap', trap: outcome, pc: 2 * pc, address: this.memory.accessed };
      }
      previous = pc;
    }
    this.#previous = previous;
    return undefined;
  }
}
