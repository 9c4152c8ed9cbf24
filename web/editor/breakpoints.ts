import type { SourceLine } from '../../engine/index.ts';
import { toggleBreakpoint, useEditing } from '../navigation/editing.ts';
import { useWorkspace } from '../workspace/store.ts';
import { LineDecorations } from './decorations.ts';
import { pathOf } from './models.ts';
import { editor } from './monaco.ts';

const KEPT = 'avr-cipher-lab breakpoints ';

/** Breakpoints in the margin, which move with their lines. */
export function followBreakpoints(view: editor.IStandaloneCodeEditor): void {
  const marks = new LineDecorations({ glyphMarginClassName: 'breakpoint', stickiness: 1 });
  const at = (line: number): SourceLine => ({
    file: pathOf((view.getModel() as editor.ITextModel).uri),
    line,
  });
  const noteCursor = (): void => {
    const position = view.getPosition();
    useEditing.setState({ cursor: position ? at(position.lineNumber) : undefined });
  };
  view.onDidChangeCursorPosition(noteCursor);
  view.onDidChangeModel(noteCursor);
  view.onMouseDown(({ target }) => {
    if (target.type === editor.MouseTargetType.GUTTER_GLYPH_MARGIN)
      toggleBreakpoint(at(target.position.lineNumber));
  });
  let moved: SourceLine[] | undefined;
  view.onDidChangeModelContent(() => {
    moved = marks.lines();
    if (moved.length > 0) useEditing.setState({ breakpoints: moved });
  });
  useEditing.subscribe(({ breakpoints }, before) => {
    if (breakpoints !== before.breakpoints && breakpoints !== moved) marks.set(breakpoints);
  });
  keepBreakpoints();
}

/** Each kernel has its own, for as long as the tab lasts. They are set once the editor has that kernel's files. */
function keepBreakpoints(): void {
  let kernel: string | undefined;
  const restore = (): void => {
    const { id, sources } = useWorkspace.getState();
    if (id === kernel || !sources) return;
    kernel = id;
    useEditing.setState({ breakpoints: keptFor(id) });
  };
  restore();
  useWorkspace.subscribe(restore);
  useEditing.subscribe(({ breakpoints }, before) => {
    if (breakpoints === before.breakpoints) return;
    try {
      sessionStorage.setItem(KEPT + kernel, JSON.stringify(breakpoints));
    } catch {
      // They last until another kernel is opened.
    }
  });
}

function keptFor(kernel: string): SourceLine[] {
  try {
    return JSON.parse(sessionStorage.getItem(KEPT + kernel) ?? '[]');
  } catch {
    return [];
  }
}
