// A verdict says nothing of code that no trial runs, such as the far end of a carry by branches.
import { sitesOfEntries } from '../profile/reach.ts';
import { placeOfCopy } from '../sites.ts';
import type { Subject } from '../subject.ts';
import { counted } from '../wording.ts';

const PLACES_NAMED = 3;

/**
 * A sentence on the instructions that an entry can reach and the calls so far have not, if there are any.
 * Where later calls were compared with nothing, `compared` has the words that had run before them.
 */
export function unrunCode(subject: Subject, compared?: Uint8Array): string | undefined {
  const { program, machine } = subject;
  const ran = machine.wordsRun();
  const wordOf = (site: number): number => program.sites[site].address >> 1;
  const unrun = new Set([...sitesOfEntries(subject)].filter((site) => !(compared ?? ran)[wordOf(site)]));
  if (unrun.size === 0) return undefined;
  const when = [...unrun].some((site) => ran[wordOf(site)]) ? 'for none of your vectors' : 'in no trial';
  const starts = [...unrun].filter((site) => !unrun.has(site - 1)).sort((a, b) => a - b);
  const places = [...new Set(starts.map((site) => placeOfCopy(program, program.sites[site].address)))];
  const more =
    places.length > PLACES_NAMED ? ` and ${counted(places.length - PLACES_NAMED, 'more place')}` : '';
  return `${counted(unrun.size, 'instruction')} ran ${when}, at ${places.slice(0, PLACES_NAMED).join(', ')}${more}. A fault there would pass.`;
}
