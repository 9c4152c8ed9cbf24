import type { Device } from '../../engine/index.ts';
import type { Builder, Exhibit, Files } from '../exhibit.ts';
import { preambleOf } from '../wording.ts';
import { assemblyOf } from './assembly.ts';
import { BOARD } from './board.ts';
import { headerOf, roundKeyFiles } from './header.ts';
import { interfaceOf } from './interface.ts';
import { selftestOf, successOf } from './selftest.ts';
import { comment, lines, wrapped } from './syntax.ts';
import { planOf } from './vectors.ts';

/** The chips of the Uno and the Mega have a crystal. Any other is taken to be as it left the factory. */
const WITH_CRYSTAL = ['atmega328p', 'atmega2560'];

export async function cProject(exhibit: Exhibit, build: Builder): Promise<Files> {
  const face = interfaceOf(exhibit);
  const keys = roundKeyFiles(exhibit, face);
  const { files, units } = await assemblyOf(exhibit, face, build);
  const plan = planOf(exhibit, face);
  const sources = [...units, ...Object.keys(keys)];
  return {
    ...files,
    ...keys,
    [`${face.name}.h`]: headerOf(exhibit, face),
    'main.c': lines(
      comment("Runs the kernel on test vectors, and compares its output and its cycles with the lab's."),
      selftestOf(exhibit, face, plan),
      '',
      BOARD.trimEnd(),
    ),
    Makefile: makefileOf(plan.device, sources),
    'README.txt': readmeOf(exhibit, plan.device, [`${face.name}.h`, ...Object.keys({ ...files, ...keys })]),
  };
}

function makefileOf({ name }: Device, sources: string[]): string {
  return `# Override any of these, as in: make flash PROGRAMMER=arduino PORT=/dev/ttyACM0
MCU = ${name}
F_CPU = ${WITH_CRYSTAL.includes(name) ? 16_000_000 : 1_000_000}
PROGRAMMER = usbasp
PORT = usb

KERNEL = ${sources.join(' ')}
CFLAGS = -Os -std=gnu99 -Wall
# Linker relaxation (-mrelax) would change the kernel's jumps and calls, and so its cycles.
LDFLAGS = -Wl,--section-start=.mmcu=0x910000

selftest.hex: selftest.elf
\tavr-objcopy -O ihex -R .eeprom -R .fuse -R .lock -R .signature -R .mmcu $< $@

# Always built anew, since MCU or F_CPU may have changed.
selftest.elf:
\tavr-gcc -mmcu=$(MCU) -DF_CPU=$(F_CPU)UL $(CFLAGS) $(LDFLAGS) main.c $(KERNEL) -o $@

flash: selftest.hex
\tavrdude -p $(MCU) -c $(PROGRAMMER) -P $(PORT) -U flash:w:$<:i

simulate: selftest.elf
\tsimavr -m $(MCU) -f $(F_CPU) $< 2>&1 | tee selftest.log
\t@grep -qE 'PASS|UNCHECKED' selftest.log

clean:
\trm -f selftest.elf selftest.hex selftest.log

.PHONY: selftest.elf flash simulate clean
`;
}

function readmeOf(exhibit: Exhibit, device: Device, needed: string[]): string {
  const own = exhibit.specimen.program.device;
  const paragraph = (text: string): string => lines(...wrapped(text));
  return lines(
    lines(...preambleOf(exhibit).flatMap((line) => wrapped(line))),
    `    make            builds the self-test for the ${device.title}, with avr-gcc`,
    '    make simulate   runs it in simavr',
    '    make flash      writes it to a chip, with avrdude',
    '',
    device.name !== own.name &&
      paragraph(
        `The kernel fits the ${own.title}, but may leave it too little room for the self-test. To try, add MCU=${own.name}.`,
      ),
    paragraph(
      `The self-test prints each entry's cycles beside the lab's, and then "${successOf(exhibit)}" or "FAIL", on the first UART at 9600 baud. If all is well it sets PB5 high. An ATtiny has no UART, and sets PB1.`,
    ),
    paragraph(
      `Your own firmware needs only ${needed.join(', ')}. The lab ran the kernel at address 0, and linking moves it, so run the self-test once with your compiler and your chip.`,
    ),
    exhibit.report.kernel.schedule === 'flash' &&
      paragraph(
        "The lab's flash figure leaves out the key schedule, which has run already. Its code is still in the assembly; delete it to get that figure.",
      ),
  ).replace(/\n+$/, '\n');
}
