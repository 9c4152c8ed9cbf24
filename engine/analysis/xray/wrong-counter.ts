// A block counter is the same in all 64 runs, so the X-ray cannot see it. The keystream tells which block it is.
import type { StreamCipher } from '../../ciphers/cipher.ts';
import { bytesOfCounter, counterOf } from '../../ciphers/counters.ts';
import { parseHex, toHex } from '../../ciphers/hex.ts';
import type { Contract } from '../../harness/contract.ts';
import { isCrypt } from '../../harness/roles.ts';
import { dataAddressOf } from '../../machine/effects.ts';
import type { Range } from '../../toolchain/program.ts';
import { Recording } from '../debugger/recording.ts';
import type { Work } from '../pacing.ts';
import type { Case, Divergence, WrongCounter } from '../report.ts';
import type { Take } from '../scene.ts';
import { datumAt } from '../sites.ts';
import type { Subject } from '../subject.ts';
import { type Blame, blameOf } from './blame.ts';
import { feedersOf } from './feeders.ts';
import { regionOf } from './stores.ts';

/** A block is known by so many bytes of its keystream, at least. */
const LEAST_BYTES = 8;

/** What a mistake may make of a counter: it stops short, has its bytes or words reversed, or has one wrong byte. */
function* slipsOf(due: bigint, length: number): Generator<bigint> {
  const bytes = bytesOfCounter(due, length);
  for (let kept = 0; kept < length; kept++) yield counterOf(bytes.slice(0, kept));
  for (const flip of [3, 4, 7].filter((one) => one < length))
    yield counterOf(bytes.map((_, at) => bytes[at ^ flip]));
  for (let at = 0; at < length; at++)
    for (let byte = 0; byte < 256; byte++) yield counterOf(bytes.with(at, byte));
}

/** The block whose keystream a failing case shows, and the one that was due. */
function* blocksOf(
  { keyed, counter }: StreamCipher,
  { key, iv, block: preset }: Take['message'],
  failure: Case,
): Work<[found: bigint, due: bigint] | undefined> {
  if (!counter || !iv) return undefined;
  // The case may show right blocks before the wrong one.
  const [first = 0] = failure.wrongBytes;
  const right = Math.max(0, first - ((failure.offset + first) % counter.blockBytes));
  const [input, actual, expected] = [failure.input, failure.actual, failure.expected].map((hex = '') =>
    hex.slice(2 * right),
  );
  const offset = failure.offset + right;
  const skipped = offset % counter.blockBytes;
  const data = parseHex(input).subarray(0, counter.blockBytes - skipped);
  const { start } = keyed(key);
  const outputOf = (block: bigint): string => {
    const keystream = start(iv);
    // In Dragon the counter alone does not make a block: the steps before it count too.
    if (preset !== undefined) {
      keystream.seek?.(preset);
      keystream.take(offset - skipped);
    }
    keystream.seek?.(block);
    const bytes = keystream.take(skipped + data.length).subarray(skipped);
    return toHex(bytes.map((byte, at) => byte ^ data[at]));
  };
  const due = (preset ?? 0n) + BigInt(Math.floor(offset / counter.blockBytes));
  if (!expected.startsWith(outputOf(due)) || data.length < LEAST_BYTES) return undefined;
  for (const block of slipsOf(due, counter.bytes)) {
    if (block !== due && actual.startsWith(outputOf(block))) return [block, due];
    yield;
  }
  return undefined;
}

/** Where a call has the counter. Without `@counter` it may be anywhere in the context. */
function placeOf({ call }: Take, counter: Contract['counter']): Range | undefined {
  const context = regionOf(call, 'ctx');
  return context && counter ? { address: context.address + counter.offset, size: counter.length } : context;
}

/** The instructions that load or store there, and what the stores depend on. With none, the call's last line. */
function blameUses(recording: Recording, place: Range, bases: string[]): Blame {
  const steps: number[] = [];
  const stored = new Set<number>();
  for (let step = 0, machine = recording.seek(0); step < recording.steps; step++, machine.step()) {
    const decoded = recording.decodedAt(step);
    const address = dataAddressOf(decoded, machine);
    if (!bases.includes(decoded.base) || !datumAt([place], address)) continue;
    steps.push(step);
    if (decoded.base === 'st') stored.add(address);
  }
  if (steps.length === 0) steps.push(recording.steps);
  const sites = steps.map((step) => recording.siteAt(step));
  const feeders = feedersOf(recording, recording.steps, recording.steps, () => 'unknown', [...stored]);
  return blameOf(recording, steps[0], steps[0], sites, feeders);
}

function inHex(found: bigint, needed: bigint): WrongCounter {
  return { found: `0x${found.toString(16)}`, needed: `0x${needed.toString(16)}` };
}

/** What a call finds where `@counter` says, if that is not the number of the next block. */
export function strayCounter(
  { contract: { cipher, counter } }: Subject,
  take: Take,
): WrongCounter | undefined {
  const { call, message, offset } = take;
  const here = placeOf(take, counter);
  if (cipher?.kind !== 'stream' || !cipher.counter || !counter || !here || !isCrypt(call.role))
    return undefined;
  if (message.block === undefined && cipher.counter.mixed) return undefined;
  const next = (message.block ?? 0n) + BigInt(Math.ceil(offset / cipher.counter.blockBytes));
  const bytes = [...call.start.data.subarray(here.address, here.address + here.size)];
  const held = counterOf(counter.order === 'le' ? bytes : bytes.reverse());
  return held === BigInt.asUintN(8 * here.size, next) ? undefined : inHex(held, next);
}

/** Nothing unless the wrong output is the right keystream of another block. */
export function* findWrongCounter(subject: Subject, take: Take, failure: Case): Work<Divergence | undefined> {
  const { cipher, counter } = subject.contract;
  const here = placeOf(take, counter);
  if (cipher?.kind !== 'stream' || !cipher.counter || !here || failure.outcome !== 'wrong') return undefined;
  const blocks = yield* blocksOf(cipher, take.message, failure);
  if (!blocks) return undefined;

  const rightAtStart = counter && !strayCounter(subject, take);
  const culprit = (rightAtStart ? undefined : take.before.at(-1)) ?? take;
  const recording = new Recording(subject, culprit.call);
  const bases = culprit === take ? ['ld', 'st'] : ['st'];
  const { step, at, lines, feeders } = blameUses(recording, placeOf(culprit, counter) ?? here, bases);
  return {
    entry: culprit.call.role,
    kind: 'state',
    round: 0,
    layer: 'input',
    phrase: 'in the counter',
    block: null,
    blocks: [],
    bits: [],
    inverted: false,
    stopped: false,
    counter: inHex(...blocks),
    earlier: culprit !== take || undefined,
    unstored: (counter && culprit !== take && step === recording.steps) || undefined,
    ...at,
    lines,
    feeders,
    call: culprit.id,
    step,
  };
}
