import type { Device } from '../machine/devices.ts';
import type { Diagnostic, Frame, SourceLine } from './source.ts';

/** A run of bytes. Flash addresses count bytes; RAM addresses are those that `ld` takes. */
export interface Range {
  address: number;
  size: number;
}

export interface Place {
  space: 'flash' | 'ram';
  address: number;
}

/** A label, and where it lies. Several can share a place. */
export interface Named extends Place {
  label?: string;
}

/** One emitted instruction and where it came from. */
export interface Site extends Range {
  /** The instruction's own line first, the line of the main file that led to it last. Sites of one expansion share its objects. */
  frames: Frame[];
  /** As the assembler read it: after the preprocessor, with macro arguments filled in. */
  text: string;
  /** The `@layer` in force, with a macro's layer restored at its end. */
  layer?: string;
  /** The layer that each macro around it will restore, the outermost first. */
  outerLayers?: (string | undefined)[];
  /** A `@round` stands before it. */
  startsRound: boolean;
  /** The label that an operand names, as `table` in `ldi r31, hi8(table)`. Not set for jumps and calls. */
  names?: Named;
}

export interface ProgramSymbol {
  name: string;
  space: 'flash' | 'ram' | 'constant';
  /** An address, or a constant's value. */
  value: number;
  global: boolean;
}

/** Data in flash, or a variable in RAM: from one label to the next, without alignment padding. */
export interface Datum extends Range {
  name: string;
}

/** An annotation on a line that `#if` and `.if` kept. */
export interface Annotation extends SourceLine {
  /** Without the `@`, in lower case. */
  word: string;
  /** The rest of the line, trimmed. */
  text: string;
  /** For `@entry`: the next label, if there is one in flash. */
  label?: { name: string; address: number };
}

/** A linked program. It is plain data, so it crosses to and from a worker. */
export interface Program {
  main: string;
  device: Device;
  /** What would be written to flash from address 0: `.text`, then the initial values of `.data`. */
  image: Uint8Array;
  elf: Uint8Array;
  /** `.data` in RAM, and where its initial values lie in the image. */
  data: Range & { load: number };
  bss: Range;
  /** All static RAM: `.data`, `.bss` and `.noinit`. */
  staticRam: Range;
  /** By rising address. */
  sites: Site[];
  tables: Datum[];
  variables: Datum[];
  /** All of `.data`, divided at local labels too. */
  initialised: Datum[];
  /** The places in flash that tables and variables are written to point at. */
  pointedAt: number[];
  /** Flash that only aligns what follows it. */
  padding: Range[];
  symbols: ProgramSymbol[];
  /** In the order in which the assembler met them; `@layer` and `@round` are in `sites` instead. */
  annotations: Annotation[];
  /** By path, each assembled file that is in Atmel's dialect as one GNU file, with what it includes. */
  translation?: Record<string, string>;
}

/** So many bytes of other code and data before a program's. */
export interface Shift {
  flash: number;
  ram: number;
}

export interface Build {
  /** Absent when a diagnostic is an error. */
  program?: Program;
  diagnostics: Diagnostic[];
}
