import { type Legend, type Picture, whenOf } from '../../../engine/index.ts';

/** What stands over the cipher's drawing. Of blocks that are not abreast, it tells of the one in hand. */
export function headingOf(
  { values }: Legend,
  { reached, inHand }: Picture,
): { subject: string; when: string } {
  const front = values[inHand];
  const abreast = reached
    .map(({ value }) => values[value])
    .every(({ block, round, phrase }) => block < 0 || (round === front.round && phrase === front.phrase));
  const when = whenOf(front).replace(/^in the key$/, 'as given');
  const [, key, which] = /^in the (round key|key register) (.*)/.exec(when) ?? [];
  if (key) return { subject: `The ${key}`, when: which };
  return {
    subject: front.kind === 'key' ? 'The key' : abreast ? 'The state' : `Block ${front.block}`,
    when,
  };
}

/** What stands over one block's drawing, or the key's. */
export function captionOf({ block, layer, phrase, counting, round }: Legend['values'][0]): string {
  if (block >= 0) return counting ? 'state' : `block ${block}`;
  const name = phrase.replace('in the ', '');
  if (layer === 'input') return name;
  return counting ? `${counting} ${round}, ${phrase}` : `${name} ${round}`;
}
