import { type Kernel, readContract } from '../harness/contract.ts';
import { Declarations } from '../harness/declarations.ts';
import { bufferSizes, spareFlash, spareRam } from '../harness/layout.ts';
import { machineFor } from '../harness/session.ts';
import type { Diagnostic, Sources } from '../toolchain/source.ts';
import type { Toolchain } from '../toolchain/toolchain.ts';
import type { Subject } from './subject.ts';
import { counted } from './wording.ts';

export interface Options {
  /** Chooses the random inputs, the noise and the places of the buffers. */
  seed?: number;
  /** Called when the build has ended, so that a watchdog can stand down. */
  onBuilt?(): void;
}

/** Builds the sources and loads them into a machine. There is no subject when a diagnostic is an error. */
export async function prepare(
  toolchain: Toolchain,
  sources: Sources,
  { onBuilt }: Options = {},
): Promise<{ subject?: Subject; diagnostics: Diagnostic[] }> {
  const { program, diagnostics } = await toolchain.build(sources);
  onBuilt?.();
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
