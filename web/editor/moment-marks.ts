import type { SourceLine } from '../../engine/index.ts';
import { slide } from '../controls/slide.ts';
import { models, movesLines } from './models.ts';
import type { editor } from './monaco.ts';
import type { StandIn } from './stand-in/stand-in.ts';

/** How far a mark can slide, in pixels. Both ends are out of sight. */
const [HIGHEST, LOWEST] = [-100, 9900];

/**
 * The next instruction's line and the lines that called it, as layers that slide over the editor or its
 * stand-in. A decoration would have Monaco draw again at every step.
 */
export class MomentMarks {
  readonly #element: HTMLElement;
  readonly #standIn: StandIn;
  readonly #slides: ((share: number) => void)[] = [];
  #lines: SourceLine[] = [];

  constructor(view: editor.ICodeEditor, standIn: StandIn, element: HTMLElement) {
    this.#element = element;
    this.#standIn = standIn;
    const place = (): void => this.#place();
    standIn.onLeaving(place);
    view.onDidScrollChange(place);
    view.onDidLayoutChange(place);
    view.onDidChangeModel(place);
    view.onDidChangeModelContent((edit) => movesLines(edit) && this.set([]));
  }

  /** Innermost first. */
  set(lines: SourceLine[]): void {
    this.#lines = lines;
    while (this.#slides.length < lines.length) {
      const mark = document.createElement('div');
      mark.className = this.#slides.length === 0 ? 'next-line' : 'calling-line';
      // The next line lies on top.
      this.#element.prepend(mark);
      this.#slides.push(slide(mark, `translateY(${HIGHEST}px)`, `translateY(${LOWEST}px)`));
    }
    this.#place();
  }

  #place(): void {
    if (this.#slides.length === 0) return;
    this.#element.style.marginLeft = `${this.#standIn.contentLeft}px`;
    for (const [index, move] of this.#slides.entries()) {
      const at = this.#lines[index];
      const model = at && models.get(at.file);
      const top = (model && this.#standIn.topOf(model, at.line)) ?? HIGHEST;
      move((top - HIGHEST) / (LOWEST - HIGHEST));
    }
  }
}
