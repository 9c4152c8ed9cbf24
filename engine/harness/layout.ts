import type { Kernel } from './contract.ts';
import type { Noise } from './noise.ts';

export type BufferName = 'ctx' | 'second ctx' | 'key' | 'iv' | 'data';

/** Where one trial's buffers and stack lie. */
export interface Layout {
  /** `iv` is the chaining value too. `second ctx` is absent where it was not asked for or has no room. */
  buffers: Partial<Record<BufferName, number>>;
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
const PAGE = 256;
export const LPM_REACH = 0x10000;
const WIDEST_GAP = 8;

export function bufferSizes({ contract }: Kernel): Record<BufferName, number> {
  const { context, keyBytes, ivBytes, bytes, entries } = contract;
  return { ctx: context, 'second ctx': context, key: entries.setup ? keyBytes : 0, iv: ivBytes, data: bytes };
}

/** The RAM left for the stack when the static data and one of each buffer are packed tight. */
export function spareRam(kernel: Kernel): number {
  const { ctx, key, iv, data } = bufferSizes(kernel);
  return kernel.program.device.ramEnd + 1 - firstFreeAddress(kernel) - ctx - key - iv - data;
}

/** The flash that `lpm` reaches past the image. */
export function spareFlash({ program }: Kernel): number {
  return Math.min(program.device.flashBytes, LPM_REACH) - program.image.length;
}

function firstFreeAddress({ program }: Kernel): number {
  return Math.max(program.device.ramStart, program.staticRam.address + program.staticRam.size);
}

export function layOut(kernel: Kernel, wish: LayoutWish, noise: Noise): Layout {
  const sizes = bufferSizes(kernel);
  const inFlash = kernel.contract.schedule === 'flash';
  let slack = Math.max(0, spareRam(kernel) - wish.stack);
  const names: BufferName[] = ['ctx', 'data', 'key', 'iv'];
  const twoContexts =
    wish.contexts === 2 && slack >= sizes.ctx && (!inFlash || spareFlash(kernel) >= 2 * sizes.ctx);
  if (twoContexts) slack -= sizes.ctx;

  // In a small RAM only one buffer can lie across a boundary, so they take turns to be placed first.
  const wanted = names.filter((name) => sizes[name] > 1);
  const first = wanted[wish.turn % wanted.length];
  const others = noise.shuffled(names.filter((name) => name !== first));
  const order = [...(first ? [first] : []), ...others, ...(twoContexts ? (['second ctx'] as const) : [])];
  const roomForAll = slack >= PAGE * wanted.length;
  const sweep = roomForAll ? wish.turn : Math.floor(wish.turn / Math.max(1, wanted.length));

  const buffers: Layout['buffers'] = {};
  let next = firstFreeAddress(kernel);
  for (const name of order) {
    const gap = gapBefore(next, sizes[name], slack, sweep, noise);
    buffers[name] = next + gap;
    next += gap + sizes[name];
    slack -= gap;
  }
  const floor = next + Math.min(slack, WIDEST_GAP);
  slack -= floor - next;

  // Every other trial, the stack pointer too crosses a boundary, somewhere in the bytes that the kernel uses.
  const { ramEnd } = kernel.program.device;
  const depth = noise.between(0, Math.min(wish.stack, PAGE) - 1);
  const drop = (((ramEnd - depth) % PAGE) + PAGE) % PAGE;
  const top =
    ramEnd - (wish.turn % 2 === 1 && drop <= slack ? drop : noise.between(0, Math.min(slack, WIDEST_GAP)));
  const flashContexts = inFlash ? placeInFlash(kernel, twoContexts ? 2 : 1, wish.turn, noise) : [];
  return { buffers, stack: { floor, top }, flashContexts };
}

/** The layouts to go through before each buffer has had a boundary after each of its bytes, room allowing. */
export function turnsOfFullSweep(kernel: Kernel): number {
  const { ctx, key, iv, data } = bufferSizes(kernel);
  const wanted = [ctx, key, iv, data].filter((size) => size > 1);
  const positions = Math.min(PAGE, Math.max(1, ...wanted));
  return spareRam(kernel) >= PAGE * (wanted.length + 1) ? positions : positions * wanted.length;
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
    // A prime stride visits every position once, and spreads the first few far apart.
    const bytesBeforeBoundary = 1 + (((sweep + 1) * 157) % Math.min(size - 1, PAGE));
    const gap = PAGE - ((address + bytesBeforeBoundary) % PAGE);
    if (gap <= slack) return gap;
  }
  return Math.min(slack, noise.between(1, WIDEST_GAP));
}
