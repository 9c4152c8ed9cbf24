import { describe, expect, test } from 'vitest';
import { verdictOn } from '../../../library/verdict.ts';
import { checkOf, editedKernel, toolchain } from '../../../reference/lab.ts';
import { check, describeDivergence, parseHex, run, stateAt } from '../../index.ts';

const checkEdited = async (...edit) => checkOf(await editedKernel(...edit));
const verdictOf = async (...edit) => verdictOn(toolchain, await editedKernel(...edit));
const failuresOf = ({ verdict }) =>
  verdict.cases.filter(({ outcome }) => outcome !== 'pass').map(({ title }) => title);

test.each([
  [
    'a 16-bit counter',
    'chacha20/plain.S',
    ['step_counter 12, 4', 'step_counter 12, 2'],
    'The counter at each carry',
  ],
  [
    'a counter that stops at its first word',
    'salsa20/plain.S',
    ['step_counter 8, 8', 'step_counter 8, 4'],
    'The counter at each carry',
  ],
  [
    "a carry lost in Dragon's M",
    'dragon/fast.S',
    ['    adc  r18, r1', '.if \\byte < 4\n    adc  r18, r1\n.endif'],
    'The counter at each carry',
  ],
  [
    "a carry lost only where Dragon's M wraps round just after a call",
    'dragon/fast.S',
    ['    std  Z+7, r18\n', '$&    ldi  r18, 256 - 16\n    cp   r18, r19\n'],
    'The counter at each carry',
  ],
  [
    "HC-128's second table",
    'hc128/fast.S',
    ['2:  pad Q, Q+2048', '2:  pad Q, P+2048'],
    'Several calls in a row',
  ],
  [
    'a counter that only setup clears',
    'chacha20/plain.S',
    [/ {4}take_words 8, 4([\s\S]*) {4}clear_word 12\n/, '    take_words 8, 4\n    clear_word 12$1'],
    'A new IV on a used context',
  ],
  [
    "an increment that does not load the counter's top byte",
    'chacha20/plain.S',
    ['step_counter 12, 4', 'step_counter 12, 3\n    mov  r0, r1\n    adc  r0, r1\n    st   Z, r0'],
    'The counter at each carry',
  ],
  [
    "an IV that clears only the low byte of HC-128's position",
    'hc128/plain.S',
    [
      /(copy_bytes 16, count\n)( {4}ret\n[\s\S]*) {4}rjmp finish\n/,
      '$1 find_field STEP\n std Z+1, r1\n$2 find_field STEP\n st Z, r1\n restore ALL_SAVED\n ret\n',
    ],
    'A new IV on a used context',
  ],
])('%s passes the short vectors and is caught', async (_, path, edit, title) => {
  expect(failuresOf(await verdictOf(path, edit))).toEqual([title]);
});

describe('a kernel that buffers its keystream', () => {
  // Half a block a call. The keystream lies at ctx + 128, and the position in it at ctx + 192.
  const position = 'movw ZL, r24|subi ZL, lo8(-192)|sbci ZH, hi8(-192)';
  const buffer = 'movw XL, r24|subi XL, lo8(-128)|sbci XH, hi8(-128)';
  const rewind = `${position}|st Z, r1`;
  const refill = `push r22|push r23|push r24|push r25|${buffer}|movw r22, XL|.rept 64|st X+, r1|.endr|rcall chacha20_encrypt|pop r25|pop r24|pop r23|pop r22|ret`;
  const take = `${position}|ld r18, Z|ldi r19, 32|eor r19, r18|st Z, r19|${buffer}|add XL, r18|adc XH, r1|movw ZL, r22|.rept 32|ld r0, X+|ld r18, Z|eor r0, r18|st Z+, r0|.endr`;
  const atStart = `${position}|ld r18, Z|sbrs r18, 5|rcall refill`;
  const buffered = ({ setup = '', iv = '', encrypt = `${atStart}|${take}`, ivEnd = '' }) =>
    verdictOf(
      'chacha20/plain.S',
      ...[
        ['@bytes   64', '@bytes 32'],
        ['@context 128', '@context 193'],
        ['chacha20_setup:', `chacha20_setup:|${setup}`],
        ['chacha20_iv:', `chacha20_iv:|${iv}`],
        ['take_words 3, 13', `take_words 3, 13|${ivEnd}`],
        ['; @entry encrypt', `refill:|${refill}|; @entry encrypt|half:|${encrypt}|ret`],
      ].map(([piece, text]) => [piece, text.replaceAll('|', '\n')]),
    );

  test('must forget its position at a new IV', async () => {
    expect((await buffered({ iv: rewind })).status).toBe('pass');
    expect(failuresOf(await buffered({ setup: rewind }))).toEqual(['A new IV on a used context']);
  });

  test('is taken past its refills beside a second context', async () => {
    // From its second block on, a context makes nothing if another had the latest `iv`.
    const owned = `movw ZL, r24|ldd r18, Z+48|cpi r18, 2|brlo 9f|lds r18, owner|lds r19, owner+1|cp r18, r24|cpc r19, r25|breq 9f|ret|9:`;
    const iv = `${rewind}|sts owner, r24|sts owner+1, r25|.lcomm owner, 2`;
    const report = await buffered({ iv, encrypt: `${owned}|${atStart}|${take}` });
    expect(failuresOf(report)).toEqual(['Two contexts in turn']);
  });

  test('is told that @counter is preset after `iv`, if it works ahead', async () => {
    const ahead = await buffered({ iv: rewind, ivEnd: 'rcall refill', encrypt: `${take}|${atStart}` });
    expect(failuresOf(ahead)).toEqual(['The counter at each carry']);
    expect(ahead.diagnostics).toMatchObject([{ message: expect.stringMatching(/before any carry/) }]);
    const carryless = await verdictOf('chacha20/plain.S', ['step_counter 12, 4', 'step_counter 12, 1']);
    expect([carryless.status, carryless.diagnostics]).toEqual(['wrong', []]);
  });
});

