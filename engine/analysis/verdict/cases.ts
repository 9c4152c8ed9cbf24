import { toHex } from '../../ciphers/hex.ts';
import type { Contract } from '../../harness/contract.ts';
import type { Answer } from '../../harness/message.ts';
import type { Played } from '../../harness/trial.ts';
import type { Case } from '../report.ts';
import type { Exam } from './exam.ts';

const STREAM_ROW_BYTES = 16;

export function differingBytes(actual: Uint8Array, expected: Uint8Array): number[] {
  const wrong: number[] = [];
  for (let index = 0; index < Math.min(actual.length, expected.length); index++)
    if (actual[index] !== expected[index]) wrong.push(index);
  return wrong;
}

/** The index of the first message with a wrong answer, or −1. */
export function firstWrong({ expected }: Exam, { answers }: Played): number {
  return answers.findIndex((answer, index) => isWrong(answer, expected[index]));
}

/** Marks a played exam. The case shows its first failing message, or its first. */
export function mark(contract: Contract, exam: Exam, played: Played): Case {
  const { answers, failed, calls, wish } = played;
  const wrong = firstWrong(exam, played);
  const message = failed?.message ?? Math.max(0, wrong);
  const { direction, key, iv, input } = exam.messages[message];
  const [actual, expected] = [answers[message], exam.expected[message]];
  const row = contract.blockBytes ?? (contract.reference ? contract.bytes : STREAM_ROW_BYTES);
  const wrongAt = failed || wrong < 0 || !expected ? [] : differingBytes(actual.output, expected.output);
  let { offset, length } = exam.shown ?? { offset: 0, length: row };
  if (wrongAt[0] < offset || wrongAt[0] >= offset + length) {
    [offset, length] = [wrongAt[0] - (wrongAt[0] % row), row];
  }
  // Right data with a wrong chaining value: the chaining value is what there is to see.
  const chainOnly = !failed && wrong >= 0 && wrongAt.length === 0;
  const shown = (answer?: Answer): Uint8Array | undefined =>
    chainOnly ? answer?.chain : answer?.output.subarray(offset, offset + length);
  const [got, wanted] = [failed ? undefined : shown(actual), shown(expected)];
  const own = [...calls.keys()].filter(
    (index) => calls[index].message === message && calls[index].role === direction,
  );
  // What is shown may take several calls, of which the first are right.
  const told = wrongAt[0] ?? offset;
  const call = failed
    ? calls.length - 1
    : own[chainOnly ? own.length - 1 : Math.floor(told / contract.bytes)];
  return {
    kind: exam.kind,
    title: chainOnly ? `${exam.title}: chain after the call` : exam.title,
    source: exam.source,
    direction,
    outcome: failed ? 'trap' : wrong >= 0 ? 'wrong' : 'pass',
    key: toHex(key),
    iv: iv && toHex(iv),
    offset,
    input: toHex(input.subarray(offset, offset + length)),
    expected: wanted && toHex(wanted),
    actual: got && toHex(got),
    wrongBytes: got && wanted ? differingBytes(got, wanted) : [],
    ...(chainOnly && { chain: true }),
    trials: 1,
    call: { turn: wish.turn, stack: wish.stack, call },
  };
}

function isWrong(actual: Answer, expected?: Answer): boolean {
  const differ = (got?: Uint8Array, wanted: Uint8Array = new Uint8Array()): boolean =>
    got !== undefined && wanted.some((byte, index) => byte !== got[index]);
  return differ(actual.output, expected?.output) || differ(actual.chain, expected?.chain);
}
