// A kernel may keep round keys or keystream to save work. These exams find one that keeps them too long.
import type { Direction } from '../../ciphers/cipher.ts';
import type { Contract } from '../../harness/contract.ts';
import { directionsOf, type Message, modelAnswer } from '../../harness/message.ts';
import type { Noise } from '../../harness/noise.ts';
import { setupRoles } from '../../harness/session.ts';
import { type Exam, generatedExam } from './exam.ts';
import { randomMessage, servesTwo } from './generated.ts';

export function stalenessExams(contract: Contract, noise: Noise): Exam[] {
  return directionsOf(contract).flatMap((direction) => [
    ...nearlyAlike(contract, direction, noise),
    ...secondContextMidway(contract, direction, noise),
  ]);
}

/** Messages of one call, each as like the one before as can be. In a mode, the IV runs on from that one's chain. */
function nearlyAlike(contract: Contract, direction: Direction, noise: Noise): Exam[] {
  const first = randomMessage(contract, direction, noise);
  const messages = [first];
  const add = (change: (last: Message) => Partial<Message>): void => {
    const before = messages[messages.length - 1];
    const chain = contract.mode === 'ecb' ? undefined : modelAnswer(contract, before)?.chain;
    const last = { ...before, iv: chain ?? before.iv, input: noise.bytes(contract.bytes), keyed: true };
    messages.push({ ...last, ...change(last) });
  };
  const flipped = (bytes: Uint8Array, end: number): Uint8Array => bytes.with(end, (bytes.at(end) ?? 0) ^ 1);
  if (first.iv) {
    add(() => ({ iv: first.iv }));
    for (const end of [0, -1]) add(({ iv }) => ({ iv: iv && flipped(iv, end) }));
  }
  if (!contract.key && contract.keyBytes > 0)
    for (const end of [0, -1]) add(({ key }) => ({ key: flipped(key, end), keyed: false }));
  if (contract.entries.iv) {
    add(() => ({ iv: noise.bytes(contract.ivBytes), input: new Uint8Array() }));
    add(() => ({ iv: noise.bytes(contract.ivBytes) }));
  }
  const title = `Nearly the same ${contract.key ? 'IV' : first.iv ? 'key or IV' : 'key'}`;
  return messages.length > 1 ? [{ ...generatedExam(contract, title, messages), related: true }] : [];
}

/** The first context is used between each two calls that start the second. */
function secondContextMidway(contract: Contract, direction: Direction, noise: Noise): Exam[] {
  const { entries } = contract;
  const opening = setupRoles(entries, direction).length + (entries.iv ? 1 : 0);
  if (opening === 0 || !servesTwo(contract)) return [];
  const messages = [opening + 1, 1].map((calls) => randomMessage(contract, direction, noise, calls));
  return [{ ...generatedExam(contract, 'A second context started midway', messages, true), lead: opening }];
}
