import { describe, expect, test } from 'vitest';
import { diagnosis } from '../../../reference/diagnosis.ts';
import { checkOf, editedKernel, toolchain } from '../../../reference/lab.ts';
import { check } from '../check.ts';
import { describeDivergence } from '../wording.ts';

const BITSLICED = 'present/bitsliced.S';
const EIGHT = [0, 1, 2, 3, 4, 5, 6, 7];

// biome-ignore format: a table reads best with one row to a line
test.each([
  ['a gate of the S-box', BITSLICED, 'or   x1, x4', 'and  x1, x4', { entry: 'encrypt', round: 1, layer: 'sbox', block: 0, blocks: EIGHT, bits: [...Array(16).keys()].map((box) => 4 * box + 2), lastGood: { layer: 'add-key' }, moved: undefined }],
  ['a wrong permutation, at the next layer that mixes', BITSLICED, 'SLICE(32 + \\j), x1', 'SLICE(32 + (\\j ^ 1)), x1', { round: 2, layer: 'add-key', lastGood: { layer: 'sbox', round: 1 }, moved: { layer: 'permute', round: 1 } }],
  ['a constant, as inverted bits and the bits that they spoil', BITSLICED, 'sbrc k2', 'sbrs k2', { round: 1, layer: 'add-key', inverted: true, spoilt: { round: 1, layer: 'sbox' } }],
  ["the schedule's counter", BITSLICED, 'eor  k4, count', 'eor  k5, count', { kind: 'key', round: 2, layer: 'key-update', block: null, bits: [7], inverted: true }],
  ['the schedule in setup', 'speck/fast.S', 'adc  r24, r20', 'add  r24, r20', { entry: 'setup', kind: 'key', round: 1, layer: 'key-update' }],
  ['a constant of the schedule, and not the value that the rounds merge away', 'simon/fast.S', '0xfc >> 1', '0xfe >> 1', { entry: 'setup', round: 4, bits: [1], inverted: true }],
  ['a constant in the wrong row of the key', 'rectangle/plain.S', 'eor  r10, ZL', 'eor  r14, ZL', { entry: 'setup', round: 1, inverted: true }],
  ['a wrong tap, in the first step that has it', 'sosemanuk/plain.S', 'load_word v, Y, 4*9', 'load_word v, Y, 4*8', { layer: 'combine', round: 1 }],
  ['a carry of the addition', 'speck/fast.S', 'adc  x3, y3', 'add  x3, y3', { entry: 'encrypt', round: 0, layer: 'add' }],
  ['decryption', 'present/plain.S', 'lo8(inverse_sbox)', 'lo8(sbox)', { entry: 'decrypt', round: 31, layer: 'sbox' }],
  ['the last lane only', BITSLICED, 'ldi  count, 8', 'ldi  count, 7', { round: 32, layer: 'add-key', blocks: [7] }],
  ['the storing of the result', 'speck/plain.S', 'y0, y1, y2, y3, x0, x1, x2, x3', 'y0, y1, y2, y3, x0, x1, x2, x2', { layer: 'output' }],
  ['a table, and not the layer that it merges away', 'led/fast.S', 'eor  a\\c, r0', 'or   a\\c, r0', { round: 0, layer: 'mix-columns' }],
  ['the first block of a chain, and not the inputs that it spoils', 'rectangle/cbc.S', '    eor  \\to, r1\n.endm\n\n.macro fetch', '    or   \\to, r1\n.endm\n\n.macro fetch', { round: 1, layer: 'add-key', blocks: [0] }],
])('finds %s', async (_, path, right, wrong, expected) => {
  const sources = await editedKernel(path, [right, wrong]);
  const { divergence } = await checkOf(sources);
  expect(divergence).toMatchObject(expected);
  const blamed = divergence.lines.map(({ file, line }) => sources.files[file].split('\n')[line - 1]);
  if (!/lo8|ldi|x2, x2|fetch/.test(wrong)) expect(blamed.join('\n')).toContain(wrong);
});

// biome-ignore format: a table reads best with one row to a line
test.each([
  ['rectangle/ctr.S', 'ld   BYTE(0, \\j), X+', 'ld   BYTE(0, \\j ^ 1), X+'],
  ['rectangle/ctr-small.S', '\\row + 1, r0\n    ld   r0, X+\n    eor  \\row, r0', '\\row, r0\n    ld   r0, X+\n    eor  \\row + 1, r0'],
])("a counter that %s reads in the wrong order is told of the first block", async (path, ...edit) => {
  const { divergence } = await checkOf(await editedKernel(path, edit));
  expect(divergence).toMatchObject({ block: 0, round: 0, layer: 'add-key' });
});

