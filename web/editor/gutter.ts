import type { EntryReport, LineCost } from '../../engine/index.ts';
import { useSelection } from '../navigation/selection.ts';
import { figure } from '../results/format.ts';
import { models } from './models.ts';
import { type editor, Range } from './monaco.ts';

const COMPACT = new Intl.NumberFormat('en', { notation: 'compact', maximumSignificantDigits: 3 });
const STRIPES_SHOWN = 4;
/** Drawn above and below the view, so that most scrolling only moves what is there. */
const SPARE_LINES = 30;

const short = (count: number): string => (count < 100_000 ? figure(count) : COMPACT.format(count));

/**
 * Each line's executions, cycles and layer colour, beside the editor. The costs hang on invisible
 * decorations, so they move with their lines until the next report; only those near the view are drawn.
 */
export class Gutter {
  readonly #view: editor.IStandaloneCodeEditor;
  readonly #sheet = document.createElement('div');
  #drawn = { from: 1, to: 0 };
  readonly #anchors = new WeakMap<editor.ITextModel, Map<string, LineCost & { text: string }>>();
  #entry?: EntryReport;
  #paintOf: (layer: string) => string = () => '';

  constructor(view: editor.IStandaloneCodeEditor, element: HTMLElement) {
    this.#view = view;
    const draw = (): void => this.#draw();
    element.append(this.#sheet);
    view.onDidScrollChange(() => this.#scroll());
    view.onDidLayoutChange(() => this.#scroll());
    view.onDidChangeModel(draw);
    view.onDidChangeModelContent(({ changes }) => {
      if (
        changes.some(
          ({ range, text }) => range.startLineNumber !== range.endLineNumber || text.includes('\n'),
        )
      )
        draw();
    });
    element.addEventListener('wheel', ({ deltaY }) => view.setScrollTop(view.getScrollTop() + deltaY), {
      passive: true,
    });
  }

  /** The entry must be of the text that the models hold. */
  show(entry: EntryReport | undefined, paintOf: (layer: string) => string): void {
    if (entry && entry === this.#entry) return;
    this.#entry = entry;
    this.#paintOf = paintOf;
    for (const [path, model] of models) {
      const costs = entry?.lines.filter(({ file }) => file === path) ?? [];
      const decorations = costs.map(({ line }) => ({
        range: new Range(line, model.getLineMaxColumn(line), line, model.getLineMaxColumn(line)),
        options: { stickiness: 1 },
      }));
      const ids = model.deltaDecorations([...(this.#anchors.get(model)?.keys() ?? [])], decorations);
      this.#anchors.set(
        model,
        new Map(
          ids.map((id, index) => [id, { ...costs[index], text: model.getLineContent(costs[index].line) }]),
        ),
      );
    }
    this.#draw();
  }

  #scroll(): void {
    const [visible] = this.#view.getVisibleRanges();
    this.#sheet.style.transform = `translateY(${-this.#view.getScrollTop()}px)`;
    if (visible && (visible.startLineNumber < this.#drawn.from || visible.endLineNumber > this.#drawn.to))
      this.#draw();
  }

  #draw(): void {
    const model = this.#view.getModel();
    const anchors = model && this.#anchors.get(model);
    const [visible] = this.#view.getVisibleRanges();
    const rows = new Map<number, HTMLElement>();
    this.#drawn = {
      from: Math.max(1, (visible?.startLineNumber ?? 1) - SPARE_LINES),
      to: (visible?.endLineNumber ?? 1) + SPARE_LINES,
    };
    for (const { id, range } of model?.getLinesDecorations(this.#drawn.from, this.#drawn.to + 1) ?? []) {
      const cost = anchors?.get(id);
      // The anchor of a deleted line slides onto another, whose cost it is not.
      const own = cost?.text === model?.getLineContent(range.startLineNumber);
      if (cost && own && !rows.has(range.startLineNumber))
        rows.set(range.startLineNumber, this.#row(cost, range.startLineNumber));
    }
    // Most edits change few costs, and a row that stays needs no new layout.
    const fresh = new Map(Array.from(rows.values(), (row) => [row.outerHTML, row]));
    for (const row of [...this.#sheet.children]) if (!fresh.delete(row.outerHTML)) row.remove();
    this.#sheet.append(...fresh.values());
    this.#scroll();
  }

  #row({ executions, cycles, layers }: LineCost, line: number): HTMLElement {
    const row = document.createElement('div');
    const cell = (text: string): HTMLElement =>
      Object.assign(document.createElement('span'), { textContent: text });
    const stripes = layers.slice(0, STRIPES_SHOWN).map((name) => {
      const stripe = document.createElement('i');
      stripe.style.background = this.#paintOf(name);
      return stripe;
    });
    const colours = cell('');
    colours.append(...stripes);
    row.append(cell(`${short(executions)}×`), cell(short(cycles)), colours);
    row.dataset.line = String(line);
    row.title = `${layers.join(', ')}: ${figure(cycles)} cycles in ${figure(executions)} runs`;
    row.style.top = `${this.#view.getTopForLineNumber(line)}px`;
    row.onclick = () =>
      useSelection
        .getState()
        .select(this.#entry?.layers.find(({ name }) => name === layers[0])?.lines ?? [], layers[0]);
    return row;
  }
}
