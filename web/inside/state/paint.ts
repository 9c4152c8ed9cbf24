import type { Bit } from './bits.ts';

export interface Cell {
  x: number;
  y: number;
  bit: Bit;
}

/** A caption, or a mark beside a byte that has changed. */
export interface Note {
  x: number;
  y: number;
  text?: string;
}

export interface Drawing {
  width: number;
  height: number;
  /** A cell's width and height, with its gap. */
  size: [number, number];
  cells: Cell[];
  notes: Note[];
}

export const darkness: MediaQueryList = matchMedia('(prefers-color-scheme: dark)');
const SMALLEST_DIGITS = 11;
const LOOKS: Bit['look'][] = ['state', 'old', 'circuit', 'key', 'intermediate', 'constant', 'pending'];

const tokens = new Map<string, string>();
function token(name: string): string {
  const key = `${darkness.matches} ${name}`;
  if (!tokens.has(key))
    tokens.set(key, getComputedStyle(document.documentElement).getPropertyValue(`--${name}`));
  return tokens.get(key) as string;
}

/** A 1 is solid and a 0 pale, so that the value shows in cells too small for a digit. */
function coloursOf({ look, value, hue }: Bit): { fill?: string; ink: string } {
  const dark = darkness.matches;
  const tint = (lightness: [number, number], chroma: number): string =>
    `oklch(${lightness[Number(dark)]} ${look === 'key' || hue === undefined ? 0.015 : chroma} ${look === 'key' ? 260 : (255 + 360 * (hue ?? 0)) % 360})`;
  if (look === 'constant') return { ink: token('border-strong') };
  if (look === 'pending') return { fill: token('surface-hover'), ink: token('border-strong') };
  if (look === 'intermediate')
    return { fill: token(value ? 'border' : 'surface-sunken'), ink: token('text-muted') };
  if (look === 'old' || look === 'circuit')
    return { fill: value ? tint([0.86, 0.36], 0.04) : tint([0.95, 0.26], 0.02), ink: token('text-muted') };
  return value
    ? { fill: tint([0.55, 0.74], 0.14), ink: token('surface') }
    : { fill: tint([0.86, 0.4], 0.08), ink: token('text') };
}

interface Tile {
  image: OffscreenCanvas;
  fill: string;
  ink: string;
}

const tiles = new Map<string, Tile>();
/** What each canvas shows. Most steps change one grid or none. */
const painted = new WeakMap<HTMLCanvasElement, string>();

/** One look of a cell, drawn once: setting text and parsing colours are what is slow. */
function tileOf(key: string, bit: Bit, across: number, down: number, digits: boolean): Tile {
  const known = tiles.get(key);
  if (known) return known;
  const { fill = token(digits ? 'surface' : 'surface-sunken'), ink } = coloursOf(bit);
  const image = new OffscreenCanvas(
    Math.round(across * devicePixelRatio),
    Math.round(down * devicePixelRatio),
  );
  const pen = image.getContext('2d', { willReadFrequently: true }) as OffscreenCanvasRenderingContext2D;
  pen.scale(devicePixelRatio, devicePixelRatio);
  pen.fillStyle = fill;
  pen.fillRect(0, 0, across + 1, down + 1);
  const [red, green, blue] = pen.getImageData(0, 0, 1, 1).data;
  Object.assign(pen, {
    fillStyle: ink,
    font: `10px ${token('font-code')}`,
    textAlign: 'center',
    textBaseline: 'middle',
  });
  pen.fillText(String(bit.value), across / 2, down / 2 + 1);
  const tile = { image, fill: `rgb(${red},${green},${blue})`, ink };
  tiles.set(key, tile);
  return tile;
}

export function paint(
  canvas: HTMLCanvasElement,
  { width, height, size, cells, notes }: Drawing,
  isLit: (cell: Cell, index: number) => boolean,
): void {
  const scale = devicePixelRatio;
  const keys = cells.map(
    ({ bit: { look, value, hue = -1 } }) =>
      (Math.round(360 * hue) * LOOKS.length + LOOKS.indexOf(look)) * 2 + value,
  );
  const lit = cells.filter(isLit);
  const marked = cells.filter(({ bit }) => bit.inverted);
  const content = JSON.stringify([
    darkness.matches,
    scale,
    width,
    height,
    size,
    keys,
    notes,
    [lit, marked].map((some) => some.map(({ x, y }) => [x, y])),
  ]);
  if (painted.get(canvas) === content) return;
  painted.set(canvas, content);
  if (canvas.width !== Math.round(width * scale) || canvas.height !== Math.round(height * scale)) {
    Object.assign(canvas, { width: Math.round(width * scale), height: Math.round(height * scale) });
  }
  const pen = canvas.getContext('2d') as CanvasRenderingContext2D;
  const [across, down] = [size[0] - 1, size[1] - 1];
  pen.setTransform(scale, 0, 0, scale, 0, 0);
  pen.clearRect(0, 0, width, height);

  // Setting a colour costs more than drawing with it, so cells are drawn colour by colour.
  const byLook = new Map<number, Cell[]>();
  for (const [index, key] of keys.entries())
    (byLook.get(key) ?? byLook.set(key, []).get(key))?.push(cells[index]);
  const digits = size[1] >= SMALLEST_DIGITS;
  for (const [key, alike] of byLook) {
    const tile = tileOf(`${darkness.matches} ${scale} ${size} ${key}`, alike[0].bit, across, down, digits);
    pen.fillStyle = tile.fill;
    for (const { x, y } of alike) {
      if (digits) pen.drawImage(tile.image, x, y, across, down);
      else pen.fillRect(x, y, across, down);
    }
    pen.fillStyle = tile.ink;
    for (const { x, y, bit } of alike) if (bit.inverted) pen.fillRect(x + 1, y + 1, across - 2, 1);
  }

  pen.textBaseline = 'middle';
  pen.font = `10px ${token('font-text')}`;
  for (const { x, y, text } of notes) {
    pen.fillStyle = token(text === undefined ? 'warning' : 'text-muted');
    if (text === undefined) pen.fillRect(x, y, 2, down);
    else pen.fillText(text, x, y);
  }
  pen.strokeStyle = token('text');
  pen.lineWidth = 2;
  for (const { x, y } of lit) pen.strokeRect(x, y, across, down);
}
