// Lines of the editor and its gutter, painted. It follows editor.css; e2e/stand-in.spec.ts compares the two.
import { baselineIn, token } from '../../theme/canvas.ts';
import type { Gutter } from '../gutter.ts';
import { editor } from '../monaco.ts';
import { TOKEN_STYLES } from '../theme.ts';
import { columnAt, runsOf } from './runs.ts';

export type Pen = CanvasRenderingContext2D | OffscreenCanvasRenderingContext2D;

const { EditorOption } = editor;
/** Where the gutter's two figures end, and where its stripes begin. */
const [RUNS_END, CYCLES_END, STRIPES] = [50, 100, 106];

/** The colour is one of tokens.css. */
export function fill(pen: Pen, colour: string, x: number, y: number, width: number, height: number): void {
  pen.fillStyle = token(colour);
  pen.fillRect(x, y, width, height);
}

/** One file, as the editor would lay it out now. A pen's y is 0 at the top of the first line. */
export class Likeness {
  readonly model: editor.ITextModel;
  readonly width: number;
  readonly lineHeight: number;
  readonly glyphsMiddle: number;
  readonly codeStart: number;
  readonly #gutter: Gutter;
  readonly #gutterWidth: number;
  readonly #font: editor.FontInfo;
  readonly #numbersEnd: number;
  readonly #scrollLeft: number;

  constructor(view: editor.ICodeEditor, gutter: Gutter, model: editor.ITextModel, scrollLeft: number) {
    const { width, lineNumbersLeft, decorationsWidth } = view.getLayoutInfo();
    const digits = Math.max(
      view.getOption(EditorOption.lineNumbersMinChars),
      String(model.getLineCount()).length,
    );
    this.model = model;
    this.#gutter = gutter;
    this.#gutterWidth = gutter.width;
    this.#font = view.getOption(EditorOption.fontInfo);
    this.width = this.#gutterWidth + width;
    this.lineHeight = this.#font.lineHeight;
    this.glyphsMiddle = this.#gutterWidth + lineNumbersLeft / 2;
    this.#numbersEnd = this.#gutterWidth + lineNumbersLeft + Math.round(digits * this.#font.maxDigitWidth);
    this.codeStart = this.#numbersEnd + decorationsWidth;
    this.#scrollLeft = scrollLeft;
  }

  /** Changes whenever `paintLines` would paint anything else in one theme. */
  get version(): string {
    const { model } = this;
    return `${model.id} ${model.getVersionId()} ${this.#gutter.version} ${this.width} ${this.codeStart} ${this.#scrollLeft}`;
  }

  /** Where the code starts, not counting the gutter. */
  get contentLeft(): number {
    return this.codeStart - this.#gutterWidth;
  }

  get spaceWidth(): number {
    return this.#font.spaceWidth;
  }

  /** Where a character starts. Both count from 1, as Monaco's do. */
  xAt(line: number, column: number): number {
    return this.#xOf(columnAt(this.model, this.model.getLineContent(line), column - 1));
  }

  topOf(line: number): number {
    return (line - 1) * this.lineHeight;
  }

  /** The code, its numbers and its costs. Lines that the file lacks are blank. */
  paintLines(pen: Pen, first: number, last: number, ground = 'surface', numbers = 'text-muted'): void {
    const [top, height] = [this.topOf(first), (last + 1 - first) * this.lineHeight];
    const [from, to] = [Math.max(1, first), Math.min(last, this.model.getLineCount())];
    fill(pen, ground, this.codeStart, top, this.width, height);
    const font = `${this.#font.fontSize}px ${this.#font.fontFamily}`;
    // At this speed there are no ligatures.
    Object.assign(pen, { textRendering: 'optimizeSpeed', textAlign: 'left', font });
    const baseline = baselineIn(pen, this.lineHeight);
    for (const [index, runs] of runsOf(this.model, from, to).entries()) {
      for (const { kind, column, text } of runs) {
        const { colour, bold } = TOKEN_STYLES[kind] ?? TOKEN_STYLES[''];
        pen.fillStyle = token(colour);
        pen.font = bold ? `bold ${font}` : font;
        pen.fillText(text, this.#xOf(column), this.topOf(from + index) + baseline);
      }
    }

    // The margins lie over what is scrolled out to the left.
    fill(pen, 'surface', 0, top, this.codeStart, height);
    Object.assign(pen, { textAlign: 'right', font, fillStyle: token(numbers) });
    for (let line = from; line <= to; line++)
      pen.fillText(String(line), this.#numbersEnd, this.topOf(line) + baseline);
    fill(pen, 'surface-sunken', 0, top, this.#gutterWidth, height);
    if (this.#gutterWidth > 0 && from <= to) this.#paintCosts(pen, from, to);
  }

  #paintCosts(pen: Pen, from: number, to: number): void {
    Object.assign(pen, { textRendering: 'auto', font: `${token('text-small')} ${token('font-figures')}` });
    const baseline = baselineIn(pen, this.lineHeight);
    for (const [line, { runs, cycles, stripes }] of this.#gutter.costs(this.model, from, to)) {
      const top = this.topOf(line);
      pen.fillStyle = token('text-muted');
      pen.fillText(runs, RUNS_END, top + baseline);
      pen.fillStyle = token('text');
      pen.fillText(cycles, CYCLES_END, top + baseline);
      const edge = (index: number): number =>
        Math.round(STRIPES + (index * (this.#gutterWidth - STRIPES)) / stripes.length);
      for (const [index, colour] of stripes.entries())
        fill(pen, colour, edge(index), top, edge(index + 1) - edge(index), this.lineHeight);
    }
  }

  #xOf(column: number): number {
    return this.codeStart + column * this.#font.spaceWidth - this.#scrollLeft;
  }
}
