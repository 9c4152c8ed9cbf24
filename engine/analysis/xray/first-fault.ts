import type { InvertedInputs } from '../report.ts';
import { type Atlas, bitsWhere, KEY, makes, roundKeyOf, type Value } from './atlas.ts';
import { flawAt } from './break.ts';
import { flawInKey } from './key-fault.ts';
import { NEVER, type Sightings } from './sightings.ts';
import type { Turns } from './turned-inputs.ts';

/** A value that the kernel gets wrong, after `good`, the last that it gets right. */
export interface Flaw {
  value: Value;
  good?: Value;
  /** By their numbers. */
  bits: number[];
  /** The bits appear, but only inverted. */
  inverted?: boolean;
  /** Each wrong S-box has an input that appears both ways up. */
  twoWay?: boolean;
  /** These three are as a `Divergence` has them. */
  asIfInverted?: InvertedInputs;
  unlikeBefore?: number[];
  invertedBefore?: number[];
  /** The key addition just before, which may be the cause: the kernel adds this value's constants ahead of it. */
  addition?: Value;
  /** The first value after inverted bits that has bits which do not appear at all. */
  spoilt?: { value: Value; bits: number[] };
}

/** How many layers in a row a kernel is taken to merge at most. */
const MERGED_LAYERS = 3;

/** A wrong carry into a word inverts one bit, and spoils those above it. Other inverted bits may be the kernel's habit. */
export function withCarryIn({ of: { shape } }: Value, missing: number[], inverted: number[]): number[] {
  const below = (bit: number): boolean =>
    missing.includes(bit + 1) && shape.place(bit).unit === shape.place(bit + 1).unit;
  const turned = shape.unit === 'S-box' ? [] : inverted.filter(below);
  return [...new Set([...missing, ...turned])].sort((a, b) => a - b);
}

/** Reads the sightings of a call, value by value. */
export class Survey {
  readonly #atlas: Atlas;
  readonly #sightings: Sightings[];
  readonly #turns?: Map<Value, Turns>;

  /** A bit counts as seen if any of `sightings` has it. `turns` is for the `wrongSboxes`. */
  constructor(atlas: Atlas, sightings: Sightings[], turns?: Map<Value, Turns>) {
    this.#atlas = atlas;
    this.#sightings = sightings;
    this.#turns = turns;
  }

  #bitsWhere(value: Value, test: (name: number) => boolean): number[] {
    const { firstName } = value;
    return bitsWhere(value, (bit) => this.#atlas.numberOf[firstName + bit] >= 0 && test(firstName + bit));
  }

