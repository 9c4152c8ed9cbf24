import type { Decoded } from '../../machine/decode.ts';
import type { Moment } from './moment.ts';
import type { Recording } from './recording.ts';

const [ZL, ZH] = [30, 31];
/** How many steps ahead, and then back, to look for a use of Z. */
const REACH = 200;

function spaceOf({ base, pointer }: Decoded): Moment['zSpace'] {
  if (pointer !== ZL) return undefined;
  return base === 'elpm' ? 'far flash' : base === 'ld' || base === 'st' ? 'ram' : 'flash';
}

/** It puts another address into Z, and does not just move Z on. */
function repoints({ writes, reads }: Decoded): boolean {
  return (writes >>> ZH) % 2 === 1 && (reads >>> ZH) % 2 === 0;
}

/** One number is an address in both RAM and flash, so the nearest use of Z as it stands says which is meant. */
export function zSpaceAt(recording: Recording, step: number): Moment['zSpace'] {
  for (const [first, way] of [
    [step, 1],
    [step - 1, -1],
  ]) {
    for (let at = first; at >= 0 && at < recording.steps && Math.abs(at - step) < REACH; at += way) {
      const decoded = recording.decodedAt(at);
      const space = spaceOf(decoded);
      if (space) return space;
      if (repoints(decoded)) break;
    }
  }
  return undefined;
}
