// A bit in the wrong place is a good bit until it is added to another. Then it has the wrong partner.
import { hasRegister } from '../../machine/decode.ts';
import type { Recording } from '../debugger/recording.ts';
import type { Mismatch, ModelBit } from '../report.ts';
import { type Atlas, bitNamed, isGiven, KEY, makes, namesWith, roundKeyOf, type Value } from './atlas.ts';
import { lineOf, originOf } from './blame.ts';
import type { Flaw } from './first-fault.ts';
import { RUNS, signaturesOfByte } from './signatures.ts';
import { judgeOf, ticksOf } from './stretch.ts';
import type { Watched } from './watch.ts';

/** Each bit of their result is the XOR of the operands' bits and of something that does not depend on those. */
const SUMS = new Set(['eor', 'add', 'adc', 'sub', 'sbc']);
const TRIED = 512;

/** One such instruction: its first operand, its second and its result, each in every run. */
interface Sum {
  step: number;
  bytes: Uint8Array;
}

type Signature = [low: number, high: number];

/** How many instructions may lie between the three of a swap. */
const SWAP_REACH = 24;

/** Whether a step begins `eor a, b`, `eor b, a`, `eor a, b`, which leaves no sum behind. */
function beginsSwap(recording: Recording, step: number): boolean {
  const { d, r } = recording.decodedAt(step);
  const writers = Array.from({ length: Math.min(SWAP_REACH, recording.steps - step) }, (_, ahead) =>
    recording.decodedAt(step + ahead),
  ).filter(({ writes }) => hasRegister(writes, d) || hasRegister(writes, r));
  return [d, r, d].every((to, index) => {
    const one = writers.at(index);
    return one?.base === 'eor' && one.d === to && one.r === d + r - to;
  });
}

/** By tick, the value before the flawed one, or that one, whose bits the kernel makes then. */
function birthsUpTo(atlas: Atlas, { sightings }: Watched, flawed: Value): Map<number, Value> {
  const values = atlas.values.filter(
    (value) => value.block === flawed.block && value.firstName <= flawed.firstName && !isGiven(value),
  );
  return new Map(
    values.flatMap((value) =>
      ticksOf(sightings, value, (bit) => makes(atlas, value, bit)).map((tick) => [tick, value]),
    ),
  );
}

/**
 * The first sums with nameless results, from a tick on. An instruction that has so far served other layers alone is
 * left out: it has come round again, and only passes the fault on.
 */
function suspectSums(
  recording: Recording,
  atlas: Atlas,
  watched: Watched,
  flawed: Value,
  from: number,
): Sum[] {
  const { convoy } = watched;
  const { data } = convoy.subject.machine;
  const ticks = recording.ticksBefore(convoy.ticking);
  const judge = judgeOf(ticks, watched);
  const sums = new Map<number, Sum>();
  const births = birthsUpTo(atlas, watched, flawed);
  const isAlike = ({ of }: Value): boolean =>
    of.layer === flawed.of.layer || (!!of.keyed && !!flawed.of.keyed);
  const serves = new Map<string, boolean>();
  for (let step = 0; step < recording.steps && sums.size < TRIED; step++) {
    const { base, d, r } = recording.decodedAt(step);
    if (!SUMS.has(base)) continue;
    // A line, and the one that uses its macro: the same in unrolled rounds, but not for a macro that layers share.
    const origin = originOf(recording.siteAt(step), 2);
    const born = ticks[step + 1] > ticks[step] ? births.get(ticks[step + 1]) : undefined;
    if (born) serves.set(origin, serves.get(origin) || isAlike(born));
    if (
      serves.get(origin) !== false &&
      ticks[step] >= from &&
      d !== r &&
      judge(step) === 'suspect' &&
      !beginsSwap(recording, step)
    )
      sums.set(ticks[step], { step, bytes: new Uint8Array(3 * RUNS) });
  }
  convoy.advance(convoy.start, Math.max(-1, ...sums.keys()) + 1, (run, tick, { d, r }, done) => {
    const bytes = sums.get(tick)?.bytes;
    if (bytes && done) bytes[2 * RUNS + run] = data[d];
    else if (bytes) [bytes[run], bytes[RUNS + run]] = [data[d], data[r]];
  });
  return [...sums.values()];
}

/** By bit: the signatures of the two operands and of the result. */
function columnsOf({ bytes }: Sum): Signature[][] {
  const words = new Int32Array(3 * 16);
  for (const row of [0, 1, 2]) signaturesOfByte(bytes, row * RUNS, words, 16 * row);
  return Array.from({ length: 8 }, (_, bit) =>
    [0, 1, 2].map((row): Signature => [words[16 * row + 2 * bit], words[16 * row + 2 * bit + 1]]),
  );
}

