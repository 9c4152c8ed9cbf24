import { type Atlas, KEY, type Value } from './atlas.ts';
import { NEVER, type Sightings } from './sightings.ts';

/** A value that the kernel gets wrong, after `good`, the last that it gets right. */
export interface Flaw {
  value: Value;
  good?: Value;
  /** By their numbers. */
  bits: number[];
  /** The bits appear, but only inverted; `spoilt` is then the first value with bits that do not appear at all. */
  spoilt?: { value: Value; bits: number[] };
}

/** Reads the sightings of a call, value by value. */
export class Survey {
  readonly #atlas: Atlas;
  readonly #sightings: Sightings[];

  /** A bit counts as seen if any of `sightings` has it. */
  constructor(atlas: Atlas, sightings: Sightings[]) {
    this.#atlas = atlas;
    this.#sightings = sightings;
  }

  #bitsWhere({ firstName, bits }: Value, test: (name: number) => boolean): number[] {
    return Array.from({ length: bits }, (_, bit) => bit).filter(
      (bit) => this.#atlas.numberOf[firstName + bit] >= 0 && test(firstName + bit),
    );
  }

  missing(value: Value): number[] {
    return this.#bitsWhere(value, (name) =>
      this.#sightings.every((seen) => seen.firstTickOf(name) === NEVER),
    );
  }

  /** The bits that never appear as they are. */
  #untrue(value: Value): number[] {
    return this.#bitsWhere(value, (name) =>
      this.#sightings.every((seen) => seen.tickOf(name, false) === NEVER),
    );
  }

  /**
   * The earliest flaw in a run of values after which none is whole again. A right kernel may never hold some
   * values, and may hold some inverted, so a flaw that later values recover from is none.
   */
  flawIn(values: Value[]): Flaw | undefined {
    const lastWhole = values.findLastIndex((value) => this.missing(value).length === 0);
    const broken = values[lastWhole + 1];
    let first = lastWhole + 1;
    while (first > 0 && this.#newlyInverted(values, first - 1)) first--;
    if (first > lastWhole)
      return broken && { value: broken, good: values[lastWhole], bits: this.missing(broken) };
    const spoilt = { value: broken ?? values[lastWhole], bits: broken ? this.missing(broken) : [] };
    return { value: values[first], good: values[first - 1], bits: this.#untrue(values[first]), spoilt };
  }

  /** Bits that were inverted in the round before too, and did no harm there, are the kernel's habit. */
  #newlyInverted(values: Value[], index: number): boolean {
    const inverted = this.#untrue(values[index]);
    const before = values.slice(0, index).findLast(({ of }) => of === values[index].of);
    const habit =
      before && this.missing(before).length === 0 && String(this.#untrue(before)) === String(inverted);
    return inverted.length > 0 && !habit;
  }

  /** The first flaw of the call, and the blocks that have it. None if every value appears. */
  firstFlaw(): { flaw: Flaw; blocks: number[] } | undefined {
    const { values } = this.#atlas;
    const blocks = [...new Set(values.map(({ block }) => block))].filter((block) => block !== KEY);
    const flaws = blocks.flatMap((block) => {
      const own = values.filter((value) => value.block === block);
      const flaw = this.flawIn(own);
      return flaw ? [{ flaw, position: own.indexOf(flaw.value) }] : [];
    });
    const earliest = flaws.filter(({ position }) => flaws.every((other) => other.position >= position));
    if (earliest.length === 0) return undefined;
    const [{ flaw }] = earliest;
    const keyFlaw = this.#keyFlawBehind(flaw);
    return keyFlaw
      ? { flaw: keyFlaw, blocks: [] }
      : { flaw, blocks: earliest.map((one) => one.flaw.value.block) };
  }

  /** A key addition that goes wrong is the schedule's fault if its round key never appears either. */
  #keyFlawBehind({ value }: Flaw): Flaw | undefined {
    if (value.of.layer !== 'add-key') return undefined;
    const keys = this.#atlas.values.filter(({ block }) => block === KEY);
    const roundKey = keys.findLast(({ round }) => round === value.round);
    if (!roundKey || this.#untrue(roundKey).length === 0) return undefined;
    // Decryption meets the last round key first, while the schedule went wrong at the earliest.
    const stepped = keys.slice(0, keys.indexOf(roundKey) + 1).filter(({ of }) => of !== keys[0].of);
    const flawed = (key: Value): boolean => this.#untrue(key).length > 0;
    const lastRight = stepped.findLast(
      ({ round }) => !stepped.some((key) => key.round === round && flawed(key)),
    );
    const lastKeyRight = stepped.findLast((key) => key.of === roundKey.of && !flawed(key));
    // A kernel that keeps no key register of the model's form is judged by its round keys alone.
    const registers = lastRight !== undefined || lastKeyRight === undefined;
    const good = registers ? lastRight : lastKeyRight;
    const wrong = stepped.filter(
      (key) => key.round > (good?.round ?? -Infinity) && flawed(key) && (registers || key.of === roundKey.of),
    );
    const first = wrong.findLast(({ round }) => round === wrong[0].round) ?? roundKey;
    return { value: first, good, bits: this.#untrue(first) };
  }
}
