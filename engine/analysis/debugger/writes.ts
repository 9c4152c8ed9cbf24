// Finds the instruction that last wrote a byte.
import type { Call } from '../../harness/call.ts';
import type { Outcome } from '../../harness/session.ts';
import type { Decoded } from '../../machine/decode.ts';
import { writesTo } from '../../machine/effects.ts';
import type { Scene } from '../scene.ts';
import { datumAt } from '../sites.ts';
import { replay } from '../subject.ts';
import type { Writer } from './moment.ts';
import { LONGEST_RECORDING, type Recording } from './recording.ts';

interface Write extends Pick<Writer, 'step' | 'cycle' | 'earlier'> {
  pc: number;
  decoded: Decoded;
}

/** The last one before a step of the recorded call. */
export function lastWrite(
  recording: Recording,
  before: number,
  address: number,
  flag?: number,
): Write | undefined {
  for (let end = before; end > 0; ) {
    const start = Math.floor((end - 1) / recording.interval) * recording.interval;
    const machine = recording.seek(start);
    let found: Write | undefined;
    for (let step = start; step < end; step++) {
      const decoded = recording.decodedAt(step);
      if (writesTo(address, decoded, machine, flag))
        found = { step, cycle: machine.cycles, pc: machine.pc, decoded };
      machine.step();
    }
    if (found) return found;
    end = start;
  }
  return undefined;
}

const LASTING = ['ctx', 'static data'];

/** Whether the caller may have written a byte for this call. */
function isGiven({ regions, planted }: Call, address: number): boolean {
  const given = [...regions.filter(({ name }) => !LASTING.includes(name)), ...planted];
  return datumAt(given, address) !== undefined;
}

/** The calls of a trial that come before the recorded one, as far back as a recording is long. */
export class EarlierCalls {
  readonly #recording: Recording;
  readonly #scene: Scene;
  /** The page asks again at every step. */
  readonly #known = new Map<number, Write | undefined>();

  constructor(recording: Recording, scene: Scene) {
    this.#recording = recording;
    this.#scene = scene;
  }

  /** Nothing for a byte that does not last from call to call. */
  lastWrite(address: number): Write | undefined {
    if (!this.#known.has(address)) this.#known.set(address, this.#search(address));
    return this.#known.get(address);
  }

  #search(address: number): Write | undefined {
    const { call, subject } = this.#recording;
    const inRam = address >= subject.program.device.ramStart;
    if (!inRam || !datumAt(call.regions, address) || isGiven(call, address)) return undefined;
    const outcomes = this.#scene.callsBefore(subject.machine);
    let [later, cycles] = [call, 0];
    while (outcomes.length > 0 && !isGiven(later, address)) {
      const outcome = outcomes.pop() as Outcome;
      cycles += outcome.cycles;
      if (cycles > LONGEST_RECORDING) return undefined;
      later = outcome.call;
      const found = this.#lastIn(later, address);
      const { role } = later;
      if (found)
        return { ...found, earlier: { role, nth: outcomes.filter((one) => one.call.role === role).length } };
    }
    return undefined;
  }

  #lastIn(call: Call, address: number): Write | undefined {
    const { subject } = this.#recording;
    const { machine } = subject;
    let found: Write | undefined;
    let step = 0;
    replay(subject, call, (decoded) => {
      if (writesTo(address, decoded, machine))
        found = { step, cycle: machine.cycles, pc: machine.pc, decoded };
      step++;
    });
    return found;
  }
}
