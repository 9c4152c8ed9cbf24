import { firstWish } from '../../harness/layout.ts';
import { playAll } from '../../harness/trial.ts';
import type { Diagnostic, Sources } from '../../toolchain/source.ts';
import type { Toolchain } from '../../toolchain/toolchain.ts';
import { DEFAULT_SEED } from '../error-report.ts';
import { type Options, prepare } from '../prepare.ts';
import { messageOf } from '../run.ts';
import { Scene } from '../scene.ts';
import { Debugger } from './debugger.ts';
import type { Target } from './moment.ts';

/** Why there is nothing to debug: the kernel does not build, or the input does not suit it. */
export interface Unopened {
  diagnostics: Diagnostic[];
  refusal?: string;
}

/** Builds a kernel and records one call of it. If a call before the one asked for fails, it records that. */
export async function openDebugger(
  toolchain: Toolchain,
  sources: Sources,
  target: Target,
  options: Options = {},
): Promise<Debugger | Unopened> {
  const { subject, diagnostics } = await prepare(toolchain, sources, options);
  if (!subject) return { diagnostics };
  const { role, nth, seed = DEFAULT_SEED } = target;
  const debug = (scene: Scene): Debugger =>
    new Debugger(subject, sources, nth === undefined ? scene.backTo(role) : scene.nthOf(role, nth));
  if ('call' in target) return debug(Scene.ofCheck(subject, target.call, seed));
  const message = messageOf(subject.contract, target.input);
  if (typeof message === 'string') return { diagnostics, refusal: message };
  // The layout is that of `run`, which is packed only if the stack turns out to need the room.
  const { wish } = playAll(subject, subject.machine, { messages: [message] }, firstWish(subject), seed);
  return debug(Scene.ofMessage(subject, message, seed, wish.stack));
}
