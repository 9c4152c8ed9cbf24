import { KEPT_REGISTERS } from '../harness/call.ts';
import { entriesOf, isUnconventional, readContract } from '../harness/contract.ts';
import { type Decoded, decode, hasRegister } from '../machine/decode.ts';
import { SREG } from '../machine/devices.ts';
import { isCall } from '../machine/instructions.ts';
import type { Program } from '../toolchain/program.ts';

/** A register by its number, or a flag by its letter. */
type Holder = number | string;

/**
 * Gives a test of whether what a register or a flag holds at an address may be read later. Where it cannot
 * tell, it says yes: a `ret` may lead after any call, and an indirect jump anywhere.
 */
export function livenessOf(program: Program): (holder: Holder, address: number) => boolean {
  const { device, image, sites, annotations } = program;
  const code = new Map(sites.map(({ address }) => [address, decode(device, image, address)]));
  const { contract } = readContract(program);
  const calledFromC =
    contract && !isUnconventional(contract) && annotations.some(({ word }) => word === 'entry');
  const stops = contract ? entriesOf(contract).flatMap((entry) => entry.stops ?? []) : [];
  const returns = [...code.values()].flatMap((one) =>
    one && isCall(one.flow) ? one.address + one.size : [],
  );

  const onward = ({ address, size, flow, target }: Decoded): number[] => {
    if (flow === 'return') return returns;
    if (flow === 'jump' || flow === 'call') return [target];
    const next = address + size;
    return flow === 'branch'
      ? [next, target]
      : flow === 'skip'
        ? [next, next + (code.get(next)?.size ?? 2)]
        : [next];
  };
  return (holder, start) => {
    const callerReads = !calledFromC || holder === 1 || KEPT_REGISTERS.includes(holder as number);
    const waiting = new Set([start]);
    for (const address of waiting) {
      const one = code.get(address);
      if (!one || stops.includes(address) || one.flow === 'halt' || one.flow.startsWith('indirect'))
        return true;
      if (reads(one, holder) || (one.flow === 'return' && callerReads && typeof holder === 'number'))
        return true;
      if (!writes(one, holder)) for (const next of onward(one)) waiting.add(next);
    }
    return false;
  };
}

function reads({ base, d, r, k, reads: registers, instruction }: Decoded, holder: Holder): boolean {
  const loads = base === 'in' || base === 'lds';
  if (typeof holder === 'string') return instruction.flagsRead.includes(holder) || (loads && k === SREG);
  const clears = d === r && (base === 'eor' || base === 'sub');
  return (hasRegister(registers, holder) && !clears) || (loads && k === holder);
}

function writes({ writes: registers, instruction }: Decoded, holder: Holder): boolean {
  return typeof holder === 'string'
    ? instruction.flagsWritten.includes(holder)
    : hasRegister(registers, holder);
}
