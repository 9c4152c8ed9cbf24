import { finished } from '../engine/analysis/pacing.ts';
import { type Debugger, type Legend, openDebugger, type Role } from '../engine/index.ts';
import { checkOf, editedKernel, toolchain } from './lab.ts';

/** A shipped kernel's call on the last case of its verdict that has this role, with its X-ray made. */
export async function shippedCall(path: string, role: Role): Promise<{ opened: Debugger; legend: Legend }> {
  const sources = await editedKernel(path);
  const { verdict, seed } = await checkOf(sources);
  const call = verdict?.cases.findLast(
    ({ direction }) => (direction === 'decrypt') === (role === 'decrypt'),
  )?.call;
  if (!call) throw new Error(`${path} has no case for ${role}.`);
  const opened = await openDebugger(toolchain, sources, { role, seed, call });
  if ('diagnostics' in opened) throw new Error(`${path} cannot be debugged.`);
  const legend = finished(opened.develop());
  if (typeof legend === 'string') throw new Error(legend);
  return { opened, legend };
}
