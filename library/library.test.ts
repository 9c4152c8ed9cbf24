import { readFileSync } from 'node:fs';
import fc from 'fast-check';
import Papa from 'papaparse';
import { expect, test } from 'vitest';
import { checkOf, editedKernel, kernelPaths } from '../reference/lab.ts';
import { measuredLibrary } from '../setup/library.ts';
import { assemble } from './library.ts';
import { listingOf } from './listing.ts';
import { cheapestByLength, costOfMessage } from './messages.ts';
import { paretoFront } from './pareto.ts';
import { FORMATS } from './sheet.ts';
import { listingSheet, standingSheet } from './sheets.ts';

const library = JSON.parse(readFileSync(await measuredLibrary(), 'utf8'));

test('lists every kernel once, and nothing twice', () => {
  const ids = library.listings.map(({ id }) => id);
  expect(new Set(ids).size).toBe(ids.length);
  const ours = library.listings.filter(({ origin }) => origin === 'ours');
  expect(ours.map(({ id }) => `kernels/${id}`).sort()).toEqual(kernelPaths);
});

const limited = library.standings.flatMap(({ kernel, figures }) =>
  figures.filter(({ limit }) => limit !== undefined).map((figure) => ({ kernel, ...figure })),
);

test.each(limited)('$kernel: $name is at most $limit', ({ ours, limit }) => {
  expect(ours).toBeGreaterThan(0);
  expect(ours).toBeLessThanOrEqual(limit);
});

// `npx vitest run library --update` writes the page anew.
test('docs/records.md is up to date', async () => {
  const sheet = standingSheet(
    '',
    library.standings.toSorted((a, b) => a.kind.localeCompare(b.kind)),
  );
  const brief = sheet.rows.map((row) => ({
    ...row,
    cells: row.cells.map((cell, column) => (row.continues && (column < 2 || column > 7) ? '' : (cell ?? ''))),
  }));
  const sources = new Map(library.standings.map(({ source }) => [source.name, source.citation]));
  await expect(
    [
      '# Records',
      "Our kernels beside the best results that we know of, and then beside the papers' own designs. `npx vitest run library --update` writes this page from a run of each kernel. [Measurement](measurement.md) says how we count, and [Kernels](kernels.md) what makes each fast.",
      FORMATS.Markdown.write({ ...sheet, rows: brief }).trimEnd(),
      '## Sources',
      `${Array.from(sources.values(), (citation) => `- ${citation.replaceAll('_', '\\_')}`).join('\n')}\n`,
    ].join('\n\n'),
  ).toMatchFileSnapshot('../docs/records.md');
});

test("the README's table is the first figure of each best result", () => {
  const rows = readFileSync('README.md', 'utf8').replace(/ +/g, ' ').split('\n');
  const round = (value) => value.toLocaleString('en', { maximumFractionDigits: value < 1000 ? 1 : 0 });
  const expected = library.standings
    .filter(({ kind }) => kind === 'best')
    .map(({ title, source, figures: [{ ours, published, ratio }] }) =>
      `| ${title} | ${round(ours)} | ${round(published)} | ${ratio.toFixed(2)} | ${source.name} |`.replaceAll(
        '_',
        '\\_',
      ),
    );
  expect(rows.filter((row) => /\| \d\.\d\d \|/.test(row)).sort()).toEqual(expected.sort());
});

test('a wrong kernel gets no listing, and stops the library', async () => {
  const report = await checkOf(await editedKernel('speck/plain.S', ['adc  x3, y3', 'add  x3, y3']));
  expect(listingOf(report, 'yours', 'yours')).toBeUndefined();
  expect(() => assemble(new Map(), new Map([['speck/plain.S', report]]), new Map())).toThrow(
    'speck/plain.S does not pass',
  );
});

test("a kernel's title stays text in each export, beside its device and class", async () => {
  const title = '=1+1 | <b>*a_b*</b> \\input{x} 50% "&", $';
  const report = await checkOf(
    await editedKernel('speck/plain.S', ['@title   Plain', `@title ${title.replace('$', '$$$$')}`]),
  );
  const sheet = listingSheet('Kernels', [listingOf(report, 'yours', 'yours')]);
  const [row] = Papa.parse(FORMATS.CSV.write(sheet), { header: true }).data;
  expect(row.Kernel).toBe(`'${report.kernel.title}`);
  expect(Number(row['Cycles a block'])).toBe(report.entries.encrypt.cycles.max);
  expect(FORMATS.Markdown.write(sheet)).toContain('=1+1 \\| \\<b\\>\\*a\\_b\\*\\</b\\> \\\\input{x}');
  expect(FORMATS.LaTeX.write(sheet)).toContain('\\textbackslash{}input\\{x\\} 50\\% \\textquotedbl{}\\&');
  for (const { write } of Object.values(FORMATS))
    expect(write(sheet)).toMatch(/ATmega328P.*round keys in RAM/);
});

test('each point is on the Pareto front or behind it', () => {
  const point = fc.tuple(fc.nat(9), fc.nat(9));
  fc.assert(
    fc.property(fc.uniqueArray(point, { selector: String }), (points) => {
      const front = paretoFront(
        points,
        ([x]) => x,
        ([, y]) => y,
      );
      for (const [x, y] of points) expect(front.some(([a, b]) => a <= x && b <= y)).toBe(true);
      for (const [index, [x, y]] of front.slice(1).entries())
        expect(x > front[index][0] && y < front[index][1]).toBe(true);
    }),
    { seed: 1 },
  );
});

test('a message pays for its set-up and for whole calls, so the cheapest changes with its length', () => {
  const quick = { id: 'quick', iv: 100, perByte: 10, bytes: 16 };
  const lean = { id: 'lean', setup: 500, iv: 500, perByte: 1, bytes: 1 };
  expect([1, 16, 17].map((length) => length * costOfMessage(quick, length))).toEqual([260, 260, 420]);
  expect(cheapestByLength([lean, quick]).map(({ from, listing }) => [from, listing.id])).toEqual([
    [1, 'quick'],
    [128, 'lean'],
  ]);
});

test("a kernel's smallest device has the room and the instructions that it needs", () => {
  const smallest = (id) => library.listings.find((one) => one.id === id).smallestDevice;
  expect(['salsa20/plain.S', 'salsa20/fast.S', 'dragon/fast.S', 'hc128/plain.S'].map(smallest)).toEqual([
    'ATtiny45',
    'ATmega8',
    'ATmega32',
    'ATmega1281',
  ]);
});
