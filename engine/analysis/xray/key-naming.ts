// A key bit serves in many rounds, and so has many names. These are chosen by the block that is in hand.
import { type Atlas, bitOf, isGiven, KEY, type Value } from './atlas.ts';
import { type Held, isTidy, REGISTER_BITS, wholeAmong } from './progress.ts';

/** What counts for a key value as a byte's name. Each outweighs all that follow. */
const [HAS_BIT, IN_USE, TIDY_BIT, UPRIGHT_BIT, PER_ROUND_AWAY] = [1e8, 1e7, 1e6, 1e5, -10];
/** In rounds: a schedule that steps first is two ahead of the value that the last round left. */
const FARTHEST_LEAD = 2;

/** The index of the latest key value that made one of these bits, or 0. */
function latestKeyMade({ values, ownerOf, firstWith }: Atlas, numbers: Int32Array): number {
  let latest = 0;
  for (const number of numbers) {
    const maker = number < 0 ? 0 : ownerOf[firstWith[number]];
    if (values[maker].block === KEY && maker > latest) latest = maker;
  }
  return latest;
}

/** The indexes of the values that the key schedule has stepped to, and that made a bit of the registers. */
function keysStepped({ values, ownerOf, firstWith }: Atlas, numbers: Int32Array): number[] {
  const makers: number[] = [];
  for (let bit = 0; bit < REGISTER_BITS; bit++) {
    const maker = numbers[bit] < 0 ? 0 : ownerOf[firstWith[numbers[bit]]];
    if (maker > 0 && values[maker].block === KEY && !makers.includes(maker)) makers.push(maker);
  }
  return makers;
}

/**
 * The round that the kernel is working on: that of a key register which the schedule has stepped, and which the
 * registers hold whole; or else the state's. Once the state has left its input, a far round's register is only kept.
 */
function roundAtWork(atlas: Atlas, { numbers, flags }: Held, state?: Value): number | undefined {
  const { values } = atlas;
  const round = state && !isGiven(state) ? state.round : undefined;
  const near = keysStepped(atlas, numbers).filter(
    (value) => round === undefined || Math.abs(values[value].round - round) <= FARTHEST_LEAD,
  );
  if (near.length === 0) return round;
  const whole = near.filter(wholeAmong(atlas, numbers.subarray(0, REGISTER_BITS), flags));
  return whole.length > 0 ? values[Math.max(...whole)].round : round;
}

/**
 * Gives a function that names a byte as a whole: after the value that has most of its bits, in their own places,
 * not inverted, and nearest to the round at work. Of equals, the later is the round key. A register is named after
 * that round or one next to it if it can be: halfway through a rotation, its bits are in the places of a far round.
 */
export function keyNamer(atlas: Atlas, held: Held, inHand?: number): (byte: number) => number {
  const { values, ownerOf, firstWith, nextWith } = atlas;
  const { numbers, signatures } = held;
  const state = inHand === undefined ? undefined : values[inHand];
  const atWork = roundAtWork(atlas, held, state);
  const round = atWork ?? state?.round ?? 0;
  const keyNames = values.find(({ block }) => block !== KEY)?.firstName ?? ownerOf.length;
  const scores = new Float64Array(values.length);
  return (byte) => {
    const working = 8 * byte < REGISTER_BITS && atWork !== undefined;
    let [best, highest] = [0, 0];
    for (let bit = 8 * byte; bit < 8 * byte + 8; bit++) {
      // One bit spread over a slice is upright in half of the rounds, by chance.
      const upright = numbers[bit] === numbers[bit ^ 1] ? -1 : signatures[2 * bit] & 1;
      let name = numbers[bit] < 0 ? -1 : firstWith[numbers[bit]];
      for (; name >= 0 && name < keyNames; name = nextWith[name]) {
        const value = ownerOf[name];
        if (scores[value] === 0) {
          const ahead = values[value].round - round;
          scores[value] =
            (working && Math.abs(ahead) <= 1 ? IN_USE : 0) +
            PER_ROUND_AWAY * Math.abs(state ? ahead - 0.25 : ahead) +
            value / values.length;
        }
        scores[value] +=
          HAS_BIT +
          (isTidy(atlas, numbers, bit, name) ? TIDY_BIT : 0) +
          (bitOf(atlas, name) === upright ? UPRIGHT_BIT : 0);
        if (scores[value] > scores[best]) best = value;
        if (value > highest) highest = value;
      }
    }
    scores.fill(0, 0, highest + 1);
    return best;
  };
}

/** The key value that most bits of the registers are named after. */
export function keyReached(atlas: Atlas, held: Held, names: Int32Array, inHand?: number): number {
  const { values, ownerOf } = atlas;
  const votes = new Map<number, number>();
  for (let bit = 0; bit < REGISTER_BITS; bit++) {
    if (names[bit] < 0 || values[ownerOf[names[bit]]].block !== KEY) continue;
    votes.set(ownerOf[names[bit]], (votes.get(ownerOf[names[bit]]) ?? 0) + 1);
  }
  return [...votes].sort((a, b) => b[1] - a[1])[0]?.[0] ?? keyLastHandled(atlas, held, inHand);
}

/**
 * For registers that hold no key: the round key that a set-up last made, or that the block in hand last added.
 * With no addition so far, a block cipher's is that of its round, and a stream's is the key as given.
 */
function keyLastHandled(atlas: Atlas, { numbers }: Held, inHand?: number): number {
  const { values } = atlas;
  const ofRound = (round: number): number =>
    Math.max(
      0,
      values.findLastIndex((value) => value.block === KEY && value.round <= round),
    );
  if (values[values.length - 1].block === KEY) return ofRound(values[latestKeyMade(atlas, numbers)].round);
  if (inHand === undefined) return ofRound(0);
  const { block, round, of } = values[inHand];
  for (let value = inHand; values[value]?.block === block; value--)
    if (values[value].of.layer === 'add-key') return ofRound(values[value].round);
  return of.counting ? 0 : ofRound(round);
}
