// A verdict says nothing of code that no trial runs, such as the far end of a carry by branches.
import { sitesOfEntries } from '../profile/reach.ts';
import { placeOfCopy } from '../sites.ts';
import type { Subject } from '../subject.ts';
import { counted } from '../wording.ts';

const PLACES_NAMED = 3;

/** A sentence on the instructions that an entry can reach and the calls so far have not, if there are any. */
export function unrunCode(subject: Subject): string | undefined {
  const { program, machine } = subject;
  const ran = machine.wordsRun();
  const unrun = new Set(
    [...sitesOfEntries(subject)].filter((site) => !ran[program.sites[site].address >> 1]),
  );
  if (unrun.size === 0) return undefined;
  const starts = [...unrun].filter((site) => !unrun.has(site - 1)).sort((a, b) => a - b);
  const places = [...new Set(starts.map((site) => placeOfCopy(program, program.sites[site].address)))];
  const more =
    places.length > PLACES_NAMED ? ` and ${counted(places.length - PLACES_NAMED, 'more place')}` : '';
  return `${counted(unrun.size, 'instruction')} ran in no trial, at ${places.slice(0, PLACES_NAMED).join(', ')}${more}. A fault there would pass.`;
}
