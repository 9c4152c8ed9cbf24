// The lab runs no interrupts, and firmware does. They can harm only a kernel that sets SP by itself.
import { type Call, INTERRUPT_FLAG } from '../../harness/call.ts';
import type { Decoded } from '../../machine/decode.ts';
import { SREG } from '../../machine/devices.ts';
import { dataAddressOf, setsSp } from '../../machine/effects.ts';
import type { Diagnostic } from '../../toolchain/source.ts';
import { diagnosticAt } from '../sites.ts';
import { replay, type Subject } from '../subject.ts';

/** What a handler pushes below SP, at most. */
const HANDLER_BYTES = 64;

const TORN =
  'An interrupt between the writes to the two halves of SP would push onto the wrong page. Save SREG and `cli` first; SREG may be restored just before the second write.';
const RECLAIMED =
  'This sets SP below bytes that an interrupt may have overwritten, and the result depends on them. Keep live data above SP.';

/** Replays a call with interrupts on, and says before each instruction whether one could come. */
function replayOpen(subject: Subject, call: Call, visit: (next: Decoded, open: boolean) => void): void {
  const data = call.start.data.slice();
  data[SREG] |= INTERRUPT_FLAG;
  let wasOn = true;
  replay(subject, { ...call, start: { ...call.start, data } }, (next) => {
    const on = (subject.machine.data[SREG] & INTERRUPT_FLAG) !== 0;
    // One more instruction runs after the one that turns them on.
    visit(next, on && wasOn);
    wasOn = on;
  });
}

/** The first of each pair of writes to SP's halves that an interrupt can come between. */
function tornWrites(subject: Subject, call: Call): Set<Decoded> {
  const { machine } = subject;
  const torn = new Set<Decoded>();
  let half: { decoded: Decoded; open: boolean } | undefined;
  replayOpen(subject, call, (next, open) => {
    if (half) half.open ||= open;
    if (!setsSp(next)) {
      // SP is whole by the time that it is used.
      if (next.flow !== 'next' || dataAddressOf(next, machine) >= machine.device.ramStart) half = undefined;
    } else if (half && half.decoded.k !== next.k) {
      if (half.open) torn.add(half.decoded);
      half = undefined;
    } else half = { decoded: next, open: false };
  });
  return torn;
}

/** The write to SP after which a call uses bytes that lay below it, if interrupts then change what the call leaves. */
function reclaimingWrite(subject: Subject, call: Call): Decoded | undefined {
  const { machine } = subject;
  const { data } = machine;
  const left = (): string =>
    String(call.regions.map(({ address, size }) => data.subarray(address, address + size)));
  replayOpen(subject, call, () => {});
  const undisturbed = left();

  const spoilt = new Set<number>();
  let [sp, lowering]: [number, Decoded?] = [-1];
  let blamed: Decoded | undefined;
  replayOpen(subject, call, (next, open) => {
    if (open && sp !== machine.sp) {
      sp = machine.sp;
      for (let at = Math.max(call.stack.floor, sp - HANDLER_BYTES); at <= sp; at++) {
        if (!spoilt.has(at)) data[at] ^= 0xa5;
        spoilt.add(at);
      }
    }
    if (setsSp(next)) lowering = next;
    const place = dataAddressOf(next, machine);
    if (next.d < 0) spoilt.delete(place);
    else if (spoilt.has(place)) blamed ??= lowering;
  });
  return left() === undisturbed ? undefined : blamed;
}

/** Warnings for a call that is right as long as no interrupt comes. */
export function interruptHazards(subject: Subject, call: Call): Diagnostic[] {
  if (!call.caller || !subject.machine.decoded.some((one) => one && setsSp(one))) return [];
  const warning = ({ address }: Decoded, message: string): Diagnostic =>
    diagnosticAt(subject.program, address, message, 'warning');
  const torn = [...tornWrites(subject, call)];
  if (torn.length > 0) return torn.map((write) => warning(write, TORN));
  const reclaiming = reclaimingWrite(subject, call);
  return reclaiming ? [warning(reclaiming, RECLAIMED)] : [];
}
