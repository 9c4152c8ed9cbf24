// Code that nothing is known to lead to. Most words of a table decode too, and one in sixteen is an `rjmp`.
import type { Decoded } from '../../machine/decode.ts';
import type { Range } from '../program.ts';

/** What is known of a firmware's flash before any guess. */
export interface Known {
  text: Uint8Array;
  ramEnd: number;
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

/** Few of a table's runs are longer than so many instructions. */
const EDGE = 48;

export const endsStretch = ({ flow }: Decoded): boolean => flow === 'return' || flow.endsWith('jump');

/** An end that a table hardly makes. */
const isSureEnd = (one: Decoded): boolean => endsStretch(one) && one.base !== 'rjmp';

const isErased = (text: Uint8Array, address: number): boolean =>
  text[address] === 0xff && text[address + 1] === 0xff;

function runsIn({ text, ramEnd, freeAt }: Known, from = 0, to: number = text.length): Run[] {
  // As a table's last word, such an `lds` would swallow the first instruction after it.
  const isPastRam = ({ base, k }: Decoded): boolean => (base === 'lds' || base === 'sts') && k > ramEnd;
  const runs: Run[] = [];
  for (let address = from; address < to; ) {
    const decoded = freeAt(address);
    if (!decoded || decoded.target >= text.length || isPastRam(decoded)) {
      address += 2;
      continue;
    }
    if (runs.at(-1)?.end !== address) runs.push({ start: address, end: address, all: [] });
    const run = runs[runs.length - 1];
    run.all.push(decoded);
    run.end = address += decoded.size;
  }
  return runs;
}

/** Whether any of the free bytes would jump or call through a pointer, and so could lead anywhere. */
export function mayComputeJumps(known: Known): boolean {
  return runsIn(known).some(({ all }) => all.some(({ flow }) => flow.startsWith('indirect')));
}

/** The pieces from one label to the next that have a word which is neither code nor padding, and no sure end. */
export function tablesByLabel(known: Known): Range[] {
  const { text, labels } = known;
  const starts = [...labels].filter((address) => address < text.length).sort((a, b) => a - b);
  return starts.flatMap((address, index) => {
    const size = (starts[index + 1] ?? text.length) - address;
    const runs = runsIn(known, address, address + size);
    const all = runs.flatMap((run) => run.all);
    // A routine may end in a jump to another, and have its table after that.
    const first = runs[0]?.start === address ? runs[0].all.find(endsStretch) : undefined;
    if (first && labels.has(first.target)) return [];
    const own = new Set(all.flatMap((one) => [one.address, one.address + one.size - 2]));
    const words = Array.from({ length: size >> 1 }, (_, word) => address + 2 * word);
    const isTable = !all.some(isSureEnd) && words.some((at) => !own.has(at) && !isErased(text, at));
    return isTable ? { address, size } : [];
  });
}

/**
 * Takes each run up to its last jump or return, but for a short one between bytes that are no code: only a
 * `computed` jump could lead there. `doubtful` has the addresses of the instructions next to such bytes.
 */
export function guessedCode(known: Known, computed: boolean): { guessed: Decoded[]; doubtful: Set<number> } {
  const runs = runsIn(known).filter(
    ({ start, end, all }) =>
      computed || all.length > EDGE || all.some(isSureEnd) || isBound(start, known) || isBound(end, known),
  );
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

/** Whether known code, a label, padding or an end of the flash meets this address. */
function isBound(address: number, { text, code, labels }: Known): boolean {
  const atEnd = address === 0 || address >= text.length;
  const padded = isErased(text, address) || isErased(text, address - 2);
  return atEnd || padded || labels.has(address) || code.has(address) || followsCode(address, code);
}

function followsCode(address: number, code: Known['code']): boolean {
  return [2, 4].some((size) => code.get(address - size)?.size === size);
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
