// Layers that treat a state as an array of cells.

export function addCells(state: Uint32Array, other: ArrayLike<number>): void {
  for (let cell = 0; cell < state.length; cell++) state[cell] ^= other[cell];
}

const before = new Uint32Array(16);

/** Each of at most 16 cells takes the value of its source. */
export function gatherCells(state: Uint32Array, sources: Uint8Array): void {
  before.set(state);
  for (let cell = 0; cell < state.length; cell++) state[cell] = before[sources[cell]];
}

/** The product of two polynomials over GF(2), reduced by `modulus`. */
export function multiply(a: number, b: number, modulus: number): number {
  let product = 0;
  for (let [term, rest] = [a, b]; rest !== 0; rest >>= 1) {
    if (rest & 1) product ^= term;
    term = Math.min(term << 1, (term << 1) ^ modulus);
  }
  return product;
}

/** Returns the layer that multiplies each column of a 4×4 state by a matrix. `cellAt` says where a cell lies. */
export function columnMixer(
  matrix: number[][],
  modulus: number,
  cellAt: (row: number, column: number) => number,
): (state: Uint32Array) => void {
  const size = 2 ** Math.floor(Math.log2(modulus));
  const products = matrix.map((row) =>
    row.map((factor) => Uint8Array.from({ length: size }, (_, cell) => multiply(cell, factor, modulus))),
  );
  return (state) => {
    before.set(state);
    for (let column = 0; column < 4; column++) {
      for (let row = 0; row < 4; row++) {
        let sum = 0;
        for (let term = 0; term < 4; term++) sum ^= products[row][term][before[cellAt(term, column)]];
        state[cellAt(row, column)] = sum;
      }
    }
  };
}
