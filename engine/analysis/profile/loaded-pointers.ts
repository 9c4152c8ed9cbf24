// In a disassembly, a function's address and a number are loaded alike. What becomes of them tells them apart.
import { KEPT_REGISTERS } from '../../harness/call.ts';
import { entriesOf } from '../../harness/contract.ts';
import { type Decoded, hasRegister } from '../../machine/decode.ts';
import { isCall } from '../../machine/instructions.ts';
import { type Pair, pairAt } from '../../toolchain/image/pairs.ts';
import type { Site } from '../../toolchain/program.ts';
import { isDisassembly } from '../../toolchain/side-file.ts';
import { siteAt, siteIndexes } from '../sites.ts';
import type { Subject } from '../subject.ts';
import { successorsOf } from './successors.ts';

const KEPT = KEPT_REGISTERS.reduce((mask, register) => mask | (1 << register), 0);
const RESULT = 24;
const Z = 30;

/** The registers that hold a value after an instruction, given those that did before it; a bit each. */
function holdersAfter({ base, d, r, writes }: Decoded, holders: number): number {
  const copied = (base === 'mov' || base === 'movw') && hasRegister(holders, r);
  return (holders & ~writes) | (copied ? 1 << d : 0);
}

/** Follows a pair's low byte from register to register. It is `lost` from sight once it is stored or returned. */
function fateOf(subject: Subject, { register, end }: Pair): 'jumped to' | 'lost' | 'number' {
  const siteOfWord = siteIndexes(subject.program);
  const seen = new Map<number, number>();
  const waiting = [{ address: end, holders: 1 << register }];
  let lost = false;
  for (let state = waiting.pop(); state; state = waiting.pop()) {
    const { address, holders } = state;
    const [site, decoded] = [siteOfWord[address >> 1], subject.machine.decoded[address >> 1]];
    const known = seen.get(address) ?? 0;
    if (!(site >= 0) || !decoded || (holders & ~known) === 0) continue;
    seen.set(address, known | holders);
    const { base, flow, r, target } = decoded;
    if (flow.startsWith('indirect') && hasRegister(holders, Z)) return 'jumped to';
    if (base === 'st' || base === 'sts') lost ||= hasRegister(holders, r);
    if (flow === 'return') lost ||= hasRegister(holders, RESULT);
    const after = holdersAfter(decoded, holders);
    for (const next of successorsOf(subject, site))
      waiting.push({ address: next, holders: isCall(flow) && next !== target ? after & KEPT : after });
  }
  return lost ? 'lost' : 'number';
}

/** The addresses that need no pointer: those of the entries, and all that an instruction goes to. */
function enteredIn(subject: Subject): Set<number> {
  const { program, contract, machine } = subject;
  const successors = program.sites.map((_, site) => successorsOf(subject, site));
  const reached = new Set([0, ...successors.flat()]);
  // For the largest flash, the linker leaves trampolines whether or not they are needed. A spare vector looks like one, but restarts.
  const isSpare = ({ address }: Site): boolean => {
    const jump = machine.decoded[address >> 1];
    if (!program.device.features.includes('eind') || jump?.base !== 'jmp') return false;
    return !reached.has(address) && machine.decoded[jump.target >> 1]?.target !== 0;
  };
  return new Set([
    ...entriesOf(contract).map(({ address }) => address),
    ...program.sites.flatMap((one, site) => (isSpare(one) ? [] : successors[site])),
  ]);
}

/** The code whose address these sites of a disassembly load. */
export function loadedPointers(subject: Subject, sites: Set<number>): number[] {
  const { program, machine } = subject;
  const pairs = [...sites].flatMap((site) => {
    const { address, frames } = program.sites[site];
    const pair = isDisassembly(frames[0].file) && pairAt((at) => machine.decoded[at >> 1], address);
    return pair && pair.target > 0 && siteAt(program, pair.target) ? pair : [];
  });
  if (pairs.length === 0) return [];
  const entered = enteredIn(subject);
  return pairs.flatMap((pair) => {
    const fate = fateOf(subject, pair);
    return fate === 'jumped to' || (fate === 'lost' && !entered.has(pair.target)) ? pair.target : [];
  });
}
