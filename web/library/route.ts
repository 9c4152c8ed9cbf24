import { useSyncExternalStore } from 'react';

const ROUTE = /^#\/library(?:\/([^?]*))?(?:\?(.*))?$/;

export interface LibraryPage {
  /** `records`, `cipher/aes`; empty for the first page. */
  name: string;
  /** Its choices, so that a view can be linked to. */
  query: URLSearchParams;
}

export function routedLibraryPage(): LibraryPage | undefined {
  const [whole, name = '', query] = ROUTE.exec(location.hash) ?? [];
  return whole === undefined ? undefined : { name, query: new URLSearchParams(query) };
}

export function libraryAddress(name = '', query: Record<string, string> = {}): string {
  const choices = new URLSearchParams(Object.entries(query).filter(([, value]) => value !== ''));
  return `#/library${name && `/${name}`}${choices.size > 0 ? `?${choices}` : ''}`;
}

/** Changes some of the page's choices, with no step in the history. An empty one is dropped. */
export function choose({ name, query }: LibraryPage, choices: Record<string, string>): void {
  location.replace(libraryAddress(name, { ...Object.fromEntries(query), ...choices }));
}

function followAddress(changed: () => void): () => void {
  addEventListener('hashchange', changed);
  return () => removeEventListener('hashchange', changed);
}

export function useLibraryPage(): LibraryPage | undefined {
  useSyncExternalStore(followAddress, () => location.hash);
  return routedLibraryPage();
}
