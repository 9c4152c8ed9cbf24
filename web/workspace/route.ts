import { routedLesson } from '../lessons/route.ts';
import { routedLibraryPage } from '../library/route.ts';

const ROUTE = '#/kernel/';
const LAST_OPENED = 'avr-cipher-lab/last-opened';

export function kernelAddress(kernel: string): string {
  return ROUTE + encodeURI(kernel);
}

/** The kernel that the address names. */
export function routedKernel(): string | undefined {
  if (!location.hash.startsWith(ROUTE)) return undefined;
  const path = location.hash.slice(ROUTE.length);
  try {
    return decodeURI(path) || undefined;
  } catch {
    return path;
  }
}

export function lastOpenedKernel(): string | undefined {
  try {
    return localStorage.getItem(LAST_OPENED) ?? undefined;
  } catch {
    return undefined;
  }
}

/** Puts the kernel in the address, and remembers it for a visit with none. */
export function noteOpened(kernel: string, step: 'pushState' | 'replaceState'): void {
  // A kernel that loads behind the library or a lesson leaves their address alone.
  if (routedKernel() !== kernel && !routedLibraryPage() && !routedLesson())
    history[step](null, '', kernelAddress(kernel));
  try {
    localStorage.setItem(LAST_OPENED, kernel);
  } catch {
    // The address still names it.
  }
}
