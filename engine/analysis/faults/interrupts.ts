// The lab runs no interrupts, and firmware does. They can harm only a kernel that sets SP by itself.
import { type Call, INTERRUPT_FLAG, KEPT_REGISTERS } from '../../harness/call.ts';
import { PACKED_WISH } from '../../harness/layout.ts';
import { directionsOf } from '../../harness/message.ts';
import { Noise } from '../../harness/noise.ts';
import { play } from '../../harness/trial.ts';
import type { Decoded } from '../../machine/decode.ts';
import { SREG } from '../../machine/devices.ts';
import { dataAddressOf, setsSp } from '../../machine/effects.ts';
import { isCall } from '../../machine/instructions.ts';
import type { Machine } from '../../machine/machine.ts';
import type { Diagnostic } from '../../toolchain/source.ts';
import { diagnosticAt } from '../sites.ts';
import { replay, type Subject } from '../subject.ts';
import { randomMessage } from '../verdict/generated.ts';

/** What a handler pushes below SP, at most. */
const HANDLER_BYTES = 64;
const LASTING = ['ctx', 'static data'];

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

/** Where the next instruction uses memory; for a call or a return, a byte of its address. */
function placeOf(next: Decoded, machine: Machine): number {
  if (next.flow === 'return') return machine.sp + 1;
  return isCall(next.flow) ? machine.sp : dataAddressOf(next, machine);
}

/** The first of each pair of writes to SP's halves that an interrupt can come between. */
function tornWrites(subject: Subject, call: Call): Set<Decoded> {
  const { floor, top } = call.stack;
  const torn = new Set<Decoded>();
  let half: { decoded: Decoded; open: boolean } | undefined;
  replayOpen(subject, call, (next, open) => {
    if (half) half.open ||= open;
    if (!setsSp(next)) {
      // SP is whole by the time that the stack is used.
      const place = placeOf(next, subject.machine);
      if (place >= floor && place <= top) half = undefined;
    } else if (half && half.decoded.k !== next.k) {
      if (half.open) torn.add(half.decoded);
      half = undefined;
    } else half = { decoded: next, open: false };
  });
  return torn;
}

/** Replays a call with a handler run wherever one could be. If it then reads a handler's byte, gives the write to SP that took that back. */
function interrupt(subject: Subject, call: Call): Decoded | undefined {
  const { machine } = subject;
  /** By address. */
  const spoilt = new Map<number, Decoded | undefined>();
  let [handledAt, sp] = [-1, -1];
  let last: Decoded | undefined;
  let blamed: Decoded | undefined;
  replayOpen(subject, call, (next, open) => {
    if (last && setsSp(last))
      for (const at of spoilt.keys()) if (at > machine.sp && at <= sp) spoilt.set(at, last);
    [last, sp] = [next, machine.sp];
    if (open && handledAt !== sp) {
      handledAt = sp;
      for (let at = Math.max(call.stack.floor, sp - HANDLER_BYTES); at <= sp; at++) {
        if (!spoilt.has(at)) machine.data[at] ^= 0xa5;
        spoilt.set(at, undefined);
      }
    }
    const place = placeOf(next, machine);
    if (isCall(next.flow))
      for (let byte = 0; byte < machine.device.returnAddressBytes; byte++) spoilt.delete(place - byte);
    else if (next.d < 0 && next.flow !== 'return') spoilt.delete(place);
    else blamed ??= spoilt.get(place);
  });
  return blamed;
}

/** Whether what interrupted calls leave in the context or the static data changes a later answer. */
function spoilsLaterCalls(subject: Subject, seed: number): boolean {
  const { contract, machine } = subject;
  const noise = new Noise(seed, 2);
  const messages = directionsOf(contract).map((direction) => randomMessage(contract, direction, noise, 3));
  const answers = (after: (call: Call) => void): string => {
    const playing = play(subject, machine, { messages }, PACKED_WISH, seed);
    let step = playing.next();
    for (; !step.done; step = playing.next()) after(step.value.call);
    return String(step.value.answers.map(({ output }) => output));
  };
  return answers(() => {}) !== answers((call) => interrupt(subject, call));
}

/** The write to SP after which a call uses bytes that lay below it, if interrupts then change a result. */
function reclaimingWrite(subject: Subject, call: Call, seed: number): Decoded | undefined {
  const { machine } = subject;
  const { data } = machine;
  const bytesOf = (lasting: boolean): Uint8Array[] =>
    call.regions
      .filter(({ name }) => LASTING.includes(name) === lasting)
      .map(({ address, size }) => data.subarray(address, address + size));
  const left = (): { given: string; kept: string } => ({
    given: String([bytesOf(false), machine.pc, KEPT_REGISTERS.map((register) => data[register])]),
    kept: String(bytesOf(true)),
  });
  const blamed = interrupt(subject, call);
  if (!blamed) return undefined;
  const disturbed = left();
  replayOpen(subject, call, () => {});
  const { given, kept } = left();
  // A compiler copies a struct's unset bytes from the stack too, and nothing reads them.
  return given !== disturbed.given || (kept !== disturbed.kept && spoilsLaterCalls(subject, seed))
    ? blamed
    : undefined;
}

/** Warnings for a call that is right as long as no interrupt comes. */
export function interruptHazards(subject: Subject, call: Call, seed: number): Diagnostic[] {
  if (!call.caller || !subject.machine.decoded.some((one) => one && setsSp(one))) return [];
  const warning = ({ address }: Decoded, message: string): Diagnostic =>
    diagnosticAt(subject.program, address, message, 'warning');
  const torn = [...tornWrites(subject, call)];
  if (torn.length > 0) return torn.map((write) => warning(write, TORN));
  const reclaiming = reclaimingWrite(subject, call, seed);
  return reclaiming ? [warning(reclaiming, RECLAIMED)] : [];
}
