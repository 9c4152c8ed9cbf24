import type { Device } from '../machine/devices.ts';
import type { Assembled } from './assemble.ts';
import { type Elf, readElf } from './elf.ts';
import { Log } from './log.ts';
import { hugeSections, overflows } from './mistakes/capacity.ts';
import { displacedSections, linkerDiagnostics, misplacedCode, undefinedSymbols } from './mistakes/linker.ts';
import { sectionWarnings, startUpWarnings } from './mistakes/sections.ts';
import type { Program, Shift } from './program.ts';
import { mapProgram, Placement, RAM_OFFSET } from './program-map.ts';
import type { Tools } from './tools.ts';
import { type Trace, UNDEFINED_SECTION } from './trace.ts';

const LINKED = '/kernel.elf';
/** By a program's ELF file, which its copies share. */
const unitsOf = new WeakMap<Uint8Array, Assembled[]>();

export async function link(
  tools: Tools,
  main: string,
  device: Device,
  units: Assembled[],
  log: Log,
  shift: Shift = { flash: 0, ram: 0 },
): Promise<Program | undefined> {
  const objects = units.map(({ file }) => readElf(file));
  if (log.fails(objects.flatMap((object) => hugeSections(object, device, main)))) return undefined;
  // The linker is given room and told to carry on, so that there are addresses to explain a fault with.
  const flags = [
    `-m${device.architecture}`,
    `-Tdata=${(RAM_OFFSET + device.ramStart + shift.ram).toString(16)}`,
    ...(shift.flash > 0 ? [`-Ttext=${shift.flash.toString(16)}`] : []),
    `--defsym=__TEXT_REGION_LENGTH__=${RAM_OFFSET}`,
    '--noinhibit-exec',
  ];
  const inputs = Object.fromEntries(units.map(({ file }, unit) => [`/${unit + 1}.o`, file]));
  const run = await tools.ld([...flags, '-o', LINKED, ...Object.keys(inputs)], inputs);
  const elf = run.read(LINKED);
  const linked = elf.length > 0 ? readElf(elf) : undefined;
  const trace = joined(units, objects);
  const symbols = objects.flatMap((object) => object.symbols);
  if (log.fails(undefinedSymbols(trace, symbols, linked))) return undefined;
  const complaints = linkerDiagnostics(run.messages, trace, main);
  if (!linked) return void log.fails(complaints);
  const sections = units.flatMap((unit, index) =>
    unit.trace.sections.map(({ section, name }) => ({
      section,
      ...objects[index].sections.find((known) => known.name === name),
    })),
  );
  const placement = new Placement(sections, linked);
  if (log.fails(overflows(linked, trace, placement, device, main), misplacedCode(trace, placement, device)))
    return undefined;
  if (log.fails(...units.map((unit) => displacedSections(unit, placement)))) return undefined;
  if (
    log.fails(
      complaints,
      sectionWarnings(symbols, linked, trace, main),
      startUpWarnings(trace, placement, main),
    )
  )
    return undefined;
  unitsOf.set(elf, units);
  return mapProgram({ main, device, trace, placement, linked, elf });
}

/** The same code further on in flash and RAM. Nothing if it does not fit there, or must lie where it is. */
export async function relink(tools: Tools, program: Program, shift: Shift): Promise<Program | undefined> {
  const units = unitsOf.get(program.elf);
  const moved = units && (await link(tools, program.main, program.device, units, new Log(), shift));
  if (!moved) return undefined;
  const { address, size } = moved.staticRam;
  const gap = Math.min(shift.ram, size);
  // A side file's annotations are not in the code, so the program's own are kept.
  const annotations = program.annotations.map(
    (old) =>
      moved.annotations.find(
        ({ file, line, text }) => file === old.file && line === old.line && text === old.text,
      ) ?? old,
  );
  return { ...moved, staticRam: { address: address + gap, size: size - gap }, annotations };
}

/** One trace for all the files, in which a reference to another file's label knows where that lies. */
function joined(units: Assembled[], objects: Elf[]): Trace {
  const traces = units.map(({ trace }) => trace);
  if (traces.length === 1) return traces[0];
  const exported = new Map(
    traces.flatMap(({ labels }, unit) => {
      const globals = new Set(objects[unit].symbols.filter(({ global }) => global).map(({ name }) => name));
      return labels
        .filter(({ name }) => globals.has(name))
        .map(({ name, section, offset }) => [name, { section, offset }] as const);
    }),
  );
  const all = <Item>(part: (trace: Trace) => Iterable<Item>): Item[] =>
    traces.flatMap((trace) => [...part(trace)]);
  return {
    statements: all(({ statements }) => statements),
    instructions: all(({ instructions }) => instructions),
    labels: all(({ labels }) => labels),
    references: all(({ references }) => references).map((reference) =>
      reference.section === UNDEFINED_SECTION
        ? { ...reference, ...exported.get(reference.symbol ?? '') }
        : reference,
    ),
    sections: all(({ sections }) => sections),
    gaps: all(({ gaps }) => gaps),
    annotations: all(({ annotations }) => annotations),
    macros: new Set(all(({ macros }) => macros)),
    files: new Set(all(({ files }) => files)),
  };
}
