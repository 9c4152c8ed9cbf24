// Code that nothing is known to lead to. Most words of a table decode too, and one in sixteen is an `rjmp`.
import type { Decoded } from '../../machine/decode.ts';

/** What is known of a firmware's flash before any guess. */
export interface Known {
  size: number;
  code: Map<number, Decoded>;
  labels: Set<number>;
  /** The instruction that these bytes would be, if they are free and it can be one. */
  freeAt(address: number): Decoded | undefined;
}

/** Instructions in a row, with the bounds of their bytes. */
interface Run {
  start: number;
  end: number;
  all: Decoded[];
}

export const endsStretch = ({ flow }: Decoded): boolean => flow === 'return' || flow.endsWith('jump');

/** Few of a table's runs are longer than so many instructions. */
const EDGE = 48;

/** `doubtful` has the addresses of those next to bytes that are no code. */
export function guessedCode(known: Known): { guessed: Decoded[]; doubtful: Set<number> } {
  const runs = runsIn(known).filter((run) => isCode(run, known));
  const edges = runs.flatMap(({ start, end, all }) => [
    ...(isBound(start, known) ? [] : all.slice(0, EDGE)),
    ...(isBound(end, known) ? [] : all.slice(-EDGE)),
  ]);
  return {
    guessed: runs.flatMap((run) =>
      runsOn(run, known) ? run.all : run.all.slice(0, run.all.findLastIndex(endsStretch) + 1),
    ),
    doubtful: new Set(edges.map(({ address }) => address)),
  };
}

/** Whether known code, a label or an end of the flash meets this address. */
function isBound(address: number, { size, code, labels }: Known): boolean {
  return (
    address === 0 || address >= size || labels.has(address) || code.has(address) || followsCode(address, code)
  );
}

function followsCode(address: number, code: Known['code']): boolean {
  return [2, 4].some((size) => code.get(address - size)?.size === size);
}

/** Each is as long as its words decode; but what follows a table ends at the next label. */
function runsIn(known: Known): Run[] {
  const runs: Run[] = [];
  for (let address = 0; address < known.size; ) {
    const decoded = known.freeAt(address);
    if (!decoded || decoded.target >= known.size) {
      address += 2;
      continue;
    }
    const last = runs.at(-1);
    const goesOn = last?.end === address && (isBound(last.start, known) || !known.labels.has(address));
    const run = goesOn ? last : { start: address, end: address, all: [] };
    if (!goesOn) runs.push(run);
    run.all.push(decoded);
    run.end = address += decoded.size;
  }
  return runs;
}

/** A run is code if it has an end that a table hardly makes, joins known code with no label between, or is a whole piece. */
function isCode({ start, end, all }: Run, known: Known): boolean {
  const { code, labels } = known;
  return (
    all.some((one) => endsStretch(one) && one.base !== 'rjmp') ||
    ((start === 0 || followsCode(start, code)) && !labels.has(start)) ||
    (code.has(end) && !labels.has(end)) ||
    (isBound(start, known) && isBound(end, known))
  );
}

/** The last target of a computed `goto` fills a gap in its function. Tables lie so too, between the vectors and the reset's target. */
function runsOn({ start, end }: Run, { code, labels }: Known): boolean {
  const joins = ({ flow, target }: Decoded): boolean =>
    target === end && (flow === 'jump' || flow === 'branch');
  return (
    followsCode(start, code) &&
    !labels.has(end) &&
    end !== code.get(0)?.target &&
    [...code.values()].some(joins)
  );
}
