import type { Direction } from '../../ciphers/cipher.ts';
import { counterOf } from '../../ciphers/counters.ts';
import { type Contract, isStream, isUnconventional } from '../../harness/contract.ts';
import { directionsOf, type Message } from '../../harness/message.ts';
import type { Noise } from '../../harness/noise.ts';
import { type Exam, generatedExam } from './exam.ts';

/** Enough keystream for a fair mean, and to pass every table switch of HC-128 twice. */
const LONG_STREAM_BYTES = 8192;
/** Enough to leave a position, in bytes or in words, with bits set in its high byte, and HC-128 in its second table. */
const USED_STREAM_BYTES = 3200;
/** Salsa20's and ChaCha20's. */
const USUAL_BLOCK_BYTES = 64;
/** More than a kernel's buffer of keystream is likely to hold. */
const REFILLING_BYTES = 320;
const SWEEP_BYTES = 8192;
/** A carry into this byte ends there, and changes its sign, which a test for a carry may mistake for one. */
const SIGN_TURNS = 0x7f;
const EDGES = [0x00, 0x01, 0x7f, 0x80, 0xfe, 0xff];

export function randomMessage(contract: Contract, direction: Direction, noise: Noise, calls = 1): Message {
  const { keyBytes, ivBytes, bytes } = contract;
  const iv = ivBytes > 0 ? noise.bytes(ivBytes) : undefined;
  return { direction, key: contract.key ?? noise.bytes(keyBytes), iv, input: noise.bytes(calls * bytes) };
}

/** The first message's key serves all, and is set up once. */
function underOneKey(messages: Message[]): Message[] {
  return messages.map((message, index) => ({ ...message, key: messages[0].key, keyed: index > 0 }));
}

/** Fresh input for each direction, under one key. */
export function randomExam(contract: Contract, noise: Noise): Exam {
  const messages = directionsOf(contract).map((direction) => randomMessage(contract, direction, noise));
  return generatedExam(
    contract,
    contract.key ? 'Random data' : 'Random keys and data',
    underOneKey(messages),
  );
}

/** With no context, or outside the C convention, the state may be static: the kernel does not claim to serve two. */
export function servesTwo(contract: Contract): boolean {
  return contract.context > 0 && !isUnconventional(contract);
}

/** The inputs and the sequences of calls on which kernels that pass the published vectors go wrong. */
export function pointedExams(contract: Contract, noise: Noise): Exam[] {
  const eachDirection = directionsOf(contract).flatMap((direction) => {
    const random = (calls = 1): Message => randomMessage(contract, direction, noise, calls);
    const filled = (byte: number): Message => {
      const { key, iv, input } = random();
      return { direction, key: contract.key ?? key.fill(byte), iv: iv?.fill(byte), input: input.fill(byte) };
    };
    const stream = isStream(contract);
    const inARow = random(stream ? Math.max(3, Math.ceil(LONG_STREAM_BYTES / contract.bytes)) : 3);
    const turns = stream ? Math.max(2, Math.ceil(REFILLING_BYTES / contract.bytes)) : 2;
    const used = random(stream ? callsIntoABlock(contract) : 2);
    return [
      { ...generatedExam(contract, 'Several calls in a row', [inARow]), long: true, moving: true },
      generatedExam(contract, contract.key ? 'A second message' : 'A second key on a used context', [
        random(),
        random(),
      ]),
      generatedExam(contract, 'All bits 0, then all bits 1', [filled(0x00), filled(0xff)]),
      ...(servesTwo(contract)
        ? [generatedExam(contract, 'Two contexts in turn', [random(turns), random(turns)], true)]
        : []),
      ...(contract.ivBytes > 0
        ? [
            generatedExam(contract, 'A new IV on a used context', [
              used,
              { ...random(2), key: used.key, keyed: true },
            ]),
          ]
        : []),
      ...(contract.reference ? [sweep(contract, random, noise)] : []),
      ...carries(contract, random, noise).map((message) =>
        generatedExam(contract, 'The counter at each carry', [message]),
      ),
    ];
  });
  const blank = directionsOf(contract).map((direction) => ({
    ...generatedExam(contract, 'Registers and free RAM all 0', [randomMessage(contract, direction, noise)]),
    blank: true,
  }));
  return [...eachDirection, ...aftermaths(contract, noise), ...blank];
}

/** Calls that use up a few blocks and, if the kernel buffers its keystream, stop inside one: their number shares no factor with a buffer's size. */
function callsIntoABlock({ bytes }: Contract): number {
  let calls = Math.ceil(USED_STREAM_BYTES / bytes);
  while ([2, 3, 5].some((factor) => calls % factor === 0)) calls++;
  return calls;
}

