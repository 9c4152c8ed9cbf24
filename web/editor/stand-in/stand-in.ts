import type { LineCost } from '../../../engine/index.ts';
import { afterFrame } from '../../controls/after-frame.ts';
import { onThemeChange } from '../../theme/canvas.ts';
import type { Gutter } from '../gutter.ts';
import { models } from '../models.ts';
import { editor } from '../monaco.ts';
import type { Places, Sight } from '../places.ts';
import { Likeness } from './likeness.ts';
import { Marks } from './marks.ts';
import { Pages } from './pages.ts';
import { PAGE_LINES, type Page, pagesByNeed } from './paging.ts';
import { onTurningTo } from './turning.ts';
import { closeWidgets } from './widgets.ts';

/** Lines kept in view above and below the one that is shown. */
const CONTEXT_LINES = 4;
/** How long the painting of pages waits for more typing. */
const PATIENCE_MS = 250;
/** Chromium takes turns among this many for a canvas. A new one of the editor's size takes 2 to 9 ms. */
const BUFFERS = 3;

/**
 * A picture of the editor, laid over it when the debugger moves. Monaco takes about a frame to scroll far or to
 * change file, and a step could come at any time. So the picture stays until the user turns to the editor.
 */
export class StandIn {
  readonly #view: editor.ICodeEditor;
  readonly #canvas: HTMLCanvasElement;
  readonly #gutter: Gutter;
  readonly #places: Places;
  readonly #listeners: (() => void)[] = [];
  readonly #pages = new Pages();
  #shown?: { model: editor.ITextModel; sight: Sight };
  #likeness?: Likeness;
  /** Since the canvas last changed its size. */
  #paintings = 0;
  #preparing?: ReturnType<typeof setTimeout>;

  constructor(view: editor.ICodeEditor, canvas: HTMLCanvasElement, gutter: Gutter, places: Places) {
    this.#view = view;
    this.#canvas = canvas;
    this.#gutter = gutter;
    this.#places = places;
    const [leave, repaint] = [(): boolean => this.leave(), (): void => this.repaint()];
    onTurningTo(view, canvas.parentElement as HTMLElement, leave);
    view.onDidLayoutChange(leave);
    view.onDidBlurEditorText(repaint);
    onThemeChange(repaint);
  }

  /** The file in the picture, if that is shown. */
  get model(): editor.ITextModel | undefined {
    return this.#shown?.model;
  }

  /** Whether the editor itself is in sight and shows a line, with no need to scroll. */
  editorShows(model: editor.ITextModel, line: number): boolean {
    return (
      !this.#shown &&
      model === this.#view.getModel() &&
      this.#sightOf(model, line).scrollTop === this.#places.sightOf(model).scrollTop
    );
  }

  /** Drops what is painted, and paints no more ahead of need. */
  forget(): void {
    clearTimeout(this.#preparing);
    this.#pages.forget();
  }

  /** Paints what a call with these costs will show, a page at a time. It starts after `delay` milliseconds. */
  prepare(costs: LineCost[] | undefined, delay: number = PATIENCE_MS): void {
    clearTimeout(this.#preparing);
    this.#preparing = setTimeout(() => {
      const linesInView =
        this.#view.getLayoutInfo().height / this.#view.getOption(editor.EditorOption.lineHeight);
      const lengths = new Map([...models].map(([file, model]) => [file, model.getLineCount()]));
      const wanted = pagesByNeed(lengths, costs, linesInView);
      const first = wanted.length > 0 ? models.get(wanted[0].file) : this.#view.getModel();
      if (first) void this.#rehearse(first);
      this.#paintAhead(wanted, 0);
    }, delay);
  }

