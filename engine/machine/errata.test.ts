import { avrInstruction, CPU } from 'avr8js';
import { expect, test } from 'vitest';
import { subjectOf } from '../../reference/lab.ts';
import { SREG } from './devices.ts';
import { READ, WRITE } from './memory.ts';

const flags = ({ data }) => data[SREG];
const halfCarry = ({ data }) => data[SREG] & 0x20;
const cycles = (run) => run.cycles;
const pc = (run) => run.pc;

// Each row holds avr8js's wrong value too: if a release of it mends the fault, the row fails, and the correction must go.
// biome-ignore format: a table reads best with one row to a line
const ERRATA = [
  ['cbi takes two cycles', 'atmega328p', ['cbi 5, 0'], cycles, 1, 2],
  ['rjmp wraps below 0', 'attiny85', ['rjmp far \n .org 0x1800 \n far: ret'], pc, -2048, 0x1800],
  ['rcall wraps below 0', 'attiny85', ['rcall far \n .org 0x1800 \n far: ret'], pc, -2048, 0x1800],
  ['a branch wraps below 0', 'attiny45', ['brne .-6'], pc, -4, 4092],
  ...['add r16, r16', 'adc r16, r16', 'lsl r16', 'rol r16', 'neg r16'].map((text) => [`H of ${text}`, 'atmega328p', ['ldi r16, 8', text], halfCarry, 0, 0x20]),
  ...['sub', 'sbc', 'cp', 'cpc'].map((name) => [`H of ${name}`, 'atmega328p', ['ldi r17, 8', `${name} r16, r17`], halfCarry, 0, 0x20]),
  ...['subi', 'sbci', 'cpi'].map((name) => [`H of ${name}`, 'atmega328p', [`${name} r16, 8`], halfCarry, 0, 0x20]),
  ['sbiw keeps H', 'atmega328p', ['ldi r24, 2', 'seh', 'sbiw r24, 2'], flags, 0x02, 0x22],
  ['V and S of neg 0x80', 'atmega328p', ['ldi r16, 0x80', 'neg r16'], flags, 0x15, 0x0d],
  ...['sbci r16, 255', 'sbc r16, r17', 'cpc r16, r17'].map((text) => [`Z of ${text}`, 'atmega328p', ['ser r17', 'sez', 'sec', text], flags, 0x21, 0x23]),
  ['Z of fmulsu', 'atmega328p', ['ldi r16, 1', 'fmulsu r16, r16'], flags, 0x02, 0x00],
  ['a return to word 0x10000', 'atmega2560', ['jmp edge \n back: ret \n .org 0x1fffc', 'edge: call back', 'nop'], pc, 0, 0x20000],
];

test.each(ERRATA)('%s', async (_, device, steps, observe, wrong, right) => {
  const { machine } = await subjectOf(`; @device ${device}\n${steps.join('\n')}\n`);
  const bare = new CPU(new Uint16Array(machine.flash.slice().buffer), machine.data.length - 0x100);
  machine.memory.access[0x25] = READ | WRITE;
  machine.enter(0);
  for (const _ of steps) {
    avrInstruction(bare);
    expect(machine.step()).toBeUndefined();
  }
  expect(observe({ data: bare.data, cycles: bare.cycles, pc: 2 * bare.pc })).toBe(wrong);
  expect(observe(machine)).toBe(right);
});
