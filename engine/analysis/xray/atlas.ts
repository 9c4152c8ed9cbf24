import type { Cipher, Intermediate, Mode, Trace } from '../../ciphers/cipher.ts';
import { applyMode } from '../../ciphers/modes.ts';
import { isSetup } from '../../harness/roles.ts';
import type { Work } from '../pacing.ts';
import type { ModelBit, ModelValue } from '../report.ts';
import type { Take } from '../scene.ts';
import { RUNS, SignatureTable, signaturesOfByte, UNKNOWN, varietyOf } from './signatures.ts';

/** The block of the key's values. */
export const KEY = -1;

/** One intermediate value of the model, in one round of one block. */
export interface Value {
  of: Intermediate;
  round: number;
  block: number;
  /** Its bits are the names from this one on, in the order of the definition's numbers. */
  firstName: number;
  bits: number;
}

/** Every bit that the model computes in one call, by its signature. Each such bit is a name. */
export interface Atlas {
  /** The key's, then each block's, each in the order of computing. */
  values: Value[];
  /** By name: its value's index, its signature, and that signature's number, or `UNKNOWN` if it tells nothing. */
  ownerOf: Int32Array;
  signatures: Int32Array;
  numberOf: Int32Array;
  table: SignatureTable;
  /** The names with one signature form a list, earliest first: a permutation only renames a bit. */
  firstWith: Int32Array;
  nextWith: Int32Array;
  /** By signature number: 1 if several blocks have it. The lowest bit of a counter is the next one's, inverted. */
  shared: Uint8Array;
  /** By signature number: 1 if one value has it twice, as when a word is XORed into a constant. */
  twofold: Uint8Array;
}

function traceTake(
  cipher: Cipher,
  mode: Mode,
  { call, message, offset }: Take,
  traceOf: (block: number) => Trace,
): void {
  const { data, chain } = call.given;
  const { key, iv = new Uint8Array(), block } = message;
  if (isSetup(call.role)) {
    cipher.keyed(key, traceOf(KEY));
  } else if (cipher.kind === 'block') {
    applyMode(
      cipher,
      mode,
      call.role === 'decrypt' ? 'decrypt' : 'encrypt',
      key,
      chain,
      data as Uint8Array,
      traceOf,
      traceOf(KEY),
    );
  } else {
    // A stream has one state, which counts as block 0.
    const keystream = cipher.keyed(key, traceOf(KEY)).start(iv, data ? undefined : traceOf(0));
    if (!data) return;
    if (block !== undefined) keystream.seek?.(block);
    keystream.take(offset);
    keystream.take(data.length, traceOf(0));
  }
}

/** With `outer`, it has the texts of the mode too. */
export function* atlasOf(cipher: Cipher, mode: Mode, takes: Take[], outer: boolean): Work<Atlas> {
  const values: Value[] = [];
  let names = 0;
  let bytes = 0;
  traceTake(cipher, mode, takes[0], (block) => (of, round) => {
    if (of.outer && !outer) return;
    const { cells, cellBits } = of.shape;
    values.push({ of, round, block, firstName: names, bits: cells * cellBits });
    names += cells * cellBits;
    bytes += cells * Math.ceil(cellBits / 8);
  });

  const byRun = new Uint8Array(bytes * RUNS);
  for (const [run, take] of takes.entries()) {
    let at = run;
    const keep: Trace = (of, _, cells) => {
      if (of.outer && !outer) return;
      const { shape } = of;
      for (let cell = 0; cell < shape.cells; cell++) {
        for (let shift = 0; shift < shape.cellBits; shift += 8, at += RUNS) byRun[at] = cells[cell] >>> shift;
      }
    };
    traceTake(cipher, mode, take, () => keep);
    yield;
  }

  const ownerOf = new Int32Array(names);
  const signatures = new Int32Array(2 * names);
  const ofByte = new Int32Array(16);
  let at = 0;
  for (const [index, { of, firstName, bits }] of values.entries()) {
    ownerOf.fill(index, firstName, firstName + bits);
    for (let cell = 0; cell < of.shape.cells; cell++) {
      for (let bit = 0; bit < of.shape.cellBits; bit++) {
        if (bit % 8 === 0) signaturesOfByte(byRun, RUNS * at++, ofByte);
        const name = firstName + of.shape.bitNumber(cell, bit);
        signatures[2 * name] = ofByte[2 * (bit % 8)];
        signatures[2 * name + 1] = ofByte[2 * (bit % 8) + 1];
      }
    }
    yield;
  }

  const table = new SignatureTable(names);
  const [numberOf, firstWith, nextWith] = [0, 0, 0].map(() => new Int32Array(names).fill(UNKNOWN));
  const [shared, twofold] = [new Uint8Array(names), new Uint8Array(names)];
  const atlas = { values, ownerOf, signatures, numberOf, table, firstWith, nextWith, shared, twofold };
  for (const value of values.toReversed()) {
    enter(atlas, value);
    yield;
  }
  return atlas;
}

