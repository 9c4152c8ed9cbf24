import type { Direction } from '../ciphers/cipher.ts';
import { bytesOfCounter } from '../ciphers/counters.ts';
import { chainAfter } from '../ciphers/modes.ts';
import { EIND, RAMPZ, SREG } from '../machine/devices.ts';
import { Machine } from '../machine/machine.ts';
import type { Program, Range } from '../toolchain/program.ts';
import { arm, CALL_CYCLE_LIMIT, type Call, type Fault, faultOf } from './call.ts';
import { entriesOf, isUnconventional, type Kernel, takesKeyAsContext } from './contract.ts';
import type { Entry } from './entries.ts';
import { Handover, type Slot, type Values } from './handover.ts';
import type { Layout } from './layout.ts';
import { Noise } from './noise.ts';
import { isCrypt, type Role } from './roles.ts';

/** One call, run to its end. */
export interface Outcome {
  call: Call;
  cycles: number;
  /** The peak, with the return address. */
  stack: number;
  fault?: Fault;
}

/** What the harness keeps for a context between calls. */
interface Keyed {
  key: Uint8Array;
  direction: Direction;
  /** Under `@schedule flash`, or where the context lies in registers: its bytes. */
  kept?: Uint8Array;
}

/** Twice the largest RAM, so that each call can take a different window of it. */
const noisePool = new Noise(0).bytes(0x5000);

export function machineFor({ device, image, sites }: Program): Machine {
  return new Machine(device, image, sites);
}

/**
 * Calls a kernel's entries as firmware would after a reset. Only static data and the contexts last from one
 * call to the next: all other RAM, the registers and the flags are noise. Code outside the C convention may
 * keep its data at any address, so all of RAM is its static data.
 */
export class Session {
  readonly kernel: Kernel;
  /** It may change between calls, if the contexts stay where they are. */
  layout: Layout;
  cycleLimit = CALL_CYCLE_LIMIT;
  readonly #machine: Machine;
  readonly #noise?: Noise;
  readonly #keyed: Keyed[] = [];
  readonly #planted: Range[] = [];

