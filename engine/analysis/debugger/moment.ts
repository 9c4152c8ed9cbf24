// What a debugger is asked, and what it answers. All of it is plain data.
import type { Role } from '../../harness/roles.ts';
import type { Datum } from '../../toolchain/program.ts';
import type { Diagnostic, SourceLine } from '../../toolchain/source.ts';
import type { CallId, RunInput, Timeline } from '../report.ts';
import type { Picture } from '../xray/picture.ts';

/**
 * An entry, on a call of the check or on the user's own input. With `nth`, it is that call of the entry in the
 * same trial, counting from 0.
 */
export type Target = { role: Role; seed?: number; nth?: number } & ({ call: CallId } | { input: RunInput });

export type Motion =
  | { to: 'here' }
  | { to: 'step'; step: number }
  | { to: 'cycle'; cycle: number }
  | { to: 'instruction' | 'over' | 'out' | 'layer' | 'round'; back?: boolean }
  /** Breakpoints, or the cursor's line. With `orHere`, the motion stays if it stands on one. */
  | { to: 'lines'; lines: SourceLine[]; back?: boolean; orHere?: boolean };

/** How much a moment is to hold. */
export interface Detail {
  /** False spares the making of its picture. */
  pictured?: boolean;
}

/** What stays the same all through a call. */
export interface CallFacts {
  role: Role;
  call: CallId;
  /** How many calls of the entry its trial has before this one, and in all. */
  nth: number;
  count: number;
  steps: number;
  cycles: number;
  /** In order of first execution; the timeline's spans index them. */
  layers: string[];
  timeline: Timeline;
  /** The call's buffers and the static variables, or all static data if none has a name, by rising address. */
  ram: Datum[];
  stackTop: number;
  /** RAMPZ and EIND, where the device has them. */
  ports: Datum[];
  /** The program's flash, its tables, and the round keys if they lie there. */
  image: Uint8Array;
  tables: Datum[];
  /** What is wrong at the call's end, or that the recording stops before it. */
  ending: Diagnostic[];
}

export interface ListedInstruction extends SourceLine {
  address: number;
  /** In hex, lowest address first. */
  bytes: string;
  text: string;
  label?: string;
}

/** The machine before an instruction runs, or at the call's end. */
export interface Moment {
  step: number;
  cycle: number;
  pc: number;
  /** Registers, I/O and RAM. */
  data: Uint8Array;
  sp: number;
  layer: string;
  /** How many `@round` marks the call has come to. */
  round: number;
  registerNames: (string | undefined)[];
  /** What Z points into, if a use of it nearby says. RAMPZ is part of an address in `far flash`. */
  zSpace?: 'ram' | 'flash' | 'far flash';
  /** How many calls deep it is. */
  depth: number;
  /** Innermost first, and of a deep stack the first few: each macro and routine, at the line that it has come to. */
  stack: (SourceLine & { kind: 'macro' | 'routine'; name: string })[];
  /** The instructions around `pc`. */
  listing: ListedInstruction[];
  /** Absent until the X-ray is ready, and where it cannot tell. */
  picture?: Picture;
}

/** The instruction that last wrote a byte. */
export interface Writer extends SourceLine {
  step: number;
  cycle: number;
  text: string;
  /** The call that the step and the cycle are of, if it is an earlier one. */
  earlier?: { role: Role; nth: number };
}
