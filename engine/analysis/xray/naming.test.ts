import { describe, expect, test } from 'vitest';
import { editedKernel, sourcesOf, toolchain } from '../../../reference/lab.ts';
import { shippedCall } from '../../../reference/xrayed.ts';
import { stateAt } from '../../index.ts';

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

test("a stream's words that are the key's are found where the key lies, and its constants are marked", async () => {
  const { opened, legend } = await shippedCall('chacha20/plain.S', 'encrypt');
  const { picture } = opened.momentAt(0);
  const [{ value, readyMade }] = picture.reached;
  expect(legend.values[value].layer).toBe('input');
  expect(new Set(readyMade.slice(0, 128))).toEqual(new Set([-2]));
  expect(
    readyMade.slice(128, 384).map((at) => [legend.values[picture.value[at]].kind, picture.bit[at]]),
  ).toEqual(Array.from({ length: 256 }, (_, bit) => ['key', bit]));
  expect(new Set(readyMade.slice(384))).toEqual(new Set([-1]));
});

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

  /** The layers that the state is named after, each time that the call comes to a label. */
  async function layersAt(path, role, label) {
    const { opened, legend } = await shippedCall(path, role);
    const { recording } = opened;
    const address = recording.subject.program.symbols.find(({ name }) => name === label).value;
    const steps = [...Array(recording.steps).keys()].filter((step) => recording.addressAt(step) === address);
    return changes(steps.map((step) => legend.values[opened.momentAt(step).picture.inHand].layer));
  }

  test.each([
    ['encrypt', 'shift_rows', ['sbox']],
    ['encrypt', 'mix_columns', ['shift-rows']],
    ['decrypt', 'unshift_rows', ['add-key', 'mix-columns']],
    ['decrypt', 'sub_bytes', ['shift-rows']],
  ])('goes by the order of the bytes where a layer moves them whole: %s, %s', async (role, label, layers) => {
    expect(await layersAt('aes/plain.S', role, label)).toEqual(layers);
  });

  test('does not go by which of two words comes first', async () => {
    const sources = await editedKernel('simon/plain.S', ['; @round', 'here:\n; @round']);
    const { state } = await stateAt(toolchain, sources, { label: 'here', visit: 3 });
    const names = state.registers.flat().flatMap(({ names }) => names.slice(0, 1));
    expect(changes(names.filter(({ kind }) => kind === 'state').map(({ layer }) => layer))).toEqual(['swap']);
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

  /** Speck with k in r2–r5, ℓ0 to ℓ2 above it, y in r18–r21 and x in r22–r25. A step is a round on (ℓ0, k). */
  const SPECK = `; @cipher speck-64-128
.macro turn x, y
  mov r0, \\x $ mov \\x, \\x+1 $ mov \\x+1, \\x+2 $ mov \\x+2, \\x+3 $ mov \\x+3, r0
  add \\x, \\y $ adc \\x+1, \\y+1 $ adc \\x+2, \\y+2 $ adc \\x+3, \\y+3
.rept 3
  lsl \\y $ rol \\y+1 $ rol \\y+2 $ rol \\y+3 $ adc \\y, r1
.endr
.endm
.macro xor a, b
  eor \\a, \\b $ eor \\a+1, \\b+1 $ eor \\a+2, \\b+2 $ eor \\a+3, \\b+3
.endm
; @entry encrypt key=r17-r2 data=r25-r18
encrypt: clr r1 $ clr r26
round: turn 22, 18
  xor 22, 2
  xor 18, 22
  turn 6, 2
  eor r6, r26
  xor 2, 6
  movw r30, r6 $ movw r6, r10 $ movw r10, r14 $ movw r14, r30
  movw r30, r8 $ movw r8, r12 $ movw r12, r16 $ movw r16, r30
  inc r26 $ cpi r26, 27 $ breq 1f $ rjmp round
1: ret`;

  test("is named after a register that is held whole, though the state is still the last round's", async () => {
    const { state } = await stateAt(toolchain, sourcesOf(SPECK), { label: 'round', visit: 3 });
    const names = state.registers.slice(2, 18).flatMap((bits) => bits.map(({ names: [best] }) => best));
    expect(names.map(({ round, bit }) => [round, bit])).toEqual(
      Array.from({ length: 128 }, (_, bit) => [2, bit]),
    );
  });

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

test("LEX's IV is numbered as it is given, though the state takes its words reversed", async () => {
  const sources = await editedKernel('lex/plain.S', [/rcall add_key\n\s+ldi {2}count, 10/, 'here: $&']);
  const iv = Uint8Array.from({ length: 16 }, (_, byte) => 0x11 * byte);
  const { state } = await stateAt(toolchain, sources, { label: 'here', visit: 1, iv });
  const named = state.registers
    .flat()
    .flatMap(({ value, names }) =>
      names.filter(({ phrase }) => phrase === 'in the IV').map(({ bit }) => ({ bit, value })),
    );
  expect(named).toHaveLength(128);
  expect(named.filter(({ bit, value }) => ((iv[15 - (bit >> 3)] >> (bit & 7)) & 1) !== value)).toEqual([]);
});