/** Puts a value's names at the heads of the chains of their signatures, so the last value must come first. */
function enter(atlas: Atlas, { firstName, bits, block }: Value): void {
  const { values, ownerOf, signatures, numberOf, table, firstWith, nextWith, shared, twofold } = atlas;
  for (let name = firstName + bits - 1; name >= firstName; name--) {
    if (varietyOf(signatures[2 * name], signatures[2 * name + 1]) !== UNKNOWN) continue;
    const number = table.add(signatures[2 * name], signatures[2 * name + 1]);
    numberOf[name] = number;
    nextWith[name] = firstWith[number];
    firstWith[number] = name;
    if (block !== KEY && nextWith[name] >= 0 && values[ownerOf[nextWith[name]]].block !== block)
      shared[number] = 1;
    if (nextWith[name] >= 0 && ownerOf[nextWith[name]] === ownerOf[name]) twofold[number] = 1;
  }
}

/** Whether a value is one that a block has before the cipher's first layer. */
export function isGiven({ of: { layer } }: Value): boolean {
  return layer === 'input' || layer === 'mode';
}

/** Whether a value is the first to have its bit: a layer that only moves bits makes none. */
export function makes({ numberOf, firstWith }: Atlas, { firstName }: Value, bit: number): boolean {
  return firstWith[numberOf[firstName + bit]] >= firstName;
}

/** Whether a round key has only bits of the key itself, as in PRINCE. A kernel may add the key and the constant apart. */
export function isKeyAndConstant(
  { numberOf, firstWith, ownerOf }: Atlas,
  { firstName, bits }: Value,
): boolean {
  return numberOf.subarray(firstName, firstName + bits).every((number) => ownerOf[firstWith[number]] === 0);
}

export function bitsWhere({ bits }: Value, test: (bit: number) => boolean): number[] {
  return Array.from({ length: bits }, (_, bit) => bit).filter(test);
}

/** A value's bits by their units, such as S-boxes, and by their positions there. */
export function bitsByUnit({ bits, of: { shape } }: Value): number[][] {
  const units: number[][] = [];
  for (let bit = 0; bit < bits; bit++) {
    const { unit, position } = shape.place(bit);
    units[unit] ??= [];
    units[unit][position] = bit;
  }
  return units;
}

/** The round key that a value's layer takes in, if it does. */
export function roundKeyOf({ values }: Atlas, { of, round }: Value): Value | undefined {
  return of.keyed ? values.findLast((key) => key.block === KEY && key.round === round) : undefined;
}

/** The last value of the same block before this one that takes in a round key. */
export function additionBefore({ values }: Atlas, value: Value): Value | undefined {
  return values
    .slice(0, values.indexOf(value))
    .findLast(({ of, block }) => of.keyed && block === value.block);
}

/** A name's value in run 0. */
export function bitOf({ signatures }: Pick<Atlas, 'signatures'>, name: number): number {
  return signatures[2 * name] & 1;
}

export function namesWith({ firstWith, nextWith }: Atlas, number: number): number[] {
  const names: number[] = [];
  for (let name = firstWith[number] ?? UNKNOWN; name !== UNKNOWN; name = nextWith[name]) names.push(name);
  return names;
}

/** A value as a report names it. */
export function nameOf({ round, of: { layer, phrase, counting, shape } }: Value): ModelValue {
  return { round, layer, phrase, ...(counting && { counting, words: shape.words }) };
}

/** A name as a report gives it. */
export function bitNamed({ values, ownerOf }: Atlas, name: number): ModelBit {
  const value = values[ownerOf[name]];
  const { block, firstName, of } = value;
  return { ...nameOf(value), kind: of.kind, block: block === KEY ? null : block, bit: name - firstName };
}
