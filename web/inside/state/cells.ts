import { themeKey, token } from '../../theme/canvas.ts';
import { cut, type Pen, sparePen, type Tile } from '../pixels/tile.ts';
import { coloursOf, isInverted, type Look, valueIn } from './look.ts';

const SMALLEST_DIGITS = 11;
export const MARK_WIDTH = 2;

const sets = new Map<string, CellTiles>();

/** The looks of a cell of one size, each drawn once. */
export class CellTiles {
  readonly #pen: Pen;
  readonly #size: [number, number];
  readonly #byLook = new Map<Look, Tile>();
  /** It stands beside a byte that has changed. */
  readonly mark: Tile;

  /** `size` takes in a gap of one pixel. */
  static of(size: [number, number]): CellTiles {
    const key = `${themeKey()} ${size}`;
    if (!sets.has(key)) sets.set(key, new CellTiles(size));
    return sets.get(key) as CellTiles;
  }

  private constructor([width, height]: [number, number]) {
    this.#size = [width - 1, height - 1];
    this.#pen = sparePen(width, height);
    Object.assign(this.#pen, {
      font: `10px ${token('font-code')}`,
      textAlign: 'center',
      textBaseline: 'middle',
    });
    this.#fill(token('warning'));
    this.mark = cut(this.#pen, MARK_WIDTH, height - 1);
  }

  get(look: Look): Tile {
    return this.#byLook.get(look) ?? this.#draw(look);
  }

  #draw(look: Look): Tile {
    const [pen, [across, down]] = [this.#pen, this.#size];
    const digits = down + 1 >= SMALLEST_DIGITS;
    const { fill = token(digits ? 'surface' : 'surface-sunken'), ink } = coloursOf(look);
    this.#fill(fill);
    pen.fillStyle = ink;
    if (digits) pen.fillText(String(valueIn(look)), across / 2, down / 2 + 1);
    if (isInverted(look)) pen.fillRect(1, 1, across - 2, 1);
    const tile = cut(pen, across, down);
    this.#byLook.set(look, tile);
    return tile;
  }

  #fill(colour: string): void {
    this.#pen.fillStyle = colour;
    this.#pen.fillRect(0, 0, ...this.#size);
  }
}