test('with no layer marked, the headline is the first line with a nameless result', async () => {
  const sources = await editedKernel(
    'speck/plain.S',
    [/^; @layer .*\n/gm, ''],
    ['eor  y0, x0', 'or   y0, x0'],
  );
  const { file, line } = (await checkOf(sources)).divergence;
  expect(sources.files[file].split('\n')[line - 1].trim()).toBe('or   y0, x0');
});

test.each([
  ['that other runs meet sooner', '\\factor==24 && \\high==7 && \\low==12'],
  ['that spoils only the later calls of what a vector shows', '\\factor==159 && \\high==3 && \\low==11'],
])("one wrong entry of a stream's table, %s, is put down to its look-up", async (_, entry) => {
  const right = '.byte .Lhigh\\high ^ .Llow\\low';
  const { said, blamed } = await diagnosis('sosemanuk/plain.S', [right, `${right} ^ ((${entry}) * 4)`]);
  expect(said).toMatch(/^Bit \d+ of new s is wrong after the shift register/);
  expect(blamed.join()).toContain('lpm');
});

// biome-ignore format: a table reads best with one row to a line
test.each([
  ['a carry that stops short of the top', '.irp j, 7, 6, 5, 4, 3, 2, 1, 0', '.irp j, 7, 6, 5, 4, 3, 2, 1', /^State bits 8–15 of block 1 are wrong in the counter/],
  ['a counter that is not stepped', '    sec\n', '    clc\n', /^State bits 48–\d+ of block 1 are wrong in the counter/],
  ['a block that gets no key', 'eor  \\byte + 8, r0', 'nop', /^State bits 0–47, 49–63 of block 1 are wrong after the key addition of round 0/],
])('two blocks in CTR are told apart: %s', async (_, right, wrong, sentence) => {
  expect((await diagnosis('rectangle/ctr.S', [right, wrong])).said).toMatch(sentence);
});

test("one lane's wrong whitening is not put down to its counter", async () => {
  const masked =
    '.irp cell, CELLS\nld r18, X+\n.if \\cell == n14\nandi r18, 0xf0\n.endif\neor \\cell, r18\n.endr';
  const { said } = await diagnosis('prince/nibble-sliced-ctr.S', [
    'ldi  count, 5\n    rcall add_plain_key',
    `ldi  count, 5\n${masked}`,
  ]);
  expect(said).toMatch(/^State bits 4–7 of block 1 are wrong after the key addition of round 0/);
});

test('lanes that are swapped in the output are fed by its stores', async () => {
  const wrong = 'BYTE((1-\\block), \\j)';
  const { fed } = await diagnosis('rectangle/ctr.S', ['eor  r0, BYTE(\\block, \\j)', `eor  r0, ${wrong}`]);
  expect(fed.join()).toContain(wrong);
});

test('the lines of sliced S-boxes go on to the gate of their last row', async () => {
  const { blamed } = await diagnosis('pride/plain.S', ['gate eor, w3, t2', 'gate or, w3, t2']);
  expect(blamed).toContain('gate or, w3, t2');
});

describe('in a stream', () => {
  test('a vector that shows only its later bytes is told from its first wrong one', async () => {
    const wrong =
      'step_counter 12, 4\n    ld   r18, -Z\n    ld   r18, -Z\n    ld   r18, -Z\n    ld   r18, -Z\n    andi r18, 0xef\n    st   Z, r18';
    const { divergence } = await checkOf(
      await editedKernel('chacha20/plain.S', ['step_counter 12, 4', wrong]),
    );
    expect(divergence.counter).toEqual({ found: '0x0', needed: '0x10' });
  });

  test('bytes that are read unwritten, to no effect, are not named', async () => {
    const { divergence } = await checkOf(
      await editedKernel(
        'chacha20/plain.S',
        ['chacha20_encrypt:', 'chacha20_encrypt:\n    movw ZL, r24\n    adiw ZL, 63\n    ldd  r0, Z + 1'],
        ['take_words 3, 13', 'take_words 3, 13\n    std  Z + 52, r1'],
      ),
    );
    expect(divergence).toMatchObject({ round: 1, unwritten: undefined });
  });

  test('bytes of the context that nothing has written are named, and no sum with them is blamed', async () => {
    const { divergence } = await checkOf(
      await editedKernel('chacha20/plain.S', ['take_words 3, 13', 'take_words 2, 13']),
    );
    expect(describeDivergence(divergence)).toContain(
      'The set-ups of the key and the IV never write bytes 60–63 of',
    );
    expect(divergence.mismatch).toBeUndefined();
  });

  test('a wrong store of the call before feeds the fault', async () => {
    const { said, fed } = await diagnosis('dragon/plain.S', ['words_at_z st, b, c', 'words_at_z st, c, b']);
    expect(said).toMatch(/of step 1\./);
    expect(said).not.toContain('never write');
    expect(fed).toContain('words_at_z st, c, b');
  });

  test('a wrong output is not put down to bytes that the kernel rightly does without', async () => {
    const { said, fed } = await diagnosis('lex/fast.S', ['eor  spare, ZL', 'or   spare, ZL']);
    expect(said).toContain('in writing the result');
    expect(fed.join()).toContain('or   spare, ZL');
  });
});

