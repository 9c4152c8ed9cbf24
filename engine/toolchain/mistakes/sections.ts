// Sections that the lab loads, and that firmware may not.
import type { Elf, ElfSymbol } from '../elf.ts';
import { RAM_OFFSET } from '../program-map.ts';
import type { Diagnostic } from '../source.ts';
import type { Trace } from '../trace.ts';
import { faultAt } from './statement.ts';

/** The lab always initialises static data; avr-gcc links the code for that only when a file asks for it. */
const NEEDS = [
  { name: '.data', inputs: /^\.(ro)?data/, routine: '__do_copy_data', effect: 'initialise' },
  { name: '.bss', inputs: /^\.bss/, routine: '__do_clear_bss', effect: 'clear' },
];

export function sectionWarnings(
  symbols: ElfSymbol[],
  linked: Elf,
  { labels, sections }: Trace,
  main: string,
): Diagnostic[] {
  const warning = (message: string, holds: (input: string) => boolean): Diagnostic => {
    const label = labels.find(({ section }) =>
      sections.some((known) => known.section === section && holds(known.name)),
    );
    return label
      ? faultAt(label.statement, message, 'warning')
      : { severity: 'warning', file: main, line: 1, message };
  };
  return linked.sections
    .filter(({ allocated, size }) => allocated && size > 0)
    .flatMap(({ name, address }) => {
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
