// A layer that only moves bits makes none, so all of its value appears whether or not they went to the right places.
import { type Atlas, bitsWhere, makes, type Value } from './atlas.ts';
import type { Flaw } from './first-fault.ts';

/** How many values back a move is looked for. */
const REACH = 3;

/**
 * The earliest move, up to a flaw's good value, whose bits no layer has mixed since; and the value that it starts
 * from. S-boxes do not count: they give the same bits wherever each one stands.
 */
export function uncheckedMove(
  atlas: Atlas,
  { good, inverted }: Flaw,
): { value: Value; from: Value } | undefined {
  if (good?.of.kind !== 'state' || inverted) return undefined;
  const { values, numberOf } = atlas;
  const last = values.indexOf(good);
  const mixed = new Set<number>();
  let move: ReturnType<typeof uncheckedMove>;
  for (let index = last; index > last - REACH && values[index - 1]?.block === good.block; index--) {
    const [from, value] = [values[index - 1], values[index]];
    const numberAt = ({ firstName }: Value, bit: number): number => numberOf[firstName + bit];
    const made = bitsWhere(value, (bit) => makes(atlas, value, bit));
    const changed = bitsWhere(value, (bit) => numberAt(value, bit) !== numberAt(from, bit));
    if (made.length === 0 && changed.some((bit) => !mixed.has(bit))) move = { value, from };
    if (made.length > 0 && !value.of.sbox) for (const bit of changed) mixed.add(bit);
  }
  return move;
}

/**
 * Whether a missing value lies between the first mixing layer and a key addition. Those can be done in either order,
 * as in Simon and in AES's equivalent inverse cipher, and no earlier round shows which the kernel takes.
 */
export function isBetweenSwappable(atlas: Atlas, { value, bits, inverted }: Flaw): boolean {
  const own = atlas.values.filter(({ block }) => block === value.block);
  const mix = own.findIndex(({ of }) => of.layer.startsWith('mix'));
  const at = own.indexOf(value);
  const between = at === mix ? own[at + 1]?.of.keyed : at === mix - 1 && value.of.keyed;
  const absent = bitsWhere(value, (bit) => makes(atlas, value, bit)).every((bit) => bits.includes(bit));
  return between === true && absent && !inverted;
}
