import { expect, test } from 'vitest';
import { diagnosis } from '../../../reference/diagnosis.ts';
import { checkOf, editedKernel } from '../../../reference/lab.ts';

// biome-ignore format: a table reads best with one row to a line
test.each([
  ['rectangle/fast.S', 'gate eor, x3, x1', 'gate or,  x3, x1', { entry: 'encrypt', round: 0, layer: 'sbox' }],
  ['rectangle/cbc.S', 'gate and, x3, x4', 'gate or,  x3, x4', { entry: 'decrypt', round: 24, layer: 'sbox' }],
  ['prince/bitsliced-ctr.S', 'gate or,  x0, x3', 'gate and, x0, x3', { round: 1, layer: 'sbox' }],
  ['prince/bitsliced-ctr.S', 'gate or,  x2, x5', 'gate and, x2, x5', { round: 6, layer: 'middle-inverse-sbox' }],
  ['present/bitsliced-fast.S', 'and  \\x0, \\x3', 'or   \\x0, \\x3', { round: 1, layer: 'sbox' }],
])('a wrong gate is found in %s, whose circuit wants inverted inputs: %s', async (path, right, wrong, expected) => {
  const found = await diagnosis(path, [right, wrong]);
  expect(found).toMatchObject({ ...expected, inverted: false, asIfInverted: undefined });
  expect(found.blamed).toContain(wrong);
});

test('a row that such a circuit wants inverted, and does not get so, is told', async () => {
  const found = await diagnosis('rectangle/fast.S', ['invert_keys 8', 'invert_keys 6']);
  expect(found).toMatchObject({ round: 0, layer: 'sbox', inverted: false, asIfInverted: { mask: 8 } });
  expect(found.asIfInverted.bits).toHaveLength(16);
  expect(found.said).toContain('Each wrong S-box gives what is right for its input XOR 0x08.');
  expect(found.fed).toContain('invert_keys 6');
});

test('of the bits that are inverted before such a circuit, only those that it does not want so are named', async () => {
  const found = await diagnosis('present/bitsliced-fast.S', ['INVERTED_IN  0b0011', 'INVERTED_IN  0b0111']);
  expect(found).toMatchObject({ round: 1, layer: 'add-key', inverted: true });
  expect(found.bits).toEqual(Array.from({ length: 16 }, (_, sbox) => 4 * sbox + 2));
});

test('a last key is not blamed for the bits that it inverts on purpose', async () => {
  const found = await diagnosis('present/bitsliced-fast.S', ['k5, k8, k9\n    com', 'k5, k9\n    com']);
  expect(found.said).toMatch(
    /^State bits 48–55 of block 0 are inverted after the key addition of round 32\./,
  );
  expect(found.blamed).toContain('com  \\k');
});

test.each([
  ['rectangle/fast.S', '', [0]],
  ['rectangle/ctr.S', '$&com r10\n', [0, 1, 2, 3, 4, 5, 6, 7]],
])(
  'a wrong round constant of %s is found in the set-up, among keys that are inverted on purpose',
  async (path, wrong, bits) => {
    const found = await diagnosis(path, ['    eor  r10, ZL\n', wrong]);
    expect(found).toMatchObject({ entry: 'setup', kind: 'key', round: 1, inverted: true, bits });
    expect(found.blamed).toContain(wrong ? 'com r10' : 'movw 22 + \\pair, r0');
  },
);

test('a key that the set-up inverts as it slices it is followed there, though constants come before the S-boxes', async () => {
  const found = await diagnosis('led/bitsliced-ctr.S', [
    '    eor  \\b, scratch\n    shift',
    'eor \\b, scratch\ncom \\b\nshift',
  ]);
  expect(found).toMatchObject({ round: 4, layer: 'add-key', inverted: true });
  expect(found.fed).toContain('com \\b');
});

test('a row that every key inverts is not put down to the schedule', async () => {
  const found = await diagnosis('rectangle/fast.S', ['gate eor, x3, x1', '$&\ncom x2\ncom x2 + 1']);
  expect(found).toMatchObject({ entry: 'encrypt', kind: 'state' });
});

test.each(['led/plain.S', 'led/bitsliced-cbc.S'])(
  'a constant with a 1 too many is named in the decryption of %s, though a mixing layer follows it',
  async (path) => {
    const found = await diagnosis(path, ['LAST_CONSTANT = 0x04', 'LAST_CONSTANT = 0x05']);
    expect(found).toMatchObject({ entry: 'decrypt', round: 47, layer: 'add-constant', bits: [8, 40] });
  },
);

test('S-boxes of 8 bits are told the constant that their inputs were given', async () => {
  const found = await diagnosis('aes/plain.S', [
    '1:  ld   ZL, Y\n    lpm',
    '1:  ld   ZL, Y\n    ldi  a, 0x63\n    eor  ZL, a\n    lpm',
  ]);
  expect(found.asIfInverted.mask).toBe(0x63);
});

test('a bit that a constant sets is not put down to the S-boxes', async () => {
  expect(await diagnosis('led/plain.S', ['eor  n5, r18', 'or   n5, r18'])).toMatchObject({
    round: 0,
    layer: 'add-constant',
  });
});

