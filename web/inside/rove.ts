import type { KeyboardEvent } from 'react';

/** For a grid of buttons that is one stop for Tab: the arrow keys move the focus within it. */
export function rove({ key, target, currentTarget, nativeEvent }: KeyboardEvent, columns: number): void {
  const by = { ArrowLeft: -1, ArrowRight: 1, ArrowUp: -columns, ArrowDown: columns }[key];
  const buttons = by ? [...currentTarget.querySelectorAll<HTMLElement>('.target')] : [];
  const at = buttons.indexOf(target as HTMLElement);
  if (!by || at < 0) return;
  nativeEvent.preventDefault();
  buttons[at + by]?.focus();
}
