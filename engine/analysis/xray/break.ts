// Where a block's values break off, the fault is in the first that lacks bits, or in inverted bits before it.
import type { InvertedInputs } from '../report.ts';
import type { Value } from './atlas.ts';
import type { Flaw, Survey } from './first-fault.ts';
import {
  failsByItself,
  isForgiven,
  isNewlyInverted,
  mayBeTurnedBefore,
  spoilsMore,
  turnedByConstant,
  turnedLateBefore,
  unlikeHabit,
  within,
} from './inversions.ts';
import type { Turns } from './turned-inputs.ts';

export interface Break {
  survey: Survey;
  values: Value[];
  /** The index of the last value whose bits all appear, either way up. */
  lastWhole: number;
  /** The first after it that the kernel means to hold. */
  broken?: Value;
  turns?: Turns;
}

/** None if no value lacks bits, and the result is the right way up. */
export function flawAt(found: Break): Flaw | undefined {
  const { survey, values, lastWhole, broken, turns } = found;
  const first = firstInverted(found);
  if (!broken) return first === undefined ? undefined : inversionAt(found, first);
  const at = values.indexOf(broken);
  const input = values[at - 1];
  const lack = { value: broken, good: values[lastWhole], bits: survey.wrongBits(broken) };
  if (turns === 'none' && failsByItself(survey, values, at)) {
    // Until the kernel has given an S-box's output, it may have a merged table, and the inversion be the fault.
    const shown = survey.begun(broken) || values.slice(0, at).some(({ of }) => of.sbox);
    return { ...lack, invertedBefore: shown ? undefined : survey.untrue(input) };
  }
  const asIfInverted = typeof turns === 'object' ? turns : undefined;
  if (first === undefined) {
    const twoWay = input && mayBeTurnedBefore(survey, input, broken);
    const late = twoWay && turnedLateBefore(survey, input, broken);
    return late ? inverted(found, at - 1, late) : { ...lack, twoWay, asIfInverted };
  }
  // Constants that were never added leave the value before, which passes for an inverted one.
  if (input && !survey.begun(values[first]) && spoilsMore(survey, input, broken))
    return { ...lack, good: values[first - 1] };
  return (
    afterEarlyConstant(found, first) ?? inversionAt(found, first, asIfInverted) ?? { ...lack, asIfInverted }
  );
}

/** The index at which the run of newly inverted values before the break begins. */
function firstInverted({ survey, values, lastWhole, broken }: Break): number | undefined {
  // Inverted bits can only spoil those of a non-linear layer, and have done no harm before whole S-boxes.
  if (broken && values.slice(lastWhole + 1, values.indexOf(broken) + 1).every(({ of }) => of.affine))
    return undefined;
  let first = lastWhole + 1;
  while (
    first > 0 &&
    isNewlyInverted(survey, values, first - 1) &&
    !isForgiven(survey, values[first - 1], values[first])
  )
    first--;
  // A value that the kernel merges away is not inverted, but absent.
  while (first <= lastWhole && survey.turned(values[first]).length === 0) first++;
  return first > lastWhole ? undefined : first;
}

function inverted({ survey, values, broken }: Break, index: number, bits: number[]): Flaw {
  return {
    value: values[index],
    good: values.slice(0, index).findLast((value) => survey.missing(value).length === 0),
    bits,
    inverted: true,
    spoilt: broken && { value: broken, bits: survey.missing(broken) },
  };
}

/** Constants that are added before the key leave its sum inverted, to no harm. The value after both then tells. */
function afterEarlyConstant(found: Break, first: number): Flaw | undefined {
  const { survey, values, lastWhole } = found;
  if (first >= lastWhole || values[first + 1].of.layer !== 'add-constant') return undefined;
  const [early, bits] = [first, first + 1].map((index) => survey.turned(values[index]));
  if (bits.length === 0 || within(early, bits)) return undefined;
  return { ...inverted(found, first, bits), value: values[first + 1], addition: values[first] };
}

/** None where the S-boxes that take this value show that its inverted bits are just as they want them. */
function inversionAt(found: Break, first: number, asIfInverted?: InvertedInputs): Flaw | undefined {
  const { survey, values, broken } = found;
  const constant = turnedByConstant(survey, values, first - 1);
  if (constant) return inverted(found, first - 1, constant);
  const harmful = values[first + 1] === broken ? asIfInverted?.bits : undefined;
  const bits = survey.turned(values[first]).filter((bit) => harmful?.includes(bit) ?? true);
  if (bits.length === 0) return undefined;
  return {
    ...inverted(found, first, bits),
    asIfInverted: String(asIfInverted?.bits) === String(bits) ? undefined : asIfInverted,
    unlikeBefore: broken && !harmful ? unlikeHabit(survey, values, first) : undefined,
  };
}
