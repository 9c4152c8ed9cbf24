import { spawnSync } from 'node:child_process';
import { cpSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join, relative, resolve } from 'node:path';
import { afterAll, expect, test } from 'vitest';
import { native } from '../../reference/avr-gcc.ts';

const folder = mkdtempSync(join(tmpdir(), 'avrlab-'));
afterAll(() => rmSync(folder, { recursive: true }));
const PLAIN = resolve('kernels/present/plain.S');
const FILES = {
  'bare.S': 'ldi r24, VALUE\nret\n',
  'idle.S': 'ret\n',
  'wrong.S': '; @cipher present-80\n; @entry encrypt\nf: ret\n',
  'traps.S': '; @cipher present-80\n; @entry encrypt\nf: sleep\n',
  'broken.S': 'nop\nandi r2, 1\n',
  'spins.S': '.rept 99999\n.rept 99999\n.endr\n.endr\n',
  'latin 1.S': Buffer.from('; caf\xe9\r\nret\r\n', 'latin1'),
};
for (const [name, content] of Object.entries(FILES)) writeFileSync(join(folder, name), content);

function avrlab(...args) {
  const { status, stdout, stderr } = spawnSync('node', [resolve('dist/library/avrlab.js'), ...args], {
    cwd: folder,
    encoding: 'utf8',
  });
  return { status, stdout, stderr };
}
const objectsOf = ({ stdout }) =>
  stdout
    .trimEnd()
    .split('\n')
    .map((line) => JSON.parse(line));

test('check names the trial that is trapped', () => {
  expect(avrlab('check', 'traps.S').stdout).toContain('\n  Vector 1, encrypt: trapped\n');
});

test('check --json prints the promised fields', () => {
  const result = avrlab('check', '--json', '--seed', '9', PLAIN);
  const number = expect.any(Number);
  expect(result).toMatchObject({ status: 0, stderr: '' });
  expect(objectsOf(result)).toMatchObject([
    {
      file: PLAIN,
      status: 'pass',
      seed: 9,
      cipher: 'present-80',
      device: 'attiny45',
      bytes: 8,
      flash: number,
      ram: { static: 0, context: 10, buffers: 8, stack: number },
      entries: {
        decrypt: {
          cycles: { min: number, mean: number, max: number },
          flash: number,
          layers: { sbox: { cycles: number, flash: number } },
        },
      },
      diagnostics: [],
    },
  ]);
});

test.each([
  [['wrong.S'], 1],
  [['broken.S'], 2],
  [['idle.S'], 3],
  [['latin 1.S'], 3],
  [[PLAIN, 'idle.S'], 3],
  [['idle.S', 'wrong.S'], 1],
  [['absent.S', 'wrong.S'], 2],
  [['.'], 2],
])('check %j ends with status %i and a line for each file', (files, status) => {
  const result = avrlab('check', '--json', ...files);
  expect(result.status).toBe(status);
  expect(objectsOf(result).map(({ file }) => file)).toEqual(files);
});

test('check prints diagnostics as a compiler does, and marks wrong bytes', () => {
  expect(avrlab('check', 'broken.S').stderr).toMatch(/^broken\.S:2: error: `andi` takes r16–r31 only/);
  expect(avrlab('check', 'wrong.S').stdout).toMatch(/expected +5579c1387b228445\n +actual +0{16}\n +\^{16}/);
});

test('the watchdog ends a runaway build, and the next file is checked', () => {
  expect(objectsOf(avrlab('check', '--json', 'spins.S', PLAIN))).toMatchObject([
    { status: 'error', diagnostics: [{ message: expect.stringMatching(/limit of 10 seconds/) }] },
    { status: 'pass' },
  ]);
});

