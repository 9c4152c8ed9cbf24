import { baselineIn, themeKey, token } from '../../theme/canvas.ts';
import type { Board } from './board.ts';
import { cut, type Pen, sparePen, type Tile } from './tile.ts';

interface Face {
  font: 'font-code' | 'font-text';
  colour: string;
  size?: string;
  background?: string;
  /** Each letter stands in the middle of a box this wide. */
  box?: number;
  /** Bold and underlined. */
  changed?: boolean;
  /** Underlined, and at the right of its box. */
  link?: boolean;
}

export const LINE_HEIGHT = 15;
const WIDEST_WORD = 320;
const FACES = {
  code: { font: 'font-code', colour: 'text' },
  changed: { font: 'font-code', colour: 'text', changed: true },
  label: { font: 'font-code', colour: 'text-muted' },
  clear: { font: 'font-code', colour: 'text-muted', box: 12 },
  clearChanged: { font: 'font-code', colour: 'text-muted', box: 12, changed: true },
  set: { font: 'font-code', colour: 'surface', box: 12, background: 'text-muted' },
  setChanged: { font: 'font-code', colour: 'surface', box: 12, background: 'text-muted', changed: true },
  text: { font: 'font-text', colour: 'text' },
  remark: { font: 'font-text', colour: 'text-muted' },
  link: { font: 'font-text', colour: 'accent', link: true },
  caption: { font: 'font-text', colour: 'text-muted', size: '10px' },
} satisfies Record<string, Face>;

export type Style = keyof typeof FACES;

/** A text in a box one line high. */
export interface Piece {
  x: number;
  y: number;
  width: number;
  style: Style;
  text: string;
}

/** The words of one style, or the letters of a code font, each set once. */
class Case {
  readonly #face: Face;
  readonly #pen: Pen = sparePen(WIDEST_WORD, LINE_HEIGHT);
  readonly #baseline: number;
  readonly #tiles = new Map<string, Tile>();

  constructor(face: Face) {
    this.#face = face;
    this.#pen.font = `${face.changed ? 700 : 400} ${face.size ?? token('text-small')} ${token(face.font)}`;
    this.#baseline = baselineIn(this.#pen, LINE_HEIGHT);
  }

  tilesOf(text: string): Tile[] {
    const parts = this.#face.font === 'font-code' ? [...text] : (text.match(/[\p{L}_]+|\d{1,2}|./gu) ?? []);
    return parts.map((part) => this.#tiles.get(part) ?? this.#set(part));
  }

  #set(part: string): Tile {
    const [pen, { colour, background, box, changed, link }] = [this.#pen, this.#face];
    const advance = Math.min(WIDEST_WORD, pen.measureText(part).width);
    const width = box ?? advance;
    if (background) {
      pen.fillStyle = token(background);
      pen.fillRect(0, 0, width, LINE_HEIGHT);
    }
    pen.fillStyle = token(colour);
    pen.fillText(part, Math.round((width - advance) / 2), this.#baseline);
    if (changed) {
      pen.fillStyle = token('warning');
      pen.fillRect(0, LINE_HEIGHT - 2, width + 1, 2);
    }
    if (link) {
      pen.fillStyle = token('border-strong');
      pen.fillRect(0, this.#baseline + 2, width + 1, 1);
    }
    // To the nearest device pixel.
    const tile = cut(pen, width + 0.5 / devicePixelRatio, LINE_HEIGHT);
    this.#tiles.set(part, tile);
    return tile;
  }
}

let cases: { key: string; byStyle: Partial<Record<Style, Case>> } | undefined;

function same(a: Piece, b?: Piece): boolean {
  return a.text === b?.text && a.style === b.style && a.x === b.x && a.y === b.y && a.width === b.width;
}

/** Replaces the pieces that the board has, `before`, where they differ. A text too long for its box ends in `…`. */
export function letter(board: Board, pieces: Piece[], before: Piece[] = []): void {
  const key = themeKey();
  if (cases?.key !== key) cases = { key, byStyle: {} };
  const { byStyle } = cases;
  for (const { x, y, width } of before.filter((old, at) => !same(old, pieces[at])))
    board.erase(x, y, width, LINE_HEIGHT);
  for (const piece of pieces.filter((fresh, at) => !same(fresh, before[at]))) {
    byStyle[piece.style] ??= new Case(FACES[piece.style]);
    const type = byStyle[piece.style] as Case;
    const tiles = fitted(type, piece);
    let after = piece.style === 'link' ? roomIn(piece) - breadthOf(tiles) : 0;
    for (const tile of tiles) {
      board.lay(tile, piece.x, piece.y, after);
      after += tile.width;
    }
  }
}

/** In device pixels. */
function roomIn({ width }: Piece): number {
  return Math.max(0, Math.floor(width * devicePixelRatio) - 1);
}

function breadthOf(tiles: Tile[]): number {
  return tiles.reduce((sum, { width }) => sum + width, 0);
}

function fitted(type: Case, piece: Piece): Tile[] {
  const { text } = piece;
  const room = roomIn(piece);
  let tiles = type.tilesOf(text);
  for (let length = Math.min(text.length, room >> 1) - 1; breadthOf(tiles) > room; length--)
    tiles = length > 0 ? type.tilesOf(`${text.slice(0, length)}…`) : [];
  return tiles;
}
