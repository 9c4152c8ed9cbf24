import type { Call } from '../../harness/call.ts';
import type { Entries } from '../../harness/entries.ts';
import { isCrypt, type Role } from '../../harness/roles.ts';
import type { Secret, Taint } from './taint.ts';

const LASTING = ['ctx', 'static data'];

/** By a place in what lasts, which is the same wherever a call has its context. */
type Marks = Map<number, { bits: number; origin: number }>;

/** The data address of each lasting byte that the call is given, by its place. */
function addressesOf({ regions }: Call): Map<number, number> {
  const addresses = new Map<number, number>();
  for (const [kind, lasting] of LASTING.entries()) {
    let place = kind;
    for (const { address, size } of regions.filter(({ name }) => name === lasting))
      for (let at = address; at < address + size; at++, place += LASTING.length) addresses.set(place, at);
  }
  return addresses;
}

/** Says whether that adds a bit. */
function mark(marks: Marks, place: number, bits: number, origin: number): boolean {
  const known = marks.get(place) ?? { bits: 0, origin };
  if ((bits & ~known.bits) === 0) return false;
  marks.set(place, { ...known, bits: known.bits | bits });
  return true;
}

function isSame(some: Marks, all: Marks): boolean {
  return [...all].every(([place, { bits }]) => some.get(place)?.bits === bits);
}

/**
 * The secrets that calls leave in the context and the static data. Entries can be called in many orders, so a
 * call finds all that was ever left by an entry which may come just before it.
 */
export class Leftovers {
  /** Goes up whenever a call leaves a secret bit that its entry had not left before. */
  count = 0;
  readonly #entries: Entries;
  readonly #left = new Map<Role, Marks>();
  /** What the latest call of each entry found. */
  readonly #found = new Map<Role, Marks>();

  constructor(entries: Entries) {
    this.#entries = entries;
  }

  /** Whether each entry has been followed with all that it can find. */
  get settled(): boolean {
    return [...this.#found].every(([role, found]) => isSame(found, this.#awaiting(role)));
  }

  /** The secrets that a call starts with. */
  open(call: Call): Secret[] {
    const found = this.#awaiting(call.role);
    const addresses = addressesOf(call);
    this.#found.set(call.role, found);
    return [...found].flatMap(([place, marked]) =>
      addresses.has(place) ? [{ address: addresses.get(place) as number, size: 1, ...marked }] : [],
    );
  }

  /** Notes what that call has left. What it was not given stays as it was. */
  close(call: Call, { secret, origins }: Taint): void {
    const left: Marks = this.#left.get(call.role) ?? new Map();
    const addresses = addressesOf(call);
    this.#left.set(call.role, left);
    for (const [place, address] of addresses)
      if (mark(left, place, secret[address], origins[address])) this.count++;
    for (const [place, { bits, origin }] of this.#found.get(call.role) ?? [])
      if (!addresses.has(place) && mark(left, place, bits, origin)) this.count++;
  }

  #awaiting(role: Role): Marks {
    const marks: Marks = new Map();
    for (const [before, left] of this.#left) {
      // Where there is an `iv`, it stands between the set-up and the data.
      if (isCrypt(role) && this.#entries.iv && before !== 'iv' && !isCrypt(before)) continue;
      for (const [place, { bits, origin }] of left) mark(marks, place, bits, origin);
    }
    return marks;
  }
}
