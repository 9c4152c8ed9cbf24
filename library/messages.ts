// What a message costs under a new key and IV, by its length.
import type { Listing } from './listing.ts';

/** The powers of two from 1 byte to 64 KB. */
export const LENGTHS = Array.from({ length: 17 }, (_, power) => 2 ** power);

/** Cycles a byte, set-up included. A last call is paid for in full. */
export function costOfMessage({ setup = 0, iv = 0, perByte, bytes = 1 }: Listing, length: number): number {
  return (setup + iv + perByte * bytes * Math.ceil(length / bytes)) / length;
}

/** Which result is the cheapest from each length on. */
export function cheapestByLength(listings: Listing[]): { from: number; listing: Listing }[] {
  const cheapest = LENGTHS.map((from) => ({
    from,
    listing: listings.toSorted((a, b) => costOfMessage(a, from) - costOfMessage(b, from))[0],
  }));
  return cheapest.filter(({ listing }, index) => listing !== cheapest[index - 1]?.listing);
}
