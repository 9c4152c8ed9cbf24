import type { Operand } from '../../machine/operands.ts';
import type { Statement } from '../trace.ts';
import { writtenIn } from './statement.ts';

/** What to do instead, by operation, when its register or its number is not allowed. */
const OTHER_REGISTER: Record<string, string> = {
  ldi: 'Load the constant into one of those, then `mov` it.',
  andi: 'Use one of those, or `ldi` the mask into one and `and` with it.',
  ori: 'Use one of those, or `ldi` the mask into one and `or` with it.',
  subi: 'Use one of those, or `ldi` the constant into one and `sub` it.',
  sbci: 'Use one of those, or `ldi` the constant into one and `sbc` it.',
  cpi: 'Use one of those, or `ldi` the constant into one and `cp` with it.',
  adiw: 'For another pair from r16 up, write `subi lo, lo8(-N)` and `sbci hi, hi8(-N)`.',
  sbiw: 'For another pair from r16 up, write `subi lo, lo8(N)` and `sbci hi, hi8(N)`.',
  movw: 'Name the low register of each pair, or use two `mov`.',
};
const OTHER_NUMBER: Record<string, string> = {
  ld: 'Move the pointer first, with `adiw` or with `subi` and `sbci`.',
  st: 'Move the pointer first, with `adiw` or with `subi` and `sbci`.',
  adiw: 'For more, write `subi lo, lo8(-N)` and `sbci hi, hi8(-N)`.',
  sbiw: 'For more, write `subi lo, lo8(N)` and `sbci hi, hi8(N)`.',
  in: 'For a name from <avr/io.h>, write `_SFR_IO_ADDR(NAME)`.',
  out: 'For a name from <avr/io.h>, write `_SFR_IO_ADDR(NAME)`.',
};
const WITH_CONSTANT: Record<string, string> = {
  mov: 'To load a constant, use `ldi`.',
  and: 'For a constant, use `andi`.',
  or: 'For a constant, use `ori`.',
  sub: 'For a constant, use `subi`.',
  cp: 'For a constant, use `cpi`.',
  add: 'To add a constant, use `subi` with its negative.',
  eor: 'AVR cannot XOR with a constant: `ldi` it into a register first.',
};

const REGISTER_NAMES: Record<string, number> = {
  xl: 26,
  xh: 27,
  yl: 28,
  yh: 29,
  zl: 30,
  zh: 31,
  x: 26,
  y: 28,
  z: 30,
};

/** Says which operand of an instruction is not allowed, what is, and what to do; nothing if it cannot tell. */
export function explainOperands(statement: Statement, complaint: string): string | undefined {
  const { mnemonic, instruction, operands } = writtenIn(statement);
  if (!instruction) return undefined;
  const { base } = instruction;
  const syntax = `${mnemonic} ${instruction.operands.map(({ name }) => name).join(', ')}`.trim();
  if (operands.length !== instruction.operands.length || operands.includes('')) {
    return `\`${mnemonic}\` takes ${['no operand', 'one operand', 'two operands'][instruction.operands.length]}: \`${syntax}\`.`;
  }
  const takes = (operand: Operand, given: string, advice = ''): string =>
    `\`${mnemonic}\` takes ${operand.wording}${operand.kind === 'register' && operand.min > 0 ? ' only' : ''}, not ${given}. ${advice}`.trim();

  for (const [index, operand] of instruction.operands.entries()) {
    const text = operands[index];
    const named = statement.named?.[index] ?? -1;
    if (operand.kind === 'register') {
      const number =
        named >= 0 ? named : (REGISTER_NAMES[text.toLowerCase()] ?? Number(text.replace(/^r(?=\d)/i, '')));
      if (Number.isNaN(number) && /^[\w.]+$/.test(text)) {
        return `\`${text}\` is not a register. Write r0–r31, or name one before this line: \`#define ${text} r16\`, or \`${text} = 16\` with no \`r\`.`;
      }
      if (number > 31) return takes(operand, `\`${text}\``, /^r/i.test(text) ? '' : WITH_CONSTANT[base]);
      if (number < operand.min || number > operand.max || (number - operand.min) % operand.step > 0) {
        return takes(operand, named >= 0 ? `\`${text}\` (r${number})` : `r${number}`, OTHER_REGISTER[base]);
      }
    } else if (operand.kind === 'displaced' && !/^[yz]\s*\+./i.test(text)) {
      const advice = /^x/i.test(text)
        ? 'X has no displacement: use Y or Z, or step X with `adiw`.'
        : `Without a displacement, use \`${base}\`.`;
      return takes(operand, `\`${text}\``, advice);
    } else if (operand.kind === 'pointer' && !Object.hasOwn(operand.forms ?? {}, text.toUpperCase())) {
      const advice = /^[yz]\+./i.test(text)
        ? `For a displacement, use \`${base}d\`.`
        : /^[^xyz-]/i.test(text)
          ? `For a fixed address, use \`${base}s\`.`
          : '';
      return takes(operand, `\`${text}\``, base === 'ld' || base === 'st' ? advice : '');
    }
  }
  const index = instruction.operands.findLastIndex(
    ({ kind }) => !/register|pointer|relative|absolute/.test(kind),
  );
  if (index < 0 || !/out of (8-bit )?range|less than|truncated/.test(complaint)) return undefined;
  // With two numbers, as in `sbi`, the bit is the one that gas bounds by 8.
  const culprit = instruction.operands[0].kind === 'io' && !/less than 8\b/.test(complaint) ? 0 : index;
  const operand = instruction.operands[culprit];
  const value = /range: (-?\d+)$/.exec(complaint)?.[1];
  const text = operands[culprit];
  const given = value === undefined || text.endsWith(value) ? `\`${text}\`` : `\`${text}\` (${value})`;
  return takes(
    operand,
    given,
    operand.max === 255 ? 'For one byte of a larger value, write `lo8(…)` or `hi8(…)`.' : OTHER_NUMBER[base],
  );
}
