import type { SourceLine } from '../../engine/index.ts';
import { models } from './models.ts';
import { type editor, Range } from './monaco.ts';

/** One kind of mark on lines of the open files. */
export class LineDecorations {
  readonly #options: editor.IModelDecorationOptions;
  readonly #ids = new WeakMap<editor.ITextModel, string[]>();

  constructor(options: editor.IModelDecorationOptions) {
    this.#options = options;
  }

  set(lines: SourceLine[]): void {
    for (const [path, model] of models) {
      const own = lines.filter(({ file, line }) => file === path && line <= model.getLineCount());
      // At the line's first word, so that a line break typed before it takes the mark along.
      const decorations = own.map(({ line }) => {
        const column = model.getLineFirstNonWhitespaceColumn(line) || 1;
        return {
          range: new Range(line, column, line, Math.min(column + 1, model.getLineMaxColumn(line))),
          options: this.#options,
        };
      });
      this.#ids.set(model, model.deltaDecorations(this.#ids.get(model) ?? [], decorations));
    }
  }

  /** Where edits have moved the first mark of a file to. */
  lineIn(model: editor.ITextModel): number | undefined {
    const [id] = this.#ids.get(model) ?? [];
    return id ? model.getDecorationRange(id)?.startLineNumber : undefined;
  }
}
