import fc from 'fast-check';
import { expect, test } from 'vitest';
import { checkOf, editedKernel, sourcesOf, toolchain } from '../../../reference/lab.ts';
import { CircuitSearch, excerptOf, isFaithful, run, withCircuit } from '../../index.ts';

const runner = (sources, input) => run(toolchain, sources, input);
const lineOf = (text, piece) => text.slice(0, text.indexOf(piece)).split('\n').length;

/** The lines between `;<` and `;>` are the selection. */
async function excerptIn(text, sources = sourcesOf(text), file = 'kernel.S') {
  const { program, diagnostics } = await toolchain.build(sources);
  expect(diagnostics).toEqual([]);
  return excerptOf(program, text, { file, first: lineOf(text, ';<') + 1, last: lineOf(text, ';>') - 1 });
}

async function shortened(text, excerpt, steps = 20_000) {
  const search = new CircuitSearch(excerpt.task, 1, excerpt.cost);
  search.runTo(steps);
  return search.best && (await withCircuit(text, excerpt, search.best, runner)).text;
}

/** A kernel that loads r18 to r25, runs the code, and stores the registers named. */
function kernel(code, stored = [18, 19, 20, 21], head = '') {
  const loads = [18, 19, 20, 21, 22, 23, 24, 25].map((register, at) => `ldd r${register}, Z+${at}`);
  const stores = stored.map((register, at) => `std Z+${at}, r${register}`);
  return [
    '; @bytes 8',
    head,
    '; @entry encrypt',
    'f: movw ZL, r22',
    ...loads,
    code,
    ...stores,
    'ret',
    '',
  ].join('\n');
}
const selected = (...lines) => [';<', ...lines, ';>'].join('\n');
const against = (old, text) => checkOf(sourcesOf(`; @reference old.S\n${text}`, { 'old.S': old }));

test('a replacement gives the same outputs as the lines, whatever they are and whichever are read later', async () => {
  const register = fc.integer({ min: 18, max: 21 });
  const line = fc.oneof(
    {
      weight: 6,
      arbitrary: fc
        .tuple(fc.constantFrom('and', 'or', 'eor', 'mov'), register, register)
        .map(([name, d, r]) => `${name} r${d}, r${r}`),
    },
    fc.tuple(fc.constantFrom('com', 'clr', 'ser'), register).map(([name, d]) => `${name} r${d}`),
    fc.constantFrom('movw r18, r20', 'movw r20, r18', 'mov r26, r19\nand r26, r20\neor r21, r26'),
  );
  let gains = 0;
  await fc.assert(
    fc.asyncProperty(
      fc.array(line, { minLength: 3, maxLength: 12, size: 'max' }),
      fc.subarray([18, 19, 20, 21]),
      async (lines, stored) => {
        const text = kernel(selected(...lines), stored);
        const next = await shortened(text, await excerptIn(text), 3000);
        if (!next) return;
        gains++;
        const [before, after] = [await checkOf(text), await against(text, next)];
        expect(after.status).toBe('pass');
        expect(after.entries.encrypt.cycles.max).toBeLessThan(before.entries.encrypt.cycles.max);
      },
    ),
    { seed: 2, numRuns: 20 },
  );
  expect(gains).toBeGreaterThan(12);
});

test("a macro's lines keep its arguments' names, its indentation and its comment lines", async () => {
  const macro = `.macro choose a, b, c, t\r\n${selected('\tmov \\t, \\a ; a ? b : c', '\tcom \\t', '\t; Both halves.', '\tand \\t, \\c', '\tand \\b, \\a', '\tor \\b, \\t').replaceAll('\n', '\r\n')}\r\n.endm`;
  const text = kernel('choose r18, r19, r20, r26\nchoose r23, r21, r19, r27', [18, 19, 20, 21, 23], macro);
  const excerpt = await excerptIn(text);
  const next = await shortened(text, excerpt);
  expect(excerpt.expansions).toBe(2);
  expect(next).toContain(
    ';<\r\n\teor  \\b, \\c\r\n\tand  \\b, \\a\r\n\teor  \\b, \\c\r\n\t; Both halves.\r\n;>',
  );
  expect((await against(text, next)).status).toBe('pass');
});

