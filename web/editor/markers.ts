import type { Diagnostic, SourceLine } from '../../engine/index.ts';
import { fileName } from '../workspace/includes.ts';
import { models } from './models.ts';
import { editor, MarkerSeverity } from './monaco.ts';

/** Underlines each diagnostic's line, and the macro calls that led to it. */
export function showMarkers(diagnostics: Diagnostic[]): void {
  const marks = diagnostics.flatMap(({ via = [], ...diagnostic }) => [
    diagnostic,
    ...via.map(({ file, line }) => ({
      ...diagnostic,
      file,
      line,
      message: `At ${fileName(diagnostic.file)}:${diagnostic.line}: ${diagnostic.message}`,
    })),
  ]);
  for (const [path, model] of models) {
    const markers = marks
      .filter(({ file }) => file === path)
      .map((mark) => ({
        ...textOf(model, mark),
        message: mark.message,
        severity: mark.severity === 'error' ? MarkerSeverity.Error : MarkerSeverity.Warning,
      }));
    editor.setModelMarkers(model, 'lab', markers);
  }
}

function textOf(
  model: editor.ITextModel,
  at: SourceLine,
): Record<`${'start' | 'end'}${'LineNumber' | 'Column'}`, number> {
  const line = Math.max(1, Math.min(at.line, model.getLineCount()));
  return {
    startLineNumber: line,
    startColumn: model.getLineFirstNonWhitespaceColumn(line) || 1,
    endLineNumber: line,
    endColumn: model.getLineLastNonWhitespaceColumn(line) || model.getLineMaxColumn(line),
  };
}
