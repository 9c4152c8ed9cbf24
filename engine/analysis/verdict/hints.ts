import type { Direction } from '../../ciphers/cipher.ts';
import { type Contract, entriesOf, isUnconventional } from '../../harness/contract.ts';
import { PACKED_WISH } from '../../harness/layout.ts';
import { type Message, modelAnswer } from '../../harness/message.ts';
import { Noise } from '../../harness/noise.ts';
import { type Played, playAll } from '../../harness/trial.ts';
import type { Diagnostic, SourceLine } from '../../toolchain/source.ts';
import { confusedSpace } from '../faults/pointers.ts';
import type { Case } from '../report.ts';
import type { Subject } from '../subject.ts';
import { counted } from '../wording.ts';
import { describeHabits, habitsOf } from './byte-order.ts';
import { differingBytes, firstWrong } from './cases.ts';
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
      : undefined;
  if (text) return { severity: 'error', ...entry.at, message: text };
  return entry.bound ? undefined : byteOrderHint(contract, entry.at, message, output);
}

const START_UP = {
  __do_global_ctors:
    'The program has global constructors, and the lab runs none before a function. If this one needs them, call them or build its objects in `setup`.',
  malloc:
    'The program has `malloc`, and the lab gives a function no heap. If this one needs memory, take it from `ctx`.',
};

/** What compiled code may miss when its functions are called with no start-up code. */
export function missingStartUp({ contract, program }: Subject): Diagnostic[] {
  if (isUnconventional(contract)) return [];
  const [{ at }] = entriesOf(contract);
  return Object.entries(START_UP)
    .filter(([symbol]) => program.symbols.some(({ name }) => name === symbol))
    .map(([, message]) => ({ severity: 'warning', ...at, message }));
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

/** Where the wrong message is right after a reset, says what came before it. */
export function staleState(
  subject: Subject,
  exam: Exam,
  played: Played,
  seed: number,
): Diagnostic | undefined {
  const index = firstWrong(exam, played);
  const [before, own] = [exam.messages[index - 1], exam.messages[index]];
  if (!before && !played.interleaved) return undefined;
  const alone = { ...exam, messages: [{ ...own, keyed: false }], expected: [exam.expected[index]] };
  const wrongIn = (one: Exam, noise: number): number | undefined => {
    const again = playAll(subject, subject.machine, one, played.wish, noise);
    return again.failed ? undefined : firstWrong(one, again);
  };
  const entry = subject.contract.entries[own.direction];
  // With other noise the fault must stay, or it lies in a register or a byte that is read before it is set.
  if (!entry || wrongIn(alone, seed) !== -1 || wrongIn(exam, seed + 1) !== index) return undefined;
  const message = played.interleaved
    ? 'The failing input is right by itself, and wrong while a second context is in use. Check what the two share in static data.'
    : `The failing input is right by itself, and wrong after ${comparedTo(before, own)}. Check what the context and the static data keep from it.`;
  return { severity: 'error', ...entry.at, message };
}

/** `a message of 16 bytes with the same key and another IV`. */
function comparedTo(before: Message, own: Message): string {
  const likeness = (noun: string, one?: Uint8Array, other?: Uint8Array): string[] => {
    if (!one || !other) return [];
    const places = differingBytes(one, other);
    const near = `${noun === 'IV' ? 'an' : 'a'} ${noun} that differs only in byte ${places[0]}`;
    return [places.length === 0 ? `the same ${noun}` : places.length === 1 ? near : `another ${noun}`];
  };
  const traits = [...likeness('key', before.key, own.key), ...likeness('IV', before.iv, own.iv)].join(
    ' and ',
  );
  const way = before.direction === own.direction ? '' : `, to ${before.direction},`;
  return `a message of ${counted(before.input.length, 'byte')}${way} with ${traits}`;
}

/** At the first entry that reads a wrong order; `at` is that of the data's. */
function byteOrderHint(
  contract: Contract,
  at: SourceLine,
  message: Message,
  output: Uint8Array,
): Diagnostic | undefined {
  const habits = habitsOf(contract, message, output);
  const unusual = habits && describeHabits(contract, habits);
  if (!unusual) return undefined;
  const { setup, iv } = contract.entries;
  const reader = habits.key.suffixes.length > 0 ? setup : habits.input.suffixes.length > 0 ? iv : undefined;
  return {
    severity: 'error',
    ...(reader?.at ?? at),
    message: `The cipher is right but the byte order is not: the kernel ${unusual}. Bytes lie in memory as the vectors print them, the first hex pair at the lowest address.`,
  };
}
