import type { EntryReport, LineCost } from '../../engine/index.ts';
import { useSelection } from '../navigation/selection.ts';
import { figure } from '../results/format.ts';
import { layerToken, type Palette } from '../results/palette.ts';
import { models, movesLines } from './models.ts';
import { type editor, Range } from './monaco.ts';

const COMPACT = new Intl.NumberFormat('en', { notation: 'compact', maximumSignificantDigits: 3 });
const STRIPES_SHOWN = 4;
/** Drawn above and below the view, so that most scrolling only moves what is there. */
const SPARE_LINES = 30;

const short = (count: number): string => (count < 100_000 ? figure(count) : COMPACT.format(count));

/** A line's cost, and how the gutter words and colours it. */
export interface Costs {
  cost: LineCost;
  runs: string;
  cycles: string;
  /** Colours, by their names in tokens.css. */
  stripes: string[];
}

/**
 * Each line's executions, cycles and layer colour, beside the editor. The costs hang on invisible
 * decorations, so they move with their lines until the next report; only those near the view are drawn.
 */
export class Gutter {
  readonly #view: editor.IStandaloneCodeEditor;
  readonly #element: HTMLElement;
  readonly #sheet = document.createElement('div');
  #drawn = { from: 1, to: 0 };
  readonly #anchors = new WeakMap<
    editor.ITextModel,
    Map<string, { cost: LineCost; text: string; shown?: Costs }>
  >();
  /** Goes up with each new set of costs. */
  version = 0;
  #entry?: EntryReport;
  #palette: Palette = new Map();

  constructor(view: editor.IStandaloneCodeEditor, element: HTMLElement) {
    this.#view = view;
    this.#element = element;
    const draw = (): void => this.#draw();
    element.append(this.#sheet);
    // A panel that opens between two lines moves those below it.
    view.onDidScrollChange(({ scrollHeightChanged }) => (scrollHeightChanged ? draw() : this.#scroll()));
    view.onDidLayoutChange(() => this.#scroll());
    view.onDidChangeModel(draw);
    view.onDidChangeModelContent((edit) => movesLines(edit) && draw());
    element.addEventListener('wheel', ({ deltaY }) => view.setScrollTop(view.getScrollTop() + deltaY), {
      passive: true,
    });
  }

  get width(): number {
    return this.#element.clientWidth;
  }

  /** The entry must be of the text that the models hold. */
  show(entry: EntryReport | undefined, palette: Palette): void {
    this.#element.removeAttribute('data-stale');
    if (entry && entry === this.#entry) return;
    this.version++;
    this.#entry = entry;
    this.#palette = palette;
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
          ids.map((id, index) => [id, { cost: costs[index], text: model.getLineContent(costs[index].line) }]),
        ),
      );
    }
    this.#draw();
  }

  /** The last costs stay on their lines, greyed, until the next `show`. */
  markStale(): void {
    this.#element.toggleAttribute('data-stale', true);
  }

  /** By line, for the lines `from` to `to`. */
  costs(model: editor.ITextModel, from: number, to: number): Map<number, Costs> {
    const anchors = this.#anchors.get(model);
    const found = new Map<number, Costs>();
    for (const { id, range } of model.getLinesDecorations(from, to)) {
      const anchor = anchors?.get(id);
      const line = range.startLineNumber;
      // The anchor of a deleted line slides onto another, whose cost it is not.
      if (!anchor || anchor.text !== model.getLineContent(line) || found.has(line)) continue;
      const { cost } = anchor;
      anchor.shown ??= {
        cost,
        runs: `${short(cost.executions)}×`,
        cycles: short(cost.cycles),
        stripes: cost.layers.slice(0, STRIPES_SHOWN).map((name) => layerToken(this.#palette, name)),
      };
      found.set(line, anchor.shown);
    }
    return found;
  }

  #scroll(): void {
    const [visible] = this.#view.getVisibleRanges();
    this.#sheet.style.transform = `translateY(${-this.#view.getScrollTop()}px)`;
    if (visible && (visible.startLineNumber < this.#drawn.from || visible.endLineNumber > this.#drawn.to))
      this.#draw();
  }

  #draw(): void {
    const model = this.#view.getModel();
    const [visible] = this.#view.getVisibleRanges();
    this.#drawn = {
      from: Math.max(1, (visible?.startLineNumber ?? 1) - SPARE_LINES),
      to: (visible?.endLineNumber ?? 1) + SPARE_LINES,
    };
    const costs = model ? this.costs(model, this.#drawn.from, this.#drawn.to + 1) : [];
    const rows = Array.from(costs, ([line, shown]) => this.#row(shown, line));
    // Most edits change few costs, and a row that stays needs no new layout.
    const fresh = new Map(rows.map((row) => [row.outerHTML, row]));
    for (const row of [...this.#sheet.children]) if (!fresh.delete(row.outerHTML)) row.remove();
    this.#sheet.append(...fresh.values());
    this.#scroll();
  }

  #row(shown: Costs, line: number): HTMLElement {
    const { executions, cycles, layers } = shown.cost;
    const row = document.createElement('div');
    const cell = (text: string): HTMLElement =>
      Object.assign(document.createElement('span'), { textContent: text });
    const stripes = shown.stripes.map((colour) => {
      const stripe = document.createElement('i');
      stripe.style.background = `var(--${colour})`;
      return stripe;
    });
    const colours = cell('');
    colours.append(...stripes);
    row.append(cell(shown.runs), cell(shown.cycles), colours);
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
