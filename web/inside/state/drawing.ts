import type { Piece } from '../pixels/lettering.ts';
import type { Bit } from './bits.ts';
import { isCurrent, type Look } from './look.ts';

export interface Point {
  x: number;
  y: number;
}

/** A cell is four numbers: x, y, its look, and a number from which its bit can be had. */
export const [CELL, LOOK, SOURCE] = [4, 2, 3];

/** A grid of bits, to be painted. */
export class Drawing {
  width = 0;
  height = 0;
  /** A cell's width and height, with its gap. */
  readonly size: [number, number];
  /** Not a typed array: the buffers of a few hundred steps would bring on a full garbage collection. */
  readonly cells: number[];
  readonly notes: Piece[] = [];
  /** Beside the bytes that have changed. */
  readonly marks: Point[] = [];
  readonly #bitOf: (source: number) => Bit;
  #filled = 0;

  constructor(count: number, size: [number, number], bitOf: (source: number) => Bit) {
    this.cells = new Array(CELL * count);
    this.size = size;
    this.#bitOf = bitOf;
  }

  add(x: number, y: number, look: Look, source: number): void {
    const { cells } = this;
    cells[this.#filled++] = x;
    cells[this.#filled++] = y;
    cells[this.#filled++] = look;
    cells[this.#filled++] = source;
  }

  points(): Point[] {
    const { cells } = this;
    return Array.from({ length: cells.length / CELL }, (_, index) => ({
      x: cells[CELL * index],
      y: cells[CELL * index + 1],
    }));
  }

  /** −1 between the cells. */
  cellAt(left: number, top: number): number {
    const [width, height] = this.size;
    return this.points().findIndex(
      ({ x, y }) => left >= x && left < x + width && top >= y && top < y + height,
    );
  }

  bitAt(index: number): Bit | undefined {
    const source = this.cells[CELL * index + SOURCE];
    return source === undefined ? undefined : this.#bitOf(source);
  }

  /** The cells that show a logical bit, old copies aside. */
  tiedTo(tie: number): number[] {
    const { cells } = this;
    const found: number[] = [];
    for (let at = 0; at < cells.length; at += CELL)
      if (isCurrent(cells[at + LOOK]) && this.#bitOf(cells[at + SOURCE]).tie === tie) found.push(at / CELL);
    return found;
  }
}
