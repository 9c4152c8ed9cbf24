// Code that treats a pointer's low byte apart may fail only where a 256-byte boundary lies at one place in a buffer.
import type { PortName } from '../../harness/binding.ts';
import type { Call } from '../../harness/call.ts';
import { type Decoded, hasRegister } from '../../machine/decode.ts';
import { SPH, SPL } from '../../machine/devices.ts';
import { dataAddressOf, readAddressOf, setsPort } from '../../machine/effects.ts';
import { FLAGS } from '../../machine/instructions.ts';
import type { Range } from '../../toolchain/program.ts';
import { datumAt } from '../sites.ts';
import { replay, type Subject } from '../subject.ts';

const POINTERS = [26, 28, 30];
const COPIES = new Set(['mov', 'ld', 'lds', 'pop', 'in']);
const SAVES = new Set(['mov', 'st', 'sts']);
/** How many words away the instruction for the high byte may lie. */
const REACH = 4;

type Code = readonly (Decoded | undefined)[];

function near(program: Code, word: number): Code {
  return program.slice(Math.max(0, word - REACH), word + 1 + REACH);
}

/** A loop's counter may well lie beside a pointer's high byte. */
function isCount({ base, address }: Decoded, program: Code): boolean {
  return (base === 'inc' || base === 'dec') && program[address / 2 + 1]?.flow === 'branch';
}

/** Whether an instruction steps or compares a pair's low register, and leaves the high one out. */
function dropsCarry(one: Decoded, program: Code, word: number): boolean {
  const { base, d, r } = one;
  if (d % 2 !== 0 || d === r) return false;
  if (base === 'inc' || base === 'dec') return POINTERS.includes(d) || !isCount(one, program);
  if (base === 'cp' || base === 'cpi') {
    const { flow, bit } = program[word + 1] ?? {};
    return POINTERS.includes(d) && flow === 'branch' && bit === FLAGS.indexOf('S');
  }
  if (base !== 'add' && base !== 'sub' && base !== 'subi') return false;
  const user = program
    .slice(word + 1, word + 1 + REACH)
    .find(
      (next) => next?.instruction.flagsRead.includes('C') || next?.instruction.flagsWritten.includes('C'),
    );
  // The words of a cipher often lie in registers that are not next to each other.
  const addresses = POINTERS.includes(d) || base === 'subi';
  return !user?.instruction.flagsRead.includes('C') || (addresses && user.d !== d + 1);
}

/** Whether an instruction sets its first operand, and does more than step a whole pair. */
function overwrites({ base, d, writes }: Decoded): boolean {
  return d >= 0 && hasRegister(writes, d) && base !== 'adiw' && base !== 'sbiw';
}

function copiesLowByteOnly({ base, d }: Decoded, program: Code, word: number): boolean {
  if (!COPIES.has(base) || !POINTERS.includes(d)) return false;
  // A register that is worked on before its pair is used holds data.
  const first = program
    .slice(word + 1, word + 1 + 2 * REACH)
    .find(
      (next) =>
        next &&
        (next.flow !== 'next' ||
          next.pointer === d ||
          next.d === d ||
          (next.r === d && next.base === 'movw')),
    );
  if (first && first.pointer !== d && overwrites(first) && first.d === d) return false;
  return !near(program, word).some((other) => other?.d === d + 1 && hasRegister(other.writes, d + 1));
}

/** Whether an instruction puts X, Y or Z's low byte away, and none near it the high one. */
function savesLowByteOnly(one: Decoded, program: Code, word: number): boolean {
  const source = savedRegister(one);
  if (!POINTERS.includes(source) || POINTERS.includes(one.d)) return false;
  return !near(program, word).some((other) => other && savedRegister(other) === source + 1);
}

function savedRegister({ base, r }: Decoded): number {
  return SAVES.has(base) ? r : -1;
}

function setsSplOnly(one: Decoded, program: Code, word: number): boolean {
  return setsPort(one, SPL) && !near(program, word).some((other) => other && setsPort(other, SPH));
}

