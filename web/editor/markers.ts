import type { Report, SourceLine } from '../../engine/index.ts';
import { fileName } from '../workspace/includes.ts';
import { models } from './models.ts';
import { editor, MarkerSeverity } from './monaco.ts';

const SEVERITIES = {
  error: MarkerSeverity.Error,
  warning: MarkerSeverity.Warning,
  note: MarkerSeverity.Info,
};

/** Underlines the line of each diagnostic and timing finding, and the macro calls that led to it. */
export function showMarkers({ diagnostics = [], timing }: Partial<Report>): void {
  const findings = (timing?.findings ?? []).map(({ kind, file, line, message, secret, path, calls }) => ({
    file,
    line,
    via: calls,
    severity: kind === 'variable-time' ? ('warning' as const) : ('note' as const),
    message: `${message}\nFrom the ${secret}${path.map((step) => ` → ${fileName(step.file)}:${step.line}`).join('')}`,
  }));
  const marks = [...diagnostics, ...findings].flatMap(({ via = [], ...diagnostic }) => [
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
        severity: SEVERITIES[mark.severity],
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
