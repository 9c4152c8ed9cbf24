import type { Machine } from '../machine/machine.ts';
import type { Kernel } from './contract.ts';
import { type LayoutWish, layOut } from './layout.ts';
import { type Answer, type Message, send } from './message.ts';
import { Noise } from './noise.ts';
import { type Outcome, Session, type Slot } from './session.ts';

/** Messages to send through a kernel between one reset and the next. */
export interface Trial {
  messages: Message[];
  /** Two messages take turns call by call, each with its own context, if RAM has room for both. */
  interleaved?: boolean;
}

export interface Played {
  /** One for each message; incomplete after a fault. */
  answers: Answer[];
  interleaved: boolean;
  /** The call that ended the trial early, and the message that it was for. */
  failed?: { outcome: Outcome; message: number };
}

/**
 * Plays a trial, yielding after each call. How much stack a kernel needs is not known beforehand, so if
 * the gaps of the layout leave too little, the trial starts again with everything packed tight.
 */
export function* play(
  kernel: Kernel,
  machine: Machine,
  trial: Trial,
  wish: Omit<LayoutWish, 'contexts'>,
  seed: number,
): Generator<Outcome, Played> {
  const noise = new Noise(seed, 2 * wish.turn + 1);
  const layout = layOut(kernel, { ...wish, contexts: trial.interleaved ? 2 : 1 }, noise);
  const session = new Session(kernel, machine, layout, noise);
  const interleaved = layout.buffers['second ctx'] !== undefined;
  const passages = trial.messages.map((message, index) =>
    send(session, (interleaved ? index : 0) as Slot, message),
  );
  const answers = passages.map(({ answer }) => answer);
  const waiting = [...passages.entries()];
  while (waiting.length > 0) {
    const [message, { calls }] = waiting[0];
    const { value: outcome } = calls.next();
    if (!outcome) {
      waiting.shift();
    } else if (outcome.fault) {
      const cramped = outcome.fault.kind === 'trap' && outcome.fault.trap === 'stack-overflow';
      if (cramped && wish.stack !== Infinity)
        return yield* play(kernel, machine, trial, { ...wish, stack: Infinity }, seed);
      return { answers, interleaved, failed: { outcome, message } };
    } else {
      if (interleaved) waiting.reverse();
      yield outcome;
    }
  }
  return { answers, interleaved };
}

/** Plays a trial to its end, and gives its calls too. */
export function playAll(...parameters: Parameters<typeof play>): Played & { outcomes: Outcome[] } {
  const outcomes: Outcome[] = [];
  const playing = play(...parameters);
  for (let step = playing.next(); ; step = playing.next()) {
    if (step.done) return { ...step.value, outcomes };
    outcomes.push(step.value);
  }
}
