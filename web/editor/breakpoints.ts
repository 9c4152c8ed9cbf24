import type { SourceLine, Sources } from '../../engine/index.ts';
import { toggleBreakpoint, useEditing } from '../navigation/editing.ts';
import { useWorkspace } from '../workspace/store.ts';
import { LineDecorations } from './decorations.ts';
import { linesAfter } from './line-edits.ts';
import { models, pathOf } from './models.ts';
import { editor } from './monaco.ts';

const KEPT = 'avr-cipher-lab breakpoints ';

function replacesLines({ range, text }: editor.IModelContentChange): boolean {
  return range.startLineNumber < range.endLineNumber && text.includes('\n');
}

function foundAgain(own: SourceLine[], old: string, text: string): SourceLine[] {
  const numbers = own.map(({ line }) => line);
  return linesAfter(old, text, numbers).map((line) => ({ file: own[0].file, line }));
}

/** Breakpoints in the margin, which move with their lines. */
export function followBreakpoints(view: editor.IStandaloneCodeEditor): void {
  const marks = new LineDecorations({ glyphMarginClassName: 'breakpoint', stickiness: 1 });
  const at = (line: number): SourceLine => ({
    file: pathOf((view.getModel() as editor.ITextModel).uri),
    line,
  });
  const noteCursor = (put: boolean): void => {
    const position = view.getPosition();
    const cursor = position ? at(position.lineNumber) : undefined;
    useEditing.setState(put ? { cursor, aim: cursor } : { cursor });
  };
  view.onDidChangeCursorPosition(({ source }) => noteCursor(source !== 'restoreState'));
  view.onMouseUp(({ target }) => noteCursor(target.type !== editor.MouseTargetType.GUTTER_GLYPH_MARGIN));
  view.onDidChangeModel(() => noteCursor(false));
  view.onMouseDown(({ target }) => {
    if (target.type === editor.MouseTargetType.GUTTER_GLYPH_MARGIN)
      toggleBreakpoint(at(target.position.lineNumber));
  });
  let moved: SourceLine[] | undefined;
  /** Where a file's were in each of its versions since they were last set. Undoing a cut brings back no mark. */
  const earlier = new Map<string, SourceLine[]>();
  // A reset or a choice of device also changes files that are not shown.
  const follow = (model: editor.ITextModel): void => {
    const versionNow = (): string => `${model.id} ${model.getAlternativeVersionId()}`;
    const isOwn = ({ file }: SourceLine): boolean => file === pathOf(model.uri);
    let [version, text] = [versionNow(), model.getValue()];
    model.onDidChangeContent(({ changes }) => {
      const { aim, breakpoints } = useEditing.getState();
      if (model !== view.getModel() && aim && isOwn(aim)) useEditing.setState({ aim: undefined });
      const [own, old] = [breakpoints.filter(isOwn), text];
      if (own.length > 0) earlier.set(version, own);
      [version, text] = [versionNow(), model.getValue()];
      // Monaco keeps a mark at its offset in lines that are pasted over.
      const pasted = own.length > 0 && changes.some(replacesLines);
      const known = earlier.get(version) ?? (pasted && foundAgain(own, old, text));
      if (known) marks.set([...marks.lines().filter((one) => !isOwn(one)), ...known]);
      moved = marks.lines();
      if (moved.length > 0) useEditing.setState({ breakpoints: moved });
    });
  };
  models.forEach(follow);
  editor.onDidCreateModel(follow);
  useEditing.subscribe(({ breakpoints }, before) => {
    if (breakpoints === before.breakpoints || breakpoints === moved) return;
    earlier.clear();
    marks.set(breakpoints);
  });
  keepBreakpoints();
}

/** Each kernel has its own, for as long as the tab lasts. They are set once the editor has that kernel's files. */
function keepBreakpoints(): void {
  let kernel: string | undefined;
  const restore = (): void => {
    const { id, sources } = useWorkspace.getState();
    if (id === kernel && sources) dropOrphans(sources);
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

/** A breakpoint goes with its file. A later file of that name would have it with no mark. */
function dropOrphans({ files }: Sources): void {
  const { breakpoints, aim } = useEditing.getState();
  if (aim && !Object.hasOwn(files, aim.file)) useEditing.setState({ aim: undefined });
  const kept = breakpoints.filter(({ file }) => Object.hasOwn(files, file));
  if (kept.length < breakpoints.length) useEditing.setState({ breakpoints: kept });
}

function keptFor(kernel: string): SourceLine[] {
  try {
    return JSON.parse(sessionStorage.getItem(KEPT + kernel) ?? '[]');
  } catch {
    return [];
  }
}
