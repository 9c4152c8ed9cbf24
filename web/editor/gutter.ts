import type { EntryReport, LineCost } from '../../engine/index.ts';
import { useSelection } from '../navigation/selection.ts';
import { figure } from '../results/format.ts';
import { models } from './models.ts';
import { type editor, Range } from './monaco.ts';

const COMPACT = new Intl.NumberFormat('en', { notation: 'compact', maximumSignificantDigits: 3 });
const STRIPES_SHOWN = 4;

const short = (count: number): string => (count < 100_000 ? figure(count) : COMPACT.format(count));

/**
 * Each line's executions, cycles and layer colour, beside the editor. The costs hang on invisible
 * decorations, so they move with their lines until the next report; only those in view are drawn.
 */
export class Gutter {
  readonly #view: editor.IStandaloneCodeEditor;
  readonly #element: HTMLElement;
  readonly #anchors = new WeakMap<editor.ITextModel, Map<string, LineCost>>();
  #entry?: EntryReport;
  #paintOf: (layer: string) => string = () => '';

  constructor(view: editor.IStandaloneCodeEditor, element: HTMLElement) {
    this.#view = view;
    this.#element = element;
    const draw = (): void => this.#draw();
    view.onDidScrollChange(({ scrollTopChanged }) => scrollTopChanged && draw());
    view.onDidLayoutChange(draw);
    view.onDidChangeModel(draw);
    view.onDidChangeModelContent(draw);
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
      this.#anchors.set(model, new Map(ids.map((id, index) => [id, costs[index]])));
    }
    this.#draw();
  }

  #draw(): void {
    const model = this.#view.getModel();
    const anchors = model && this.#anchors.get(model);
    const [visible] = this.#view.getVisibleRanges();
    const rows = new Map<number, HTMLElement>();
    if (model && anchors && visible) {
      for (const { id, range } of model.getLinesDecorations(
        visible.startLineNumber - 1 || 1,
        visible.endLineNumber + 1,
      )) {
        const cost = anchors.get(id);
        if (cost && !rows.has(range.startLineNumber))
          rows.set(range.startLineNumber, this.#row(cost, range.startLineNumber));
      }
    }
    this.#element.replaceChildren(...rows.values());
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
    row.style.top = `${this.#view.getTopForLineNumber(line) - this.#view.getScrollTop()}px`;
    row.onclick = () =>
      useSelection
        .getState()
        .select(this.#entry?.layers.find(({ name }) => name === layers[0])?.lines ?? [], layers[0]);
    return row;
  }
}
