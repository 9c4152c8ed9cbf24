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

/** Replaces each cell. */
export function substituteCells(cells: Uint32Array, sbox: Uint8Array): void {
  for (let cell = 0; cell < cells.length; cell++) cells[cell] = sbox[cells[cell]];
}

/** Replaces the lowest columns of four rows. `rowOfBit` names the row of each bit of the S-box, lowest first. */
export function substituteColumns(
  rows: Uint32Array,
  rowOfBit: number[],
  columns: number,
  sbox: Uint8Array,
): void {
  for (let column = 0; column < columns; column++) {
    let nibble = 0;
    for (let bit = 0; bit < 4; bit++) nibble |= ((rows[rowOfBit[bit]] >>> column) & 1) << bit;
    const change = nibble ^ sbox[nibble];
    for (let bit = 0; bit < 4; bit++) rows[rowOfBit[bit]] ^= ((change >> bit) & 1) << column;
  }
}
