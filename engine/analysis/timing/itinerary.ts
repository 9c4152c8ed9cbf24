// Which calls the secrets must be followed through before constant time is shown.
import type { Call } from '../../harness/call.ts';
import { type Contract, takesKeyAsContext } from '../../harness/contract.ts';
import type { Message } from '../../harness/message.ts';
import { machineFor } from '../../harness/session.ts';
import type { Work } from '../pacing.ts';
import type { Subject } from '../subject.ts';
import { costOf, type Ledger, type Witness } from '../verdict/ledger.ts';
import { syllabusFor } from '../verdict/syllabus.ts';
import { oneWayBranches, unexploredBy } from './coverage.ts';
import type { Explorer } from './explorer.ts';
import { Leftovers } from './leftovers.ts';
import { callsOf, type Stage } from './stage.ts';
import type { Secret } from './taint.ts';
import { SECRETS } from './trails.ts';

/** While secrets still spread from call to call: the calls of a message, and the cycles of all the further trials. */
const MOST = { calls: 512, cycles: 20_000_000 };

function secretsOf({ regions }: Call, origins: Record<string, number>): Secret[] {
  return regions
    .filter(({ name }) => Object.hasOwn(origins, name))
    .map((region) => ({ ...region, origin: origins[region.name] }));
}

/** The secrets that the harness hands to a call. After a message's first, `out` and CBC's `chain` hold data. */
function secretsGiven(contract: Contract, call: Call): Secret[] {
  const keyed = takesKeyAsContext(contract) ? secretsOf(call, { ctx: SECRETS.key }) : [];
  return [
    ...keyed.map((ctx) => ({ ...ctx, size: Math.min(ctx.size, contract.keyBytes) })),
    ...secretsOf(call, {
      ...SECRETS,
      out: SECRETS.data,
      ...(contract.mode === 'cbc' && { chain: SECRETS.data }),
    }),
  ];
}

/**
 * Says whether the explorer has been through all the code, with all the secrets that other calls can leave it;
 * if a secret steers the time only after the first stage, the stage in which it did; and the first address left out.
 * `messagesOf` gives a message of so many calls for each direction.
 */
export function* followAll(
  subject: Subject,
  explorer: Explorer,
  messagesOf: (calls: number) => Message[],
  { spread, witnesses }: Ledger,
  seed: number,
): Work<{ complete: boolean; telling?: Stage; unreached?: number }> {
  const { contract } = subject;
  const unexplored = unexploredBy(explorer, subject);
  const leftovers = new Leftovers(subject);
  // The explorer uses the subject's machine between a trial's calls.
  const twin = { ...subject, machine: machineFor(subject.program) };
  let whole = true;
  let telling: Stage | undefined;
  const followed = new Set<string>();
  function* follow(stage: Stage): Work<number> {
    const evenSoFar = followed.size > 0 && explorer.even;
    let cycles = 0;
    for (const outcome of callsOf(twin, stage, seed)) {
      const { call, fault } = outcome;
      whole &&= !fault;
      if (fault) break;
      cycles += outcome.cycles;
      followed.add(costOf(outcome));
      const secrets = [...leftovers.open(call), ...secretsGiven(contract, call)];
      whole = (yield* explorer.explore(call, secrets)) && whole;
      leftovers.close(call, explorer.taint);
      yield;
    }
    if (evenSoFar && !explorer.even) telling = { trial: stage.trial, wish: stage.wish };
    return cycles;
  }

  // A secret may take many calls to come to a branch, as through a ring buffer. Each message is longer than any
  // before: one as long would only write the same places again.
  let [calls, spent] = [2, 0];
  const plain = (): Stage => ({ trial: { messages: messagesOf(calls) } });
  function* settle(): Work<void> {
    while (!leftovers.settled && calls < MOST.calls && spent < MOST.cycles) {
      calls *= 2;
      spent += yield* follow(plain());
    }
  }
  yield* follow(plain());
  yield* settle();

  // Code that only some public input reaches, such as a counter's carry, needs the trial that reaches it. And
  // where calls differ in time, a secret may take over from a public cause later in a message.
  const needed: Stage[] = [];
  let known = leftovers.count;
  // A branch that has not run has both ways open.
  const open = (): number => 2 * unexplored().length + oneWayBranches(explorer, subject);
  let before = open();
  for (const trial of syllabusFor(contract, seed).pointed) {
    if (before === 0 && !(trial.long && spread && explorer.even)) continue;
    yield* follow({ trial });
    const after = open();
    if (after < before) needed.push({ trial });
    before = after;
  }
  // A public value can also let a secret into code that has been passed. So each time that the check saw is followed.
  const unexplained = ({ costs }: Witness): boolean => costs.some((cost) => !followed.has(cost));
  for (const witness of witnesses) {
    if (!explorer.even || spent >= MOST.cycles || !unexplained(witness)) continue;
    spent += yield* follow(witness);
    needed.push(witness);
  }
  // Such code can leave secrets of its own, for any entry and for other such code.
  while (known < leftovers.count && spent < MOST.cycles) {
    known = leftovers.count;
    for (const stage of [plain(), ...needed]) spent += yield* follow(stage);
    yield* settle();
  }
  const settled = leftovers.settled && known === leftovers.count;
  const unreached = unexplored()
    .map((word) => 2 * word)
    .at(0);
  return {
    complete: whole && settled && unreached === undefined && !witnesses.some(unexplained),
    telling,
    unreached,
  };
}
