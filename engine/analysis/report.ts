import type { Direction, Mode } from '../ciphers/cipher.ts';
import type { Role } from '../harness/roles.ts';
import type { Diagnostic, SourceLine } from '../toolchain/source.ts';

/** All that a check finds out about a kernel. It is plain data; views draw it and compute no figure. */
export interface Report {
  file: string;
  /** `error`: it did not build. `unchecked`: it ran, but names no cipher to compare its output with. */
  status: 'pass' | 'wrong' | 'error' | 'unchecked';
  /** The random inputs and the noise follow from it. */
  seed: number;
  /** From the build and from the runs. */
  diagnostics: Diagnostic[];
  /** Absent when the status is `error`, as are `verdict`, `flash` and `ram`. */
  kernel?: KernelFacts;
  verdict?: Verdict;
  flash?: FlashUse;
  ram?: RamUse;
  /** The entries that ran to their end at least once. */
  entries: Partial<Record<Role, EntryReport>>;
  /** Absent where a call was stopped. */
  timing?: Timing;
  /** For a wrong output: where it first goes wrong, or a sentence on why that cannot be told. */
  divergence?: Divergence;
  undiagnosed?: string;
  /** For a wrong output: other bindings, with which the kernel passes. */
  offer?: Offer;
}

export interface Offer {
  sentence: string;
  /** The annotations to replace, each by a text from its `@` on. */
  edits: (SourceLine & { text: string })[];
}

/** How far a check has come, in trials. The total grows while random ones still find something new. */
export interface Progress {
  done: number;
  total: number;
  /** Of the trials that are done: the output bytes that were compared, and whether any has failed. */
  bytesChecked: number;
  failed: boolean;
}

export interface KernelFacts {
  title: string;
  cipher?: { name: string; title: string; kind: 'block' | 'stream'; blockBytes?: number };
  device: string;
  /** Data bytes per call. */
  bytes: number;
  /** Cipher blocks per call, for a block cipher. */
  blocks?: number;
  keyBytes: number;
  /** The length of the IV or chaining value; 0 where there is none. */
  ivBytes: number;
  mode: Mode;
  schedule: 'ram' | 'flash';
  roles: Role[];
  /** In hex, where the key is baked in: the verdict is for this one only. */
  key?: string;
  /** Buffers were tried only at multiples of this. */
  alignment: number;
  /** The output is compared with another kernel's. */
  referenced: boolean;
  /** No entry is given a key or data, as in a whole program that is not bound yet. */
  unbound?: true;
}

export interface Verdict {
  /** Every published vector, then every other trial that ran. Those after the first failure of these are left out. */
  cases: Case[];
  calls: number;
  /** Output bytes that were compared with the model or a vector. */
  bytesChecked: number;
  /** What was not checked, and why; a sentence each. */
  limits: string[];
}

/** One message through the kernel. Bytes are in hex. */
export interface Case {
  kind: 'published' | 'generated';
  /** `Vector 3`, `Random key and data`. */
  title: string;
  /** Who published the vector. */
  source?: string;
  direction: Direction;
  /** `trap`: a call was stopped or broke the convention, as the report's diagnostics say. */
  outcome: 'pass' | 'wrong' | 'trap';
  key: string;
  iv?: string;
  /** Where the bytes shown lie in the message: the vector's own, or the first wrong block. */
  offset: number;
  input: string;
  /** Absent when there is no cipher to say. */
  expected?: string;
  /** Absent when a call was stopped. */
  actual?: string;
  /** Indexes of the bytes of `actual` that differ from `expected`. */
  wrongBytes: number[];
  /** The data is right, and the bytes shown are the chaining value that is left. */
  chain?: true;
  /** How many trials the row stands for. */
  trials: number;
  /** The call that was stopped, or that made the bytes shown. */
  call: CallId;
}

/** Finds one call of a check again: its trial, the room left for the stack, and its place in the trial. */
export interface CallId {
  turn: number;
  stack: number;
  call: number;
}

/** A value of the model. Rounds count as the cipher's definition counts them. */
export interface ModelValue {
  round: number;
  layer: string;
  /** `after the S-boxes`. */
  phrase: string;
  /** In a stream cipher: what `round` counts, and the names of the 32-bit words that the bits' numbers run through. */
  counting?: string;
  words?: string[];
}

/** A byte of a table, in flash or in static RAM. */
export interface WrongEntry {
  table: string;
  offset: number;
  found: number;
  needed: number;
}

