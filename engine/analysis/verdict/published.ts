import type { BlockCipher, BlockVector, Direction, Mode, StreamVector } from '../../ciphers/cipher.ts';
import { parseHex, toHex } from '../../ciphers/hex.ts';
import { chainAfter } from '../../ciphers/modes.ts';
import type { Contract } from '../../harness/contract.ts';
import { directionsOf, inWholeCalls, type Message, modelAnswer } from '../../harness/message.ts';
import type { Noise } from '../../harness/noise.ts';
import type { OwnVector } from '../../harness/own-cipher.ts';
import type { Exam } from './exam.ts';

/** Every published vector that the kernel's key allows, and then its own, in each direction that it has. */
export function publishedExams(contract: Contract, noise: Noise): Exam[] {
  const { cipher, key, vectors } = contract;
  const published = (direction: Direction): Exam[] =>
    cipher?.kind === 'block'
      ? cipher.vectors.map((vector, index) => blockExam(contract, cipher, direction, vector, index, noise))
      : (cipher?.vectors.map((vector, index) => streamExam(contract, direction, vector, index)) ?? []);
  return directionsOf(contract).flatMap((direction) => [
    ...published(direction).filter(({ messages }) => !key || toHex(messages[0].key) === toHex(key)),
    ...vectors.map((vector, index) => ownExam(contract, direction, vector, index)),
  ]);
}

/** How often the vectors are sat again where nothing else is compared: a flag that is read unset hides in half of them. */
const RESITS = 16;

/** With vectors alone, the same exams in turn: each time has other noise and places, and the first has zeros. */
export function resits({ cipher, reference }: Contract, exams: Exam[]): Exam[] {
  if (cipher || reference || exams.length === 0) return [];
  return Array.from({ length: RESITS }, (_, index) => ({
    ...exams[index % exams.length],
    blank: index === 0,
  }));
}

/**
 * There may be no model to say what other lanes should give, so in ECB the vector fills them all. Nor may there be
 * other trials, so it is sent again on the used context; and where no second call tries the chain, that is compared.
 */
function ownExam(contract: Contract, direction: Direction, vector: OwnVector, index: number): Exam {
  const { key, iv, plaintext, ciphertext, at } = vector;
  const [given, wanted] = direction === 'encrypt' ? [plaintext, ciphertext] : [ciphertext, plaintext];
  const padded = inWholeCalls(contract, given);
  const repeated = (bytes: Uint8Array): Uint8Array => padded.map((_, place) => bytes[place % bytes.length]);
  const [input, output] = iv ? [padded, wanted] : [repeated(given), repeated(wanted)];
  const message = { direction, key, iv, input };
  const chained = iv && contract.mode !== 'ecb' && given.length === contract.bytes;
  const answer = { output, chain: chained ? chainAfter(contract.mode, iv, ciphertext) : undefined };
  return {
    kind: 'published',
    title: `Your vector ${index + 1}`,
    source: `${at.file}:${at.line}`,
    messages: [message, { ...message, keyed: true }],
    expected: [answer, answer],
    shown: { offset: 0, length: wanted.length },
  };
}

/** The vector takes a different lane each time where the mode allows, with random blocks in the others. */
function blockExam(
  contract: Contract,
  cipher: BlockCipher,
  direction: Direction,
  vector: BlockVector,
  index: number,
  noise: Noise,
): Exam {
  const { iv, plaintext, ciphertext } = inMode(vector, contract.mode, cipher.blockBytes);
  const [given, wanted] = direction === 'encrypt' ? [plaintext, ciphertext] : [ciphertext, plaintext];
  const offset = contract.mode === 'ecb' ? (index * cipher.blockBytes) % contract.bytes : 0;
  const input = noise.bytes(Math.ceil((offset + given.length) / contract.bytes) * contract.bytes);
  input.set(given, offset);
  const message = { direction, key: parseHex(vector.key), iv, input };
  return examOf(contract, message, index, vector.source, [{ offset, bytes: wanted }]);
}

function streamExam(contract: Contract, direction: Direction, vector: StreamVector, index: number): Exam {
  const parts = vector.stream.map(({ offset, bytes }) => ({ offset, bytes: parseHex(bytes) }));
  const length = Math.max(...parts.map(({ offset, bytes }) => offset + bytes.length));
  const input = inWholeCalls(contract, new Uint8Array(length));
  const message = { direction, key: parseHex(vector.key), iv: parseHex(vector.iv), input };
  return examOf(contract, message, index, vector.source, parts);
}

/** The published bytes stand as printed; the model supplies those around them. */
function examOf(
  contract: Contract,
  message: Message,
  index: number,
  source: string,
  parts: { offset: number; bytes: Uint8Array }[],
): Exam {
  const answer = modelAnswer(contract, message);
  for (const { offset, bytes } of parts) answer?.output.set(bytes, offset);
  const shown = { offset: parts[0].offset, length: parts[0].bytes.length };
  return {
    kind: 'published',
    title: `Vector ${index + 1}`,
    source,
    messages: [message],
    expected: [answer],
    shown,
  };
}

/** A vector of another mode still fixes one block through the bare cipher, which every mode can be asked for. */
function inMode(
  vector: BlockVector,
  mode: Mode,
  blockBytes: number,
): { iv?: Uint8Array; plaintext: Uint8Array; ciphertext: Uint8Array } {
  const [plaintext, ciphertext] = [vector.plaintext, vector.ciphertext].map(parseHex);
  const iv = vector.iv === undefined ? undefined : parseHex(vector.iv);
  if ((vector.mode ?? 'ecb') === mode) return { iv, plaintext, ciphertext };
  const zeros = new Uint8Array(blockBytes);
  const xor = (left: Uint8Array, right: Uint8Array): Uint8Array => zeros.map((_, at) => left[at] ^ right[at]);
  const [into, outOf] =
    vector.mode === 'ctr'
      ? [iv ?? zeros, xor(plaintext, ciphertext)]
      : [xor(plaintext, iv ?? zeros), ciphertext.slice(0, blockBytes)];
  if (mode === 'ctr') return { iv: into, plaintext: zeros, ciphertext: outOf };
  return { iv: mode === 'cbc' ? zeros : undefined, plaintext: into, ciphertext: outOf };
}
