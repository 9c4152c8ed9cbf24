import type { SourceLine, Sources } from '../../engine/index.ts';
import { shippedText } from '../kernels/shipped.ts';
import { toggleBreakpoint, useEditing } from '../navigation/editing.ts';
import { isOwn } from '../workspace/identity.ts';
import { useWorkspace } from '../workspace/store.ts';
import { markBreakpoints } from './breakpoint-marks.ts';
import { forEachModel, pathOf } from './models.ts';
import { editor, UNAIMED } from './monaco.ts';

const KEPT = 'avr-cipher-lab breakpoints ';

/** The lines that the debugger runs to: the breakpoints, and the cursor's. */
export function followBreakpoints(view: editor.IStandaloneCodeEditor): void {
  const at = (line: number): SourceLine => ({
    file: pathOf((view.getModel() as editor.ITextModel).uri),
    line,
  });
  const noteCursor = (put: boolean): void => {
    const position = view.getPosition();
    const cursor = position ? at(position.lineNumber) : undefined;
    useEditing.setState(put ? { cursor, aim: cursor } : { cursor });
  };
  view.onDidChangeCursorPosition(({ source }) => noteCursor(source !== UNAIMED));
  view.onMouseUp(({ target }) => noteCursor(target.type !== editor.MouseTargetType.GUTTER_GLYPH_MARGIN));
  view.onDidChangeModel(() => noteCursor(false));
  view.onMouseDown(({ target }) => {
    if (target.type === editor.MouseTargetType.GUTTER_GLYPH_MARGIN)
      toggleBreakpoint(at(target.position.lineNumber));
  });
  const dropStaleAim = (model: editor.ITextModel): void => {
    model.onDidChangeContent(() => {
      if (model !== view.getModel() && useEditing.getState().aim?.file === pathOf(model.uri))
        useEditing.setState({ aim: undefined });
    });
  };
  forEachModel(dropStaleAim);
  markBreakpoints();
  keepBreakpoints();
}

/** Each kernel has its own, for as long as the tab lasts. They are set once the editor has that kernel's files. */
function keepBreakpoints(): void {
  let kernel: string | undefined;
  let latest: Sources | undefined;
  const restore = (): void => {
    const { id, sources } = useWorkspace.getState();
    if (id === kernel && sources && latest) dropOrphans(id, latest, sources);
    latest = sources ?? latest;
    if (id === kernel || !sources) return;
    kernel = id;
    useEditing.setState({ breakpoints: keptFor(id), aim: undefined });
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

/** A breakpoint goes with its file. But a shipped file that is no longer included comes back as it was, once it is again. */
function dropOrphans(kernel: string, before: Sources, { files }: Sources): void {
  const { breakpoints, aim } = useEditing.getState();
  if (aim && !Object.hasOwn(files, aim.file)) useEditing.setState({ aim: undefined });
  const returns = (file: string): boolean =>
    !isOwn(kernel) && (!Object.hasOwn(before.files, file) || before.files[file] === shippedText(file));
  const kept = breakpoints.filter(({ file }) => Object.hasOwn(files, file) || returns(file));
  if (kept.length < breakpoints.length) useEditing.setState({ breakpoints: kept });
}

function keptFor(kernel: string): SourceLine[] {
  try {
    return JSON.parse(sessionStorage.getItem(KEPT + kernel) ?? '[]');
  } catch {
    return [];
  }
}
