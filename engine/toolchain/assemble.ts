import type { Device } from '../machine/devices.ts';
import type { Noted } from './annotations.ts';
import type { Log } from './log.ts';
import {
  assemblerDiagnostics,
  misalignedInstructions,
  unsupportedInstructions,
} from './mistakes/assembler.ts';
import { folderOf } from './paths.ts';
import { predefinedMacros, preprocess } from './preprocess.ts';
import { Exhausted, type Tools } from './tools.ts';
import { readTrace, type Trace } from './trace.ts';

export interface Assembled {
  trace: Trace;
  file: Uint8Array;
}

export interface Assembly {
  tools: Tools;
  device: Device;
  noted: Noted;
  defines: Record<string, string>;
  log: Log;
}

const [INPUT, OBJECT] = ['/kernel.s', '/kernel.o'];

/** Makes one of a build's files, the `unit`th, into an object file. */
export async function assemble(
  { tools, device, noted, defines, log }: Assembly,
  path: string,
  unit: number,
): Promise<Assembled | undefined> {
  const { files, annotations, warnings } = noted;
  const macros = [...predefinedMacros(device), ...Object.entries(defines).map((pair) => pair.join('='))];
  const { text, origins, read, diagnostics } = await preprocess(tools, path, files, macros);
  log.fails(
    diagnostics,
    warnings.filter(({ file }) => read.has(file)),
  );
  if (text === undefined) return undefined;

  const flags = [`-mmcu=${device.architecture}`, '-mno-skip-bug', '-I', `./${folderOf(path)}`];
  const readable = /\.include/i.test(text) ? files : {};
  const run = await tools.as([...flags, '-o', OBJECT, INPUT], { ...readable, [INPUT]: text });
  const trace = readTrace(run.read('/trace.records'), run.read('/trace.text'), {
    input: INPUT,
    unit,
    origins,
    annotations,
  });
  const failed = log.fails(
    unsupportedInstructions(trace, device),
    assemblerDiagnostics(run.messages, trace, path, Object.keys(files)),
    misalignedInstructions(trace),
    // What `.include` reads never meets the preprocessor, so only its annotations can be at fault.
    warnings.filter(({ file, message }) => trace.files.has(file) && message.includes('@')),
  );
  if (failed) return undefined;
  if (run.succeeded) return { trace, file: run.read(OBJECT) };
  throw new Exhausted(
    `The assembler gave up: ${run.messages.at(-1)?.trim()}. Check the counts of .rept and .fill.`,
  );
}
