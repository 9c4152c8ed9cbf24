// Which calls the secrets must be followed through before constant time is shown.
import type { Call } from '../../harness/call.ts';
import { type Contract, entriesOf, takesKeyAsContext } from '../../harness/contract.ts';
import { PACKED } from '../../harness/layout.ts';
import type { Message } from '../../harness/message.ts';
import { playAll, type Trial } from '../../harness/trial.ts';
import type { Work } from '../pacing.ts';
import { reachFrom } from '../profile/reach.ts';
import { siteIndexes } from '../sites.ts';
import type { Subject } from '../subject.ts';
import { syllabusFor } from '../verdict/syllabus.ts';
import type { Explorer } from './explorer.ts';
import { Leftovers } from './leftovers.ts';
import { SECRETS, type Secret } from './taint.ts';

/** While secrets still spread from call to call: the calls of a message, and the cycles of all the further trials. */
const MOST = { calls: 512, cycles: 20_000_000 };

export function played(
  subject: Subject,
  trial: Trial,
  seed: number,
): ReturnType<typeof playAll> & { cycles: number } {
  const result = playAll(subject, subject.machine, trial, { stack: PACKED, turn: 0 }, seed);
  return { ...result, cycles: result.outcomes.reduce((sum, { cycles }) => sum + cycles, 0) };
}

function secretsOf({ regions }: Call, origins: Record<string, number>): Secret[] {
  return regions
    .filter(({ name }) => Object.hasOwn(origins, name))
    .map((region) => ({ ...region, origin: origins[region.name] }));
}

/** The secrets that the harness hands to a call. */
function secretsGiven(contract: Contract, call: Call): Secret[] {
  const keyed = takesKeyAsContext(contract) ? secretsOf(call, { ctx: SECRETS.key }) : [];
  return [
    ...keyed.map((ctx) => ({ ...ctx, size: Math.min(ctx.size, contract.keyBytes) })),
    ...secretsOf(call, SECRETS),
  ];
}

function reachableWords(subject: Subject): number[] {
  const { contract, program } = subject;
  return entriesOf(contract).flatMap(({ address, stops }) =>
    Array.from(
      reachFrom(subject, [siteIndexes(program)[address >> 1]], stops).sites,
      (site) => program.sites[site].address >> 1,
    ),
  );
}

/**
 * Says whether the explorer has been through all the code, with all the secrets that other calls can leave it.
 * `messagesOf` gives a message of so many calls for each direction.
 */
export function* followAll(
  subject: Subject,
  explorer: Explorer,
  messagesOf: (calls: number) => Message[],
  seed: number,
): Work<boolean> {
  const { contract } = subject;
  const reachable = reachableWords(subject);
  const unexplored = (): number => reachable.filter((word) => !explorer.covered[word]).length;
  const leftovers = new Leftovers(contract.entries);
  let whole = true;
  function* follow(trial: Trial): Work<number> {
    const { outcomes, failed, cycles } = played(subject, trial, seed);
    whole &&= !failed;
    for (const { call } of outcomes) {
      const secrets = [...leftovers.open(call), ...secretsGiven(contract, call)];
      whole = (yield* explorer.explore(call, secrets)) && whole;
      leftovers.close(call, explorer.taint);
      yield;
    }
    return cycles;
  }

  // A secret may take many calls to come to a branch, as through a ring buffer. Each message is longer than any
  // before: one as long would only write the same places again.
  let [calls, spent] = [2, 0];
  function* settle(): Work<void> {
    while (!leftovers.settled && calls < MOST.calls && spent < MOST.cycles) {
      calls *= 2;
      spent += yield* follow({ messages: messagesOf(calls) });
    }
  }
  yield* follow({ messages: messagesOf(calls) });
  yield* settle();

  // Code that only some public input reaches, such as a counter's carry, needs the trial that reaches it.
  const needed: Trial[] = [];
  let known = leftovers.count;
  for (const trial of syllabusFor(contract, seed).pointed) {
    const before = unexplored();
    if (before === 0) break;
    yield* follow(trial);
    if (unexplored() < before) needed.push(trial);
  }
  // Such code can leave secrets of its own, for any entry and for other such code.
  while (known < leftovers.count && spent < MOST.cycles) {
    known = leftovers.count;
    for (const trial of [{ messages: messagesOf(calls) }, ...needed]) spent += yield* follow(trial);
    yield* settle();
  }
  return whole && unexplored() === 0 && leftovers.settled && known === leftovers.count;
}
