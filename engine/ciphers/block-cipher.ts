import type { BlockCipher, Direction, Intermediate, Trace } from './cipher.ts';
import { requireLength } from './lengths.ts';
import { toBytes, toCells } from './packing.ts';

/** A block cipher whose state is its block cut into big-endian cells, as the shape of `input` says. */
interface Definition<RoundKeys>
  extends Omit<BlockCipher, 'kind' | 'blockBytes' | 'shape' | 'keyed'>,
    Record<Direction, (roundKeys: RoundKeys, state: Uint32Array, trace?: Trace) => void> {
  input: Intermediate;
  schedule(key: Uint8Array, trace?: Trace): RoundKeys;
}

/** Adds what every such model needs: checking lengths, packing bytes and tracing the input. */
export function blockCipher<RoundKeys>(definition: Definition<RoundKeys>): BlockCipher {
  const { input, schedule, encrypt, decrypt, ...variant } = definition;
  const { cells, cellBits } = input.shape;
  const blockBytes = (cells * cellBits) / 8;
  return {
    ...variant,
    kind: 'block',
    blockBytes,
    shape: input.shape,
    keyed(key, keyTrace) {
      requireLength('key', key, variant.keyBytes);
      const roundKeys = schedule(key, keyTrace);
      const onBytes = (rounds: typeof encrypt) => (block: Uint8Array, trace?: Trace) => {
        requireLength('block', block, blockBytes);
        const state = toCells(block, cellBits);
        trace?.(input, 0, state);
        rounds(roundKeys, state, trace);
        return toBytes(state, cellBits);
      };
      return { encrypt: onBytes(encrypt), decrypt: onBytes(decrypt) };
    },
  };
}
