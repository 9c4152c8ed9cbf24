import type { Direction } from '../ciphers/cipher.ts';
import { EIND, RAMPZ, SREG } from '../machine/devices.ts';
import { Machine } from '../machine/machine.ts';
import type { Program } from '../toolchain/program.ts';
import { arm, CALL_CYCLE_LIMIT, type Call, type Fault, faultOf, type Region } from './call.ts';
import type { Kernel } from './contract.ts';
import type { Role } from './entries.ts';
import { bufferSizes, type Layout } from './layout.ts';
import { Noise } from './noise.ts';

/** One call, run to its end. */
export interface Outcome {
  call: Call;
  cycles: number;
  /** The peak, with the return address. */
  stack: number;
  fault?: Fault;
}

/** Which of a layout's two contexts a call works on. */
export type Slot = 0 | 1;

const ARGUMENT_REGISTERS = [24, 22, 20];
const CONTEXTS = ['ctx', 'second ctx'] as const;
/** Twice the largest RAM, so that each call can take a different window of it. */
const noisePool = new Noise(0).bytes(0x5000);

export function machineFor({ device, image, sites }: Program): Machine {
  return new Machine(device, image, sites);
}

/**
 * Calls a kernel's entries as firmware would after a reset. Only static data and the contexts last from one
 * call to the next: all other RAM, the registers and the flags are noise.
 */
export class Session {
  readonly kernel: Kernel;
  readonly layout: Layout;
  cycleLimit = CALL_CYCLE_LIMIT;
  readonly #machine: Machine;
  readonly #noise: Noise;
  readonly #flashContexts: Uint8Array[] = [];

  constructor(kernel: Kernel, machine: Machine, layout: Layout, noise: Noise) {
    this.kernel = kernel;
    this.layout = layout;
    this.#machine = machine;
    this.#noise = noise;
    const { device, image, data, bss } = kernel.program;
    machine.data.set(this.#someNoise(device.ramEnd + 1 - device.ramStart), device.ramStart);
    machine.data.set(image.subarray(data.load, data.load + data.size), data.address);
    machine.data.fill(0, bss.address, bss.address + bss.size);
  }

  /** Runs `setup`, or copies the key into the context when there is none. */
  setKey(slot: Slot, key: Uint8Array): Outcome | undefined {
    const context = this.#context(slot);
    let outcome: Outcome | undefined;
    if (this.kernel.contract.entries.setup) {
      outcome = this.#call('setup', [[context], [this.#buffer('key', 'key', false), key]]);
    } else {
      this.#machine.data.set(key, context.address);
    }
    if (this.kernel.contract.schedule === 'flash') this.#flashContexts[slot] = this.#read(context);
    return outcome;
  }

  setIv(slot: Slot, iv: Uint8Array): Outcome {
    return this.#call('iv', [[this.#context(slot)], [this.#buffer('iv', 'iv', false), iv]]);
  }

  /** Overwrites the block counter where `@counter` says that it lies. */
  setCounter(slot: Slot, block: bigint): void {
    const { counter } = this.kernel.contract;
    if (!counter) throw new Error('The kernel has no @counter.');
    const bytes = Array.from({ length: counter.length }, (_, at) =>
      Number((block >> BigInt(8 * at)) & 0xffn),
    );
    this.#machine.data.set(
      counter.order === 'le' ? bytes : bytes.reverse(),
      this.#context(slot).address + counter.offset,
    );
  }

  /** Encrypts or decrypts `@bytes` bytes. `chain` is for the modes that have one. */
  crypt(
    slot: Slot,
    direction: Direction,
    input: Uint8Array,
    chain?: Uint8Array,
  ): Outcome & { output: Uint8Array; chain?: Uint8Array } {
    const data = this.#buffer('data', 'data', true);
    const chainRegion = this.#buffer('iv', 'chain', true);
    const bytes = this.#flashContexts[slot];
    const flashContext = bytes && { address: this.layout.flashContexts[slot], bytes };
    const parameters: Parameter[] = [[this.#context(slot)], [data, input]];
    if (chain) parameters.push([chainRegion, chain]);
    const outcome = this.#call(direction, parameters, flashContext);
    return { ...outcome, output: this.#read(data), chain: chain && this.#read(chainRegion) };
  }

  #call(role: Role, parameters: Parameter[], flashContext?: Call['flashContext']): Outcome {
    const machine = this.#machine;
    const { program, contract } = this.kernel;
    const entry = contract.entries[role];
    if (!entry) throw new Error(`The kernel has no ${role} entry.`);
    const staticData = { ...program.staticRam, name: 'static data', writable: true };
    this.#scramble([
      staticData,
      ...CONTEXTS.flatMap((_, slot) => (this.#has(slot) ? [this.#context(slot)] : [])),
    ]);
    parameters.forEach(([{ address }, bytes], index) => {
      if (bytes) machine.data.set(bytes, address);
      const pointer = index === 0 && flashContext ? flashContext.address : address;
      machine.data.set([pointer & 0xff, pointer >> 8], ARGUMENT_REGISTERS[index]);
    });
    const { stack } = this.layout;
    machine.memory.stackTop = stack.top;
    machine.enter(entry.address);
    const call: Call = {
      role,
      start: machine.save(),
      caller: { registers: machine.data.slice(0, 32), flags: machine.data[SREG] },
      regions: [...parameters.slice(flashContext ? 1 : 0).map(([region]) => region), staticData],
      stack,
      flashContext,
    };
    arm(machine, program.image.length, call);
    const stop = machine.run(this.cycleLimit);
    return {
      call,
      cycles: machine.cycles,
      stack: stack.top - machine.memory.lowestSp,
      fault: faultOf(machine, call, stop),
    };
  }

  #scramble(lasting: Region[]): void {
    const { data, device } = this.#machine;
    const kept = lasting.map((region) => this.#read(region));
    data.set(this.#someNoise(device.ramEnd + 1 - device.ramStart), device.ramStart);
    for (const [index, { address }] of lasting.entries()) data.set(kept[index], address);
    // No register but r1 holds 0, so that clearing one that must be kept shows in the first call.
    data.set(this.#someNoise(32).map((value) => value || 0xa5));
    data[1] = 0;
    data[SREG] = this.#noise.between(0, 0xff);
    if (device.features.includes('eind')) data[EIND] = 0;
    if (device.features.includes('elpm'))
      data[RAMPZ] = this.#noise.between(0, device.flashBytes / 0x10000 - 1);
  }

  #someNoise(length: number): Uint8Array {
    const start = this.#noise.between(0, noisePool.length - length);
    return noisePool.subarray(start, start + length);
  }

  #has(slot: number): boolean {
    return this.layout.buffers[CONTEXTS[slot]] !== undefined;
  }

  #context(slot: number): Region {
    return this.#buffer(CONTEXTS[slot], 'ctx', true);
  }

  #buffer(buffer: keyof Layout['buffers'], name: string, writable: boolean): Region {
    const address = this.layout.buffers[buffer];
    if (address === undefined) throw new Error(`The layout has no ${buffer}.`);
    return { name, address, size: bufferSizes(this.kernel)[buffer], writable };
  }

  #read({ address, size }: Region): Uint8Array {
    return this.#machine.data.slice(address, address + size);
  }
}

/** A pointer argument, and the bytes to put behind it. */
type Parameter = [Region, Uint8Array?];
