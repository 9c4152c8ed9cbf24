/** A 4-bit S-box as the literature prints it: sixteen hex digits, the image of 0 first. */
export function nibbleSbox(digits: string): Uint8Array {
  return Uint8Array.from(digits, (digit) => Number.parseInt(digit, 16));
}

export function inverseOf(permutation: Uint8Array): Uint8Array {
  return permutation.map((_, image) => permutation.indexOf(image));
}

/** Replaces each of the eight nibbles of a 32-bit word. */
export function substituteNibbles(word: number, sbox: Uint8Array): number {
  let result = 0;
  for (let shift = 0; shift < 32; shift += 4) result |= sbox[(word >>> shift) & 15] << shift;
  return result;
}
