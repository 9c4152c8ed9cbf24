// Faults in what a call leaves in memory: the set-up's context, the output, and a mode's chaining value.
import { CALL_CYCLE_LIMIT, type Call } from '../../harness/call.ts';
import type { Range } from '../../toolchain/program.ts';
import { Recording } from '../debugger/recording.ts';
import { lastWrite } from '../debugger/writes.ts';
import { datumAt } from '../sites.ts';
import { rewind, type Subject } from '../subject.ts';
import { type Blame, blameOf, lineOf, withFeeders } from './blame.ts';
import { type Feeders, feedersOf, type Judgement } from './feeders.ts';
import { judgeOf } from './stretch.ts';
import type { Watched } from './watch.ts';

export function regionOf({ regions }: Call, wanted: string): Range | undefined {
  return regions.find(({ name, address }) => name === wanted && address >= 32);
}

function outputOf(call: Call): Range | undefined {
  return regionOf(call, 'out') ?? regionOf(call, 'data');
}

/** What a call leaves as its output, or else in its context, if it starts with the bytes at some addresses inverted. */
export function resultOf(subject: Subject, call: Call, inverted: number[] = []): number[] {
  const { machine } = subject;
  rewind(subject, call);
  for (const address of inverted) machine.data[address] ^= 0xff;
  machine.run(CALL_CYCLE_LIMIT);
  return addressesOf(outputOf(call) ?? regionOf(call, 'ctx')).map((address) => machine.data[address]);
}

function addressesOf({ address, size }: Range = { address: 0, size: 0 }): number[] {
  return Array.from({ length: size }, (_, offset) => address + offset);
}

/** A byte is followed back to where its bits were made: any move on the way may have put them in the wrong places. */
export function feedersOfBytes(recording: Recording, watched: Watched, addresses: number[]): Feeders {
  const ticks = recording.ticksBefore(watched.convoy.ticking);
  const judge = judgeOf(ticks, watched);
  const made = (step: number): Judgement => (watched.sightings.isNew(ticks[step]) ? judge(step) : 'unknown');
  return feedersOf(recording, recording.steps, recording.steps, made, addresses);
}

/**
 * Adds the lines of the set-up that made and stored the bytes of the context on which a call's wrong value depends.
 * Where a key may be at fault, all that were read count: one may be missing, or lie in another's place.
 */
export function withSetup(blame: Blame, setup: Watched, call: Call, keyed: boolean): Blame {
  const { subject } = setup.convoy;
  const [made, found] = [regionOf(setup.call, 'ctx'), call.flashContext ?? regionOf(call, 'ctx')];
  // A second set-up has a hand in the context too.
  if (!made || !found || (call.role === 'decrypt' && subject.contract.entries['setup-decrypt'])) return blame;
  const offsets = blame.inputs
    .filter(({ flash, doubted }) => flash === (call.flashContext !== undefined) && (doubted || keyed))
    .map(({ address }) => address - found.address)
    .filter((offset) => offset >= 0 && offset < made.size);
  if (offsets.length === 0) return blame;
  const recording = new Recording(subject, setup.call);
  const addresses = [...new Set(offsets)].sort((a, b) => a - b).map((offset) => made.address + offset);
  const { sites } = feedersOfBytes(recording, setup, addresses);
  // A key that the caller puts in the context needs no store.
  const key = regionOf(setup.call, 'key');
  const unwritten = addresses.filter(
    (address) => !(key && datumAt([key], address)) && !lastWrite(recording, recording.steps, address),
  );
  return {
    ...withFeeders(blame, sites),
    unwritten: unwritten.length > 0 ? unwritten.map((address) => address - made.address) : undefined,
  };
}

/** Adds the stores of the output, and what feeds them. They need not come straight after the last value. */
export function withOutput(blame: Blame, recording: Recording, watched: Watched): Blame {
  return withFeeders(blame, feedersOfBytes(recording, watched, addressesOf(outputOf(watched.call))).sites);
}

/** Lets the store of a byte of the output stand for a blame's lines, if the call has that byte and stores it after they begin. */
export function headedByStore(blame: Blame, recording: Recording, offset: number): Blame {
  const address: number | undefined = addressesOf(outputOf(recording.call))[offset];
  const store = address && lastWrite(recording, recording.steps, address);
  return store && store.step >= blame.step
    ? { ...blame, at: lineOf(recording, store.step), stored: true }
    : blame;
}

/** The stores of the chaining value, and what feeds them. With no store, the call's last line. */
export function blameChain(recording: Recording, watched: Watched): Blame {
  const addresses = addressesOf(regionOf(watched.call, 'chain'));
  const stores = addresses.flatMap((one) => lastWrite(recording, recording.steps, one)?.step ?? []);
  const steps = stores.length > 0 ? stores : [recording.steps];
  const first = Math.min(...steps);
  const sites = steps.map((step) => recording.siteAt(step));
  // A wrong counter may well be another block's, and so look good.
  const feeders =
    recording.subject.contract.mode === 'ctr'
      ? feedersOf(recording, recording.steps, recording.steps, () => 'unknown', addresses)
      : feedersOfBytes(recording, watched, addresses);
  return blameOf(recording, first, first, sites, feeders);
}

/** Whether a call leaves all of a block's bytes unwritten, and not those of the block before. */
export function skipsBlock(recording: Recording, block: number): boolean {
  const { blockBytes = 0 } = recording.subject.contract;
  const addresses = addressesOf(outputOf(recording.call));
  const isWritten = (nth: number): boolean =>
    addresses
      .slice(nth * blockBytes, (nth + 1) * blockBytes)
      .some((address) => lastWrite(recording, recording.steps, address));
  return block > 0 && isWritten(block - 1) && !isWritten(block);
}
