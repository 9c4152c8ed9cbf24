import type { Cipher } from '../../ciphers/cipher.ts';
import { bytesOfCounter, counterOf } from '../../ciphers/counters.ts';
import type { Contract } from '../../harness/contract.ts';
import { Noise } from '../../harness/noise.ts';
import type { Work } from '../pacing.ts';
import type { Scene, Take } from '../scene.ts';
import { rewind, type Subject } from '../subject.ts';
import { type Atlas, atlasOf } from './atlas.ts';
import { Convoy, LONGEST_CALL } from './convoy.ts';
import { RUNS } from './signatures.ts';

/** What every use of the X-ray starts from: 64 runs of a call, and the model's bits for the same inputs. */
export interface Exposure {
  takes: Take[];
  convoy: Convoy;
  atlas: Atlas;
}

export const TOO_LONG = `The call is longer than the ${LONGEST_CALL / 1e6} million instructions that can be X-rayed.`;

/** The calls before the one that is X-rayed run 64 times too. */
const LONGEST_LEAD = 4_000_000;

/** Chooses what is not random in a take, given take 0. */
type Choice = (number: number, first: Take) => Parameters<Scene['take']>[1];

/** The 64 takes of a scene, of which take 0 has its own input. Gives a sentence instead where there are none. */
export function* takesOf(subject: Subject, scene: Scene, choose?: Choice): Work<Take[] | string> {
  if (!subject.contract.cipher) return 'Bits are named only in a whole kernel that has a `; @cipher`.';
  const takes: Take[] = [];
  while (takes.length < RUNS) {
    const take = scene.take(takes.length, takes[0] && choose?.(takes.length, takes[0]));
    if (!take) return 'On other inputs, a call before this one is stopped.';
    if (take.lead > LONGEST_LEAD)
      return `The call comes more than ${LONGEST_LEAD / 1e6} million cycles into its trial, which is too late to be X-rayed.`;
    takes.push(take);
    yield;
  }
  return takes;
}

/** Among how many inputs, and for calls of how many cycles, those that behave alike are looked for. */
const ALIKE = { tries: 4 * RUNS, cycles: 1_000_000 };

/**
 * 64 takes whose call lasts as long as take 0's, for a kernel that goes astray on some inputs only.
 * Nothing if too few do.
 */
export function* alikeTakesOf(subject: Subject, scene: Scene): Work<Take[] | undefined> {
  const takes: Take[] = [];
  let cycles = ALIKE.cycles;
  for (let number = 0; number < ALIKE.tries && takes.length < RUNS; number++) {
    const take = scene.take(number);
    if (take) rewind(subject, take.call);
    const ended = take && take.lead <= LONGEST_LEAD && subject.machine.run(cycles + 1).kind !== 'limit';
    if (number === 0 && !ended) return undefined;
    if (number === 0) cycles = subject.machine.cycles;
    if (ended && subject.machine.cycles === cycles) takes.push(take);
    yield;
  }
  return takes.length === RUNS ? takes : undefined;
}

/** `uniform` says that the call's path does not depend on its input. There is no convoy where the call is too long. */
export function* exposeTakes(
  subject: Subject,
  takes: Take[],
  uniform: boolean,
  outer = false,
): Work<Omit<Exposure, 'convoy'> & Partial<Exposure>> {
  const { cipher, mode } = subject.contract;
  const convoy = yield* Convoy.of(
    subject,
    takes.map(({ call }) => call),
    uniform,
  );
  return { takes, convoy, atlas: yield* atlasOf(cipher as Cipher, mode, takes, outer) };
}

const CARRYING_RUNS = 24;

/**
 * The counters of a call's blocks mostly differ in their lowest bits alone, so their other bits would have the
 * same signatures. In some runs the counter therefore wraps round between two of the blocks, which flips them all.
 */
export function carryingIvs({ mode, bytes, blockBytes = bytes }: Contract): Choice | undefined {
  const gaps = bytes / blockBytes - 1;
  if (mode !== 'ctr' || gaps < 1) return undefined;
  return (number, { offset }) => {
    if (number > CARRYING_RUNS) return undefined;
    const counter = BigInt(-1 - offset / blockBytes - (number % gaps));
    return { iv: Uint8Array.from(bytesOfCounter(counter, blockBytes)).reverse() };
  };
}

/** A word XORed into a stream's counter would have the same signatures as before, if that were the same in all runs. */
function presetCounters({ counter }: Contract): Choice | undefined {
  return counter && ((number) => ({ block: counterOf(new Noise(number).bytes(counter.length).reverse()) }));
}

/**
 * Gives a sentence where there can be no X-ray. One that is `shown` names the texts of the mode too, and varies
 * the counters.
 */
export function* expose(
  subject: Subject,
  scene: Scene,
  { uniform = false, shown = false } = {},
): Work<Exposure | string> {
  const takes = yield* takesOf(
    subject,
    scene,
    shown ? (carryingIvs(subject.contract) ?? presetCounters(subject.contract)) : undefined,
  );
  if (typeof takes === 'string') return takes;
  const { convoy, atlas } = yield* exposeTakes(subject, takes, uniform, shown);
  return convoy ? { takes, convoy, atlas } : TOO_LONG;
}
