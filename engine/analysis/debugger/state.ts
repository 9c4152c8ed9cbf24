import type { Direction } from '../../ciphers/cipher.ts';
import { toHex } from '../../ciphers/hex.ts';
import { directionsOf } from '../../harness/message.ts';
import { Noise } from '../../harness/noise.ts';
import type { Role } from '../../harness/roles.ts';
import { isCrypt } from '../../harness/roles.ts';
import type { Diagnostic, Sources } from '../../toolchain/source.ts';
import { nearest } from '../../toolchain/spelling.ts';
import type { Toolchain } from '../../toolchain/toolchain.ts';
import { DEFAULT_SEED } from '../error-report.ts';
import { finished } from '../pacing.ts';
import { type Options, prepare } from '../prepare.ts';
import type { RunInput } from '../report.ts';
import { messageOf } from '../run.ts';
import { Scene } from '../scene.ts';
import { randomMessage } from '../verdict/generated.ts';
import { counted } from '../wording.ts';
import { type BitName, type SboxPlace, sboxOfFormula } from '../xray/picture.ts';
import { Debugger } from './debugger.ts';

/** A visit to a label, counting from 1. What is left out of the input is random. */
export interface StateRequest extends Partial<RunInput> {
  label: string;
  visit: number;
  seed?: number;
}

export interface RegisterState {
  entry: Role;
  cycle: number;
  key: string;
  iv?: string;
  data: string;
  /** 32 of 8 bits, bit 0 first, each with the name that fits best first. */
  registers: { value: number; names: BitName[]; formula?: string; sbox?: SboxPlace }[][];
  /** Why no bit has a name. */
  unnamed?: string;
}

export interface StateResult {
  state?: RegisterState;
  diagnostics: Diagnostic[];
  refusal?: string;
}

/** The registers at a label, in the first of encrypt, decrypt, iv and setup that comes to it often enough. */
export async function stateAt(
  toolchain: Toolchain,
  sources: Sources,
  request: StateRequest,
  options: Options = {},
): Promise<StateResult> {
  const { subject, diagnostics } = await prepare(toolchain, sources, options);
  if (!subject) return { diagnostics };
  const { program, contract } = subject;
  const { label, visit } = request;
  const seed = request.seed ?? options.seed ?? DEFAULT_SEED;
  const labels = program.symbols.filter(({ space }) => space === 'flash');
  const address = labels.find(({ name }) => name === label)?.value;
  if (address === undefined) {
    const meant = nearest(
      label,
      labels.map(({ name }) => name),
      Math.ceil(label.length / 3),
    );
    return {
      diagnostics,
      refusal: `There is no label \`${label}\`.${meant ? ` Did you mean \`${meant}\`?` : ''}`,
    };
  }

  const directions: Direction[] = request.direction ? [request.direction] : directionsOf(contract);
  let most = 0;
  let ending: Diagnostic[] = [];
  for (const role of [...directions, 'iv', 'setup', 'setup-decrypt'] as const) {
    if (!isCrypt(role) && !contract.entries[role]) continue;
    const random = randomMessage(
      contract,
      directions.find((one) => role.endsWith(one)) ?? directions[0],
      new Noise(seed, 6),
    );
    const { key = random.key, iv = random.iv, data = random.input } = request;
    const message = messageOf(contract, { direction: random.direction, key, iv, data });
    if (typeof message === 'string') return { diagnostics, refusal: message };
    const opened = new Debugger(subject, sources, Scene.ofMessage(subject, message, seed).backTo(role));
    const { trail, steps } = opened.recording;
    let [step, visits] = [-1, 0];
    while (visits < visit && ++step < steps) if (trail.addresses[step] === address) visits++;
    most = Math.max(most, visits);
    if (ending.length === 0) ending = opened.facts.ending;
    if (visits < visit) continue;

    const legend = finished(opened.develop());
    const { cycle, data: bytes, picture } = opened.go({ to: 'step', step });
    const registers = Array.from({ length: 32 }, (_, register) =>
      Array.from({ length: 8 }, (_bit, bit) => {
        const formula = picture?.formulas.get(8 * register + bit);
        return {
          value: (bytes[register] >> bit) & 1,
          names: picture ? opened.namesOf(picture, 8 * register + bit) : [],
          formula: formula?.text,
          sbox: formula && typeof legend === 'object' ? sboxOfFormula(legend, formula) : undefined,
        };
      }),
    );
    const unnamed =
      typeof legend === 'string'
        ? legend
        : picture
          ? undefined
          : 'Runs on other inputs are at other instructions here.';
    const input = { key: toHex(key), iv: iv && toHex(iv), data: toHex(message.input) };
    return { diagnostics, state: { entry: opened.facts.role, cycle, ...input, registers, unnamed } };
  }
  const [fault] = ending;
  const cause = fault ? ` A call stops at ${fault.file}:${fault.line}: ${fault.message}` : '';
  return {
    diagnostics,
    refusal:
      most === 0
        ? `No call comes to \`${label}\`${request.direction ? ` on the way to ${request.direction}` : ''}.${cause}`
        : `A call comes to \`${label}\` only ${counted(most, 'time')}.${cause}`,
  };
}