/** The size of the blocks, in a stream that may count them where the lab cannot preset the count. */
export function unpresetBlockBytes({ cipher, counter, reference, entries }: Contract): number | undefined {
  if (reference) return entries.iv && USUAL_BLOCK_BYTES;
  return cipher?.kind === 'stream' && !counter ? cipher.counter?.blockBytes : undefined;
}

/** What one call leaves in the context must not spoil a call of another kind. */
function aftermaths(contract: Contract, noise: Noise): Exam[] {
  const directions = directionsOf(contract);
  const random = (direction: Direction): Message => randomMessage(contract, direction, noise);
  const { cipher, counter } = contract;
  const exams: Exam[] = [];
  if (directions.length > 1) {
    const inTurn = (['decrypt', 'encrypt', 'decrypt'] as const).map(random);
    exams.push(generatedExam(contract, 'Both directions in turn', underOneKey(inTurn)));
  }
  if (directions.length > 1 && servesTwo(contract))
    for (const pair of [directions, directions.toReversed()]) {
      const messages = pair.map((direction) => randomMessage(contract, direction, noise, 2));
      exams.push(generatedExam(contract, 'Two contexts, one each way', messages, true));
    }
  if (cipher?.kind === 'stream' && cipher.counter && counter) {
    const far = { ...random(directions[0]), block: counterOf(new Uint8Array(counter.length).fill(1)) };
    exams.push(
      generatedExam(contract, 'A new IV after a high counter', underOneKey([far, random(directions[0])])),
    );
  }
  const unpreset = unpresetBlockBytes(contract);
  if (unpreset) {
    const calls = Math.ceil((257 * unpreset) / contract.bytes);
    const far = randomMessage(contract, directions[0], noise, calls);
    exams.push(
      generatedExam(contract, 'Past block 255, then a new IV', underOneKey([far, random(directions[0])])),
    );
  }
  return exams;
}

/** With no published vectors to go by: every input of up to 16 bits, or else many, half of them made of the bytes at which carries turn. */
function sweep(contract: Contract, random: (calls: number) => Message, noise: Noise): Exam {
  const { bytes } = contract;
  const every = bytes <= 2;
  const message = random(every ? 256 ** bytes : Math.ceil(SWEEP_BYTES / bytes));
  const input = message.input.map((byte, at) => {
    const call = Math.floor(at / bytes);
    return every
      ? call >> (8 * (at % bytes))
      : call % 2 === 0
        ? byte
        : EDGES[noise.between(0, EDGES.length - 1)];
  });
  return generatedExam(contract, every ? 'Every input' : 'Many inputs', [{ ...message, input }]);
}

/** For each byte of the counter, a message during which a carry runs through it. */
function carries(contract: Contract, random: (calls: number) => Message, noise: Noise): Message[] {
  const { cipher, mode, bytes, blockBytes, counter } = contract;
  if (blockBytes && mode === 'ctr') {
    const lanes = bytes / blockBytes;
    // A nonce and a count from 0 is the usual IV, and a test for a carry may mistake its zeros for one.
    const fromZero = Array.from({ length: blockBytes - 1 }, (_, index) => ({
      ...random(2),
      iv: new Uint8Array(blockBytes).fill(0xff, blockBytes - 1 - index),
    }));
    const inEachLane = Array.from({ length: blockBytes * lanes }, (_, index) => {
      const message = random(2);
      const full = 1 + Math.floor(index / lanes);
      const iv = message.iv?.fill(0xff, blockBytes - full) ?? new Uint8Array(blockBytes);
      if (full < blockBytes) iv[blockBytes - full - 1] = SIGN_TURNS;
      iv[blockBytes - 1] -= index % lanes;
      return { ...message, iv };
    });
    return [...inEachLane, ...fromZero];
  }
  if (cipher?.kind === 'stream' && cipher.counter && counter) {
    const { blockBytes: each } = cipher.counter;
    /** The carry through `full` bytes comes after so many blocks. */
    const preset = (full: number, after: number, above: (at: number) => number): Message => {
      const digits = Array.from({ length: counter.length }, (_, at) => (at < full ? 0xff : above(at)));
      return {
        ...random(Math.ceil((after * each + 1) / bytes)),
        block: counterOf(digits) + 1n - BigInt(after),
      };
    };
    // Bytes above the carry that are 0 would hide one that is not loaded, or loaded from another's place.
    const telling = (): number => noise.between(1, 0xfe);
    const lengths = Array.from({ length: counter.length }, (_, full) => full);
    const lanes = Array.from({ length: Math.min(Math.ceil(bytes / each), 0xff) }, (_, lane) => lane);
    return [
      ...lengths.slice(1).map((full) => preset(full, 1, () => 0)),
      ...lengths.map((full) => preset(full, 1, (at) => (at === full ? SIGN_TURNS : telling()))),
      ...lanes.flatMap((lane) => [1, counter.length - 1].map((full) => preset(full, lane + 2, telling))),
    ];
  }
  return [];
}