  /** Without `noise`, all is 0 in its place. */
  constructor(kernel: Kernel, machine: Machine, layout: Layout, noise?: Noise) {
    this.kernel = kernel;
    this.layout = layout;
    this.#machine = machine;
    this.#noise = noise;
    const { device, image, data, bss } = kernel.program;
    machine.data.set(this.#someNoise(device.ramEnd + 1 - device.ramStart), device.ramStart);
    machine.data.set(image.subarray(data.load, data.load + data.size), data.address);
    machine.data.fill(0, bss.address, bss.address + bss.size);
  }

  /** Whether a context that holds a key can serve this direction too. */
  serves(slot: Slot, direction: Direction): boolean {
    const { contract } = this.kernel;
    const oneWay =
      contract.entries['setup-decrypt'] ??
      (!contract.entries.setup && entriesOf(contract).some(({ bound }) => bound));
    return !oneWay || this.#keyed[slot]?.direction === direction;
  }

  /** Runs the key schedule, or copies the key into the context when there is none. */
  *setKey(slot: Slot, key: Uint8Array, direction: Direction): Generator<Outcome, void> {
    const { contract } = this.kernel;
    const { entries } = contract;
    const keyed: Keyed = { key, direction };
    this.#keyed[slot] = keyed;
    const user = this.#handover((entries.iv ?? entries[direction]) as Entry, slot);
    if (takesKeyAsContext(contract)) {
      user.write('ctx', key);
      this.#keep(user, keyed);
      const { ctx } = user.entry.ports;
      if (ctx && ctx.kind !== 'registers')
        this.#planted.push({ address: user.addressOf('ctx'), size: key.length });
    }
    for (const role of setupRoles(entries, direction)) yield this.#call(role, slot, {});
  }

  setIv(slot: Slot, iv: Uint8Array): Outcome {
    return this.#call('iv', slot, { iv });
  }

  /** Overwrites the block counter where `@counter` says that it lies. */
  setCounter(slot: Slot, block: bigint): void {
    const { contract } = this.kernel;
    const entry = entriesOf(contract).find(({ ports }) => ports.ctx && ports.ctx.kind !== 'registers');
    const { counter } = contract;
    if (!counter || !entry) throw new Error('The kernel has no @counter.');
    const bytes = bytesOfCounter(block, counter.length);
    const address = this.#handover(entry, slot).addressOf('ctx') + counter.offset;
    this.#machine.data.set(counter.order === 'le' ? bytes : bytes.reverse(), address);
    this.#planted.push({ address, size: bytes.length });
  }

  /** Encrypts or decrypts `@bytes` bytes. `chain` is for the modes that have one. */
  crypt(
    slot: Slot,
    direction: Direction,
    data: Uint8Array,
    chain?: Uint8Array,
  ): Outcome & { output: Uint8Array; chain?: Uint8Array } {
    const outcome = this.#call(direction, slot, { data, chain });
    const handover = this.#handover(this.kernel.contract.entries[direction] as Entry, slot);
    const output = handover.read('out') ?? handover.read('data') ?? data;
    if (!chain || !handover.entry.callerAdvances)
      return { ...outcome, output, chain: chain && handover.read('chain') };
    const ciphertext = direction === 'encrypt' ? output : data;
    return { ...outcome, output, chain: chainAfter(this.kernel.contract.mode, chain, ciphertext) };
  }

  #call(role: Role, slot: Slot, given: Values): Outcome {
    const machine = this.#machine;
    const { program, contract } = this.kernel;
    const { ramStart, ramEnd } = program.device;
    const entry = contract.entries[role];
    if (!entry) throw new Error(`The kernel has no ${role} entry.`);
    const keyed = this.#keyed[slot];
    const own = isUnconventional(contract)
      ? { address: ramStart, size: ramEnd + 1 - ramStart }
      : program.staticRam;
    const contexts = [this.layout.buffers.ctx, this.layout.buffers['second ctx']].flatMap((address) =>
      address === undefined ? [] : [{ address, size: contract.context }],
    );
    this.#scramble([own, ...contexts]);

    const flashContext =
      contract.schedule === 'flash' && isCrypt(role) && keyed.kept
        ? { address: this.layout.flashContexts[slot], bytes: keyed.kept }
        : undefined;
    const handover = this.#handover(entry, slot);
    if (keyed.kept) handover.writeContext(keyed.kept);
    const regions = handover.give({ ...given, key: keyed.key }, flashContext?.address);
    const { stack } = this.layout;
    machine.memory.stackTop = stack.top;
    machine.stopAt(entry.stops);
    machine.enter(entry.address);
    const call: Call = {
      role,
      start: machine.save(),
      caller: entry.unconventional
        ? undefined
        : { registers: machine.data.slice(0, 32), flags: machine.data[SREG] },
      given,
      regions: [...regions, { ...own, name: 'static data', writable: true }],
      planted: this.#planted.splice(0),
      otherContext: contexts[1 - slot],
      stack,
      stops: entry.stops,
      flashContext,
    };
    arm(machine, program.image.length, call);
    const stop = machine.run(this.cycleLimit);
    if (!flashContext) this.#keep(handover, keyed);
    return {
      call,
      cycles: machine.cycles,
      stack: stack.top - machine.memory.lowestSp,
      fault: faultOf(machine, call, stop),
    };
  }

  #keep(handover: Handover, keyed: Keyed): void {
    const { ctx } = handover.entry.ports;
    if (ctx && (ctx.kind === 'registers' || this.kernel.contract.schedule === 'flash'))
      keyed.kept = handover.readContext();
  }

  #handover(entry: Entry, slot: Slot): Handover {
    return new Handover(this.kernel.contract, entry, this.layout, slot, this.#machine.data);
  }

  #scramble(lasting: Range[]): void {
    const { data, device } = this.#machine;
    const kept = lasting.map(({ address, size }) => data.slice(address, address + size));
    data.set(this.#someNoise(device.ramEnd + 1 - device.ramStart), device.ramStart);
    for (const [index, { address }] of lasting.entries()) data.set(kept[index], address);
    // No register but r1 holds 0, so that clearing one that must be kept shows in the first call.
    data.set(this.#someNoise(32).map((value) => value || (this.#noise ? 0xa5 : 0)));
    data[1] = 0;
    data[SREG] = this.#noise?.between(0, 0xff) ?? 0;
    if (device.features.includes('eind')) data[EIND] = 0;
    if (device.features.includes('elpm'))
      data[RAMPZ] = this.#noise?.between(0, device.flashBytes / 0x10000 - 1) ?? 0;
  }

  #someNoise(length: number): Uint8Array {
    if (!this.#noise) return new Uint8Array(length);
    const start = this.#noise.between(0, noisePool.length - length);
    return noisePool.subarray(start, start + length);
  }
}

/** The calls that make a context for a direction, in order. */
export function setupRoles(entries: Kernel['contract']['entries'], direction: Direction): Role[] {
  const roles: Role[] = direction === 'decrypt' ? ['setup', 'setup-decrypt'] : ['setup'];
  return roles.filter((role) => entries[role]);
}
