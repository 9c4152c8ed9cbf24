import { describe, expect, test } from 'vitest';
import { verdictOn } from '../../../library/verdict.ts';
import { checkOf, editedKernel, sourcesOf, toolchain } from '../../../reference/lab.ts';
import { check } from '../../index.ts';

const lines = (text) => text.replaceAll('|', '\n');
const edited = (path, ...edits) => editedKernel(path, ...edits.map(([piece, text]) => [piece, lines(text)]));
const failuresOf = ({ verdict }) =>
  verdict.cases.filter(({ outcome }) => outcome !== 'pass').map(({ title }) => title);
const CLEARED = '.global __do_clear_bss';

/** Returns if these bytes of the second argument are those of the call before, on the same context. */
function skipIfSame(name, bytes) {
  const fetched = [...bytes.map((at) => `ldd r18, Z+${at}`), 'mov r18, r24', 'mov r18, r25', 'ldi r18, 1'];
  const compared = fetched.map(
    (fetch, at) => `${fetch}|lds r0, ${name}+${at}|sts ${name}+${at}, r18|eor r0, r18|or r19, r0`,
  );
  return `${CLEARED}|.lcomm ${name}, ${fetched.length}|movw ZL, r22|clr r19|${compared.join('|')}|brne 9f|ret|9:`;
}
const range = (from, to) => Array.from({ length: to - from }, (_, index) => from + index);

describe('a set-up that skips a key which it has seen', () => {
  const comparing = async (bytes) =>
    checkOf(await edited('speck/plain.S', ['speck64_128_setup:', `$&|${skipIfSame('seen', bytes)}`]));

  test('must compare all of it', async () => {
    expect((await comparing(range(0, 16))).status).toBe('pass');
  });

  test.each([
    [range(1, 16), 0],
    [range(0, 15), 15],
  ])('is told which byte it leaves out: %j', async (bytes, byte) => {
    const report = await comparing(bytes);
    expect(failuresOf(report)).toEqual(['Nearly the same key']);
    expect(report.diagnostics[0].message).toContain(`8 bytes with a key that differs only in byte ${byte}.`);
    expect([report.divergence, report.undiagnosed]).toEqual([undefined, expect.stringMatching(/not alike/)]);
  });
});

describe('a stream', () => {
  const withIv = async (iv, encrypt = '', setup = '') =>
    verdictOn(
      toolchain,
      await edited(
        'chacha20/plain.S',
        ['@context 128', '@context 129'],
        ['chacha20_setup:', `$&|${setup}`],
        ['chacha20_iv:', `$&|${iv}`],
        ['chacha20_encrypt:', `$&|${encrypt}`],
      ),
    );
  const flag = 'movw ZL, r24|subi ZL, lo8(-128)|sbci ZH, hi8(-128)';

  test('starts again at the same IV', async () => {
    const report = await withIv(skipIfSame('seen', range(0, 12)), '', 'sts seen+14, r1');
    expect(failuresOf(report)).toEqual(['Nearly the same key or IV']);
    expect(report.diagnostics[0].message).toContain('the same key and the same IV');
  });

  test('takes a second IV before any data', async () => {
    const used = `${flag}|st Z, r1`;
    const report = await withIv(`${flag}|ld r18, Z|sbrc r18, 0|ret|ldi r18, 1|st Z, r18`, used, used);
    expect(failuresOf(report)).toEqual(['Nearly the same key or IV']);
    expect(report.diagnostics[0].message).toContain('after a message of 0 bytes');
  });
});

test('round keys in static data must not outlast the set-up of a second context', async () => {
  const saved = (work) => `push r22|push r23|push r24|push r25|${work}|pop r25|pop r24|pop r23|pop r22`;
  const SHARED = 'ldi r24, lo8(keys)|ldi r25, hi8(keys)';
  const expand = saved(`movw r22, r24|${SHARED}|rcall speck64_128_setup`);
  const own = 'sts owner, r24|sts owner+1, r25';
  const kernel = (claim) =>
    edited(
      'speck/plain.S',
      [/; @entry \w+\n/g, ''],
      [
        /$/,
        `|${CLEARED}|.lcomm keys, 108|.lcomm owner, 2
; @entry setup|keep: movw XL, r22|movw ZL, r24|.rept 16|ld r0, X+|st Z+, r0|.endr|${expand}|${claim}|ret
; @entry encrypt|use: lds r18, owner|lds r19, owner+1|cp r18, r24|cpc r19, r25|breq 1f|${expand}|${own}|1: ${SHARED}|rjmp speck64_128_encrypt|`,
      ],
    );
  expect((await checkOf(await kernel(own))).status).toBe('pass');
  const report = await checkOf(await kernel(''));
  expect(failuresOf(report)).toEqual(['A second context started midway']);
  expect(report.diagnostics[0].message).toMatch(/while a second context is in use/);
});

test('`data` may lie elsewhere in the next call', async () => {
  const remembered =
    'lds r18, first+1|tst r18|brne 1f|sts first, r22|sts first+1, r23|1: lds r22, first|lds r23, first+1';
  const sources = await edited('speck/plain.S', [
    'speck64_128_encrypt:',
    `$&|${CLEARED}|.lcomm first, 2|${remembered}`,
  ]);
  expect(failuresOf(await checkOf(sources))).toEqual(['Several calls in a row']);
});

describe('with vectors alone', () => {
  const XOR = 'movw ZL, r24|ld r18, Z|movw XL, r22|ld r0, X|eor r0, r18';
  const verdictOf = (annotations, end) =>
    checkOf(sourcesOf(lines(`${annotations}|; @entry encrypt|f: ${XOR}|${end}|ret`)));

  test('the context must serve a second call', async () => {
    const vector = '; @vector key=0f plaintext=01 ciphertext=0e';
    expect((await verdictOf(vector, 'st X, r0')).status).toBe('pass');
    expect(failuresOf(await verdictOf(vector, 'st X, r0|st Z, r1'))).toEqual(['Your vector 1']);
  });

  test.each([1, 2, 3, 4, 5, 6])('a set-up must not count on the carry, with seed %i', async (seed) => {
    const setup = '; @entry setup|s: movw XL, r22|ld r0, X|adc r0, r1|movw ZL, r24|st Z, r0|ret';
    const text = `; @vector key=0f plaintext=01 ciphertext=0e|${setup}|; @entry encrypt|f: ${XOR}|st X, r0|ret`;
    expect((await check(toolchain, sourcesOf(lines(text)), { seed })).status).toBe('wrong');
  });

  test('the counter must go on', async () => {
    const vector = '; @sizes key=1 block=1|; @mode ctr|; @vector key=0f iv=10 plaintext=01 ciphertext=1e';
    const counted = 'movw ZL, r20|ld r19, Z|eor r0, r19|st X, r0';
    expect((await verdictOf(vector, `${counted}|inc r19|st Z, r19`)).status).toBe('pass');
    expect(failuresOf(await verdictOf(vector, counted))).toEqual(['Your vector 1: chain after the call']);
  });
});
