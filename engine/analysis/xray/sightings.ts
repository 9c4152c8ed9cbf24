import type { Decoded } from '../../machine/decode.ts';
import type { Work } from '../pacing.ts';
import { type Atlas, bitOf } from './atlas.ts';
import { Convoy } from './convoy.ts';
import type { Judgement } from './feeders.ts';
import { RUNS, signaturesOfByte, UNKNOWN, varietyOf } from './signatures.ts';

const WINDOW_TICKS = 1024;
/** A tick shows its two operands, and the two registers of its result. */
const SLOTS = 4;
export const NEVER = -1;
/** The kinds of a result's bits: the model's; others that vary with the input; those that hardly do; those not seen before. */
const [NAMED, NAMELESS, FIXED, NEW] = [1, 2, 4, 8];

/** The bits to look out for, each by a name. */
export type Sought = Pick<Atlas, 'signatures' | 'numberOf' | 'table'>;

/** When each of the model's bits first appears in a register during one call. */
export class Sightings {
  readonly #atlas: Sought;
  /** By signature number and by the bit's value in run 0: the number of ticks that had run. */
  readonly #ticks: Int32Array;
  /** By signature number, the same for its last appearance, either way up. */
  readonly #lastTicks: Int32Array;
  /** By tick. */
  #results = new Uint8Array(0);

  constructor(atlas: Sought) {
    this.#atlas = atlas;
    this.#ticks = new Int32Array(2 * atlas.table.size).fill(NEVER);
    this.#lastTicks = new Int32Array(atlas.table.size).fill(NEVER);
  }

  /** The tick at which a name first appears as it is, or inverted. A bit that hardly varies is never seen. */
  tickOf(name: number, inverted: boolean): number {
    const number = this.#atlas.numberOf[name];
    return number < 0 ? NEVER : this.#ticks[2 * number + (bitOf(this.#atlas, name) ^ Number(inverted))];
  }

  /** The same, whichever way it appears first. */
  firstTickOf(name: number): number {
    const [plain, inverted] = [this.tickOf(name, false), this.tickOf(name, true)];
    return plain === NEVER || inverted === NEVER ? Math.max(plain, inverted) : Math.min(plain, inverted);
  }

  /** The tick at which a name is last made or loaded, either way up. */
  lastTickOf(name: number): number {
    const number = this.#atlas.numberOf[name];
    return number < 0 ? NEVER : this.#lastTicks[number];
  }

  /** The tick at which the last bit appeared. */
  get latest(): number {
    return this.#ticks.reduce((most, tick) => Math.max(most, tick), NEVER);
  }

  /** The result of the instruction that runs after so many ticks is good if all its bits are the model's. */
  judge(tick: number): Judgement {
    const kinds = this.#results[tick] & ~NEW;
    return kinds & NAMELESS ? 'suspect' : kinds === NAMED ? 'good' : 'unknown';
  }

  /** Whether that result has a bit of the model that had not appeared: the instruction does more than move bits. */
  isNew(tick: number): boolean {
    return (this.#results[tick] & NEW) !== 0;
  }

  /** Watches the whole call. Gives false if its runs do not stay abreast. */
  *watch(convoy: Convoy): Work<boolean> {
    const { data, decoded: program } = convoy.subject.machine;
    // What is written off the ticks is seen when a tick reads it.
    const strayed = program.reduce(
      (set, one, word) => (one && !convoy.ticking[word] ? set | one.writes : set),
      0,
    );
    const shown = program.map((one) => one && registersShown(one, strayed));
    const values = new Uint8Array(WINDOW_TICKS * SLOTS * RUNS);
    const slotsOfTick: (number[] | undefined)[] = [];
    const signatures = new Int32Array(16);
    this.#results = new Uint8Array(convoy.ticks);
    for (let halt = convoy.start; halt.tick < convoy.ticks; ) {
      const from = halt.tick;
      const to = Math.min(from + WINDOW_TICKS, convoy.ticks);
      halt = convoy.advance(halt, to, (run, tick, decoded, done) => {
        const slots = shown[decoded.address >> 1] as number[];
        slotsOfTick[tick - from] = slots;
        for (let slot = done ? 2 : 0, end = slot + 2; slot < end; slot++) {
          if (slots[slot] >= 0) values[((tick - from) * SLOTS + slot) * RUNS + run] = data[slots[slot]];
        }
      });
      if (!Convoy.abreast(halt)) return false;
      for (let tick = from; tick < to; tick++) {
        for (let slot = 0; slot < SLOTS; slot++) {
          if ((slotsOfTick[tick - from]?.[slot] ?? -1) < 0) continue;
          signaturesOfByte(values, ((tick - from) * SLOTS + slot) * RUNS, signatures);
          const kinds = this.#note(signatures, slot < 2 ? tick : tick + 1);
          if (slot >= 2) this.#results[tick] |= kinds;
        }
      }
      yield;
    }
    return true;
  }

  /** Gives the kinds of bit that the byte has. */
  #note(signatures: Int32Array, tick: number): number {
    let kinds = 0;
    for (let word = 0; word < 16; word += 2) {
      const number = this.#atlas.table.find(signatures[word], signatures[word + 1]);
      const at = 2 * number + (signatures[word] & 1);
      if (number >= 0 && this.#ticks[at] === NEVER) {
        this.#ticks[at] = tick;
        kinds |= NEW;
      }
      if (number >= 0) this.#lastTicks[number] = tick;
      if (number >= 0) kinds |= NAMED;
      else kinds |= varietyOf(signatures[word], signatures[word + 1]) === UNKNOWN ? NAMELESS : FIXED;
    }
    return kinds;
  }
}

/** For each slot a register, or −1. A copy shows nothing new. */
function registersShown({ base, d, r, reads, writes, instruction }: Decoded, strayed: number): number[] {
  const operands = [d, r].map((register) =>
    register >= 0 && ((reads & strayed) >>> register) & 1 ? register : -1,
  );
  if (instruction.feature === 'mul') return [...operands, 0, 1];
  const paired = base === 'adiw' || base === 'sbiw' || (base === 'movw' && ((strayed >>> r) & 0b11) !== 0);
  const written = d >= 0 && (writes >>> d) & 1 && base !== 'ldi' && base !== 'mov' && base !== 'movw';
  return [...operands, written || paired ? d : -1, paired ? d + 1 : -1];
}
