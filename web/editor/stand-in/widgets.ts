// Monaco's own widgets, as far as the stand-in has to know them. Its types leave their methods out.
import type { editor } from '../monaco.ts';

export interface Search {
  isRevealed: boolean;
  searchString: string;
  isRegex: boolean;
  matchCase: boolean;
  wholeWord: boolean;
}

function widget<Methods>(view: editor.ICodeEditor, name: string): Methods | null {
  return view.getContribution<editor.IEditorContribution & Methods>(`editor.contrib.${name}`);
}

/** What the search box looks for, if it is open. */
export function searchIn(view: editor.ICodeEditor): Search | undefined {
  const search = widget<{ getState(): Search }>(view, 'findController')?.getState();
  return search?.isRevealed ? search : undefined;
}

/** Closes those that would float over the picture, or come back from under it. */
export function closeWidgets(view: editor.ICodeEditor): void {
  for (const command of ['editor.action.hideHover', 'hideSuggestWidget', 'leaveEditorMessage'])
    view.trigger('stand-in', command, null);
  // Its command would take the focus.
  widget<{ close(focus: boolean): void }>(view, 'markerController')?.close(false);
}
