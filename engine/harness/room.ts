// The buffers that a kernel is handed, and the room that they leave.
import { sharesPointer } from './agreement.ts';
import type { Binding, PortName } from './binding.ts';
import { entriesOf, type Kernel, portBytes } from './contract.ts';

export type BufferName = 'ctx' | 'second ctx' | 'key' | 'iv' | 'data' | 'out';
export type Addresses = Partial<Record<BufferName, number>>;

export const LPM_REACH = 0x10000;
export const ONE_OF_EACH: BufferName[] = ['ctx', 'data', 'key', 'iv', 'out'];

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

/** Those with more than a byte, so that a boundary can lie inside. */
export function buffersThatCross(sizes: Record<BufferName, number>): BufferName[] {
  return ONE_OF_EACH.filter((name) => sizes[name] > 1);
}

/** The RAM left for the stack when the static data and one of each buffer are packed tight. */
export function spareRam(kernel: Kernel): number {
  return kernel.program.device.ramEnd + 1 - inARow(kernel, ONE_OF_EACH, firstFreeAddress(kernel)).end;
}

/** The most stack that leaves room for a second context. */
export function stackBesideTwoContexts(kernel: Kernel): number {
  return spareRam(kernel) - bufferSizes(kernel).ctx - kernel.contract.alignment;
}

/** Buffers one after the other, each at the next address that `@align` allows. The one that wastes most comes last. */
export function inARow(
  kernel: Kernel,
  names: BufferName[],
  start: number,
): { buffers: Addresses; end: number } {
  const sizes = bufferSizes(kernel);
  const buffers: Addresses = {};
  let end = start;
  const waste = (name: BufferName): number => alignedUp(kernel, sizes[name]) - sizes[name];
  for (const name of [...names].sort((a, b) => waste(a) - waste(b))) {
    const address = sizes[name] > 0 ? alignedUp(kernel, end) : end;
    buffers[name] = address;
    end = address + sizes[name];
  }
  return { buffers, end };
}

export function alignedUp({ contract: { alignment } }: Kernel, address: number): number {
  return Math.ceil(address / alignment) * alignment;
}

/** The flash that `lpm` reaches past the image. */
export function spareFlash(kernel: Kernel): number {
  const { device, image } = kernel.program;
  return Math.min(device.flashBytes, LPM_REACH) - alignedUp(kernel, image.length);
}

export function firstFreeAddress({ program }: Kernel): number {
  return Math.max(program.device.ramStart, program.staticRam.address + program.staticRam.size);
}
