import type { BlockCipher, Direction, Mode, Trace } from './cipher.ts';
import { requireLength } from './lengths.ts';
import { toCells } from './packing.ts';

/**
 * Runs a mode of operation over `data`, changing none of its arguments. `chain` is the IV or the first
 * counter; the one returned continues the message. In `ctr` the counter is the whole block, big-endian,
 * and a partial last block uses up a count. A whole block's trace has the mode's own texts too, as `outer` values.
 */
export function applyMode(
  cipher: BlockCipher,
  mode: Mode,
  direction: Direction,
  key: Uint8Array,
  chain: Uint8Array | undefined,
  data: Uint8Array,
  traceOfBlock?: (block: number) => Trace,
  keyTrace?: Trace,
): { output: Uint8Array; chain: Uint8Array | undefined } {
  const size = cipher.blockBytes;
  if (mode !== 'ctr' && data.length % size !== 0) {
    throw new Error(
      `In ${mode} the data must be whole blocks of ${size} bytes, but has ${data.length} bytes.`,
    );
  }
  if (mode !== 'ecb') {
    if (!chain) throw new Error(`The mode ${mode} needs an IV of ${size} bytes.`);
    requireLength('IV', chain, size);
  }
  const keyed = cipher.keyed(key, keyTrace);
  const output = new Uint8Array(data.length);
  const link = Uint8Array.from(chain ?? []);

  function process(block: Uint8Array, trace?: Trace): Uint8Array {
    if (mode === 'ecb') return keyed[direction](block, trace);
    if (mode === 'ctr') {
      const keystream = keyed.encrypt(link, trace);
      increment(link);
      return xor(block, keystream);
    }
    const encrypting = direction === 'encrypt';
    const result = encrypting
      ? keyed.encrypt(xor(block, link), trace)
      : xor(keyed.decrypt(block, trace), link);
    link.set(encrypting ? result : block);
    return result;
  }

  /** In `cbc` the ciphertext is left out: it is the cipher's own first value, or its last. */
  function processFramed(block: Uint8Array, trace: Trace, first: boolean): Uint8Array {
    const { shape } = cipher;
    const [given, made] = direction === 'encrypt' ? ['plaintext', 'ciphertext'] : ['ciphertext', 'plaintext'];
    let reached = 0;
    const tell = (layer: 'mode' | 'output', text: string, bytes: Uint8Array): void => {
      if (mode === 'cbc' && text === 'ciphertext') return;
      const phrase = `in the ${text}`;
      trace({ kind: 'state', layer, phrase, shape, outer: true }, reached, toCells(bytes, shape.cellBits));
    };
    if (mode === 'cbc' && first) tell('mode', 'IV', link);
    tell('mode', given, block);
    const result = process(block, (value, round, cells) => {
      reached = round;
      trace(value, round, cells);
    });
    tell('output', made, result);
    return result;
  }

  for (let offset = 0; offset < data.length; offset += size) {
    const [block, trace] = [data.subarray(offset, offset + size), traceOfBlock?.(offset / size)];
    const framed = trace && mode !== 'ecb' && block.length === size;
    output.set(framed ? processFramed(block, trace, offset === 0) : process(block, trace), offset);
  }
  return { output, chain: mode === 'ecb' ? undefined : link };
}

function xor(bytes: Uint8Array, mask: Uint8Array): Uint8Array {
  return bytes.map((byte, index) => byte ^ mask[index]);
}

function increment(counter: Uint8Array): void {
  for (let index = counter.length - 1; index >= 0; index--) {
    counter[index]++;
    if (counter[index] !== 0) return;
  }
}

/** The chaining value that follows a call, from the one before it and the call's ciphertext. */
export function chainAfter(mode: Mode, chain: Uint8Array, ciphertext: Uint8Array): Uint8Array {
  if (mode !== 'ctr') return ciphertext.slice(-chain.length);
  const next = chain.slice();
  for (let at = next.length - 1, carry = ciphertext.length / chain.length; at >= 0; at--, carry >>= 8) {
    carry += next[at];
    next[at] = carry;
  }
  return next;
}
