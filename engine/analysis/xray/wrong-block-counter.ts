// In CTR the blocks' counters share most of their bits, so a wrong one can seem to be there. The keystream tells:
// deciphered, it is the counter that was used.
import { chainAfter } from '../../ciphers/modes.ts';
import type { Case } from '../report.ts';
import type { Scene } from '../scene.ts';
import type { Subject } from '../subject.ts';
import type { Atlas } from './atlas.ts';
import type { Flaw } from './first-fault.ts';
import { wrongBitsOf } from './result-divergence.ts';
import { resultOf } from './stores.ts';

/**
 * A block's input, if its keystream is that of a counter near its own: half of the bytes, and at least 3, are
 * within 1 of those due. A wrong first round key looks the same, so another key must give the same counter; and a
 * call's first block is left out, where a wrong constant would.
 */
export function flawInCounter(
  subject: Subject,
  { values }: Atlas,
  scene: Scene,
  { offset, wrongBytes }: Case,
): Flaw | undefined {
  const { cipher, mode, bytes } = subject.contract;
  if (mode !== 'ctr' || cipher?.kind !== 'block' || wrongBytes.length === 0) return undefined;
  const size = cipher.blockBytes;
  const block = Math.floor(((offset + wrongBytes[0]) % bytes) / size);
  const value = values.find((one) => one.block === block && one.of.layer === 'input');
  if (block === 0 || !value) return undefined;
  const own = scene.take(0);
  const other = scene.take(1, { iv: own?.message.iv });
  if (!own?.call.given.chain || !other) return undefined;
  const [used, again] = [own, other].map(({ message, call }) => {
    const made = resultOf(subject, call);
    const keystream = Uint8Array.from(call.given.data ?? [], (byte, at) => byte ^ made[at]);
    return cipher.keyed(message.key).decrypt(keystream.subarray(block * size, (block + 1) * size));
  });
  const due = chainAfter(mode, own.call.given.chain, new Uint8Array(block * size));
  const near = used.filter((byte, at) => ((byte - due[at] + 1) & 0xff) <= 2);
  return near.length >= Math.max(3, size / 2) &&
    String(used) === String(again) &&
    String(used) !== String(due)
    ? { value, bits: wrongBitsOf(due, used, value.of.shape) }
    : undefined;
}
