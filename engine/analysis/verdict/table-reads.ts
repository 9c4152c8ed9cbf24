// A wrong entry of a table shows only in a call that reads it. Any static variable may be a table.
import type { Range } from '../../toolchain/program.ts';
import type { Subject } from '../subject.ts';

const PAGE = 256;
/** Unread bytes to a page. */
const FEW = 8;

function countIn(read: Uint8Array, { address, size }: Range): number {
  return read.subarray(address, address + size).reduce((sum, one) => sum + one, 0);
}

/** How many bytes of flash and of static data the calls so far have read. */
export function tableBytesRead({ machine: { memory }, program }: Subject): number {
  return memory.flashBytesRead + countIn(memory.dataRead, program.staticRam);
}

/** Padding, or data with no label, may follow a table, so it may end after any of its pages. */
function lacksFew(read: Uint8Array, { address, size }: Range): boolean {
  for (let pages = 1, unread = 0; pages * PAGE <= size; pages++) {
    unread += PAGE - countIn(read, { address: address + (pages - 1) * PAGE, size: PAGE });
    if (unread > 0 && unread <= pages * FEW) return true;
  }
  return false;
}

/** Whether a few entries of a large table have not been read. They are then more likely to be rare than unused. */
export function isTableNearlyRead({ machine: { memory }, program }: Subject): boolean {
  return (
    program.tables.some((table) => lacksFew(memory.flashRead, table)) ||
    program.variables.some((variable) => lacksFew(memory.dataRead, variable))
  );
}
