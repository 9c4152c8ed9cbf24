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

export function paint(
  canvas: HTMLCanvasElement,
  { width, height, size, cells, notes }: Drawing,
  isLit: (cell: Cell, index: number) => boolean,
): void {
  const scale = devicePixelRatio;
  if (canvas.width !== Math.round(width * scale) || canvas.height !== Math.round(height * scale)) {
    Object.assign(canvas, { width: Math.round(width * scale), height: Math.round(height * scale) });
  }
  const pen = canvas.getContext('2d') as CanvasRenderingContext2D;
  const [across, down] = [size[0] - 1, size[1] - 1];
  pen.setTransform(scale, 0, 0, scale, 0, 0);
  pen.clearRect(0, 0, width, height);

  // Setting a colour costs more than drawing with it, so cells are drawn colour by colour.
  const byLook = new Map<string, Cell[]>();
  for (const cell of cells) {
    const key = `${cell.bit.look}${cell.bit.value}${cell.bit.hue}`;
    (byLook.get(key) ?? byLook.set(key, []).get(key))?.push(cell);
  }
  pen.font = `10px ${token('font-code')}`;
  pen.textAlign = 'center';
  pen.textBaseline = 'middle';
  for (const alike of byLook.values()) {
    const { fill, ink } = coloursOf(alike[0].bit);
    pen.fillStyle = fill ?? token('surface-sunken');
    if (fill || size[1] < SMALLEST_DIGITS) for (const { x, y } of alike) pen.fillRect(x, y, across, down);
    pen.fillStyle = ink;
    for (const { x, y, bit } of alike) {
      if (size[1] >= SMALLEST_DIGITS) pen.fillText(bit.value ? '1' : '0', x + across / 2, y + down / 2 + 1);
      if (bit.inverted) pen.fillRect(x + 1, y + 1, across - 2, 1);
    }
  }

  pen.font = `10px ${token('font-text')}`;
  pen.textAlign = 'left';
  for (const { x, y, text } of notes) {
    pen.fillStyle = token(text === undefined ? 'warning' : 'text-muted');
    if (text === undefined) pen.fillRect(x, y, 2, down);
    else pen.fillText(text, x, y);
  }
  pen.strokeStyle = token('text');
  pen.lineWidth = 2;
  for (const [index, cell] of cells.entries())
    if (isLit(cell, index)) pen.strokeRect(cell.x, cell.y, across, down);
}
