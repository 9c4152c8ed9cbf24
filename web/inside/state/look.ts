// How a bit is drawn, as one small number: a moment has thousands of bits, and a frame no time for as many objects.
import { isDark, token } from '../../theme/canvas.ts';

export const KINDS = {
  state: 0,
  old: 1,
  circuit: 2,
  key: 3,
  intermediate: 4,
  constant: 5,
  pending: 6,
} as const;
export type Kind = (typeof KINDS)[keyof typeof KINDS];

/** From the lowest bit: the value, whether it is inverted, three bits of kind, and the hue in degrees plus 1. */
export type Look = number;

/** `hue` is in whole degrees, or −1 for grey. */
export function lookOf(kind: Kind, value: number, inverted = 0, hue = -1): Look {
  return value | (inverted << 1) | (kind << 2) | ((hue + 1) << 5);
}

function kindOf(look: Look): Kind {
  return ((look >> 2) & 7) as Kind;
}

/** Whether it is a bit of the state or the key, and no old copy. */
export function isCurrent(look: Look): boolean {
  const kind = kindOf(look);
  return kind === KINDS.state || kind === KINDS.key || kind === KINDS.pending;
}

export function valueIn(look: Look): number {
  return look & 1;
}

export function isInverted(look: Look): boolean {
  return (look & 2) !== 0;
}

/** A 1 is solid and a 0 pale, so that the value shows in cells too small for a digit. */
export function coloursOf(look: Look): { fill?: string; ink: string } {
  const [kind, value, degrees] = [kindOf(look), valueIn(look), (look >> 5) - 1];
  const tint = (lightness: [number, number], chroma: number): string =>
    `oklch(${lightness[Number(isDark())]} ${degrees < 0 ? '0.015 260' : `${chroma} ${(255 + degrees) % 360}`})`;
  if (kind === KINDS.constant) return { ink: token('border-strong') };
  if (kind === KINDS.pending) return { fill: token('surface-hover'), ink: token('border-strong') };
  if (kind === KINDS.intermediate)
    return { fill: token(value ? 'border' : 'surface-sunken'), ink: token('text-muted') };
  if (kind === KINDS.old || kind === KINDS.circuit)
    return { fill: value ? tint([0.86, 0.36], 0.04) : tint([0.95, 0.26], 0.02), ink: token('text-muted') };
  return value
    ? { fill: tint([0.55, 0.74], 0.14), ink: token('surface') }
    : { fill: tint([0.86, 0.4], 0.08), ink: token('text') };
}
