import { CALL_CYCLE_LIMIT, type Call } from '../../harness/call.ts';
import type { Trail } from '../../machine/machine.ts';
import { rewind, type Subject } from '../subject.ts';

const LONGEST_TRAIL = 1 << 20;

/** Shows a call's trail piece by piece, each with the number of its first step. It can be walked many times. */
export type Walk = (visit: (trail: Trail, firstStep: number) => void) => void;

/** A trail that fits in one piece is kept; a longer one is simulated anew for each walk. */
export function walkOf(subject: Subject, call: Call, cycles: number): Walk {
  const room = Math.min(cycles, LONGEST_TRAIL);
  const trail: Trail = { addresses: new Uint32Array(room), cycles: new Uint8Array(room), length: 0 };
  let whole = false;
  return (visit) => {
    if (whole) return visit(trail, 0);
    rewind(subject, call);
    for (let step = 0, ended = false; !ended; step += trail.length) {
      ended = subject.machine.record(trail, CALL_CYCLE_LIMIT) !== undefined;
      whole = ended && step === 0;
      visit(trail, step);
    }
  };
}