test('without @counter, the verdict says that the higher carries were not tried, and an 8-bit counter is caught', async () => {
  const unannotated = ['; @counter 32 8 le\n', ''];
  const { status, verdict } = await verdictOf('salsa20/fast.S', unannotated, [
    'step_counter 8, 8',
    'step_counter 8, 2',
  ]);
  expect([status, verdict.limits[0]]).toEqual(['pass', expect.stringContaining('carries were not tried')]);
  const short = await verdictOf('salsa20/fast.S', unannotated, ['step_counter 8, 8', 'step_counter 8, 1']);
  expect(failuresOf(short)).toEqual(['Past block 255, then a new IV']);
});

test('against a reference, an 8-bit counter is caught, and the higher carries are said to be untried', async () => {
  const unnamed = [/@cipher .*/, '@sizes key=16 iv=8'];
  const reference = await editedKernel('salsa20/fast.S', unnamed);
  const against = async (bytes) => {
    const { main, files } = await editedKernel(
      'salsa20/fast.S',
      [unnamed[0], `${unnamed[1]}\n; @reference old.S`],
      ['step_counter 8, 8', `step_counter 8, ${bytes}`],
    );
    const old = main.replace('fast.S', 'old.S');
    return verdictOn(toolchain, { main, files: { ...files, [old]: reference.files[main] } });
  };
  expect(failuresOf(await against(1))).toEqual(['Past block 255, then a new IV']);
  const { status, verdict } = await against(2);
  expect([status, verdict.limits]).toEqual([
    'pass',
    [expect.stringContaining('higher carries were not tried')],
  ]);
});

test('a long check says how it goes and what it costs, but nothing reads as a pass before its end', async () => {
  const news = [];
  const note = (kind) => (item) => news.push({ kind, ...item });
  const report = await check(toolchain, await editedKernel('hc128/plain.S'), {
    onProgress: note('progress'),
    onEstimate: note('estimate'),
    onVerdict: note('verdict'),
  });
  expect(news.filter(({ status }) => status === 'pass')).toEqual([news.at(-1)]);
  expect(news.at(-2)).toMatchObject({ kind: 'progress', failed: false });
  expect(news.at(-2).done).toBeLessThan(news.at(-2).total);
  const estimate = news.find(({ kind }) => kind === 'estimate');
  expect([estimate.status, estimate.verdict, estimate.entries.iv.cycles.max]).toEqual([
    'unchecked',
    undefined,
    report.entries.iv.cycles.max,
  ]);
  // The news does not change the trials.
  expect(report.verdict).toEqual((await verdictOf('hc128/plain.S')).verdict);
});

test('a message of any length is run, with its IV', async () => {
  const input = {
    direction: 'encrypt',
    key: new Uint8Array(16),
    iv: new Uint8Array(16),
    data: parseHex('0000000000'),
  };
  expect(await run(toolchain, await editedKernel('hc128/fast.S'), input)).toMatchObject({
    status: 'pass',
    output: '82001573a0',
  });
});

