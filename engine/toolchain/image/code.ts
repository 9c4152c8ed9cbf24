import { type Decoded, decode, hasRegister } from '../../machine/decode.ts';
import { supports } from '../../machine/instructions.ts';
import type { Firmware } from './firmware.ts';
import { endsStretch, guessedCode, mayComputeJumps, tablesByLabel } from './guesses.ts';
import { casesOf, type SwitchTable, switchTablesOf } from './switches.ts';

export interface Reading {
  code: Map<number, Decoded>;
  /** The addresses of instructions that may be the edge of a table. */
  doubtful: Set<number>;
}

/**
 * Tells a firmware's instructions from its tables, by address. Code is what the functions, the global labels, the
 * reset and the switches lead to, and then what is guessed. A table that is taken for code can still be read, so
 * that mistake moves bytes between the two counts and changes no run. Where the guess misses one of the user's
 * `starts`, that overrules it.
 */
export function codeOf(firmware: Firmware, starts: number[]): Reading {
  const unaided = codeFrom([], firmware);
  const missed = starts.filter((address) => !unaided.code.has(address));
  return missed.length > 0 ? codeFrom(missed, firmware) : unaided;
}

function codeFrom(bound: number[], firmware: Firmware): Reading {
  // A switch's table can pass for code, and is known only once that switch has been found.
  for (let switches: SwitchTable[] = []; ; ) {
    const reading = codeBeside(switches, bound, firmware);
    const found = switchTablesOf(reading.code, firmware.text);
    if (found.length <= switches.length) return reading;
    switches = found;
  }
}

function codeBeside(switches: SwitchTable[], bound: number[], { device, text, labels }: Firmware): Reading {
  const code = new Map<number, Decoded>();
  const taken = new Uint8Array(text.length + 4).fill(1, text.length);
  const inFlash = labels.filter(({ space }) => space === 'flash');
  for (const { kind, address, size } of inFlash)
    if (kind === 'object') taken.fill(1, address, address + size);
  for (const { jumps, address, size } of switches) if (!jumps) taken.fill(1, address, address + size);
  const starts = new Set(inFlash.map(({ address }) => address));

  const freeAt = (address: number): Decoded | undefined => {
    const decoded = address % 2 === 0 && taken[address] === 0 && decode(device, text, address);
    if (!decoded || !supports(device, decoded.instruction)) return undefined;
    const { size, step, pointer, d, r, target } = decoded;
    const undefinedResult = step !== 0 && hasRegister(0b11 << pointer, Math.max(d, r));
    const split =
      taken.subarray(address, address + size).includes(1) || (size > 2 && starts.has(address + 2));
    return undefinedResult || split || target >= device.flashBytes ? undefined : decoded;
  };
  const take = (decoded: Decoded): void => {
    code.set(decoded.address, decoded);
    taken.fill(1, decoded.address, decoded.address + decoded.size);
  };
  const successorsOf = (decoded: Decoded): number[] => {
    const next = decoded.address + decoded.size;
    return [
      ...(decoded.target >= 0 ? [decoded.target] : []),
      ...(decoded.flow === 'skip' ? [next + (decode(device, text, next)?.size ?? 2)] : []),
      ...(endsStretch(decoded) ? [] : [next]),
    ];
  };
  const stretchAt = (start: number): Decoded[] => {
    const all: Decoded[] = [];
    for (let one = freeAt(start); one; one = endsStretch(one) ? undefined : freeAt(one.address + one.size))
      all.push(one);
    return all;
  };
  /** A mistyped address in a table does not, as a rule. */
  const readsAsCode = (start: number): boolean => {
    const last = stretchAt(start).at(-1);
    return last !== undefined && (endsStretch(last) || code.has(last.address + last.size));
  };
  /** Jumps wait their turn, so that one in a small table cannot split an instruction of a later root. */
  const follow = (roots: number[]): void => {
    const waiting = [...roots];
    for (const start of waiting)
      for (const one of stretchAt(start)) {
        take(one);
        waiting.push(...successorsOf(one));
      }
  };

  const known = { text, ramEnd: device.ramEnd, code, labels: starts, freeAt };
  const [tables, computed] = [tablesByLabel(known), mayComputeJumps(known)];
  const tableStarts = new Set(tables.map(({ address }) => address));
  const roots = inFlash.filter(
    ({ kind, global, address }) => kind === 'function' || (global && !tableStarts.has(address)),
  );
  for (const typed of [true, false])
    follow(roots.filter(({ kind }) => (kind === 'function') === typed).map(({ address }) => address));
  // A file with no vectors may begin with a table.
  if (!starts.has(0) && freeAt(0)?.flow === 'jump') follow([0]);
  for (const table of switches) follow(casesOf(table, text));
  follow(bound.filter(readsAsCode));
  for (const { address, size } of computed ? [] : tables)
    if (!code.has(address)) taken.fill(1, address, address + size);
  const { guessed, doubtful } = guessedCode(known, computed);
  guessed.forEach(take);
  for (const one of guessed) if (!doubtful.has(one.address)) follow(successorsOf(one));
  // A fragment may have no return and no jump.
  if (code.size === 0 && !starts.has(0)) follow([0]);
  return { code, doubtful };
}
