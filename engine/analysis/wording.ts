import { toHex } from '../ciphers/hex.ts';
import type { SourceLine } from '../toolchain/source.ts';
import type { Divergence, InvertedInputs, Mismatch, ModelBit, ModelValue, WrongCounter } from './report.ts';

const LIST = new Intl.ListFormat('en');

/** `1 byte`, `1,024 bytes`. */
export function counted(count: number, noun: string): string {
  return `${count.toLocaleString('en')} ${noun}${count === 1 ? '' : 's'}`;
}

/** `0–3, 7, 9`, in the order given. */
export function runsOf(numbers: number[]): string {
  const runs: [number, number][] = [];
  for (const number of numbers) {
    const last = runs.at(-1);
    if (last?.[1] === number - 1) last[1] = number;
    else runs.push([number, number]);
  }
  return runs.map(([from, to]) => (from === to ? from : `${from}–${to}`)).join(', ');
}

/** Each file of these lines, with their numbers in rising order. */
export function linesByFile(lines: SourceLine[]): [file: string, numbers: number[]][] {
  return Array.from(new Set(lines.map(({ file }) => file)), (file) => [
    file,
    lines.flatMap((one) => (one.file === file ? one.line : [])).sort((a, b) => a - b),
  ]);
}

/** `after the S-boxes of round 2`. */
export function whenOf({ layer, phrase, round, counting = 'round' }: ModelValue): string {
  return ['mode', 'input', 'output', 'load'].includes(layer) ? phrase : `${phrase} of ${counting} ${round}`;
}

/** `bits 0–7 of z4 and bit 3 of z8`, `bits 0–31 of a, b, and c`, or `bits 0–7` for a value that has no words. The numbers rise. */
export function bitsOf(numbers: number[], words?: string[]): string {
  const listed = (some: number[]): string => `${some.length === 1 ? 'bit' : 'bits'} ${runsOf(some)}`;
  if (!words) return listed(numbers);
  const parts = words.flatMap((word, index) => {
    const own = numbers.filter((number) => number >> 5 === index).map((number) => number & 31);
    return own.length > 0 ? { word, bits: listed(own) } : [];
  });
  return parts.length > 2 && parts.every(({ bits }) => bits === parts[0].bits)
    ? `${parts[0].bits} of ${LIST.format(parts.map(({ word }) => word))}`
    : LIST.format(parts.map(({ word, bits }) => `${bits} of ${word}`));
}

const hexByte = (byte: number): string => `0x${toHex(Uint8Array.of(byte))}`;
const OVERRUN = 'The code of the rounds then runs again: check their number.';
const UNDERRUN =
  'The code that made those bits in earlier rounds does not run again: check the last round, and the number of rounds.';
const CONSTANTLESS =
  'Check the constant and how it is added: a bit that is overwritten there looks inverted too.';
const SWAPPABLE =
  'A kernel that mixes and adds the key in the other order never has that value; its fault may lie in either step.';

const sentence = (text: string): string => `${text[0].toUpperCase()}${text.slice(1)}.`;

/** Each of the three bits leaves out what it shares with the one before. */
export function describeMismatch({ bit, meets, needs }: Mismatch): string {
  const told = (one: ModelBit, before?: ModelBit): string => {
    const elsewhere = one.block !== null && one.block !== (before?.block ?? one.block);
    const same = before && whenOf(before) === whenOf(one);
    const kind = same || one.kind === 'key' || one.words ? '' : 'state ';
    return `${elsewhere ? `block ${one.block}'s ` : ''}${kind}${bitsOf([one.bit], one.words)}${same ? '' : ` ${whenOf(one)}`}`;
  };
  return sentence(`${told(bit)} meets ${told(meets, bit)}; in the cipher it meets ${told(needs, meets)}`);
}

/** What stands before a divergence's `lines`. */
export function titleOfLines({ chain, counter, unstored, lastGood }: Divergence): string {
  if (unstored) return 'That call ends at';
  if (chain || counter) return 'Handled at';
  return lastGood ? 'In between' : 'Up to there';
}

function describeCounter({ found, needed }: WrongCounter, { earlier, unstored }: Divergence): string {
  const wrong = `keystream is that of block ${found}, where block ${needed} is due`;
  if (unstored) return `A call never stores the counter, and the next one's ${wrong}.`;
  return `The ${wrong}. Check the counter, and when blocks are made.${earlier ? ' The lines are of the call before.' : ''}`;
}

const ADDENDS = { chain: 'the chaining value', data: 'the data' };

function describeResult({ block, overrun, stopped, addend }: Divergence): string {
  const whole = `Every value of ${block ? `block ${block}'s` : 'the'} last round appears`;
  if (overrun) return `${whole}. ${OVERRUN}`;
  if (stopped) return `${whole} before the call is stopped.`;
  return `${whole}, so the fault comes after it, most likely ${addend ? `in the XOR with ${ADDENDS[addend]} or ` : ''}in writing the result.`;
}

