import { LANGUAGE } from '../models.ts';
import { editor } from '../monaco.ts';

/** A stretch of a line with one kind of token. */
export interface Run {
  kind: string;
  /** Counted from 0, with tabs expanded. */
  column: number;
  text: string;
}

interface Tokenized {
  runs: Run[];
  endsInComment: boolean;
}

/** More than any screen shows. */
const LONGEST_LINE = 1000;

/** By a line's text, so that an edit spoils none. */
const known = new WeakMap<editor.ITextModel, Map<string, Tokenized>>();

/** Where a line's character at `offset` is shown. */
export function columnAt(model: editor.ITextModel, text: string, offset: number): number {
  return expanded(text.slice(0, offset), model.getOptions().tabSize).length;
}

function expanded(text: string, tabSize: number): string {
  return text.split('\t').reduce((done, next) => done + ' '.repeat(tabSize - (done.length % tabSize)) + next);
}

function tokenized(model: editor.ITextModel, line: string, inComment: boolean): Tokenized {
  const lines = known.get(model) ?? new Map<string, Tokenized>();
  known.set(model, lines);
  const source = inComment ? `/*\n${line}` : line;
  let found = lines.get(source);
  if (found) return found;
  // A word on the next line shows the only state that a line hands on.
  const [tokens, [next]] = editor.tokenize(`${source}\nword`, LANGUAGE).slice(-2);
  const shown = expanded(line.slice(0, LONGEST_LINE), model.getOptions().tabSize);
  const columns = tokens.map(({ offset }) => columnAt(model, line, offset));
  const runs = tokens
    .map(({ type }, index) => ({
      kind: type.replace(`.${LANGUAGE}`, ''),
      column: columns[index],
      text: shown.slice(columns[index], columns[index + 1]),
    }))
    .filter(({ text }) => text.trim() !== '');
  found = { runs, endsInComment: next.type.startsWith('comment') };
  lines.set(source, found);
  return found;
}

/** The tokens of the lines `from` to `to`, as the editor colours them. */
export function runsOf(model: editor.ITextModel, from: number, to: number): Run[][] {
  const runs: Run[][] = [];
  for (let line = 1, inComment = false; line <= to; line++) {
    const text = model.getLineContent(line);
    if (line < from && !text.includes(inComment ? '*/' : '/*')) continue;
    const found = tokenized(model, text, inComment);
    inComment = found.endsInComment;
    if (line >= from) runs.push(found.runs);
  }
  return runs;
}
