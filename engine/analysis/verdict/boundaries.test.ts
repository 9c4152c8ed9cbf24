import { expect, test } from 'vitest';
import { editedKernel, subjectOf, toolchain } from '../../../reference/lab.ts';
import { Noise } from '../../harness/noise.ts';
import { check } from '../../index.ts';
import { Scene } from '../scene.ts';
import { lowBytesApart } from './boundaries.ts';
import { randomMessage } from './generated.ts';

const ENCRYPT = 'speck64_128_encrypt:';
const FAR = '.rept 5|nop|.endr';
const WALK = `movw r18, r22|sts kept, r22|sts kept+1, r23|${FAR}|movw XL, r22|adiw XL, 4`;

/** Speck that first walks 4 bytes into the data, keeps that pointer by `keep`, and reads through it again. */
const walking = (keep, header = '@device attiny45', filled = 0) =>
  editedKernel(
    'speck/plain.S',
    [/@device +\w+/, header],
    ['; @entry encrypt', `.section .noinit\nkept: .space ${2 + filled}\n.text\n$&`],
    [ENCRYPT, `${ENCRYPT}|${WALK}|${keep}|${FAR}|ld r0, Z|ld r18, X|cpse r0, r18|ret`.replaceAll('|', '\n')],
  );
const lowByteLimits = ({ verdict }) => verdict.limits.filter((limit) => /low byte/.test(limit));

async function suspectsOf(sources) {
  const subject = await subjectOf(sources);
  const message = randomMessage(subject.contract, 'encrypt', new Noise(1));
  const { call } = Scene.ofMessage(subject, message, 1).take(0);
  return lowBytesApart(subject, call).map(({ cause, into }) => `${cause.base} ${into.name}`);
}

test.each([
  ['in another register', 'mov r18, XL|movw ZL, r18', 'mov data'],
  ['in another register, and fetched byte by byte', 'mov r18, XL|mov ZL, r18|mov ZH, r19', 'mov data'],
  ['in RAM', 'sts kept, XL|lds ZL, kept|lds ZH, kept+1', 'sts data'],
  ['by `inc` on another register', '.rept 4|inc r18|.endr|movw ZL, r18', 'inc data'],
])('a pointer whose low byte alone is kept %s is suspected, and found wrong', async (_, keep, suspect) => {
  for (const header of ['@device attiny45', '@device attiny45|; @align 2']) {
    const sources = await walking(keep, header.replace('|', '\n'), 20);
    expect(await suspectsOf(sources)).toContain(suspect);
    for (const seed of [1, 2, 3]) expect((await check(toolchain, sources, { seed })).status).toBe('wrong');
  }
});

test.each([
  'mov r18, XL|mov r19, XH|movw ZL, r18',
  'mov r18, XL|.rept 6|nop|.endr|mov r19, XH|movw ZL, r18',
  'sts kept, XL|sts kept+1, XH|lds ZL, kept|lds ZH, kept+1',
])('%s is not suspected, and passes in a full RAM with no such limit', async (keep) => {
  const sources = await walking(keep, '@device attiny45', 80);
  const report = await check(toolchain, sources);
  expect([await suspectsOf(sources), report.status, lowByteLimits(report)]).toEqual([[], 'pass', []]);
});

test('a pass says where a full RAM kept a boundary from a suspect pointer', async () => {
  const keep = 'mov r18, XL|movw ZL, r18';
  const report = await check(toolchain, await walking(keep, '@device attiny45', 80));
  expect([report.status, lowByteLimits(report)]).toEqual([
    'pass',
    [
      expect.stringMatching(
        /plain\.S:\d+ seems to handle only the low byte of a pointer into `data`.*ATtiny45/,
      ),
    ],
  ]);
  expect((await check(toolchain, await walking(keep, '@device attiny85', 80))).status).toBe('wrong');
});

test('a low byte that @align makes safe passes with no such limit', async () => {
  const sources = await walking('mov r18, XL|movw ZL, r18', '@device attiny85\n; @align 8');
  const report = await check(toolchain, sources);
  expect([await suspectsOf(sources), report.status, lowByteLimits(report)]).toEqual([
    ['mov data'],
    'pass',
    [],
  ]);
});

test.each([2, 16, 64])(
  'under @align %i, a lost carry into a context in flash is wrong wherever the code ends',
  async (align) => {
    for (const length of [0, 64, 128, 192]) {
      const sources = await editedKernel(
        'rectangle/ctr.S',
        ['; @schedule flash', `$&\n; @align ${align}\n.section .progmem.data, "a"\n.fill ${length}\n.text`],
        ['lpm  r0, Z+', 'lpm  r0, Z\ninc  ZL'],
      );
      expect((await check(toolchain, sources)).status).toBe('wrong');
    }
  },
);

test('under @align 64 in a full RAM, a key that must lie at a multiple of 128 is wrong', async () => {
  const statusWith = async (bit) => {
    const sources = await editedKernel(
      'speck/plain.S',
      [/@device +\w+/, '@device attiny45\n; @align 64'],
      ['speck64_128_setup:', `$&\ncbr r22, 1 << ${bit}`],
    );
    return (await check(toolchain, sources)).status;
  };
  expect([await statusWith(5), await statusWith(6)]).toEqual(['pass', 'wrong']);
});

test('data that is stored from XL is not suspected, though a pointer is later pushed to its place', async () => {
  const keep =
    'movw r20, XL|push r0|in ZL, 0x3d|in ZH, 0x3e|clr XH|std Z+1, XL|pop r0|push r20|pop r18|mov r19, r21|movw XL, r20|movw ZL, r18';
  expect(await suspectsOf(await walking(keep))).toEqual([]);
});

test('where the gaps of @align take the room, the error says so', async () => {
  const report = await check(toolchain, await walking('movw ZL, XL', '@device attiny45\n; @align 128'));
  expect(report.diagnostics[0].message).toMatch(
    /lacks 42 bytes.* 2, the context 108, the buffers 24, the gaps for @align 162, and/,
  );
});