  /** Brings a line into the picture. */
  show(model: editor.ITextModel, line: number): void {
    const sight = this.#sightOf(model, line);
    if (!this.#shown) closeWidgets(this.#view);
    this.#places.notePictured(model, sight, line);
    if (sight !== this.#shown?.sight) this.#paint(model, sight);
    this.#canvas.toggleAttribute('data-shown', true);
    this.#shown = { model, sight };
  }

  /** For a change of what the editor would show. */
  repaint(): void {
    if (this.#shown) this.#paint(this.#shown.model, this.#shown.sight);
  }

  /** Where the code starts within the editor's frame, in the picture if that is shown. */
  get contentLeft(): number {
    return (this.#shown ? (this.#likeness as Likeness) : this.#view.getLayoutInfo()).contentLeft;
  }

  /** Likewise where a line starts. Nothing for a line of another file. */
  topOf(model: editor.ITextModel, line: number): number | undefined {
    const [view, shown] = [this.#view, this.#shown];
    if (model !== (shown?.model ?? view.getModel())) return undefined;
    if (!shown) return view.getTopForLineNumber(line) - view.getScrollTop();
    const { top } = view.getOption(editor.EditorOption.padding);
    return top + (this.#likeness as Likeness).topOf(line) - shown.sight.scrollTop;
  }

  /** For what has to be done to the editor before it is seen again. */
  onLeaving(listener: () => void): void {
    this.#listeners.push(listener);
  }

  /** Brings the editor to where the picture is, and takes the picture away. Tells whether there was one. */
  leave(): boolean {
    const model = this.model;
    if (!model) return false;
    this.#shown = undefined;
    this.#canvas.toggleAttribute('data-shown', false);
    this.#places.turnTo(model);
    for (const listener of this.#listeners) listener();
    return true;
  }

  /** Paints a picture that nobody sees, in a few frames running, so that the canvas has all its buffers. */
  async #rehearse(model: editor.ITextModel): Promise<void> {
    while (this.#paintings < BUFFERS && !this.#shown && !model.isDisposed()) {
      this.#canvas.toggleAttribute('data-faint', true);
      this.#paint(model, this.#sightOf(model, 1));
      await afterFrame();
    }
    this.#canvas.toggleAttribute('data-faint', false);
  }

  #paintAhead(wanted: Page[], index: number): void {
    const model = index < wanted.length ? models.get(wanted[index].file) : undefined;
    if (!model) return;
    const likeness = new Likeness(this.#view, this.#gutter, model, 0);
    if (index >= Pages.capacity(likeness)) return;
    this.#pages.get(likeness, wanted[index].page);
    this.#preparing = setTimeout(() => this.#paintAhead(wanted, index + 1));
  }

  #paint(model: editor.ITextModel, { scrollTop, scrollLeft }: Sight): void {
    const likeness = new Likeness(this.#view, this.#gutter, model, scrollLeft);
    this.#likeness = likeness;
    const { height } = this.#view.getLayoutInfo();
    const top = scrollTop - this.#view.getOption(editor.EditorOption.padding).top;
    const [from, to] = [top, top + height].map((y) => 1 + Math.floor(y / likeness.lineHeight));
    const scale = devicePixelRatio;
    const canvas = this.#canvas;
    const size = { width: Math.round(likeness.width * scale), height: Math.round(height * scale) };
    if (canvas.width !== size.width || canvas.height !== size.height) {
      this.#paintings = 0;
      Object.assign(canvas, size);
      Object.assign(canvas.style, { width: `${size.width / scale}px`, height: `${size.height / scale}px` });
    }
    const pen = canvas.getContext('2d', { alpha: false }) as CanvasRenderingContext2D;
    this.#paintings++;
    pen.resetTransform();
    for (let page = Math.floor((from - 1) / PAGE_LINES); page * PAGE_LINES < to; page++)
      pen.drawImage(
        this.#pages.get(likeness, page),
        0,
        Math.round((likeness.topOf(page * PAGE_LINES + 1) - top) * scale),
      );
    pen.setTransform(scale, 0, 0, scale, 0, -Math.round(top * scale));
    const marks = new Marks(this.#view, likeness, Math.max(1, from), Math.min(to, model.getLineCount()));
    marks.paint(pen, this.#places.selectionsOf(model));
    pen.setTransform(scale, 0, 0, scale, 0, 0);
    marks.paintScrollbar(pen, scrollTop);
  }

  /** The file as it was last seen if that shows the line, and else with the line in the middle. */
  #sightOf(model: editor.ITextModel, line: number): Sight {
    const view = this.#view;
    const last = this.#places.sightOf(model);
    const { height } = view.getLayoutInfo();
    const lineHeight = view.getOption(editor.EditorOption.lineHeight);
    const padding = view.getOption(editor.EditorOption.padding);
    const middle = padding.top + (line - 0.5) * lineHeight;
    const centred = Math.round(middle - height / 2);
    if (Math.abs(centred - last.scrollTop) <= height / 2 - (CONTEXT_LINES + 0.5) * lineHeight) return last;
    const lowest = padding.top + model.getLineCount() * lineHeight + padding.bottom - height;
    return { scrollLeft: last.scrollLeft, scrollTop: Math.max(0, Math.min(centred, lowest)) };
  }
}
