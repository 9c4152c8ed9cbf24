import { toHex } from '../ciphers/hex.ts';
import type { Call } from '../harness/call.ts';
import { PACKED } from '../harness/layout.ts';
import type { Message } from '../harness/message.ts';
import { Noise } from '../harness/noise.ts';
import type { Role } from '../harness/roles.ts';
import { isCrypt, isSetup } from '../harness/roles.ts';
import { type Outcome, setupRoles } from '../harness/session.ts';
import { play, playAll, type Trial } from '../harness/trial.ts';
import type { Machine } from '../machine/machine.ts';
import { finished } from './pacing.ts';
import type { CallId } from './report.ts';
import type { Subject } from './subject.ts';
import { syllabusFor } from './verdict/syllabus.ts';

/** A call that has not run yet, and what led to it. */
export interface Take {
  call: Call;
  id: CallId;
  message: Message;
  /** How many bytes of the message come before this call's. */
  offset: number;
  /** What the calls before have made of them. */
  output: Uint8Array;
  /** The calls that made its context: the latest `setup`, the latest `iv`, and the call just before, if there are such. */
  before: Take[];
  /** The cycles of all the calls before. */
  lead: number;
}

/** One call of one trial, which can be staged again with other keys and data in the same places. */
export class Scene {
  readonly #subject: Subject;
  readonly #trial: Trial;
  readonly #id: CallId;
  readonly #seed: number;

  constructor(subject: Subject, trial: Trial, id: CallId, seed: number) {
    this.#subject = subject;
    this.#trial = trial;
    this.#id = id;
    this.#seed = seed;
  }

  /** A call that the check made. */
  static ofCheck(subject: Subject, id: CallId, seed: number): Scene {
    const { published, pointed, random } = syllabusFor(subject.contract, seed);
    const fixed = [...published, ...pointed];
    return new Scene(subject, fixed[id.turn] ?? random(id.turn - fixed.length), id, seed);
  }

  /** The first call that encrypts or decrypts a message. */
  static ofMessage(subject: Subject, message: Message, seed: number, stack: number = PACKED): Scene {
    const { entries } = subject.contract;
    const call = setupRoles(entries, message.direction).length + (entries.iv ? 1 : 0);
    return new Scene(subject, { messages: [message] }, { turn: 0, stack, call }, seed);
  }

  /** Whether the call follows a message that resembles its own, as it does in no take but the first. */
  get followsItsLike(): boolean {
    return this.#trial.related === true && this.#play(this.#trial).failed?.message !== 0;
  }

  /** This scene, or the latest call of the role that comes before it. If a call on the way fails, that call. */
  backTo(role: Role): Scene {
    const { calls, failed } = this.#play(this.#trial);
    const last = calls.length - 1;
    const keyOf = (message: number): string => toHex(this.#trial.messages[message].key);
    // A message may use the context of the one before it.
    const serves = (message: number): boolean =>
      !!failed && (isSetup(role) ? keyOf(message) === keyOf(failed.message) : message === failed.message);
    const found = calls.findLastIndex((one) => one.role === role && serves(one.message));
    return this.#at(found < 0 ? last : found);
  }

  /** The trial's nth call of the role, counting from 0, or its last. If a call on the way fails, that call. */
  nthOf(role: Role, nth: number): Scene {
    const places = this.#placesOf(role);
    const wanted = this.#at(places[Math.max(0, Math.min(nth, places.length - 1))] ?? this.#id.call);
    return this.#at(wanted.#play(this.#trial).calls.length - 1);
  }

  /** The call that takes an earlier byte of the same message. */
  atByte(offset: number): Scene {
    const { calls, failed } = this.#play(this.#trial);
    const own = [...calls.keys()].filter(
      (at) => calls[at].message === failed?.message && isCrypt(calls[at].role),
    );
    return this.#at(own[Math.floor(offset / this.#subject.contract.bytes)]);
  }

  /** How many calls of the role the trial has before this one, and in all. */
  among(role: Role): { nth: number; count: number } {
    const places = this.#placesOf(role);
    return { nth: places.filter((place) => place < this.#id.call).length, count: places.length };
  }

  /** The trial's calls before this one, made on the machine given. */
  callsBefore(machine: Machine): Outcome[] {
    return this.#play(this.#trial, machine).outcomes;
  }

  /** Take 0 has the trial's own inputs; every other has random ones, but for what is `given`. Nothing if an earlier call fails. */
  take(number: number, given: Partial<Pick<Message, 'iv' | 'block'>> = {}): Take | undefined {
    const noise = new Noise(this.#seed, -1 - number);
    const keys = new Map<string, Uint8Array>();
    const varied = (message: Message): Message => {
      const key =
        this.#subject.contract.key ?? keys.get(toHex(message.key)) ?? noise.bytes(message.key.length);
      keys.set(toHex(message.key), key);
      const iv = given.iv ?? (message.iv && noise.bytes(message.iv.length));
      return { ...message, ...given, key, iv, input: noise.bytes(message.input.length) };
    };
    const messages = number === 0 ? this.#trial.messages : this.#trial.messages.map(varied);
    const { calls, outcomes, answers, failed } = this.#play({ ...this.#trial, messages });
    if (!failed || calls.length <= this.#id.call) return undefined;
    const made = [...outcomes, failed.outcome];
    const takeOf = (index: number): Take => {
      const offset =
        this.#subject.contract.bytes *
        calls.slice(0, index).filter(({ role, message }) => message === calls[index].message && isCrypt(role))
          .length;
      return {
        call: made[index].call,
        id: { ...this.#id, call: index },
        message: messages[calls[index].message],
        offset,
        output: answers[calls[index].message].output.subarray(0, offset),
        before: [],
        lead: made.slice(0, index).reduce((sum, { cycles }) => sum + cycles, 0),
      };
    };
    const key = toHex(messages[failed.message].key);
    const latest = (test: (call: (typeof calls)[number]) => boolean): number =>
      calls.slice(0, -1).findLastIndex(test);
    const schedule = this.#subject.contract.entries.setup ? 'setup' : 'setup-decrypt';
    const before = [
      latest(({ role, message }) => role === schedule && toHex(messages[message].key) === key),
      latest(({ role, message }) => role === 'iv' && message === failed.message),
      latest(({ role, message }) => isCrypt(role) && message === failed.message),
    ].filter((index) => index >= 0 && !isSetup(failed.outcome.call.role));
    return { ...takeOf(calls.length - 1), before: before.map(takeOf) };
  }

  #at(call: number): Scene {
    return new Scene(this.#subject, this.#trial, { ...this.#id, call }, this.#seed);
  }

  #placesOf(role: Role): number[] {
    const { turn, stack } = this.#id;
    const { calls } = finished(
      play(this.#subject, this.#subject.machine, this.#trial, { turn, stack, dry: true }, this.#seed),
    );
    return calls.flatMap((one, place) => (one.role === role ? [place] : []));
  }

  #play(trial: Trial, machine: Machine = this.#subject.machine): ReturnType<typeof playAll> {
    const { turn, stack, call } = this.#id;
    return playAll(this.#subject, machine, trial, { turn, stack, haltAt: call }, this.#seed);
  }
}
