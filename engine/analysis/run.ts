import { toHex } from '../ciphers/hex.ts';
import type { Contract } from '../harness/contract.ts';
import { firstWish } from '../harness/layout.ts';
import { directionsOf, inWholeCalls, type Message, modelAnswer } from '../harness/message.ts';
import { playAll } from '../harness/trial.ts';
import type { Sources } from '../toolchain/source.ts';
import type { Toolchain } from '../toolchain/toolchain.ts';
import { DEFAULT_SEED } from './error-report.ts';
import { explainFault } from './faults/explain.ts';
import { type Options, prepare } from './prepare.ts';
import type { RunInput, RunResult } from './report.ts';
import { differingBytes } from './verdict/cases.ts';
import { counted } from './wording.ts';

const MOST_DATA_BYTES = 65_536;

/** Passes the user's own data through a kernel. A last, partial call is padded with zeros and its output cut. */
export async function run(
  toolchain: Toolchain,
  sources: Sources,
  input: RunInput,
  options: Options = {},
): Promise<RunResult> {
  const { subject, diagnostics } = await prepare(toolchain, sources, options);
  if (!subject) return { status: 'error', wrongBytes: [], diagnostics };
  const { contract, machine } = subject;
  const message = messageOf(contract, input);
  if (typeof message === 'string') return { status: 'error', wrongBytes: [], diagnostics, refusal: message };
  const { data } = input;
  const { answers, failed } = playAll(
    subject,
    machine,
    { messages: [message] },
    firstWish(subject),
    options.seed ?? DEFAULT_SEED,
  );
  if (failed?.outcome.fault) {
    const faults = explainFault(subject, failed.outcome.call, failed.outcome.fault);
    return { status: 'wrong', wrongBytes: [], diagnostics: [...faults, ...diagnostics] };
  }
  const output = answers[0].output.subarray(0, data.length);
  const expected = modelAnswer(contract, message)?.output.subarray(0, data.length);
  const wrongBytes = expected ? differingBytes(output, expected) : [];
  const status = !expected ? 'unchecked' : wrongBytes.length > 0 ? 'wrong' : 'pass';
  return { status, output: toHex(output), expected: expected && toHex(expected), wrongBytes, diagnostics };
}

/** The user's input in whole calls, or a sentence on why it does not suit the kernel. */
export function messageOf(contract: Contract, input: RunInput): Message | string {
  const { key, iv, data } = input;
  // In CTR, and for a stream cipher, one entry serves both ways.
  const direction = contract.entries[input.direction] ? input.direction : directionsOf(contract)[0];
  return refusalOf(contract, input) ?? { direction, key, iv, input: inWholeCalls(contract, data) };
}

function refusalOf(
  { keyBytes, ivBytes, entries, mode, cipher, key: baked }: Contract,
  { direction, key, iv, data }: RunInput,
): string | undefined {
  const needs = (name: string, wanted: number, given: number): string =>
    `The ${name} must have ${counted(wanted, 'byte')} (${2 * wanted} hex digits), and this one has ${given}.`;
  if (!entries[direction] && mode !== 'ctr' && cipher?.kind !== 'stream')
    return `The kernel has no ${direction} entry.`;
  if (baked && toHex(baked) !== toHex(key)) return `The key is baked in: it is ${toHex(baked)}.`;
  if (key.length !== keyBytes) return needs('key', keyBytes, key.length);
  if (ivBytes === 0 && iv) return 'The kernel takes no IV.';
  if (ivBytes > 0 && !iv) return `The kernel needs an IV of ${counted(ivBytes, 'byte')}.`;
  if (iv && iv.length !== ivBytes) return needs('IV', ivBytes, iv.length);
  if (data.length === 0) return 'There is no data.';
  return data.length > MOST_DATA_BYTES
    ? `The data passes the limit of ${counted(MOST_DATA_BYTES, 'byte')}.`
    : undefined;
}
