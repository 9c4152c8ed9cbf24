import type { Device } from '../machine/devices.ts';
import type { Elf, ElfSection } from './elf.ts';
import type { Annotation, Datum, Place, Program, ProgramSymbol, Range, Site } from './program.ts';
import type { Offset, Statement, Trace } from './trace.ts';

/** The linker keeps RAM and the memories after it apart from flash by these offsets. */
export const RAM_OFFSET = 0x800000;
const RAM_END = 0x810000;
const JUMPS = /PCREL|_CALL$/;

/** The object file's sections, as the linker placed them. */
export class Placement {
  readonly ranges = new Map<number, Range>();

  /** The linker has filled `.lab.sections` with an address for each of `sections`, in their order. */
  constructor(sections: ({ section: number } & Partial<ElfSection>)[], linked: Elf) {
    const table = linked.sections.find(({ name }) => name === '.lab.sections')?.bytes ?? new Uint8Array();
    const addresses = new DataView(table.buffer, table.byteOffset, table.length);
    for (const [index, { section, allocated, size = 0 }] of sections.entries()) {
      if (allocated) this.ranges.set(section, { address: addresses.getUint32(4 * index, true), size });
    }
  }

  /** Nothing for a constant, an undefined symbol, or a section that is not in flash or RAM. */
  of({ section, offset }: Offset): Place | undefined {
    const range = this.ranges.get(section);
    return range && placeAt(range.address + offset);
  }
}

function placeAt(address: number): Place | undefined {
  if (address < RAM_OFFSET) return { space: 'flash', address };
  return address < RAM_END ? { space: 'ram', address: address - RAM_OFFSET } : undefined;
}

export function imageBytesOf({ segments }: Elf): number {
  return Math.max(
    0,
    ...segments.filter(({ load }) => load < RAM_OFFSET).map(({ load, bytes }) => load + bytes.length),
  );
}

export function staticRamOf({ sections }: Elf, device: Device): Range {
  const used = sections.filter(
    ({ allocated, address, size }) => allocated && size > 0 && placeAt(address)?.space === 'ram',
  );
  const end = Math.max(device.ramStart, ...used.map(({ address, size }) => address + size - RAM_OFFSET));
  return { address: device.ramStart, size: end - device.ramStart };
}

interface Linked {
  main: string;
  device: Device;
  trace: Trace;
  placement: Placement;
  linked: Elf;
  elf: Uint8Array;
}

/** Joins what gas traced with where the linker put it. */
export function mapProgram({ main, device, trace, placement, linked, elf }: Linked): Program {
  const image = new Uint8Array(imageBytesOf(linked));
  for (const { load, bytes } of linked.segments) if (load < RAM_OFFSET) image.set(bytes, load);
  const ramSection = (name: string): Range => {
    const found = linked.sections.find((section) => section.name === name && section.size > 0);
    return { address: found ? found.address - RAM_OFFSET : device.ramStart, size: found?.size ?? 0 };
  };
  const load = linked.segments.find(({ address }) => placeAt(address)?.space === 'ram')?.load ?? image.length;
  const data = { ...ramSection('.data'), load };
  const symbols = symbolsOf(linked);
  const sites = sitesOf(trace, placement);
  const staticRam = staticRamOf(linked, device);
  return {
    main,
    device,
    image,
    elf,
    data,
    bss: ramSection('.bss'),
    staticRam,
    sites,
    ...dataOf(trace, placement, sites, data.size > 0 ? load : image.length),
    variables: variablesOf(symbols, data, staticRam),
    symbols,
    annotations: trace.annotations.flatMap(({ annotation, label }): Annotation[] => {
      if (annotation.word === 'layer' || annotation.word === 'round') return [];
      const place = label && placement.of(label);
      return [
        label && place?.space === 'flash'
          ? { ...annotation, label: { name: label.name, address: place.address } }
          : annotation,
      ];
    }),
  };
}

function sitesOf(trace: Trace, placement: Placement): Site[] {
  const named = new Map<Statement, Place | undefined>();
  for (const reference of trace.references) {
    if (!JUMPS.test(reference.relocation)) named.set(reference.statement, placement.of(reference));
  }
  const sites = trace.instructions.map((emitted): Site => {
    const { statement, size } = emitted;
    const { frames, text = '', layer, startsRound } = statement;
    return {
      address: placement.of(emitted)?.address ?? 0,
      size,
      frames,
      text,
      layer,
      startsRound,
      names: named.get(statement),
    };
  });
  return sites.sort((a, b) => a.address - b.address);
}

/** Those that the linker's script defines begin with an underscore and are left out. */
function symbolsOf({ symbols }: Elf): ProgramSymbol[] {
  return symbols.flatMap(({ name, value, global, place }): ProgramSymbol[] => {
    if (place === 'undefined' || (global && /^_(_|e(nd|text|data)$)/.test(name)) || name.startsWith('.L'))
      return [];
    // gas names each `.` in an operand so.
    if (name === 'L0\x01') return [];
    if (place === 'absolute') return [{ name, space: 'constant', value, global }];
    const found = placeAt(value);
    return found ? [{ name, space: found.space, value: found.address, global }] : [];
  });
}

function variablesOf(symbols: ProgramSymbol[], data: Range, all: Range): Datum[] {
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
function dataOf(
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
  const names = new Map<number, string>();
  for (const label of trace.labels) {
    const place = placement.of(label);
    if (place?.space === 'flash' && !label.name.includes('\x02')) names.set(place.address, label.name);
  }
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
