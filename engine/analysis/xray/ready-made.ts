// A stream's words may be the key's, or constants. No layer makes their bits, so no bit is named after them.
import { type Atlas, KEY } from './atlas.ts';
import { UNKNOWN, varietyOf } from './signatures.ts';

/**
 * For each bit of a stream's value: its index in `numbers` if it is a bit of the key, or the mark of one that hardly
 * varies, or else `UNKNOWN`. Nothing for any other value.
 */
export function readyMadeBits(atlas: Atlas, value: number, numbers: Int32Array): number[] | undefined {
  const { values, ownerOf, numberOf, firstWith, signatures } = atlas;
  const { of, block, firstName, bits } = values[value];
  if (block === KEY || !of.shape.words) return undefined;
  return Array.from({ length: bits }, (_, bit) => {
    const name = firstName + bit;
    const number = numberOf[name];
    if (number < 0) return varietyOf(signatures[2 * name], signatures[2 * name + 1]);
    return values[ownerOf[firstWith[number]]].block === KEY ? numbers.indexOf(number) : UNKNOWN;
  });
}