function wordOf({ values, ownerOf }: Atlas, name: number): string | undefined {
  const { of, firstName } = values[ownerOf[name]];
  return of.shape.words?.[(name - firstName) >> 5];
}

/** The name under which a bit goes into a value: in that value's round key, or else in the latest value before it. */
function nameGoingInto(atlas: Atlas, value: Value, number: number): number | undefined {
  const { values, ownerOf } = atlas;
  const names = namesWith(atlas, number).filter((name) => name < value.firstName);
  const roundKey = roundKeyOf(atlas, value);
  return names.find((name) => values[ownerOf[name]] === roundKey) ?? names.at(-1);
}

/** How many rounds off a schedule is that is stepped the wrong way. */
const SLIPPED_ROUNDS = 2;

/**
 * A name that a bit has in a value of the same kind as another name's, and as near to that one as can be. A key bit
 * that has the other's place in a nearby round is named there, though a turning register gives it nearer names.
 */
function nameBeside(atlas: Atlas, other: number, number: number): number | undefined {
  const { values, ownerOf } = atlas;
  const apart = (name: number): number => Math.abs(ownerOf[name] - ownerOf[other]);
  const alike = namesWith(atlas, number)
    .filter((name) => values[ownerOf[name]].of === values[ownerOf[other]].of)
    .sort((a, b) => apart(a) - apart(b));
  const { kind, bit, round } = bitNamed(atlas, other);
  const slipped = (one: ModelBit): boolean =>
    kind === 'key' && one.bit === bit && Math.abs(one.round - round) <= SLIPPED_ROUNDS;
  return alike.find((name) => slipped(bitNamed(atlas, name))) ?? alike[0];
}

/**
 * The first instruction that adds two bits of the model, and would give a bit that a flaw lacks if one of the two
 * were another bit of the same kind.
 */
export function findMismatch(
  recording: Recording,
  atlas: Atlas,
  watched: Watched,
  { value, good, bits, inverted }: Flaw,
): Mismatch | undefined {
  // In a key register, an S-box's own sums can pass for such instructions.
  if (inverted || !good || value.block === KEY) return undefined;
  const { values, ownerOf, table, signatures, numberOf, firstWith, twofold } = atlas;
  // Only a mode's own step joins two blocks. Elsewhere their counters' carries can make it seem so.
  const isForeign = (name: number): boolean =>
    !isGiven(value) && !value.of.outer && ![KEY, value.block].includes(values[ownerOf[name]].block);
  const missing = bits.map((bit) => value.firstName + bit).filter((name) => numberOf[name] >= 0);
  const readings = (kept: Signature, added: Signature, result: Signature): ModelBit[][] =>
    missing.flatMap((name) => {
      const [low, high] = [0, 1].map((word) => signatures[2 * name + word] ^ result[word] ^ added[word]);
      const needed = nameGoingInto(atlas, value, table.find(low, high));
      if (needed === undefined) return [];
      const own = nameGoingInto(atlas, value, table.find(...kept));
      const met = nameBeside(atlas, needed, table.find(...added));
      if (own === undefined || met === undefined || [own, needed].some(isForeign)) return [];
      // A bit that a later layer makes shows that the kernel is past the fault.
      if (
        values[ownerOf[met]].block === value.block &&
        firstWith[numberOf[met]] >= value.firstName + value.bits
      )
        return [];
      // Beside a constant, a bit has two places in one value, and a carry is a neighbour in the same word.
      const unclear = [own, met, needed].some((one) => twofold[numberOf[one]]);
      if (unclear || (value.of.shape.words && wordOf(atlas, own) === wordOf(atlas, needed))) return [];
      return [[own, met, needed].map((one) => bitNamed(atlas, one))];
    });
  const from = Math.min(...ticksOf(watched.sightings, good));
  for (const sum of suspectSums(recording, atlas, watched, value, from)) {
    for (const [first, second, result] of columnsOf(sum)) {
      if (table.find(...result) >= 0 || table.find(...first) < 0 || table.find(...second) < 0) continue;
      const all = [...readings(first, second, result), ...readings(second, first, result)];
      const [bit, meets, needs] = all.find(([, { kind }]) => kind === 'key') ?? all.at(0) ?? [];
      if (bit) return { ...lineOf(recording, sum.step), step: sum.step, bit, meets, needs };
    }
  }
  return undefined;
}
