// Layouts that keep the buffers close together.
import { isUnconventional, type Kernel } from './contract.ts';
import type { Layout, LayoutWish } from './layout.ts';
import { dropOfStack, PAGE, placeInSweep, STRIDE, subsetsOf, sweepsOver, withinPage } from './pages.ts';
import {
  type Addresses,
  alignedUp,
  type BufferName,
  bufferSizes,
  buffersThatCross,
  firstFreeAddress,
  inARow,
  ONE_OF_EACH,
  spareFlash,
  spareRam,
} from './room.ts';

type Part = BufferName | 'stack';

export function liesInARow({ contract }: Kernel): boolean {
  return contract.alignment > 1 || isUnconventional(contract);
}

/**
 * For code that asks for alignment, or that is outside the C convention. The latter may use fixed addresses at
 * the bottom of RAM and set its own stack at the top, so its buffers lie between the two.
 */
export function layOutInARow(kernel: Kernel, wish: LayoutWish): Layout {
  const { contract, program } = kernel;
  const { ramEnd } = program.device;
  const [first, spare] = [firstFreeAddress(kernel), spareRam(kernel)];
  const apart = isUnconventional(contract);
  const stack = apart ? spare >> 2 : Math.min(spare, wish.stack);
  const both: BufferName[] = [...ONE_OF_EACH, 'second ctx'];
  const inFlash = contract.schedule === 'flash';
  const copies = [0, alignedUp(kernel, contract.context)];
  const two =
    wish.contexts === 2 &&
    inARow(kernel, both, first).end + stack <= ramEnd &&
    (!inFlash || copies[1] + contract.context <= spareFlash(kernel));
  const names = two ? both : ONE_OF_EACH;
  const slack = ramEnd + 1 - stack - inARow(kernel, names, first).end;
  const flashContexts = inFlash ? rowInFlash(kernel, copies.slice(0, two ? 2 : 1), wish.turn) : [];
  const cramped = !apart && slack < PAGE;
  const reordered = cramped && reorderedRow(kernel, names, stack, wish.turn);
  if (reordered) return { ...reordered, flashContexts };
  const least = apart ? Math.max(0, Math.min(Math.floor((2 * slack) / 3), slack - PAGE)) : 0;
  const plain = inARow(kernel, names, first + shiftOf(kernel, wish.turn, slack, least));
  const rotated = cramped && rotatedRow(kernel, plain.buffers, wish.turn);
  const { buffers, end } = rotated && rotated.end + stack <= ramEnd + 1 ? rotated : plain;
  const drop = dropOfStack(ramEnd, wish.stack, wish.turn);
  return {
    buffers,
    stack: {
      floor: apart && names.every((name) => bufferSizes(kernel)[name] === 0) ? first : end,
      top: ramEnd - (!apart && drop <= ramEnd + 1 - stack - end ? drop : 0),
    },
    flashContexts,
  };
}

/** How far a row is moved in a turn. Successive turns visit each aligned place in a page, as far as `slack` allows. */
function shiftOf({ contract: { alignment } }: Kernel, turn: number, slack: number, least = 0): number {
  const shift = least + (((turn * STRIDE * alignment) % PAGE) % (slack + 1));
  return shift - (shift % alignment);
}

function rowInFlash(kernel: Kernel, offsets: number[], turn: number): number[] {
  const slack = spareFlash(kernel) - Math.max(...offsets) - kernel.contract.context;
  const start = alignedUp(kernel, kernel.program.image.length) + shiftOf(kernel, turn, slack);
  return offsets.map((offset) => start + offset);
}

/**
 * In a small RAM, aligned buffers and the stack take turns to meet a boundary, and the others fill the way to it.
 * Nothing in the turn of the plain row, or where no order reaches the place.
 */
function reorderedRow(
  kernel: Kernel,
  names: BufferName[],
  stack: number,
  turn: number,
): Omit<Layout, 'flashContexts'> | undefined {
  const { ramEnd } = kernel.program.device;
  const sizes = { ...bufferSizes(kernel), stack };
  const parts = partsThatCross(kernel);
  const turns = parts.length + 1;
  if (turn % turns === 0) return undefined;
  const first = parts[(turn % turns) - 1];
  const place = placeInSweep(placesIn(kernel, first, stack), Math.floor(turn / turns));
  const before = stepOf(kernel, first) * (1 + place);
  const others = ['stack' as const, ...names].filter((name) => name !== first);
  for (const below of subsetsOf(others)) {
    const at: Partial<Record<Part, number>> = {};
    let end = firstFreeAddress(kernel);
    for (const name of [...below, first, ...others.filter((other) => !below.includes(other)).reverse()]) {
      if (name === first) end += withinPage(-before - end);
      else if (name !== 'stack' && sizes[name] > 0) end = alignedUp(kernel, end);
      at[name] = end;
      end += sizes[name];
    }
    const { stack: floor = 0, ...buffers } = at;
    if (end <= ramEnd + 1) return { buffers, stack: { floor, top: floor + stack - 1 } };
  }
  return undefined;
}

/**
 * The buffers that fit within one step of `@align` take each other's places, since they may reach no boundary
 * and so would never move. They move on at every second plain row, lest that undo the row's own shift.
 */
function rotatedRow(kernel: Kernel, row: Addresses, turn: number): { buffers: Addresses; end: number } {
  const sizes = bufferSizes(kernel);
  const names = Object.keys(row) as BufferName[];
  const short = names.filter((name) => sizes[name] > 0 && sizes[name] <= kernel.contract.alignment);
  const by = Math.floor(turn / (partsThatCross(kernel).length + 1) / 2);
  const buffers = { ...row };
  for (const [index, name] of short.entries()) buffers[name] = row[short[(index + by) % short.length]];
  return { buffers, end: Math.max(...names.map((name) => (buffers[name] ?? 0) + sizes[name])) };
}

function partsThatCross(kernel: Kernel): Part[] {
  return [...buffersThatCross(bufferSizes(kernel)), 'stack'];
}

function stepOf({ contract }: Kernel, part: Part): number {
  return part === 'stack' ? 1 : contract.alignment;
}

/** The places that a boundary can have in a part, or at its end. */
function placesIn(kernel: Kernel, part: Part, stack: number): number {
  const size = part === 'stack' ? stack : bufferSizes(kernel)[part];
  return Math.max(1, Math.floor(Math.min(size, PAGE) / stepOf(kernel, part)));
}

/** The layouts to go through before a boundary has had each place, room allowing. */
export function turnsOfRows(kernel: Kernel, stack: number): number {
  const { contract } = kernel;
  const shifts = PAGE / contract.alignment;
  if (isUnconventional(contract) || spareRam(kernel) - stack >= PAGE)
    return Math.max(shifts, sweepsOver(stack));
  const parts = partsThatCross(kernel);
  const places = Math.max(...parts.map((part) => placesIn(kernel, part, stack)));
  return Math.max((parts.length + 1) * places, contract.schedule === 'flash' ? shifts : 0);
}
