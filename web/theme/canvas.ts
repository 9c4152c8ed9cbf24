// The theme, for what is drawn without CSS.

const darkness = matchMedia('(prefers-color-scheme: dark)');
const tokens = new Map<string, string>();
const listeners = new Set<() => void>();
let changes = 0;

function noteChange(): void {
  changes++;
  tokens.clear();
  for (const listener of listeners) listener();
}
darkness.addEventListener('change', noteChange);
document.fonts.addEventListener('loadingdone', noteChange);

export function isDark(): boolean {
  return darkness.matches;
}

/** What was drawn under another key is stale: the colours, the fonts or the screen's scale have changed. */
export function themeKey(): string {
  return `${changes} ${devicePixelRatio}`;
}

/** Gives a function that ends the listening. */
export function onThemeChange(listener: () => void): () => void {
  listeners.add(listener);
  return () => void listeners.delete(listener);
}

/** The value of `--name` in tokens.css. */
export function token(name: string): string {
  if (!tokens.has(name))
    tokens.set(name, getComputedStyle(document.documentElement).getPropertyValue(`--${name}`).trim());
  return tokens.get(name) as string;
}

/** From the top of a line to the baseline of the pen's font, as CSS lays it out. */
export function baselineIn(pen: CanvasText, lineHeight: number): number {
  const { fontBoundingBoxAscent: above, fontBoundingBoxDescent: below } = pen.measureText('');
  return Math.floor((lineHeight - above - below) / 2) + above;
}
