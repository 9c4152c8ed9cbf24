import { CALL_CYCLE_LIMIT, type Call } from '../../harness/call.ts';
import type { Decoded } from '../../machine/decode.ts';
import type { Machine, Trail } from '../../machine/machine.ts';
import type { Range } from '../../toolchain/program.ts';
import type { Work } from '../pacing.ts';
import { rewind, type Subject } from '../subject.ts';
import { RUNS } from './signatures.ts';

/** Calls of more instructions than this are not X-rayed: 64 runs of them would take minutes. */
export const LONGEST_CALL = 8_000_000;
const TRAIL_STEPS = 1 << 16;
/** How far a call that runs away is followed. */
const OPENING_STEPS = 200_000;
/** Room for a run whose stack goes deeper than those that were measured. */
const STACK_MARGIN = 32;

/** All 64 runs at one tick: what they hold in the convoy's ranges, run after run, and where each stands. */
export interface Halt {
  tick: number;
  bytes: Uint8Array;
  pcs: Int32Array;
}

type Watch = (run: number, tick: number, decoded: Decoded, done: boolean) => void;

/** In a `Halt`, the place of a run that has returned or was trapped. */
const ENDED = -1;

function newTrail(steps: number): Trail {
  return { addresses: new Uint32Array(steps), cycles: new Uint8Array(steps), length: 0 };
}

/**
 * Runs of one call on 64 inputs, kept abreast. Where the path depends on the input, the runs meet at the
 * instructions that each of them executes equally often; those are the ticks.
 */
export class Convoy {
  readonly subject: Subject;
  /** By word address, 1 for an instruction that is a tick. */
  readonly ticking: Uint8Array;
  readonly ticks: number;
  /** The share of run 0's instructions that are ticks. */
  readonly coverage: number;
  /** The data that a run can touch. */
  readonly ranges: Range[];
  readonly start: Halt;
  readonly #call: Call;
  readonly #size: number;
  readonly #flashContexts: Call['flashContext'][];
  #glimpsed?: Halt;

  private constructor(
    subject: Subject,
    calls: Call[],
    ticking: Uint8Array,
    counts: Uint32Array,
    lowestSp: number,
  ) {
    const [call] = calls;
    const floor = Math.max(call.stack.floor, lowestSp - STACK_MARGIN);
    this.subject = subject;
    this.ticking = ticking;
    this.ticks = counts.reduce((sum, count, word) => sum + count * ticking[word], 0);
    const steps = counts.reduce((sum, count) => sum + count, 0);
    this.coverage = steps === 0 ? 1 : this.ticks / steps;
    this.ranges = [
      { address: 0, size: 0x60 },
      ...call.regions,
      { address: floor, size: call.stack.top + 1 - floor },
    ];
    this.#call = call;
    this.#size = this.ranges.reduce((sum, { size }) => sum + size, 0);
    this.start = this.#newHalt(0);
    for (const [run, { start }] of calls.entries()) this.#pack(start.data, this.start, run);
    this.start.pcs.fill(call.start.pc);
    this.#flashContexts = calls.map(({ flashContext }) => flashContext);
  }

  /**
   * Runs the calls to find the ticks. If `uniform`, the path is known not to depend on the input, and one
   * run tells all. Nothing if they are too long.
   */
  static *of(subject: Subject, calls: Call[], uniform: boolean): Work<Convoy | undefined> {
    const { machine } = subject;
    const trail = newTrail(TRAIL_STEPS);
    const ticking = new Uint8Array(machine.decoded.length).fill(1);
    let first: Uint32Array | undefined;
    let lowestSp = Infinity;
    for (const call of uniform ? calls.slice(0, 1) : calls) {
      const counts = new Uint32Array(ticking.length);
      rewind(subject, call);
      for (let steps = 0, ended = false; !ended; steps += trail.length) {
        if (steps > LONGEST_CALL) return undefined;
        ended = machine.record(trail, CALL_CYCLE_LIMIT) !== undefined;
        for (let index = 0; index < trail.length; index++) counts[trail.addresses[index] >> 1]++;
        yield;
      }
      first ??= counts;
      for (let word = 0; word < counts.length; word++) if (counts[word] !== first[word]) ticking[word] = 0;
      lowestSp = Math.min(lowestSp, machine.memory.lowestSp);
    }
    return new Convoy(subject, calls, ticking, first as Uint32Array, lowestSp);
  }