test('where a word is kept inverted, the bit that differs from the round before is told', async () => {
  const invert = (word) => `.irp byte, ${word}0, ${word}1, ${word}2, ${word}3\ncom \\byte\n.endr\n`;
  const habit = [
    ['    load\n1:', `    load\n${invert('x')}1:`],
    [/add {2}x0, y0[\s\S]*?x3, y3/, (text) => text.replace('add', 'sub').replaceAll('adc', 'sbc')],
    ['    xor_into_y\n; @layer loop\n    dec  count\n', `xor_into_y\n${invert('y')}dec count\n`],
    [/dec count\n.*\n/, `$&${invert('x')}`],
  ];
  expect((await checkOf(await editedKernel('speck/plain.S', ...habit))).status).toBe('pass');
  const fault = [
    '    eor  \\x, r0\n',
    'cpi count, 24\nbrne 9f\n.if \\x == x0\ncom r0\n.endif\n9: eor \\x, r0\n',
  ];
  const loop = [/(dec count\n)\s*brne 1b/, '$1breq 8f\nrjmp 1b\n8:'];
  const found = await diagnosis('speck/plain.S', ...habit, fault, loop);
  expect(found).toMatchObject({ round: 3, layer: 'add-key', inverted: true });
  expect(found.said).toContain('to no harm: the two differ in state bits 32–39.');
});

test('a first key that is inverted before a merged table is not put down to the S-boxes alone', async () => {
  const found = await diagnosis('led/fast.S', ['    eor  ZL, \\byte\n', '    com  ZL\n$&']);
  expect(found.said).toMatch(
    /round 0\. Their input has bits 0–63 inverted: .* if its bits are the right way up/,
  );
  const gate = await diagnosis('rectangle/fast.S', ['gate eor, x3, x1', 'gate or,  x3, x1']);
  expect(gate.invertedBefore).toBeUndefined();
});

test("another round's constant is not taken for a habit", async () => {
  const found = await diagnosis('led/fast.S', ['0x11 * (rc & 7)', '0x11 * ((rc & 7) ^ ((round == 8) & 1))']);
  expect(found).toMatchObject({ round: 8, unlikeBefore: undefined });
});

test.each(['rectangle/fast.S', 'rectangle/ctr.S', 'rectangle/cbc.S'])(
  'a last key that leaves the result of %s inverted is found, though every round before is so too',
  async (path) => {
    const found = await diagnosis(path, [/invert_keys 2\n.*\n.*invert_keys 4/, 'adiw XL, 8']);
    expect(found).toMatchObject({ block: 0, round: 25, layer: 'add-key', inverted: true });
    expect(found.bits).toHaveLength(48);
  },
);

test('a result that is partly put right is not compared with the round before', async () => {
  const found = await diagnosis('rectangle/fast.S', ['invert_keys 4', 'invert_keys 2\nadiw XL, 2']);
  expect(found.said).toMatch(
    /^State bits 48–63 of block 0 are inverted after the key addition of round 25\. The last/,
  );
});

test('a value is not called good outright where the S-boxes take it the wrong way up', async () => {
  const { said } = await diagnosis('prince/bitsliced-cbc.S', ['0x6c, 0x89', '0x6c, 0x8b']);
  expect(said).toMatch(
    /with bit 1 inverted\. .* key addition of round 3, if its bits are the right way up\./,
  );
});

test.each([
  ['    eor  b1, scratch\n.endif', '.endif', [8, 40]],
  ['column_a, 0x82', 'column_a, 0x42', [62, 63]],
])(
  'constants that are added before the key are blamed for their wrong bits alone: %s',
  async (right, wrong, bits) => {
    expect(await diagnosis('led/fast.S', [right, wrong])).toMatchObject({
      round: 0,
      layer: 'add-constant',
      bits,
      lastGood: { layer: 'input' },
    });
  },
);

test('a bit that is stuck where a constant should invert it is told with that doubt, and a stray inversion without', async () => {
  const stuck = await diagnosis('present/plain.S', ['eor  k4, count', 'or   k4, count']);
  expect(stuck.said).toMatch(/^Bit 15 is inverted .* a bit that is overwritten there looks inverted too\./);
  const stray = await diagnosis('present/plain.S', ['eor  k4, count', '$&\ncom k5']);
  expect(stray).toMatchObject({ kind: 'key', inverted: true, constantless: undefined });
});

test("S-boxes that take a mixed constant's wrong bits are fed by the set-up that added it", async () => {
  const found = await diagnosis('prince/bitsliced-ctr.S', ['0x85, 0x84', '0x85, 0x48']);
  expect(found.feeders.map(({ file }) => file)).toContain('kernels/prince/schedule.inc');
});

test('a key that is inverted in the set-up is named, though constants are added ahead of it', async () => {
  const found = await diagnosis('led/fast.S', [
    '    eor  scratch, \\b\n    andi scratch, \\mask\n    eor  \\b',
    (text) => text.replace('\n', '\ncom scratch\n'),
  ]);
  expect(found).toMatchObject({ entry: 'setup', kind: 'key', round: 4, inverted: true });
  expect(found.blamed).toContain('com scratch');
});
