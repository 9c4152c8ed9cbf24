import { themeKey } from '../../theme/canvas.ts';
import type { Likeness } from './likeness.ts';
import { PAGE_LINES } from './paging.ts';

const MOST_BYTES = 48e6;

/** A page's width and height in device pixels. */
function sizeOf({ width, lineHeight }: Likeness): [number, number] {
  return [Math.ceil(width * devicePixelRatio), Math.ceil(PAGE_LINES * lineHeight * devicePixelRatio)];
}

/** Likenesses of a few lines each, kept until they have long been unused: copying one is quicker than painting it. */
export class Pages {
  /** The least recently used come first. */
  readonly #kept = new Map<string, ImageBitmap>();
  #bytes = 0;

  /** How many pages are kept at once. */
  static capacity(likeness: Likeness): number {
    const [width, height] = sizeOf(likeness);
    return Math.floor(MOST_BYTES / (4 * width * height));
  }

  /** Page 0 starts at line 1. */
  get(likeness: Likeness, page: number): ImageBitmap {
    const key = `${themeKey()} ${likeness.version} ${page}`;
    const image = this.#kept.get(key) ?? this.#paint(likeness, page);
    this.#kept.delete(key);
    this.#trimTo(MOST_BYTES);
    this.#kept.set(key, image);
    return image;
  }

  forget(): void {
    this.#trimTo(0);
  }

  #paint(likeness: Likeness, page: number): ImageBitmap {
    const scale = devicePixelRatio;
    const canvas = new OffscreenCanvas(...sizeOf(likeness));
    const pen = canvas.getContext('2d', { alpha: false }) as OffscreenCanvasRenderingContext2D;
    const first = page * PAGE_LINES + 1;
    pen.scale(scale, scale);
    pen.translate(0, -likeness.topOf(first));
    // One line more, since a page may end within a device pixel.
    likeness.paintLines(pen, first, first + PAGE_LINES);
    this.#bytes += 4 * canvas.width * canvas.height;
    return canvas.transferToImageBitmap();
  }

  #trimTo(bytes: number): void {
    for (const [key, image] of this.#kept) {
      if (this.#bytes <= bytes) return;
      this.#bytes -= 4 * image.width * image.height;
      this.#kept.delete(key);
      image.close();
    }
  }
}
