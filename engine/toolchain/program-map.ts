import { decode } from '../machine/decode.ts';
import type { Device } from '../machine/devices.ts';
import { dataOf, initialisedOf, variablesOf } from './data-map.ts';
import type { Elf, ElfSection } from './elf.ts';
import type { Annotation, Named, Place, Program, ProgramSymbol, Range, Site } from './program.ts';
import type { Offset, Statement, Trace } from './trace.ts';

/** The linker keeps RAM and the memories after it apart from flash by these offsets. */
export const RAM_OFFSET = 0x800000;
const RAM_END = 0x810000;
const [JMP_BYTES, POINTER_REACH] = [4, 0x20000];
/** The linker's script takes these sections into flash by their names, whatever their flags. */
const IN_FLASH = /^\.(progmemx?\.|(low|high)text|jumptables|(init|fini)\d$)/;
const JUMPS = /PCREL|_CALL$/;

/** The object file's sections, as the linker placed them. */
export class Placement {
  readonly ranges = new Map<number, Range>();

  /** The linker has filled `.lab.sections` with an address for each of `sections`, in their order. */
  constructor(sections: ({ section: number } & Partial<ElfSection>)[], linked: Elf) {
    const table = linked.sections.find(({ name }) => name === '.lab.sections')?.bytes ?? new Uint8Array();
    const addresses = new DataView(table.buffer, table.byteOffset, table.length);
    for (const [index, { section, name = '', allocated, size = 0 }] of sections.entries()) {
      if (allocated || IN_FLASH.test(name))
        this.ranges.set(section, { address: addresses.getUint32(4 * index, true), size });
    }
  }

  /** Nothing for a constant, an undefined symbol, or a section that is not in flash or RAM. */
  of({ section, offset }: Offset): Place | undefined {
    const range = this.ranges.get(section);
    return range && placeAt(range.address + offset);
  }
}

export function placeAt(address: number): Place | undefined {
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
  const written = sitesOf(trace, placement);
  const stubs = trampolinesOf(linked, device, image, written);
  const sites = [...written, ...stubs].sort((a, b) => a.address - b.address);
  const instructions = new Set(trace.instructions.map(({ statement }) => statement));
  const pointed = trace.references.flatMap((reference) => {
    const place = instructions.has(reference.statement) ? undefined : placement.of(reference);
    return place?.space === 'flash' ? place.address + reference.addend : [];
  });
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
    initialised: initialisedOf(trace, placement, data),
    pointedAt: [...pointed, ...stubs.map(({ address }) => address)],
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
  const named = new Map<Statement, Named | undefined>();
  for (const reference of trace.references) {
    const place = placement.of(reference);
    if (!JUMPS.test(reference.relocation))
      named.set(reference.statement, place && { ...place, label: reference.symbol });
  }
  return trace.instructions.map((emitted): Site => {
    const { statement, size } = emitted;
    const { frames, text = '', layer, outerLayers, startsRound } = statement;
    return {
      address: placement.of(emitted)?.address ?? 0,
      size,
      frames,
      text,
      layer,
      outerLayers,
      startsRound,
      names: named.get(statement),
    };
  });
}

/** The jumps that the linker adds for `gs()` of code past 128 KB. Each is put on the line that it leads to. */
function trampolinesOf({ symbols }: Elf, device: Device, image: Uint8Array, sites: Site[]): Site[] {
  const [start, end] = ['start', 'end'].map(
    (bound) => symbols.find(({ name }) => name === `__trampolines_${bound}`)?.value ?? 0,
  );
  return Array.from({ length: (end - start) / JMP_BYTES }, (_, index) => start + JMP_BYTES * index).flatMap(
    (address) => {
      const target = decode(device, image, address)?.target ?? 0;
      const site = target >= POINTER_REACH && sites.find((one) => one.address === target);
      if (!site) return [];
      return {
        address,
        size: JMP_BYTES,
        frames: site.frames,
        text: `jmp 0x${target.toString(16)}`,
        layer: site.layer,
        startsRound: false,
      };
    },
  );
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
