import type { Intermediate, Shape } from './cipher.ts';
import { streamWordsShape } from './shapes.ts';

const NONLINEAR = /sbox$|^(add|mix|feedback)$/;

/** Returns a maker of the `state` values of a cipher whose state has this shape. */
export function statesOf(shape: Shape): (layer: string, phrase: string, sbox?: Uint8Array) => Intermediate {
  return (layer, phrase, sbox) => ({
    kind: 'state',
    layer,
    phrase,
    shape,
    sbox,
    keyed: layer === 'add-key',
    affine: !NONLINEAR.test(layer),
  });
}

/** Returns a maker of the values of a stream cipher that are these words. `counting` is what their number counts. */
export function wordsOf(
  words: string[],
  counting: string,
  kind: Intermediate['kind'] = 'state',
): (layer: string, phrase: string) => Intermediate {
  const shape = streamWordsShape(words);
  return (layer, phrase) => ({ kind, layer, phrase, shape, counting });
}

/** `x0`, `x1` and so on. */
export function numbered(name: string, count: number, first = 0): string[] {
  return Array.from({ length: count }, (_, index) => `${name}${first + index}`);
}

/** The `key` values of a schedule that steps a register. Each is traced under the round that uses it. */
export function keyValues(
  register: Shape,
  roundKey: Shape,
): Record<'key' | 'register' | 'roundKey', Intermediate> {
  return {
    key: { kind: 'key', layer: 'input', phrase: 'in the key', shape: register },
    register: { kind: 'key', layer: 'key-update', phrase: 'in the key register', shape: register },
    roundKey: { kind: 'key', layer: 'key-update', phrase: 'in the round key', shape: roundKey },
  };
}
