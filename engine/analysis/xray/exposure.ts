import type { Cipher } from '../../ciphers/cipher.ts';
import type { Work } from '../pacing.ts';
import type { Scene, Take } from '../scene.ts';
import type { Subject } from '../subject.ts';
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

/** The 64 takes of a scene, of which take 0 has its own input. Gives a sentence instead where there are none. */
export function* takesOf(subject: Subject, scene: Scene): Work<Take[] | string> {
  if (!subject.contract.cipher) return "Bits are named after a cipher's model. Name one with `; @cipher`.";
  const takes: Take[] = [];
  while (takes.length < RUNS) {
    const take = scene.take(takes.length);
    if (!take) return 'On other inputs, a call before this one is stopped.';
    if (take.lead > LONGEST_LEAD)
      return `The call comes more than ${LONGEST_LEAD / 1e6} million cycles into its trial, which is too late to be X-rayed.`;
    takes.push(take);
    yield;
  }
  return takes;
}

/** `uniform` says that the call's path does not depend on its input. Gives a sentence where there can be no X-ray. */
export function* exposeTakes(subject: Subject, takes: Take[], uniform: boolean): Work<Exposure | string> {
  const { cipher, mode } = subject.contract;
  const convoy = yield* Convoy.of(
    subject,
    takes.map(({ call }) => call),
    uniform,
  );
  return convoy ? { takes, convoy, atlas: yield* atlasOf(cipher as Cipher, mode, takes) } : TOO_LONG;
}

export function* expose(subject: Subject, scene: Scene, uniform = false): Work<Exposure | string> {
  const takes = yield* takesOf(subject, scene);
  return typeof takes === 'string' ? takes : yield* exposeTakes(subject, takes, uniform);
}
