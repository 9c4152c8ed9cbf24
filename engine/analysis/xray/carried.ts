// A stream's call may be right in all it does, and have been handed a wrong state.
import type { Call } from '../../harness/call.ts';
import { takesKeyAsContext } from '../../harness/contract.ts';
import { dataAddressOf } from '../../machine/effects.ts';
import type { Range } from '../../toolchain/program.ts';
import { Recording } from '../debugger/recording.ts';
import type { Take } from '../scene.ts';
import { datumAt } from '../sites.ts';
import { replay, type Subject } from '../subject.ts';
import { type Blame, withFeeders } from './blame.ts';
import type { Input } from './feeders.ts';
import { feedersOfBytes, regionOf, resultOf } from './stores.ts';
import type { Watched } from './watch.ts';

/**
 * Adds the lines of the `earlier` calls that made and stored the bytes of the context on which a wrong value
 * depends, and the bytes that were never written and change its result. Both go back only until calls are missing in between.
 */
export function withCarried(own: Blame, subject: Subject, take: Take, earlier: Watched[]): Blame {
  const context = regionOf(take.call, 'ctx');
  if (!context || earlier.some(({ call }) => regionOf(call, 'ctx')?.address !== context.address)) return own;
  const neededOf = (inputs: Input[]): number[] =>
    inputs.flatMap(({ address, needed }) => (needed && datumAt([context], address) ? address : []));
  const unbroken = take.offset <= subject.contract.bytes;
  let [blame, addresses] = [own, neededOf(own.inputs)];
  for (const watched of (unbroken ? earlier : earlier.slice(-1)).toReversed()) {
    if (addresses.length === 0) break;
    const { sites, inputs } = feedersOfBytes(new Recording(subject, watched.call), watched, addresses);
    [blame, addresses] = [withFeeders(blame, sites), neededOf(inputs)];
  }
  const calls = [...earlier.map(({ call }) => call), take.call];
  const unwritten = (unbroken ? readBlank(subject, calls, context) : []).filter(
    (offset) =>
      !isPlanted(subject, take, offset) &&
      own.inputs.some(({ address, flash }) => !flash && address === context.address + offset),
  );
  const felt = unwritten.length > 0 ? thoseThatMatter(subject, take.call, context, unwritten) : [];
  return felt.length > 0 ? { ...blame, unwritten: felt } : blame;
}

const MOST_TRIES = 64;

/** Halves the offsets again and again, and drops each part that changes nothing when it is inverted. */
function thoseThatMatter(subject: Subject, call: Call, { address }: Range, offsets: number[]): number[] {
  const usual = String(resultOf(subject, call));
  const [parts, kept]: number[][][] = [[offsets], []];
  for (const [tries, part] of parts.entries()) {
    const spent = tries >= MOST_TRIES;
    const inverted = part.map((offset) => address + offset);
    if (!spent && String(resultOf(subject, call, inverted)) === usual) continue;
    if (spent || part.length === 1) kept.push(part);
    else parts.push(part.slice(0, part.length >> 1), part.slice(part.length >> 1));
  }
  return kept.flat().sort((a, b) => a - b);
}

/** The offsets of the bytes that the last of these calls loads before any of them has stored there. */
function readBlank(subject: Subject, calls: Call[], context: Range): number[] {
  const [stored, blank] = [new Uint8Array(context.size), new Uint8Array(context.size)];
  for (const call of calls) {
    blank.fill(0);
    replay(subject, call, (next) => {
      const offset = dataAddressOf(next, subject.machine) - context.address;
      if (next.base === 'st' || next.base === 'sts') stored[offset] = 1;
      else if (stored[offset] === 0) blank[offset] = 1;
    });
  }
  return [...blank.keys()].filter((offset) => blank[offset]);
}

/** Whether the caller has put a byte of the context there: the key, or a preset counter. */
function isPlanted({ contract }: Subject, { message }: Take, offset: number): boolean {
  const { counter, keyBytes } = contract;
  const counts = counter && offset >= counter.offset && offset < counter.offset + counter.length;
  return (counts && message.block !== undefined) || (takesKeyAsContext(contract) && offset < keyBytes);
}
