import { closest } from 'fastest-levenshtein';

/** The valid name nearest to a misspelt one, letter case aside; none only if nothing is valid. */
export function nearest(word: string, valid: readonly string[]): string | undefined {
  const folded = valid.map((name) => name.toLowerCase());
  return valid[folded.indexOf(closest(word.toLowerCase(), folded))];
}