describe('a layer that only moves bits', () => {
  test('is not called good, though other layers have come between', async () => {
    const { said, blamed } = await diagnosis('speck/plain.S', [
      '.rept 3\n    rotate_right',
      '.rept 2\n    nop\n    rotate_right',
    ]);
    expect(said).toMatch(
      /wrong after the subtraction of round 26\. The last good value is the one after the XOR into y/,
    );
    expect(said).toMatch(/all there after the rotation of y of round 26, but may be in the wrong places\.$/);
    expect(blamed).toContain('nop');
  });

  test('is cleared by a layer that has mixed its bits', async () => {
    const late = '    cpi  count, 2\n    brne 7f\n    and  x0, y0\n7:  add  x0, y0';
    const { said } = await diagnosis('speck/plain.S', ['    add  x0, y0', late]);
    expect(said).toMatch(/The last good value is the one after the XOR into y of round 24\.$/);
  });
});

test.each([
  [
    'rectangle/ctr-small.S',
    'brne 6f                     ; the counter is public, so the time may depend on it',
    'brcc 6f',
    /^State bits .* of block 1 are wrong in the counter\.$/,
  ],
  ['rectangle/ctr-small.S', 'inc  r0', 'dec  r0', /^State bits .* of block 1 are wrong in the counter\.$/],
  [
    'rectangle/cbc.S',
    '    dec  blocks\n    breq 3f\n    rjmp 1b',
    '    clr  x0\n    dec  blocks\n    breq 3f\n    rjmp 1b',
    /^State bits 0–7 of block 1 are wrong after the chaining\.$/,
  ],
])(
  "a fault in the mode of %s is told as the mode's, with its lines",
  async (path, right, wrong, sentence) => {
    const { said, blamed } = await diagnosis(path, [right, wrong]);
    expect(said).toMatch(sentence);
    expect(blamed).toContain(wrong.split('\n')[0].trim());
  },
);

describe('the lines', () => {
  // biome-ignore format: a table reads best with one row to a line
  test.each([
    ['a layer that takes turns with loads and stores', 'salsa20/fast.S', 'eor  \\name\\byte, r0', '.if \\byte == 3 && \\i == 4\n    or   \\name\\byte, r0\n.else\n    eor  \\name\\byte, r0\n.endif', 'or   \\name\\byte, r0'],
    ['a byte whose only right neighbour comes before it', 'present/plain.S', 'eor  s3, k5', 'eor  s3, k4', 'eor  s3, k4'],
    ['an expansion that comes long after the call starts', 'hc128/fast.S', 'add  t, own + 2', 'sub  t, own + 2', 'sub  t, own + 2'],
    ["the writing of a block that is not the call's last", 'prince/bitsliced-cbc.S', 'eor  r18, BYTE(\\block, \\j)', 'or   r18, BYTE(\\block, \\j)', 'or   r18, BYTE(\\block, \\j)'],
    ['a last block that is left out', BITSLICED, 'ldi  count, 8', 'ldi  count, 7', 'ldi  count, 7'],
  ])('reach the wrong bits in %s', async (_, path, right, wrong, line) => {
    expect((await diagnosis(path, [right, wrong])).blamed).toContain(line);
  });

  // biome-ignore format: a table reads best with one row to a line
  test.each([
    ['a store of the wrong register', 'salsa20/fast.S', 'std  Y + 4 * \\i + \\byte, \\name\\byte', 'std  Y + 4 * \\i + \\byte, r0'],
    ['a pointer to the wrong table', 'present/plain.S', 'ldi  table, lo8(inverse_sbox)', 'ldi  table, lo8(sbox)'],
  ])('are fed by %s', async (_, path, right, wrong) => {
    const { blamed, fed } = await diagnosis(path, [right, wrong]);
    expect(fed).toContain(wrong);
    expect(blamed).not.toContain(wrong);
  });

  test('are not fed by what made a good value', async () => {
    const { fed } = await diagnosis(BITSLICED, ['or   x1, x4', 'and  x1, x4']);
    expect(fed.join('\n')).not.toMatch(/rol|lsl|count/);
  });
});

