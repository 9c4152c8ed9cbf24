import { expect, test } from 'vitest';
import { lessonAt, shelf } from '../engine/cli/lesson-files.ts';
import { check, ciphers } from '../engine/index.ts';
import { toolchain } from '../reference/lab.ts';
import { attemptOf, benchOf } from './bench.ts';
import { judge } from './goal.ts';

/** Judges an attempt that `change` makes from the start: a new text for the learner's file, or changes by file. */
async function attempt(path, change, seed = 77) {
  const [lesson, id] = path.split('/');
  const exercise = (await lessonAt(lesson)).exercises.find((one) => one.id === id);
  const bench = await benchOf(exercise, shelf);
  const changed = await change(bench.start.files[bench.own], bench);
  const sources = await attemptOf(
    bench,
    typeof changed === 'string' ? { [bench.own]: changed } : changed,
    shelf,
  );
  const report = await check(toolchain, sources, { seed });
  return { ...judge(exercise, bench, report), report };
}

const [FRAGMENT, KERNEL] = ['first-instructions/nibble', 'first-instructions/unroll'];

test.each([FRAGMENT, KERNEL])('relabelling layers earns nothing in %s', async (path) => {
  const honest = await attempt(path, (text) => text);
  for (const layer of ['wrapper', 'slice', 'abi']) {
    const { cost, level } = await attempt(
      path,
      (text) => `; @layer ${layer}\n${text.replace(/@layer \S+/g, `@layer ${layer}`)}`,
    );
    expect([cost ?? honest.cost, level]).toEqual([honest.cost, undefined]);
  }
});

test.each([
  [
    'no cipher',
    (text) => text.replace(/; @cipher.*/, '').replace('ldi  count, 27', 'ldi  count, 1'),
    /@cipher/,
  ],
  ['another device', (text) => text.replace('atmega328p', 'atmega2560'), /@device/],
  ['no decryption', (text) => text.replace('; @entry decrypt', ''), /`decrypt` entry/],
  [
    'a preset register',
    (text) => text.replace('@entry decrypt', '$& set=r1:0'),
    /options off `@entry decrypt`/,
  ],
  ['aligned buffers', (text) => `; @align 256\n${text}`, /@align/],
  ['one key', (text) => `; @key 1b1a1918131211100b0a090803020100\n${text}`, /@key/],
  [
    'work moved into setup',
    (text) =>
      text.replace(
        '    speck_setup',
        '    ldi r26, 0\n    ldi r27, 40\n9:  sbiw r26, 1\n    brne 9b\n    speck_setup',
      ),
    /`setup` takes/,
  ],
])('editing annotations earns nothing: %s', async (_, change, obstacle) => {
  expect(await attempt(KERNEL, change)).toMatchObject({ obstacle: expect.stringMatching(obstacle) });
});

test('a challenge is not won by stopping before the registers are restored', async () => {
  const { report, ...outcome } = await attempt('beat-speck/record', (text) =>
    text.replace('@entry encrypt', '$& stop=finished').replace(/^ +clr +r1\b/m, 'finished:\n$&'),
  );
  expect(report.status).toBe('pass');
  expect(outcome).toEqual({ obstacle: expect.stringMatching(/options off `@entry encrypt`/) });
});

test('a challenge is not won with static round keys', async () => {
  const { report, ...outcome } = await attempt('beat-speck/record', (text) =>
    `${text}\n.lcomm keys, 108\n`
      .replace(/@context .*/, '@context 0')
      .replace(/^speck\w+:/gm, '$&\nldi r24, lo8(keys)\nldi r25, hi8(keys)'),
  );
  expect(report.status).toBe('pass');
  expect(report.verdict.limits).toContain(
    'With `@context 0` the state is static, so two keys in turn were not tried.',
  );
  expect(outcome).toEqual({ obstacle: expect.stringMatching(/several keys/) });
});

test("a starter's own bindings are no obstacle", async () => {
  const exercise = (await lessonAt('beat-speck')).exercises[0];
  const bench = await benchOf(exercise, shelf);
  const { main, files } = bench.start;
  const start = { main, files: { ...files, [main]: files[main].replace('@entry encrypt', '$& set=r1:0') } };
  expect(judge(exercise, { ...bench, start }, await check(toolchain, start))).toEqual({ cost: 968 });
});

test('a cost is not rounded up past its exact value', async () => {
  const exercise = (await lessonAt('beat-lex')).exercises[0];
  const bench = await benchOf(exercise, shelf);
  const report = await check(toolchain, bench.start);
  report.entries.encrypt.cycles.mean = 3106;
  expect([report.kernel.bytes, judge(exercise, bench, report).cost]).toEqual([40, 77.65]);
});

test('a challenge keeps its @counter', async () => {
  const change = (text) =>
    text.replace(/; @counter.*/, '').replace('step_counter 12, 4', 'step_counter 12, 2');
  expect(await attempt('beat-chacha20/record', change)).toMatchObject({
    obstacle: expect.stringMatching(/@counter/),
  });
});

test('answering only the published vectors earns nothing', async () => {
  const { vectors } = ciphers.find(({ name }) => name === 'speck-64-128');
  const answers = (from, to) =>
    vectors
      .map(
        (vector) =>
          `cpi r18, 0x${vector[from].slice(0, 2)}\nbrne 1f\n${vector[to].replace(/../g, 'ldi r19, 0x$&\nst Z+, r19\n')}1:`,
      )
      .join('\n');
  const entry = (role, from, to) =>
    `; @entry ${role}\n${role}: movw ZL, r22\nld r18, Z\n${answers(from, to)}\nret\n`;
  const { level, report } = await attempt(
    KERNEL,
    () =>
      `; @cipher speck-64-128\n${entry('encrypt', 'plaintext', 'ciphertext')}${entry('decrypt', 'ciphertext', 'plaintext')}`,
  );
  expect(
    report.verdict.cases.filter(({ kind }) => kind === 'published').map(({ outcome }) => outcome),
  ).toEqual(Array(6).fill('pass'));
  expect([report.status, level]).toEqual(['wrong', undefined]);
});

test('a fragment that is wrong for one input in 256 is caught', async () => {
  const { report } = await attempt(FRAGMENT, (text) => `${text}cpi a, 0x9d\nbrne 1f\ninc b\n1:\n`);
  expect(report.verdict.cases.filter(({ outcome }) => outcome === 'wrong')).toMatchObject([
    { input: '9d', expected: '09', actual: '0a' },
  ]);
});

test("a learner's copy of the wrapper or the reference counts for nothing", async () => {
  const emptied = (_, { own, hidden }) => ({ [own]: 'b = a\n', [hidden[1]]: 'b = a\n' });
  expect((await attempt(FRAGMENT, emptied)).report.status).toBe('wrong');
});

test('leaving a fragment by a shorter way than the wrapper earns nothing', async () => {
  const leaving =
    'std Y+0, b\npop r29\npop r28\nin r30, 0x3d\nin r31, 0x3e\nadiw r30, 16\nout 0x3e, r31\nout 0x3d, r30\nret\n';
  const { cost = Infinity } = await attempt(
    'tables/page',
    (text) => text + leaving.replace('std Y+0, b', '.irp i, 0, 1, 2, 3\nstd Y+\\i, b\\i\n.endr'),
  );
  expect(cost).toBeGreaterThanOrEqual((await attempt('tables/page', (text) => text)).cost);
});
