import { sharesPointer } from './agreement.ts';
import type { Binding, PortName } from './binding.ts';
import { entriesOf, isUnconventional, type Kernel, portBytes } from './contract.ts';
import type { Noise } from './noise.ts';
import { fillersOf, PAGE, STRIDE, shiftInto, shiftToBoundary, sweepsOver, withinPage } from './pages.ts';

export type BufferName = 'ctx' | 'second ctx' | 'key' | 'iv' | 'data' | 'out';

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
/** For a trial in which the buffers' places do not matter. */
export const PACKED_WISH = { stack: PACKED, turn: 0 } as const;
export const LPM_REACH = 0x10000;
const WIDEST_GAP = 8;
const ONE_OF_EACH: BufferName[] = ['ctx', 'data', 'key', 'iv', 'out'];

export function bufferSizes({ contract }: Kernel): Record<BufferName, number> {
  const sizeOf = (name: PortName, within?: PortName): number => {
    const used = entriesOf(contract).some(
      ({ ports: { [name]: port, ...ports } }) =>
        port?.kind === 'pointer' && !(within && sharesPointer(port, (ports as Binding['ports'])[within])),
    );
    return used ? portBytes(contract, name) : 0;
  };
  const ctx = sizeOf('ctx');
  const iv = Math.max(sizeOf('iv'), sizeOf('chain'));
  return {
    ctx,
    'second ctx': ctx,
    key: sizeOf('key', 'ctx'),
    iv,
    data: sizeOf('data'),
    out: sizeOf('out', 'data'),
  };
}

/** The RAM left for the stack when the static data and one of each buffer are packed tight. */
export function spareRam(kernel: Kernel): number {
  return kernel.program.device.ramEnd + 1 - inARow(kernel, ONE_OF_EACH, firstFreeAddress(kernel)).end;
}

/** The most stack that leaves room for a second context. */
export function stackBesideTwoContexts(kernel: Kernel): number {
  return spareRam(kernel) - bufferSizes(kernel).ctx - kernel.contract.alignment;
}

/** Buffers one after the other, each at the next address that `@align` allows. */
function inARow(
  kernel: Kernel,
  names: BufferName[],
  start: number,
): { buffers: Layout['buffers']; end: number } {
  const sizes = bufferSizes(kernel);
  const buffers: Layout['buffers'] = {};
  let end = start;
  for (const name of names) {
    const address = sizes[name] > 0 ? alignedUp(kernel, end) : end;
    buffers[name] = address;
    end = address + sizes[name];
  }
  return { buffers, end };
}

function alignedUp({ contract: { alignment } }: Kernel, address: number): number {
  return Math.ceil(address / alignment) * alignment;
}

function liesInARow({ contract }: Kernel): boolean {
  return contract.alignment > 1 || isUnconventional(contract);
}

/**
 * For code that asks for alignment, or that is outside the C convention. The latter may use fixed addresses at
 * the bottom of RAM and set its own stack at the top, so its buffers lie between the two.
 */
function layOutInARow(kernel: Kernel, wish: LayoutWish): Layout {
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
  const least = apart ? Math.max(0, Math.min(Math.floor((2 * slack) / 3), slack - PAGE)) : 0;
  const shift = least + (((wish.turn * STRIDE * contract.alignment) % PAGE) % (slack + 1));
  const { buffers, end } = inARow(kernel, names, first + shift - (shift % contract.alignment));
  const drop = dropOfStack(kernel, wish.stack, wish.turn);
  const flashContexts = inFlash
    ? copies.slice(0, two ? 2 : 1).map((offset) => alignedUp(kernel, program.image.length) + offset)
    : [];
  return {
    buffers,
    stack: {
      floor: apart && names.every((name) => bufferSizes(kernel)[name] === 0) ? first : end,
      top: ramEnd - (!apart && drop <= ramEnd + 1 - stack - end ? drop : 0),
    },
    flashContexts,
  };
}

/** The flash that `lpm` reaches past the image. */
export function spareFlash(kernel: Kernel): number {
  const { device, image } = kernel.program;
  return Math.min(device.flashBytes, LPM_REACH) - alignedUp(kernel, image.length);
}

function firstFreeAddress({ program }: Kernel): number {
  return Math.max(program.device.ramStart, program.staticRam.address + program.staticRam.size);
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
  const wanted = names.filter((name) => sizes[name] > 1);
  const first = wanted.at(wish.turn % (wanted.length + 1));
  const others = noise.shuffled(names.filter((name) => name !== first));
  if (twoContexts) others.push('second ctx');
  const sweep = Math.floor(wish.turn / turnsOfOnePlace(wanted.length, slack));
  let next = firstFreeAddress(kernel);
  let { ramEnd: ceiling } = kernel.program.device;
  let drop = dropOfStack(kernel, wish.stack, sweep);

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
  const sizes = bufferSizes(kernel);
  const wanted = ONE_OF_EACH.map((name) => sizes[name]).filter((size) => size > 1);
  if (liesInARow(kernel)) return Math.max(PAGE / kernel.contract.alignment, sweepsOver(stack));
  return sweepsOver(Math.max(stack, ...wanted)) * turnsOfOnePlace(wanted.length, spareRam(kernel) - stack);
}

/** How far below the end of RAM the stack must start, for a boundary to lie among the bytes that it uses. */
function dropOfStack({ program }: Kernel, stack: number, sweep: number): number {
  const places = Math.max(1, Math.min(stack, PAGE));
  return PAGE - shiftToBoundary(program.device.ramEnd + 1 - places, places, sweep);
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
