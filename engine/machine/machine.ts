import { avrInstruction, CPU } from 'avr8js';
import { type Decoded, decode } from './decode.ts';
import type { Device } from './devices.ts';
import { type Action, actionFor, type Ending, perform } from './guards.ts';
import { Memory, type Trap, WRITE } from './memory.ts';

/**
 * Why a run ended; coming to a stop counts as `returned`. `pc` is the instruction at fault, which has not run; for `not-code` it is the one that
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
const arrived: Action = () => 'returned';
const OUTPUTS = new Set(['out', 'sts', 'sbi', 'cbi']);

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
  /** By word: how many one-cycle instructions in a row need neither a guard nor a correction. */
  readonly #stretches: Uint16Array;
  /** By word: 1 if `run` has begun an instruction or a stretch there. */
  readonly #begun: Uint8Array;
  #previous = 0;
  #stops?: readonly number[];
  /** The I/O registers without a function here that the program writes by name, and whether it may. */
  readonly #outputs: { addresses: number[]; allowed: boolean };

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
    // One word more, where code that runs off its end can stop.
    this.#actions = Array.from({ length: words + 1 }, (_, word) => this.#actionAt(word));
    this.#stretches = new Uint16Array(words + 1);
    this.#begun = new Uint8Array(words + 1);
    this.#measureStretches();
    const written = this.decoded.flatMap((one) => (one && OUTPUTS.has(one.base) ? one.k : []));
    const addresses = written.filter((address) => address < device.ramStart && !this.memory.access[address]);
    this.#outputs = { addresses, allowed: false };
  }

  /** Ends a run before any of these instructions, in place of a `ret` to a caller. */
  stopAt(stops?: readonly number[]): void {
    if (stops === this.#stops) return;
    for (const address of this.#stops ?? []) this.#actions[address / 2] = this.#actionAt(address / 2);
    for (const address of stops ?? []) this.#actions[address / 2] = arrived;
    this.#stops = stops;
    this.memory.callerBytes = stops ? 0 : this.device.returnAddressBytes;
    this.#measureStretches();
  }

  /** The instruction that would run next; nothing at a stop, or where there is no code. */
  get next(): Decoded | undefined {
    const { pc } = this.#cpu;
    return this.#actions[pc] === arrived ? undefined : this.decoded[pc];
  }

  /** Lets a whole program set up its pins and peripherals, to no effect. Reading them stays a trap. */
  allowOutputs(allowed: boolean): void {
    if (allowed === this.#outputs.allowed) return;
    this.#outputs.allowed = allowed;
    for (const address of this.#outputs.addresses) this.memory.access[address] = allowed ? WRITE : 0;
  }

  #actionAt(word: number): Action | null {
    const decoded = this.decoded[word];
    return decoded ? actionFor(decoded, this.#cpu, this.memory, this.decoded) : notCode;
  }

  #measureStretches(): void {
    this.#stretches.fill(0);
    for (let word = this.decoded.length - 1; word >= 0; word--) {
      const { flow, instruction } = this.decoded[word] ?? {};
      const plain = this.#actions[word] === null && flow === 'next' && instruction?.cycles === 1;
      if (plain) this.#stretches[word] = Math.min(this.#stretches[word + 1] + 1, 0xffff);
    }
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
    cpu.SP = this.memory.stackTop - this.memory.callerBytes;
    this.memory.lowestSp = cpu.SP;
    this.jump(address);
    cpu.cycles = 0;
  }

  jump(address: number): void {
    // A quotient can be a boxed number. Stored once, it has V8 compile avr8js anew, with a boxed counter for good.
    this.#cpu.pc = address >> 1;
  }

  /** Runs until the call returns, is trapped, or has taken `limit` cycles. */
  run(limit: number): Stop {
    const cpu = this.#cpu;
    const actions = this.#actions;
    const stretches = this.#stretches;
    const begun = this.#begun;
    const { memory } = this;
    let previous = this.#previous;
    while (cpu.cycles < limit) {
      const { pc } = cpu;
      const action = pc < actions.length ? actions[pc] : notCode;
      begun[pc] = 1;
      if (action === null) {
        let left = Math.min(stretches[pc] || 1, limit - cpu.cycles);
        previous = pc + left - 1;
        while (left-- > 0) avrInstruction(cpu);
      } else {
        const outcome = perform(action, cpu, memory);
        if (outcome !== undefined) return this.#stop(outcome, pc, previous);
        previous = pc;
      }
    }
    return { kind: 'limit', pc: this.pc };
  }

  /** By word: 1 if the instruction there has run in any `run` so far, given that each ran to its end. */
  wordsRun(): Uint8Array {
    const ran = this.#begun.slice();
    for (const [word, one] of this.decoded.entries())
      if (ran[word] && one?.flow === 'next') ran[word + one.size / 2] = 1;
    return ran;
  }

  step(): Stop | undefined {
    const cpu = this.#cpu;
    const { pc } = cpu;
    const action = pc < this.#actions.length ? this.#actions[pc] : notCode;
    const outcome = action === null ? void avrInstruction(cpu) : perform(action, cpu, this.memory);
    if (outcome !== undefined) return this.#stop(outcome, pc, this.#previous);
    this.#previous = pc;
    return undefined;
  }

  /** Runs as `run` does and fills the trail anew. Gives `undefined` if the trail is full first. */
  record(trail: Trail, limit: number): Stop | undefined {
    const cpu = this.#cpu;
    for (trail.length = 0; trail.length < trail.addresses.length; ) {
      const { pc, cycles } = cpu;
      if (cycles >= limit) return { kind: 'limit', pc: 2 * pc };
      const stop = this.step();
      if (cpu.cycles > cycles) {
        trail.addresses[trail.length] = 2 * pc;
        trail.cycles[trail.length++] = cpu.cycles - cycles;
      }
      if (stop !== undefined) return stop;
    }
    return undefined;
  }

  save(): Snapshot {
    return { data: this.data.slice(), pc: this.pc, cycles: this.cycles, lowestSp: this.memory.lowestSp };
  }

  restore({ data, pc, cycles, lowestSp }: Snapshot): void {
    this.data.set(data);
    this.jump(pc);
    this.#cpu.cycles = cycles;
    this.memory.lowestSp = lowestSp;
  }

  #stop(outcome: Ending, word: number, previousWord: number): Stop {
    if (outcome === 'returned') return { kind: outcome };
    if (outcome === 'not-code')
      return { kind: 'trap', trap: outcome, pc: 2 * previousWord, address: 2 * word };
    return { kind: 'trap', trap: outcome, pc: 2 * word, address: this.memory.accessed };
  }
}