// biome-ignore format: a row for each case
test.each([
  ['a rotation of ChaCha20', 'chacha20/plain.S', 'line c, d, b, 12', 'line c, d, b, 13', { entry: 'encrypt', round: 1, layer: 'add' }, /of z0 are wrong after addition 3 of round 1/],
  ["a carry of Salsa20's", 'salsa20/fast.S', 'adc  \\s3, \\t3', 'add  \\s3, \\t3', { entry: 'encrypt', round: 1, layer: 'add' }, /^Bits 24–\S+ of sum are wrong after addition 2/],
  ["LEX's key schedule", 'lex/fast.S', 'ldi  r22, 0x1b', 'ldi  r22, 0x1d', { entry: 'setup', kind: 'key', round: 9, inverted: true }, /inverted in the round key of round 9/],
  ["LEX's leak", 'lex/plain.S', 's15, s7, s13, s5', 's15, s7, s13, s4', { entry: 'encrypt', layer: 'output' }, /writing the result/],
  ["Dragon's mixing", 'dragon/plain.S', '    xor_word e, d', '    add_word e, d', { entry: 'iv', round: 1, layer: 'post-mix' }, /of e are wrong after the post-mix's XORs of pass 1/],
  ["a tap of Dragon's", 'dragon/plain.S', 'find_word 19', 'find_word 18', { entry: 'encrypt', round: 0, layer: 'taps' }, /of d are wrong in the input to F of step 0/],
  ["Sosemanuk's product", 'sosemanuk/fast.S', 'ldi  ZL, 0x54', 'ldi  ZL, 0x55', { entry: 'encrypt', round: 1, layer: 'machine' }, /of R2 are wrong after the state machine of step 1/],
  ["Sosemanuk's combiner, which is never right", 'sosemanuk/plain.S', '    xor_word u, R_2', '    xor_word u, R_1', { entry: 'encrypt', round: 1, layer: 'combine' }, /of f are wrong after the combiner of step 1/],
  ['an S-box of Serpent', 'sosemanuk/plain.S', 'rounds 4, 5, 6, 7, 0, 1', 'rounds 4, 5, 6, 6, 0, 1', { entry: 'iv', round: 16, layer: 'sbox' }, /after the S-box of round 16/],
  ["the second half of HC-128's set-up", 'hc128/fast.S', 'mix_table Q, P, 1', 'mix_table Q, P, -1', { entry: 'iv', round: 512, layer: 'update' }, /of Q\[j\] are wrong after the update of step 512/],
])('the first wrong bit is found in %s', async (_, path, right, wrong, expected, sentence) => {
  const { divergence } = await checkEdited(path, [right, wrong]);
  expect(divergence).toMatchObject(expected);
  expect(describeDivergence(divergence)).toMatch(sentence);
});

test("the state view names words, two million cycles into HC-128's set-up", async () => {
  const idle = '    ldi  r21, 255\n9:  rjmp .\n    dec  r21\n    brne 9b\n';
  const slow = await editedKernel('hc128/plain.S', [
    '3:  rcall take_step\n',
    `3:  rcall take_step\n${idle}${idle.replace('255', '30')}mixed:\n`,
  ]);
  const { state } = await stateAt(toolchain, slow, { label: 'mixed', visit: 1024 });
  expect(state).toMatchObject({ entry: 'iv' });
  expect(state.cycle).toBeGreaterThan(2_000_000);
  const word = state.registers.slice(2, 6).flat();
  expect(
    word.map(({ names: [{ words, round, layer, bit }] }) => `${words} ${layer} ${round} ${bit}`),
  ).toEqual(word.map((_, bit) => `Q[j] mix 1023 ${bit}`));
});

test.each([
  ['chacha20/plain.S', 'line c, d, b, 12', { 2: 'z0', 14: 'z12' }],
  ['salsa20/plain.S', 'line a, d, c, 18', { 2: 'z0', 6: 'z4', 18: 'sum' }],
])(
  'in the first quarter-round of %s, words that share bits through a constant are told apart',
  async (path, line, words) => {
    const sources = await editedKernel(path, [line, '$&\nfirst:']);
    const { state } = await stateAt(toolchain, sources, { label: 'first', visit: 1 });
    for (const [register, word] of Object.entries(words)) {
      const bits = state.registers.slice(Number(register)).slice(0, 4).flat();
      expect(bits.map(({ names: [{ words, bit }] }) => `${words[bit >> 5]}.${bit & 31}`)).toEqual(
        bits.map((_, bit) => `${word}.${bit}`),
      );
    }
  },
);
