import { type Legend, type Picture, whenOf } from '../../../engine/index.ts';

const REGISTER_BITS = 8 * 32;

/** What stands over the cipher's drawing. Of blocks that are not abreast, it tells of the one with most bits in the registers. */
export function headingOf(
  { values }: Legend,
  { value, reached }: Picture,
): { subject: string; when: string } {
  const fronts = reached.map((one) => values[one.value]);
  const blocks = fronts.filter(({ block }) => block >= 0);
  const [first] = fronts;
  if (blocks.every(({ round, phrase }) => round === first.round && phrase === first.phrase))
    return {
      subject: first.kind === 'key' ? 'The key' : 'The state',
      when: whenOf(first).replace(/^in the key$/, 'as given'),
    };
  const held = new Uint16Array(blocks[blocks.length - 1].block + 1);
  for (const named of value.subarray(0, REGISTER_BITS))
    if (named >= 0 && values[named].block >= 0) held[values[named].block]++;
  const busiest = blocks.reduce((best, one) => (held[one.block] >= held[best.block] ? one : best));
  return { subject: `Block ${busiest.block}`, when: whenOf(busiest) };
}
