// A block cipher's call in which every value of the model appears, and which fails all the same.
import type { Shape } from '../../ciphers/cipher.ts';
import { parseHex } from '../../ciphers/hex.ts';
import { toCells } from '../../ciphers/packing.ts';
import { Recording } from '../debugger/recording.ts';
import type { Case, Divergence } from '../report.ts';
import { isGiven, KEY } from './atlas.ts';
import { findingOf } from './blame.ts';
import { isChained } from './blocks.ts';
import type { Flaw } from './first-fault.ts';
import { runsOn, tickOfNextBlock } from './overrun.ts';
import { blameChain, headedByStore, regionOf, withOutput } from './stores.ts';
import { linesOf, type Stretch, ticksOf } from './stretch.ts';
import type { Observed } from './watch.ts';

/** Nothing for a call that only breaks the convention. `reached` is the last whole block of a call that is stopped. */
export function divergenceInResult(main: Observed, failure: Case, reached?: number): Divergence | undefined {
  const { atlas, call, convoy, sightings } = main;
  const recording = new Recording(convoy.subject, call);
  const stopped = recording.fault?.kind === 'trap';
  if (failure.outcome === 'trap' && !stopped) return undefined;
  const last = atlas.values[atlas.values.length - 1];
  const wrongAt = failure.offset + (failure.chain ? 0 : (failure.wrongBytes[0] ?? 0));
  const offset = wrongAt % convoy.subject.contract.bytes;
  const shownBlock = reached ?? Math.floor((8 * offset) / last.bits);
  const known = reached !== undefined || failure.actual;
  const value = atlas.values.findLast(({ block }) => block === shownBlock && known) ?? last;
  const flaw = {
    value,
    good: value,
    bits: failure.actual
      ? wrongBitsOf(parseHex(failure.expected ?? ''), parseHex(failure.actual), last.of.shape)
      : [],
  };
  const stretch = writingOf(recording, main, flaw);
  const { chain } = failure;
  const own = chain ? blameChain(recording, main) : linesOf(recording, main, stretch, 'output', 1);
  const done = Math.max(0, ...ticksOf(sightings, value));
  const { mode } = convoy.subject.contract;
  const chained = isChained(main);
  const addend = mode === 'ctr' ? 'data' : mode === 'cbc' && !chained ? 'chain' : undefined;
  // The rounds of a later block would pass for more of this one's.
  const alone = !chained || value.block === last.block || Number.isFinite(stretch.to);
  const overrun = !stopped && !chain && alone && runsOn(recording, main, done, stretch.to);
  const fed = chain || stopped ? own : withOutput(own, recording, main);
  const blame = chain || stopped || overrun ? fed : headedByStore(fed, recording, offset);
  return {
    ...findingOf(recording, flaw, blame, value.block === KEY ? [] : [shownBlock]),
    round: last.round,
    layer: 'output',
    phrase: chain ? 'in the chaining value' : 'in the output',
    overrun: overrun || undefined,
    addend: chain || stopped || value.block === KEY ? undefined : addend,
    chain,
    unstored: (chain && regionOf(call, 'chain') && blame.step === recording.steps) || undefined,
    call: failure.call,
  };
}

/** From the first wrong bit of a right result until the kernel begins a later block. */
function writingOf(recording: Recording, watched: Observed, { value, bits }: Flaw): Stretch {
  const { atlas, sightings } = watched;
  const own = ticksOf(sightings, value);
  const done = Math.max(0, ...own);
  const later = atlas.values
    .filter((other) => other.block > value.block && other.round > 0 && !isGiven(other))
    .flatMap((other) => ticksOf(sightings, other).filter((tick) => tick > done));
  const from = Math.min(done, ...ticksOf(sightings, value, (bit) => bit === bits[0]));
  // In a chain the later blocks may be spoilt, and show no bit.
  const next = later.length > 0 ? Infinity : tickOfNextBlock(recording, watched, value.block, done);
  return { from, to: later.reduce((least, tick) => Math.min(least, tick), next) };
}

/** The wrong bits of the first wrong block, as its shape numbers them. */
export function wrongBitsOf(
  expected: Uint8Array,
  actual: Uint8Array,
  { cells, cellBits, bitNumber }: Shape,
): number[] {
  const [right, wrong] = [expected, actual].map((bytes) => toCells(bytes, cellBits));
  const first = right.findIndex((cell, index) => cell !== wrong[index]);
  const start = first - (first % cells);
  return Array.from({ length: cells * cellBits }, (_, index) => [
    Math.floor(index / cellBits),
    index % cellBits,
  ])
    .filter(([cell, bit]) => ((right[start + cell] ^ wrong[start + cell]) >>> bit) & 1)
    .map(([cell, bit]) => bitNumber(cell, bit))
    .sort((a, b) => a - b);
}
