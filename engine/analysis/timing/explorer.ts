import type { Call } from '../../harness/call.ts';
import type { Decoded } from '../../machine/decode.ts';
import { SREG } from '../../machine/devices.ts';
import type { Machine } from '../../machine/machine.ts';
import type { Work } from '../pacing.ts';
import { rewind, type Subject } from '../subject.ts';
import { type Ending, meetingOf } from './meeting.ts';
import { type Secret, Taint } from './taint.ts';

/** What a secret does at one instruction. `origin` is where it came from, as `Trails` has it. */
export type Use = { origin: number } & (
  | { kind: 'index' }
  /** The cycles of its two ways until they meet, the shorter first. */
  | { kind: 'fork'; cycles: [number, number] }
  /** A branch with an uneven one on a way, which therefore has no one count of cycles. */
  | { kind: 'nest' }
  /** A branch whose ways could not be followed until they meet, or a jump to a `computed` address. */
  | { kind: 'open'; computed: boolean }
);

export function isUneven(use: Use): boolean {
  return use.kind === 'fork' ? use.cycles[0] !== use.cycles[1] : use.kind !== 'index';
}

export const WENT = { next: 1, elsewhere: 2 };

/** How many branches on secrets may be open at once. */
const DEEPEST_FORK = 6;
/** The steps that one outermost fork may take in all. */
const FORK_BUDGET = 50_000;
const STEPS_BETWEEN_PAUSES = 4096;

/**
 * Runs calls with their secrets marked. At a branch on a secret it takes both ways until they meet, and
 * whatever they leave different is secret from then on.
 */
export class Explorer {
  readonly taint: Taint;
  /** By instruction address, the gravest use. */
  readonly uses = new Map<number, Use>();
  /** By word address, where each instruction has gone on any way: `WENT`'s bits, and 0 if it has not run. */
  readonly covered: Uint8Array;
  readonly #subject: Subject;
  readonly #machine: Machine;
  #budget = 0;
  /** How many uneven forks lie on the way to this moment. */
  #unevenForks = 0;

  constructor(subject: Subject) {
    this.#subject = subject;
    this.#machine = subject.machine;
    this.taint = new Taint(subject.machine);
    this.covered = new Uint8Array(subject.machine.decoded.length);
  }

  /** Whether no secret has been seen to steer the time. */
  get even(): boolean {
    return ![...this.uses.values()].some(isUneven);
  }

