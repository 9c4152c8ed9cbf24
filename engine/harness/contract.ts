import { ciphers, findCipher } from '../ciphers/catalogue.ts';
import type { Cipher, Mode } from '../ciphers/cipher.ts';
import type { Program } from '../toolchain/program.ts';
import type { Diagnostic } from '../toolchain/source.ts';
import { checkAgreement } from './agreement.ts';
import type { PortName } from './binding.ts';
import { Declarations } from './declarations.ts';
import { type Entries, type Entry, readEntries } from './entries.ts';
import type { Answer, Message } from './message.ts';
import { type OwnVector, readAlignment, readBakedKey, readSizes, readVectors } from './own-cipher.ts';

/** What a kernel's annotations promise, with the defaults filled in. */
export interface Contract {
  title: string;
  cipher?: Cipher;
  /** Data bytes per call. */
  bytes: number;
  /** Of a block cipher. */
  blockBytes?: number;
  context: number;
  keyBytes: number;
  /** The IV of a stream cipher or the chaining value of a mode; 0 where there is neither. */
  ivBytes: number;
  mode: Mode;
  schedule: 'ram' | 'flash';
  counter?: { offset: number; length: number; order: 'le' | 'be' };
  /** Every buffer starts at a multiple of this. */
  alignment: number;
  /** The only key that the code works with. */
  key?: Uint8Array;
  /** Those that the annotations give. */
  vectors: OwnVector[];
  entries: Entries;
  /** With no cipher: another kernel that gives the right answers. `identity` changes with its code. */
  reference?: { identity: string; answer(message: Message): Answer };
}

/** Whether there is anything to compare a kernel's output with. */
export function isCompared({ cipher, reference, vectors }: Contract): boolean {
  return cipher !== undefined || reference !== undefined || vectors.length > 0;
}

/** Known to the lab or not, a stream cipher has an `iv` entry, and no other has. */
export function isStream({ entries }: Pick<Contract, 'entries'>): boolean {
  return entries.iv !== undefined;
}

export function entriesOf({ entries }: Pick<Contract, 'entries'>): Entry[] {
  return Object.values(entries);
}

/** Whether any entry is outside the C convention. */
export function isUnconventional(contract: Contract): boolean {
  return entriesOf(contract).some(({ unconventional }) => unconventional);
}

/** With no `setup`, and no entry that is handed the key itself, the context starts as a copy of the key. */
export function takesKeyAsContext({ entries }: Contract): boolean {
  const users = [entries.iv, entries.encrypt, entries.decrypt].flatMap((entry) => entry?.ports ?? []);
  return !entries.setup && users.some(({ ctx, key }) => ctx && !key);
}

export function portBytes({ context, keyBytes, ivBytes, bytes }: Contract, name: PortName): number {
  return { ctx: context, key: keyBytes, iv: ivBytes, chain: ivBytes, data: bytes, out: bytes }[name];
}

export interface Kernel {
  program: Program;
  contract: Contract;
}

/** The length of the key, the IV and the data when no cipher says. */
const UNKNOWN_CIPHER_BYTES = 16;
const MODES: readonly Mode[] = ['ecb', 'cbc', 'ctr'];

/** Reads a program's annotations. There is no contract when a diagnostic is an error. `referenced` says that it will get a reference. */
export function readContract(
  program: Program,
  referenced = false,
): { contract?: Contract; diagnostics: Diagnostic[] } {
  const declared = new Declarations(program);
  const cipherNames = ciphers.map(({ name }) => name);
  const cipher = findCipher(declared.choice('cipher', cipherNames) ?? '');
  const mode = declared.choice('mode', MODES) ?? 'ecb';
  const key = readBakedKey(declared);
  const vectors = readVectors(declared, key);
  const entries = readEntries(program, declared, {
    compared: declared.all('cipher').length + vectors.length > 0 || referenced,
    chained: mode !== 'ecb',
    bakedKey: key !== undefined,
  });
  const inRegisters = (name: PortName): number | undefined =>
    entriesOf({ entries }).flatMap(({ ports: { [name]: port } }) =>
      port?.kind === 'registers' ? port.registers.length : [],
    )[0];
  const sizes = readSizes(declared);
  if (cipher && Object.keys(sizes).length > 0)
    declared.error(declared.where('sizes'), `The lab knows the sizes of ${cipher.title}; remove @sizes.`);
  const [vector] = vectors;
  const ownBlock = entries.iv ? undefined : (sizes.block ?? vector?.iv?.length ?? vector?.plaintext.length);
  const blockBytes = cipher ? (cipher.kind === 'block' ? cipher.blockBytes : undefined) : ownBlock;
  const context = declared.size('context', 0) ?? inRegisters('ctx');
  const ownKey =
    sizes.key ??
    vector?.key.length ??
    key?.length ??
    inRegisters('key') ??
    (entries.setup ? undefined : context);
  const keyBytes = cipher?.keyBytes ?? ownKey ?? UNKNOWN_CIPHER_BYTES;
  const ownIv =
    (entries.iv ? (sizes.iv ?? vector?.iv?.length) : undefined) ?? blockBytes ?? UNKNOWN_CIPHER_BYTES;
  const contract: Contract = {
    title: declared.single('title')?.text || program.main.replace(/^.*\//, ''),
    cipher,
    bytes:
      declared.size('bytes', 1) ?? inRegisters('data') ?? blockBytes ?? sizes.block ?? UNKNOWN_CIPHER_BYTES,
    blockBytes,
    context: context ?? (entriesOf({ entries }).some(({ ports }) => ports.ctx) ? keyBytes : 0),
    keyBytes,
    ivBytes: cipher?.kind === 'stream' ? cipher.ivBytes : mode !== 'ecb' || entries.iv ? ownIv : 0,
    mode,
    schedule: declared.choice('schedule', ['ram', 'flash']) ?? 'ram',
    counter: readCounter(declared),
    alignment: readAlignment(declared),
    key,
    vectors,
    entries,
  };
  if (!declared.failed) checkAgreement(contract, program.device, declared);
  return { contract: declared.failed ? undefined : contract, diagnostics: declared.diagnostics };
}

function readCounter(declared: Declarations): Contract['counter'] {
  const annotation = declared.single('counter');
  if (!annotation) return undefined;
  const [, offset, length, order] = /^(\w+)\s+(\w+)\s+(le|be)$/.exec(annotation.text.toLowerCase()) ?? [];
  if (Number.isInteger(Number(offset)) && Number.isInteger(Number(length)) && Number(length) > 0) {
    return { offset: Number(offset), length: Number(length), order: order === 'le' ? 'le' : 'be' };
  }
  declared.error(annotation, 'Write `@counter OFFSET LENGTH le` (or `be`), as in `@counter 32 8 le`.');
  return undefined;
}
