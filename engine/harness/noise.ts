import { uniformInt } from 'pure-rand/distribution/uniformInt';
import { xoroshiro128plus } from 'pure-rand/generator/xoroshiro128plus';

/** Seeded randomness: the same seed gives the same inputs, layouts and noise on every machine. */
export class Noise {
  readonly #generator: ReturnType<typeof xoroshiro128plus>;

  /** `stream` tells apart the independent uses of one seed. */
  constructor(seed: number, stream = 0) {
    this.#generator = xoroshiro128plus(Math.imul(seed, 0x9e3779b1) ^ Math.imul(stream + 1, 0x85ebca6b));
    // The generator's first outputs still resemble its seed.
    for (let warm = 0; warm < 8; warm++) this.#generator.next();
  }

  /** From `least` to `most`, both included. */
  between(least: number, most: number): number {
    return uniformInt(this.#generator, least, most);
  }

  bytes(length: number): Uint8Array {
    const bytes = new Uint8Array(length);
    for (let index = 0; index < length; index++) bytes[index] = this.#generator.next() >>> 16;
    return bytes;
  }

  shuffled<Item>(items: readonly Item[]): Item[] {
    const left = [...items];
    return items.map(() => left.splice(this.between(0, left.length - 1), 1)[0]);
  }
}
