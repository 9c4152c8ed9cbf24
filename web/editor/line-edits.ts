import { diffArrays } from 'diff';

/** Replaces the characters from `start` up to `end`. */
export interface Edit {
  start: number;
  end: number;
  text: string;
}

/** Texts that differ in more lines are taken to have none in common. */
const MOST_LINES_COMPARED = 1000;

function breaksIn(text: string): number {
  return text.split('\n').length - 1;
}

/** The edits that turn one text into another, in order. A line that is changed keeps its line break, and so its marks. */
export function lineEdits(old: string, wanted: string): Edit[] {
  const [from, to] = [old, wanted].map((text) => text.match(/[^\n]*\n|[^\n]+/g) ?? []);
  const changes = diffArrays<string>(from, to, { maxEditLength: MOST_LINES_COMPARED }) ?? [
    { value: from, removed: true, added: false },
    { value: to, removed: false, added: true },
  ];
  const edits: Edit[] = [];
  let start = 0;
  const replace = (before: string, after: string): void => {
    const kept = ['\r\n', '\n'].find((end) => before.endsWith(end) && after.endsWith(end))?.length ?? 0;
    if (before !== after)
      edits.push({ start, end: start + before.length - kept, text: after.slice(0, after.length - kept) });
    start += before.length;
  };
  for (const [index, { value, added, removed }] of changes.entries()) {
    if (removed && changes[index + 1]?.added) continue;
    const before = !added ? value : changes[index - 1]?.removed ? changes[index - 1].value : [];
    const after = removed ? [] : value;
    const pairs = Math.min(before.length, after.length);
    for (let line = 0; line < pairs; line++) replace(before[line], after[line]);
    replace(before.slice(pairs).join(''), after.slice(pairs).join(''));
  }
  return edits;
}

/** Where each of these lines of one text stands in another, counting from 1. One that is gone gives way to the next. */
export function linesAfter(old: string, wanted: string, lines: number[]): number[] {
  const edits = lineEdits(old, wanted);
  const starts = [0, ...Array.from(old.matchAll(/\n/g), ({ index }) => index + 1)];
  return lines.map((line) => {
    const at = starts[line - 1];
    const before = edits.filter(({ start, end }) => start < at || end === at);
    const gained = ({ start, end, text }: Edit): number =>
      (end <= at ? breaksIn(text) : 0) - breaksIn(old.slice(start, Math.min(end, at)));
    return before.reduce((sum, edit) => sum + gained(edit), line);
  });
}

/**
 * Where a line stands after edits, in order, that took its text out in one place and put it in at another. That is
 * how Monaco drags a selection, and how it moves a line: by moving its neighbour the other way.
 */
export function lineMoved(old: string, edits: Edit[], line: number): number | undefined {
  if (edits.length < 2) return undefined;
  const lines = old.split('\n');
  const at = lines
    .slice(0, line - 1)
    .reduce((sum, one) => sum + one.length + 1, lines[line - 1].search(/\S|$/));
  const cut = edits.find(({ start, end, text }) => start <= at && at < end && text === '');
  const put = cut && edits.find(({ text }) => text && text.trim() === old.slice(cut.start, cut.end).trim());
  if (!put) return undefined;
  const gained = edits
    .slice(0, edits.indexOf(put))
    .reduce((sum, { start, end, text }) => sum + breaksIn(text) - breaksIn(old.slice(start, end)), 0);
  const lead = put.text.slice(0, put.text.search(/\S|$/));
  return 1 + gained + breaksIn(old.slice(0, put.start) + lead + old.slice(cut.start, at).trimStart());
}
