// What the editor draws besides its lines, painted over a likeness of them.
import { isDark, token } from '../../theme/canvas.ts';
import { editor, Range, type Selection } from '../monaco.ts';
import { fill, type Likeness, type Pen } from './likeness.ts';
import { searchIn } from './widgets.ts';

const SQUIGGLES: Record<string, string> = {
  'squiggly-error': 'bad',
  'squiggly-warning': 'warning',
  'squiggly-info': 'accent',
};
const [CARET_WIDTH, SHORTEST_THUMB, NOTCH] = [2, 20, { width: 3, height: 6 }];

/** The marks of a file's lines `from` to `to`. A pen's y is 0 at the top of the file's first line. */
export class Marks {
  readonly #view: editor.ICodeEditor;
  readonly #likeness: Likeness;
  readonly #lines: Range;

  constructor(view: editor.ICodeEditor, likeness: Likeness, from: number, to: number) {
    this.#view = view;
    this.#likeness = likeness;
    this.#lines = new Range(from, 1, to, likeness.model.getLineMaxColumn(to));
  }

  paint(pen: Pen, selections: Selection[]): void {
    const { model } = this.#likeness;
    const focused = this.#view.hasTextFocus();
    const decorations = model.getDecorationsInRange(this.#lines);
    const ground = selections.every((one) => one.isEmpty()) ? 'surface-sunken' : 'surface';
    for (const { positionLineNumber: line } of selections)
      if (this.#lines.containsPosition({ lineNumber: line, column: 1 }))
        this.#likeness.paintLines(pen, line, line, ground, 'text');
    // Blending tints a line's background and leaves its text.
    pen.globalCompositeOperation = isDark() ? 'lighten' : 'darken';
    for (const { range, options } of decorations)
      if (options.className === 'selected-line') this.#tint(pen, 'surface-selected', range.startLineNumber);
    for (const selection of selections)
      this.#cover(pen, focused ? 'surface-marked' : 'surface-selected', selection);
    pen.globalCompositeOperation = 'source-over';
    for (const { range } of this.#matches()) this.#cover(pen, 'search-veil', range);
    for (const { range, options } of decorations) {
      if (options.glyphMarginClassName === 'breakpoint') this.#paintBreakpoint(pen, range.startLineNumber);
      const squiggle = SQUIGGLES[options.className ?? ''];
      if (squiggle) this.#underline(pen, squiggle, range);
    }
    if (focused) for (const selection of selections) this.#paintCaret(pen, selection);
  }

  /** The scrollbar's thumb, and a notch for each finding. Here a pen's y is 0 at the top of the editor. */
  paintScrollbar(pen: Pen, scrollTop: number): void {
    const likeness = this.#likeness;
    const { height, verticalScrollbarWidth } = this.#view.getLayoutInfo();
    const { top, bottom } = this.#view.getOption(editor.EditorOption.padding);
    const whole = Math.max(height, top + likeness.topOf(likeness.model.getLineCount() + 1) + bottom);
    const left = likeness.width - verticalScrollbarWidth;
    for (const { range, options } of likeness.model.getOverviewRulerDecorations()) {
      const colour = SQUIGGLES[options.className ?? ''];
      const middle = ((top + likeness.topOf(range.startLineNumber + 0.5)) * height) / whole;
      if (colour)
        fill(pen, colour, likeness.width - NOTCH.width, middle - NOTCH.height / 2, NOTCH.width, NOTCH.height);
    }
    if (whole === height) return;
    const thumb = Math.max(SHORTEST_THUMB, Math.floor(height ** 2 / whole));
    const y = Math.round((scrollTop * (height - thumb)) / (whole - height));
    fill(pen, 'scrollbar-veil', left, y, verticalScrollbarWidth, thumb);
  }

  #matches(): editor.FindMatch[] {
    const search = searchIn(this.#view);
    if (!search) return [];
    const { searchString, isRegex, matchCase, wholeWord } = search;
    const separators = wholeWord ? this.#view.getOption(editor.EditorOption.wordSeparators) : null;
    return this.#likeness.model.findMatches(searchString, this.#lines, isRegex, matchCase, separators, false);
  }

  #tint(pen: Pen, colour: string, line: number): void {
    const { codeStart, width, lineHeight } = this.#likeness;
    fill(pen, colour, codeStart, this.#likeness.topOf(line), width, lineHeight);
  }

  #cover(pen: Pen, colour: string, range: Range): void {
    const likeness = this.#likeness;
    const first = Math.max(range.startLineNumber, this.#lines.startLineNumber);
    for (let line = first; line <= Math.min(range.endLineNumber, this.#lines.endLineNumber); line++) {
      const start = likeness.xAt(line, line === range.startLineNumber ? range.startColumn : 1);
      const end =
        line === range.endLineNumber
          ? likeness.xAt(line, range.endColumn)
          : likeness.xAt(line, likeness.model.getLineMaxColumn(line)) + likeness.spaceWidth;
      const left = Math.max(start, likeness.codeStart);
      if (end > left) fill(pen, colour, left, likeness.topOf(line), end - left, likeness.lineHeight);
    }
  }

  #underline(pen: Pen, colour: string, { startLineNumber: line, startColumn, endColumn }: Range): void {
    const likeness = this.#likeness;
    const [start, end] = [likeness.xAt(line, startColumn), likeness.xAt(line, endColumn)];
    for (let x = Math.max(start, likeness.codeStart) + 1; x < end; x += 4)
      fill(pen, colour, x, likeness.topOf(line + 1) - 2, 2, 2);
  }

  #paintBreakpoint(pen: Pen, line: number): void {
    pen.fillStyle = token('bad');
    pen.beginPath();
    pen.arc(this.#likeness.glyphsMiddle, this.#likeness.topOf(line + 0.5), 5, 0, 2 * Math.PI);
    pen.fill();
  }

  #paintCaret(pen: Pen, selection: Selection): void {
    const likeness = this.#likeness;
    const { lineNumber, column } = likeness.model.validatePosition(selection.getPosition());
    const x = likeness.xAt(lineNumber, column);
    if (x < likeness.codeStart) return;
    const left = column === 1 ? x : Math.round(x - CARET_WIDTH / 2);
    fill(pen, 'text', left, likeness.topOf(lineNumber), CARET_WIDTH, likeness.lineHeight);
  }
}
