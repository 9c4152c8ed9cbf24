import { CALL_CYCLE_LIMIT, type Call, type Fault } from '../../harness/call.ts';
import { PAGE, withinPage } from '../../harness/pages.ts';
import type { Decoded } from '../../machine/decode.ts';
import { setsSp } from '../../machine/effects.ts';
import type { Range } from '../../toolchain/program.ts';
import type { Diagnostic } from '../../toolchain/source.ts';
import { datumAt, diagnosticAt, hexAddress } from '../sites.ts';
import type { Subject } from '../subject.ts';
import { counted } from '../wording.ts';
import { explainConvention } from './convention.ts';
import { confusedSpace } from './pointers.ts';
import { unbalancedStack } from './stack.ts';

type Trapped = Extract<Fault, { kind: 'trap' }>;

/** The line, the cause and the way out; at least one diagnostic. */
export function explainFault(subject: Subject, call: Call, fault: Fault): Diagnostic[] {
  if (fault.kind === 'convention') return explainConvention(subject, call, fault);
  if (fault.kind === 'limit') {
    const message = `${call.role} was stopped here at the limit of ${CALL_CYCLE_LIMIT / 1e6} million cycles for a call. Check the counter and the exit of the loop around this line. If the program ends here, give its @entry a \`stop\`.`;
    return [diagnosticAt(subject.program, fault.pc, message)];
  }
  const { trap, pc } = fault;
  if (call.stops && trap === 'stack-underflow') {
    const message = `This takes from an empty stack before ${call.role} comes to its \`stop\`. Start earlier or stop sooner; for a routine that returns, remove \`stop\`.`;
    return [diagnosticAt(subject.program, pc, message)];
  }
  const accessing = trap === 'read' || trap === 'write' || trap === 'flash-read' || trap === 'freed-stack';
  const astray = trap === 'not-code' || trap === 'stack-underflow';
  const cause = accessing
    ? confusedSpace(subject, call)
    : astray && !call.stops
      ? unbalancedStack(subject, call)
      : undefined;
  return [cause ?? diagnosticAt(subject.program, pc, describe(subject, call, fault))];
}

function describe(subject: Subject, call: Call, fault: Trapped): string {
  const { device } = subject.program;
  const decoded = subject.machine.decoded[fault.pc / 2] as Decoded;
  const it = `\`${decoded.instruction.mnemonic}\``;
  const address = hexAddress(fault.address);
  switch (fault.trap) {
    case 'read':
    case 'write':
      return `${it} ${fault.trap}s ${whereIn(subject, call, fault.address)}`;
    case 'flash-read':
      return `${it} reads flash at ${address}, past the end of the program. Check the index, and that Z holds a byte address.`;
    case 'freed-stack': {
      const below = datumAt(call.regions, fault.address - 1);
      return below
        ? `${it} touches ${address}, 1 byte past the end of \`${below.name}\` and below the stack pointer. Check the loop's count, or lower SP first to make room.`
        : `${it} touches ${address}, below the stack pointer, where any interrupt may overwrite it. Lower SP first to make room.`;
    }
    case 'stack-overflow': {
      const gaps =
        subject.contract.alignment > 1 ? ' The gaps that @align leaves are of no use to the stack.' : '';
      if (setsSp(decoded))
        return `${it} sets SP to ${address}, below the stack's lowest address, ${hexAddress(call.stack.floor)}. Check the frame's size, and the carry into SPH. SP must stay in the stack, even with interrupts off.${gaps}`;
      return `The stack grows into ${belowStack(subject, call)} here, with all ${counted(call.stack.top + 1 - call.stack.floor, 'free byte')} of the ${device.title}'s RAM in use. Look for a \`push\` with no \`pop\` in a loop, or a routine that calls itself; or use less RAM.${gaps}`;
    }
    case 'stack-underflow':
      if (setsSp(decoded))
        return `${it} sets SP to ${address}, above where ${call.role} was entered. A frame may cross a 256-byte boundary, so carry and borrow into SPH, and free only as much as was taken.`;
      return `${it} finds the stack pointer moved from where ${call.role} was entered. Restore SP before returning.`;
    case 'not-code':
      return astrayMessage(subject, decoded, fault.address);
    case 'unsupported':
      return `The ${device.title} has no ${it}.`;
    case 'undefined':
      return `The result of this ${it} is undefined, since its register is part of the pointer that steps. Use another register.`;
    case 'halt':
      return `${it} ends the run: the lab simulates no sleep, debugger or flash writing. A kernel ends with \`ret\`.`;
  }
}