/** One bit of such a value. `block` is `null` for the key. */
export interface ModelBit extends ModelValue {
  kind: 'state' | 'key';
  block: number | null;
  bit: number;
}

/** An instruction that adds a bit to another than the cipher does. */
export interface Mismatch extends SourceLine {
  /** The step of the divergence's call at which it is about to run. */
  step: number;
  bit: ModelBit;
  meets: ModelBit;
  needs: ModelBit;
}

/** Bits of the value that a layer of S-boxes takes. */
export interface InvertedInputs {
  bits: number[];
  /** Where several S-boxes have the same ones: those, as a number to XOR with an input. */
  mask?: number;
}

/** A stream's block numbers, in hex. */
export interface WrongCounter {
  found: string;
  needed: string;
}

/** The first value of the model that a wrong kernel never recovers. Its `layer` is `output` if all are right. */
export interface Divergence extends ModelValue, SourceLine {
  entry: Role;
  kind: 'state' | 'key';
  /** The first of `blocks`; `null` for the key. */
  block: number | null;
  /** The blocks that go wrong at this value. */
  blocks: number[];
  /** As the definition numbers them. */
  bits: number[];
  /** The bits appear inverted, as after a wrong constant. `spoilt` is then the first value that lacks bits. */
  inverted: boolean;
  /** The call is trapped before its end, which may be all that keeps the bits from appearing. */
  stopped: boolean;
  spoilt?: ModelValue & { bits: number[] };
  lastGood?: ModelValue;
  /** The value after that one, where it only moves bits and nothing has shown that they are in their places. */
  moved?: ModelValue;
  /** At a key addition: the bits of its round key that the set-up makes, and that never appear in this call. */
  unfetched?: number[];
  /** At a key addition: the bits of its round key that a call with no set-up made on its way to a later one, and does not get back. */
  lost?: number[];
  /** The offsets of bytes of the context on which the wrong bits depend, and which no set-up writes. */
  unwritten?: number[];
  /** A look-up goes wrong in just the runs in which it reads this. */
  lookUp?: WrongEntry;
  mismatch?: Mismatch;
  /** The output is the right keystream of another block. */
  counter?: WrongCounter;
  /** Without `counter`, in a call's first round or step: `@counter` does not hold the next block's number as the call begins. */
  counterAtStart?: WrongCounter;
  /** With `counter`: the lines are of the call before the one with that output. */
  earlier?: true;
  /** That call stores nothing where `@counter` says, or with `chain` none of that value, and the line is its last. */
  unstored?: true;
  /** The rounds' code runs again after the last round. */
  overrun?: true;
  /** The code that made the missing value in earlier rounds does not run again. */
  underrun?: true;
  /** The value lies between a mixing layer and a key addition, which the kernel may take in the other order. */
  swappable?: true;
  /** The inverted bits are as they were before a constant, so they may instead have been overwritten there. */
  constantless?: true;
  /** Only some S-boxes are wrong, and each has an input that appears both as it is and inverted. */
  twoWay?: true;
  /** Each wrong S-box gives what it would with these of its inputs inverted. */
  asIfInverted?: InvertedInputs;
  /** With `inverted`, where the round before has inverted bits in this value too, to no harm: the bits in which the two differ. */
  unlikeBefore?: number[];
  /** At the first S-boxes, where none of their outputs appears: the bits of their input that appear only inverted. */
  invertedBefore?: number[];
  /** The call never writes this block, though it writes an earlier one. */
  skipped?: true;
  /** In the layer `output`: `file` and `line` are those of the store of the first wrong byte. */
  stored?: true;
  /** In the layer `output`: what the mode adds to the cipher's result. */
  addend?: 'chain' | 'data';
  /** The output is right, and the chaining value that is left is wrong. */
  chain?: true;
  /** Those that run between the last good value and this one, with the macro calls that they lie in. */
  lines: SourceLine[];
  /** Other lines of the call, its set-ups or a stream's call before, which made or moved the operands of the results there that are not the model's. */
  feeders: SourceLine[];
  /** The failing call or an earlier one, and the step of `entry` at which the last good value is there. */
  call: CallId;
  step: number;
}