test('run takes hex as it is typed, and goes both ways', () => {
  const key = ['--key', '0x0123 4567 89AB CDEF 0123'];
  expect(avrlab('run', PLAIN, ...key, '--data', '01:23:45:67:89:ab:cd:ef')).toEqual({
    status: 0,
    stdout: 'f8dd50531d973bde\n',
    stderr: '',
  });
  expect(
    objectsOf(avrlab('run', PLAIN, ...key, '--data', 'f8dd50531d973bde', '--decrypt', '--json')),
  ).toMatchObject([{ output: '0123456789abcdef' }]);
  expect(avrlab('run', 'wrong.S', ...key, '--data', '00').status).toBe(1);
});

test.each([
  [['chek'], /Did you mean check/],
  [['check'], /Name a kernel/],
  [['check', '--fast', 'idle.S'], /--fast/],
  [['check', '--seed', 'x', 'idle.S'], /whole number/],
  [['run', PLAIN, '--key', '00', '--data', '00'], /must have 10 bytes/],
  [['run', PLAIN, '--key', '0g', '--data', '00'], /--key: "g" at character 2/],
  [['build', 'idle.S', '-o', 'idle.S'], /ending in \.hex/],
  [['build', 'idle.S', '-o', 'absent/out.bin'], /Cannot write/],
  [['build', 'idle.S', '-o', 'out.bin', '--device', 'atmega382p'], /Did you mean `atmega328p`/],
  [['serve', '--port', 'x'], /--port takes/],
])('%j is refused', (args, message) => {
  expect(avrlab(...args)).toEqual({ status: 2, stdout: '', stderr: expect.stringMatching(message) });
});

test('build writes the same image as .bin, .hex and .elf', async () => {
  for (const format of ['bin', 'hex', 'elf']) {
    expect(
      avrlab('build', 'bare.S', 'idle.S', '-DVALUE=0x42', '--device', 'attiny85', '-o', `out.${format}`)
        .status,
    ).toBe(0);
  }
  await native('avr-objcopy', [
    '-I',
    'ihex',
    '-O',
    'binary',
    join(folder, 'out.hex'),
    join(folder, 'hex.bin'),
  ]);
  await native('avr-objcopy', ['-O', 'binary', join(folder, 'out.elf'), join(folder, 'elf.bin')]);
  expect(['out', 'hex', 'elf'].map((name) => readFileSync(join(folder, `${name}.bin`), 'hex'))).toEqual(
    Array(3).fill('82e408950895'),
  );
});

test('check gives timing, and the divergence of a wrong output', () => {
  const text = readFileSync('kernels/speck/fast.S', 'utf8').replace(
    /#include "/g,
    `$&${relative(folder, 'kernels/speck')}/`,
  );
  writeFileSync(join(folder, 'carry.S'), text.replace('adc  x3, y3', 'add  x3, y3'));
  const [plain, broken] = objectsOf(avrlab('check', '--json', PLAIN, 'carry.S'));
  expect(plain.timing).toMatchObject({
    varies: false,
    findings: expect.arrayContaining([expect.objectContaining({ kind: 'secret-index' })]),
  });
  expect(plain.timing.findings.map(({ file }) => resolve(folder, file))).toContain(PLAIN);
  expect(plain).not.toHaveProperty('divergence');
  expect(broken.divergence).toMatchObject({
    entry: 'encrypt',
    round: 0,
    layer: 'add',
    block: 0,
    bits: expect.arrayContaining([56]),
    file: 'carry.S',
  });
});

test('state takes the input that is not given from its seed', () => {
  const key = '00'.repeat(10);
  const [first, again, other] = ['7', '7', '8'].map(
    (seed) => objectsOf(avrlab('state', PLAIN, '--at', 'permute', '--key', key, '--seed', seed, '--json'))[0],
  );
  expect(again).toEqual(first);
  expect([other.key, other.data === first.data]).toEqual([key, false]);
});

