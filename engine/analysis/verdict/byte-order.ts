import type { Contract } from '../../harness/contract.ts';
import { type Message, modelAnswer } from '../../harness/message.ts';
import { differingBytes } from './cases.ts';

/** A way to store a key or a block. Each is its own inverse. */
interface Order {
  phrase: string;
  /** The index that a byte of `length` bytes moves to, or `undefined` if the order does not fit that length. */
  move(index: number, length: number): number | undefined;
}

const AS_PRINTED: Order = { phrase: 'as printed', move: (index) => index };
const ORDERS: Order[] = [
  AS_PRINTED,
  { phrase: 'with all its bytes reversed', move: (index, length) => length - 1 - index },
  ...[4, 2, 8].flatMap((word): Order[] => [
    {
      phrase: `with the bytes of each ${8 * word}-bit word reversed`,
      move: (index, length) => (length % word === 0 ? index ^ (word - 1) : undefined),
    },
    {
      phrase: `with its ${8 * word}-bit words in reverse order`,
      move: (index, length) => (length % word === 0 ? (length - 1 - index) ^ (word - 1) : undefined),
    },
  ]),
];

function reorder(order: Order, bytes: Uint8Array, length = bytes.length): Uint8Array | undefined {
  if (bytes.length % length !== 0 || order.move(0, length) === undefined) return undefined;
  return bytes.map((_, index) => bytes[index - (index % length) + (order.move(index % length, length) ?? 0)]);
}

/**
 * Says in which byte order a wrong output would be right, if there is one. The message should be random,
 * since symmetric input fits several orders; for a stream cipher its data should be zeros.
 */
export function byteOrderHint(contract: Contract, message: Message, output: Uint8Array): string | undefined {
  const { cipher } = contract;
  const block = cipher?.kind === 'block' ? cipher.blockBytes : Math.min(contract.bytes, 16);
  const stream = cipher?.kind === 'stream';
  for (const keyOrder of ORDERS) {
    for (const inputOrder of ORDERS) {
      const key = reorder(keyOrder, message.key);
      const input = stream ? message.input : reorder(inputOrder, message.input, block);
      const iv = message.iv && reorder(inputOrder, message.iv);
      if (!key || !input || (message.iv && !iv)) continue;
      const model = modelAnswer(contract, { ...message, key, iv, input })?.output;
      const outputOrder = ORDERS.find((order) => {
        const reordered = model && reorder(order, model, block);
        return reordered && differingBytes(output, reordered).length === 0;
      });
      if (!outputOrder) continue;
      const habits = [
        ['reads the key', keyOrder],
        [stream ? 'reads the IV' : 'reads each block', inputOrder],
        [stream ? 'writes the keystream' : 'writes each block', outputOrder],
      ] as const;
      const unusual = habits
        .filter(([, order]) => order !== AS_PRINTED)
        .map(([verb, { phrase }]) => `${verb} ${phrase}`);
      if (unusual.length === 0) return undefined;
      return `The cipher is right but the byte order is not: the kernel ${new Intl.ListFormat('en').format(unusual)}. Bytes lie in memory as the vectors print them, the first hex pair at the lowest address.`;
    }
  }
  return undefined;
}
