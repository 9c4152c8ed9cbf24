import { diffArrays } from 'diff';

/** Replaces the characters from `start` up to `end`. */
export interface Edit {
  start: number;
  end: number;
  text: string;
}

/** Texts that differ in more lines are taken to have none in common. */
const MOST_LINES_COMPARED = 1000;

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
  const breaksIn = (text: string): number => text.split('\n').length - 1;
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
