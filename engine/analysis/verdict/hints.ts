import type { Direction } from '../../ciphers/cipher.ts';
import { PACKED } from '../../harness/layout.ts';
import { modelAnswer } from '../../harness/message.ts';
import { Noise } from '../../harness/noise.ts';
import { playAll } from '../../harness/trial.ts';
import type { Diagnostic } from '../../toolchain/source.ts';
import { confusedSpace } from '../faults/pointers.ts';
import type { Subject } from '../subject.ts';
import { byteOrderHint } from './byte-order.ts';
import { differingBytes } from './cases.ts';
import { randomMessage } from './generated.ts';

/** The cause of a wrong output, where it is one of the usual ones. */
export function likelyCause(subject: Subject, direction: Direction, seed: number): Diagnostic | undefined {
  const { contract, machine } = subject;
  // The usual mistakes are those of ciphers.
  if (contract.reference) return undefined;
  const message = randomMessage(contract, direction, new Noise(seed, 2));
  if (contract.cipher?.kind === 'stream') message.input.fill(0);
  const { answers, outcomes, failed } = playAll(
    subject,
    machine,
    { messages: [message] },
    { stack: PACKED, turn: 0 },
    seed,
  );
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
    ? `${direction} leaves \`data\` as it was. Store the result back through the pointer that arrives in r23:r22.`
    : equals(modelAnswer(contract, { ...message, direction: opposite })?.output)
      ? `This routine ${opposite}s. Mark it \`@entry ${opposite}\`.`
      : byteOrderHint(contract, message, output);
  return text === undefined ? undefined : { severity: 'error', ...entry.at, message: text };
}
