// Where avr8js 0.21.1 differs from the AVR Instruction Set Manual. docs/simulator.md lists the faults.
import { avrInstruction, type CPU } from 'avr8js';
import type { Decoded } from './decode.ts';
import { SREG } from './devices.ts';

const [C, Z, V, S, H] = [0x01, 0x02, 0x08, 0x10, 0x20];

/** Executes one instruction with avr8js, and mends the result. */
export type Correction = () => undefined;

/** The correction that an instruction needs, if any. */
export function correctionFor(decoded: Decoded, cpu: CPU): Correction | undefined {
  const { base, d, address, target } = decoded;
  const { data } = cpu;
  switch (base) {
    case 'add':
    case 'adc':
      return arithmetic(decoded, cpu, 1);
    case 'sub':
    case 'subi':
    case 'sbc':
    case 'sbci':
    case 'cp':
    case 'cpc':
    case 'cpi':
      return arithmetic(decoded, cpu, -1);
    case 'neg':
      return () => {
        const value = data[d];
        avrInstruction(cpu);
        data[SREG] = (data[SREG] & ~H) | (value & 0x0f ? H : 0);
        if (value === 0x80) data[SREG] = (data[SREG] & ~S) | V;
      };
    case 'sbiw':
      return () => {
        const kept = data[SREG] & H;
        avrInstruction(cpu);
        data[SREG] = (data[SREG] & ~H) | kept;
      };
    case 'fmulsu':
      return () => {
        avrInstruction(cpu);
        data[SREG] ^= Z;
      };
    case 'cbi':
      return () => {
        avrInstruction(cpu);
        cpu.cycles++;
      };
    case 'ret':
    case 'reti':
      if (!cpu.pc22Bits) return undefined;
      return () => {
        avrInstruction(cpu);
        const { SP } = cpu;
        cpu.pc = ((data[SP - 2] << 16) | (data[SP - 1] << 8) | data[SP]) % cpu.progMem.length;
      };
    case 'rjmp':
    case 'rcall':
    case 'brbs':
    case 'brbc':
      // Only a target that seems to lie ahead can have been reached by going below 0.
      if (target <= address) return undefined;
      return () => {
        avrInstruction(cpu);
        if (cpu.pc < 0) cpu.pc += cpu.progMem.length;
      };
    default:
      return undefined;
  }
}

/** H is the carry out of bit 3, and 0 − 255 − 1 is zero. */
function arithmetic({ d, r, k, instruction }: Decoded, cpu: CPU, sign: 1 | -1): Correction {
  const { data } = cpu;
  const carry = instruction.flagsRead.includes('C') ? C : 0;
  return () => {
    const left = data[d];
    const right = r < 0 ? k : data[r];
    const before = data[SREG];
    const result = left + sign * (right + (before & carry));
    avrInstruction(cpu);
    data[SREG] =
      (data[SREG] & ~H) | (((left ^ right ^ result) & 0x10) << 1) | (result === -256 ? before & Z : 0);
  };
}
