import type { Decoded } from './decode.ts';
import type { Operand } from './operands.ts';

const hex = (value: number, digits: number): string => `0x${value.toString(16).padStart(digits, '0')}`;

/** An instruction as GNU as takes it. `labelAt` names the target of a jump. */
export function disassemble(decoded: Decoded, labelAt: (address: number) => string | undefined): string {
  const { instruction, k, pointer, step, displacement, target } = decoded;
  const textOf = ({ kind, field }: Operand): string => {
    const pair = 'XYZ'[(pointer - 26) / 2];
    if (kind === 'register') return `r${decoded[field as 'd' | 'r']}`;
    if (kind === 'bit') return String(decoded.bit);
    if (kind === 'pointer') return `${step < 0 ? '-' : ''}${pair}${step > 0 ? '+' : ''}`;
    if (kind === 'displaced') return `${pair}+${displacement}`;
    if (kind === 'relative' || kind === 'absolute') return labelAt(target) ?? hex(target, 4);
    return kind === 'data-address' ? hex(k, 4) : hex(kind === 'io' ? k - 0x20 : k, 2);
  };
  return `${instruction.mnemonic} ${instruction.operands.map(textOf).join(', ')}`.trim();
}
