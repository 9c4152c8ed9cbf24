import { markdownTable } from 'markdown-table';
import Papa from 'papaparse';

/** A table, as both a page and an exported file have it. */
export interface Sheet {
  title: string;
  /** What was counted, as far as no column says it. */
  note: string;
  columns: Column[];
  rows: Row[];
}

export interface Column {
  title: string;
  /** For a column of figures: the decimals shown, at most. A ratio always shows all. */
  digits?: number;
  /** A `name` stays on one line, and `prose` is set small. */
  kind?: 'ratio' | 'name' | 'prose';
}

export interface Row {
  id: string;
  cells: Cell[];
  /** Our kernel's path under `kernels/`, which the second cell names. */
  kernel?: string;
  /** It says more of the row above, so a page need not repeat what they share. */
  continues?: boolean;
  origin?: string;
}

/** Nothing where a source gives no figure. */
export type Cell = string | number | undefined;

export function textOf(cell: Cell, { digits, kind }: Column): string {
  if (typeof cell !== 'number') return cell ?? '–';
  return cell.toLocaleString('en', {
    maximumFractionDigits: digits,
    minimumFractionDigits: kind === 'ratio' ? digits : 0,
  });
}

/** A CSV file has no place for a caption, so each row carries the note. */
function csv({ note, columns, rows }: Sheet): string {
  const data = rows.map(({ cells }) => [
    ...cells.map((cell) => (typeof cell === 'number' ? Number(cell.toFixed(4)) : cell)),
    note,
  ]);
  return `${Papa.unparse({ fields: [...columns.map(({ title }) => title), 'Note'], data }, { escapeFormulae: true })}\r\n`;
}

function linesOf({ columns, rows }: Sheet, escaped: (text: string) => string): string[][] {
  const texts = rows.map(({ cells }) => cells.map((cell, index) => textOf(cell, columns[index])));
  return [columns.map(({ title }) => title), ...texts].map((line) => line.map(escaped));
}

const alignments = ({ columns }: Sheet): string[] =>
  columns.map(({ digits }) => (digits === undefined ? 'l' : 'r'));

function markdown(sheet: Sheet): string {
  const escaped = (text: string): string => text.replace(/[\\`*_[\]<>|&~$]/g, '\\$&');
  return `${markdownTable(linesOf(sheet, escaped), { align: alignments(sheet) })}\n\n${escaped(sheet.note)}\n`;
}

const LATEX_SIGNS: Record<string, string> = {
  '\\': '\\textbackslash{}',
  '~': '\\textasciitilde{}',
  '^': '\\textasciicircum{}',
  '<': '\\textless{}',
  '>': '\\textgreater{}',
  '|': '\\textbar{}',
  '"': '\\textquotedbl{}',
  '[': '{[}',
  '*': '{*}',
  '–': '--',
  '×': '$\\times$',
};

function latex(sheet: Sheet): string {
  const escaped = (text: string): string =>
    text.replace(/[\\~^<>|"[*–×&%$#_{}]/g, (sign) => LATEX_SIGNS[sign] ?? `\\${sign}`);
  const [head, ...body] = linesOf(sheet, escaped).map((line) => `    ${line.join(' & ')} \\\\`);
  const layout = alignments(sheet).map((side, index) =>
    sheet.columns[index].kind === 'prose' ? 'p{0.18\\linewidth}' : side,
  );
  return [
    '\\begin{table}',
    '  \\centering\\scriptsize',
    `  \\caption{${escaped(`${sheet.title}. ${sheet.note}`)}}`,
    `  \\begin{tabular}{${layout.join('')}}`,
    '    \\hline',
    head,
    '    \\hline',
    ...body,
    '    \\hline',
    '  \\end{tabular}',
    '\\end{table}',
    '',
  ].join('\n');
}

export const FORMATS = {
  CSV: { extension: 'csv', type: 'text/csv', write: csv },
  Markdown: { extension: 'md', type: 'text/markdown', write: markdown },
  LaTeX: { extension: 'tex', type: 'application/x-tex', write: latex },
};
