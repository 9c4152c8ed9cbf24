// In CTR the blocks' counters share most of their bits, so a wrong one can seem to be there. The keystream tells:
// deciphered, it is the counter that was used.
import { parseHex } from '../../ciphers/hex.ts';
import { chainAfter } from '../../ciphers/modes.ts';
import type { Contract } from '../../harness/contract.ts';
import type { Case } from '../report.ts';
import type { Take } from '../scene.ts';
import type { Atlas } from './atlas.ts';
import type { Flaw } from './first-fault.ts';
import { wrongBitsOf } from './result-divergence.ts';

/**
 * A block's input, if its keystream is that of a counter near its own: half of the bytes, and at least 3, are
 * within 1 of those due. A call's first block is left out, since a wrong first round key looks the same there.
 */
export function flawInCounter(
  { cipher, mode, bytes }: Contract,
  { values }: Atlas,
  { message, call }: Take,
  { offset, input, actual, wrongBytes }: Case,
): Flaw | undefined {
  const { chain } = call.given;
  if (mode !== 'ctr' || cipher?.kind !== 'block' || !chain || !actual || wrongBytes.length === 0)
    return undefined;
  const size = cipher.blockBytes;
  const start = wrongBytes[0] - (wrongBytes[0] % size);
  const block = ((offset + start) % bytes) / size;
  const [given, made] = [input, actual].map((hex) => parseHex(hex).subarray(start, start + size));
  const value = values.find((one) => one.block === block && one.of.layer === 'input');
  if (block === 0 || !value || made.length < size) return undefined;
  const used = cipher.keyed(message.key).decrypt(made.map((byte, at) => byte ^ given[at]));
  const due = chainAfter(mode, chain, new Uint8Array(block * size));
  const near = used.filter((byte, at) => ((byte - due[at] + 1) & 0xff) <= 2);
  return near.length >= Math.max(3, size / 2)
    ? { value, bits: wrongBitsOf(due, used, value.of.shape) }
    : undefined;
}
