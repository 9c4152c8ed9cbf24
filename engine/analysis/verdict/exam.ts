import type { Contract } from '../../harness/contract.ts';
import { type Answer, type Message, modelAnswer } from '../../harness/message.ts';
import type { Trial } from '../../harness/trial.ts';
import type { Case } from '../report.ts';

/** A trial with its right answers. */
export interface Exam extends Trial, Pick<Case, 'kind' | 'title' | 'source'> {
  /** One for each message; `undefined` where there is no cipher to say. */
  expected: (Answer | undefined)[];
  /** The bytes of the first message to show when it passes. */
  shown?: { offset: number; length: number };
  /** Its calls give a stream cipher's mean cost. */
  long?: boolean;
}

export function generatedExam(
  contract: Contract,
  title: string,
  messages: Message[],
  interleaved = false,
): Exam {
  const expected = messages.map((message) => modelAnswer(contract, message));
  return { kind: 'generated', title, messages, interleaved, expected };
}
