export type OperandKind =
  | 'register'
  | 'constant'
  | 'bit'
  | 'io'
  | 'data-address'
  /** A label, encoded as its distance from the next instruction. */
  | 'relative'
  /** A label, encoded as its address. */
  | 'absolute'
  | 'pointer'
  /** `Y+q` or `Z+q`; the range is that of q. */
  | 'displaced';

export interface Operand {
  /** As the instruction's syntax and operation write it: `Rd`, `K`. */
  readonly name: string;
  readonly kind: OperandKind;
  /** Its letter in the bit pattern. */
  readonly field: string;
  /** Legal values are min, min + step, … max: register numbers, or bytes for a label. */
  readonly min: number;
  readonly max: number;
  readonly step: number;
  /** The legal values in words: `r16–r31`. */
  readonly wording: string;
  /** Each way to write a pointer, with the value of the pattern's `p` bits. */
  readonly forms?: Readonly<Record<string, number>>;
}

function operand(
  name: string,
  kind: OperandKind,
  field: string,
  [min, max, step = 1]: [number, number, number?],
  wording = `${min}–${max}`,
): Operand {
  return { name, kind, field, min, max, step, wording };
}

function registers(min: number, max: number, step = 1, wording = `r${min}–r${max}`): [Operand, Operand] {
  return [
    operand('Rd', 'register', 'd', [min, max, step], wording),
    operand('Rr', 'register', 'r', [min, max, step], wording),
  ];
}

function pointer(name: string, wording: string, forms: Record<string, number>): Operand {
  return { ...operand(name, 'pointer', 'p', [0, 0], wording), forms };
}

export const [Rd, Rr] = registers(0, 31);
export const [upperRd, upperRr] = registers(16, 31);
export const [middleRd, middleRr] = registers(16, 23);
export const [evenRd, evenRr] = registers(0, 30, 2, 'an even register, r0–r30');
export const [wordRd] = registers(24, 30, 2, 'r24, r26, r28 or r30');

export const byte = operand('K', 'constant', 'k', [0, 255], '0–255, or −128 to −1');
export const sixBits = operand('K', 'constant', 'k', [0, 63]);
export const desRound = operand('K', 'constant', 'k', [0, 15]);
export const bit = operand('b', 'bit', 'b', [0, 7]);
export const port = operand('A', 'io', 'k', [0, 63], 'an I/O address, 0–63');
export const lowPort = operand('A', 'io', 'k', [0, 31], 'an I/O address, 0–31');
export const dataAddress = operand('address', 'data-address', 'k', [0, 0xffff], 'a data address, 0–65535');

export const nearLabel = operand('label', 'relative', 'k', [-128, 126, 2], 'from 64 words back to 63 ahead');
export const farLabel = operand(
  'label',
  'relative',
  'k',
  [-4096, 4094, 2],
  'from 2048 words back to 2047 ahead',
);
export const anyLabel = operand('label', 'absolute', 'k', [0, 0x7ffffe, 2], 'anywhere in flash');

export const dataPointer = pointer('pointer', 'X, Y or Z, alone or as X+ or -X', {
  X: 0b11100,
  'X+': 0b11101,
  '-X': 0b11110,
  Y: 0b01000,
  'Y+': 0b11001,
  '-Y': 0b11010,
  Z: 0b00000,
  'Z+': 0b10001,
  '-Z': 0b10010,
});
export const flashPointer = pointer('Z', 'Z or Z+', { Z: 0, 'Z+': 1 });
export const onlyZ = pointer('Z', 'Z', { Z: 0 });
export const displaced: Operand = {
  ...operand('pointer+q', 'displaced', 'q', [0, 63], 'Y+q or Z+q, with q in 0–63'),
  forms: { Y: 1, Z: 0 },
};
