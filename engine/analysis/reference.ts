import { toHex } from '../ciphers/hex.ts';
import type { Contract } from '../harness/contract.ts';
import { PACKED_WISH } from '../harness/layout.ts';
import { directionsOf } from '../harness/message.ts';
import { play } from '../harness/trial.ts';
import { finished } from './pacing.ts';
import type { Subject } from './subject.ts';

/** The reference itself is trapped, so nothing can be compared with it. */
export class BrokenReference extends Error {}

/** Makes one kernel the model of another. Gives a sentence instead where they do not take the same input. */
export function referenceFrom(reference: Subject, own: Contract): Contract['reference'] | string {
  const { contract, machine, program } = reference;
  const shape = (one: Contract): string =>
    String([one.bytes, one.keyBytes, one.ivBytes, one.mode, directionsOf(one), one.key]);
  if (shape(contract) !== shape(own))
    return `${program.main} must have the same sizes, mode, directions and baked key to be the reference.`;
  return {
    identity: JSON.stringify([toHex(program.image), contract.entries]),
    answer(message) {
      const exam = { messages: [{ ...message, keyed: false }] };
      const { failed, answers } = finished(play(reference, machine, exam, PACKED_WISH, 0));
      if (failed)
        throw new BrokenReference(
          `The reference, ${program.main}, is stopped or breaks the C convention. Check it by itself.`,
        );
      return answers[0];
    },
  };
}
