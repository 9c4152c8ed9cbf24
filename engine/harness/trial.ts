import type { Machine } from '../machine/machine.ts';
import { CALL_CYCLE_LIMIT } from './call.ts';
import type { Kernel } from './contract.ts';
import type { Slot } from './handover.ts';
import { type LayoutWish, layOut, nudged, PACKED } from './layout.ts';
import { type Answer, type Message, send } from './message.ts';
import { Noise } from './noise.ts';
import type { Role } from './roles.ts';
import { stackBesideTwoContexts } from './room.ts';
import { type Outcome, Session } from './session.ts';
import { slippedByPage } from './slip.ts';

/** Messages to send through a kernel between one reset and the next. */
export interface Trial {
  messages: Message[];
  /** Two messages take turns call by call, each with its own context, if RAM has room for both. */
  interleaved?: boolean;
  /** The first of those makes so many calls before they begin to take turns. */
  lead?: number;
  /** From each call to the next, the buffers other than the contexts move, if there is room. */
  moving?: boolean;
  /** What it tries lies in how its messages resemble each other, so random ones in their place do not try it. */
  related?: boolean;
  /** Registers, flags and RAM hold 0 in place of noise, which is never 0 in a register. */
  blank?: boolean;
}

interface Wish extends Omit<LayoutWish, 'contexts'> {
  /** This call, counting from 0, is stopped before its first instruction, and so ends the trial. */
  haltAt?: number;
  /** Every call is stopped so, and the trial goes on: it only tells which calls it has. */
  dry?: boolean;
}

export interface Played {
  /** As it was granted. */
  wish: Wish;
  /** Each call made, with the index of its message. */
  calls: { role: Role; message: number }[];
  /** One for each message; incomplete after a fault. */
  answers: Answer[];
  interleaved: boolean;
  /** The call that ended the trial early, and the message that it was for. */
  failed?: { outcome: Outcome; message: number };
}

/**
 * Plays a trial, yielding after each call. How much stack a kernel needs is not known beforehand, so if
 * the gaps of the layout leave too little, the trial starts again with everything packed tight, and at last
 * without a second context.
 */
export function* play(
  kernel: Kernel,
  machine: Machine,
  trial: Trial,
  wish: Wish,
  seed: number,
): Generator<Outcome, Played> {
  const first = yield* playOnce(kernel, machine, trial, wish, seed);
  const failed = first.failed?.outcome;
  const overflowed = failed?.fault?.kind === 'trap' && failed.fault.trap === 'stack-overflow';
  if (!overflowed || wish.stack === PACKED) return first;
  const most = first.interleaved ? stackBesideTwoContexts(kernel) : 0;
  const again = play(kernel, machine, trial, { ...wish, stack: wish.stack < most ? most : PACKED }, seed);
  const outcomes: Outcome[] = [];
  let step = again.next();
  for (; !step.done; step = again.next()) {
    outcomes.push(step.value);
    yield step.value;
  }
  const slipped = !step.value.failed && slippedByPage(kernel, machine, failed, outcomes);
  return slipped ? yield* playOnce(kernel, machine, trial, wish, seed) : step.value;
}

function* playOnce(
  ...[kernel, machine, trial, wish, seed]: Parameters<typeof play>
): Generator<Outcome, Played> {
  const noise = new Noise(seed, 2 * wish.turn + 1);
  const layout = layOut(kernel, { ...wish, contexts: trial.interleaved ? 2 : 1 }, noise);
  const session = new Session(kernel, machine, layout, trial.blank ? undefined : noise);
  const moved = trial.moving ? nudged(kernel, layout) : layout;
  const interleaved = layout.buffers['second ctx'] !== undefined;
  const passages = trial.messages.map((message, index) =>
    send(session, (interleaved ? index : 0) as Slot, message),
  );
  const answers = passages.map(({ answer }) => answer);
  const calls: Played['calls'] = [];
  const waiting = [...passages.entries()];
  while (waiting.length > 0) {
    const [message, passage] = waiting[0];
    session.cycleLimit = wish.dry || calls.length === wish.haltAt ? 0 : CALL_CYCLE_LIMIT;
    const { value: outcome } = passage.calls.next();
    if (outcome) calls.push({ role: outcome.call.role, message });
    if (!outcome) {
      waiting.shift();
    } else if (outcome.fault && !wish.dry) {
      return { wish, calls, answers, interleaved, failed: { outcome, message } };
    } else {
      if (interleaved && calls.length > (trial.lead ?? 0)) waiting.reverse();
      session.layout = calls.length % 2 === 0 ? layout : moved;
      yield outcome;
    }
  }
  return { wish, calls, answers, interleaved };
}

/** Plays a trial to its end, and gives its calls too. */
export function playAll(...parameters: Parameters<typeof play>): Played & { outcomes: Outcome[] } {
  const outcomes: Outcome[] = [];
  const playing = play(...parameters);
  for (let step = playing.next(); ; step = playing.next()) {
    if (step.done) {
      // Those before a fresh start are not the trial's.
      const made = step.value.calls.length - (step.value.failed ? 1 : 0);
      return { ...step.value, outcomes: outcomes.slice(outcomes.length - made) };
    }
    outcomes.push(step.value);
  }
}
