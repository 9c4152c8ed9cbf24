import type { Kernel } from './contract.ts';
import type { Noise } from './noise.ts';
import { dropOfStack, fillersOf, PAGE, shiftInto, sweepsOver, withinPage } from './pages.ts';
import {
  type Addresses,
  type BufferName,
  bufferSizes,
  buffersThatCross,
  firstFreeAddress,
  ONE_OF_EACH,
  spareFlash,
  spareRam,
} from './room.ts';
import { layOutInARow, liesInARow, turnsOfRows } from './rows.ts';

/** Where one trial's buffers and stack lie. */
export interface Layout {
  /** `iv` is the chaining value too. `second ctx` is absent where it was not asked for or has no room. */
  buffers: Addresses;
  /** The stack may use these addresses, both included. */
  stack: { floor: number; top: number };
  /** Under `@schedule flash`, where each context's copy lies. */
  flashContexts: number[];
}

export interface LayoutWish {
  /** Bytes to leave for the stack before any are spent on gaps. `PACKED` packs everything tight. */
  stack: number;
  contexts: 1 | 2;
  /** Counts the trials; successive ones put a 256-byte boundary at different places. */
  turn: number;
}

/** More stack than any device has room for. */
export const PACKED = 0x10000;
/** For a trial in which the buffers' places do not matter. */
export const PACKED_WISH = { stack: PACKED, turn: 0 } as const;
const WIDEST_GAP = 8;

/** For a trial of a kernel whose stack has not been measured. Its gaps make a step out of a buffer trap. */
export function firstWish(kernel: Kernel): Omit<LayoutWish, 'contexts'> {
  return { stack: Math.floor(spareRam(kernel) / 2), turn: 0 };
}

export function layOut(kernel: Kernel, wish: LayoutWish, noise: Noise): Layout {
  if (liesInARow(kernel)) return layOutInARow(kernel, wish);
  const sizes = bufferSizes(kernel);
  const inFlash = kernel.contract.schedule === 'flash';
  const spare = spareRam(kernel);
  let slack = Math.max(0, spare - wish.stack);
  const names = ONE_OF_EACH.filter((name) => name !== 'out' || sizes.out > 0);
  const twoContexts =
    wish.contexts === 2 && slack >= sizes.ctx && (!inFlash || spareFlash(kernel) >= 2 * sizes.ctx);
  if (twoContexts) slack -= sizes.ctx;

  // In a small RAM only one buffer, or the stack, can lie across a boundary, so they take turns to be placed first.
  const wanted = buffersThatCross(sizes);
  const first = wanted.at(wish.turn % (wanted.length + 1));
  const others = noise.shuffled(names.filter((name) => name !== first));
  if (twoContexts) others.push('second ctx');
  const sweep = Math.floor(wish.turn / turnsOfOnePlace(wanted.length, slack));
  let next = firstFreeAddress(kernel);
  let { ramEnd: ceiling } = kernel.program.device;
  let drop = dropOfStack(ceiling, wish.stack, sweep);

  // Where no gap reaches the boundary, the others fill the way: below the first buffer, or above the stack as locals do.
  const buffers: Layout['buffers'] = {};
  let low: Layout['stack'] | undefined;
  const room = { ...sizes, stack: first && wish.stack <= spare ? wish.stack : 0 };
  const distance = first ? shiftInto(next, sizes[first], sweep) : drop;
  const fillers = fillersOf(['stack', ...others], room, distance, slack);
  for (const name of fillers) {
    const size = room[name];
    const address = first ? next : ceiling + 1 - size;
    if (name === 'stack') low = { floor: address, top: address + size - 1 };
    else buffers[name] = address;
    if (first) next += size;
    else [ceiling, drop] = [ceiling - size, withinPage(drop - size)];
  }
  const reserved = !first && drop <= slack ? drop : 0;
  slack -= reserved;

  for (const name of [...(first ? [first] : []), ...others.filter((other) => !fillers.includes(other))]) {
    const gap = gapBefore(next, sizes[name], slack, sweep, noise);
    buffers[name] = next + gap;
    next += gap + sizes[name];
    slack -= gap;
  }
  const floor = next + Math.min(slack, WIDEST_GAP);
  slack -= floor - next;

  slack += reserved;
  const top = ceiling - (drop <= slack ? drop : noise.between(0, Math.min(slack, WIDEST_GAP)));
  const flashContexts = inFlash ? placeInFlash(kernel, twoContexts ? 2 : 1, wish.turn, noise) : [];
  return { buffers, stack: low ?? { floor, top }, flashContexts };
}

/** The layout with each buffer that a caller may pass anew one byte lower, where that byte is free. */
export function nudged(kernel: Kernel, layout: Layout): Layout {
  if (liesInARow(kernel)) return layout;
  const sizes = bufferSizes(kernel);
  const placed = Object.entries(layout.buffers) as [BufferName, number][];
  const ends = [
    firstFreeAddress(kernel),
    layout.stack.top + 1,
    ...placed.map(([name, address]) => address + sizes[name]),
  ];
  const buffers = placed.map(([name, address]) => [
    name,
    name.endsWith('ctx') || ends.includes(address) ? address : address - 1,
  ]);
  return { ...layout, buffers: Object.fromEntries(buffers) };
}

/** One, if there is room for a boundary in each of so many buffers and in the stack at once. */
function turnsOfOnePlace(buffers: number, slack: number): number {
  return slack >= PAGE * (buffers + 1) + WIDEST_GAP ? 1 : buffers + 1;
}

/** The layouts to go through before each buffer and the stack have had a boundary at each byte, room allowing. */
export function turnsOfFullSweep(kernel: Kernel, stack: number): number {
  if (liesInARow(kernel)) return turnsOfRows(kernel, stack);
  const sizes = bufferSizes(kernel);
  const wanted = buffersThatCross(sizes).map((name) => sizes[name]);
  return sweepsOver(Math.max(stack, ...wanted)) * turnsOfOnePlace(wanted.length, spareRam(kernel) - stack);
}

function placeInFlash(kernel: Kernel, count: number, turn: number, noise: Noise): number[] {
  const size = kernel.contract.context;
  const start = kernel.program.image.length;
  const slack = spareFlash(kernel) - count * size;
  const gap = gapBefore(start, size, slack, turn, noise);
  return [start + gap, start + gap + size + Math.min(slack - gap, WIDEST_GAP)].slice(0, count);
}

/** The gap that puts a boundary inside the buffer, or a small one where there is no room for that. */
function gapBefore(address: number, size: number, slack: number, sweep: number, noise: Noise): number {
  if (size > 1) {
    const gap = shiftInto(address, size, sweep);
    if (gap <= slack) return gap;
    if (gap === PAGE) return 0;
  }
  return Math.min(slack, noise.between(1, WIDEST_GAP));
}
