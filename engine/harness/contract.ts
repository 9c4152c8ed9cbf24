import { ciphers, findCipher } from '../ciphers/catalogue.ts';
import type { Cipher, Mode } from '../ciphers/cipher.ts';
import type { Program } from '../toolchain/program.ts';
import type { Diagnostic } from '../toolchain/source.ts';
import { Declarations } from './declarations.ts';
import { type Entries, readEntries } from './entries.ts';
import type { Answer, Message } from './message.ts';

export type { Role } from './entries.ts';

/** What a kernel's annotations promise, with the defaults filled in. */
export interface Contract {
  title: string;
  cipher?: Cipher;
  /** Data bytes per call. */
  bytes: number;
  context: number;
  keyBytes: number;
  /** The IV of a stream cipher or the chaining value of a mode; 0 where there is neither. */
  ivBytes: number;
  mode: Mode;
  schedule: 'ram' | 'flash';
  counter?: { offset: number; length: number; order: 'le' | 'be' };
  entries: Entries;
  /** With no cipher: another kernel that gives the right answers. `identity` changes with its code. */
  reference?: { identity: string; answer(message: Message): Answer };
}

/** Whether there is anything to compare a kernel's output with. */
export function isCompared({ cipher, reference }: Contract): boolean {
  return cipher !== undefined || reference !== undefined;
}

export interface Kernel {
  program: Program;
  contract: Contract;
}

/** The length of the key, the IV and the data when no cipher says. */
const UNKNOWN_CIPHER_BYTES = 16;
const MODES: readonly Mode[] = ['ecb', 'cbc', 'ctr'];

/** Reads a program's annotations. There is no contract when a diagnostic is an error. */
export function readContract(program: Program): { contract?: Contract; diagnostics: Diagnostic[] } {
  const declared = new Declarations(program);
  const cipherNames = ciphers.map(({ name }) => name);
  const cipher = findCipher(declared.choice('cipher', cipherNames) ?? '');
  const entries = readEntries(program, declared);
  const mode = declared.choice('mode', MODES) ?? 'ecb';
  const blockBytes = cipher?.kind === 'block' ? cipher.blockBytes : UNKNOWN_CIPHER_BYTES;
  const context = declared.size('context', 0);
  const keyBytes = cipher?.keyBytes ?? (entries.setup ? undefined : context) ?? UNKNOWN_CIPHER_BYTES;
  const chained = mode !== 'ecb' || entries.iv !== undefined;
  const contract: Contract = {
    title: declared.single('title')?.text || program.main.replace(/^.*\//, ''),
    cipher,
    bytes: declared.size('bytes', 1) ?? blockBytes,
    context: context ?? keyBytes,
    keyBytes,
    ivBytes: cipher?.kind === 'stream' ? cipher.ivBytes : chained ? blockBytes : 0,
    mode,
    schedule: declared.choice('schedule', ['ram', 'flash']) ?? 'ram',
    counter: readCounter(declared),
    entries,
  };
  if (!declared.failed) checkAgreement(contract, declared);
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

/** Each annotation makes sense alone; do they agree with each other and with the cipher? */
function checkAgreement(contract: Contract, declared: Declarations): void {
  const { cipher, bytes, context, keyBytes, counter, entries } = contract;
  const refuse = (word: string, message: string): void => declared.error(declared.where(word), message);
  if (!entries.setup && context < keyBytes) {
    refuse(
      'context',
      `Without a \`setup\` entry the context starts as a copy of the ${keyBytes}-byte key, so @context must be at least ${keyBytes}.`,
    );
  }
  if (counter && counter.offset + counter.length > context) {
    refuse(
      'counter',
      `The counter ends at byte ${counter.offset + counter.length} of a ${context}-byte context.`,
    );
  }
  if (cipher?.kind === 'block') {
    if (bytes % cipher.blockBytes !== 0) {
      refuse('bytes', `@bytes must be a multiple of ${cipher.title}'s ${cipher.blockBytes}-byte block.`);
    }
    if (entries.iv) {
      declared.error(
        entries.iv.at,
        'The `iv` role is for stream ciphers. With `@mode cbc` or `@mode ctr`, the IV is the third argument of `encrypt`.',
      );
    }
    if (counter)
      refuse('counter', '@counter is for stream ciphers. With `@mode ctr`, the counter is `chain`.');
  }
  if (cipher?.kind === 'stream') {
    if (!declared.single('bytes')) refuse('cipher', 'Say with @bytes how many bytes each call encrypts.');
    if (!entries.iv) refuse('cipher', `${cipher.title} takes an IV: mark its routine with \`; @entry iv\`.`);
    if (contract.mode !== 'ecb') refuse('mode', `${cipher.title} is a stream cipher; remove @mode.`);
    if (contract.schedule === 'flash') {
      refuse('schedule', "A stream cipher's context changes as it runs, so it cannot lie in flash.");
    }
    if (counter && counter.length !== cipher.counter?.bytes) {
      refuse(
        'counter',
        cipher.counter
          ? `${cipher.title}'s block counter has ${cipher.counter.bytes} bytes, not ${counter.length}. A shorter one would reuse keystream.`
          : `${cipher.title} has no block counter; remove @counter.`,
      );
    }
  }
}