export interface Timing {
  /** Calls that differ only in key and data were seen to take different times. */
  varies: boolean;
  /** It is shown that they cannot. */
  constant: boolean;
  /** How many times were compared; none where `constant`. */
  runs: number;
  summary: string;
  /** Where the time is not shown constant: the cycles that each entry took in those runs, as a sentence. */
  times?: string;
  findings: TimingFinding[];
  /** Why constant time is not shown, where no finding says why. */
  doubt?: string;
}

export interface TimingFinding extends SourceLine {
  kind: 'variable-time' | 'balanced-branch' | 'secret-index';
  message: string;
  secret: 'key' | 'data';
  /** The lines through which the secret first got here. */
  path: SourceLine[];
  /** For `variable-time` in a macro: the calls in which the line has that effect. */
  calls?: SourceLine[];
}

export interface FlashUse {
  /** The image, and the round keys under `@schedule flash`. */
  total: number;
  code: number;
  /** Tables and the initial values of `.data`. */
  data: number;
  padding: number;
  roundKeys: number;
  /** The part of `code` that is in some entry's `abi` layer. */
  abi: number;
  capacity: number;
}

export interface RamUse {
  static: number;
  context: number;
  buffers: number;
  /** The peak, with the return address. */
  stack: number;
  /** Some entry has no call that ran to its end, and its stack is not counted. */
  partial?: true;
  total: number;
  capacity: number;
}

/** One entry's cost. All but `cycles` and the rates describe its slowest call. */
export interface EntryReport {
  label: string;
  at: SourceLine;
  /** Options give it another prototype than its role's. */
  bound: boolean;
  /** It is bound to registers or addresses, so its figures leave out what a C caller would need saved, loaded and stored. */
  unconventional: boolean;
  cycles: { min: number; mean: number; max: number };
  calls: number;
  /** Mean cycles per cipher block and per byte, for `encrypt` and `decrypt`. */
  perBlock?: number;
  perByte?: number;
  /** The slowest call without its `abi` layer. */
  core: number;
  /** The instructions that it can reach, and the tables that they name or read. */
  flash: number;
  /** How many times the slowest call passed a `@round`. */
  rounds: number;
  /** In order of first execution, `abi` last. Their cycles sum to `cycles.max`. */
  layers: LayerCost[];
  /** False when the source has no `@layer`: the layers are then its labels, and `tree` says more. */
  annotated: boolean;
  /** Empty where `annotated`. */
  tree: ProfileNode[];
  /** Each executed line. A macro's call site has the cost of its expansion. */
  lines: LineCost[];
  timeline: Timeline;
}

export interface LayerCost {
  name: string;
  cycles: number;
  /** Of the call, from 0 to 1. */
  share: number;
  flash: number;
  /** The cycles of a typical round (the median), or of a typical visit where there is no `@round`, and how many there were. */
  each: { unit: 'round' | 'visit'; cycles: number; count: number };
  /** By falling cycles. */
  mix: { mnemonic: string; executions: number; cycles: number; lines: SourceLine[] }[];
  /** The lines that hold its instructions, in order of first execution. */
  lines: SourceLine[];
}

export interface LineCost extends SourceLine {
  /** How often the line ran: an instruction's executions, or a macro call's. */
  executions: number;
  cycles: number;
  /** By falling cycles. */
  layers: string[];
}

export interface ProfileNode {
  kind: 'function' | 'label' | 'macro';
  name: string;
  cycles: number;
  share: number;
  at: SourceLine;
  children: ProfileNode[];
}

export interface Timeline {
  /** Back to back from cycle 0. `layer` indexes `EntryReport.layers`; `at` is the span's first instruction. */
  spans: {
    start: number;
    cycles: number;
    layer: number;
    at: SourceLine;
    parts?: { layer: number; cycles: number }[];
  }[];
  /** There were too many spans to keep, so each is a slice of time. Its `layer` had most of it, and `parts` has them all. */
  condensed: boolean;
  /** The cycle at which each round starts; empty past 1,000 rounds. */
  rounds: number[];
}

/** The result of running a kernel on the user's own input. Bytes are in hex. */
export interface RunResult {
  /** `error` also covers input of the wrong length; `wrong` is a trap, or output unlike the model's. */
  status: Report['status'];
  output?: string;
  /** The model's output, where the kernel names a cipher. */
  expected?: string;
  wrongBytes: number[];
  diagnostics: Diagnostic[];
  /** Why the input does not suit the kernel. */
  refusal?: string;
}

export interface RunInput {
  direction: Direction;
  key: Uint8Array;
  iv?: Uint8Array;
  data: Uint8Array;
}
