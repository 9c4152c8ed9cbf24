import type { Call } from '../../harness/call.ts';
import { isCompared } from '../../harness/contract.ts';
import { directionsOf, type Message } from '../../harness/message.ts';
import { Noise } from '../../harness/noise.ts';
import type { Role } from '../../harness/roles.ts';
import type { Flow } from '../../machine/instructions.ts';
import type { Work } from '../pacing.ts';
import type { Timing, TimingFinding } from '../report.ts';
import { lineOf, placeOfCopy, siteAt } from '../sites.ts';
import type { Subject } from '../subject.ts';
import { randomMessage } from '../verdict/generated.ts';
import type { Ledger } from '../verdict/ledger.ts';
import { counted } from '../wording.ts';
import { Explorer, isUneven, type Use } from './explorer.ts';
import { followAll } from './itinerary.ts';
import { measure, type Plan, type Span } from './measure.ts';
import { SECRETS, type Trails } from './trails.ts';

const PATH_LINES = 8;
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

  const findings = new Map<string, TimingFinding>();
  for (const [address, use] of [...explorer.uses].sort(
    (a, b) => Number(isUneven(b[1])) - Number(isUneven(a[1])),
  )) {
    const kind = use.kind === 'index' ? 'secret-index' : isUneven(use) ? 'variable-time' : 'balanced-branch';
    const at = lineOf(siteAt(program, address) ?? program.sites[0]);
    const place = `${at.file}:${at.line} ${use.kind === 'index'}`;
    if (!findings.has(place))
      findings.set(place, {
        kind,
        ...at,
        message: messageOf(use, varies),
        ...pathOf(subject, explorer.taint.trails, use.origin),
      });
  }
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
    findings: [...findings.values()],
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

function messageOf(use: Use, varies: boolean): string {
  if (use.kind === 'index')
    return 'The address depends on a secret. AVR has no cache, so it costs no time, but it can show in the power drawn.';
  const effect = varies ? 'so the time varies' : 'so the time may vary';
  if (use.kind === 'open' && use.computed)
    return `The address jumped to depends on a secret. The lab cannot compare the ways from there, ${varies ? 'and the time varies' : effect}.`;
  if (use.kind === 'open')
    return `The way on depends on a secret, and the ways could not be followed until they meet, ${effect}.`;
  if (use.kind === 'nest')
    return `A secret picks the way, and one way has a further branch on a secret whose ways differ in cycles, ${effect}. Even out the inner branch first.`;
  const [less, more] = use.cycles;
  return less === more
    ? `A secret picks the way, and both ways take ${counted(less, 'cycle')}. It costs no time, but it can show in the power drawn.`
    : `A branch on a secret takes ${less} or ${more} cycles, ${effect}. Pad the shorter way, or use a mask.`;
}

/** From the secret to the finding. Of a long path, its first and last lines. */
function pathOf(
  { program }: Subject,
  trails: Trails,
  origin: number,
): Pick<TimingFinding, 'secret' | 'path'> {
  const { secret, addresses } = trails.of(origin);
  const lines = addresses.flatMap((address) => siteAt(program, address) ?? []).map(lineOf);
  const path = [...new Map(lines.map((line) => [`${line.file}:${line.line}`, line])).values()];
  path.splice(PATH_LINES / 2, path.length - PATH_LINES);
  return { secret, path };
}
