import type { Sources } from '../../engine/index.ts';
import type { Work } from './format.ts';
import type { Files } from './includes.ts';

export const SET_ASIDE_KEPT = 20;
const FILES_NAMED = 3;

function holdsAllOf(whole: Sources, part: Sources): boolean {
  return Object.entries(part.files).every(([path, text]) => whole.files[path] === text);
}

/** With no room left, an entry whose files another holds goes first, so a run of removals or of restorings loses no text. */
export function withSetAside(kept: Work['setAside'], added: (Sources | undefined)[]): Work['setAside'] {
  const entries = [...kept, ...added.flatMap((sources) => (sources ? [{ at: Date.now(), sources }] : []))];
  while (entries.length > SET_ASIDE_KEPT) {
    const needless = entries
      .slice(0, -1)
      .findIndex(({ sources }, index) =>
        entries.some((other, at) => at !== index && holdsAllOf(other.sources, sources)),
      );
    entries.splice(Math.max(0, needless), 1);
  }
  return entries;
}

/** Which files bringing back an entry would change, add or remove. */
export function changesOf(now: Files, entry: Files): string {
  const changed = Object.keys({ ...entry, ...now }).filter((path) => now[path] !== entry[path]);
  const more = changed.length > FILES_NAMED ? ` and ${changed.length - FILES_NAMED} more` : '';
  return `Changes ${changed.slice(0, FILES_NAMED).join(', ') || 'no file'}${more}`;
}
