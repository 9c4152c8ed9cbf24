import type { editor } from '../monaco.ts';

/** These are held down with the debugger's own keys, which never reach the editor. */
const HELD_KEYS = ['Control', 'Alt', 'Shift'];
const SIGNS = ['pointermove', 'touchstart', 'focusin', 'paste', 'cut', 'copy'];

/** Monaco's types leave this event out. */
interface Typed {
  onWillType(listener: () => void): void;
}

/** In waking, Monaco replaces the element that an event was sent to. So a copy goes to the one now in its place. */
function redirect(event: Event, copy: Event, target: Element | null): void {
  if (!target || target === event.target) return;
  event.stopPropagation();
  if (!target.dispatchEvent(copy)) event.preventDefault();
}

/** Calls `leave` as the user turns to the editor or its pane, before Monaco acts on it. It tells whether it had to. */
export function onTurningTo(view: editor.ICodeEditor, pane: HTMLElement, leave: () => boolean): void {
  const wake = (): boolean => {
    const slept = leave();
    // Now, and not with the next frame: a click or an input method needs to know where the lines are.
    if (slept) view.render();
    return slept;
  };
  for (const type of SIGNS) pane.addEventListener(type, wake, { capture: true, passive: true });
  // Text can come with no key, as from dictation, and then no element hears of it.
  (view as editor.ICodeEditor & Typed).onWillType(wake);
  view.onDidCompositionStart(wake);

  const onKey = (event: KeyboardEvent): void => {
    if (HELD_KEYS.includes(event.key) || !wake()) return;
    // The search box outlasts a change of file, but loses the focus.
    (event.target as HTMLElement).focus();
    redirect(event, new KeyboardEvent(event.type, event), document.activeElement);
  };
  // From a mouse that has rested on the picture.
  const onMouse = (event: MouseEvent): void => {
    if (!wake()) return;
    const Kind = event instanceof WheelEvent ? WheelEvent : MouseEvent;
    redirect(event, new Kind(event.type, event), document.elementFromPoint(event.x, event.y));
  };
  pane.addEventListener('keydown', onKey, { capture: true });
  pane.addEventListener('mousedown', onMouse, { capture: true });
  pane.addEventListener('wheel', onMouse, { capture: true });
}
