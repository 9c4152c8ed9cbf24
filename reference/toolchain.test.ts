import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { devices, instructionSet, supports } from '../engine/index.ts';
import { decode } from '../engine/machine/decode.ts';
import { predefinedMacros } from '../engine/toolchain/preprocess.ts';
import { inScratchFolder } from '../setup/cache.ts';
import { native, nativeImage } from './avr-gcc.ts';
import { toolchain } from './lab.ts';
import { hex } from './simavr.ts';

const EXAMPLES = { relative: '.-4', absolute: 'start', displaced: 'Z+37', 'data-address': 'variable' };

function example({ mnemonic, operands }) {
  const operand = ({ kind, min, step, max, forms }, index) =>
    EXAMPLES[kind] ??
    (kind === 'pointer'
      ? Object.keys(forms).at(-1)
      : kind === 'register'
        ? `r${min + step * (index + 1)}`
        : max - 1);
  return `${mnemonic} ${operands.map(operand).join(', ')}`;
}

test.each(devices)(
  "every instruction, data and <avr/io.h> give avr-gcc's bytes on the $title",
  async (device) => {
    const known = instructionSet.filter(
      (instruction) =>
        supports(device, instruction) && !(device.name === 'atmega8' && instruction.base === 'break'),
    );
    const text = [
      '#include <avr/io.h>',
      'start:',
      ...known.map(example),
      '.word RAMSTART, RAMEND, FLASHEND >> 4, _SFR_IO_ADDR(SREG), pm(start), variable',
      '.quad 0x0123456789abcdef',
      '.section .progmem.data, "a"\n.byte 1, 2, 3',
      '.data\nvariable: .byte 4, 5, 6\n',
    ].join('\n');
    const { program, diagnostics } = await toolchain.build({
      main: 'all.S',
      files: { 'all.S': text },
      device: device.name,
    });
    const theirs = await inScratchFolder((folder) => {
      writeFileSync(join(folder, 'all.S'), text);
      return nativeImage([join(folder, 'all.S')], device);
    });
    expect(hex(program.image)).toBe(hex(theirs));
    expect(diagnostics.filter(({ message }) => message.startsWith('In avr/'))).toEqual([]);
    expect(program.sites.map(({ address }) => decode(device, program.image, address).base)).toEqual(
      known.map(({ base }) => base),
    );
    const facts = new Uint16Array(program.image.slice(program.sites.at(-1).address + 2).buffer, 0, 3);
    expect([...facts]).toEqual([device.ramStart, device.ramEnd, (device.flashBytes - 1) >> 4]);
  },
);

test.each(devices)("the $title's predefined macros are avr-gcc's", async (device) => {
  const printed = await native('avr-gcc', [
    `-mmcu=${device.name}`,
    '-x',
    'assembler-with-cpp',
    '-dM',
    '-E',
    '/dev/null',
  ]);
  const theirs = Array.from(
    printed.matchAll(/^#define (_*AVR\w*) (.*)$/gm),
    ([, name, value]) => `${name}=${value}`,
  );
  expect(
    predefinedMacros(device)
      .filter((macro) => /^_*AVR/.test(macro))
      .sort(),
  ).toEqual(theirs.sort());
});
