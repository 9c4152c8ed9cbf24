import { benchFor } from '../kernels/shipped.ts';
import { fileName } from '../workspace/includes.ts';
import { useWorkspace } from '../workspace/store.ts';
import { pathOf } from './models.ts';
import { editor, type Selection, UNAIMED } from './monaco.ts';

/** How far a file is scrolled, not counting the room that the search box makes above it. */
export interface Sight {
  scrollTop: number;
  scrollLeft: number;
}

interface Left extends Sight {
  state: editor.ICodeEditorViewState | null;
  selections: Selection[];
}

/** Where each file was last seen, in the editor or in its stand-in, and the turning of the editor back to there. */
export class Places {
  readonly #view: editor.ICodeEditor;
  readonly #left = new WeakMap<editor.ITextModel, Left>();
  /** What the stand-in has shown of a file since the editor last did, and for which line. */
  readonly #pictured = new WeakMap<editor.ITextModel, { sight: Sight; line: number }>();

  constructor(view: editor.ICodeEditor) {
    this.#view = view;
  }

  sightOf(model: editor.ITextModel): Sight {
    const last = model === this.#view.getModel() ? this.#liveSight() : this.#left.get(model);
    return this.#pictured.get(model)?.sight ?? last ?? { scrollTop: 0, scrollLeft: 0 };
  }

  /** None while the cursor is still at the very top. */
  selectionsOf(model: editor.ITextModel): Selection[] {
    const selections =
      model === this.#view.getModel() ? this.#view.getSelections() : this.#left.get(model)?.selections;
    return selections?.some((one) => one.endLineNumber > 1 || one.endColumn > 1) ? selections : [];
  }

  /** The line that the cursor has, or will have once the editor turns to the file. */
  cursorLineOf(model: editor.ITextModel): number {
    return this.selectionsOf(model)[0]?.positionLineNumber ?? this.#pictured.get(model)?.line ?? 1;
  }

  notePictured(model: editor.ITextModel, sight: Sight, line: number): void {
    this.#pictured.set(model, { sight, line });
  }

  turnTo(model: editor.ITextModel): void {
    const view = this.#view;
    const pictured = this.#pictured.get(model);
    const cursorless = this.selectionsOf(model).length === 0;
    this.#pictured.delete(model);
    if (model !== view.getModel()) this.#open(model);
    if (!pictured) return;
    // Typing must not land out of sight, at the top of a file that has never had the cursor.
    if (cursorless) view.setPosition({ lineNumber: pictured.line, column: 1 }, UNAIMED);
    view.setScrollTop(pictured.sight.scrollTop + this.#searchRoom(), editor.ScrollType.Immediate);
    // This has Monaco colour the lines in view now. Else it draws them plain, and again a frame later.
    view.restoreViewState(view.saveViewState());
  }

  #searchRoom(): number {
    return this.#view.getTopForLineNumber(1) - this.#view.getOption(editor.EditorOption.padding).top;
  }

  #liveSight(): Sight {
    return {
      scrollTop: this.#view.getScrollTop() - this.#searchRoom(),
      scrollLeft: this.#view.getScrollLeft(),
    };
  }

  #open(model: editor.ITextModel): void {
    const view = this.#view;
    const held = view.getModel();
    if (held) {
      const [state, selections] = [view.saveViewState(), view.getSelections() ?? []];
      this.#left.set(held, { ...this.#liveSight(), state, selections });
    }
    view.setModel(model);
    const { locked = {}, own = '' } = benchFor(useWorkspace.getState().id) ?? {};
    if (Object.hasOwn(locked, pathOf(model.uri))) {
      const value = `This file belongs to the lesson. Your code goes in ${fileName(own)}.`;
      view.updateOptions({ readOnly: true, readOnlyMessage: { value } });
    } else if (view.getOption(editor.EditorOption.readOnly)) {
      view.updateOptions({ readOnly: false });
    }
    view.restoreViewState(this.#left.get(model)?.state ?? null);
  }
}
