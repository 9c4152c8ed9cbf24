import type { Call, Fault } from '../../harness/call.ts';
import { type Decoded, hasRegister } from '../../machine/decode.ts';
import { EIND, SREG } from '../../machine/devices.ts';
import { setsPort } from '../../machine/effects.ts';
import type { Diagnostic } from '../../toolchain/source.ts';
import { diagnosticAt } from '../sites.ts';
import { replay, type Subject } from '../subject.ts';

/** For each register that a call left changed, the line that last wrote it. */
export function explainConvention(
  subject: Subject,
  call: Call,
  { registers, interruptFlag }: Extract<Fault, { kind: 'convention' }>,
): Diagnostic[] {
  const { machine, program } = subject;
  const watched = interruptFlag ? [...registers, SREG] : registers;
  const contentOf = (address: number): number => machine.data[address] & (address === SREG ? 0x80 : 0xff);
  const writers = new Map<number, Decoded>();
  let last: { decoded: Decoded; values: number[] } | undefined;
  // A store can write a register too, so values are compared as well as operands.
  const settle = (): void => {
    for (const [index, address] of watched.entries()) {
      const named = address < 32 && hasRegister(last?.decoded.writes ?? 0, address);
      if (last && (named || contentOf(address) !== last.values[index])) writers.set(address, last.decoded);
    }
  };
  replay(subject, call, (decoded) => {
    settle();
    last = { decoded, values: watched.map(contentOf) };
  });
  settle();
  return [...writers]
    .sort(([a], [b]) => a - b)
    .map(([address, writer]) => diagnosticAt(program, writer.address, messageFor(address, writer, call)));
}

/** avr-gcc never sets EIND again after start-up, so each later `eicall` of the caller's would go astray. */
export function changedEind(subject: Subject, call: Call): Diagnostic[] {
  const { machine, program } = subject;
  if (!call.caller || !machine.decoded.some((one) => one && setsPort(one, EIND))) return [];
  const message = `${call.role} can return with EIND changed, and C code counts on it for calls through pointers. Save it with \`in\`, and restore it before \`ret\`.`;
  // It is 1 in a boot loader; and `pm_hh8` of a label, which is 0 here, may be 1 in firmware.
  for (const before of [0, 1]) {
    const data = call.start.data.with(EIND, before);
    let writer: Decoded | undefined;
    replay(subject, { ...call, start: { ...call.start, data } }, (next) => {
      if (setsPort(next, EIND)) writer = next;
    });
    if (writer && machine.sp === call.stack.top && machine.data[EIND] !== before)
      return [diagnosticAt(program, writer.address, message, 'warning')];
  }
  return [];
}

function messageFor(register: number, { instruction }: Decoded, { role }: Call): string {
  const writer = `This \`${instruction.mnemonic}\``;
  if (register === SREG) {
    return `${writer} changes the interrupt flag, and ${role} returns with it changed. Save SREG first, and restore it.`;
  }
  if (register === 1) {
    return `r1 is not zero when ${role} returns, which breaks the C convention. ${writer} wrote it last: add \`clr r1\` before \`ret\`.`;
  }
  const advice =
    instruction.base === 'pop'
      ? 'pop in the reverse order of the pushes'
      : `\`push r${register}\` on entry, and \`pop r${register}\` before \`ret\``;
  return `r${register} has changed when ${role} returns, which breaks the C convention (r2–r17, r28 and r29 are the caller's). ${writer} wrote it last: ${advice}.`;
}