export const STACK = 'stack';

/** What a caller places as it likes. */
export interface Movable extends Range {
  /** An argument's, or `STACK`. */
  name: string;
}

/** Those in RAM. */
export function movablesOf({ contract }: Subject, { role, regions, caller, stack }: Call): Movable[] {
  const { ports = {} } = contract.entries[role] ?? {};
  return [
    ...regions.slice(0, -1).filter(({ name }) => ports[name as PortName]?.kind === 'pointer'),
    ...(caller ? [{ name: STACK, address: stack.floor, size: stack.top + 1 - stack.floor }] : []),
  ];
}

/** An instruction that treats a pointer's low byte apart, and what the pointer leads into. */
export interface Suspect {
  cause: Decoded;
  into: Movable;
  /** Whether memory is then reached through it. Otherwise it may be a counter beside an old pointer's high byte. */
  followed: boolean;
}

/**
 * Where a call steps, copies or compares with its sign only the low byte of a pointer into one of the caller's
 * buffers or into the stack. Every place of the boundary must then be tried.
 */
export function lowBytesApart(subject: Subject, call: Call): Suspect[] {
  const { machine } = subject;
  const { decoded: program, data } = machine;
  const where = (test: typeof dropsCarry): Set<Decoded> =>
    new Set(program.flatMap((one, word) => (one && test(one, program, word) ? one : [])));
  const inRam = movablesOf(subject, call);
  const stack = inRam.find(({ name }) => name === STACK);
  const ofSp = stack
    ? Array.from(where(setsSplOnly), (cause) => ({ cause, into: stack, followed: true }))
    : [];
  const [steps, copies, saves] = [dropsCarry, copiesLowByteOnly, savesLowByteOnly].map(where);
  if (steps.size + copies.size + saves.size === 0) return ofSp;

  const { flashContext } = call;
  const inFlash = flashContext
    ? [{ name: 'flash ctx', address: flashContext.address, size: flashContext.bytes.length }]
    : [];
  const all = [...inRam, ...inFlash];
  /** For each step that has run: what its pair has pointed into or just past, if it always has. */
  const pointing = new Map<Decoded, Movable | undefined>();
  /** By the data address of a low byte, be it a register's: the instruction that has left its high one out. */
  const lame = new Array<Decoded | undefined>(data.length);
  const used = new Map<Movable, Decoded>();
  const aimOf = (pair: number): Movable | undefined => {
    const value = data[pair] | (data[pair + 1] << 8);
    return datumAt(all, value) ?? datumAt(all, value - 1);
  };
  replay(subject, call, (next) => {
    const { base, d, r, pointer } = next;
    const culprit = pointer >= 0 && lame[pointer];
    if (culprit) {
      const into = datumAt(base === 'lpm' ? inFlash : inRam, readAddressOf(next, machine));
      if (into) used.set(into, culprit);
    }
    // A pair that holds data points into a range only by chance, and so not each time.
    if (steps.has(next) && !isCount(next, program) && (pointing.get(next) || !pointing.has(next)))
      pointing.set(next, aimOf(d));
    const address = dataAddressOf(next, machine);
    const target = d >= 0 ? d : address;
    if (steps.has(next) || copies.has(next) || (saves.has(next) && aimOf(r))) lame[target] = next;
    else if (base === 'movw' || base === 'push' || SAVES.has(base)) lame[target] = lame[r];
    else if (overwrites(next)) lame[d] = lame[address];
    // A high byte that comes late completes a copy, but brings back no carry.
    const cause = d % 2 === 1 && overwrites(next) ? lame[d - 1] : undefined;
    if (cause?.d === d - 1 && !steps.has(cause)) lame[d - 1] = undefined;
  });
  return [
    ...ofSp,
    ...Array.from(used, ([into, cause]) => ({ cause, into, followed: true })),
    ...[...pointing].flatMap(([cause, into]) => (into ? { cause, into, followed: false } : [])),
  ];
}