function describeInvertedInputs({ bits, mask }: InvertedInputs): string {
  return mask === undefined
    ? `The S-boxes give what is right for their input with ${bitsOf(bits)} inverted.`
    : `Each wrong S-box gives what is right for its input XOR ${hexByte(mask)}.`;
}

/** Every quarter-round of Salsa20 has this word beside its four. */
const SUM = 'sum';

function quarterOf({ words }: ModelValue): string[] | undefined {
  const own = words?.filter((word) => word !== SUM);
  return own?.length === 4 ? own : undefined;
}

export function describeDivergence(divergence: Divergence): string {
  const { kind, layer, phrase, words, blocks, bits, inverted, stopped, spoilt, lastGood, moved, unfetched } =
    divergence;
  const { unwritten, lookUp, overrun, underrun, swappable, twoWay, chain, counter, lost } = divergence;
  const { unlikeBefore, asIfInverted, invertedBefore, constantless, counterAtStart } = divergence;
  if (counter) return describeCounter(counter, divergence);
  if (chain && divergence.unstored)
    return 'A call whose output is right never stores the chaining value for the next.';
  if (chain) return 'A call whose output is right leaves a wrong chaining value for the next.';
  if (divergence.skipped)
    return `The call never writes block ${blocks[0]}. Check the number of blocks, and the pointer to them.`;
  if (layer === 'output') return describeResult(divergence);
  const named = (numbers: number[], { words }: ModelValue): string =>
    `${kind === 'key' || words ? '' : 'state '}${bitsOf(numbers, words)}`;
  const where =
    blocks.length === 0 ? '' : ` of ${blocks.length === 1 ? 'block' : 'blocks'} ${runsOf(blocks)}`;
  const subject = `${named(bits, divergence)}${blocks.length > 1 ? ` of block ${blocks[0]}` : where}`;
  const ofInput = phrase === 'in the input' && !inverted;
  if (stopped && ofInput) return `The call is stopped before it has taken in ${subject}.`;
  const verb = `${bits.length === 1 ? 'is' : 'are'} ${inverted ? 'inverted' : stopped ? 'missing, when the call is stopped,' : ofInput ? 'never read' : 'wrong'}`;
  const quarter = words?.[bits[0] >> 5] === SUM && quarterOf(divergence);
  const text = `${subject} ${verb} ${whenOf(divergence)}${quarter ? `, in the quarter-round of ${LIST.format(quarter)}` : ''}`;
  // Each quarter-round of a round has the same phrases, on words of its own.
  const goodQuarter = lastGood && quarterOf(lastGood);
  const other = goodQuarter?.every((word) => !words?.includes(word)) && goodQuarter;
  const proviso =
    !inverted &&
    (asIfInverted || invertedBefore ? 'the right way up' : words && !overrun && 'in the right places');
  const ifUnmixed = swappable ? 'if it is added as it is, ' : '';
  return [
    sentence(text),
    blocks.length > 1 && `Blocks ${runsOf(blocks)} all go wrong there.`,
    counterAtStart &&
      `The call begins with the counter at ${counterAtStart.found}, where block ${counterAtStart.needed} is due: check how it is set and stepped.`,
    constantless && CONSTANTLESS,
    spoilt && `That spoils ${named(spoilt.bits, spoilt)} ${whenOf(spoilt)}.`,
    unlikeBefore &&
      `The round before has inverted bits there too, to no harm: the two differ in ${named(unlikeBefore, divergence)}.`,
    asIfInverted && describeInvertedInputs(asIfInverted),
    invertedBefore &&
      `Their input has ${bitsOf(invertedBefore)} inverted: unless that is on purpose, the fault lies before.`,
    underrun && UNDERRUN,
    swappable && SWAPPABLE,
    unfetched &&
      `The set-up makes ${bitsOf(unfetched)} of that round key, but this call never has ${unfetched.length === 1 ? 'it' : 'them'}: ${ifUnmixed}check the set-up's later steps, the stores and the loads.`,
    lost &&
      `The call does not get ${bitsOf(lost)} of that round key back: ${ifUnmixed}check the key's step backwards.`,
    lookUp &&
      `A look-up goes wrong where it reads ${lookUp.table}+${lookUp.offset}: it finds ${hexByte(lookUp.found)}, and needs ${hexByte(lookUp.needed)}.`,
    unwritten &&
      `${divergence.counting && divergence.entry !== 'iv' ? 'The set-ups of the key and the IV never write' : 'The set-up never writes'} ${unwritten.length === 1 ? 'byte' : 'bytes'} ${runsOf(unwritten)} of the context, which this call reads.`,
    lastGood &&
      `The last good value is ${other ? `that of ${LIST.format(other)}` : 'the one'} ${whenOf(lastGood)}${proviso ? `, if its bits are ${proviso}` : ''}.`,
    twoWay &&
      'Each wrong S-box has an input that appears inverted too, so check the key and the constant added before.',
    overrun && OVERRUN,
    moved && `Its bits are all there ${whenOf(moved)}, but may be in the wrong places.`,
  ]
    .filter(Boolean)
    .join(' ');
}
