/** Cuts bytes into big-endian cells of `cellBits` bits (1, 2, 4, 8, 16 or 32), the first cell from the first byte. */
export function toCells(bytes: Uint8Array, cellBits: number): Uint32Array {
  const cells = new Uint32Array((bytes.length * 8) / cellBits);
  const step = Math.min(cellBits, 8);
  for (let bit = 0; bit < bytes.length * 8; bit += step) {
    const cell = Math.floor(bit / cellBits);
    cells[cell] = (cells[cell] << step) | ((bytes[bit >> 3] >> (8 - step - (bit & 7))) & ((1 << step) - 1));
  }
  return cells;
}

/** The inverse of `toCells`. */
export function toBytes(cells: ArrayLike<number>, cellBits: number): Uint8Array {
  const bytes = new Uint8Array((cells.length * cellBits) / 8);
  const step = Math.min(cellBits, 8);
  for (let bit = 0; bit < bytes.length * 8; bit += step) {
    const piece = cells[Math.floor(bit / cellBits)] >>> (cellBits - step - (bit % cellBits));
    bytes[bit >> 3] = (bytes[bit >> 3] << step) | (piece & ((1 << step) - 1));
  }
  return bytes;
}

/** 32-bit words, each from its lowest byte. */
export function littleWords(bytes: Uint8Array): Uint32Array {
  return toCells(bytes.toReversed(), 32).reverse();
}

/** The inverse of `littleWords`. */
export function littleBytes(words: ArrayLike<number>): Uint8Array {
  const bytes = new Uint8Array(4 * words.length);
  for (let index = 0; index < bytes.length; index++) bytes[index] = words[index >> 2] >>> (8 * (index & 3));
  return bytes;
}
