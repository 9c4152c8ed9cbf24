import type { Case, Divergence, EntryReport, Report } from '../analysis/report.ts';
import {
  counted,
  describeDivergence,
  describeMismatch,
  linesByFile,
  runsOf,
  titleOfLines,
} from '../analysis/wording.ts';
import { isCrypt } from '../harness/roles.ts';

/** The fields that docs/command-line.md promises. They may be added to, never removed. */
export function jsonOf(report: Report): object {
  const {
    file,
    status,
    seed,
    kernel,
    flash,
    ram,
    entries,
    verdict,
    timing,
    divergence,
    undiagnosed,
    offer,
    diagnostics,
  } = report;
  const entryOf = ({
    cycles,
    core,
    perBlock,
    perByte,
    flash: bytes,
    layers,
    unconventional,
  }: EntryReport): object => ({
    cycles,
    core,
    perBlock,
    perByte,
    flash: bytes,
    unconventional,
    layers: Object.fromEntries(
      layers.map((layer) => [layer.name, { cycles: layer.cycles, flash: layer.flash }]),
    ),
  });
  return {
    file,
    status,
    seed,
    cipher: kernel?.cipher?.name ?? null,
    device: kernel?.device ?? null,
    bytes: kernel?.bytes ?? null,
    flash: flash?.total ?? null,
    padding: flash?.padding ?? null,
    ram: ram
      ? {
          static: ram.static,
          context: ram.context,
          buffers: ram.buffers,
          stack: ram.stack,
          partial: ram.partial,
        }
      : null,
    entries: Object.fromEntries(Object.entries(entries).map(([role, entry]) => [role, entryOf(entry)])),
    bytesChecked: verdict?.bytesChecked ?? 0,
    failures: verdict?.cases.filter(({ outcome }) => outcome !== 'pass') ?? [],
    limits: verdict?.limits ?? [],
    timing: timing ?? null,
    divergence,
    undiagnosed,
    offer,
    diagnostics,
  };
}

const figure = (value: number): string => value.toLocaleString('en', { maximumFractionDigits: 2 });

export function textOf(report: Report): string {
  const { file, status, seed, kernel, flash, ram, entries, verdict, timing, divergence, undiagnosed, offer } =
    report;
  if (!kernel || !verdict || !flash || !ram) return `${file}: ${status}`;
  const vectors = verdict.cases.filter(
    ({ kind, outcome }) => kind === 'published' && outcome === 'pass',
  ).length;
  const failure = verdict.cases.find(({ outcome }) => outcome === 'wrong');
  const trapped = verdict.cases.find(({ outcome }) => outcome === 'trap');
  return [
    `${file}: ${status}`,
    `  ${kernel.cipher?.title ?? 'No cipher'} on ${kernel.device}, ${counted(kernel.bytes, 'byte')} a call`,
    ...(status === 'pass'
      ? [
          `  ${counted(vectors, kernel.cipher ? 'published case' : 'vector case')} and ${counted(verdict.bytesChecked, 'byte')} in all match (seed ${seed})`,
        ]
      : []),
    ...(failure ? failureLines(failure) : []),
    ...(trapped ? [`  ${trapped.title}, ${trapped.direction}: trapped`] : []),
    ...(divergence ? divergenceLines(divergence) : []),
    ...(undiagnosed ? [`  The first wrong bit cannot be told. ${undiagnosed}`] : []),
    ...(offer
      ? [`  ${offer.sentence}`, ...offer.edits.map((edit) => `    ${edit.file}:${edit.line}: ${edit.text}`)]
      : []),
    ...verdict.limits.map((sentence) => `  ${sentence}`),
    `  flash ${figure(flash.total)} B (padding ${flash.padding}); RAM ${ram.partial ? 'at least ' : ''}${figure(ram.total)} B (static ${ram.static}, context ${ram.context}, buffers ${ram.buffers}, stack ${ram.stack})`,
    ...Object.entries(entries).flatMap(([role, entry]) => entryLines(role, entry)),
    ...(timing ? [`  ${timing.summary}${timing.doubt ? `. ${timing.doubt}` : ''}`] : []),
    ...(timing?.times ? [`    ${timing.times}`] : []),
    ...(timing?.findings ?? []).flatMap(({ file, line, kind, message, calls }) => [
      `    ${file}:${line}: ${kind}: ${message}`,
      ...(calls ? [`      Called at: ${listOf(calls)}`] : []),
    ]),
  ].join('\n');
}

function listOf(lines: Divergence['lines']): string {
  return linesByFile(lines)
    .map(([name, numbers]) => `${name}:${runsOf(numbers)}`)
    .join('; ');
}

function divergenceLines(divergence: Divergence): string[] {
  const { file, line, entry, stopped, lines, feeders, mismatch } = divergence;
  const listed = (title: string, some: Divergence['lines']): string[] =>
    stopped || some.length === 0 ? [] : [`    ${title}: ${listOf(some)}`];
  return [
    `  ${file}:${line}: ${describeDivergence(divergence)}`,
    ...(isCrypt(entry) ? [] : [`    That is in the entry ${entry}.`]),
    ...(mismatch ? [`  ${mismatch.file}:${mismatch.line}: ${describeMismatch(mismatch)}`] : []),
    ...listed(titleOfLines(divergence), lines),
    ...listed('Fed by', feeders),
  ];
}

function failureLines({
  title,
  direction,
  key,
  iv,
  offset,
  input,
  expected = '',
  actual = '',
  wrongBytes,
}: Case): string[] {
  const marks = actual
    .replace(/../g, (_, at: number) => (wrongBytes.includes(at / 2) ? '^^' : '  '))
    .trimEnd();
  const rows = Object.entries({ key, iv, input, expected, actual, '': marks }).filter(([, value]) => value);
  return [
    `  ${title}, ${direction}${offset > 0 ? `, from byte ${figure(offset)} of the message` : ''}:`,
    ...rows.map(([name, value]) => `    ${name.padEnd(9)}${value}`),
  ];
}

function entryLines(
  role: string,
  { cycles, core, perBlock, perByte, flash, layers, unconventional }: EntryReport,
): string[] {
  const range =
    cycles.min === cycles.max
      ? figure(cycles.max)
      : `${figure(cycles.min)} to ${figure(cycles.max)} (mean ${figure(cycles.mean)})`;
  const rates = [
    perBlock && `${figure(perBlock)} a block`,
    perByte && `${figure(perByte)} a byte`,
    unconventional ? 'outside the C convention' : `core ${figure(core)}`,
  ];
  const width = Math.max(...layers.map(({ name }) => name.length));
  return [
    `  ${role}: ${range} cycles, ${rates.filter(Boolean).join(', ')}; ${figure(flash)} B`,
    ...layers.map(
      ({ name, cycles: own, share, each }) =>
        `    ${name.padEnd(width)} ${figure(own).padStart(10)} ${(100 * share).toFixed(1).padStart(6)}%${each.unit === 'round' ? `${figure(each.cycles).padStart(8)} a round` : ''}`,
    ),
  ];
}
