import { themeKey } from '../../theme/canvas.ts';
import type { Tile } from './tile.ts';

const NO_ROW = 2 ** 29;

/**
 * A canvas on which tiles are laid. With no GPU, copying pixels is five times as quick as having the canvas
 * fill small shapes and set short texts, and that is no quicker than the DOM.
 */
export class Board {
  readonly #canvas: HTMLCanvasElement;
  readonly #pen: CanvasRenderingContext2D;
  #image = new ImageData(1, 1);
  #pixels = new Uint32Array(0);
  #key = '';
  #height = 0;
  #scale = 1;
  #stride = 1;
  #rows = 1;
  /** The rows that have changed since they were shown. */
  #top = NO_ROW;
  #bottom = 0;

  constructor(canvas: HTMLCanvasElement) {
    this.#canvas = canvas;
    this.#pen = canvas.getContext('2d') as CanvasRenderingContext2D;
    Object.assign(canvas.style, { objectFit: 'cover', objectPosition: 'left top' });
  }

  /**
   * Sets the size, in CSS pixels as all else. Says whether the tiles laid before are still there. A board that
   * gets shorter only hides its foot: a few new buffers would bring on a full garbage collection.
   */
  keeps(width: number, height: number): boolean {
    const key = `${themeKey()} ${width}`;
    if (key === this.#key && height === this.#height) return true;
    const [across, down] = [width, height].map((side) => Math.max(1, Math.ceil(side * devicePixelRatio)));
    const kept = key === this.#key && down <= this.#rows;
    [this.#key, this.#height, this.#scale] = [key, height, devicePixelRatio];
    Object.assign(this.#canvas.style, {
      width: `${across / this.#scale}px`,
      height: `${down / this.#scale}px`,
    });
    if (!kept) this.#renew(across, down);
    return kept;
  }

  /** `after` is a further distance to the right, in device pixels. */
  lay({ width, pixels }: Tile, x: number, y: number, after = 0): void {
    const onto = this.#pixels;
    const stride = this.#stride;
    const left = Math.max(0, this.#device(x) + after);
    const top = this.#device(y);
    const shown = Math.min(width, stride - left);
    const end = Math.min(pixels.length, (this.#rows - top) * width);
    for (let from = 0, to = top * stride + left; from < end; from += width, to += stride)
      for (let column = 0; column < shown; column++) onto[to + column] = pixels[from + column];
    this.#touch(top, top + pixels.length / width);
  }

  erase(x: number, y: number, width: number, height: number): void {
    const stride = this.#stride;
    const [left, right] = [this.#device(x), Math.min(stride, this.#device(x + width))];
    const [top, bottom] = [this.#device(y), this.#device(y + height)];
    for (let row = top; row < bottom; row++) this.#pixels.fill(0, row * stride + left, row * stride + right);
    this.#touch(top, bottom);
  }

  /** Puts what has changed on the canvas. With `whole`, that also wipes what was drawn there by the pen it gives. */
  show(whole = false): CanvasRenderingContext2D {
    if (whole) this.#touch(0, this.#rows);
    if (this.#top < this.#bottom)
      this.#pen.putImageData(this.#image, 0, 0, 0, this.#top, this.#stride, this.#bottom - this.#top);
    [this.#top, this.#bottom] = [NO_ROW, 0];
    return this.#pen;
  }

  #renew(across: number, down: number): void {
    Object.assign(this.#canvas, { width: across, height: down });
    this.#pen.scale(this.#scale, this.#scale);
    this.#image = new ImageData(across, down);
    this.#pixels = new Uint32Array(this.#image.data.buffer);
    this.#stride = across;
    this.#rows = down;
  }

  #device(length: number): number {
    return Math.round(length * this.#scale) | 0;
  }

  #touch(top: number, bottom: number): void {
    if (top < this.#top) this.#top = top;
    if (bottom > this.#bottom) this.#bottom = bottom;
  }
}