function whereIn(
  { program: { device } }: Subject,
  { regions, stack, role, caller, otherContext }: Call,
  address: number,
): string {
  const at = hexAddress(address);
  if (address < device.ramStart && !caller)
    return `${at}, an I/O register, and the lab has no peripherals. Leave this line out with \`at\` and \`stop\`; if it is meant to be RAM, check the pointer.`;
  if (address < device.ramStart) {
    return `${at}, an I/O register. The lab has no peripherals: of those, a kernel may use SREG, SP, RAMPZ and EIND. If this is meant to be RAM, check the pointer.`;
  }
  if (address > device.ramEnd)
    return `${at}, past the end of the ${device.title}'s RAM at ${hexAddress(device.ramEnd)}. Check the pointer.`;
  const [near] = regions
    .filter(({ size }) => size > 0)
    .map((region) => ({
      ...region,
      gap: Math.max(region.address - address, address + 1 - region.address - region.size, 0),
    }))
    .sort((a, b) => a.gap - b.gap || a.address - b.address);
  // A buffer may lie above the stack, as a caller's local does.
  const above = address - (stack.top - device.returnAddressBytes);
  if (above > 0 && !(near && near.address > stack.top && near.gap < above)) {
    const crossing = regions.find((region) => isCarryAway(region, address));
    return crossing
      ? `${at}, in the caller's part of the stack, and 256 bytes from a byte of \`${crossing.name}\`. That crosses a 256-byte boundary here, so both bytes of a pointer into it must step.`
      : `${at}, in the caller's part of the stack. Check the pointer and the frame's size.`;
  }
  if (near?.gap === 0) return `to \`${near.name}\`, which is \`const\`. Copy it to \`ctx\` first.`;
  if (near && near.gap <= NEAR_BYTES) {
    const side = address < near.address ? 'before the start' : 'past the end';
    const size = { ctx: ', or raise @context', data: ', or raise @bytes' }[near.name] ?? '';
    return `${counted(near.gap, 'byte')} ${side} of \`${near.name}\` (${counted(near.size, 'byte')}). Check the pointer and the loop's count${size}.`;
  }
  const own = regions.map(({ name }) => name).join(', ');
  if (otherContext && datumAt([otherContext], address) && !regions.some((one) => isCarryAway(one, address)))
    return `${at}, in the context of another key. Use the \`ctx\` that ${role} is given, and keep no pointer to it from an earlier call.`;
  return `${at}, outside the memory of ${role} (${own}, its stack). Check the pointer: a buffer may cross a 256-byte boundary, so both of its bytes must step.`;
}

/** Whether a pointer that went through a range would be at an address, had it lost a carry. */
function isCarryAway({ address: first, size }: Range, address: number): boolean {
  const boundary = first + PAGE - withinPage(first);
  return address + PAGE >= boundary && address + PAGE < first + size;
}

/** As far as `ldd` reaches. */
const NEAR_BYTES = 64;

function belowStack({ program }: Subject, { regions, stack }: Call): string {
  const name = (datumAt(program.variables, stack.floor - 1) ?? datumAt(regions, stack.floor - 1))?.name;
  return name ? `\`${name}\`` : "the caller's buffers";
}

function astrayMessage(
  { program }: Subject,
  { address, size, flow, instruction }: Decoded,
  target: number,
): string {
  const table = datumAt(program.tables, target);
  const padded = program.padding.some(
    (range) => target >= range.address && target < range.address + range.size,
  );
  const more = program.sites.some((site) => site.address > target);
  const what = table
    ? `the data ${table.name ? `\`${table.name}\`` : 'that follows'}`
    : padded && more
      ? 'alignment padding'
      : undefined;
  if (target === address + size || flow === 'skip') {
    return what
      ? `Execution runs on from here into ${what}. End the routine with \`ret\`, or jump over it.`
      : 'Execution runs off the end of the code after this line. End the routine with `ret`.';
  }
  const advice = flow.startsWith('indirect')
    ? 'Z must hold a word address: load it with `pm_lo8` and `pm_hi8`.'
    : flow === 'return'
      ? 'Its return address was overwritten, or SP was moved.'
      : 'Put an instruction after the label.';
  return `\`${instruction.mnemonic}\` leads to ${what ?? hexAddress(target)}, where there is no instruction. ${advice}`;
}
