import { type Call, type Fault, faultOf } from '../../harness/call.ts';
import type { Decoded } from '../../machine/decode.ts';
import type { Machine, Snapshot, Stop, Trail } from '../../machine/machine.ts';
import type { Site } from '../../toolchain/program.ts';
import { type Books, keepBooks } from '../profile/accounts.ts';
import { labelsOf } from '../profile/labels.ts';
import { siteAt } from '../sites.ts';
import { rewind, type Subject } from '../subject.ts';
import { depthsOf } from './depths.ts';

/** A longer call is recorded up to this cycle. */
export const LONGEST_RECORDING = 8_000_000;
const CLOSEST_CHECKPOINTS = 500;
const CHECKPOINTS_BYTES = 16 * 2 ** 20;

/**
 * One call, kept so that any moment of it can be had again. Step n is the moment before its nth instruction,
 * counting from 0; step `steps` is its end.
 */
export class Recording {
  readonly subject: Subject;
  readonly call: Call;
  readonly steps: number;
  readonly cycles: number;
  readonly fault?: Fault;
  /** It goes on past `LONGEST_RECORDING`. */
  readonly cut: boolean;
  readonly trail: Trail;
  readonly books: Books;
  /** By step, the number of its layer. */
  readonly layers: Uint16Array;
  readonly interval: number;
  readonly #checkpoints: Snapshot[] = [];
  /** Where it stands at its end. */
  readonly #lastAddress: number;
  #depths?: Uint16Array;
  #counted?: { ticking: Uint8Array; ticks: Uint32Array };

  constructor(subject: Subject, call: Call) {
    const { machine } = subject;
    this.subject = subject;
    this.call = call;
    rewind(subject, call);
    const stop: Stop = machine.run(LONGEST_RECORDING);
    this.cycles = machine.cycles;
    this.cut = stop.kind === 'limit';
    this.fault = this.cut ? undefined : faultOf(machine, call, stop);
    this.interval = Math.max(
      CLOSEST_CHECKPOINTS,
      Math.ceil((this.cycles * machine.data.length) / CHECKPOINTS_BYTES),
    );

    const addresses = new Uint32Array(this.cycles + 1);
    const cycles = new Uint8Array(this.cycles + 1);
    let steps = 0;
    rewind(subject, call);
    while (machine.cycles < this.cycles) {
      this.#checkpoints.push(machine.save());
      const end = steps + this.interval;
      const piece = {
        addresses: addresses.subarray(steps, end),
        cycles: cycles.subarray(steps, end),
        length: 0,
      };
      machine.record(piece, this.cycles);
      steps += piece.length;
    }
    this.steps = steps;
    this.trail = { addresses, cycles, length: steps };
    this.#lastAddress = stop.kind === 'returned' ? addresses[steps - 1] : stop.pc;
    this.layers = new Uint16Array(steps + 1);
    this.books = keepBooks(
      subject,
      call,
      (visit) => visit(this.trail, 0),
      this.cycles,
      labelsOf(subject),
      this.layers,
    );
    this.layers[steps] = this.layers[steps - 1];
  }

  /** By step, how many calls deep it is. The first use runs the call again. */
  get depths(): Uint16Array {
    this.#depths ??= depthsOf(this.seek(0), this.steps);
    return this.#depths;
  }

  /** At the end, the instruction that was trapped, or else the last one. */
  addressAt(step: number): number {
    return step < this.steps ? this.trail.addresses[step] : this.#lastAddress;
  }

  siteAt(step: number): Site {
    return siteAt(this.subject.program, this.addressAt(step)) as Site;
  }

  decodedAt(step: number): Decoded {
    return this.subject.machine.decoded[this.addressAt(step) >> 1] as Decoded;
  }

  layerAt(step: number): string {
    return this.books.layerNames[this.layers[step]];
  }

  /** Puts the machine at a step. */
  seek(step: number): Machine {
    const { machine } = this.subject;
    const checkpoint = Math.min(Math.floor(step / this.interval), this.#checkpoints.length - 1);
    rewind(this.subject, this.call);
    if (checkpoint < 0) return machine;
    machine.restore(this.#checkpoints[checkpoint]);
    for (let at = checkpoint * this.interval; at < step; at++) machine.step();
    return machine;
  }

  /** The step that is under way at a cycle. */
  stepAt(cycle: number): number {
    const checkpoint = Math.max(
      0,
      this.#checkpoints.findLastIndex(({ cycles }) => cycles <= cycle),
    );
    let step = checkpoint * this.interval;
    for (
      let now = this.#checkpoints[checkpoint]?.cycles;
      step < this.steps && now + this.trail.cycles[step] <= cycle;
      step++
    ) {
      now += this.trail.cycles[step];
    }
    return step;
  }

  /** By step, how many of the instructions that `ticking` marks have run before it. */
  ticksBefore(ticking: Uint8Array): Uint32Array {
    if (this.#counted?.ticking === ticking) return this.#counted.ticks;
    const ticks = new Uint32Array(this.steps + 1);
    for (let step = 0; step < this.steps; step++)
      ticks[step + 1] = ticks[step] + ticking[this.trail.addresses[step] >> 1];
    this.#counted = { ticking, ticks };
    return ticks;
  }
}
