// What the X-ray shows, as plain data.
import type { Shape } from '../../ciphers/cipher.ts';
import type { ModelValue } from '../report.ts';
import { bitsOf, whenOf } from '../wording.ts';
import type { Formula } from './formulas.ts';

/** An intermediate value of the model, in one round of one block. */
export interface ValueFacts extends ModelValue {
  kind: 'state' | 'key';
  /** From 0; −1 for the key. */
  block: number;
  /** Indexes `Legend.shapes`. */
  shape: number;
}

export interface ShapeFacts extends Pick<Shape, 'drawing' | 'unit'> {
  /** By bit number. */
  places: { unit: number; position: number }[];
}

/** What the numbers of a `Picture` stand for. It is the same all through a call. */
export interface Legend {
  /** The key's, then each block's, each in the order of computing. */
  values: ValueFacts[];
  shapes: ShapeFacts[];
}

/** What each bit of the registers and of RAM is, at one moment. */
export interface Picture {
  /** The data addresses pictured. The arrays below have 8 items for each, bit 0 first. */
  addresses: Uint16Array;
  /** An index of `Legend.values`; or −1, an intermediate; −2, the same for every input; −3, nearly so. */
  value: Int32Array;
  /** The bit's number in that value. */
  bit: Uint16Array;
  inverted: Uint8Array;
  /** For intermediates in the registers, by the same index. */
  formulas: Map<number, Formula>;
  /** For each block and then the key: the value that it has reached, and that value's bits by their numbers. */
  reached: {
    value: number;
    bits: Uint8Array;
    /** In a stream, for each bit: if it is the key's, the index in the arrays above that holds it; or −2 or −3; or −1. */
    readyMade?: number[];
  }[];
  /** Of those values, the one of the block with most bits in the registers; the key's if there is no block. */
  inHand: number;
}

/** One name of a bit. */
export interface BitName extends Omit<ValueFacts, 'block' | 'shape'> {
  block: number | null;
  bit: number;
  inverted: boolean;
}

/** `block 3, state bit 17, after the S-boxes of round 2`. */
export function describeBit(value: Omit<ValueFacts, 'shape'>, bit: number, inverted: boolean): string {
  const { kind, block, counting, words } = value;
  const which =
    kind === 'key' || words ? bitsOf([bit], words) : `${counting ? '' : `block ${block}, `}state bit ${bit},`;
  return `${which} ${whenOf(value)}${inverted ? ', inverted' : ''}`;
}

/** The S-box whose inputs a formula takes. It has no block where the runs do not tell which. */
export interface SboxPlace {
  number: number;
  round: number;
  /** PRINCE's round 6 has three layers of S-boxes. */
  layer?: string;
  block: number | null;
}

export function sboxOfFormula({ values }: Legend, { value, unit, shared }: Formula): SboxPlace {
  const { block, round, layer } = values[value + 1];
  return { number: unit, round, layer, block: shared ? null : block };
}

export function describeFormula(text: string, { number, round, layer = 'sbox', block }: SboxPlace): string {
  const which = layer === 'sbox' ? '' : `'s ${layer}`;
  return `${text}, where x is the input of S-box ${number}${block === null ? '' : ` of block ${block}`} in round ${round}${which}`;
}
