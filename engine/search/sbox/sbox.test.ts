import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { toolchain } from '../../../reference/lab.ts';
import {
  CircuitSearch,
  inverseOf,
  knownSboxes,
  linesOfRoutine,
  macroOf,
  obstacleTo,
  parseSbox,
  propertiesOf,
  provenRoutine,
  run,
  taskOf,
  USUAL_LIMITS,
} from '../../index.ts';

const VALUES = [...Array(16).keys()];
const PRESENT = parseSbox('c56b90ad3ef84712');
const runner = (sources, input) => run(toolchain, sources, input);
const permutations = fc.shuffledSubarray(VALUES, { minLength: 16 });
const functions = fc.array(fc.nat(15), { minLength: 16, maxLength: 16 });

function searched(sbox, limits, steps, seed = 1) {
  const search = new CircuitSearch(taskOf(sbox, limits), seed);
  search.runTo(steps);
  return search.best;
}

/** Runs lines of assembly on one input, with no help from the lab's assembler or simulator. */
function interpreted(lines, inputs, outputs, x) {
  const registers = VALUES.concat(VALUES).map((value) => (value * x) % 2);
  for (const [bit, register] of inputs.entries()) registers[register] = (x >> (bit % 4)) & 1;
  for (const line of lines) {
    const [d, r] = line.match(/\d+/g).map(Number);
    const [a, b] = [registers[d], registers[r]];
    if (line.startsWith('movw')) registers[d + 1] = registers[r + 1];
    registers[d] = { and: a & b, or: a | b, eor: a ^ b, com: a ^ 1, clr: 0, mov: b, movw: b }[
      line.split(' ')[0]
    ];
  }
  return outputs.slice(-4).reduce((y, register, bit) => y | (registers[register] << bit), 0);
}

describe.each([
  ['PRESENT, LED', 'c56b90ad3ef84712', 15, 29],
  ['PRINCE', 'bf32ac916780e5d4', 18, 36],
  ['RECTANGLE', '65ca1e79b03d8f42', 13, 26],
  ['PRIDE', '048f15e927acbd63', 10, 19],
])('%s', (title, digits, ...costs) => {
  test.each([8, 16])('reaches its known cost for %i S-boxes', async (width) => {
    const [sbox, limits] = [knownSboxes()[title], { ...USUAL_LIMITS, width }];
    const wanted = costs[width / 8 - 1];
    const search = new CircuitSearch(taskOf(sbox, limits), 1);
    while (search.steps < 4e6 && !(search.best?.cost <= wanted)) search.runTo(search.steps + 10_000);
    expect(sbox).toEqual(parseSbox(digits));
    expect((await provenRoutine(sbox, limits, search.best, runner)).instructions.length).toBeLessThanOrEqual(
      wanted,
    );
  });
});

// Three circuits of an earlier trial, with inputs in r0 to r3.
// biome-ignore format: a table reads best with one row to a line
test.each([
  ['PRESENT, LED', 'eor r1,r2; mov r4,r1; or r1,r3; eor r1,r2; com r4; or r2,r4; eor r2,r0; eor r3,r2; eor r4,r3; eor r3,r1; and r0,r3; eor r0,r1; eor r3,r0; or r1,r4; eor r1,r2', [4, 0, 1, 3]],
  ['PRINCE', 'mov r4,r0; mov r5,r1; or r1,r3; mov r6,r2; and r2,r3; eor r1,r2; and r3,r5; or r0,r1; eor r5,r0; and r0,r6; or r0,r3; com r0; eor r6,r5; or r5,r2; eor r2,r4; or r2,r0; eor r1,r2; eor r2,r4; eor r2,r6', [2, 0, 5, 1]],
  ['PRIDE', 'mov r4,r2; and r2,r3; eor r2,r1; and r1,r4; eor r0,r1; mov r1,r0; and r0,r2; eor r0,r3; mov r3,r0; and r0,r1; eor r0,r4', [0, 3, 1, 2]],
])('the proof accepts a known circuit of %s, and no part of it', async (title, text, outputs) => {
  const steps = text.split('; ').map((line) => {
    const [to, from = to] = line.match(/\d/g).map(Number);
    return { mnemonic: line.split(' ')[0], to, from };
  });
  const proof = (some) => {
    const circuit = { steps: some, cost: some.length, bank: { count: 8, inputs: [0, 1, 2, 3], pairs: [] }, outputs, inverted: { inputs: 0, outputs: 0 } };
    return provenRoutine(knownSboxes()[title], USUAL_LIMITS, circuit, runner);
  };
  await expect(proof(steps)).resolves.toBeDefined();
  for (const dropped of [2, 5, steps.length - 1]) await expect(proof(steps.toSpliced(dropped, 1))).rejects.toThrow();
});

