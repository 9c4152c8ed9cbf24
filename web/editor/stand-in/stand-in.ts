import type { LineCost, Sources } from '../../../engine/index.ts';
import { afterFrame } from '../../controls/after-frame.ts';
import { isHeld, released } from '../../controls/held.ts';
import { useWorkspace } from '../../workspace/store.ts';
import type { Gutter } from '../gutter.ts';
import { models, pathOf } from '../models.ts';
import { editor, UNAIMED } from '../monaco.ts';
import { Likeness } from './likeness.ts';
import { Pages } from './pages.ts';
import { PAGE_LINES, type Page, pagesByNeed } from './paging.ts';

/** A file, and how far it is scrolled. */
interface Sight {
  model: editor.ITextModel;
  scrollTop: number;
  scrollLeft: number;
}

/** Lines kept in view above and below the one that is shown. */
const CONTEXT_LINES = 4;
/**
 * From a step's frame until the editor takes over. A finger cannot press again before that is done, while a longer
 * wait would end just as it presses.
 */
const REST_MS = 40;
/** How long the editor waits for a step's answer, and the painting of pages for more typing. */
const PATIENCE_MS = 250;
const HELD_KEYS = ['Control', 'Alt', 'Shift'];

/**
 * A picture of the editor, laid over it while the debugger moves. Monaco takes more than a frame to scroll far
 * or to change file. The picture leaves when a step is least likely, or as soon as the user turns to the editor.
 */
export class StandIn {
  readonly #view: editor.ICodeEditor;
  readonly #canvas: HTMLCanvasElement;
  readonly #gutter: Gutter;
  /** Where each file was last seen, here or in the editor. */
  readonly #sights = new WeakMap<editor.ITextModel, Sight>();
  readonly #listeners: (() => void)[] = [];
  readonly #pages = new Pages();
  #shown?: Sight;
  /** The line that the picture was last asked for. */
  #line = 1;
  #likeness?: Likeness;
  #sources?: Sources;
  /** The latest wait for the editor; the earlier ones are void. */
  #wait?: Promise<unknown>;
  #preparing?: ReturnType<typeof setTimeout>;

  constructor(view: editor.ICodeEditor, canvas: HTMLCanvasElement, gutter: Gutter) {
    this.#view = view;
    this.#canvas = canvas;
    this.#gutter = gutter;
    const pane = canvas.parentElement as HTMLElement;
    const leave = (): void => this.leave();
    for (const type of ['pointermove', 'pointerdown', 'wheel'])
      pane.addEventListener(type, leave, { capture: true, passive: true });
    // The debugger's own keys never get here, but those held down with them do.
    pane.addEventListener('keydown', ({ key }) => HELD_KEYS.includes(key) || leave(), { capture: true });
    view.onDidLayoutChange(leave);
  }

  get shown(): boolean {
    return this.#shown !== undefined;
  }

  /** Whether the editor itself is in sight and shows a line, with no need to scroll. */
  editorShows(model: editor.ITextModel, line: number): boolean {
    const view = this.#view;
    return (
      !this.#shown &&
      model === view.getModel() &&
      this.#sightOf(model, line).scrollTop === view.getScrollTop()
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
      // The first picture is the slowest, even unseen.
      const first = wanted.length > 0 ? models.get(wanted[0].file) : this.#view.getModel();
      if (first && !this.#shown) this.#paint(this.#sightOf(first, 1), true);
      this.#paintAhead(wanted, 0);
    }, delay);
  }