test('four pairs that are treated alike are searched as one', async () => {
  const both = (name, d, r) => [0, 1].map((half) => `${name} r${d + half}, r${r + half}`);
  const text = kernel(
    selected(
      'movw r26, r18',
      ...both('and', 26, 20),
      ...both('and', 18, 22),
      ...both('eor', 18, 26),
      ...both('eor', 24, 18),
    ),
    [18, 19, 22, 23, 24, 25],
  );
  const excerpt = await excerptIn(text);
  const next = await shortened(text, excerpt);
  expect([excerpt.task.width, (await excerptIn(next)).cost, (await against(text, next)).status]).toEqual([
    16,
    6,
    'pass',
  ]);
});

test('a shipped circuit with two instructions too many is shortened, and its kernel still passes', async () => {
  const sources = await editedKernel('present/bitsliced.S', [
    /(\.macro sbox\n.*\n)([\s\S]*?)(\.endm)/,
    '$1;<\n    com  x0\n    com  x0\n$2;>\n$3',
  ]);
  const text = sources.files[sources.main];
  const next = await shortened(text, await excerptIn(text, sources, sources.main), 300_000);
  const [before, after] = [
    await checkOf(sources),
    await checkOf({ ...sources, files: { ...sources.files, [sources.main]: next } }),
  ];
  expect(after.status).toBe('pass');
  expect(after.entries.encrypt.cycles.max).toBeLessThan(before.entries.encrypt.cycles.max);
});

// biome-ignore format: a table reads best with one row to a line
test.each([
  [selected('; nothing'), /no instruction/],
  [selected('eor r18, r19', 'swap r18'), /has `swap`/],
  [selected('eor r18, r19', 'eor r18, r20', 'eor r18, r21', 'eor r18, r22'), /read 5 registers/],
  [selected('eor r18, r19', 'again: eor r18, r20'), /label or a directive/],
  [selected('eor r18, r19', 'a = 3', 'eor r18, r20'), /label or a directive/],
  [`sbrc r22, 0\n${selected('eor r18, r19', 'eor r18, r19')}`, /skip or a jump/],
  [`${selected('com r18', 'com r18')}\nadc r19, r20`, /flag C/],
  [`${selected('eor r18, r19', 'eor r18, r19')}\nbreq 1f\nnop\n1:`, /flag Z/],
  [`.irp to, r18, r19\n${selected('and \\to, r19', 'eor r20, r21')}\n.endr`, /different code/],
])('%j is refused with the cause', async (code, cause) => {
  expect(await excerptIn(kernel(code))).toMatch(cause);
});

// biome-ignore format: a table reads best with one row to a line
test.each([
  ['plain lines', '', ['eor a, b', 'com a', 'com a', 'com a'], '', true],
  ['a macro that renames nothing', '', ['step', 'com a', 'com a', 'com a'], 'inc a', true],
  ["a pair's name in a movw", '', ['com a', 'com a', 'mov r26, a', 'mov r27, b', 'eor r26, r20', 'movw r18, X'], '', true],
  ['a macro that renames what the lines use', 't = a\na = b\nb = t', ['step', 'com a', 'com a', 'com a'], '', false],
  ['a macro that renames what later lines use', 'c = 21', ['step', 'com a', 'com a', 'com a'], 'inc c', false],
])('a replacement of %s assembles as it was proved, or is known not to', async (_, sets, lines, later, faithful) => {
  const head = `a = 18\nb = 19\nc = 20\n.macro step\neor a, b\n${sets}\n.endm`;
  const text = kernel(`${selected(...lines)}\n${later}`, undefined, head);
  const excerpt = await excerptIn(text);
  const search = new CircuitSearch(excerpt.task, 1, excerpt.cost);
  search.runTo(20_000);
  const proof = await withCircuit(text, excerpt, search.best, runner);
  const [before, after] = [await toolchain.build(sourcesOf(text)), await toolchain.build(sourcesOf(proof.text))];
  const replaced = { file: 'kernel.S', first: excerpt.lines[0], last: excerpt.lines.at(-1) };
  expect(isFaithful(before.program, after.program, replaced, proof.instructions)).toBe(faithful);
});