test('under any limits, a circuit keeps them and computes its S-box', async () => {
  const anyLimits = fc.record({
    width: fc.constantFrom(8, 16),
    temporaries: fc.integer({ min: 2, max: 4 }),
    inOrder: fc.boolean(),
    inPlace: fc.boolean(),
    freeInputs: fc.boolean(),
    freeOutputs: fc.boolean(),
  });
  const simple = fc
    .tuple(functions, fc.nat(15), fc.nat(15))
    .map(([sbox, and, or]) => sbox.map((value) => (value & and) | or));
  await fc.assert(
    fc.asyncProperty(fc.oneof(permutations, functions, simple), anyLimits, async (sbox, limits) => {
      const circuit = searched(sbox, limits, 30_000);
      const routine = await provenRoutine(sbox, limits, circuit, runner);
      const outputs = routine.outputs.map(({ register }) => register);
      const { inverted } = circuit;
      const lines = linesOfRoutine(routine);
      expect(
        VALUES.map(
          (x) => interpreted(lines, routine.inputs, outputs, x ^ inverted.inputs) ^ inverted.outputs,
        ),
      ).toEqual(sbox);
      expect(routine.registers.length).toBeLessThanOrEqual(((4 + limits.temporaries) * limits.width) / 8);
      if (limits.inOrder && limits.width === 8) expect(routine.inputs).toEqual([18, 19, 20, 21]);
      if (limits.inPlace) expect(outputs).toEqual(routine.inputs);
      expect([limits.freeInputs ? 0 : inverted.inputs, limits.freeOutputs ? 0 : inverted.outputs]).toEqual([
        0, 0,
      ]);
    }),
    { seed: 3, numRuns: 40 },
  );
});

test('one temporary is enough, none only for an affine S-box, and free inversions gain', () => {
  expect(
    searched(PRESENT, { ...USUAL_LIMITS, temporaries: 1 }, 100_000).steps.every(({ to }) => to < 5),
  ).toBe(true);
  const [affine, none] = [VALUES.map((x) => x ^ (x >> 1) ^ 8), { ...USUAL_LIMITS, temporaries: 0 }];
  expect([obstacleTo(PRESENT, none), obstacleTo(affine, none), searched(affine, none, 5000).cost]).toEqual([
    expect.stringMatching(/needs a temporary/),
    undefined,
    4,
  ]);
  for (const free of ['freeInputs', 'freeOutputs'])
    expect(
      searched(
        VALUES.map((x) => x ^ 5),
        { ...USUAL_LIMITS, [free]: true },
        100,
      ).cost,
    ).toBe(0);
});

test('a seed and a count of steps give one circuit, however the steps are taken', () => {
  const piecemeal = new CircuitSearch(taskOf(PRESENT, USUAL_LIMITS), 5);
  while (piecemeal.steps < 20_000) piecemeal.runTo(piecemeal.steps + 777);
  expect(searched(PRESENT, USUAL_LIMITS, piecemeal.steps, 5)).toEqual(piecemeal.best);
  expect(searched(PRESENT, USUAL_LIMITS, piecemeal.steps, 6)).not.toEqual(piecemeal.best);
});

