import type { Call } from '../../harness/call.ts';
import type { Role } from '../../harness/roles.ts';
import type { Outcome } from '../../harness/session.ts';
import type { Played, Trial } from '../../harness/trial.ts';

/** What the calls of one entry cost. */
export interface Costs {
  calls: number;
  min: number;
  max: number;
  /** The cycles of the calls that the mean is taken over, and how many those are. */
  sum: number;
  averaged: number;
  stack: number;
  slowest: Call;
}

/** A trial with the first calls to have these costs. */
export interface Witness {
  trial: Trial;
  wish: Played['wish'];
  costs: string[];
}

/** A call's entry and its cycles. */
export function costOf({ call, cycles }: Outcome): string {
  return `${call.role} ${cycles}`;
}

/** The calls that ran to their `ret`. */
export class Ledger {
  readonly entries = new Map<Role, Costs>();
  readonly witnesses: Witness[] = [];
  calls = 0;
  cycles = 0;
  readonly #costs = new Set<string>();
  #witnessed = 0;

  add(outcome: Outcome, averaged: boolean): void {
    const { call, cycles, stack } = outcome;
    this.#costs.add(costOf(outcome));
    const costs = this.entries.get(call.role) ?? {
      calls: 0,
      min: cycles,
      max: cycles,
      sum: 0,
      averaged: 0,
      stack,
      slowest: call,
    };
    this.entries.set(call.role, costs);
    this.calls++;
    this.cycles += cycles;
    costs.calls++;
    if (cycles > costs.max) costs.slowest = call;
    costs.min = Math.min(costs.min, cycles);
    costs.max = Math.max(costs.max, cycles);
    costs.stack = Math.max(costs.stack, stack);
    if (averaged) {
      costs.sum += cycles;
      costs.averaged++;
    }
  }

  /** Ends the trial that the latest calls were of. */
  close(trial: Trial, wish: Played['wish']): void {
    if (this.#costs.size === this.#witnessed) return;
    this.witnesses.push({ trial, wish, costs: [...this.#costs].slice(this.#witnessed) });
    this.#witnessed = this.#costs.size;
  }

  /** Whether the calls of any entry differ in time. */
  get spread(): boolean {
    return this.#costs.size > this.entries.size;
  }

  get peakStack(): number | undefined {
    return this.entries.size > 0
      ? Math.max(...Array.from(this.entries.values(), ({ stack }) => stack))
      : undefined;
  }
}

/** A check that fails early may have made none of the calls that the mean is meant to be over. */
export function meanOf({ sum, averaged, max }: Costs): number {
  return averaged > 0 ? sum / averaged : max;
}
