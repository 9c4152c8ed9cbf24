/** Rotates a 32-bit word left. */
export function rotateLeft(word: number, distance: number): number {
  return (word << distance) | (word >>> (32 - distance));
}

/** Rotates a 32-bit word right. */
export function rotateRight(word: number, distance: number): number {
  return (word >>> distance) | (word << (32 - distance));
}
