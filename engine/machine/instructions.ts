// Encodings, flags and cycles are those of Microchip's AVR Instruction Set Manual for the classic core.
import type { Device, Feature } from './devices.ts';
import type { Operand } from './operands.ts';
import * as o from './operands.ts';

export type Flow =
  'next' | 'branch' | 'skip' | 'jump' | 'call' | 'return' | 'indirect-jump' | 'indirect-call' | 'halt';

export function isCall(flow?: Flow): boolean {
  return flow === 'call' || flow === 'indirect-call';
}

/** Whether the instruction after one of this flow can run next, or once a call has returned. */
export function fallsThrough(flow?: Flow): boolean {
  return flow !== 'jump' && flow !== 'indirect-jump' && flow !== 'return' && flow !== 'halt';
}

export interface Instruction {
  readonly mnemonic: string;
  /** The operation underneath: `add` for `lsl`, `brbc` for `brne`, `ld` for `ldd`; else the mnemonic. */
  readonly base: string;
  /** Highest bit first; a letter is a bit of the operand with that `field`. In `lsl`, r repeats d. */
  readonly pattern: string;
  /** The pattern of the form without operands, where they may be left out (`lpm` is `lpm r0, Z`). */
  readonly barePattern?: string;
  readonly operands: readonly Operand[];
  readonly summary: string;
  readonly operation: string;
  /** Letters of `ITHSVNZC`. `brbs`, `brbc`, `bset` and `bclr` list none: their operand chooses the flag. */
  readonly flagsWritten: string;
  readonly flagsRead: string;
  readonly feature?: Feature;
  /** With nothing taken or skipped and a two-byte return address; see `leastCycles`. */
  readonly cycles: number;
  readonly flow: Flow;
}

/** SREG's flags, bit 0 first. */
export const FLAGS = 'CZNVSHTI';

/** The bits of SREG that these letters name. */
export function flagMask(letters: string): number {
  return [...letters].reduce((mask, flag) => mask | (1 << FLAGS.indexOf(flag)), 0);
}

function row(
  mnemonic: string,
  operands: Operand[],
  pattern: string,
  summary: string,
  operation: string,
  more: Partial<Instruction> = {},
): Instruction {
  const usual = { base: mnemonic, flagsWritten: '', flagsRead: '', cycles: 1, flow: 'next' } as const;
  return { mnemonic, operands, pattern, summary, operation, ...usual, ...more };
}

const sum = { flagsWritten: 'HSVNZC' };
const carrySum = { ...sum, flagsRead: 'C' };
const borrowSum = { ...sum, flagsRead: 'ZC' };
const logic = { flagsWritten: 'SVNZ' };
const shift = { flagsWritten: 'SVNZC' };
const product = { flagsWritten: 'ZC', cycles: 2, feature: 'mul' } as const;
const skip = { flow: 'skip' } as const;
const halt = { flow: 'halt' } as const;
const atomic = { cycles: 2, feature: 'xmega' } as const;

/** For each flag: its name, then the mnemonic and meaning of the branch when it is set and when clear. */
const conditions = [
  ['carry', 'brcs', 'carry is set', 'brcc', 'carry is clear'],
  ['zero', 'breq', 'equal (zero)', 'brne', 'not equal (not zero)'],
  ['negative', 'brmi', 'negative', 'brpl', 'not negative'],
  ['overflow', 'brvs', 'a signed result overflowed', 'brvc', 'no signed result overflowed'],
  ['sign', 'brlt', 'less, signed', 'brge', 'greater or equal, signed'],
  ['half-carry', 'brhs', 'half-carry is set', 'brhc', 'half-carry is clear'],
  ['T', 'brts', 'T is set', 'brtc', 'T is clear'],
  ['interrupt', 'brie', 'interrupts are enabled', 'brid', 'interrupts are disabled'],
] as const;

const flagBits = (bit: number): string => bit.toString(2).padStart(3, '0');

function branch(mnemonic: string, bit: number, value: 0 | 1, when: string): Instruction {
  const pattern = `1111 0${1 - value}kk kkkk k${flagBits(bit)}`;
  return row(
    mnemonic,
    [o.nearLabel],
    pattern,
    `Branch if ${when}`,
    `if ${FLAGS[bit]} = ${value}: PC ← label`,
    {
      base: value ? 'brbs' : 'brbc',
      flagsRead: FLAGS[bit],
      flow: 'branch',
    },
  );
}

