import type { Decoded } from '../../machine/decode.ts';

/** Two bytes that `ldi` loads, read as a pointer to code. Addresses count bytes. */
export interface Pair {
  target: number;
  /** The one that holds the low byte. */
  register: number;
  /** Where the instructions that load it end. */
  end: number;
}

/** The pair that is loaded from this address on, as avr-gcc loads an address. `at` gives the instruction at any address. */
export function pairAt(at: (address: number) => Decoded | undefined, address: number): Pair | undefined {
  const [low, second, third, fourth] = [0, 2, 4, 6].map((offset) => at(address + offset));
  if (low?.base !== 'ldi') return undefined;
  if (second?.base === 'ldi' && second.d === low.d + 1)
    return { target: 2 * (low.k | (second.k << 8)), register: low.d, end: address + 4 };
  // r0 to r15 take a constant by way of another register.
  if (second?.base !== 'mov' || third?.base !== 'ldi' || fourth?.base !== 'mov') return undefined;
  return second.r === low.d && fourth.r === third.d && fourth.d === second.d + 1
    ? { target: 2 * (low.k | (third.k << 8)), register: second.d, end: address + 8 }
    : undefined;
}
