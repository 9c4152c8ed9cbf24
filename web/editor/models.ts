import { useWorkspace } from '../workspace/store.ts';
import { lineEdits } from './line-edits.ts';
import { editor, Range, Uri } from './monaco.ts';

export const LANGUAGE = 'avr';

/** The open kernel's files, by path. */
export const models = new Map<string, editor.ITextModel>();
/** Each model's text as the workspace last had it. */
const synced = new WeakMap<editor.ITextModel, string>();
let following = false;

export function pathOf(uri: Uri): string {
  return uri.path.slice(1);
}

/** Those that there are, and each later one as it is made. */
export function forEachModel(visit: (model: editor.ITextModel) => void): void {
  models.forEach(visit);
  editor.onDidCreateModel(visit);
}

function createModel(path: string, text: string): editor.ITextModel {
  const model = editor.createModel(text, LANGUAGE, Uri.from({ scheme: 'kernel', path: `/${path}` }));
  model.updateOptions({
    bracketColorizationOptions: { enabled: false, independentColorPoolPerBracketType: false },
  });
  model.onDidChangeContent(() => {
    if (following) return;
    const typed = model.getValue();
    synced.set(model, typed);
    useWorkspace.getState().edit(path, typed);
  });
  return model;
}

/** Replaces only the lines that differ, so that the cursor and the marks stay, and as an edit, so that it can be undone. */
function rewrite(model: editor.ITextModel, wanted: string): void {
  const edits = lineEdits(model.getValue(), wanted.replace(/\r\n|\r|\n/g, model.getEOL())).map(
    ({ start, end, text }) => ({
      range: Range.fromPositions(model.getPositionAt(start), model.getPositionAt(end)),
      text,
    }),
  );
  following = true;
  model.pushStackElement();
  model.pushEditOperations(null, edits, () => null);
  model.pushStackElement();
  following = false;
}

/** Brings the models in step with the workspace. Another kernel's undo history must not carry over. */
export function syncModels(files: Record<string, string>, anotherKernel: boolean): void {
  for (const [path, model] of models) {
    if (!anotherKernel && Object.hasOwn(files, path)) continue;
    models.delete(path);
    model.dispose();
  }
  for (const [path, text] of Object.entries(files)) {
    const model = models.get(path);
    if (!model) models.set(path, createModel(path, text));
    else if (synced.get(model) !== text) rewrite(model, text);
    synced.set(models.get(path) as editor.ITextModel, text);
  }
}

/** Whether an edit adds or removes a line break. */
export function movesLines({ changes }: editor.IModelContentChangedEvent): boolean {
  return changes.some(
    ({ range, text }) => range.startLineNumber !== range.endLineNumber || text.includes('\n'),
  );
}
