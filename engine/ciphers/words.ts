/** Rotates a 32-bit word left. */
export function rotateLeft(word: number, distance: number): number {
  return (word << distance) | (word >>> (32 - distance));
}

/** Rotates a 32-bit word right. */
export function rotateRight(word: number, distance: number): number {
  return (word >>> distance) | (word << (32 - distance));
}

/** Rotates a word of at most 16 bits left. */
export function rotateWithin(bits: number, word: number, distance: number): number {
  return ((word << distance) | (word >>> (bits - distance))) & ((1 << bits) - 1);
}
