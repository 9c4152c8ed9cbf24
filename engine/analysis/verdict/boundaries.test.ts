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
