// avr-gcc compiles a `switch` to a comparison, the addition of a table's address to Z, and a jump.
import type { Decoded } from '../../machine/decode.ts';
import type { Range } from '../program.ts';

/** How many words before the addition the comparison may lie, and how many libgcc takes to look a case up. */
const REACH = 12;

export interface SwitchTable extends Range {
  /** Each row is an `rjmp`, and not the address of its case. */
  jumps: boolean;
}

/** The table whose address the instruction at this address begins to add. `at` gives the instruction at any address. */
export function switchTableAt(
  at: (address: number) => Decoded | undefined,
  address: number,
): SwitchTable | undefined {
  const [low, high, next] = [at(address), at(address + 2), at(address + 4)];
  if (low?.base !== 'subi' || low.d !== 30 || high?.base !== 'sbci' || high.d !== 31) return undefined;
  // Past 128 KB the address has a third byte.
  const jump = next?.base === 'sbci' ? at(address + 6) : next;
  const around = (start: number, step: number): (Decoded | undefined)[] =>
    Array.from({ length: REACH }, (_, index) => at(start + step * index));
  const bound = around(address, -2).find((one) => one?.base === 'cpi');
  const last = jump?.flow === 'jump' ? around(jump.target, 2).find((one) => one?.flow !== 'next') : jump;
  if (!bound || last?.flow !== 'indirect-jump') return undefined;
  const word = -(low.k | (high.k << 8)) & 0xffff;
  return { address: 2 * word, size: 2 * bound.k, jumps: last === jump };
}

/** Where each row of a table leads, or for one of jumps where it lies. */
export function casesOf({ address, size, jumps }: SwitchTable, flash: Uint8Array): number[] {
  return Array.from({ length: size / 2 }, (_, row) => address + 2 * row).map((at) =>
    jumps ? at : 2 * (flash[at] | (flash[at + 1] << 8)),
  );
}

/** The tables of the code's switches that lie within the flash, and lead into it. */
export function switchTablesOf(code: Map<number, Decoded>, flash: Uint8Array): SwitchTable[] {
  return [...code.keys()]
    .flatMap((address) => switchTableAt((at) => code.get(at), address) ?? [])
    .filter((table) => table.address + table.size <= flash.length)
    .filter((table) => casesOf(table, flash).every((address) => address < flash.length));
}
