import { token } from '../../theme/canvas.ts';
import { Board } from '../pixels/board.ts';
import { letter } from '../pixels/lettering.ts';
import { CellTiles, MARK_WIDTH } from './cells.ts';
import { CELL, type Drawing, LOOK } from './drawing.ts';

/** The blank pixels that a canvas may keep at its foot: four rows of the largest cells. */
const SPARE_HEIGHT = 52;

interface Painted {
  board: Board;
  drawing: Drawing;
  height: number;
  outlined: boolean;
}

/** What each canvas shows, so that only the cells that change are laid. */
const painted = new WeakMap<HTMLCanvasElement, Painted>();

/** A canvas does not shrink by a little: what is below would jump to and fro, and be laid out each time. */
function heightFor({ width, height }: Drawing, last?: Painted): number {
  const kept = last?.drawing.width === width ? last.height : 0;
  return kept > height && kept - height <= SPARE_HEIGHT ? kept : height;
}

function sameLayout(a: Drawing, b: Drawing): boolean {
  if (a.size[0] !== b.size[0] || a.cells.length !== b.cells.length) return false;
  for (let at = 0; at < a.cells.length; at += CELL)
    if (a.cells[at] !== b.cells[at] || a.cells[at + 1] !== b.cells[at + 1]) return false;
  return true;
}

function layCells(board: Board, tiles: CellTiles, cells: number[], before?: number[]): void {
  for (let at = 0; at < cells.length; at += CELL)
    if (!before || cells[at + LOOK] !== before[at + LOOK])
      board.lay(tiles.get(cells[at + LOOK]), cells[at], cells[at + 1]);
}

/** `lit` are the cells to outline. */
export function paint(canvas: HTMLCanvasElement, drawing: Drawing, lit: number[]): void {
  const { width, size, cells, notes, marks } = drawing;
  const last = painted.get(canvas);
  const board = last?.board ?? new Board(canvas);
  const height = heightFor(drawing, last);
  painted.set(canvas, { board, drawing, height, outlined: lit.length > 0 });
  const kept =
    board.keeps(width, height) && last && sameLayout(last.drawing, drawing) ? last.drawing : undefined;
  if (!kept) board.erase(0, 0, width, last?.height ?? 0);

  const tiles = CellTiles.of(size);
  for (const { x, y } of kept?.marks ?? []) board.erase(x, y, MARK_WIDTH, size[1]);
  for (const { x, y } of marks) board.lay(tiles.mark, x, y);
  letter(board, notes, kept?.notes);
  layCells(board, tiles, cells, kept?.cells);

  const pen = board.show(last?.outlined);
  if (lit.length > 0) Object.assign(pen, { strokeStyle: token('text'), lineWidth: 2 });
  for (const index of lit)
    pen.strokeRect(cells[CELL * index], cells[CELL * index + 1], size[0] - 1, size[1] - 1);
}
