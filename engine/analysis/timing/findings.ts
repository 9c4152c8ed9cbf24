// What the secrets were seen to do, told line by line.
import type { Site } from '../../toolchain/program.ts';
import type { SourceLine } from '../../toolchain/source.ts';
import { macroCallsOf } from '../debugger/motions.ts';
import type { TimingFinding } from '../report.ts';
import { distinctLines, lineOf, siteAt } from '../sites.ts';
import type { Subject } from '../subject.ts';
import { counted } from '../wording.ts';
import { type Explorer, isUneven, type Use } from './explorer.ts';
import type { Trails } from './trails.ts';

const PATH_LINES = 8;

/** The gravest first. `varies` is whether runs took different times. */
export function findingsOf(subject: Subject, { uses, taint }: Explorer, varies: boolean): TimingFinding[] {
  const { program } = subject;
  const byLine = new Map<string, { use: Use; site: Site; uneven: Site[] }>();
  for (const [address, use] of [...uses].sort((a, b) => Number(isUneven(b[1])) - Number(isUneven(a[1])))) {
    const site = siteAt(program, address) ?? program.sites[0];
    const { file, line } = lineOf(site);
    const place = `${file}:${line} ${use.kind === 'index'}`;
    const found = byLine.get(place) ?? { use, site, uneven: [] };
    if (isUneven(use)) found.uneven.push(site);
    byLine.set(place, found);
  }
  // The runs do not tell which of several branches made them differ.
  const causes = [...byLine.values()].filter(({ use }) => isUneven(use) && use.kind !== 'nest');
  const seen = causes.length > 1 ? 'which may be why the time varies' : 'so the time varies';
  return Array.from(byLine.values(), ({ use, site, uneven }) => ({
    kind: use.kind === 'index' ? 'secret-index' : isUneven(use) ? 'variable-time' : 'balanced-branch',
    ...lineOf(site),
    message: messageOf(use, varies ? seen : 'so the time may vary'),
    ...pathOf(subject, taint.trails, use.origin),
    calls: callsAround(uneven),
  }));
}

function callsAround(sites: Site[]): SourceLine[] | undefined {
  const calls = distinctLines(sites.flatMap(macroCallsOf).map(({ file, line }) => ({ file, line })));
  return calls.length > 0 ? calls : undefined;
}

function messageOf(use: Use, effect: string): string {
  if (use.kind === 'index')
    return 'The address depends on a secret. AVR has no cache, so it costs no time, but it can show in the power drawn.';
  if (use.kind === 'open' && use.computed)
    return `The address jumped to depends on a secret, ${effect}. The lab cannot compare the ways from there.`;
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
  const path = distinctLines(addresses.flatMap((address) => siteAt(program, address) ?? []).map(lineOf));
  path.splice(PATH_LINES / 2, path.length - PATH_LINES);
  return { secret, path };
}
