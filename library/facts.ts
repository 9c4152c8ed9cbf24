// What `kernels/<family>/facts.ts` says of a cipher: all that is not computed from a run.
import type { Diagram } from './diagram.ts';
import type { Measure } from './measures.ts';
import type { Source } from './sources.ts';

export interface Facts {
  title: string;
  /** Who designed it, and where it was published. */
  design: string;
  /** How it works, and what makes it fast or slow on AVR; a paragraph each. */
  about: string[];
  /** How it stands today. `warning` marks one that nobody should ship. */
  standing: { text: string; warning?: boolean };
  diagram: Diagram;
  published: Published[];
  comparisons: Comparison[];
  scenarios?: ScenarioEntry[];
  /** Kernels of a block cipher that the stream ciphers are measured against. */
  yardsticks?: string[];
}

/** Someone else's result. A figure that its source does not give is left out. */
export interface Published {
  title: string;
  /** As `@cipher` spells it. */
  cipher: string;
  /** As avr-gcc spells it. */
  device?: string;
  /** Cycles a block of a block cipher, or a byte of a stream. */
  cycles: number;
  /** Blocks a call, if more than one. */
  blocks?: number;
  setup?: number;
  iv?: number;
  flash?: number;
  ram?: number;
  /** Its class: what the cycles include, and where keys and tables lie. */
  counted: string;
  source: Source;
  /** The public code was run in simavr against a test vector. Otherwise the figure is as its source prints it. */
  rerun?: boolean;
  /** Though of a block cipher, it is listed with the streams too. */
  yardstick?: boolean;
}

/** A kernel of ours, measured as a published result was. */
export interface Comparison {
  /** `best`: against the best result that we know of. `design`: a paper's own design, written anew. */
  kind: 'best' | 'design';
  title: string;
  /** Its path under `kernels/`. */
  kernel: string;
  /** The class of the published figures. */
  counted: string;
  source: Source;
  figures: Target[];
}

export interface Target {
  measure: Measure;
  published: number;
  /** What ours may not exceed; a test holds it to that. */
  limit?: number;
  /** An estimate of what can be reached, from counting instructions. */
  aim?: number;
}

/** A row of the tables of Bao et al., and our kernel for the same job if there is one. */
export interface ScenarioEntry {
  scenario: 1 | 2;
  cipher: string;
  flash: number;
  ram?: number;
  cycles: number;
  kernel?: string;
}

/** A paper's design is reproduced if ours is within 3% of its figure, or better. */
export function reproducing(measure: Measure, published: number): Target {
  return { measure, published, limit: Math.floor(1.03 * published) };
}
