import { type Kernel, readContract } from '../harness/contract.ts';
import { Declarations } from '../harness/declarations.ts';
import { bufferSizes, spareFlash, spareRam } from '../harness/room.ts';
import { machineFor } from '../harness/session.ts';
import { withoutRemark } from '../toolchain/annotations.ts';
import { includeCandidates } from '../toolchain/paths.ts';
import type { Program } from '../toolchain/program.ts';
import { DISASSEMBLY_SUFFIX, isSideFile } from '../toolchain/side-file.ts';
import type { Diagnostic, SourceLine, Sources } from '../toolchain/source.ts';
import type { Toolchain } from '../toolchain/toolchain.ts';
import { referenceFrom } from './reference.ts';
import type { Subject } from './subject.ts';
import { counted } from './wording.ts';

export interface Options {
  /** Chooses the random inputs, the noise and the places of the buffers. */
  seed?: number;
  /** Called when the build has ended, so that a watchdog can stand down. */
  onBuilt?(): void;
}

interface Prepared {
  subject?: Subject;
  diagnostics: Diagnostic[];
}

/** Builds the sources and loads them into a machine. There is no subject when a diagnostic is an error. */
export async function prepare(
  toolchain: Toolchain,
  sources: Sources,
  { onBuilt }: Options = {},
): Promise<Prepared> {
  const prepared = await load(toolchain, sources, true);
  onBuilt?.();
  return prepared;
}

/**
 * `@reference` is common in comments, so it counts only where it names a file and there is no cipher. Where it
 * is surely meant and cannot be followed, this gives a diagnostic instead.
 */
function referenceOf(
  program: Program,
  sources: Sources,
): { at: SourceLine; main: string } | Diagnostic | undefined {
  const declared = new Declarations(program);
  const [annotation] = declared.all('cipher').length === 0 ? declared.all('reference') : [];
  if (!annotation) return undefined;
  const [at, name] = [{ file: annotation.file, line: annotation.line }, withoutRemark(annotation.text)];
  const main = includeCandidates(name, at.file, sources.main)
    .flatMap((path) => [path + DISASSEMBLY_SUFFIX, path])
    .find((path) => Object.hasOwn(sources.files, path));
  if (main === sources.main)
    return {
      severity: 'error',
      ...at,
      message: 'A kernel cannot be its own reference. Name a copy that you trust.',
    };
  if (main?.endsWith('.c'))
    return {
      severity: 'error',
      ...at,
      message: `\`${name}\` is C, which only \`avrlab\` compiles. Here, name a side file that links its \`.elf\`.`,
    };
  if (main !== undefined) return { at, main };
  const message = `There is no file \`${name}\` to be the reference.`;
  if (isSideFile(at.file)) return { severity: 'error', ...at, message };
  return /^\S+\.(s|asm|lab)$/i.test(name) ? { severity: 'warning', ...at, message } : undefined;
}

/** The reference's own reference is not followed. */
async function load(toolchain: Toolchain, sources: Sources, follow: boolean): Promise<Prepared> {
  const built = await toolchain.build(sources);
  const { program } = built;
  if (!program) return { diagnostics: built.diagnostics };
  const found = follow ? referenceOf(program, sources) : undefined;
  const [named, unfollowed] = found && 'severity' in found ? [undefined, found] : [found];
  if (unfollowed?.severity === 'error') return { diagnostics: [unfollowed, ...built.diagnostics] };
  const { contract, diagnostics: faults } = readContract(program, !follow || named !== undefined);
  const misfit = contract && misfitOf({ program, contract });
  const diagnostics = [
    ...faults,
    ...[misfit, unfollowed].filter((one) => one !== undefined),
    ...built.diagnostics,
  ];
  if (!contract || misfit) return { diagnostics };
  const subject = { program, contract, machine: machineFor(program) };
  if (!named) return { subject, diagnostics };
  const other = await load(toolchain, { ...sources, main: named.main }, false);
  if (!other.subject) return other;
  const reference = referenceFrom(other.subject, contract);
  if (typeof reference === 'string')
    return { diagnostics: [{ severity: 'error', ...named.at, message: reference }] };
  return { subject: { ...subject, contract: { ...contract, reference } }, diagnostics };
}

function misfitOf(kernel: Kernel): Diagnostic | undefined {
  const { program, contract } = kernel;
  const { title, returnAddressBytes } = program.device;
  const { file, line } = new Declarations(program).where(
    contract.bytes > contract.context ? 'bytes' : 'context',
  );
  const error = (message: string): Diagnostic => ({ severity: 'error', file, line, message });
  const spare = spareRam(kernel);
  const lacking = returnAddressBytes - spare;
  if (lacking > 0) {
    const { ctx, key, iv, data, out } = bufferSizes(kernel);
    const { ramStart, ramEnd } = program.device;
    const buffers = key + iv + data + out;
    const gaps = ramEnd + 1 - ramStart - spare - (program.staticRam.size + ctx + buffers);
    const padding = contract.alignment > 1 ? ` the gaps for @align ${gaps},` : '';
    return error(
      `The ${title} lacks ${counted(lacking, 'byte')} of RAM for this kernel: static data takes ${program.staticRam.size}, the context ${ctx}, the buffers ${buffers},${padding} and the stack at least ${returnAddressBytes}. Use less, or choose another @device.`,
    );
  }
  if (contract.schedule === 'flash' && spareFlash(kernel) < contract.context) {
    return error(
      `The ${counted(contract.context, 'byte')} of round keys do not fit in the flash that \`lpm\` reaches after the program.`,
    );
  }
  return undefined;
}
