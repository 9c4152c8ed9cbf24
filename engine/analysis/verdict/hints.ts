import type { Direction } from '../../ciphers/cipher.ts';
import type { Contract } from '../../harness/contract.ts';
import { PACKED_WISH } from '../../harness/layout.ts';
import { type Message, modelAnswer } from '../../harness/message.ts';
import { Noise } from '../../harness/noise.ts';
import { playAll } from '../../harness/trial.ts';
import type { Diagnostic } from '../../toolchain/source.ts';
import { confusedSpace } from '../faults/pointers.ts';
import type { Case } from '../report.ts';
import type { Subject } from '../subject.ts';
import { describeHabits, habitsOf } from './byte-order.ts';
import { differingBytes } from './cases.ts';
import type { Exam } from './exam.ts';
import { randomMessage } from './generated.ts';

/** The cause of a wrong output, where it is one of the usual ones. */
export function likelyCause(subject: Subject, direction: Direction, seed: number): Diagnostic | undefined {
  const { contract, machine } = subject;
  // The usual mistakes are those of ciphers.
  if (contract.reference) return undefined;
  const message = randomMessage(contract, direction, new Noise(seed, 2));
  if (contract.cipher?.kind === 'stream') message.input.fill(0);
  const { answers, outcomes, failed } = playAll(subject, machine, { messages: [message] }, PACKED_WISH, seed);
  const entry = contract.entries[direction];
  if (failed || !entry) return undefined;
  for (const { call } of outcomes) {
    const confusion = confusedSpace(subject, call);
    if (confusion) return confusion;
  }
  const [{ output }] = answers;
  const equals = (bytes?: Uint8Array): boolean =>
    bytes !== undefined && differingBytes(output, bytes).length === 0;
  if (equals(modelAnswer(contract, message)?.output)) return undefined;
  const opposite = direction === 'encrypt' ? 'decrypt' : 'encrypt';
  const text = equals(message.input)
    ? `${direction} leaves \`data\` as it was. ${entry.bound ? 'Say with `out=` where the result is, and check `at` and `stop`.' : 'Store the result back through the pointer that arrives in r23:r22.'}`
    : equals(modelAnswer(contract, { ...message, direction: opposite })?.output)
      ? `This routine ${opposite}s. Mark it \`@entry ${opposite}\`.`
      : entry.bound
        ? undefined
        : byteOrderHint(contract, message, output);
  return text === undefined ? undefined : { severity: 'error', ...entry.at, message: text };
}

/** Where the first block with a preset counter is wrong, the cause is not a carry. */
export function unheededCounter(
  { cipher, entries }: Contract,
  { messages: [{ block }] }: Exam,
  { offset, direction }: Case,
): Diagnostic | undefined {
  const entry = entries.iv ?? entries[direction];
  const blockBytes = (cipher?.kind === 'stream' && cipher.counter?.blockBytes) || 0;
  if (!entry || block !== 0xffn || offset >= blockBytes) return undefined;
  const message =
    "The output is wrong as soon as the counter is preset, before any carry. After `iv`, the lab writes the next block's number where @counter says: check its offset and order, and that `iv` makes no keystream ahead.";
  return { severity: 'error', ...entry.at, message };
}

function byteOrderHint(contract: Contract, message: Message, output: Uint8Array): string | undefined {
  const habits = habitsOf(contract, message, output);
  const unusual = habits && describeHabits(contract, habits);
  return (
    unusual &&
    `The cipher is right but the byte order is not: the kernel ${unusual}. Bytes lie in memory as the vectors print them, the first hex pair at the lowest address.`
  );
}
