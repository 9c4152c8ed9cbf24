// A bit's signature is its value in each of 64 runs, held as two 32-bit words.

export const RUNS = 64;
/** A bit that is 0, or 1, in fewer runs than this could match another by chance. */
const LEAST_VARIETY = 8;

export const UNKNOWN = -1;
export const CONSTANT = -2;
export const RARE = -3;

/** From a byte's value in each run, at `offset + run`, to the signatures of its bits, at `2 * bit` of `into`. */
export function signaturesOfByte(values: Uint8Array, offset: number, into: Int32Array, at = 0): void {
  into.fill(0, at, at + 16);
  for (let run = 0; run < RUNS; run += 4) {
    const from = offset + run;
    const four = values[from] | (values[from + 1] << 8) | (values[from + 2] << 16) | (values[from + 3] << 24);
    // Each run takes some place in the word; which one does not matter, as it is the same for every bit.
    const [word, place] = [at + (run >> 5), (run >> 2) & 7];
    for (let bit = 0; bit < 8; bit++) into[word + 2 * bit] |= ((four >>> bit) & 0x01010101) << place;
  }
}

function ones(word: number): number {
  const pairs = word - ((word >>> 1) & 0x55555555);
  const nibbles = (pairs & 0x33333333) + ((pairs >>> 2) & 0x33333333);
  return Math.imul((nibbles + (nibbles >>> 4)) & 0x0f0f0f0f, 0x01010101) >>> 24;
}

/** `CONSTANT` or `RARE` for a signature that tells nothing, and `UNKNOWN` for any other. */
export function varietyOf(low: number, high: number): number {
  const count = ones(low) + ones(high);
  const fewer = Math.min(count, RUNS - count);
  return fewer === 0 ? CONSTANT : fewer < LEAST_VARIETY ? RARE : UNKNOWN;
}

/** Numbers signatures; one and its complement get the same number. Run 0 is bit 0 of the low word. */
export class SignatureTable {
  size = 0;
  readonly #slots: Int32Array;
  readonly #words: Int32Array;

  constructor(capacity: number) {
    this.#slots = new Int32Array(2 ** Math.ceil(Math.log2(2 * capacity + 2))).fill(UNKNOWN);
    this.#words = new Int32Array(2 * capacity);
  }

  find(low: number, high: number): number {
    return this.#slots[this.#slotOf(low, high)];
  }

  add(low: number, high: number): number {
    const slot = this.#slotOf(low, high);
    if (this.#slots[slot] === UNKNOWN) {
      this.#words[2 * this.size] = low ^ -(low & 1);
      this.#words[2 * this.size + 1] = high ^ -(low & 1);
      this.#slots[slot] = this.size++;
    }
    return this.#slots[slot];
  }

  #slotOf(givenLow: number, givenHigh: number): number {
    const [slots, words] = [this.#slots, this.#words];
    const low = givenLow ^ -(givenLow & 1);
    const high = givenHigh ^ -(givenLow & 1);
    for (let slot = (low >>> 1) ^ high; ; slot++) {
      slot &= slots.length - 1;
      const number = slots[slot];
      if (number === UNKNOWN || (words[2 * number] === low && words[2 * number + 1] === high)) return slot;
    }
  }
}
