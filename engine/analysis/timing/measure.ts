// Whether the time really varies, where the analysis has not shown it constant.
import type { Message } from '../../harness/message.ts';
import type { Noise } from '../../harness/noise.ts';
import type { Work } from '../pacing.ts';
import type { Timing } from '../report.ts';
import type { Subject } from '../subject.ts';
import { costOf, type Witness } from '../verdict/ledger.ts';
import { callsOf, type Stage } from './stage.ts';

/** Runs on other secrets; fewer once they have taken so many cycles. Any other trial gets `again` more. */
const MEASURED = { runs: 64, least: 4, again: 8, cycles: 20_000_000 };

/**
 * Runs the messages with other keys and data, and then again on the used context. If their time never varies,
 * does so with each of the `others`, but for witnesses to times that have been seen.
 */
export function* measure(
  subject: Subject,
  messages: Message[],
  others: (Stage & Partial<Witness>)[],
  noise: Noise,
  seed: number,
): Work<Pick<Timing, 'varies' | 'runs'>> {
  const seen = new Set<string>();
  let [runs, spent] = [0, 0];
  function* timeOf(stage: Stage): Work<string> {
    const costs: string[] = [];
    for (const outcome of callsOf(subject, stage, seed)) {
      if (outcome.fault) break;
      costs.push(costOf(outcome));
      spent += outcome.cycles;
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
  while (runs < MEASURED.runs && (runs < MEASURED.least || spent < MEASURED.cycles))
    times.add(yield* timeOf({ trial: { messages: withSecrets(twice, runs) } }));
  if (times.size > 1) return { varies: true, runs };

  spent = 0;
  for (const { trial, wish, costs } of others) {
    if (spent >= MEASURED.cycles || costs?.every((cost) => seen.has(cost))) continue;
    const own = yield* timeOf({ trial, wish });
    for (let run = 0; run < MEASURED.again && spent < MEASURED.cycles; run++) {
      const other = { ...trial, messages: withSecrets(trial.messages, run) };
      if ((yield* timeOf({ trial: other, wish })) !== own) return { varies: true, runs };
    }
  }
  return { varies: false, runs };
}
