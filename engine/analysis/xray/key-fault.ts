// A key addition that goes wrong is the schedule's fault if its round key never appears either.
import { type Atlas, additionBefore, isKeyAndConstant, roundKeyOf, type Value } from './atlas.ts';
import type { Flaw, Survey } from './first-fault.ts';

/** Where the keys first go wrong, if this round key is wrong. `addition` is the flaw of the value that takes it in. */
export function flawInKey(
  atlas: Atlas,
  survey: Survey,
  roundKey: Value,
  addition: Flaw | undefined,
  hasSetup: boolean,
): Flaw | undefined {
  // A kernel that adds the constants apart holds the round key only with some bits inverted, and rightly so.
  const excused = addition && (!addition.inverted || isKeyAndConstant(atlas, roundKey));
  if ((excused ? survey.missing(roundKey) : survey.untrue(roundKey)).length === 0) return undefined;
  // A call that steps its own key backwards, and has added the one before rightly, went wrong in that step.
  const before = addition && additionBefore(atlas, addition.value);
  const added = before && roundKeyOf(atlas, before);
  const stepped = !hasSetup && added && added.round > roundKey.round;
  const { value, good } = stepped
    ? { value: roundKey, good: added }
    : earliestWrongKey(atlas, survey, roundKey);
  return { value, good, bits: survey.untrue(value), inverted: survey.missing(value).length === 0 };
}

/** Decryption meets the last round key first, but the schedule went wrong at the earliest. */
function earliestWrongKey({ values }: Atlas, survey: Survey, roundKey: Value): Pick<Flaw, 'value' | 'good'> {
  const keys = values.slice(1, values.indexOf(roundKey) + 1);
  const flawed = keys.filter((key) => survey.untrue(key).length > 0);
  const rightRound = keys.findLast(({ round }) => flawed.every((key) => key.round !== round));
  const rightKey = keys.findLast((key) => key.of === roundKey.of && !flawed.includes(key));
  // A kernel that keeps no key register of the model's form is judged by its round keys alone.
  const good = rightRound ?? rightKey;
  const after = flawed.filter((key) => key.round > (good?.round ?? -Infinity));
  return { value: after.findLast(({ round }) => round === after[0].round) ?? roundKey, good };
}