  /** Brings a line into the picture. */
  show(model: editor.ITextModel, line: number): void {
    const sight = this.#sightOf(model, line);
    this.#sights.set(model, sight);
    // The tabs, too, wait for the editor. After a single press that is so soon that a name would only flash.
    if (sight !== this.#shown) this.#paint(sight, isHeld() && model !== this.#view.getModel());
    this.#canvas.toggleAttribute('data-shown', true);
    this.#shown = sight;
    this.#line = line;
    this.#sources = useWorkspace.getState().sources;
    void this.#leaveAfter(afterFrame(REST_MS));
  }

  /** Keeps the picture, if it is shown, for the answer to a step. */
  stay(): void {
    if (this.#shown) void this.#leaveAfter(new Promise((resume) => setTimeout(resume, PATIENCE_MS)));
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
    return top + (this.#likeness as Likeness).topOf(line) - shown.scrollTop;
  }

  /** For what has to be done to the editor before it is seen again. */
  onLeaving(listener: () => void): void {
    this.#listeners.push(listener);
  }

  /** Brings the editor to where the picture is, and takes the picture away. */
  leave(): void {
    const shown = this.#shown;
    if (!shown) return;
    this.vanish();
    const { sources, showFile } = useWorkspace.getState();
    // Another kernel may have been opened under the picture.
    if (sources !== this.#sources) return;
    const turned = shown.model !== this.#view.getModel();
    showFile(pathOf(shown.model.uri));
    // Typing must not land out of sight, at the top of a file that has never had the cursor.
    if (turned && this.#view.getPosition()?.equals({ lineNumber: 1, column: 1 }))
      this.#view.setPosition({ lineNumber: this.#line, column: 1 }, UNAIMED);
    this.#view.setScrollTop(shown.scrollTop, editor.ScrollType.Immediate);
    // This has Monaco colour the lines in view now. Else it draws them plain, and again a frame later.
    this.#view.restoreViewState(this.#view.saveViewState());
  }

  /** Takes the picture away, and leaves the editor where it is. */
  vanish(): void {
    if (!this.#shown) return;
    this.#shown = undefined;
    this.#canvas.toggleAttribute('data-shown', false);
    for (const listener of this.#listeners) listener();
  }

  async #leaveAfter(wait: Promise<unknown>): Promise<void> {
    this.#wait = wait;
    await wait;
    // A key that repeats, or a scrubber that is held, may step at any time.
    if (wait === this.#wait) await released();
    if (wait === this.#wait) this.leave();
  }

  #paintAhead(wanted: Page[], index: number): void {
    const model = index < wanted.length ? models.get(wanted[index].file) : undefined;
    if (!model) return;
    const likeness = new Likeness(this.#view, this.#gutter, model, 0);
    if (index >= Pages.capacity(likeness)) return;
    this.#pages.get(likeness, wanted[index].page);
    this.#preparing = setTimeout(() => this.#paintAhead(wanted, index + 1));
  }

  #paint({ model, scrollTop, scrollLeft }: Sight, named: boolean): void {
    const likeness = new Likeness(this.#view, this.#gutter, model, scrollLeft);
    this.#likeness = likeness;
    const { height } = this.#view.getLayoutInfo();
    const top = scrollTop - this.#view.getOption(editor.EditorOption.padding).top;
    const [from, to] = [top, top + height].map((y) => 1 + Math.floor(y / likeness.lineHeight));
    const scale = devicePixelRatio;
    const canvas = this.#canvas;
    const size = { width: Math.round(likeness.width * scale), height: Math.round(height * scale) };
    if (canvas.width !== size.width || canvas.height !== size.height) {
      Object.assign(canvas, size);
      Object.assign(canvas.style, { width: `${size.width / scale}px`, height: `${size.height / scale}px` });
    }
    const pen = canvas.getContext('2d', { alpha: false }) as CanvasRenderingContext2D;
    pen.resetTransform();
    for (let page = Math.floor((from - 1) / PAGE_LINES); page * PAGE_LINES < to; page++)
      pen.drawImage(
        this.#pages.get(likeness, page),
        0,
        Math.round((likeness.topOf(page * PAGE_LINES + 1) - top) * scale),
      );
    pen.setTransform(scale, 0, 0, scale, 0, -Math.round(top * scale));
    likeness.paintMarks(pen, Math.max(1, from), Math.min(to, model.getLineCount()));
    if (!named) return;
    pen.setTransform(scale, 0, 0, scale, 0, 0);
    likeness.paintName(pen);
  }

  /** The file as it was last seen if that shows the line, and else with the line in the middle. */
  #sightOf(model: editor.ITextModel, line: number): Sight {
    const view = this.#view;
    const live = view.getModel();
    if (live && !this.#shown)
      this.#sights.set(live, {
        model: live,
        scrollTop: view.getScrollTop(),
        scrollLeft: view.getScrollLeft(),
      });
    const last = this.#sights.get(model) ?? { model, scrollTop: 0, scrollLeft: 0 };
    const { height } = view.getLayoutInfo();
    const lineHeight = view.getOption(editor.EditorOption.lineHeight);
    const padding = view.getOption(editor.EditorOption.padding);
    const middle = padding.top + (line - 0.5) * lineHeight;
    const centred = Math.round(middle - height / 2);
    if (Math.abs(centred - last.scrollTop) <= height / 2 - (CONTEXT_LINES + 0.5) * lineHeight) return last;
    const lowest = padding.top + model.getLineCount() * lineHeight + padding.bottom - height;
    return { ...last, scrollTop: Math.max(0, Math.min(centred, lowest)) };
  }
}
