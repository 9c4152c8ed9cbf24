import type { Keystream, StreamCipher, Trace } from './cipher.ts';
import { requireLength } from './lengths.ts';

/** A cipher's running state. */
export interface Generator extends Pick<Keystream, 'seek'> {
  /** Traces the state as it stands. */
  show(trace: Trace): void;
  /** The fewest bytes that it makes at once. */
  next(trace?: Trace): Uint8Array;
}

interface Definition<Keys> extends Omit<StreamCipher, 'kind' | 'keyed'> {
  schedule(key: Uint8Array, trace?: Trace): Keys;
  start(keys: Keys, iv: Uint8Array, trace?: Trace): Generator;
}

/** Adds what every stream model needs: checking lengths, and handing out any number of bytes. */
export function streamCipher<Keys>({ schedule, start, ...variant }: Definition<Keys>): StreamCipher {
  return {
    ...variant,
    kind: 'stream',
    keyed(key, keyTrace) {
      requireLength('key', key, variant.keyBytes);
      const keys = schedule(key, keyTrace);
      return {
        start(iv, trace) {
          requireLength('IV', iv, variant.ivBytes);
          return keystreamOf(start(keys, iv, trace));
        },
      };
    },
  };
}

function keystreamOf({ show, next, seek }: Generator): Keystream {
  let left: Uint8Array = new Uint8Array();
  return {
    take(length, trace) {
      if (trace) show(trace);
      const bytes = new Uint8Array(length);
      for (let at = 0; at < length; ) {
        if (left.length === 0) left = next(trace);
        const piece = left.subarray(0, length - at);
        bytes.set(piece, at);
        at += piece.length;
        left = left.subarray(piece.length);
      }
      return bytes;
    },
    seek:
      seek &&
      ((block) => {
        left = new Uint8Array();
        seek(block);
      }),
  };
}
