import { toHex } from '../../ciphers/hex.ts';
import { PORTS, type PortName, USUAL_ARGUMENTS } from '../../harness/binding.ts';
import { type Contract, entriesOf, readContract, takesKeyAsContext } from '../../harness/contract.ts';
import { PACKED_WISH } from '../../harness/layout.ts';
import { directionsOf, type Message } from '../../harness/message.ts';
import { Noise } from '../../harness/noise.ts';
import { readOptions, splitLayout, writeOptions } from '../../harness/options.ts';
import { asPrinted } from '../../harness/orders.ts';
import type { Role } from '../../harness/roles.ts';
import { playAll } from '../../harness/trial.ts';
import type { Annotation } from '../../toolchain/program.ts';
import type { Work } from '../pacing.ts';
import type { Offer } from '../report.ts';
import type { Subject } from '../subject.ts';
import { describeHabits, type Habits, habitsOf, habitsOnVector } from './byte-order.ts';
import type { Exam } from './exam.ts';
import { Examination } from './examination.ts';
import { randomMessage } from './generated.ts';
import { publishedExams } from './published.ts';

const PRINTED = { phrase: '', suffixes: [] };

/** Looks for layouts with which a wrong kernel is right. They are offered only once they pass the whole check. */
export function* offerFor(subject: Subject, seed: number): Work<Offer | undefined> {
  const { cipher, reference, vectors } = subject.contract;
  const bound = entriesOf(subject.contract).some((entry) => entry.bound);
  if (!cipher && !(reference && bound) && vectors.length === 0) return undefined;
  const plain = rebound(subject, { key: PRINTED, input: PRINTED, output: PRINTED });
  if (!plain) return undefined;
  const { contract } = plain;
  const habits = habitsIn(plain, bound, seed);
  const changed = habits && rebound(subject, habits);
  const before = subject.program.annotations;
  const edits = (changed?.program.annotations ?? [])
    .filter((annotation, index) => annotation.text !== before[index].text)
    .map(({ file, line, word, text }) => ({ file, line, text: `@${word} ${text}` }));
  if (!changed || edits.length === 0) return undefined;
  const examination = new Examination(changed, seed);
  for (const _ of examination.run()) yield;
  const described = describeHabits(contract, habits) ?? 'takes and gives all bytes as printed';
  return examination.failure ? undefined : { sentence: `The code ${described}. Bound so, it passes.`, edits };
}

function habitsIn(plain: Subject, sliced: boolean, seed: number): Habits | undefined {
  const { contract, machine } = plain;
  const answer = (message: Message): Uint8Array | undefined => {
    const { answers, failed } = playAll(plain, machine, { messages: [message] }, PACKED_WISH, seed);
    return failed ? undefined : answers[0].output;
  };
  const [direction] = directionsOf(contract);
  const noise = new Noise(seed, 2);
  if (!contract.cipher && !contract.reference) {
    // The vector with the most varied bytes fits the fewest orders.
    const variety = ({ messages: [{ key, input }] }: Exam): number => new Set(key).size + new Set(input).size;
    const [{ messages, expected }] = publishedExams(contract, noise)
      .filter((exam) => exam.messages[0].direction === direction)
      .sort((a, b) => variety(b) - variety(a));
    return expected[0] && habitsOnVector(contract, messages[0], expected[0].output, answer);
  }
  const message = randomMessage(contract, direction, noise);
  if (contract.cipher?.kind === 'stream') message.input.fill(0);
  const output = answer(message);
  return output && habitsOf(contract, message, output, sliced);
}

/** The kernel with the layouts of its annotations replaced. */
function rebound(subject: Subject, habits: Habits): Subject | undefined {
  const { contract: old } = subject;
  const rewritten = (annotation: Annotation): string => {
    const { word, text } = annotation;
    if (word === 'key' && old.key && habits.key.suffixes.length > 0)
      return toHex(asPrinted(old.key, habits.key.suffixes));
    return word === 'entry' ? withLayouts(old, text, habits) : text;
  };
  const annotations = subject.program.annotations.map((one) => ({ ...one, text: rewritten(one) }));
  const program = { ...subject.program, annotations };
  const { contract } = readContract(program, old.reference !== undefined);
  return contract && { ...subject, program, contract: { ...contract, reference: old.reference } };
}

function withLayouts(contract: Contract, text: string, habits: Habits): string {
  const { lead, pairs } = readOptions(text);
  const role = lead.toLowerCase() as Role;
  const { ports = {} } = contract.entries[role] ?? {};
  const stream = contract.cipher?.kind === 'stream';
  // The habits are those of the first direction; the other undoes it.
  const [taken, given] =
    role === directionsOf(contract)[0] ? [habits.input, habits.output] : [habits.output, habits.input];
  const key = contract.key ? PRINTED : habits.key;
  const orders: Record<PortName, Habits['key']> = {
    ctx: takesKeyAsContext(contract) ? key : PRINTED,
    key,
    iv: habits.input,
    chain: habits.input,
    data: stream ? habits.output : taken,
    out: stream ? habits.output : given,
  };
  const options = new Map(
    pairs.map(([name, value]) => [name === 'iv' && ports.chain ? 'chain' : name, value]),
  );
  const placeOf = (name: PortName): string =>
    splitLayout(options.get(name) ?? `arg${(26 - (USUAL_ARGUMENTS[name] ?? 0)) / 2}`)[0];
  if (ports.data && !ports.out && orders.out.phrase !== orders.data.phrase)
    options.set('out', placeOf('data'));
  for (const name of PORTS) {
    const { suffixes } = orders[name];
    if (options.has(name) || (ports[name] && suffixes.length > 0))
      options.set(name, [placeOf(name), ...suffixes].join(':'));
  }
  const next = writeOptions({ lead, pairs: [...options] });
  return next === writeOptions({ lead, pairs }) ? text : next;
}