describe('a wrong key addition', () => {
  test("is the schedule's fault if the set-up has turned a key bit that it once had right", async () => {
    const turned = 'mov  r27, r1|cpi  r27, 20|brne 7f|ldi  r27, 1|eor  r18, r27|std  Z + 12, r18|7:  dec  r1';
    const { said, blamed } = await diagnosis('simon/plain.S', [
      'dec  r1\n',
      `${turned.replaceAll('|', '\n')}\n`,
    ]);
    expect(said).toMatch(/^Bit 0 is inverted in the round key of round 24\./);
    expect(blamed).toContain('std  Z + 12, r18');
  });

  test('says so where the set-up has made key bits that it has not stored', async () => {
    const { said } = await diagnosis('speck/plain.S', [
      'std  Z + \\byte, 18 + \\byte',
      'std  Z + (\\byte & 2), 18 + \\byte',
    ]);
    expect(said).toMatch(/The set-up makes bits 0–7, 16–23 of that round key, but this call never has them/);
  });

  test.each(['speck/plain.S', 'aes/plain.S'])("of %s is fed by the set-up's lines", async (path) => {
    const [right, wrong] = path.startsWith('aes')
      ? ['std  Y+15, \\byte', 'std  Y+15, r0']
      : ['std  Z + \\byte, 18 + \\byte', 'std  Z + \\byte, 21 - \\byte'];
    expect((await diagnosis(path, [right, wrong])).fed).toContain(wrong);
  });

  test('names the bytes of the context that the set-up never writes', async () => {
    const store = 'std  Y + \\word + \\byte, 18 + \\byte';
    const { said } = await diagnosis('aes/plain.S', [store, `.if \\word + \\byte != 2\n${store}\n.endif`]);
    expect(said).toContain('The set-up never writes byte 2 of the context, which this call reads.');
  });

  test('does not blame the stores where the key is there', async () => {
    const { said } = await diagnosis('speck/plain.S', ['eor  \\x, r0', 'or   \\x, r0']);
    expect(said).toMatch(/wrong after the key addition of round \d\. The last good/);
  });
});

// biome-ignore format: a table reads best with one row to a line
test.each([
  ['one round too many', 'present/plain.S', 'brpl 1b', 'cpi count, 132\nbrne 1b', true],
  ['a double round too many before a feed-forward', 'chacha20/plain.S', 'ldi  count, 10', 'ldi  count, 11', true],
  ['a wrong store', 'speck/plain.S', 'y0, y1, y2, y3, x0, x1, x2, x3', 'y0, y1, y2, y3, x0, x1, x2, x2', false],
  ['a wrong feed-forward', 'chacha20/plain.S', 'addition, add, adc, adc, adc\n    ld   r19', 'addition, add, add, adc, adc\n    ld   r19', false],
  ["a wrong store of a block that is not the call's last", 'prince/bitsliced-cbc.S', 'eor  r18, BYTE(\\block, \\j)', 'or   r18, BYTE(\\block, \\j)', false],
])('the number of rounds is doubted, or not, after %s', async (_, path, right, wrong, doubted) => {
  expect((await diagnosis(path, [right, wrong])).said.includes('runs again')).toBe(doubted);
});

// biome-ignore format: a table reads best with one row to a line
test.each([
  ['the steps of a shorter key', 'led/plain.S', 'ldi  steps, 12', 'ldi  steps, 8', true],
  ['one unrolled round too few', 'simon/fast.S', '.rept 42', '.rept 41', true],
  ["a stream's double round too few", 'chacha20/plain.S', 'ldi  count, 10', 'ldi  count, 9', true],
  ['a layer that is wrong from the first round on', 'speck/plain.S', '    add  x0, y0', '    or  x0, y0', false],
  ['a last round that is wrong in every bit', 'speck/plain.S', '    add  x0, y0', 'cpi count, 1\nbrne 7f\nclr y0\nclr y1\nclr y2\nclr y3\nswap x0\nswap x1\nswap x2\nswap x3\n7: add x0, y0', false],
])('too few rounds are suspected, or not, after %s', async (_, path, right, wrong, doubted) => {
  expect((await diagnosis(path, [right, wrong])).said.includes('does not run again')).toBe(doubted);
});

test.each(['', 'update_key 1', 'update_key -2'])(
  'a key that decryption steps back with "%s" is wrong in the round that uses it next',
  async (wrong) => {
    expect((await diagnosis('pride/plain.S', ['update_key -1', wrong])).said).toMatch(
      /wrong in the round key of round 19\. The last good value is the one in the round key of round 20\.$/,
    );
  },
);

