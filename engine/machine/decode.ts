import type { Device } from './devices.ts';
import { FLAGS, type Flow, type Instruction, instructionSet } from './instructions.ts';

/** One instruction of a program. Addresses count bytes; an operand that it lacks is −1. */
export interface Decoded {
  address: number;
  size: 2 | 4;
  instruction: Instruction;
  base: string;
  flow: Flow;
  d: number;
  r: number;
  /** A constant, or a data address: that of `lds` and `sts`, or an I/O address plus 0x20. */
  k: number;
  /** A bit of a register, or the flag that a branch tests or `bset` sets. */
  bit: number;
  /** The low register of X, Y or Z. */
  pointer: number;
  /** 1 for `X+`, −1 for `-X`. */
  step: number;
  displacement: number;
  /** Where a branch, jump or call leads. */
  target: number;
  /** The registers that it reads and writes by name, a bit each. */
  reads: number;
  writes: number;
}

interface Encoding {
  instruction: Instruction;
  /** Without spaces. */
  pattern: string;
  mask: number;
  value: number;
}

const encodings: Encoding[] = instructionSet.flatMap((instruction) =>
  [instruction.pattern, instruction.barePattern ?? []].flat().map((spaced) => {
    const pattern = spaced.replaceAll(' ', '');
    const firstWord = pattern.slice(0, 16);
    return {
      instruction,
      pattern,
      mask: Number.parseInt(firstWord.replace(/[01]/g, '1').replace(/[a-z]/g, '0'), 2),
      value: Number.parseInt(firstWord.replace(/[a-z]/g, '0'), 2),
    };
  }),
);

const POINTERS: Record<string, number> = { X: 26, Y: 28, Z: 30 };
const OVERWRITES = new Set(['mov', 'movw', 'ldi', 'ld', 'lds', 'lpm', 'elpm', 'pop', 'in']);
const INSPECTS = new Set(['cp', 'cpc', 'cpi', 'cpse', 'bst']);
const PAIRS = new Set(['movw', 'adiw', 'sbiw']);
const IO_START = 0x20;

/** Instructions by their bits, as if at address 0. Edits change few, so most are decoded once. */
const known = new Map<number, Decoded | undefined>();

/** The instruction at an address, whether or not the device has it; `undefined` if no AVR has. */
export function decode(device: Device, flash: Uint8Array, address: number): Decoded | undefined {
  const first = flash[address] | (flash[address + 1] << 8);
  if (!known.has(first)) known.set(first, decodeWords(first, 0));
  let decoded = known.get(first);
  if (decoded?.size === 4) decoded = decodeWords(first, flash[address + 2] | (flash[address + 3] << 8));
  if (!decoded) return undefined;
  const relative = decoded.instruction.operands.some(({ kind }) => kind === 'relative');
  const target = relative ? (address + 2 + decoded.target) & (device.flashBytes - 1) : decoded.target;
  return { ...decoded, address, target };
}

function decodeWords(first: number, second: number): Decoded | undefined {
  for (const encoding of encodings) {
    const decoded = (first & encoding.mask) === encoding.value && readOperands(encoding, first, second);
    if (decoded) return { ...decoded, ...registersUsed(decoded) };
  }
  return undefined;
}

function readOperands(
  { instruction, pattern }: Encoding,
  first: number,
  second: number,
): Decoded | undefined {
  const field = (letter: string): number => {
    let value = 0;
    for (let at = pattern.indexOf(letter); at >= 0; at = pattern.indexOf(letter, at + 1)) {
      value = 2 * value + (((at < 16 ? first : second) >> (15 - (at % 16))) & 1);
    }
    return value;
  };
  const { base, flow, operands, flagsRead, flagsWritten } = instruction;
  const decoded: Decoded = {
    address: 0,
    size: pattern.length > 16 ? 4 : 2,
    instruction,
    base,
    flow,
    d: -1,
    r: -1,
    k: -1,
    bit: /^(brb[sc]|bset|bclr)$/.test(base) ? FLAGS.indexOf(flagsRead + flagsWritten) : -1,
    pointer: flow.startsWith('indirect') ? POINTERS.Z : -1,
    step: 0,
    displacement: 0,
    target: -1,
    reads: 0,
    writes: 0,
  };
  for (const { kind, field: letter, min, max, step, forms } of operands) {
    const value = field(letter);
    if (kind === 'register') decoded[letter as 'd' | 'r'] = min + value * step;
    else if (kind === 'bit') decoded.bit = value;
    else if (kind === 'io') decoded.k = value + IO_START;
    else if (kind === 'relative') decoded.target = 2 * value > max ? 2 * (value + min) : 2 * value;
    else if (kind === 'absolute') decoded.target = 2 * value;
    else if (!forms) decoded.k = value;
    else {
      const form = Object.keys(forms).find((name) => forms[name] === field('p'));
      if (!form) return undefined;
      decoded.pointer = POINTERS[form.replace(/[+-]/, '')];
      decoded.step = form.endsWith('+') ? 1 : form.startsWith('-') ? -1 : 0;
      decoded.displacement = field('q');
    }
  }
  // `lsl r5` is `add r5, r5`, and no other `add`.
  if (decoded.r < 0 && pattern.includes('r')) {
    if (field('r') !== decoded.d) return undefined;
    decoded.r = decoded.d;
  }
  return decoded;
}

function registersUsed({
  instruction,
  base,
  d,
  r,
  pointer,
  step,
}: Decoded): Pick<Decoded, 'reads' | 'writes'> {
  const width = PAIRS.has(base) ? 0b11 : 0b1;
  const [first, second] = [d, r].map((register) => (register < 0 ? 0 : width << register));
  const pair = pointer < 0 ? 0 : 0b11 << pointer;
  const { mnemonic, feature } = instruction;
  const result = feature === 'mul' ? 0b11 : INSPECTS.has(base) || mnemonic === 'tst' ? 0 : first;
  const inputs = mnemonic === 'clr' ? 0 : (OVERWRITES.has(base) ? 0 : first) | second;
  return { reads: inputs | pair, writes: result | (step === 0 ? 0 : pair) };
}

export function hasRegister(set: number, register: number): boolean {
  return ((set >>> register) & 1) === 1;
}
