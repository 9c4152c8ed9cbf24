import type { editor } from '../monaco.ts';

/** These are held down with the debugger's own keys, which never reach the editor. */
const HELD_KEYS = ['Control', 'Alt', 'Shift'];
const SIGNS = ['pointermove', 'pointerdown', 'wheel', 'focusin', 'paste', 'cut', 'copy'];

/** Monaco's types leave this event out. */
interface Typed {
  onWillType(listener: () => void): void;
}

/** Calls `wake` as the user turns to the editor or its pane, before Monaco acts on it. */
export function onTurningTo(view: editor.ICodeEditor, pane: HTMLElement, wake: () => void): void {
  for (const type of SIGNS) pane.addEventListener(type, wake, { capture: true, passive: true });
  // Text can come with no key, as from dictation, and then no element hears of it.
  (view as editor.ICodeEditor & Typed).onWillType(wake);
  view.onDidCompositionStart(wake);
  const onKey = (event: KeyboardEvent): void => {
    if (HELD_KEYS.includes(event.key)) return;
    const target = event.target as HTMLElement;
    wake();
    // In turning to another file Monaco moves its search box, and replaces the element that the key was sent to.
    if (target.isConnected) {
      target.focus();
    } else {
      event.stopPropagation();
      if (!document.activeElement?.dispatchEvent(new KeyboardEvent('keydown', event))) event.preventDefault();
    }
  };
  pane.addEventListener('keydown', onKey, { capture: true });
}
