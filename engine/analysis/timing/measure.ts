// Whether the time really varies, by runs that differ only in key and data.
import type { Message } from '../../harness/message.ts';
import type { Noise } from '../../harness/noise.ts';
import type { Role } from '../../harness/roles.ts';
import type { Work } from '../pacing.ts';
import type { Timing } from '../report.ts';
import type { Subject } from '../subject.ts';
import { type Costs, costOf, type Witness } from '../verdict/ledger.ts';
import { callsOf, type Stage } from './stage.ts';

/** Runs of the messages; fewer once they have taken so many cycles. */
const MEASURED = { runs: 64, least: 4, cycles: 20_000_000 };

export interface Plan {
  /** They are run with other keys and data, and then again on the used context. */
  messages: Message[];
  /** If that shows nothing, these are run as they are and `again` times more; but not for times that have been seen. */
  others: (Stage & Partial<Witness>)[];
  again: number;
}

/** The fewest and the most cycles of an entry's calls. */
export type Span = Pick<Costs, 'min' | 'max'>;

export function* measure(
  subject: Subject,
  { messages, others, again }: Plan,
  noise: Noise,
  seed: number,
): Work<Pick<Timing, 'varies' | 'runs'> & { spans: Map<Role, Span> }> {
  const spans = new Map<Role, Span>();
  const seen = new Set<string>();
  let [runs, spent] = [0, 0];
  function* timeOf(stage: Stage): Work<string> {
    const costs: string[] = [];
    for (const outcome of callsOf(subject, stage, seed)) {
      if (outcome.fault) break;
      costs.push(costOf(outcome));
      const { call, cycles } = outcome;
      const { min = cycles, max = cycles } = spans.get(call.role) ?? {};
      spans.set(call.role, { min: Math.min(min, cycles), max: Math.max(max, cycles) });
      spent += cycles;
      yield;
    }
    for (const cost of costs) seen.add(cost);
    runs++;
    return String(costs);
  }
  /** The first two runs have all bits 0 and all bits 1. */
  function withSecrets(given: Message[], run: number): Message[] {
    const secret = (length: number): Uint8Array =>
      run < 2 ? new Uint8Array(length).fill(-run) : noise.bytes(length);
    const key = subject.contract.key ?? secret(subject.contract.keyBytes);
    return given.map((message) => ({ ...message, key, input: secret(message.input.length) }));
  }

  const twice = [false, true].flatMap((keyed) => messages.map((message) => ({ ...message, keyed })));
  const times = new Set<string>();
  while (messages.length > 0 && runs < MEASURED.runs && (runs < MEASURED.least || spent < MEASURED.cycles))
    times.add(yield* timeOf({ trial: { messages: withSecrets(twice, runs) } }));
  if (times.size > 1) return { varies: true, runs, spans };

  spent = 0;
  for (const { trial, wish, costs } of others) {
    if (spent >= MEASURED.cycles || costs?.every((cost) => seen.has(cost))) continue;
    const own = yield* timeOf({ trial, wish });
    for (let run = 0; run < again && spent < MEASURED.cycles; run++) {
      const other = { ...trial, messages: withSecrets(trial.messages, run) };
      if ((yield* timeOf({ trial: other, wish })) !== own) return { varies: true, runs, spans };
    }
  }
  return { varies: false, runs, spans };
}
