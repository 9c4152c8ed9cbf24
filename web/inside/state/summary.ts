import { type Legend, type Picture, runsOf } from '../../../engine/index.ts';

const sorted = (numbers: number[]): number[] => [...new Set(numbers)].sort((a, b) => a - b);

/** What a bit's number counts in: a word, the round key, the key register, or else the state. */
function wholeOf({ values }: Legend, { value, bit }: Picture, index: number): string {
  const { kind, phrase, words } = values[value[index]];
  if (words) return words[bit[index] >> 5];
  return kind === 'state' ? '' : phrase.includes('register') ? 'reg' : 'key';
}

/** From the register's lowest bit up, so that bits in the wrong order do not read like those in the right one. */
function inTheirOrder(bits: number[]): string {
  const falling = bits.length > 1 && bits.every((bit, at) => at === 0 || bit < bits[at - 1]);
  return falling ? `${runsOf(bits.toReversed())} reversed` : runsOf(bits);
}

function describePart(legend: Legend, picture: Picture, whole: string, indexes: number[]): string {
  const { kind, words } = legend.values[picture.value[indexes[0]]];
  const bits = [...new Set(indexes.map((index) => (words ? picture.bit[index] & 31 : picture.bit[index])))];
  const not = indexes.every((index) => picture.inverted[index]) ? '¬' : '';
  // KATAN's round keys have two bits each, so a byte holds several.
  if (whole === 'key' && bits.length < indexes.length) {
    const rounds = sorted(indexes.map((index) => legend.values[picture.value[index]].round));
    if (rounds.length > 1) return `${not}keys ${runsOf(rounds)}`;
  }
  const noun = whole || (bits.length === 1 ? 'bit' : '');
  const which = `${not}${noun && `${noun} `}${inTheirOrder(bits)}`;
  if (words || kind === 'key' || picture.reached.length <= 2) return which;
  const blocks = sorted(indexes.map((index) => legend.values[picture.value[index]].block));
  return `${which}, ${blocks.length === 1 ? 'block' : 'blocks'} ${runsOf(blocks)}`;
}

/** A few words on a register, such as `bit 17, blocks 0–7`. Where it has parts of several things, the largest is first. */
export function summaryOf(legend: Legend, picture: Picture, register: number): string {
  const parts = new Map<string, number[]>();
  const formulas = new Set<string>();
  for (let index = 8 * register; index < 8 * register + 8; index++) {
    const formula = picture.formulas.get(index);
    if (formula) formulas.add(formula.text);
    if (picture.value[index] < 0) continue;
    const whole = wholeOf(legend, picture, index);
    const part = parts.get(whole);
    if (part) part.push(index);
    else parts.set(whole, [index]);
  }
  if (parts.size === 0) return [...formulas].join('; ');
  return [...parts]
    .sort(([, a], [, b]) => b.length - a.length)
    .map(([whole, indexes]) =>
      describePart(legend, picture, whole || (parts.size > 1 ? 'state' : ''), indexes),
    )
    .join('; ');
}
