import type { SourceLine } from '../../toolchain/source.ts';
import type { LayerCost, Timeline } from '../report.ts';

const MOST_SPANS = 4000;
const SLICES = 1000;
const MOST_ROUND_MARKS = 1000;

/** How often each cost was seen. */
type Histogram = Map<number, number>;

interface Slice {
  at: SourceLine;
  cycles: number;
}

/** Follows a call through time: which layer ran when, and what a layer costs in a round or a visit. */
export class Pace {
  rounds = 0;
  readonly #total: number;
  readonly #sliceCycles: number;
  readonly #spans: Timeline['spans'] = [];
  /** By slice of time, then by layer. */
  readonly #slices: Map<number, Slice>[] = [];
  readonly #roundStarts: number[] = [];
  readonly #visits: Histogram[] = [];
  readonly #perRound: Histogram[] = [];
  readonly #thisRound = new Map<number, number>();
  #open?: { start: number; layer: number; at: SourceLine };
  /** The cycle up to which `#thisRound` has been credited. */
  #credited = 0;

  constructor(total: number) {
    this.#total = total;
    this.#sliceCycles = Math.ceil(total / SLICES);
  }

  enterLayer(layer: number, cycle: number, at: SourceLine): void {
    this.#closeSpan(cycle);
    this.#open = { start: cycle, layer, at };
  }

  startRound(cycle: number): void {
    this.#closeRound(cycle);
    if (this.rounds++ < MOST_ROUND_MARKS) this.#roundStarts.push(cycle);
  }

  finish(): void {
    this.#closeSpan(this.#total);
    this.#closeRound(this.#total);
  }

  /** Per round where the layer takes part in at least half of them, and per visit otherwise. */
  each(layer: number): LayerCost['each'] {
    const rounds = typical(this.#perRound[layer]);
    if (rounds.count >= Math.max(2, this.rounds / 2)) return { unit: 'round', ...rounds };
    return { unit: 'visit', ...typical(this.#visits[layer]) };
  }

  /** `position` gives each layer's index in the report. */
  timeline(position: (layer: number) => number): Timeline {
    const condensed = this.#spans.length > MOST_SPANS;
    const spans = condensed
      ? this.#slices.map((slice, index) => {
          const [layer, { at }] = [...slice].reduce((most, next) =>
            next[1].cycles > most[1].cycles ? next : most,
          );
          const start = index * this.#sliceCycles;
          const parts = Array.from(slice, ([one, { cycles }]) => ({ layer: position(one), cycles }));
          return { start, cycles: Math.min(this.#sliceCycles, this.#total - start), layer, at, parts };
        })
      : this.#spans;
    return {
      spans: spans.map((span) => ({ ...span, layer: position(span.layer) })),
      condensed,
      rounds: this.rounds > MOST_ROUND_MARKS ? [] : this.#roundStarts,
    };
  }

  #credit(cycle: number): void {
    if (this.#open && this.rounds > 0 && cycle > this.#credited) {
      this.#thisRound.set(
        this.#open.layer,
        (this.#thisRound.get(this.#open.layer) ?? 0) + cycle - this.#credited,
      );
    }
    this.#credited = cycle;
  }

  #closeRound(cycle: number): void {
    this.#credit(cycle);
    for (const [layer, cycles] of this.#thisRound) note(this.#perRound, layer, cycles);
    this.#thisRound.clear();
  }

  #closeSpan(end: number): void {
    if (!this.#open) return;
    const { start, layer, at } = this.#open;
    this.#credit(end);
    note(this.#visits, layer, end - start);
    const span = { start, cycles: end - start, layer, at };
    if (this.#spans.length > MOST_SPANS) this.#slice(span);
    else if (this.#spans.push(span) > MOST_SPANS) for (const kept of this.#spans) this.#slice(kept);
  }

  #slice({ start, cycles, layer, at }: Timeline['spans'][0]): void {
    const end = start + cycles;
    const width = this.#sliceCycles;
    for (let index = Math.floor(start / width); index * width < end; index++) {
      this.#slices[index] ??= new Map();
      const slice = this.#slices[index].get(layer) ?? { at, cycles: 0 };
      slice.cycles += Math.min(end, (index + 1) * width) - Math.max(start, index * width);
      this.#slices[index].set(layer, slice);
    }
  }
}

function note(histograms: Histogram[], layer: number, cycles: number): void {
  histograms[layer] ??= new Map();
  histograms[layer].set(cycles, (histograms[layer].get(cycles) ?? 0) + 1);
}

/** The lower median, so that it is a cost that really occurred. */
function typical(histogram: Histogram = new Map()): { cycles: number; count: number } {
  const sorted = [...histogram].sort(([a], [b]) => a - b);
  const count = sorted.reduce((sum, [, times]) => sum + times, 0);
  let seen = 0;
  for (const [cycles, times] of sorted) {
    seen += times;
    if (2 * seen >= count) return { cycles, count };
  }
  return { cycles: 0, count };
}