  missing(value: Value): number[] {
    return this.#bitsWhere(value, (name) =>
      this.#sightings.every((seen) => seen.firstTickOf(name) === NEVER),
    );
  }

  /** The bits that never appear as they are. */
  untrue(value: Value): number[] {
    return this.#bitsWhere(value, (name) =>
      this.#sightings.every((seen) => seen.tickOf(name, false) === NEVER),
    );
  }

  /** Those of them that do appear, inverted. */
  turned(value: Value): number[] {
    const missing = new Set(this.missing(value));
    return this.untrue(value).filter((bit) => !missing.has(bit));
  }

  /** The bits that appear both ways up; or just those that are `turnedLate`, inverted after they were right. */
  twoWay(value: Value, turnedLate = false): number[] {
    return this.#bitsWhere(value, (name) =>
      this.#sightings.some((seen) => {
        const [plain, inverted] = [seen.tickOf(name, false), seen.tickOf(name, true)];
        return plain !== NEVER && inverted > (turnedLate ? plain : NEVER);
      }),
    );
  }

  wrongBits(value: Value): number[] {
    return withCarryIn(value, this.missing(value), this.untrue(value));
  }

  /**
   * The earliest flaw in a run of values after which none is whole again. A right kernel may never hold some
   * values, and may hold some inverted, so a flaw that later values recover from is none.
   */
  flawIn(values: Value[]): Flaw | undefined {
    const lastWhole = values.findLastIndex((value) => this.missing(value).length === 0);
    const broken = this.#firstHeld(values, lastWhole + 1);
    return flawAt({ survey: this, values, lastWhole, broken, turns: broken && this.#turns?.get(broken) });
  }

  /** Each block's values. */
  #blocks(): Value[][] {
    const { values } = this.#atlas;
    const blocks = [...new Set(values.map(({ block }) => block))].filter((block) => block !== KEY);
    return blocks.map((block) => values.filter((value) => value.block === block));
  }

  /** The layers of S-boxes that are the first in their blocks to lack bits for good. */
  wrongSboxes(): Value[] {
    return this.#blocks().flatMap((own) => {
      const flaw = this.flawIn(own);
      const broken = (flaw?.spoilt ?? flaw)?.value;
      return broken?.of.sbox && this.missing(broken).length > 0 ? [broken] : [];
    });
  }

  /** The ticks at which those bits appear that this value is the first to have. Another block may have made any but the `unshared`. */
  #births({ firstName, bits }: Value, unshared = false): number[] {
    const { shared, numberOf, firstWith, nextWith, ownerOf, values } = this.#atlas;
    return Array.from({ length: bits }, (_, bit) => firstName + bit).flatMap((name) => {
      if (numberOf[name] < 0 || (unshared && shared[numberOf[name]])) return [];
      let first = firstWith[numberOf[name]];
      while (values[ownerOf[first]].block !== values[ownerOf[name]].block) first = nextWith[first];
      return first < firstName
        ? []
        : this.#sightings.map((seen) => seen.firstTickOf(name)).filter((tick) => tick !== NEVER);
    });
  }

  /** Whether the kernel makes any bit that this value is the first to have. */
  begun(value: Value, unshared = false): boolean {
    return this.#births(value, unshared).length > 0;
  }

  /** Whether the kernel has begun a value further on than any that it could be making together with this one. */
  isLeftBehind(value: Value): boolean {
    const own = this.#atlas.values.filter(({ block }) => block === value.block);
    return own.slice(own.indexOf(value) + 1 + MERGED_LAYERS).some((later) => this.begun(later));
  }

  /**
   * Where a stopped call had got to. A kernel that makes two layers piece by piece leaves the first unfinished only
   * because it is stopped in the midst of both, so the second is named.
   */
  frontOf(flaw: Flaw): Flaw {
    const { values } = this.#atlas;
    const at = values.indexOf(flaw.value);
    const next = values
      .slice(at + 1, at + MERGED_LAYERS)
      .find((value) => value.block === flaw.value.block && this.begun(value));
    if (!next || flaw.inverted || flaw.value.block === KEY) return flaw;
    const interleaved = Math.max(...this.#births(flaw.value)) > Math.min(...this.#births(next));
    return interleaved ? { ...flaw, value: next, bits: this.missing(next) } : flaw;
  }

  /**
   * The first value from `start` on that the kernel means to hold. It has merged away one of which it makes no
   * bit, if it did without that value in the round before too, or goes on to make bits of a later layer.
   */
  #firstHeld(values: Value[], start: number): Value | undefined {
    const mergedAway = (value: Value, index: number): boolean => {
      const before = values.slice(0, start).findLast(({ of }) => of === value.of);
      const later = values.slice(index + 1, index + 1 + MERGED_LAYERS).filter(({ of }) => of !== value.of);
      const habit = before !== undefined && this.missing(before).length > 0;
      return !this.begun(value) && (habit || later.some((one) => this.begun(one, true)));
    };
    const near = values.slice(start, start + MERGED_LAYERS + 1);
    const held = near.find((value, index) => !mergedAway(value, start + index)) ?? near[0];
    // In a Feistel cipher, the next round's new half is made rightly beside the wrong one that it only carries.
    const lacksOwn = (value: Value): boolean =>
      this.missing(value).some((bit) => makes(this.#atlas, value, bit));
    return held && !lacksOwn(held) ? (near.slice(0, near.indexOf(held)).findLast(lacksOwn) ?? held) : held;
  }

  /**
   * The first flaw of the call, and the blocks that have it. None if every value appears. Where the blocks are
   * `chained`, a wrong one spoils the next one's input, so only the first counts.
   */
  firstFlaw(chained: boolean): { flaw: Flaw; blocks: number[] } | undefined {
    const { values } = this.#atlas;
    const blocks = this.#blocks();
    const all = blocks.flatMap((own) => {
      const flaw = this.flawIn(own);
      return flaw ? [{ flaw, position: own.indexOf(flaw.value) }] : [];
    });
    // A block that the kernel never began tells less than one that it did.
    const begun = all.filter(({ flaw }) => flaw.good || this.begun(flaw.value));
    const flaws = chained ? all.slice(0, 1) : begun.length > 0 ? begun : all;
    const earliest = flaws.filter(({ position }) => flaws.every((other) => other.position >= position));
    const flaw = earliest.at(0)?.flaw;
    const roundKey = blocks.length === 0 ? values.at(-1) : flaw && roundKeyOf(this.#atlas, flaw.value);
    const inKey = roundKey && flawInKey(this.#atlas, this, roundKey, flaw, this.#sightings.length > 1);
    if (inKey) return { flaw: inKey, blocks: [] };
    return flaw && { flaw, blocks: earliest.map((one) => one.flaw.value.block) };
  }
}