test('the macro makes the same bytes in both dialects, and refuses a pair that is torn apart', async () => {
  const limits = { ...USUAL_LIMITS, width: 16 };
  const routine = await provenRoutine(PRESENT, limits, searched(PRESENT, limits, 5000), runner);
  const built = (text) => toolchain.build({ main: 'a.S', files: { 'a.S': `${text}s\nret\n` } });
  const [gnu, atmel] = [await built(macroOf(routine, 's')), await built(macroOf(routine, 's', 'atmel'))];
  expect([atmel.diagnostics, Object.keys(atmel.program.translation), atmel.program.image]).toEqual([
    [],
    ['a.S'],
    gnu.program.image,
  ]);
  expect(
    (await built(macroOf(routine, 's').replace(/s_t0h = \d+/, 's_t0h = 2'))).diagnostics[0].message,
  ).toMatch(/needs its pairs/);
});

describe('properties', () => {
  test("are the published ones for PRESENT's S-box", () => {
    const { normalForm, degree, uniformity, largestBias, differences } = propertiesOf(PRESENT);
    expect([normalForm[0], degree, uniformity, largestBias]).toEqual([[1, 4, 8, 6], 3, 4, 4]);
    expect(differences[1]).toEqual([0, 0, 0, 4, 0, 0, 0, 4, 0, 4, 0, 0, 0, 4, 0, 0]);
  });

  test('agree with the S-box, and the two tables with each other', () => {
    const sign = (bits) => (bits.toString(2).replaceAll('0', '').length % 2 === 0 ? 1 : -1);
    fc.assert(
      fc.property(functions, fc.nat(15), fc.nat(15), (sbox, a, b) => {
        const { normalForm, differences, biases } = propertiesOf(sbox);
        const valueAt = (x) =>
          normalForm.reduce(
            (y, terms, bit) => y | ((terms.filter((term) => (term & x) === term).length % 2) << bit),
            0,
          );
        expect(VALUES.map(valueAt)).toEqual(sbox);
        // The Walsh transform of the differences is the square of the correlations.
        const transform = VALUES.flatMap((u) =>
          VALUES.map((v) => sign((u & a) ^ (v & b)) * differences[u][v]),
        ).reduce((sum, term) => sum + term);
        expect(transform).toBe((2 * biases[a][b]) ** 2);
      }),
      { seed: 1, numRuns: 40 },
    );
  });

  test('the inverse undoes a permutation, and another function has none', () => {
    expect(PRESENT.map((value) => inverseOf(PRESENT)[value])).toEqual(VALUES);
    expect(inverseOf(PRESENT.with(9, 5))).toBe('It has no inverse: S(1) and S(9) are both 5.');
  });
});

const hex = (prefix, width = 1) => PRESENT.map((value) => prefix + value.toString(16).padStart(width, '0'));
test.each([
  '\uFEFFC56B90AD3EF84712\r\n',
  'c56b 90ad 3ef8 4712',
  'C 5 6 B 9 0 A D 3 E F 8 4 7 1 2',
  hex('', 2).join('\t'),
  `[${PRESENT.join(', ')}]`,
  `static const uint8_t sbox4[16] = { // 4 bits\r\n${hex('0X').join(', ')}, /* S(15) */ };`,
  `.db ${hex('$', 2).slice(0, 8)}\n.db ${hex('$', 2).slice(8)}`,
  PRESENT.map((value) => value.toString(2).padStart(4, '0')).join(' '),
  PRESENT.map((value) => `0b${value.toString(2).padStart(4, '0')}`).join(),
  hex('').join(' & '),
])('%j is read', (text) => {
  expect(parseSbox(text)).toEqual([12, 5, 6, 11, 9, 0, 10, 13, 3, 14, 15, 8, 4, 7, 1, 2]);
});

test.each([
  ['', /Give the 16 values/],
  ['c56b90ad3ef8471', /16 values, and this has 15/],
  ['c56b9Oad3ef84712', /`c56b9Oad3ef84712` is not a number/],
  ['0xc56b90ad3ef84712', /highest digit or the lowest/],
  [PRESENT.with(3, 16).join(), /S\(3\) is 16/],
  [PRESENT.with(3, -1).join(), /`-1` is not a number/],
  [[...Array(256).keys()].join(), /has 256. The workshop takes no larger/],
  ['1,'.repeat(1e6), /far too long/],
])('bad input %# names its cause', (text, cause) => {
  expect(parseSbox(text)).toMatch(cause);
});
