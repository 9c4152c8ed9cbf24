import { useMemo, useState } from 'react';
import { type Annotation, ROLES, type Sources } from '../../engine/index.ts';
import { type Draft, draftOf } from './draft.ts';

type Fields = Record<string, string>;

function changes(mine: Fields, from: Fields = {}): Fields {
  const names = Object.keys({ ...from, ...mine }).filter((name) => mine[name] !== from[name]);
  return Object.fromEntries(names.map((name) => [name, mine[name] ?? '']));
}

/** What `mine` has changed of `from`, laid over `theirs`. */
export function rebased(mine: Draft, from: Draft, theirs: Draft): Draft {
  const entries = ROLES.flatMap((role) => {
    const [own, was, other] = [mine, from, theirs].map((draft) => draft.entries[role]);
    if (!own) return other && !was ? [[role, other]] : [];
    const changed = changes(own, was);
    if (other) return [[role, { ...other, ...changed }]];
    return was && Object.keys(changed).length === 0 ? [] : [[role, own]];
  });
  return {
    words: { ...theirs.words, ...changes(mine.words, from.words) },
    entries: Object.fromEntries(entries),
  };
}

/** The annotations with a field that both have changed, and not alike. */
export function clashes(mine: Draft, from: Draft, theirs: Draft): string[] {
  const [kept, lost] = [rebased(mine, from, theirs), rebased(theirs, from, mine)];
  const entries = ROLES.filter((role) => {
    const [one, other] = [kept.entries[role], lost.entries[role]];
    return one && other ? Object.keys(changes(one, other)).length > 0 : one !== other;
  });
  return [...Object.keys(changes(kept.words, lost.words)), ...entries.map((role) => `entry ${role}`)];
}

interface Typed {
  draft: Draft;
  /** What the sources stated when it was typed. */
  from: Draft;
  clashed: string[];
}

/** What the form holds, and the annotations in which it overrules another tab's edit of the sources. */
export function useDraft(sources: Sources, inCode: Annotation[]): [Draft, (draft: Draft) => void, string[]] {
  const stated = useMemo(() => draftOf(sources, inCode), [sources, inCode]);
  const [typed, setTyped] = useState<Typed>();
  const draft = useMemo(() => (typed ? rebased(typed.draft, typed.from, stated) : stated), [typed, stated]);
  const clashed = typed ? [...new Set([...typed.clashed, ...clashes(typed.draft, typed.from, stated)])] : [];
  return [draft, (next) => setTyped({ draft: next, from: stated, clashed }), clashed];
}
