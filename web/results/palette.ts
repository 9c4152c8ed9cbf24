/** `--layer-1` to `--layer-12`; `--layer-0` is the grey of `abi`. */
const COLOURS = Array.from({ length: 12 }, (_, index) => index + 1);

export type Palette = ReadonlyMap<string, number>;

/** Layers that `previous` knows keep their colours; each new one takes the least used. */
export function assignColours(previous: Palette, layers: string[]): Palette {
  const palette = new Map([['abi', 0], ...[...previous].filter(([name]) => layers.includes(name))]);
  const uses = [0, ...COLOURS].map(() => 0);
  for (const colour of palette.values()) uses[colour]++;
  for (const name of layers) {
    if (palette.has(name)) continue;
    const colour = COLOURS.reduce((best, next) => (uses[next] < uses[best] ? next : best));
    uses[colour]++;
    palette.set(name, colour);
  }
  return palette;
}

/** The name of a layer's colour in tokens.css. */
export function layerToken(palette: Palette, layer: string): string {
  return `layer-${palette.get(layer) ?? 0}`;
}

export function layerPaint(palette: Palette, layer: string): string {
  return `var(--${layerToken(palette, layer)})`;
}
