import { create } from 'zustand';
import type { Motion, SourceLine } from '../../../engine/index.ts';
import { routedLesson, usePanel } from '../../lessons/route.ts';
import { routedLibraryPage } from '../../library/route.ts';
import { toggleBreakpoint, useEditing } from '../../navigation/editing.ts';
import { routedWorkshop } from '../../workshops/route.ts';
import { go } from '../session.ts';
import { useInside } from '../store.ts';

export interface Command {
  name: string;
  /** The usual keys, then those for a keyboard without function keys. */
  keys: string[];
  run(): void;
}

/** A way to move, in both directions. */
export interface Gait {
  label: string;
  forward: Command;
  backward: Command;
}

export const usePalette = create(() => ({ open: false }));

function gait(
  label: string,
  names: [string, string],
  usual: string[],
  letter: string,
  motionOf: (back: boolean) => Motion,
): Gait {
  const command = (back: boolean): Command => ({
    name: names[Number(back)],
    keys: [usual[Number(back)] ?? [], `Alt+${back ? 'Shift+' : ''}${letter}`].flat(),
    run: () => go(motionOf(back)),
  });
  return { label, forward: command(false), backward: command(true) };
}

/** Who has not seen the call yet does not stand on its first line, and so can stop there. */
function runTo(lines: SourceLine[], back: boolean): Motion {
  const { open, moment } = useInside.getState();
  return { to: 'lines', lines, back, orHere: !open && !moment };
}

export const GAITS: Gait[] = [
  gait('Step', ['Step', 'Step back'], ['F11', 'Ctrl+F11'], 'I', (back) => ({ to: 'instruction', back })),
  gait('Over', ['Step over', 'Step back over'], ['F10', 'Shift+F10'], 'O', (back) => ({ to: 'over', back })),
  gait('Out', ['Step out', 'Step back out'], ['Shift+F11', 'Ctrl+Shift+F11'], 'U', (back) => ({
    to: 'out',
    back,
  })),
  gait('Layer', ['Next layer', 'Previous layer'], [], 'L', (back) => ({ to: 'layer', back })),
  gait('Round', ['Next round', 'Previous round'], [], 'R', (back) => ({ to: 'round', back })),
  gait(
    'Cursor',
    ['Run to the cursor', 'Run back to the cursor'],
    ['Ctrl+F10', 'Ctrl+Shift+F10'],
    'K',
    (back) => {
      const { aim, cursor } = useEditing.getState();
      return runTo([aim ?? cursor ?? []].flat(), back);
    },
  ),
  gait('Run', ['Run to a breakpoint', 'Run back to a breakpoint'], ['F5', 'Shift+F5'], 'G', (back) =>
    runTo(useEditing.getState().breakpoints, back),
  ),
];

export const PALETTE: Command = {
  name: 'List the commands',
  keys: ['F1', 'Alt+P'],
  run: () => usePalette.setState({ open: true }),
};

export const COMMANDS: Command[] = [
  ...GAITS.flatMap(({ forward, backward }) => [forward, backward]),
  {
    name: "Set or clear a breakpoint on the cursor's line",
    keys: ['F9', 'Alt+B'],
    run() {
      const { cursor } = useEditing.getState();
      if (cursor) toggleBreakpoint(cursor);
    },
  },
  { name: 'Clear all breakpoints', keys: [], run: () => useEditing.setState({ breakpoints: [] }) },
  PALETTE,
];

/** The keys work while the debugger is shown or the editor has the focus; elsewhere F5 still reloads. */
export function listenForKeys(): void {
  const onKey = (event: KeyboardEvent): void => {
    if (routedLibraryPage() || routedWorkshop() || (routedLesson() && !usePanel.getState().panel)) return;
    const within = (selector: string): boolean =>
      event.target instanceof Element && !!event.target.closest(selector);
    const editing = within('.monaco-editor');
    if (within('[role=dialog]') && !editing && !within('.palette')) return;
    // On a Mac, Option with a letter types signs that assembly needs, such as @.
    if (!(editing || useInside.getState().open) || event.metaKey || /^[^\w\P{ASCII}]$/u.test(event.key))
      return;
    const held = [event.ctrlKey && 'Ctrl', event.altKey && 'Alt', event.shiftKey && 'Shift'].filter(Boolean);
    const pressed = [...held, event.code.replace(/^Key/, '')].join('+');
    const command = COMMANDS.find(({ keys }) => keys.includes(pressed));
    if (!command) return;
    event.preventDefault();
    event.stopPropagation();
    command.run();
  };
  addEventListener('keydown', onKey, { capture: true });
}
