/** Where a secret comes from. Any other origin is a stage on its way, and is odd for the key too. */
export const SECRETS = { key: -1, data: -2 } as const;

/** The words of the largest flash, and the routes that are told apart. A stage then fits 30 bits. */
const [WORDS, ROUTES] = [2 ** 17, 2 ** 12];

/** How the key and the data first came to each instruction, on each route of calls to it. */
export class Trails {
  readonly #causes = new Map<number, number>();

  /** No instruction has passed a secret on. */
  get empty(): boolean {
    return this.#causes.size === 0;
  }

  /** The origin of a secret that an instruction has passed on. */
  through(origin: number, address: number, route: number): number {
    const stage = 2 * ((route % ROUTES) * WORDS + (address >> 1)) + (origin & 1);
    if (!this.#causes.has(stage)) this.#causes.set(stage, origin);
    return stage;
  }

  /** The secret behind an origin, and the addresses of the instructions from there on. */
  of(origin: number): { secret: keyof typeof SECRETS; addresses: number[] } {
    const addresses: number[] = [];
    for (let stage = origin; stage >= 0; stage = this.#causes.get(stage) ?? SECRETS.data)
      addresses.push(2 * ((stage >> 1) % WORDS));
    return { secret: origin & 1 ? 'key' : 'data', addresses: addresses.reverse() };
  }
}
