import { closest, distance } from 'fastest-levenshtein';

/** The valid name nearest to a misspelt one, letter case aside, if one lies within so many edits. */
export function nearest(word: string, valid: readonly string[], edits = Infinity): string | undefined {
  const folded = valid.map((name) => name.toLowerCase());
  const best = folded.indexOf(closest(word.toLowerCase(), folded));
  return best >= 0 && distance(word.toLowerCase(), folded[best]) <= edits ? valid[best] : undefined;
}