function setFlag(name: string, bit: number, value: 0 | 1): Instruction {
  const flag = FLAGS[bit];
  const [prefix, verb, base] = value ? ['se', 'Set', 'bset'] : ['cl', 'Clear', 'bclr'];
  const pattern = `1001 0100 ${1 - value}${flagBits(bit)} 1000`;
  return row(prefix + flag.toLowerCase(), [], pattern, `${verb} the ${name} flag`, `${flag} ← ${value}`, {
    base,
    flagsWritten: flag,
  });
}

/** One row per mnemonic. Where several fit an opcode, the first is the one that disassembly shows. */
// biome-ignore format: a table reads best with one row to a line
export const instructionSet: readonly Instruction[] = [
  row('lsl', [o.Rd], '0000 11rd dddd rrrr', 'Shift left', 'C ← Rd ← 0', { ...sum, base: 'add' }),
  row('rol', [o.Rd], '0001 11rd dddd rrrr', 'Rotate left through carry', 'C ← Rd ← C', { ...carrySum, base: 'adc' }),
  row('lsr', [o.Rd], '1001 010d dddd 0110', 'Shift right', '0 → Rd → C', shift),
  row('ror', [o.Rd], '1001 010d dddd 0111', 'Rotate right through carry', 'C → Rd → C', { ...shift, flagsRead: 'C' }),
  row('asr', [o.Rd], '1001 010d dddd 0101', 'Shift right, keeping the sign', 'Rd[7] → Rd → C', shift),
  row('swap', [o.Rd], '1001 010d dddd 0010', 'Swap the two nibbles', 'Rd[7:4] ↔ Rd[3:0]'),
  row('bst', [o.Rd, o.bit], '1111 101d dddd 0bbb', 'Copy a register bit to T', 'T ← Rd[b]', { flagsWritten: 'T' }),
  row('bld', [o.Rd, o.bit], '1111 100d dddd 0bbb', 'Copy T to a register bit', 'Rd[b] ← T', { flagsRead: 'T' }),

  row('clr', [o.Rd], '0010 01rd dddd rrrr', 'Clear a register, keeping carry', 'Rd ← 0', { ...logic, base: 'eor' }),
  row('tst', [o.Rd], '0010 00rd dddd rrrr', 'Test for zero or negative', 'flags of Rd', { ...logic, base: 'and' }),
  row('eor', [o.Rd, o.Rr], '0010 01rd dddd rrrr', 'Exclusive OR', 'Rd ← Rd ⊕ Rr', logic),
  row('and', [o.Rd, o.Rr], '0010 00rd dddd rrrr', 'AND', 'Rd ← Rd ∧ Rr', logic),
  row('or', [o.Rd, o.Rr], '0010 10rd dddd rrrr', 'OR', 'Rd ← Rd ∨ Rr', logic),
  row('andi', [o.upperRd, o.byte], '0111 kkkk dddd kkkk', 'AND with a constant', 'Rd ← Rd ∧ K', logic),
  row('ori', [o.upperRd, o.byte], '0110 kkkk dddd kkkk', 'OR with a constant', 'Rd ← Rd ∨ K', logic),
  row('cbr', [o.upperRd, o.byte], '0111 kkkk dddd kkkk', 'Clear the bits of a mask (andi with its complement)', 'Rd ← Rd ∧ ¬K', { ...logic, base: 'andi' }),
  row('sbr', [o.upperRd, o.byte], '0110 kkkk dddd kkkk', 'Set the bits of a mask', 'Rd ← Rd ∨ K', { ...logic, base: 'ori' }),
  row('com', [o.Rd], '1001 010d dddd 0000', 'Invert every bit, and set carry', 'Rd ← ¬Rd', shift),

  row('add', [o.Rd, o.Rr], '0000 11rd dddd rrrr', 'Add', 'Rd ← Rd + Rr', sum),
  row('adc', [o.Rd, o.Rr], '0001 11rd dddd rrrr', 'Add with carry', 'Rd ← Rd + Rr + C', carrySum),
  row('adiw', [o.wordRd, o.sixBits], '1001 0110 kkdd kkkk', 'Add a constant to a register pair', 'Rd+1:Rd ← Rd+1:Rd + K', { ...shift, cycles: 2 }),
  row('sub', [o.Rd, o.Rr], '0001 10rd dddd rrrr', 'Subtract', 'Rd ← Rd − Rr', sum),
  row('subi', [o.upperRd, o.byte], '0101 kkkk dddd kkkk', 'Subtract a constant', 'Rd ← Rd − K', sum),
  row('sbc', [o.Rd, o.Rr], '0000 10rd dddd rrrr', 'Subtract with borrow; Z can only be cleared', 'Rd ← Rd − Rr − C', borrowSum),
  row('sbci', [o.upperRd, o.byte], '0100 kkkk dddd kkkk', 'Subtract a constant with borrow; Z can only be cleared', 'Rd ← Rd − K − C', borrowSum),
  row('sbiw', [o.wordRd, o.sixBits], '1001 0111 kkdd kkkk', 'Subtract a constant from a register pair', 'Rd+1:Rd ← Rd+1:Rd − K', { ...shift, cycles: 2 }),
  row('inc', [o.Rd], '1001 010d dddd 0011', 'Add one, keeping carry', 'Rd ← Rd + 1', logic),
  row('dec', [o.Rd], '1001 010d dddd 1010', 'Subtract one, keeping carry', 'Rd ← Rd − 1', logic),
  row('neg', [o.Rd], '1001 010d dddd 0001', 'Negate', 'Rd ← 0 − Rd', sum),
  row('cp', [o.Rd, o.Rr], '0001 01rd dddd rrrr', 'Compare', 'flags of Rd − Rr', sum),
  row('cpc', [o.Rd, o.Rr], '0000 01rd dddd rrrr', 'Compare with borrow; Z can only be cleared', 'flags of Rd − Rr − C', borrowSum),
  row('cpi', [o.upperRd, o.byte], '0011 kkkk dddd kkkk', 'Compare with a constant', 'flags of Rd − K', sum),
  row('mul', [o.Rd, o.Rr], '1001 11rd dddd rrrr', 'Multiply, unsigned', 'r1:r0 ← Rd × Rr', product),
  row('muls', [o.upperRd, o.upperRr], '0000 0010 dddd rrrr', 'Multiply, signed', 'r1:r0 ← Rd × Rr', product),
  row('mulsu', [o.middleRd, o.middleRr], '0000 0011 0ddd 0rrr', 'Multiply signed by unsigned', 'r1:r0 ← Rd × Rr', product),
  row('fmul', [o.middleRd, o.middleRr], '0000 0011 0ddd 1rrr', 'Multiply fractions, unsigned', 'r1:r0 ← 2 × Rd × Rr', product),
  row('fmuls', [o.middleRd, o.middleRr], '0000 0011 1ddd 0rrr', 'Multiply fractions, signed', 'r1:r0 ← 2 × Rd × Rr', product),
  row('fmulsu', [o.middleRd, o.middleRr], '0000 0011 1ddd 1rrr', 'Multiply a signed fraction by an unsigned one', 'r1:r0 ← 2 × Rd × Rr', product),

  row('mov', [o.Rd, o.Rr], '0010 11rd dddd rrrr', 'Copy a register', 'Rd ← Rr'),
  row('movw', [o.evenRd, o.evenRr], '0000 0001 dddd rrrr', 'Copy a register pair', 'Rd+1:Rd ← Rr+1:Rr'),
  row('ldi', [o.upperRd, o.byte], '1110 kkkk dddd kkkk', 'Load a constant', 'Rd ← K'),
  row('ser', [o.upperRd], '1110 1111 dddd 1111', 'Set every bit', 'Rd ← 0xff', { base: 'ldi' }),
  row('ld', [o.Rd, o.dataPointer], '100p 000d dddd pppp', 'Load from RAM; X+ steps the pointer after, -X before', 'Rd ← RAM[pointer]', { cycles: 2 }),
  row('ldd', [o.Rd, o.displaced], '10q0 qq0d dddd pqqq', 'Load from RAM, at a displacement', 'Rd ← RAM[pointer + q]', { cycles: 2, base: 'ld' }),
  row('lds', [o.Rd, o.dataAddress], '1001 000d dddd 0000 kkkk kkkk kkkk kkkk', 'Load from a fixed RAM address', 'Rd ← RAM[address]', { cycles: 2 }),
  row('st', [o.dataPointer, o.Rr], '100p 001r rrrr pppp', 'Store to RAM; X+ steps the pointer after, -X before', 'RAM[pointer] ← Rr', { cycles: 2 }),
  row('std', [o.displaced, o.Rr], '10q0 qq1r rrrr pqqq', 'Store to RAM, at a displacement', 'RAM[pointer + q] ← Rr', { cycles: 2, base: 'st' }),
  row('sts', [o.dataAddress, o.Rr], '1001 001r rrrr 0000 kkkk kkkk kkkk kkkk', 'Store to a fixed RAM address', 'RAM[address] ← Rr', { cycles: 2 }),
  row('lpm', [o.Rd, o.flashPointer], '1001 000d dddd 010p', 'Load from flash; without operands, into r0', 'Rd ← flash[Z]', { cycles: 3, barePattern: '1001 0101 1100 1000' }),
  row('elpm', [o.Rd, o.flashPointer], '1001 000d dddd 011p', 'Load from flash, past 64 KB too; without operands, into r0', 'Rd ← flash[RAMPZ:Z]', { cycles: 3, feature: 'elpm', barePattern: '1001 0101 1101 1000' }),
  row('push', [o.Rr], '1001 001r rrrr 1111', 'Push onto the stack', 'RAM[SP] ← Rr, SP ← SP − 1', { cycles: 2 }),
  row('pop', [o.Rd], '1001 000d dddd 1111', 'Pop from the stack', 'SP ← SP + 1, Rd ← RAM[SP]', { cycles: 2 }),
  row('in', [o.Rd, o.port], '1011 0kkd dddd kkkk', 'Read an I/O register', 'Rd ← IO[A]'),
  row('out', [o.port, o.Rr], '1011 1kkr rrrr kkkk', 'Write an I/O register', 'IO[A] ← Rr'),
  row('sbi', [o.lowPort, o.bit], '1001 1010 kkkk kbbb', 'Set a bit of an I/O register', 'IO[A][b] ← 1', { cycles: 2 }),
  row('cbi', [o.lowPort, o.bit], '1001 1000 kkkk kbbb', 'Clear a bit of an I/O register', 'IO[A][b] ← 0', { cycles: 2 }),

  row('rjmp', [o.farLabel], '1100 kkkk kkkk kkkk', 'Jump, within 4 KB', 'PC ← label', { cycles: 2, flow: 'jump' }),
  row('jmp', [o.anyLabel], '1001 010k kkkk 110k kkkk kkkk kkkk kkkk', 'Jump anywhere', 'PC ← label', { cycles: 3, flow: 'jump', feature: 'jmp' }),
  row('ijmp', [], '1001 0100 0000 1001', 'Jump to the word address in Z', 'PC ← Z', { cycles: 2, flow: 'indirect-jump' }),
  row('eijmp', [], '1001 0100 0001 1001', 'Jump to the word address in EIND:Z', 'PC ← EIND:Z', { cycles: 2, flow: 'indirect-jump', feature: 'eind' }),
  row('rcall', [o.farLabel], '1101 kkkk kkkk kkkk', 'Call a subroutine, within 4 KB', 'push PC, PC ← label', { cycles: 3, flow: 'call' }),
  row('call', [o.anyLabel], '1001 010k kkkk 111k kkkk kkkk kkkk kkkk', 'Call a subroutine anywhere', 'push PC, PC ← label', { cycles: 4, flow: 'call', feature: 'jmp' }),
  row('icall', [], '1001 0101 0000 1001', 'Call the word address in Z', 'push PC, PC ← Z', { cycles: 3, flow: 'indirect-call' }),
  row('eicall', [], '1001 0101 0001 1001', 'Call the word address in EIND:Z', 'push PC, PC ← EIND:Z', { cycles: 3, flow: 'indirect-call', feature: 'eind' }),
  row('ret', [], '1001 0101 0000 1000', 'Return from a subroutine', 'pop PC', { cycles: 4, flow: 'return' }),
  row('reti', [], '1001 0101 0001 1000', 'Return, and enable interrupts', 'pop PC, I ← 1', { cycles: 4, flow: 'return', flagsWritten: 'I' }),
  row('cpse', [o.Rd, o.Rr], '0001 00rd dddd rrrr', 'Skip the next instruction if two registers are equal', 'if Rd = Rr: skip', skip),
  row('sbrc', [o.Rr, o.bit], '1111 110r rrrr 0bbb', 'Skip the next instruction if a register bit is clear', 'if Rr[b] = 0: skip', skip),
  row('sbrs', [o.Rr, o.bit], '1111 111r rrrr 0bbb', 'Skip the next instruction if a register bit is set', 'if Rr[b] = 1: skip', skip),
  row('sbic', [o.lowPort, o.bit], '1001 1001 kkkk kbbb', 'Skip the next instruction if an I/O bit is clear', 'if IO[A][b] = 0: skip', skip),
  row('sbis', [o.lowPort, o.bit], '1001 1011 kkkk kbbb', 'Skip the next instruction if an I/O bit is set', 'if IO[A][b] = 1: skip', skip),

  ...conditions.flatMap(([name, ifSet, whenSet, ifClear, whenClear], bit) => [
    branch(ifSet, bit, 1, whenSet),
    branch(ifClear, bit, 0, whenClear),
    setFlag(name, bit, 1),
    setFlag(name, bit, 0),
  ]),
  branch('brlo', 0, 1, 'lower, unsigned'),
  branch('brsh', 0, 0, 'the same or higher, unsigned'),
  row('brbs', [o.bit, o.nearLabel], '1111 00kk kkkk kbbb', 'Branch if a flag is set', 'if SREG[b] = 1: PC ← label', { flow: 'branch' }),
  row('brbc', [o.bit, o.nearLabel], '1111 01kk kkkk kbbb', 'Branch if a flag is clear', 'if SREG[b] = 0: PC ← label', { flow: 'branch' }),
  row('bset', [o.bit], '1001 0100 0bbb 1000', 'Set a flag', 'SREG[b] ← 1'),
  row('bclr', [o.bit], '1001 0100 1bbb 1000', 'Clear a flag', 'SREG[b] ← 0'),

  row('nop', [], '0000 0000 0000 0000', 'Do nothing for a cycle', 'nothing'),
  row('wdr', [], '1001 0101 1010 1000', 'Restart the watchdog timer', 'nothing in the lab, which has no watchdog'),
  row('sleep', [], '1001 0101 1000 1000', 'Sleep until an interrupt', 'stops the run in the lab', halt),
  row('break', [], '1001 0101 1001 1000', 'Stop for an on-chip debugger', 'stops the run in the lab', halt),
  row('spm', [], '1001 0101 1110 1000', 'Write to flash', 'stops the run in the lab', halt),

  row('xch', [o.onlyZ, o.Rd], '1001 001d dddd 0100', 'Exchange a register with RAM', 'RAM[Z] ↔ Rd', atomic),
  row('las', [o.onlyZ, o.Rd], '1001 001d dddd 0101', 'Load from RAM and set bits there', 'RAM[Z], Rd ← RAM[Z] ∨ Rd, RAM[Z]', atomic),
  row('lac', [o.onlyZ, o.Rd], '1001 001d dddd 0110', 'Load from RAM and clear bits there', 'RAM[Z], Rd ← RAM[Z] ∧ ¬Rd, RAM[Z]', atomic),
  row('lat', [o.onlyZ, o.Rd], '1001 001d dddd 0111', 'Load from RAM and toggle bits there', 'RAM[Z], Rd ← RAM[Z] ⊕ Rd, RAM[Z]', atomic),
  row('des', [o.desRound], '1001 0100 kkkk 1011', 'One round of DES', 'round K on r0–r7 with the key in r8–r15', { flagsRead: 'H', feature: 'xmega' }),
];

export function supports(device: Device, instruction: Instruction): boolean {
  return instruction.feature === undefined || device.features.includes(instruction.feature);
}

/** Its cycles when nothing is taken or skipped. A third byte of return address costs one more. */
export function leastCycles({ flow, cycles }: Instruction, device: Device): number {
  const movesReturnAddress = isCall(flow) || flow === 'return';
  return movesReturnAddress ? cycles + device.returnAddressBytes - 2 : cycles;
}

export function describeCycles(instruction: Instruction, device: Device): string {
  if (instruction.flow === 'branch') return '1, or 2 if taken';
  if (instruction.flow === 'skip') return '1, or 2 if it skips (3 over a two-word instruction)';
  return String(leastCycles(instruction, device));
}