  /** The call must be one that returns. With `untilFork`, it ends at the first branch on a secret. */
  *explore(call: Call, secrets: Secret[], untilFork = false): Work<boolean> {
    rewind(this.#subject, call);
    this.taint.enter(call, secrets);
    for (let steps = 1; ; steps++) {
      if (untilFork && this.#atFork) return false;
      const ending = this.#advance(0);
      if (ending !== 'on') return ending === 'returned';
      if (steps % STEPS_BETWEEN_PAUSES === 0) yield;
    }
  }

  /** Runs the next instruction; if that is a branch on a secret, up to where its ways meet. */
  #advance(depth: number): Ending {
    const decoded = this.#machine.next;
    if (!decoded) return this.#machine.step()?.kind === 'returned' ? 'returned' : 'lost';
    if (depth > 0 && this.#budget-- <= 0) return 'lost';
    const { address, flow } = decoded;
    const origin = this.taint.steering(decoded);
    if (origin === undefined) return this.#execute(decoded);
    if (depth === 0) this.#budget = FORK_BUDGET;
    const computed = flow !== 'branch' && flow !== 'skip';
    const hopeless = depth >= DEEPEST_FORK || computed || this.uses.get(address)?.kind === 'open';
    const ending = hopeless ? 'lost' : this.#fork(decoded, origin, depth);
    if (ending !== 'lost') return ending;
    if (depth > 0) return 'lost';
    this.uses.set(address, { kind: 'open', computed, origin });
    return this.#execute(decoded);
  }

  #execute(decoded: Decoded): Ending {
    const index = this.taint.indexing(decoded);
    if (index !== undefined && !this.uses.has(decoded.address))
      this.uses.set(decoded.address, { kind: 'index', origin: index });
    this.taint.follow(decoded);
    const stop = this.#machine.step();
    const next = this.#machine.pc === decoded.address + decoded.size;
    this.covered[decoded.address >> 1] |= next ? WENT.next : WENT.elsewhere;
    return stop === undefined ? 'on' : stop.kind === 'returned' ? 'returned' : 'lost';
  }

  /** Leaves the machine where the ways meet, on the way that it would have taken; if they do not, where it was. */
  #fork(decoded: Decoded, origin: number, depth: number): Ending {
    const machine = this.#machine;
    const { secret } = this.taint;
    const steered = this.taint.through(origin, decoded.address);
    const [restart, since, unevenBefore] = [this.#pause(), machine.cycles, this.#unevenForks];
    const begin = (turned: boolean): Ending => {
      restart();
      if (turned) this.#turn(decoded);
      return this.#execute(decoded);
    };
    const walk = (turned: boolean, steps: number): Ending => {
      let ending = begin(turned);
      for (let step = 1; step < steps && ending === 'on'; step++) ending = this.#advance(depth + 1);
      return ending;
    };

    const meeting = meetingOf({
      begin,
      advance: () => this.#advance(depth + 1),
      atFork: () => this.#atFork,
      place: () => `${this.taint.frames.top.route} ${machine.sp} ${machine.pc}`,
      cycles: () => machine.cycles - since,
      pause: () => this.#pause(),
    });
    if (!meeting) {
      restart();
      return 'lost';
    }
    // Steps already paid for must not run out on the second time through.
    this.#budget += FORK_BUDGET;
    const followed = meeting.last === 'turned' || walk(true, meeting.turned) !== 'lost';
    const other = { machine: machine.save(), secret: secret.slice(), unevenForks: this.#unevenForks };
    const ending = walk(false, meeting.own);
    this.#budget -= FORK_BUDGET;
    if (!followed || ending === 'lost') {
      restart();
      return 'lost';
    }
    const [{ data }, theirs] = [machine, other.machine.data];
    for (let place = 0; place < secret.length; place++) {
      const differing = (other.secret[place] | (theirs[place] ^ data[place])) & ~secret[place];
      if (differing !== 0) this.taint.taint(place, differing, steered);
    }
    const costs = [machine.cycles, other.machine.cycles]
      .map((cycles) => cycles - since)
      .sort((a, b) => a - b);
    const use: Use =
      Math.max(this.#unevenForks, other.unevenForks) > unevenBefore
        ? { kind: 'nest', origin }
        : { kind: 'fork', cycles: [costs[0], costs[1]], origin };
    if (isUneven(use)) this.#unevenForks++;
    const known = this.uses.get(decoded.address);
    if (!known || (known.kind === 'fork' && (!isUneven(known) || use.kind === 'nest')))
      this.uses.set(decoded.address, use);
    return ending;
  }

  get #atFork(): boolean {
    const { next } = this.#machine;
    return next !== undefined && this.taint.steering(next) !== undefined;
  }

  /** Gives what returns to this moment. */
  #pause(): () => void {
    const [snapshot, marking, unevenForks] = [this.#machine.save(), this.taint.save(), this.#unevenForks];
    return () => {
      this.#machine.restore(snapshot);
      this.taint.restore(marking);
      this.#unevenForks = unevenForks;
    };
  }

  /** Changes the secret that a branch tests, and no public bit, so that it goes the other way. */
  #turn({ base, flow, d, r, k, bit }: Decoded): void {
    const { data } = this.#machine;
    const { secret } = this.taint;
    if (flow === 'branch') data[SREG] ^= 1 << bit;
    else if (base !== 'cpse') data[r < 0 ? k : r] ^= 1 << bit;
    else if (data[d] === data[r]) {
      const hidden = secret[d] ? d : r;
      data[hidden] ^= secret[hidden] & -secret[hidden];
    } else {
      data[d] ^= (data[d] ^ data[r]) & secret[d];
      data[r] = data[d];
    }
  }
}
