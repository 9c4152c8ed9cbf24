import type { Call } from '../../harness/call.ts';
import { PAGE } from '../../harness/pages.ts';
import type { Decoded } from '../../machine/decode.ts';
import { setsSp } from '../../machine/effects.ts';
import { isCall } from '../../machine/instructions.ts';
import type { Diagnostic } from '../../toolchain/source.ts';
import { diagnosticAt, placeOf } from '../sites.ts';
import { replay, type Subject } from '../subject.ts';

interface Frame {
  /** SP just after the call. */
  base: number;
  /** Those that no `pop` of the same register has matched. */
  pushes: Decoded[];
  /** The latest write to SP. */
  mover?: Decoded;
}

/** The first `push`, `pop` or write to SP that spoils a routine's return. Only to be asked of a call that went astray. */
export function unbalancedStack(subject: Subject, call: Call): Diagnostic | undefined {
  const { machine, program } = subject;
  const { returnAddressBytes } = program.device;
  const frames: Frame[] = [{ base: call.stack.top - returnAddressBytes, pushes: [] }];
  let found: Diagnostic | undefined;
  replay(subject, call, (decoded) => {
    const frame = frames.at(-1);
    if (!frame || found) return;
    const { base, flow, address, size, target, d } = decoded;
    if (base === 'push') {
      frame.pushes.push(decoded);
    } else if (setsSp(decoded)) {
      frame.mover = decoded;
    } else if (base === 'pop' && machine.sp >= frame.base) {
      const message = `This \`pop r${d}\` has no \`push\` to match, so it takes a byte of the return address. Add the \`push\`, or remove this line.`;
      found = diagnosticAt(program, address, message);
    } else if (base === 'pop') {
      const match = frame.pushes.findLastIndex(({ r }) => r === d);
      frame.pushes.splice(match, 1);
    } else if (isCall(flow) && target !== address + size) {
      frames.push({ base: machine.sp - returnAddressBytes, pushes: [] });
    } else if (flow === 'return') {
      const push = frame.pushes.at(-1);
      if (frame.mover && frame.base - machine.sp === PAGE) {
        const message = `SP is 256 bytes too low at the \`ret\` at ${placeOf(program, address)}. A frame may cross a 256-byte boundary, so carry into SPH when you free it.`;
        found = diagnosticAt(program, frame.mover.address, message);
      } else if (push && machine.sp < frame.base) {
        const message = `This \`push r${push.r}\` has no \`pop\`, so the \`ret\` at ${placeOf(program, address)} takes its byte for the return address. Add \`pop r${push.r}\`.`;
        found = diagnosticAt(program, push.address, message);
      }
      frames.pop();
    }
  });
  return found;
}
