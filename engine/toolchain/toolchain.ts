import type { Device } from '../machine/devices.ts';
import { noteAnnotations, withoutRemark } from './annotations.ts';
import { readElf } from './elf.ts';
import { annotationErrors, deviceOf } from './mistakes/annotations.ts';
import { assemblerDiagnostics, misalignedInstructions, unsupportedInstructions } from './mistakes/assembler.ts';
import { hugeSections, overflows, refusal, startUpWarnings } from './mistakes/capacity.ts';
import { linkerDiagnostics, misplacedCode, undefinedSymbols } from './mistakes/linker.ts';
import { folderOf } from './paths.ts';
import { predefinedMacros, preprocess } from './preprocess.ts';
import type { Build, Program } from './program.ts';
import { mapProgram, Placement, RAM_OFFSET } from './program-map.ts';
import type { Diagnostic, Sources } from './source.ts';
import { Exhausted, loadTools, type Tools } from './tools.ts';
import { readTrace, type Trace } from './trace.ts';

export interface Toolchain {
  /** Never throws for bad sources. It cannot be interrupted: run it in a worker, and end that after `LIMITS.buildSeconds`. */
  build(sources: Sources): Promise<Build>;
}

/** From this file and from the bundled library alike. */
const PACKAGED_TOOLS = '../../public/tools/';
const [INPUT, OBJECT, LINKED] = ['/kernel.s', '/kernel.o', '/kernel.elf'];
const DIAGNOSTICS_KEPT = 100;

/** Loads cpp, as and ld from a folder; by default, from this package. */
export async function loadToolchain(folder: URL = new URL(PACKAGED_TOOLS, import.meta.url)): Promise<Toolchain> {
  const tools = await loadTools(folder);
  return {
    async build(sources) {
      const log = new Log();
      try {
        return { program: await build(tools, sources, log), diagnostics: log.distinct() };
      } catch (error) {
        if (!(error instanceof Exhausted)) throw error;
        return { diagnostics: [{ severity: 'error', file: sources.main, line: 1, message: error.message }] };
      }
    },
  };
}

class Log {
  #diagnostics: Diagnostic[] = [];

  /** Says whether there is an error so far. */
  fails(...found: Diagnostic[][]): boolean {
    this.#diagnostics = this.#diagnostics.concat(...found);
    return this.#diagnostics.some(({ severity }) => severity === 'error');
  }

  /** Errors first. A line of a macro that is wrong in each expansion is reported for the first. */
  distinct(): Diagnostic[] {
    const byPlace = new Map<string, Diagnostic>();
    for (const diagnostic of this.#diagnostics) {
      const key = `${diagnostic.file}:${diagnostic.line}:${diagnostic.message}`;
      if (!byPlace.has(key)) byPlace.set(key, diagnostic);
    }
    return [...byPlace.values()].sort((a, b) => a.severity.localeCompare(b.severity)).slice(0, DIAGNOSTICS_KEPT);
  }
}

async function build(tools: Tools, sources: Sources, log: Log): Promise<Program | undefined> {
  const device = refusal(sources) ?? deviceOf(sources);
  if ('severity' in device) return void log.fails([device]);
  const assembled = await assemble(tools, sources, device, log);
  return assembled && link(tools, sources.main, device, assembled, log);
}

interface Assembled {
  trace: Trace;
  objectFile: Uint8Array;
}

async function assemble(tools: Tools, sources: Sources, device: Device, log: Log): Promise<Assembled | undefined> {
  const { main, defines = {} } = sources;
  const { files, annotations, warnings } = noteAnnotations(sources.files);
  const macros = [...predefinedMacros(device), ...Object.entries(defines).map((pair) => pair.join('='))];
  const { text, origins, read, diagnostics } = await preprocess(tools, main, files, macros);
  log.fails(diagnostics, warnings.filter(({ file }) => read.has(file)));
  if (text === undefined) return undefined;

  const flags = [`-mmcu=${device.architecture}`, '-mno-skip-bug', '-I', `./${folderOf(main)}`];
  const run = await tools.as([...flags, '-o', OBJECT, INPUT], { ...files, [INPUT]: text });
  const trace = readTrace(run.read('/trace.records'), run.read('/trace.text'), {
    input: INPUT,
    origins,
    annotations,
    layerOf: (annotation) => withoutRemark(annotation.text),
  });
  const failed = log.fails(
    unsupportedInstructions(trace, device),
    assemblerDiagnostics(run.messages, trace, main, Object.keys(files)),
    misalignedInstructions(trace),
    warnings.filter(({ file, message }) => trace.files.has(file) && message.includes('@')),
  );
  if (failed) return undefined;
  if (!run.succeeded) throw new Exhausted(`The assembler gave up: ${run.messages.at(-1)?.trim()}. Check the counts of .rept and .fill.`);
  const passed = trace.annotations.map(({ annotation }) => annotation);
  return log.fails(annotationErrors(annotations, passed, main)) ? undefined : { trace, objectFile: run.read(OBJECT) };
}

async function link(tools: Tools, main: string, device: Device, { trace, objectFile }: Assembled, log: Log): Promise<Program | undefined> {
  const object = readElf(objectFile);
  if (log.fails(hugeSections(object, device, main))) return undefined;
  // The linker is given room and told to carry on, so that there are addresses to explain a fault with.
  const flags = [
    `-m${device.architecture}`,
    `-Tdata=${(RAM_OFFSET + device.ramStart).toString(16)}`,
    `--defsym=__TEXT_REGION_LENGTH__=${RAM_OFFSET}`,
    '--noinhibit-exec',
  ];
  const run = await tools.ld([...flags, '-o', LINKED, OBJECT], { [OBJECT]: objectFile });
  const elf = run.read(LINKED);
  const linked = elf.length > 0 ? readElf(elf) : undefined;
  if (log.fails(undefinedSymbols(trace, object, linked))) return undefined;
  const complaints = linkerDiagnostics(run.messages, trace, main);
  if (!linked) return void log.fails(complaints);
  const placement = new Placement(trace, object, linked);
  if (log.fails(overflows(linked, trace, placement, device, main), misplacedCode(trace, placement, device))) return undefined;
  if (log.fails(complaints, startUpWarnings(object, linked, trace, main))) return undefined;
  return mapProgram({ main, device, trace, placement, linked, elf });
}
