// Reads what recipe/line-map.c makes gas write. The order of each record's fields is set there.
import { withoutRemark } from './annotations.ts';
import { normalise } from './paths.ts';
import type { Origin } from './preprocess.ts';
import type { Annotation } from './program.ts';
import type { Frame } from './source.ts';

/** A place in one of the object file's sections. `section` is negative for a constant or an undefined symbol. */
export interface Offset {
  section: number;
  offset: number;
}

export const UNDEFINED_SECTION = -1;

/** What `.lab_note` is given around a macro that was expanded before gas could see it. */
export const EXPANSION_NOTES = { start: -1, end: -2 } as const;

/** Something that gas read and may have a word about. */
export interface Statement {
  /** Statements of one expansion share the object of each outer frame. */
  frames: Frame[];
  /** An instruction, with macro arguments filled in. */
  text?: string;
  layer?: string;
  outerLayers?: (string | undefined)[];
  startsRound: boolean;
  /** The values of an instruction's two operands, where each is the name of a constant; else −1. */
  named?: [number, number];
  /** The user wrote it in Atmel's dialect, so advice must be in that. */
  atmel?: boolean;
}

export interface Emitted extends Offset {
  statement: Statement;
  size: number;
}

export interface Label extends Offset {
  statement: Statement;
  name: string;
}

/** An operand or datum that names a symbol, which lies at the offset. */
export interface Reference extends Offset {
  statement: Statement;
  relocation: string;
  addend: number;
  symbol?: string;
}

export interface Trace {
  statements: Statement[];
  instructions: Emitted[];
  labels: Label[];
  references: Reference[];
  /** In the order of the addresses in `.lab.sections`. */
  sections: { section: number; name: string }[];
  /** Bytes skipped by an alignment; the last of a section runs to its end. */
  gaps: (Offset & { end: number; last: boolean })[];
  /** Those that gas passed, in order, each with the first label after it. */
  annotations: { annotation: Annotation; label?: Label }[];
  macros: Set<string>;
  /** The files that held a statement. */
  files: Set<string>;
}

const [STATEMENT, INSTRUCTION, LABEL, NOTE, MACRO_START, MACRO_END, SECTION, GAP, REFERENCE] =
  Array(9).keys();
const RECORD_WORDS = 8;
const SECTIONS_PER_UNIT = 2 ** 20;

interface Context {
  /** The name under which gas read the preprocessor's output. */
  input: string;
  origins: Origin[];
  annotations: Annotation[];
  /** Which of the build's object files this is. */
  unit: number;
}

export function readTrace(records: Uint8Array, text: Uint8Array, context: Context): Trace {
  const words = new Int32Array(records.buffer, records.byteOffset, records.length >> 2);
  const texts = new TextDecoder().decode(text).split('\0');
  const trace: Trace = {
    statements: [],
    instructions: [],
    labels: [],
    references: [],
    sections: [],
    gaps: [],
    annotations: [],
    macros: new Set(),
    files: new Set(),
  };
  const { statements } = trace;
  const sectionOf = (id: number): number => (id < 0 ? id : id + context.unit * SECTIONS_PER_UNIT);
  const includeFrames = new Map<Origin, Frame[]>();
  const framesOfInclude = (origin?: Origin): Frame[] => {
    if (!origin) return [];
    const { includedAt, ...frame } = origin;
    if (!includeFrames.has(origin)) includeFrames.set(origin, [frame, ...framesOfInclude(includedAt)]);
    return includeFrames.get(origin) as Frame[];
  };
  const framesOf = (caller: number, path: string, number: number, expanding?: string): Frame[] => {
    const { origins, input } = context;
    const {
      file,
      line,
      includedAt,
      macro = expanding,
    }: Origin = path === input
      ? origins[Math.max(0, Math.min(number, origins.length) - 1)]
      : { file: normalise(path), line: number };
    trace.files.add(file);
    return [
      macro ? { file, line, macro } : { file, line },
      ...(statements[caller]?.frames ?? framesOfInclude(includedAt)),
    ];
  };

  let outerLayers: (string | undefined)[] = [];
  const waiting: { statement: number; passed: Trace['annotations'][number] }[] = [];
  let layer: string | undefined;
  let roundDue = false;
  const enterMacro = (): void => {
    outerLayers = [...outerLayers, layer];
  };
  const leaveMacro = (): void => {
    [layer, outerLayers] = [outerLayers.at(-1), outerLayers.slice(0, -1)];
  };
  for (let at = 0; at + RECORD_WORDS <= words.length; at += RECORD_WORDS) {
    const [a, b, c, d, e, f] = [
      words[at + 1],
      words[at + 2],
      words[at + 3],
      words[at + 4],
      words[at + 5],
      words[at + 6],
    ];
    switch (words[at]) {
      case STATEMENT:
        statements.push({
          frames: framesOf(a, texts[b] ?? context.input, c, texts[d]),
          text: texts[e],
          layer,
          outerLayers,
          startsRound: roundDue,
        });
        if (texts[e] !== undefined) roundDue = false;
        if (texts[d] !== undefined) trace.macros.add(texts[d]);
        break;
      case NOTE: {
        if (b === EXPANSION_NOTES.start) enterMacro();
        if (b === EXPANSION_NOTES.end) leaveMacro();
        const annotation = context.annotations[b];
        if (!annotation) break;
        if (annotation.word === 'layer') layer = withoutRemark(annotation.text);
        else if (annotation.word === 'round') roundDue = true;
        const passed = { annotation };
        trace.annotations.push(passed);
        if (annotation.word === 'entry') waiting.push({ statement: a, passed });
        break;
      }
      case MACRO_START:
        enterMacro();
        break;
      case MACRO_END:
        leaveMacro();
        break;
      case INSTRUCTION:
        statements[a].named = [e, f];
        trace.instructions.push({ statement: statements[a], section: sectionOf(b), offset: c, size: d });
        break;
      case LABEL: {
        const label = { statement: statements[a], section: sectionOf(b), offset: c, name: texts[d] };
        trace.labels.push(label);
        while (waiting.length > 0 && waiting[0].statement < a)
          (waiting.shift() as (typeof waiting)[0]).passed.label = label;
        break;
      }
      case SECTION:
        trace.sections.push({ section: sectionOf(a), name: texts[b] });
        break;
      case GAP:
        trace.gaps.push({ section: sectionOf(a), offset: b, end: c, last: d === 1 });
        break;
      case REFERENCE:
        trace.references.push({
          statement: statements[a],
          relocation: texts[b],
          section: sectionOf(c),
          offset: d,
          addend: e,
          symbol: texts[f],
        });
        break;
    }
  }
  return trace;
}
