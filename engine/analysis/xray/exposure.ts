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

/** Run 0 has the scene's own input. Gives a sentence instead where there can be no X-ray. */
export function* expose(subject: Subject, scene: Scene, uniform = false): Work<Exposure | string> {
  const { cipher, mode } = subject.contract;
  if (cipher?.kind !== 'block')
    return 'Bits are named after the model of a block cipher. Name one with `; @cipher`.';
  const takes: Take[] = [];
  while (takes.length < RUNS) {
    const take = scene.take(takes.length);
    if (!take) return 'On other inputs, a call before this one is stopped.';
    takes.push(take);
    yield;
  }
  const convoy = yield* Convoy.of(
    subject,
    takes.map(({ call }) => call),
    uniform,
  );
  return convoy ? { takes, convoy, atlas: yield* atlasOf(cipher, mode, takes) } : TOO_LONG;
}
