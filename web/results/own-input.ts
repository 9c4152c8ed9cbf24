import { create } from 'zustand';
import { type Direction, type KernelFacts, parseHex, type RunInput } from '../../engine/index.ts';
import { useWorkspace } from '../workspace/store.ts';

export type Field = 'key' | 'iv' | 'data';

interface Typed {
  direction: Direction;
  /** By `scopeOf`. */
  fields: Record<string, Partial<Record<Field, string>>>;
}

/** What was typed outlasts the form, which goes whenever the kernel does not build. */
export const useTyped = create<Typed>(() => ({ direction: 'encrypt', fields: {} }));

/** Kernels of one cipher share what was typed, so that they can be compared. It would fit no other. */
function scopeOf({ cipher }: KernelFacts): string {
  return cipher ? `cipher ${cipher.name}` : `kernel ${useWorkspace.getState().id}`;
}

export function typeField(kernel: KernelFacts, field: Field, text: string): void {
  const scope = scopeOf(kernel);
  useTyped.setState(({ fields }) => ({
    fields: { ...fields, [scope]: { ...fields[scope], [field]: text } },
  }));
}

/** The bytes, or why the text is not hex. */
export function readHex(text: string): Uint8Array | string {
  try {
    return parseHex(text);
  } catch (error) {
    return (error as Error).message;
  }
}

/** The fields that a kernel needs, with zeros for what has not been typed. A helper's data is not zeros, which would show nothing. */
export function fieldsFor(kernel: KernelFacts, typed: Typed): { key: string; iv?: string; data: string } {
  const {
    key = kernel.key ?? '00'.repeat(kernel.keyBytes),
    iv = '00'.repeat(kernel.ivBytes),
    data = (kernel.cipher ? '00' : 'b4').repeat(kernel.cipher?.blockBytes ?? kernel.bytes),
  } = kernel.unbound ? {} : (typed.fields[scopeOf(kernel)] ?? {});
  return { key: kernel.keyBytes > 0 ? key : '', iv: kernel.ivBytes > 0 ? iv : undefined, data };
}

export function inputOf(
  direction: Direction,
  { key, iv, data }: ReturnType<typeof fieldsFor>,
): RunInput | string {
  const input = {
    direction,
    key: readHex(key),
    iv: iv === undefined ? iv : readHex(iv),
    data: readHex(data),
  };
  return [input.key, input.iv, input.data].find((bytes) => typeof bytes === 'string') ?? (input as RunInput);
}

/** A note for data that ends inside a block. A keystream has no need of one. */
export function paddingOf({ cipher, mode, bytes }: KernelFacts, text: string): string | undefined {
  const [data, block] = [readHex(text), cipher?.blockBytes ?? bytes];
  if (typeof data === 'string' || data.length % block === 0) return undefined;
  if (cipher?.kind === 'stream' || mode === 'ctr') return undefined;
  return `The last block has ${data.length % block} of ${block} bytes. Zeros fill it, and its output is cut.`;
}