test('state names the bits of the registers at a visit of a label', () => {
  const result = avrlab(
    'state',
    PLAIN,
    '--at',
    'permute:2',
    '--key',
    '00'.repeat(10),
    '--data',
    '00'.repeat(8),
    '--json',
  );
  const [{ registers }] = objectsOf(result);
  expect([result.status, registers.length, registers[19].length]).toEqual([0, 32, 8]);
  // With zeros for key and data, the low byte enters round 2 as 0x00, and S(0) is 0xc.
  expect(
    registers[18]
      .map(({ value }) => value)
      .reverse()
      .join(''),
  ).toBe('11001100');
  expect(registers[19][1].names.slice(0, 2)).toMatchObject([
    { kind: 'state', round: 2, layer: 'sbox', block: 0, bit: 9, inverted: false },
    { layer: 'permute', bit: 18 },
  ]);
  expect(avrlab('state', PLAIN, '--at', 'permute').stdout).toMatch(
    /r19 +[01]{8} +block 0, state bits 8–15 after the S-boxes of round 1/,
  );
  expect(avrlab('state', PLAIN, '--at', 'permte').stderr).toMatch(/Did you mean `permute`/);
  expect(avrlab('state', PLAIN, '--at', 'x0').stderr).toMatch(/no label `x0`\.\n/);
  expect(avrlab('state', PLAIN, '--at', 'permute:99').stderr).toMatch(/only 62 times/);
  expect(avrlab('state', PLAIN, '--at', 'present80_encrypt', '--decrypt').stderr).toMatch(
    /on the way to decrypt/,
  );
});

test('state says what keeps a call from its label', () => {
  writeFileSync(join(folder, 'short.S'), `${FILES['traps.S']}after: ret\n`);
  expect(avrlab('state', 'short.S', '--at', 'after').stderr).toMatch(
    /No call comes to `after`\. A call stops at short\.S:3: .*sleep/,
  );
});

test('state --bits says which bit of a register holds which', () => {
  const args = ['state', PLAIN, '--at', 'permute:2', '--key', '00'.repeat(10), '--data', '00'.repeat(8)];
  const { stdout } = avrlab(...args, '--bits');
  expect(stdout.split(/^r18 .*\n/m)[1].split('\n', 8)).toEqual(
    [1, 1, 0, 0, 1, 1, 0, 0].map(
      (value, at) =>
        `    bit ${7 - at} = ${value}  block 0, state bit ${7 - at}, after the S-boxes of round 2`,
    ),
  );
  expect(stdout.replace(/^ +bit .*\n/gm, '')).toBe(avrlab(...args).stdout);
});

test('state prints the IV that it chose', () => {
  const args = ['state', resolve('kernels/rectangle/ctr.S'), '--at', 'rectangle128_ctr'];
  expect(avrlab(...args).stdout).toContain(`IV ${objectsOf(avrlab(...args, '--json'))[0].iv}, data`);
});

test('check says where in its message a wrong block lies', () => {
  const kernel = readFileSync('kernels/rectangle/ctr-small.S', 'utf8').replace('inc  r0', 'dec  r0');
  const included = (_, path) => `#include "${relative(folder, resolve('kernels/rectangle', path))}"`;
  writeFileSync(join(folder, 'counts-down.S'), kernel.replace(/#include "(.*)"/g, included));
  expect(avrlab('check', 'counts-down.S').stdout).toContain('Vector 1, encrypt, from byte 8 of the message:');
});

test('check says so when the first wrong bit is in a set-up', () => {
  cpSync('kernels', join(folder, 'kernels'), { recursive: true });
  const schedule = join(folder, 'kernels/speck/schedule.inc');
  writeFileSync(schedule, readFileSync(schedule, 'utf8').replace('adc  r24, r20', 'add  r24, r20'));
  expect(avrlab('check', 'kernels/speck/fast.S').stdout).toContain('\n    That is in the entry setup.\n');
});

test('RAM is a lower bound where an entry never runs to its end', () => {
  expect(avrlab('check', 'traps.S').stdout).toContain('RAM at least');
  const reports = objectsOf(avrlab('check', 'traps.S', 'wrong.S', '--json'));
  expect(reports.map(({ ram }) => ram.partial)).toEqual([true, undefined]);
});
