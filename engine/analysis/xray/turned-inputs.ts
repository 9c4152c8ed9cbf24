// S-boxes that work rightly on wrongly inverted inputs leave a trace: their outputs for those inputs appear.
import type { Work } from '../pacing.ts';
import type { InvertedInputs } from '../report.ts';
import { type Atlas, bitsByUnit, type Value } from './atlas.ts';
import type { Survey } from './first-fault.ts';
import { NEVER, Sightings, type Sought } from './sightings.ts';
import { SignatureTable } from './signatures.ts';
import type { Observed } from './watch.ts';

/** The inversions that explain each of a layer's wrong S-boxes; or that just some, or none, are explained so. */
export type Turns = InvertedInputs | 'some' | 'none';

/** One wrong S-box. Its output's bit `position` for the input XOR `mask` has the name `first + width * mask + position`. */
interface Box {
  output: Value;
  /** The input's bits, by their positions. */
  inputs: number[];
  first: number;
}

/** The signature of each output bit, for each mask in turn. */
function* outputsOf({ signatures }: Atlas, names: number[], sbox: Uint8Array): Generator<number> {
  const halves = [0, 1].map((half) =>
    Array.from({ length: 32 }, (_, run) =>
      names.reduce(
        (input, name, position) => input | (((signatures[2 * name + half] >>> run) & 1) << position),
        0,
      ),
    ),
  );
  for (const mask of sbox.keys())
    for (const position of names.keys())
      for (const inputs of halves)
        yield inputs.reduce((word, input, run) => word | (((sbox[input ^ mask] >> position) & 1) << run), 0);
}

function wrongBoxes(atlas: Atlas, survey: Survey): { boxes: Box[]; sought: Sought } {
  const boxes: Box[] = [];
  const words: number[] = [];
  for (const output of survey.wrongSboxes()) {
    const input = atlas.values[atlas.values.indexOf(output) - 1];
    const units = bitsByUnit(input);
    const { place } = output.of.shape;
    for (const unit of new Set(survey.missing(output).map((bit) => place(bit).unit))) {
      const inputs = units[unit];
      boxes.push({ output, inputs, first: words.length / 2 });
      const names = inputs.map((bit) => input.firstName + bit);
      words.push(...outputsOf(atlas, names, output.of.sbox as Uint8Array));
    }
  }
  const table = new SignatureTable(words.length / 2);
  const numberOf = Int32Array.from({ length: words.length / 2 }, (_, name) =>
    table.add(words[2 * name], words[2 * name + 1]),
  );
  return { boxes, sought: { signatures: Int32Array.from(words), numberOf, table } };
}

/** `masks` has each S-box's inverted inputs, or 0 for one that none explain. */
function turnsIn(boxes: Box[], masks: number[]): Turns {
  if (masks.includes(0)) return masks.some(Boolean) ? 'some' : 'none';
  const bits = boxes.flatMap(({ inputs }, index) =>
    inputs.filter((_, position) => (masks[index] >> position) & 1),
  );
  const alike = boxes.length > 1 && new Set(masks).size === 1;
  return { bits: bits.sort((a, b) => a - b), mask: alike ? masks[0] : undefined };
}

/** Watches a call again, for what its wrong S-boxes would give with any of their inputs inverted. */
export function* turnsOf({ atlas, convoy }: Observed, survey: Survey): Work<Map<Value, Turns>> {
  const { boxes, sought } = wrongBoxes(atlas, survey);
  const sightings = new Sightings(sought);
  if (boxes.length > 0) yield* sightings.watch(convoy);
  const appears = (name: number): boolean => sightings.firstTickOf(name) !== NEVER;
  // Another block's input may be this one's with a bit inverted, as in a counter.
  const foreign = (name: number): boolean =>
    atlas.table.find(sought.signatures[2 * name], sought.signatures[2 * name + 1]) < 0;
  const maskOf = ({ inputs, first }: Box): number => {
    for (let mask = 1; mask < 2 ** inputs.length; mask++) {
      const names = inputs.map((_, position) => first + inputs.length * mask + position);
      if (names.every(appears) && names.some(foreign)) return mask;
    }
    return 0;
  };
  return new Map(
    Array.from(new Set(boxes.map(({ output }) => output)), (output) => {
      const own = boxes.filter((box) => box.output === output);
      return [output, turnsIn(own, own.map(maskOf))];
    }),
  );
}
