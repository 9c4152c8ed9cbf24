import type { Call } from '../../harness/call.ts';
import { type Contract, isUnconventional, type Kernel } from '../../harness/contract.ts';
import { isCrypt, type Role } from '../../harness/roles.ts';
import { servesTwo } from '../verdict/generated.ts';
import type { Secret, Taint } from './taint.ts';

const LASTING = ['ctx', 'chain', 'static data'];

/** By a place in what lasts, which is the same wherever a call has its context. */
interface Marks {
  bits: Uint8Array;
  origins: Int32Array;
}

/** By place: the data address of each lasting byte that the call is given, and −1 for the others. */
function addressesOf({ regions }: Call, places: number): Int32Array {
  const addresses = new Int32Array(places).fill(-1);
  for (const [kind, lasting] of LASTING.entries()) {
    let place = kind;
    for (const { address, size } of regions.filter(({ name }) => name === lasting))
      for (let at = address; at < address + size; at++, place += LASTING.length) addresses[place] = at;
  }
  return addresses;
}

/** Says whether that adds a bit. */
function mark(marks: Marks, place: number, bits: number, origin: number): boolean {
  if ((bits & ~marks.bits[place]) === 0) return false;
  if (marks.bits[place] === 0) marks.origins[place] = origin;
  marks.bits[place] |= bits;
  return true;
}

/**
 * The secrets that calls leave in the context, the chain and the static data. Entries can be called in many orders, so a
 * call finds all that was ever left by an entry which may come just before it.
 */
export class Leftovers {
  /** Goes up whenever a call leaves a secret bit that its entry had not left before. */
  count = 0;
  readonly #contract: Contract;
  readonly #places: number;
  readonly #left = new Map<Role, Marks>();
  /** What the latest call of each entry found. */
  readonly #found = new Map<Role, Marks>();

  constructor({ contract, program }: Kernel) {
    const own = isUnconventional(contract) ? program.device.ramEnd : program.staticRam.size;
    this.#contract = contract;
    this.#places = LASTING.length * Math.max(contract.context, contract.ivBytes, own);
  }

  /** Whether each entry has been followed with all that it can find. */
  get settled(): boolean {
    return [...this.#found].every(([role, found]) =>
      this.#awaiting(role).bits.every((bits, place) => bits === found.bits[place]),
    );
  }

  /** The secrets that a call starts with. */
  open(call: Call): Secret[] {
    const found = this.#awaiting(call.role);
    const addresses = addressesOf(call, this.#places);
    this.#found.set(call.role, found);
    const secrets: Secret[] = [];
    for (let place = 0; place < this.#places; place++)
      if (found.bits[place] !== 0 && addresses[place] >= 0)
        secrets.push({
          address: addresses[place],
          size: 1,
          bits: found.bits[place],
          origin: found.origins[place],
        });
    return secrets;
  }

  /** Notes what that call has left. What it was not given stays as it was. */
  close(call: Call, { secret, origins }: Taint): void {
    const left = this.#left.get(call.role) ?? this.#unmarked();
    const found = this.#found.get(call.role) ?? this.#unmarked();
    const addresses = addressesOf(call, this.#places);
    this.#left.set(call.role, left);
    for (let place = 0; place < this.#places; place++) {
      const address = addresses[place];
      const added =
        address < 0
          ? mark(left, place, found.bits[place], found.origins[place])
          : mark(left, place, secret[address], origins[address]);
      if (added) this.count++;
    }
  }

  #unmarked(): Marks {
    return { bits: new Uint8Array(this.#places), origins: new Int32Array(this.#places) };
  }

  #awaiting(role: Role): Marks {
    const marks = this.#unmarked();
    for (const [before, { bits, origins }] of this.#left) {
      // Where there is an `iv`, it stands between the set-up and the data: of one context, not of two.
      const apart = isCrypt(role) && this.#contract.entries.iv && before !== 'iv' && !isCrypt(before);
      if (apart && !servesTwo(this.#contract)) continue;
      for (let place = 0; place < this.#places; place++)
        if (!apart || LASTING[place % LASTING.length] === 'static data')
          mark(marks, place, bits[place], origins[place]);
    }
    return marks;
  }
}
