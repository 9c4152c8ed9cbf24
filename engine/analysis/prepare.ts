import { type Kernel, readContract } from '../harness/contract.ts';
import { Declarations } from '../harness/declarations.ts';
import { bufferSizes, spareFlash, spareRam } from '../harness/layout.ts';
import { machineFor } from '../harness/session.ts';
import { withoutRemark } from '../toolchain/annotations.ts';
import { includeCandidates } from '../toolchain/paths.ts';
import type { Diagnostic, Sources } from '../toolchain/source.ts';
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
  const prepared = await withReference(toolchain, sources, await load(toolchain, sources));
  onBuilt?.();
  return prepared;
}

/** `@reference` is common in comments, so it counts only where it names a file and there is no cipher. */
async function withReference(toolchain: Toolchain, sources: Sources, prepared: Prepared): Promise<Prepared> {
  const { subject } = prepared;
  const [annotation] =
    subject && !subject.contract.cipher ? new Declarations(subject.program).all('reference') : [];
  const main =
    annotation &&
    includeCandidates(withoutRemark(annotation.text), annotation.file, sources.main).find((path) =>
      Object.hasOwn(sources.files, path),
    );
  if (!subject || !main) return prepared;
  const other = await load(toolchain, { ...sources, main });
  if (!other.subject) return other;
  const reference = referenceFrom(other.subject, subject.contract);
  if (typeof reference === 'string')
    return {
      diagnostics: [{ severity: 'error', file: annotation.file, line: annotation.line, message: reference }],
    };
  return { ...prepared, subject: { ...subject, contract: { ...subject.contract, reference } } };
}

async function load(toolchain: Toolchain, sources: Sources): Promise<Prepared> {
  const { program, diagnostics } = await toolchain.build(sources);
  if (!program) return { diagnostics };
  const { contract, diagnostics: faults } = readContract(program);
  const misfit = contract && misfitOf({ program, contract });
  if (!contract || misfit) return { diagnostics: [...faults, ...(misfit ? [misfit] : []), ...diagnostics] };
  return { subject: { program, contract, machine: machineFor(program) }, diagnostics };
}

function misfitOf(kernel: Kernel): Diagnostic | undefined {
  const { program, contract } = kernel;
  const { title, returnAddressBytes } = program.device;
  const { file, line } = new Declarations(program).where(
    contract.bytes > contract.context ? 'bytes' : 'context',
  );
  const error = (message: string): Diagnostic => ({ severity: 'error', file, line, message });
  const lacking = returnAddressBytes - spareRam(kernel);
  if (lacking > 0) {
    const { ctx, key, iv, data } = bufferSizes(kernel);
    return error(
      `The ${title} lacks ${counted(lacking, 'byte')} of RAM for this kernel: static data takes ${program.staticRam.size}, the context ${ctx}, the buffers ${key + iv + data}, and the stack at least ${returnAddressBytes}. Use less, or choose another @device.`,
    );
  }
  if (contract.schedule === 'flash' && spareFlash(kernel) < contract.context) {
    return error(
      `The ${counted(contract.context, 'byte')} of round keys do not fit in the flash that \`lpm\` reaches after the program.`,
    );
  }
  return undefined;
}
