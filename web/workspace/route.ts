const ROUTE = '#/kernel/';
const LAST_OPENED = 'avr-cipher-lab/last-opened';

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
  if (routedKernel() !== kernel) history[step](null, '', ROUTE + encodeURI(kernel));
  try {
    localStorage.setItem(LAST_OPENED, kernel);
  } catch {
    // The address still names it.
  }
}
