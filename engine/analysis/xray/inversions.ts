// An inverted bit may be a wrong constant's work, or a kernel's habit. The S-boxes that take it tell which.
import { type Atlas, bitOf, bitsWhere, namesWith, type Value } from './atlas.ts';
import type { Flaw, Survey } from './first-fault.ts';

export const within = (some: number[], others: number[]): boolean =>
  some.every((one) => others.includes(one));

function sboxesTaking({ of: { shape } }: Value, bits: number[]): number[] {
  return bits.map((bit) => shape.place(bit).unit);
}

/** The S-boxes that lack an output. None where the layer is of another kind. */
function spoiltSboxes(survey: Survey, input: Value, output: Value): number[] {
  return output.of.sbox ? sboxesTaking(input, survey.missing(output)) : [];
}

/** The same value of earlier rounds, the latest first. */
function earlierOf(values: Value[], index: number): Value[] {
  return values
    .slice(0, index)
    .filter(({ of }) => of === values[index].of)
    .reverse();
}

/** Bits that were inverted in the round before too, and did no harm there, are the kernel's habit; but not in its result. */
export function isNewlyInverted(survey: Survey, values: Value[], index: number): boolean {
  const inverted = survey.untrue(values[index]);
  const [before] = index < values.length - 1 ? earlierOf(values, index) : [];
  const habit =
    before && survey.missing(before).length === 0 && String(survey.untrue(before)) === String(inverted);
  return inverted.length > 0 && !habit;
}

/** Where the round before has inverted bits in the same value, and to no harm: the bits in which the two differ. */
export function unlikeHabit(survey: Survey, values: Value[], index: number): number[] | undefined {
  const [before, earlier = before] = earlierOf(values, index);
  if (!before || Math.abs(before.round - values[index].round) !== 1 || survey.missing(before).length > 0)
    return undefined;
  const [habit, now] = [survey.untrue(before), survey.untrue(values[index])];
  // What changes from round to round is a constant that is added apart.
  const steady = habit.length > 0 && String(survey.untrue(earlier)) === String(habit);
  const differing = bitsWhere(values[index], (bit) => habit.includes(bit) !== now.includes(bit));
  return steady && differing.length > 0 ? differing : undefined;
}

/** A circuit may want its inputs inverted: it does if an S-box with such inputs gives all its outputs. */
export function isForgiven(survey: Survey, input: Value, output: Value | undefined): boolean {
  if (!output?.of.sbox) return false;
  return !within(sboxesTaking(input, survey.untrue(input)), spoiltSboxes(survey, input, output));
}

/**
 * Whether S-boxes that no inverted input explains are at fault themselves. A circuit wants the same inputs of each
 * inverted, as a stuck bit does not; and a table of merged layers may give no S-box's output, whatever its input.
 */
export function failsByItself(survey: Survey, values: Value[], index: number): boolean {
  const input = values[index - 1];
  const before = values.slice(0, index).findLast(({ of }) => of.sbox);
  const { place } = input.of.shape;
  const inverted = survey.untrue(input);
  const positions = new Set(inverted.map((bit) => place(bit).position));
  // The lowest bit of a counter appears both ways up, as two blocks'.
  const turned = new Set([...inverted, ...survey.twoWay(input)]);
  const alike = bitsWhere(input, (bit) => positions.has(place(bit).position)).every((bit) => turned.has(bit));
  const held = [input, before ?? input];
  return inverted.length > 0 && alike && held.every((value) => survey.missing(value).length === 0);
}

/** Inverted bits do not explain a wrong S-box that has none. */
export function spoilsMore(survey: Survey, input: Value, output: Value): boolean {
  const turned = [...survey.untrue(input), ...survey.twoWay(input, true)];
  return !within(spoiltSboxes(survey, input, output), sboxesTaking(input, turned));
}

/**
 * Whether some S-boxes after an addition are wrong, and each has an input that appears both ways up, so that it may
 * take the wrong one. Where all are wrong, their circuit is the likelier cause.
 */
export function mayBeTurnedBefore(survey: Survey, input: Value, output: Value): boolean {
  if (!input.of.layer.startsWith('add-') || survey.missing(input).length > 0) return false;
  const spoilt = spoiltSboxes(survey, input, output);
  const all = sboxesTaking(input, [...Array(input.bits).keys()]);
  return (
    spoilt.length > 0 && !within(all, spoilt) && within(spoilt, sboxesTaking(input, survey.twoWay(input)))
  );
}

/** Where that may be, the bits that a constant with a 1 too many has inverted: those turned late, if just the wrong S-boxes take them. */
export function turnedLateBefore(survey: Survey, input: Value, output: Value): number[] | undefined {
  const bits = survey.twoWay(input, true);
  const [taking, spoilt] = [sboxesTaking(input, bits), spoiltSboxes(survey, input, output)];
  return within(taking, spoilt) && within(spoilt, taking) ? bits : undefined;
}

/** The bits that a constant with a 1 too many has inverted before a linear layer: those turned late, as none was in the rounds before. */
export function turnedByConstant(survey: Survey, values: Value[], index: number): number[] | undefined {
  if (values[index]?.of.layer !== 'add-constant' || !values[index + 1].of.affine) return undefined;
  const [bits, ...before] = [values[index], ...earlierOf(values, index)].map((one) =>
    survey.twoWay(one, true),
  );
  return bits.length > 0 && before.every((late) => late.length === 0) ? bits : undefined;
}

/** Whether a flaw's inverted bits are just as they were before a constant. Bits that are overwritten there look the same. */
export function lacksConstant(atlas: Atlas, { value: { firstName, block }, bits, inverted }: Flaw): boolean {
  // Another block's counter may have the same bit inverted.
  const isEarlier = (name: number): boolean =>
    name < firstName && atlas.values[atlas.ownerOf[name]].block === block;
  const isTurnedHere = (name: number): boolean => {
    const before = namesWith(atlas, atlas.numberOf[name]).findLast(isEarlier);
    return before !== undefined && bitOf(atlas, before) !== bitOf(atlas, name);
  };
  return inverted === true && bits.every((bit) => isTurnedHere(firstName + bit));
}