test('of the unwritten bytes that a stream loads, only those that it uses are named', async () => {
  const { said } = await diagnosis('hc128/plain.S', ['copy_bytes 16, count\n    ret', 'ret']);
  expect(said).toContain('never writes bytes 4096–4111 of the context');
});

test('a stream whose IV set-up stores nothing is told so', async () => {
  const { said } = await diagnosis('lex/plain.S', ['rjmp store', 'restore ALL_SAVED\nret']);
  expect(said).toContain('never write bytes 176–191 of the context');
});

// biome-ignore format: a table reads best with one row to a line
test.each([
  ['aes/plain.S', '0xb2, 0x75', '0xb2, 0x74', 'sbox+63: it finds 0x74, and needs 0x75'],
  ['aes/plain.S', '0x52, 0x09, 0x6a', '0x52, 0x90, 0x6a', 'inverse_sbox+1: it finds 0x90, and needs 0x09'],
  ['present/plain.S', '0xc, 0x5, 0x6, 0xb', '0xc, 0x5, 0x7, 0xb', 'sbox+2: it finds 0x07, and needs 0x06'],
  ['present/plain.S', 'lo8(inverse_sbox)', 'lo8(sbox)', undefined],
  ['present/tables.S', 'key_sbox)) << 4', 'key_sbox)) << 4 ^ ((. - key_sbox == 5) & 2)', undefined],
  ['aes/plain.S', 'eor  a, t\n    st   Y+', 'or   a, t\n    st   Y+', undefined],
])('a wrong entry of a table is named, and no other: %s, %s', async (path, right, wrong, entry) => {
  expect(/where it reads (.*?)\./.exec((await diagnosis(path, [right, wrong])).said)?.[1]).toBe(entry);
});

