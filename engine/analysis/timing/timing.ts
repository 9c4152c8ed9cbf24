import type { Call } from '../../harness/call.ts';
import { isCompared } from '../../harness/contract.ts';
import { directionsOf, type Message } from '../../harness/message.ts';
import { Noise } from '../../harness/noise.ts';
import type { Role } from '../../harness/roles.ts';
import type { Flow } from '../../machine/instructions.ts';
import type { Work } from '../pacing.ts';
import type { Timing } from '../report.ts';
import { placeOfCopy } from '../sites.ts';
import type { Subject } from '../subject.ts';
import { randomMessage } from '../verdict/generated.ts';
import type { Ledger } from '../verdict/ledger.ts';
import { counted } from '../wording.ts';
import { Explorer } from './explorer.ts';
import { findingsOf } from './findings.ts';
import { followAll } from './itinerary.ts';
import { measure, type Plan, type Span } from './measure.ts';
import { SECRETS } from './trails.ts';

const STEERED: Flow[] = ['branch', 'skip', 'indirect-jump', 'indirect-call'];
const OTHERWISE =
  'Calls that differ in time also differ in more than key and data, such as their place in a message or a preset counter.';
const UNBOUND =
  'Only the buffers count as secret. For a value in a register, say so, as in `; @entry encrypt data=r24`.';

/** Whether a call takes the same path whatever its buffers and its context hold. */
export function hasOnePath(subject: Subject, call: Call): Work<boolean> {
  const everything = call.regions.map((region) => ({ ...region, origin: SECRETS.data }));
  return new Explorer(subject).explore(call, everything, true);
}

/** Follows the key and the data through a kernel whose calls all return. */
export function* timingOf(subject: Subject, ledger: Ledger, seed: number): Work<Timing> {
  const { contract, program } = subject;
  const noise = new Noise(seed, 4);
  const messagesOf = (calls: number): Message[] =>
    directionsOf(contract).map((direction) => randomMessage(contract, direction, noise, calls));
  const explorer = new Explorer(subject);
  const { complete, telling, unreached } = yield* followAll(subject, explorer, messagesOf, ledger, seed);
  // A helper with no annotations may well branch on an argument that is meant to be secret.
  const branches = subject.machine.decoded.some((one) => one && STEERED.includes(one.flow));
  if (branches && explorer.taint.trails.empty && explorer.uses.size === 0 && !isCompared(contract))
    return {
      varies: false,
      constant: false,
      runs: 0,
      summary: 'No key or data is read',
      findings: [],
      doubt: UNBOUND,
    };
  const cleared = complete && explorer.even;
  // Where calls differ in time, runs must bear the analysis out.
  const plan: Plan = cleared
    ? { messages: [], others: ledger.spread ? ledger.witnesses : [], again: 3 }
    : { messages: messagesOf(2), others: [...(telling ? [telling] : []), ...ledger.witnesses], again: 8 };
  const { varies, runs, spans } = yield* measure(subject, plan, noise, seed);
  const shown = cleared && !varies;

  const summary = shown
    ? `Constant time${contract.key ? ' in the data; other keys were not tried' : ''}`
    : varies
      ? 'Time varies with the key or the data'
      : `No variation seen in ${counted(runs, 'run')}`;
  const explained = !varies && [...spans.values()].some(({ min, max }) => min < max);
  const times =
    shown || spans.size === 0
      ? undefined
      : `In the timing runs, ${timesOf(spans, ledger)}.${explained ? ` ${OTHERWISE}` : ''}`;
  const doubt =
    shown || varies || !explorer.even
      ? undefined
      : unreached === undefined
        ? 'The lab gave up before it had followed all that one call can leave for the next.'
        : `The timing's runs do not come to ${placeOfCopy(program, unreached)}, so no secret was followed from there.`;
  return {
    varies,
    constant: shown && !contract.key,
    runs,
    summary,
    times,
    findings: findingsOf(subject, explorer, varies),
    doubt,
  };
}

/** What each entry took in the timing's own runs, which may come upon a time that the verdict's calls did not. */
function timesOf(spans: Map<Role, Span>, { entries }: Ledger): string {
  const cyclesOf = ({ min, max }: Span): string =>
    `${min < max ? `${min.toLocaleString('en')} to ` : ''}${counted(max, 'cycle')}`;
  return Array.from(spans, ([role, span]) => {
    const reported = entries.get(role);
    const outside = reported && (span.min < reported.min || span.max > reported.max);
    return `${role} took ${cyclesOf(span)}${outside ? `, which goes outside the reported ${cyclesOf(reported)}` : ''}`;
  }).join('; ');
}