  /** The calls' first steps, as far as all take the same path, and why that ends. */
  static *ofOpening(
    subject: Subject,
    calls: Call[],
  ): Work<{ convoy: Convoy; end: 'trap' | 'parting' | 'limit' }> {
    const { machine } = subject;
    const [shared, own] = [newTrail(OPENING_STEPS), newTrail(OPENING_STEPS)];
    let [trapped, parted, lowestSp] = [OPENING_STEPS, OPENING_STEPS, Infinity];
    for (const [run, call] of calls.entries()) {
      const trail = run === 0 ? shared : own;
      rewind(subject, call);
      const stop = machine.record(trail, CALL_CYCLE_LIMIT);
      if (stop?.kind === 'trap') trapped = Math.min(trapped, trail.length);
      let step = 0;
      while (step < Math.min(trail.length, shared.length) && trail.addresses[step] === shared.addresses[step])
        step++;
      // The last common step may be the branch at which the runs part, and they must end abreast.
      parted = Math.min(parted, step < trail.length ? Math.max(0, step - 1) : step);
      lowestSp = Math.min(lowestSp, machine.memory.lowestSp);
      yield;
    }
    const counts = new Uint32Array(machine.decoded.length);
    for (const address of shared.addresses.subarray(0, parted)) counts[address >> 1]++;
    const convoy = new Convoy(subject, calls, new Uint8Array(counts.length).fill(1), counts, lowestSp);
    return { convoy, end: parted === OPENING_STEPS ? 'limit' : parted === trapped ? 'trap' : 'parting' };
  }

  get haltBytes(): number {
    return RUNS * this.#size;
  }

  /** Whether all runs stand at the same instruction. Two ticks can come in either order, and then they do not. */
  static abreast({ pcs }: Halt): boolean {
    return pcs.every((pc) => pc === pcs[0]);
  }

  /**
   * Takes each run on until it is about to execute a tick, or ends. `watch` sees each tick on the way,
   * before and after it runs.
   */
  advance(from: Halt, tick: number, watch?: Watch): Halt {
    return this.#advanceInto(this.#newHalt(tick), from, watch);
  }

  /** As `advance`, but the next glimpse overwrites it: a new halt at each step would keep the garbage collector busy. */
  glimpse(from: Halt, tick: number): Halt {
    this.#glimpsed ??= this.#newHalt(tick);
    return this.#advanceInto({ ...this.#glimpsed, tick }, from);
  }

  #advanceInto(halt: Halt, from: Halt, watch?: Watch): Halt {
    const { machine } = this.subject;
    rewind(this.subject, this.#call);
    for (let run = 0; run < RUNS; run++) {
      this.#unpack(from, run, machine);
      const ended = from.pcs[run] === ENDED || this.#drive(machine, run, from.tick, halt.tick, watch);
      halt.pcs[run] = ended ? ENDED : machine.pc;
      this.#pack(machine.data, halt, run);
    }
    return halt;
  }

  /** Says whether the run has ended. */
  #drive(machine: Machine, run: number, from: number, to: number, watch?: Watch): boolean {
    const { ticking } = this;
    for (let tick = from; ; ) {
      const word = machine.pc >> 1;
      if (ticking[word] !== 1) {
        if (machine.step() !== undefined) return true;
      } else if (tick === to) {
        return false;
      } else if (watch === undefined) {
        if (machine.step() !== undefined) return true;
        tick++;
      } else {
        const decoded = machine.next;
        if (decoded === undefined) return true;
        watch(run, tick, decoded, false);
        if (machine.step() !== undefined) return true;
        watch(run, tick++, decoded, true);
      }
    }
  }

  /** Copies a data address's value in each run to `into`. */
  column({ bytes }: Halt, address: number, into: Uint8Array): void {
    let at = 0;
    for (const range of this.ranges) {
      if (address >= range.address && address < range.address + range.size) {
        for (let run = 0; run < RUNS; run++)
          into[run] = bytes[run * this.#size + at + address - range.address];
        return;
      }
      at += range.size;
    }
    into.fill(0);
  }

  #newHalt(tick: number): Halt {
    return { tick, bytes: new Uint8Array(this.haltBytes), pcs: new Int32Array(RUNS) };
  }

  #pack(data: Uint8Array, { bytes }: Halt, run: number): void {
    let at = run * this.#size;
    for (const { address, size } of this.ranges) {
      bytes.set(data.subarray(address, address + size), at);
      at += size;
    }
  }

  #unpack({ bytes, pcs }: Halt, run: number, machine: Machine): void {
    let at = run * this.#size;
    for (const { address, size } of this.ranges) {
      machine.data.set(bytes.subarray(at, at + size), address);
      at += size;
    }
    const context = this.#flashContexts[run];
    if (context) machine.flash.set(context.bytes, context.address);
    machine.jump(Math.max(0, pcs[run]));
  }
}
