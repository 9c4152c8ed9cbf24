import type { Intermediate, Shape } from './cipher.ts';

const NONLINEAR = /sbox$|^(add|mix|feedback)$/;

/** Returns a maker of the `state` values of a cipher whose state has this shape. */
export function statesOf(shape: Shape): (layer: string, phrase: string) => Intermediate {
  return (layer, phrase) => ({
    kind: 'state',
    layer,
    phrase,
    shape,
    keyed: layer === 'add-key',
    affine: !NONLINEAR.test(layer),
  });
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
