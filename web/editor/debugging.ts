import type { SourceLine } from '../../engine/index.ts';
import { useInside } from '../inside/store.ts';
import { toggleBreakpoint, useEditing } from '../navigation/editing.ts';
import { useResults } from '../results/store.ts';
import { useWorkspace } from '../workspace/store.ts';
import { LineDecorations } from './decorations.ts';
import { pathOf } from './models.ts';
import { editor } from './monaco.ts';

/** Code that flies past under a moving scrubber cannot be read, so the editor follows when it rests. */
const SCRUB_PAUSE_MS = 80;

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
}

/** The next instruction's line, and the macro and routine calls that it is in. */
export function followMoment(view: editor.IStandaloneCodeEditor): void {
  const next = new LineDecorations({ isWholeLine: true, className: 'next-line' });
  const callers = new LineDecorations({ isWholeLine: true, className: 'calling-line' });
  let pause: ReturnType<typeof setTimeout> | undefined;
  const show = (moved: boolean): void => {
    const { open, moment } = useInside.getState();
    const { sources, activeFile, showFile } = useWorkspace.getState();
    const [here, ...outer] = open && moment && useResults.getState().checked === sources ? moment.stack : [];
    next.set(here ? [here] : []);
    callers.set(outer);
    if (!here || !moved) return;
    if (here.file !== activeFile) showFile(here.file);
    view.revealLineInCenterIfOutsideViewport(here.line, editor.ScrollType.Immediate);
  };
  useInside.subscribe(({ open, moment, scrubbed }, before) => {
    if (moment === before.moment && open === before.open) return;
    // After an edit the debugger is back at the same step, and must not pull the editor away from the typing.
    const moved = moment?.step !== before.moment?.step || !before.open;
    clearTimeout(pause);
    if (scrubbed && moved) pause = setTimeout(() => show(true), SCRUB_PAUSE_MS);
    else show(moved);
  });
}
