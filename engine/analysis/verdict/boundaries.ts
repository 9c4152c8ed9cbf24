import type { PortName } from '../../harness/binding.ts';
import type { Call } from '../../harness/call.ts';
import type { Decoded } from '../../machine/decode.ts';
import { SPH, SPL } from '../../machine/devices.ts';
import { setsPort } from '../../machine/effects.ts';
import { FLAGS } from '../../machine/instructions.ts';
import { replay, type Subject } from '../subject.ts';

const POINTERS = [26, 28, 30];
const CARRY_REACH = 4;

/**
 * Whether a call steps only the low byte of a pointer into one of the caller's buffers or into the stack, or compares
 * that byte with its sign. Such code may fail only where a boundary lies at one place, so every place must be tried.
 */
export function stepsLowByteOnly(subject: Subject, call: Call): boolean {
  const { decoded: program, data } = subject.machine;
  const sets = (port: number): boolean => program.some((one) => one && setsPort(one, port));
  if (call.caller && sets(SPL) && !sets(SPH)) return true;
  const suspects = new Map(
    program.flatMap((one, word) => (one && dropsCarry(one, program, word) ? [[one, 0]] : [])),
  );
  if (suspects.size === 0) return false;
  const { ports = {} } = subject.contract.entries[call.role] ?? {};
  const buffers = call.regions
    .slice(0, -1)
    .filter(({ name }) => ports[name as PortName]?.kind === 'pointer')
    .map(({ address, size }) => [address, address + size]);
  if (call.caller) buffers.push([call.stack.floor, call.stack.top]);
  if (call.flashContext)
    buffers.push([call.flashContext.address, call.flashContext.address + call.flashContext.bytes.length]);
  replay(subject, call, (next) => {
    const executions = suspects.get(next);
    if (executions === undefined) return;
    const value = data[next.d] | (data[next.d + 1] << 8);
    if (buffers.some(([start, end]) => value >= start && value <= end)) suspects.set(next, executions + 1);
    // Other pairs mostly hold data, which points into a buffer only by chance.
    else if (!POINTERS.includes(next.d)) suspects.delete(next);
  });
  return [...suspects.values()].some((executions) => executions > 0);
}

function dropsCarry(
  { base, d, r }: Decoded,
  program: readonly (Decoded | undefined)[],
  word: number,
): boolean {
  if (d % 2 !== 0 || d === r) return false;
  if (base === 'inc' || base === 'dec') return POINTERS.includes(d);
  if (base === 'cp' || base === 'cpi') {
    const { flow, bit } = program[word + 1] ?? {};
    return POINTERS.includes(d) && flow === 'branch' && bit === FLAGS.indexOf('S');
  }
  if (base !== 'add' && base !== 'sub' && base !== 'subi') return false;
  const following = program.slice(word + 1, word + 1 + CARRY_REACH);
  const user = following.find(
    (next) => next?.instruction.flagsRead.includes('C') || next?.instruction.flagsWritten.includes('C'),
  );
  return !user?.instruction.flagsRead.includes('C');
}
