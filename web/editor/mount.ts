import type { Role, SourceLine, Sources } from '../../engine/index.ts';
import { type Inside, useInside } from '../inside/store.ts';
import { useSelection } from '../navigation/selection.ts';
import { useResults } from '../results/store.ts';
import { useWorkspace } from '../workspace/store.ts';
import { addActions } from './actions.ts';
import { followBreakpoints } from './breakpoints.ts';
import { followMoment } from './debugging.ts';
import { LineDecorations } from './decorations.ts';
import { Gutter } from './gutter.ts';
import { registerLanguage } from './language/register.ts';
import { showMarkers } from './markers.ts';
import { models, pathOf, syncModels } from './models.ts';
import { MomentMarks } from './moment-marks.ts';
import { editor, Range } from './monaco.ts';
import { Places } from './places.ts';
import { StandIn } from './stand-in/stand-in.ts';
import { followTheme } from './theme.ts';

/** Selected lines this near the first are brought into view with it. */
const BLOCK_LINES = 24;

/** Puts Monaco on the page, for as long as the page lasts. */
export function mountEditor(
  element: HTMLElement,
  gutterElement: HTMLElement,
  canvas: HTMLCanvasElement,
  marks: HTMLElement,
): void {
  registerLanguage();
  followTheme();
  // The context menu lies beside the editor, and gets the theme's colours only through this class.
  element.classList.add('monaco-component');
  const view = editor.create(element, {
    model: null,
    ariaLabel: 'AVR assembly. Press Control+M to let Tab leave the editor.',
    automaticLayout: true,
    fontFamily: getComputedStyle(element).getPropertyValue('--font-code'),
    fontSize: 12.5,
    lineHeight: 20,
    glyphMargin: true,
    lineNumbersMinChars: 3,
    lineDecorationsWidth: 10,
    padding: { top: 8, bottom: 10 },
    minimap: { enabled: false },
    guides: { indentation: false },
    overviewRulerBorder: false,
    scrollbar: {
      verticalScrollbarSize: 10,
      horizontalScrollbarSize: 10,
      // Else a scrollbar that comes or goes at the file's end moves the text while it is drawn, but not its numbers.
      ignoreHorizontalScrollbarInContentHeight: true,
    },
    scrollBeyondLastLine: false,
    fixedOverflowWidgets: true,
    wordBasedSuggestions: 'off',
    quickSuggestions: { other: true, comments: false, strings: false },
    // Enter ends a line such as `ret`; it must not turn it into `reti`.
    acceptSuggestionOnEnter: 'off',
  });
  void document.fonts.ready.then(() => editor.remeasureFonts());
  const gutter = new Gutter(view, gutterElement);
  const places = new Places(view);
  const standIn = new StandIn(view, canvas, gutter, places);
  followWorkspace(view, standIn, places);
  followResults(gutter, standIn);
  followSelection(view, standIn);
  followBreakpoints(view);
  followMoment(standIn, places, new MomentMarks(view, standIn, marks));
  addActions(view);
}

function followWorkspace(view: editor.IStandaloneCodeEditor, standIn: StandIn, places: Places): void {
  let opened: string | undefined;
  let synced: Sources | undefined;
  const sync = (): void => {
    const { id, sources, activeFile } = useWorkspace.getState();
    if (id === opened && sources === synced && standIn.model && standIn.model === models.get(activeFile))
      return;
    standIn.leave();
    syncModels(sources?.files ?? {}, id !== opened);
    [opened, synced] = [id, sources];
    const wanted = models.get(activeFile);
    if (wanted) places.turnTo(wanted);
  };
  sync();
  useWorkspace.subscribe(sync);
  editor.registerEditorOpener({
    openCodeEditor(_source, resource, place) {
      useWorkspace.getState().showFile(pathOf(resource));
      const position = place && ('startLineNumber' in place ? Range.getStartPosition(place) : place);
      if (position) view.setPosition(position);
      if (position) view.revealPositionInCenter(position);
      return true;
    },
  });
}

/** The entry whose call the debugger shows. */
function debuggedRole({ open, facts }: Inside): Role | undefined {
  return open ? facts?.role : undefined;
}

function followResults(gutter: Gutter, standIn: StandIn): void {
  let shownRole: Role | undefined;
  const show = (): void => {
    const { report, checked, role, palette } = useResults.getState();
    if (checked && checked !== useWorkspace.getState().sources) return;
    showMarkers(report ?? {});
    const wanted = debuggedRole(useInside.getState()) ?? role;
    if (report?.status === 'error' && wanted === shownRole) gutter.markStale();
    else gutter.show(report?.entries[wanted], palette);
    shownRole = wanted;
    standIn.repaint();
  };
  show();
  useResults.subscribe((now, before) => (now.report !== before.report || now.role !== before.role) && show());
  useInside.subscribe((now, before) => debuggedRole(now) !== debuggedRole(before) && show());
}

function followSelection(view: editor.IStandaloneCodeEditor, standIn: StandIn): void {
  const highlights = new LineDecorations({ isWholeLine: true, className: 'selected-line' });
  useSelection.subscribe(({ lines }) => {
    standIn.leave();
    const { activeFile, showFile } = useWorkspace.getState();
    const own = lines.filter(({ file }) => models.has(file));
    highlights.set(own);
    const inView = ({ file, line }: SourceLine): boolean =>
      file === activeFile &&
      view.getVisibleRanges().some((range) => line > range.startLineNumber && line < range.endLineNumber);
    const first = own.find(inView) ?? own.find(({ file }) => file === activeFile) ?? own[0];
    if (!first) return;
    showFile(first.file);
    view.setPosition({ lineNumber: first.line, column: 1 });
    const near = own.filter(
      ({ file, line }) => file === first.file && line >= first.line && line < first.line + BLOCK_LINES,
    );
    view.revealLinesInCenterIfOutsideViewport(
      first.line,
      Math.max(...near.map(({ line }) => line)),
      editor.ScrollType.Immediate,
    );
  });
  view.onDidChangeModelContent(() => highlights.set([]));
}
