import { distance } from 'fastest-levenshtein';

/** The valid name nearest to a misspelt one, letter case aside, if one lies within so many edits. */
export function nearest(word: string, valid: readonly string[], edits = Infinity): string | undefined {
  const typed = word.toLowerCase();
  const letters = (name: string): string => [...name].sort().join('');
  let best: string | undefined;
  let least = edits + 1;
  for (const name of valid) {
    const folded = name.toLowerCase();
    const steps = distance(typed, folded);
    // Two letters swapped are one slip, and a likelier one than any other.
    const slips = steps === 2 && letters(typed) === letters(folded) ? 0.5 : steps;
    if (slips < least) [best, least] = [name, slips];
  }
  return best;
}
