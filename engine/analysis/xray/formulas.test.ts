import { expect, test } from 'vitest';
import { editedKernel, toolchain } from '../../../reference/lab.ts';
import { describeFormula, openDebugger, stateAt } from '../../index.ts';
import { finished } from '../pacing.ts';
import { formulasOfByte } from './formulas.ts';

/** Run n has input n modulo 16, except that the first S-box never has 15. */
const inputOf = (unit, run) => (unit === 0 ? run % 15 : (run + unit * (run >> 4)) % 16);
const runsWhere = (test) =>
  [0, 32].map((first) =>
    Array.from({ length: 32 }).reduce((word, _, at) => word | (test(first + at) << at), 0),
  );

/** The formula of bit 0, where each bit is a function of an S-box of its own. */
function firstFormula(functions) {
  const boxes = functions.map((_, unit) => ({
    value: 0,
    block: 0,
    unit,
    rows: Array.from({ length: 16 }, (_, row) => runsWhere((run) => inputOf(unit, run) === row)).flat(),
  }));
  const signatures = Int32Array.from(
    functions.flatMap((of, unit) => runsWhere((run) => of(inputOf(unit, run)))),
  );
  return formulasOfByte(boxes, signatures, (bit) => bit < functions.length)[0]?.text;
}

const sum = (x) => (x ^ (x >> 2)) & 1;
const nearly = (x) => sum(x) ^ (x === 15);

test.each([
  ['three bits that agree', [sum, sum, sum, sum], 'x0 ⊕ x2'],
  ['no bit that stands alone', [nearly, sum], undefined],
  ['no bits that disagree on it', [sum, sum, sum, sum, nearly], undefined],
])('an input that the runs miss is taken from %s', (_, functions, text) => {
  expect(firstFormula(functions)).toBe(text);
});

test("a formula that fits two counters' blocks is marked so, and any other has its own block", async () => {
  const [key, data, iv] = [16, 16, 8].map((length) => new Uint8Array(length));
  const opened = await openDebugger(toolchain, await editedKernel('rectangle/ctr.S'), {
    role: 'encrypt',
    input: { direction: 'encrypt', key, data, iv },
  });
  const { values } = finished(opened.develop());
  const { formulas } = opened.go({ to: 'cycle', cycle: 248 }).picture;
  const owners = Array.from({ length: 16 }, (_, bit) => formulas.get(8 * 18 + bit)).map(
    ({ shared, value }) => (shared ? 'either' : values[value].block),
  );
  expect(new Set(owners)).toEqual(new Set([1, 'either']));
});

test('the state at a label says whose inputs a formula takes', async () => {
  const sources = await editedKernel('present/bitsliced.S', [
    '    or   x1, x3\n',
    '    or   x1, x3\nat\\@:\n',
  ]);
  const label = (await toolchain.build(sources)).program.symbols.find(({ name }) => /^at\d/.test(name)).name;
  const { formula, sbox } = (await stateAt(toolchain, sources, { label, visit: 1 })).state.registers[22][3];
  expect(describeFormula(formula, sbox)).toMatch(
    /^x1 ⊕ x2, where x is the input of S-box \d+ of block 3 in round 1$/,
  );
  expect(describeFormula(formula, { ...sbox, block: null })).toMatch(/S-box \d+ in round 1$/);
});

test("a formula says which of the three layers of S-boxes in PRINCE's round 6 it is of", async () => {
  const sources = await editedKernel('prince/bitsliced-ctr.S', ['    gate or,  x2, x5\n', '$&at\\@:\n']);
  const { symbols } = (await toolchain.build(sources)).program;
  const label = symbols.find(({ name }) => /^at\d/.test(name)).name;
  const { registers } = (await stateAt(toolchain, sources, { label, visit: 1 })).state;
  const { formula, sbox } = registers.flat().find((bit) => bit.formula?.includes('·'));
  expect(describeFormula(formula, sbox)).toMatch(/in round 6's middle-inverse-sbox$/);
});
