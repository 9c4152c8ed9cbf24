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

/** What the form holds. Another tab may edit the sources while it is open. */
export function useDraft(sources: Sources, inCode: Annotation[]): [Draft, (draft: Draft) => void] {
  const stated = useMemo(() => draftOf(sources, inCode), [sources, inCode]);
  const [typed, setTyped] = useState<{ draft: Draft; from: Draft }>();
  const draft = useMemo(() => (typed ? rebased(typed.draft, typed.from, stated) : stated), [typed, stated]);
  return [draft, (next) => setTyped({ draft: next, from: stated })];
}
