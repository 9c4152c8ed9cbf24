import type { Decoded } from './decode.ts';
import { RAMPZ, SPH, SPL, SREG } from './devices.ts';
import { FLAGS, isCall } from './instructions.ts';
import type { Machine } from './machine.ts';

/** The data address that the next instruction loads from or stores to, or −1. */
export function dataAddressOf(
  { base, pointer, step, displacement, k }: Decoded,
  { data, sp }: Machine,
): number {
  switch (base) {
    case 'ld':
    case 'st':
      return ((data[pointer] | (data[pointer + 1] << 8)) + displacement + Math.min(step, 0)) & 0xffff;
    case 'lds':
    case 'sts':
    case 'in':
    case 'out':
      return k;
    case 'push':
      return sp;
    case 'pop':
      return sp + 1;
    default:
      return -1;
  }
}

/** As `dataAddressOf`, but for `lpm` the address in flash. */
export function readAddressOf(decoded: Decoded, machine: Machine): number {
  const { data } = machine;
  return decoded.base === 'lpm' ? data[30] | (data[31] << 8) : dataAddressOf(decoded, machine);
}

/** Whether an instruction stores to this I/O register by its address. */
export function setsPort({ base, k }: Decoded, address: number): boolean {
  return (base === 'out' || base === 'sts') && k === address;
}

export function setsSp(decoded: Decoded): boolean {
  return setsPort(decoded, SPL) || setsPort(decoded, SPH);
}

const STORES = new Set(['st', 'sts', 'out', 'push']);

/** Whether the next instruction writes a data address, be it a register, SREG, SP or RAM; or just one `flag` of SREG. */
export function writesTo(address: number, decoded: Decoded, machine: Machine, flag?: number): boolean {
  const { base, flow, writes, instruction } = decoded;
  if (address < 32 && (writes >>> address) & 1) return true;
  if (address === SREG && (base === 'bset' || base === 'bclr'))
    return flag === undefined || flag === decoded.bit;
  if (address === SREG && instruction.flagsWritten !== '')
    return flag === undefined || instruction.flagsWritten.includes(FLAGS[flag]);
  if (address === RAMPZ && instruction.feature === 'elpm')
    return decoded.step > 0 && (machine.data[30] & machine.data[31]) === 0xff;
  const calls = isCall(flow);
  if (
    (address === SPL || address === SPH) &&
    (calls || flow === 'return' || base === 'push' || base === 'pop')
  )
    return true;
  if (calls) return address <= machine.sp && address > machine.sp - machine.device.returnAddressBytes;
  return STORES.has(base) && dataAddressOf(decoded, machine) === address;
}
