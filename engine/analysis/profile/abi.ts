import { KEPT_REGISTERS } from '../../harness/call.ts';
import { type Decoded, hasRegister } from '../../machine/decode.ts';
import type { Walk } from './walk.ts';

const SAVES = new Set(['push', 'mov', 'movw', 'st', 'sts']);
const RESTORES = new Set(['pop', 'mov', 'movw', 'ld', 'lds']);

const REGISTERS = [1, ...KEPT_REGISTERS];
const WATCHED = REGISTERS.reduce((set, register) => set | (1 << register), 0);

interface Executed {
  decoded: Decoded;
  first: number;
  last: number;
}

/**
 * The steps of a call that only serve the C convention, in order: a copy of a caller's register made before
 * anything writes it, the copy back that writes it last, the last clearing of r1, and the final `ret`.
 * An instruction that runs more than once is part of a loop, and so of the cipher.
 */
export function abiSteps(walk: Walk, program: readonly (Decoded | undefined)[]): number[] {
  const first = new Int32Array(program.length).fill(-1);
  const last = new Int32Array(program.length);
  let steps = 0;
  walk(({ addresses, length }, firstStep) => {
    for (let index = 0; index < length; index++) {
      const word = addresses[index] >> 1;
      if (first[word] < 0) first[word] = firstStep + index;
      last[word] = firstStep + index;
    }
    steps = firstStep + length;
  });
  const executed = program.flatMap((decoded, word): Executed[] =>
    decoded && first[word] >= 0 ? [{ decoded, first: first[word], last: last[word] }] : [],
  );

  const involved = executed.filter(({ decoded }) => ((decoded.reads | decoded.writes) & WATCHED) !== 0);
  const returned = executed.some(
    ({ decoded, last: step }) => step === steps - 1 && decoded.flow === 'return',
  );
  const found = new Set(returned ? [steps - 1] : []);
  const once = (one: Executed): boolean => one.first === one.last;
  for (const register of REGISTERS) {
    let [firstWrite, lastWriter, save]: [number, Executed?, Executed?] = [steps];
    for (const one of involved) {
      if (hasRegister(one.decoded.writes, register)) {
        firstWrite = Math.min(firstWrite, one.first);
        if (one.last > (lastWriter?.last ?? -1)) lastWriter = one;
      } else if (
        SAVES.has(one.decoded.base) &&
        hasRegister(one.decoded.reads, register) &&
        one.first < (save?.first ?? steps)
      ) {
        save = one;
      }
    }
    if (!lastWriter || !once(lastWriter)) continue;
    const { base, d, r } = lastWriter.decoded;
    if (register === 1 && d === r && (base === 'eor' || base === 'sub')) found.add(lastWriter.last);
    // r1 is also the zero from which a kernel clears other registers, so only a push saves it.
    const saved = save && once(save) && save.first < firstWrite && (register !== 1 || base === 'pop');
    if (save && saved && RESTORES.has(base)) found.add(save.first).add(lastWriter.last);
  }
  return [...found].sort((a, b) => a - b);
}