// biome-ignore format: a table reads best with one row to a line
test.each([
  ['no chaining', 'Y+\n    eor  \\byte, r0', 'Y+\n    mov  \\byte, r0', /^State bits 0–63 of block 0 are wrong after the chaining\.$/, 'mov  \\byte, r0'],
  ['a round too few', 'ldi  count, 25', 'ldi  count, 24', /block 0 .* round 24\. .*the number of rounds/, 'brne 2b'],
  ['a round too few backwards', 'ldi  count, 26', 'ldi  count, 25', /block 0 .*the number of rounds/, 'brne 2b'],
  ['a round too many', /count, 25([\s\S]*?) {4}shift_and/, 'count, 26$1cpi count, 1\nbrne 9f\nsbiw XL, 8\n9: shift_and', /^Every value of the last round appears\. .*check their number/, 'sbiw XL, 8'],
  ['a spoilt result', 'brne 2b\n; @layer mode', '$&\neor x0, x1', /^Every value of the last round appears, so the fault comes after/, 'eor x0, x1'],
  ['a block too few', 'ldi  blocks, 16', 'ldi  blocks, 15', /^The call never writes block 15\./, 'dec  blocks'],
  ['a round too many, which is trapped', 'ldi  count, 25', 'ldi  count, 26', /^Every value of the last round appears before the call is stopped/, 'brne 2b'],
  ['plaintext for a chain', 'st   Z+, r0', 'st   Z+, \\byte', /^Every value of block 1's last round .* the XOR with the chaining value/, 'eor  \\byte, r0'],
  ['a chain that is not stored', 'st   -Z, \\byte', 'nop', /never stores the chaining value/, 'ret'],
])('CBC with %s', async (_, right, wrong, sentence, line) => {
  const { said, blamed } = await diagnosis('rectangle/cbc.S', [right, wrong]);
  expect(said).toMatch(sentence);
  expect(blamed).toContain(line);
});

test.each([
  ['ldi  count, 25', 'ldi  count, 24', /SubColumn of round 24\. .*the number of rounds/],
  ['set   ', 'clt   ', /^The call never writes block 1\./],
  [
    '1:  movw ZL, r24',
    'movw ZL, r24\n1:',
    /^Every value of the last round appears before the call is stopped/,
  ],
])('CTR a block at a time, with `%s` as `%s`', async (right, wrong, sentence) => {
  expect((await diagnosis('rectangle/ctr-small.S', [right, wrong])).said).toMatch(sentence);
});

test('a counter that takes a change of sign for a carry is wrong, though only above its lowest bytes', async () => {
  const signed = 'breq 7f\nbrvc 6f\ncpi count, 5\nbrne 6f\n7:';
  expect((await checkOf(await editedKernel('rectangle/ctr-small.S', ['brne 6f', signed]))).status).toBe(
    'wrong',
  );
});

test("where CBC reads ahead, the next block's rounds are not taken for rounds too many", async () => {
  const ahead = ['    movw XL, r24\n    add_key', 'cpi blocks, 16\nbrne 9f\nld r0, Y\n9:\n$&'];
  const spoilt = ['brne 2b\n; @layer mode', '$&\neor x0, x1'];
  const { divergence } = await checkOf(await editedKernel('rectangle/cbc.S', ahead, spoilt));
  expect(divergence).toMatchObject({ layer: 'output', block: 0, overrun: undefined });
});

test('a wrong chaining value is told by its stores, and what feeds them', async () => {
  const { said, headline, fed } = await diagnosis('rectangle/ctr.S', ['ldi  r18, 2', 'ldi  r18, 1']);
  expect([said, headline]).toEqual([expect.stringMatching(/^A call whose output is right/), 'st   X, r0']);
  expect(fed).toContain('ldi  r18, 1');
});

test('a wrong carry into a word has its inverted bit among the wrong ones', async () => {
  const { said } = await diagnosis('chacha20/plain.S', ['0x79622d32', '0x79622d36']);
  expect(said).toMatch(/^Bits 2–\d+ of z2 are wrong/);
});

test("a macro's call is listed with its instructions", async () => {
  const { blamed, fed } = await diagnosis('dragon/plain.S', ['find_word 19', 'find_word 18']);
  expect([...blamed, ...fed]).toContain('find_word 18');
});

test('a word that is the same in all runs does not throw the lines to the end of the call', async () => {
  const { said, step } = await diagnosis('chacha20/plain.S', ['clear_word 12', 'constant_word 12, 0x101']);
  expect(said).toMatch(/of z8 are wrong after addition 2 of round 1/);
  // A call has some 9,000 steps.
  expect(step).toBeLessThan(500);
});

test('a last good value of another quarter-round is told by its words', async () => {
  const { said } = await diagnosis('chacha20/plain.S', ['0x3320646e', '0x3320646f']);
  expect(said).toMatch(
    /of z1 are wrong after addition 1 of round 1\. The last good value is that of z0, z4, z8, and z12 after/,
  );
});

test("Salsa20's sum is told by its quarter-round", async () => {
  const { said } = await diagnosis('salsa20/plain.S', ['0x3120646e', '0x3320646e']);
  expect(said).toMatch(
    /of sum are wrong after addition 1 of round 1, in the quarter-round of z5, z9, z13, and z1\. The last good value is that of z0, z4, z8, and z12 after/,
  );
});

describe('a decryption that steps its own key', () => {
  test.each(['rcall next_key', 'nop'])('is told which bits %s does not bring back', async (wrong) => {
    const { said } = await diagnosis('present/plain.S', ['rcall previous_key', wrong]);
    // The step to the last key rotates these into its S-box, and only moves the rest.
    expect(said).toMatch(
      /key addition of round 31\. The call does not get bits 0–2 of that round key back: check the key's step backwards\./,
    );
  });

  test('is not said to lose bits that it only misplaces', async () => {
    const { divergence } = await checkOf(
      await editedKernel('present/plain.S', ['rcall previous_key', '$&\nswap k2']),
    );
    expect(divergence).toMatchObject({ entry: 'decrypt', round: 31, layer: 'add-key', lost: undefined });
  });
});

test.each([
  ['katan/plain.S', 'add_product fb, L2, 14, L2, 9', 'add_product fb, L2, 14, L2, 8'],
  ['katan/fast.S', 'eor  a8, b18', 'or   a8, b18'],
])(
  'the lines of %s are those of all its round, though other layers break it up',
  async (path, right, wrong) => {
    expect((await diagnosis(path, [right, wrong])).blamed).toContain(wrong);
  },
);

test("a block's wrong key addition is not passed over for bits that the block before has made", async () => {
  const counted = `
    movw YL, r20
    set
2:  movw XL, r24
    brts 3f
    adiw XL, 4
3:  push r24 $ push r25 $ push r22 $ push r23
.irp byte, x3, x2, x1, x0, y3, y2, y1, y0
    ld   \\byte, Y+
.endr
    sec
.irp byte, y0, y1, y2, y3, x0, x1, x2, x3
    mov  r0, \\byte $ adc r0, r1 $ st -Y, r0
.endr
    ldi  count, 27
1:`;
  const added = `
    pop  ZH $ pop ZL
.irp byte, x3, x2, x1, x0, y3, y2, y1, y0
    ld   r0, Z $ eor r0, \\byte $ st Z+, r0
.endr
    movw r22, ZL $ pop r25 $ pop r24
    brtc 4f
    clt
    rjmp 2b
4:  restore 16, 28, 29
    ret
`;
  const inCtr = (text) => [
    [/; @context.*/, '; @context 112\n; @mode ctr\n; @bytes 16'],
    [/save 16\n {4}load\n1:/, () => `save 16, 28, 29${text}`],
    [/(?<=brne 1b\n)[\s\S]*/, () => added],
  ];
  const right = await editedKernel('speck/plain.S', ...inCtr(counted.replace('adiw XL, 4', '')));
  expect((await checkOf(right)).status).toBe('pass');
  const { divergence } = await checkOf(await editedKernel('speck/plain.S', ...inCtr(counted)));
  expect(divergence).toMatchObject({ block: 1, round: 0, layer: 'add-key' });
});

test('a kernel that keeps its S-box outputs inverted is not blamed for that', async () => {
  const habit = [
    [
      '    std  Z + SLICE(\\j), x4',
      '    com  x4\n    std  Z + SLICE(\\j), x4\n    com  x4\n    std  Z + SLICE(\\j), x4',
    ],
  ];
  const late = ['    eor  k4, count', '    cpi  count, 80\n    brne 3f\n    eor  k6, k7\n3:  eor  k4, count'];
  expect((await checkOf(await editedKernel(BITSLICED, ...habit, late))).divergence).toMatchObject({
    kind: 'key',
    round: 21,
  });
});

test.each([
  ['on a few inputs', '    lpm  s\\i, Z', 'cpse r10, r4', { layer: 'sbox', round: 1, stopped: false }],
  ['on most', '    ld   ZL, X+', 'ld r28, X+', { layer: 'sbox', round: 1 }],
])('a fault is placed though it sends the runs apart %s', async (_, line, instead, expected) => {
  const edit = [`${line}\n`, `.if \\i == 0\n${instead}\n.else\n${line}\n.endif\n`];
  // Under some seeds the first vector is itself among the inputs that go astray.
  const { divergence } = await check(toolchain, await editedKernel('aes/cbc.S', edit), { seed: 2 });
  expect(divergence).toMatchObject(expected);
});

test('a trapped call says how far the cipher had come', async () => {
  const trappedAt = async (line) =>
    (await checkOf(await editedKernel('speck/fast.S', [line, `    sleep\n${line}`]))).divergence;
  const early = await trappedAt('    save 16');
  expect(early).toMatchObject({ stopped: true, layer: 'input' });
  expect(describeDivergence(early)).toBe(
    'The call is stopped before it has taken in state bits 0–63 of block 0.',
  );
  expect(await trappedAt('    add_key\n.if')).toMatchObject({ stopped: true, round: 0, layer: 'add-key' });
  expect(await trappedAt('    clr  r1')).toMatchObject({ stopped: true, layer: 'output' });
  expect(
    (await checkOf(await editedKernel('speck/fast.S', ['    clr  r1', '    ser  r18\n    mov  r1, r18'])))
      .divergence,
  ).toBeUndefined();
});

test('where it cannot tell, it says so', async () => {
  const report = await checkOf('; @cipher present-80\n; @entry encrypt\nstart: ret');
  expect(report.divergence).toBeUndefined();
  expect(report.undiagnosed).toMatch(/No bit of the input/);
});

/** Edits that make a plain kernel's encryption run its own set-up, into the bytes after the key. */
const withoutSetup = (name, keyBytes) => [
  [/; @entry (setup|decrypt)\n/g, ''],
  [/(?<=@context )\d+/, (bytes) => Number(bytes) + keyBytes],
  [
    `${name}_encrypt:\n`,
    `$&movw r20, r24\nadiw r24, ${keyBytes}\nsave 22, 23, 24, 25\nmovw r22, r20\nrcall ${name}_setup\nrestore 22, 23, 24, 25\n`,
  ],
];

describe.each([
  ['a set-up', []],
  ['no set-up', withoutSetup('prince', 16)],
])('where PRINCE, with %s, adds its constants apart', (_, form) => {
  const apart = [
    ['@context 96', '@context 192'],
    ['    unpack eor\n', '$&subi YL, -96|sbci YH, -1|unpack eor|subi YL, 96|sbci YH, 0|'],
    [/(lpm {2}r25, Z\+\n).*/, '$1movw r2, XL|subi XL, -96 - \\j|sbci XH, -1|st X, r25|movw XL, r2'],
    ['save 16,', 'save 2, 3, 16,'],
    ['restore 16,', 'restore 2, 3, 16,'],
  ].map(([piece, text]) => [piece, text.replaceAll('|', '\n')]);
  const checked = async (...edits) =>
    checkOf(await editedKernel('prince/plain.S', ...apart, ...form, ...edits));

  test.each([
    ['0x64, 0xa5', '0x64, 0xa4', { round: 9, bits: [48] }],
    ['0x13, 0x19', '0x12, 0x19', { round: 1, bits: [56] }],
  ])('%s as %s is not put down to the key', async (right, wrong, expected) => {
    expect((await checked()).status).toBe('pass');
    expect((await checked([right, wrong])).divergence).toMatchObject({
      entry: 'encrypt',
      kind: 'state',
      layer: 'add-key',
      inverted: true,
      ...expected,
    });
  });
});

test("KATAN's state is not put down to a round key that is kept with one of its two bits inverted", async () => {
  const form = [
    ...withoutSetup('katan64', 10),
    ['1:  ld   key, Z+\n', '$&ldi r22, 0xaa\neor key, r22\n'],
    ['fb, key, 1\n', '$&com fb\n'],
  ];
  const checked = async (...edits) => checkOf(await editedKernel('katan/plain.S', ...form, ...edits));
  expect((await checked()).status).toBe('pass');
  const { divergence } = await checked([
    '    clr  fb\n',
    '$&cpi count, 100\nbrne 9f\nadd_bit fb, L2, 3\n9:\n',
  ]);
  expect(divergence).toMatchObject({ kind: 'state', layer: 'feedback', round: 154, bits: [39, 40, 41] });
});

test("where AES's key may be added after its mix, its loads are doubted only if it is added as it is", async () => {
  const { said } = await diagnosis('aes/plain.S', ['sbiw XL, 32', 'sbiw XL, 16']);
  expect(said).toMatch(
    /either step\. .* never has them: if it is added as it is, check the set-up's later steps, the stores and the loads/,
  );
});

test('a value that is spoilt before its constants is not said to have wrong ones', async () => {
  const found = async (...edit) => (await checkOf(await editedKernel('led/plain.S', edit))).divergence;
  expect(
    await found('; @layer add-constant\n    step', 'sbrs rc, 0\nrjmp 9f\nunpack eor\n9:\n$&'),
  ).toMatchObject({
    round: 1,
    layer: 'sbox',
    inverted: false,
    lastGood: { round: 0, layer: 'mix-columns' },
  });
  expect(await found('    rcall add_constants\n', '')).toMatchObject({
    layer: 'add-constant',
    inverted: true,
  });
});

const ONE_TOO_MANY = ['\\row + 8 * (1 - \\row / 2)', '(\\row + 8 * (1 - \\row / 2)) | (\\row / 2)'];

test('a constant with a 1 too many is named, though the right bit was there before it', async () => {
  const { divergence } = await checkOf(await editedKernel('led/plain.S', ONE_TOO_MANY));
  expect(divergence).toMatchObject({
    round: 0,
    layer: 'add-constant',
    bits: [28],
    inverted: true,
    spoilt: { layer: 'sbox' },
  });
});

test('where the code inverts other bits too, wrong S-boxes come with a doubt about the constant', async () => {
  const habit = ['    rcall sub_cells', '.irp n, n0, n1\ncom \\n\ncom \\n\n.endr\n$&'];
  const { divergence } = await checkOf(await editedKernel('led/plain.S', habit, ONE_TOO_MANY));
  expect(describeDivergence(divergence)).toMatch(
    /after SubCells of round 0\..*check the key and the constant/,
  );
  const table = await checkOf(await editedKernel('led/plain.S', habit, ['0xc, 0x5', '0x5, 0xc']));
  expect([table.divergence.layer, table.divergence.twoWay]).toEqual(['sbox', undefined]);
});

describe('in Simon', () => {
  const found = async (...edits) => (await checkOf(await editedKernel('simon/plain.S', ...edits))).divergence;

  test('a wrong key that is added before the mix is not put down to the mix alone', async () => {
    const keyFirst = [/ {4}mix\n(; @layer add-key[\s\S]*?\.endr\n)/, '$1    mix\n'];
    const divergence = await found(keyFirst, ['.irp y, y0, y1, y2, y3', '.irp y, y1, y2, y3, y0']);
    expect(describeDivergence(divergence)).toMatch(
      /Feistel mix of round 0\. .* its fault may lie in either step/,
    );
    expect((await found(['y2, t2, x1', 'y2, t2, x0'])).swappable).toBeUndefined();
  });

  test("a decryption's first mix is named, though the next round adds its key rightly", async () => {
    const spoilt = '$&.irp n, 0, 1, 2, 3\n    eor  y\\n, x\\n\n.endr\n';
    expect(await found([/-X\n.*\n\.endr\n/, spoilt])).toMatchObject({
      entry: 'decrypt',
      round: 43,
      layer: 'mix',
    });
  });
});
