// Divides a program's data at its labels.
import type { Datum, Place, Program, ProgramSymbol, Range, Site } from './program.ts';
import type { Placement } from './program-map.ts';
import type { Trace } from './trace.ts';

/** By address, the last label there. Those that are numbers do not count. */
function namesIn(space: Place['space'], trace: Trace, placement: Placement): Map<number, string> {
  const names = new Map<number, string>();
  for (const label of trace.labels) {
    const place = placement.of(label);
    if (place?.space === space && !label.name.includes('\x02')) names.set(place.address, label.name);
  }
  return names;
}

export function initialisedOf(trace: Trace, placement: Placement, { address, size }: Range): Datum[] {
  const names = namesIn('ram', trace, placement);
  const starts = [...new Set([address, ...names.keys()])]
    .filter((at) => at < address + size)
    .sort((a, b) => a - b);
  return starts.map((at, index) => ({
    name: names.get(at) ?? '',
    address: at,
    size: (starts[index + 1] ?? address + size) - at,
  }));
}

export function variablesOf(symbols: ProgramSymbol[], data: Range, all: Range): Datum[] {
  const ends = [data, all].map(({ address, size }) => address + size);
  const labels = symbols.filter(({ space }) => space === 'ram').sort((a, b) => a.value - b.value);
  return labels
    .map(({ name, value }, index) => ({
      name,
      address: value,
      size: Math.min(labels[index + 1]?.value ?? Infinity, ends.find((end) => end > value) ?? value) - value,
    }))
    .filter((variable) => variable.size > 0);
}

/** Divides the flash before `end` that holds no instruction into tables and padding. */
export function dataOf(
  trace: Trace,
  placement: Placement,
  sites: Site[],
  end: number,
): Pick<Program, 'tables' | 'padding'> {
  const [PADDING, DATA, CODE] = [0, 1, 2];
  const kinds = new Uint8Array(end);
  for (const { address, size } of placement.ranges.values()) kinds.fill(DATA, address, address + size);
  for (const gap of trace.gaps) {
    const range = placement.ranges.get(gap.section);
    if (range)
      kinds.fill(PADDING, range.address + gap.offset, range.address + (gap.last ? range.size : gap.end));
  }
  for (const { address, size } of sites) kinds.fill(CODE, address, address + size);
  const names = namesIn('flash', trace, placement);
  const tables: Datum[] = [];
  const padding: Range[] = [];
  for (let address = 0, next = 1; address < end; address = next++) {
    const kind = kinds[address];
    while (next < end && kinds[next] === kind && !(kind === DATA && names.has(next))) next++;
    if (kind === DATA) tables.push({ name: names.get(address) ?? '', address, size: next - address });
    if (kind === PADDING) padding.push({ address, size: next - address });
  }
  return { tables, padding };
}
