// What avr8js would let pass in silence. A guard looks at one instruction before it runs.
import { avrInstruction, type CPU } from 'avr8js';
import { type Decoded, hasRegister } from './decode.ts';
import { RAMPZ, SPH, SPL } from './devices.ts';
import { setsPort } from './effects.ts';
import { correctionFor } from './errata.ts';
import { isCall, supports } from './instructions.ts';
import { type Memory, READ, type Trap, WRITE } from './memory.ts';

export type Ending = Trap | 'returned';

/** A load or store through the pointer whose low register this is. */
interface PointerUse {
  pointer: number;
  offset: number;
  need: typeof READ | typeof WRITE;
}

/** Loads and stores are too common for a closure each: as data, their guard is compiled into the machine's loop. */
export type Action = PointerUse | (() => Ending | undefined);

/** How far apart the writes to the two halves of SP may be; avr-gcc restores SREG between them. */
const SP_WRITE_REACH = 4;

/** The action for an instruction, or `null` where avr8js can be left to itself. */
export function actionFor(
  decoded: Decoded,
  cpu: CPU,
  memory: Memory,
  program: readonly (Decoded | undefined)[],
): Action | null {
  const { instruction, base, flow, d, r, k, pointer, step, displacement } = decoded;
  const { data } = cpu;
  const { returnAddressBytes } = memory.device;
  if (!supports(memory.device, instruction)) return () => 'unsupported';
  if (flow === 'halt') return () => 'halt';
  if (step !== 0 && hasRegister(0b11 << pointer, Math.max(d, r))) return () => 'undefined';
  const correction = correctionFor(decoded, cpu);
  const execute = correction ?? (() => void avrInstruction(cpu));

  if (isCall(flow)) return () => memory.grow(returnAddressBytes) ?? execute();
  if (flow === 'return') {
    return () => {
      if (cpu.SP + returnAddressBytes !== memory.stackTop || memory.callerBytes === 0)
        return memory.shrink(returnAddressBytes) ?? execute();
      execute();
      return 'returned';
    };
  }
  switch (base) {
    case 'push':
      return () => memory.grow(1) ?? execute();
    case 'pop':
      return () => memory.shrink(1) ?? execute();
    case 'ld':
    case 'st':
      return { pointer, offset: displacement + Math.min(step, 0), need: base === 'ld' ? READ : WRITE };
    case 'lpm':
      return () => memory.touchFlash(data[30] | (data[31] << 8)) ?? execute();
    case 'elpm':
      return () => memory.touchFlash(data[30] | (data[31] << 8) | (data[RAMPZ] << 16)) ?? execute();
    case 'lds':
    case 'in':
    case 'sbic':
    case 'sbis':
      return () => memory.touch(k, READ) ?? execute();
    case 'sts':
    case 'out':
    case 'sbi':
    case 'cbi':
      if (finishesMovingSp(decoded, program))
        return () => memory.touch(k, WRITE) ?? execute() ?? memory.grow(0);
      return () => memory.touch(k, WRITE) ?? execute();
    default:
      return correction ?? null;
  }
}

/** Runs one instruction, unless it must not run. */
export function perform(action: Action, cpu: CPU, memory: Memory): Ending | undefined {
  if (typeof action === 'function') return action();
  const { pointer, offset, need } = action;
  const address = ((cpu.data[pointer] | (cpu.data[pointer + 1] << 8)) + offset) & 0xffff;
  if (need === READ) memory.dataRead[address] = 1;
  const trap = memory.access[address] & need ? undefined : memory.touch(address, need);
  if (trap === undefined) avrInstruction(cpu);
  return trap;
}

/** SP means nothing between the writes to its two halves. */
function finishesMovingSp({ address, k }: Decoded, program: readonly (Decoded | undefined)[]): boolean {
  if (k !== SPL && k !== SPH) return false;
  const following = program.slice(address / 2 + 1, address / 2 + 1 + SP_WRITE_REACH);
  return !following.some((next) => next && setsPort(next, SPL + SPH - k));
}
