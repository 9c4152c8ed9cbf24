// Code that treats a pointer's low byte apart may fail only where a 256-byte boundary lies at one place in a buffer.
import type { PortName } from '../../harness/binding.ts';
import type { Call } from '../../harness/call.ts';
import { type Decoded, hasRegister } from '../../machine/decode.ts';
import { SPH, SPL } from '../../machine/devices.ts';
import { readAddressOf, setsPort } from '../../machine/effects.ts';
import { FLAGS } from '../../machine/instructions.ts';
import type { Range } from '../../toolchain/program.ts';
import { datumAt } from '../sites.ts';
import { replay, type Subject } from '../subject.ts';

const POINTERS = [26, 28, 30];
const COPIES = new Set(['mov', 'ld', 'lds', 'pop', 'in']);
/** How many words away the instruction for the high byte may lie. */
const REACH = 4;

type Code = readonly (Decoded | undefined)[];

function near(program: Code, word: number): Code {
  return program.slice(Math.max(0, word - REACH), word + 1 + REACH);
}

/** Whether an instruction steps or compares a pair's low register, and leaves the high one out. */
function dropsCarry({ base, d, r }: Decoded, program: Code, word: number): boolean {
  if (d % 2 !== 0 || d === r) return false;
  if (base === 'inc' || base === 'dec') return POINTERS.includes(d);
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

function setsSplOnly(one: Decoded, program: Code, word: number): boolean {
  return setsPort(one, SPL) && !near(program, word).some((other) => other && setsPort(other, SPH));
}

/** What the caller places as it likes. */
function movableRanges({ contract }: Subject, { role, regions, caller, stack, flashContext }: Call): Range[] {
  const { ports = {} } = contract.entries[role] ?? {};
  return [
    ...regions.slice(0, -1).filter(({ name }) => ports[name as PortName]?.kind === 'pointer'),
    ...(caller ? [{ address: stack.floor, size: stack.top - stack.floor }] : []),
    ...(flashContext ? [{ address: flashContext.address, size: flashContext.bytes.length }] : []),
  ];
}

/**
 * Whether a call steps, copies or compares with its sign only the low byte of a pointer into one of the caller's
 * buffers or into the stack. Every place of the boundary must then be tried.
 */
export function stepsLowByteOnly(subject: Subject, call: Call): boolean {
  const { machine } = subject;
  const { decoded: program, data } = machine;
  const where = (test: typeof dropsCarry): Set<Decoded> =>
    new Set(program.flatMap((one, word) => (one && test(one, program, word) ? one : [])));
  if (call.caller && where(setsSplOnly).size > 0) return true;
  const [steps, copies] = [where(dropsCarry), where(copiesLowByteOnly)];
  if (steps.size + copies.size === 0) return false;

  const ranges = movableRanges(subject, call);
  const inRam = call.flashContext ? ranges.slice(0, -1) : ranges;
  const inFlash = ranges.slice(inRam.length);
  /** For each step that has run: whether its pair has always pointed into a range, or just past one. */
  const pointing = new Map<Decoded, boolean>();
  /** By a pair's low register: the instruction that has left its high one out. */
  const lame: (Decoded | undefined)[] = [];
  let used = false;
  replay(subject, call, (next) => {
    const { base, d, r, pointer } = next;
    if (pointer >= 0 && lame[pointer])
      used ||= Boolean(datumAt(base === 'lpm' ? inFlash : inRam, readAddressOf(next, machine)));
    // A loop's counter may well lie beside a pointer's high byte.
    const counts = (base === 'inc' || base === 'dec') && program[next.address / 2 + 1]?.flow === 'branch';
    if (steps.has(next) && !counts && pointing.get(next) !== false) {
      const value = data[d] | (data[d + 1] << 8);
      pointing.set(next, Boolean(datumAt(ranges, value) ?? datumAt(ranges, value - 1)));
    }
    if (steps.has(next) || copies.has(next)) lame[d] = next;
    else if (base === 'movw') lame[d] = lame[r];
    else if (overwrites(next)) {
      // A high byte that comes late completes a copy, but brings back no carry.
      const cause = lame[d & ~1];
      if (cause && (d % 2 === 0 || copies.has(cause))) lame[d & ~1] = undefined;
    }
  });
  // A pair that holds data points into a range only by chance, and so not each time.
  return used || [...pointing.values()].includes(true);
}
