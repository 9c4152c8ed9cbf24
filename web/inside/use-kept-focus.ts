import { useLayoutEffect } from 'react';

/** Gives the focus to **Step** when a render takes away the instruments' control that had it, or hides it. */
export function useKeptFocus(): void {
  const held = document.activeElement?.closest('.instrument') ? document.activeElement : null;
  useLayoutEffect(() => {
    if (held && (!held.isConnected || held.closest('[hidden]')))
      document.querySelector<HTMLElement>('.gaits [aria-label=Step]')?.focus();
  });
}
