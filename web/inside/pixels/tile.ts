/** A rectangle of device pixels, as `ImageData` holds them. */
export interface Tile {
  width: number;
  pixels: Uint32Array;
}

export type Pen = OffscreenCanvasRenderingContext2D;

/** Draws in CSS pixels, on nothing that is shown. It is as large as the largest tile. */
export function sparePen(width: number, height: number): Pen {
  const canvas = new OffscreenCanvas(
    Math.ceil(width * devicePixelRatio),
    Math.ceil(height * devicePixelRatio),
  );
  const pen = canvas.getContext('2d', { willReadFrequently: true }) as Pen;
  pen.scale(devicePixelRatio, devicePixelRatio);
  return pen;
}

/** Takes what a pen has drawn at its origin, and leaves it blank. */
export function cut(pen: Pen, width: number, height: number): Tile {
  const [across, down] = [width, height].map((side) => Math.max(1, Math.floor(side * devicePixelRatio)));
  const image = pen.getImageData(0, 0, across, down);
  pen.clearRect(0, 0, pen.canvas.width / devicePixelRatio, pen.canvas.height / devicePixelRatio);
  return { width: image.width, pixels: new Uint32Array(image.data.buffer) };
}
