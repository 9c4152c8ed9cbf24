import type { SourceLine } from '../../engine/index.ts';
import { isAt, useEditing } from '../navigation/editing.ts';
import { useWorkspace } from '../workspace/store.ts';
import { LineDecorations } from './decorations.ts';
import { lineMoved, linesAfter } from './line-edits.ts';
import { forEachModel, pathOf } from './models.ts';
import type { editor } from './monaco.ts';

/** A cut can bring several to one line, and its undoing parts them again. */
interface Breakpoint extends SourceLine {
  mark: LineDecorations;
  /** Its line in each version of its file since it was set. Undoing a cut brings back no mark. */
  earlier: Map<string, number>;
}

function breakpointAt(at: SourceLine): Breakpoint {
  const mark = new LineDecorations({ glyphMarginClassName: 'breakpoint', stickiness: 1 });
  return { ...at, mark, earlier: new Map() };
}

function replacesLines({ range, text }: editor.IModelContentChange): boolean {
  return range.startLineNumber < range.endLineNumber && text.includes('\n');
}

/** Where these lines went, as far as Monaco's marks do not follow them. */
function linesFound(
  old: string,
  text: string,
  changes: editor.IModelContentChange[],
  lines: number[],
): (number | undefined)[] {
  // Monaco keeps a mark at its offset in lines that are pasted over.
  if (changes.some(replacesLines)) return linesAfter(old, text, lines);
  const edits = changes
    .map(({ rangeOffset, rangeLength, text }) => ({
      start: rangeOffset,
      end: rangeOffset + rangeLength,
      text,
    }))
    .sort((a, b) => a.start - b.start);
  return lines.map((line) => lineMoved(old, edits, line));
}

/** Marks the breakpoints in the margin, and moves them with their lines. */
export function markBreakpoints(): void {
  let all: Breakpoint[] = [];
  let moved: SourceLine[] | undefined;
  // A reset or a choice of device also changes files that are not shown.
  const follow = (model: editor.ITextModel): void => {
    const versionNow = (): string => `${model.id} ${model.getAlternativeVersionId()}`;
    let [version, text] = [versionNow(), model.getValue()];
    model.onDidChangeContent(({ changes }) => {
      const [oldVersion, old] = [version, text];
      [version, text] = [versionNow(), model.getValue()];
      const inFile = all.filter(({ file }) => file === pathOf(model.uri));
      if (inFile.length === 0) return;
      // One that was kept for a longer text has no mark.
      const own = inFile.filter(({ mark }) => mark.lineIn(model));
      all = all.filter((one) => own.includes(one) || !inFile.includes(one));
      const lines = own.map(({ line }) => line);
      const found = linesFound(old, text, changes, lines);
      for (const [index, one] of own.entries()) {
        one.earlier.set(oldVersion, one.line);
        const known = one.earlier.get(version) ?? found[index];
        one.line = known ?? (one.mark.lineIn(model) as number);
        if (known) one.mark.set([one]);
      }
      moved = all.filter((one) => all.find(isAt(one)) === one).map(({ file, line }) => ({ file, line }));
      useEditing.setState({ breakpoints: moved });
    });
  };
  forEachModel(follow);
  // A file that comes back has a new model.
  useWorkspace.subscribe((now, before) => {
    if (now.id !== before.id) return;
    for (const one of all) if (!Object.hasOwn(before.sources?.files ?? {}, one.file)) one.mark.set([one]);
  });
  useEditing.subscribe(({ breakpoints }, before) => {
    if (breakpoints === before.breakpoints || breakpoints === moved) return;
    for (const { mark } of all) mark.set([]);
    all = breakpoints.flatMap((at) => (all.some(isAt(at)) ? all.filter(isAt(at)) : breakpointAt(at)));
    for (const one of all) one.mark.set([one]);
  });
}
