// Sections that the lab, or firmware, may not load.
import type { Elf, ElfSymbol } from '../elf.ts';
import { type Placement, placeAt, RAM_OFFSET } from '../program-map.ts';
import type { Diagnostic } from '../source.ts';
import type { Trace } from '../trace.ts';
import { faultAt } from './statement.ts';

/** The lab always initialises static data; avr-gcc links the code for that only when a file asks for it. */
const NEEDS = [
  { name: '.data', inputs: /^\.(ro)?data/, routine: '__do_copy_data', effect: 'initialise' },
  { name: '.bss', inputs: /^\.bss/, routine: '__do_clear_bss', effect: 'clear' },
];

const RAM_SECTIONS = ['.data', '.bss', '.noinit'];

/** At the first label or instruction of the sections whose names it holds for. */
function warningIn(
  { labels, instructions, sections }: Trace,
  main: string,
  message: string,
  holds: (input: string) => boolean,
): Diagnostic {
  const first = [...labels, ...instructions].find(({ section }) =>
    sections.some((known) => known.section === section && holds(known.name)),
  );
  return first
    ? faultAt(first.statement, message, 'warning')
    : { severity: 'warning', file: main, line: 1, message };
}

export function startUpWarnings(trace: Trace, placement: Placement, main: string): Diagnostic[] {
  const filled = trace.sections.filter(
    ({ section, name }) => /^\.(init\d|ctors)$/.test(name) && placement.ranges.get(section)?.size,
  );
  return Array.from(new Set(filled.map(({ name }) => name)), (name) =>
    warningIn(
      trace,
      main,
      `Firmware runs \`${name}\` before \`main\`, and the lab does not. Put routines and tables in \`.text\`, and do start-up work in \`setup\`.`,
      (input) => input === name,
    ),
  );
}

export function sectionWarnings(symbols: ElfSymbol[], linked: Elf, trace: Trace, main: string): Diagnostic[] {
  const { sections, references, instructions } = trace;
  const warning = (message: string, holds: (input: string) => boolean): Diagnostic =>
    warningIn(trace, main, message, holds);
  const isUsed = (name: string): boolean => {
    const own = sections.filter((known) => known.name === name).map(({ section }) => section);
    const users = new Set(
      references.filter(({ section }) => own.includes(section)).map(({ statement }) => statement),
    );
    return users.size > 0 && instructions.some(({ statement }) => users.has(statement));
  };
  return linked.sections
    .filter(({ size }) => size > 0)
    .flatMap(({ name, address, allocated, bytes }) => {
      // One that holds only zeros can serve to number the fields of a record.
      if (!allocated)
        return bytes.some(Boolean) && isUsed(name)
          ? warning(
              `\`${name}\` is not loaded, so its bytes are not in flash. For a table, write \`.section .progmem.data, "a", @progbits\`.`,
              (input) => input === name,
            )
          : [];
      if (placeAt(address)?.space === 'ram' && !RAM_SECTIONS.includes(name))
        return warning(
          `avr-gcc's start-up code neither fills nor clears \`${name}\`, and some linkers lay it over other variables. Use \`.data\`, \`.bss\` or \`.noinit\`.`,
          (input) => input === name,
        );
      if (address < RAM_OFFSET && name !== '.text')
        return warning(
          `Most makefiles and simavr load only \`.text\` and \`.data\`, and so would leave \`${name}\` out. Begin its name with \`.progmem.\` for tables, or with \`.text.\` for code.`,
          (input) => input === name,
        );
      const need = NEEDS.find((one) => one.name === name);
      if (!need || symbols.some((symbol) => symbol.name === need.routine)) return [];
      const scratch =
        name === '.bss' ? ' For scratch space that needs no clearing, use `.section .noinit`.' : '';
      return warning(
        `avr-gcc links the code to ${need.effect} ${name} only when asked. Add \`.global ${need.routine}\`.${scratch}`,
        (input) => need.inputs.test(input),
      );
    });
}
