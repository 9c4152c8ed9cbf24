import { describe, expect, test } from 'vitest';
import { shippedCall } from '../../../reference/xrayed.ts';

/** What the view tells of, at each step of a stretch that starts at a share of the call. */
async function walk(path, role, share, steps) {
  const { opened, legend } = await shippedCall(path, role);
  const first = Math.floor(share * opened.facts.steps);
  return Array.from({ length: steps }, (_, offset) => {
    const { picture } = opened.momentAt(first + offset);
    const [state, key] = [picture.inHand, picture.reached.at(-1).value].map((value) => legend.values[value]);
    const keyBits = [...picture.value.subarray(0, 256).entries()]
      .filter(([, value]) => legend.values[value]?.kind === 'key')
      .map(([index, value]) => ({ round: legend.values[value].round, inverted: picture.inverted[index] }));
    return { index: picture.inHand, state, key, keyBits };
  });
}

const changes = (list) => list.filter((item, at) => item !== list[at - 1]);

describe('the value that the state has reached', () => {
  test.each([
    ['present/plain.S', 'encrypt'],
    ['present/plain.S', 'decrypt'],
    ['rectangle/plain.S', 'encrypt'],
    ['speck/plain.S', 'encrypt'],
  ])('does not fall back while a bit is in the carry: %s, %s', async (path, role) => {
    const reached = changes((await walk(path, role, 0.3, 700)).map(({ index }) => index));
    expect(reached.length).toBeGreaterThan(3);
    expect(reached).toEqual(reached.toSorted((a, b) => a - b));
  });
});

describe('the key', () => {
  test.each(['present/plain.S', 'present/bitsliced.S', 'present/fast.S'])(
    "is named after the rounds next to the state's, halfway through its rotation too: %s",
    async (path) => {
      const moments = await walk(path, 'encrypt', 0.4, 600);
      const distances = moments.flatMap(({ state, key, keyBits }) =>
        [key, ...keyBits].map(({ round }) => Math.abs(round - state.round)),
      );
      expect(distances.length).toBeGreaterThan(moments.length);
      expect(Math.max(...new Set(distances))).toBe(1);
    },
  );

  test('goes round by round while decryption winds it to the last', async () => {
    const moments = await walk('present/plain.S', 'decrypt', 0.04, 250);
    expect(new Set(moments.map(({ state }) => state.layer))).toEqual(new Set(['input']));
    expect(changes(moments.map(({ key }) => key.round))).toEqual([11, 12, 13, 14, 15, 16]);
  });

  test('does not return to its first round in the middle of a set-up', async () => {
    const moments = await walk('simon/plain.S', 'setup', 0.5, 200);
    expect(moments.some(({ keyBits }) => keyBits.length === 0)).toBe(true);
    expect(Math.min(...moments.map(({ key }) => key.round))).toBeGreaterThan(15);
  });

  test('stays the one that was last added, between the loads of its bytes', async () => {
    const moments = await walk('aes/fast.S', 'encrypt', 0.25, 400);
    expect(changes(moments.map(({ key }) => key.round))).toEqual([2, 3, 4, 5]);
  });

  test('follows the block in hand, though later blocks wait at their input', async () => {
    const moments = await walk('rectangle/cbc.S', 'decrypt', 0.13, 200);
    for (const { state, key } of moments) {
      expect(state.layer).not.toBe('input');
      expect(Math.abs(key.round - state.round)).toBeLessThanOrEqual(1);
    }
  });

  test('is the round key that a byte equals, where round keys differ only by constants', async () => {
    const moments = await walk('prince/fast.S', 'encrypt', 0.1, 300);
    const keyBits = moments.flatMap((moment) => moment.keyBits);
    expect(keyBits.length).toBeGreaterThan(100);
    expect(keyBits.filter(({ inverted }) => inverted)).toEqual([]);
  });

  test('is as given in a stream whose steps add none of it', async () => {
    const moments = await walk('sosemanuk/fast.S', 'encrypt', 0.5, 100);
    expect(changes(moments.map(({ key }) => key.phrase))).toEqual(['in the key']);
  });
});
