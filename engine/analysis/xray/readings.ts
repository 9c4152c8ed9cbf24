import type { Convoy, Halt } from './convoy.ts';
import { CONSTANT, RUNS, type SignatureTable, signaturesOfByte, varietyOf } from './signatures.ts';

/**
 * Looks up the signatures of a list of bytes, at one halt after another. Most of a large buffer is as it was at
 * the halt before, in every run, and is not looked up again.
 */
export class Readings {
  /** For each bit: its signature, and that signature's number or its variety. The next reading overwrites them. */
  signatures = new Int32Array(0);
  numbers = new Int32Array(0);
  readonly #convoy: Convoy;
  readonly #table: SignatureTable;
  readonly #column = new Uint8Array(RUNS);
  readonly #words = new Int32Array(this.#column.buffer);
  /** The columns that were read last, by place in the list. */
  #known = new Int32Array(0);

  constructor(convoy: Convoy, table: SignatureTable) {
    this.#convoy = convoy;
    this.#table = table;
  }

  read(halt: Halt, addresses: number[]): void {
    if (8 * addresses.length > this.numbers.length) this.#renew(2 * addresses.length);
    const { signatures, numbers } = this;
    for (let byte = 0; byte < addresses.length; byte++) {
      this.#convoy.column(halt, addresses[byte], this.#column);
      if (!this.#isNews(byte)) continue;
      signaturesOfByte(this.#column, 0, signatures, 16 * byte);
      for (let bit = 8 * byte; bit < 8 * byte + 8; bit++) {
        const number = this.#table.find(signatures[2 * bit], signatures[2 * bit + 1]);
        numbers[bit] = number >= 0 ? number : varietyOf(signatures[2 * bit], signatures[2 * bit + 1]);
      }
    }
  }

  /** Keeps the column, and says whether it differs from the last one at this place. */
  #isNews(byte: number): boolean {
    const [words, known] = [this.#words, this.#known];
    let difference = 0;
    for (let word = 0, at = byte * words.length; word < words.length; word++, at++) {
      difference |= known[at] ^ words[word];
      known[at] = words[word];
    }
    return difference !== 0;
  }

  /** As if so many bytes of zeros had been read. */
  #renew(bytes: number): void {
    this.#known = new Int32Array(bytes * this.#words.length);
    this.signatures = new Int32Array(16 * bytes);
    this.numbers = new Int32Array(8 * bytes).fill(CONSTANT);
  }
}
