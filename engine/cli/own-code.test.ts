import { spawnSync } from 'node:child_process';
import { cpSync, mkdirSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join, resolve } from 'node:path';
import { afterAll, expect, test } from 'vitest';
import { native } from '../../reference/avr-gcc.ts';
import { referenceTools } from '../../setup/native.ts';

const folder = mkdtempSync(join(tmpdir(), 'avrlab-'));
afterAll(() => rmSync(folder, { recursive: true }));
const { env } = await referenceTools();
cpSync('e2e/atmel-project', join(folder, 'project'), { recursive: true });
cpSync('kernels/present/compiled.c', join(folder, 'present.c'));
mkdirSync(join(folder, 'headers'));

function avrlab(args, files = {}, variables = env) {
  for (const [name, content] of Object.entries(files)) writeFileSync(join(folder, name), content);
  const options = { cwd: folder, encoding: 'utf8', env: { ...process.env, ...variables } };
  return spawnSync(process.execPath, [resolve('dist/library/avrlab.js'), ...args.split(' ')], options);
}
const json = (args, files) => JSON.parse(avrlab(`${args} --json`, files).stdout);

test('a side file binds an Atmel project, and the byte order that passes is offered', () => {
  const side = (key) => ({
    'speck.lab': `@link project/speck.asm\n@cipher speck-64-128\n@entry encrypt at=reset stop=end key=${key} data=r7-r0\n`,
  });
  expect(json('check speck.lab', side('ram:key')).offer.edits).toEqual([
    { file: 'speck.lab', line: 3, text: '@entry encrypt at=reset stop=end key=ram:key:reversed data=r7-r0' },
  ]);
  expect(json('check speck.lab', side('ram:key:reversed'))).toMatchObject({
    status: 'pass',
    device: 'attiny45',
    entries: { encrypt: { cycles: { max: 3104 }, unconventional: true } },
  });
  const { stdout } = avrlab('run speck.lab --key 1b1a1918131211100b0a090803020100 --data 3b7265747475432d');
  expect(stdout).toBe('8c6fa548454e028b\n');
});

// biome-ignore format: a table reads best with one row to a line
test.each([
  ['a word that reads as `lds`', 'tail: ret|.word 9, 0x9100|f: movw r26, r22|st X, r1|ret', 6, 7],
  ['a table, and a jump at its end', 'tail: ret|.word 9|f: movw r26, r22|st X, r1|rjmp tail|.word 9', 4, 9],
])('an entry of a HEX file is found after %s', (_, text, address, cycles) => {
  expect(avrlab('build lost.S -o lost.hex', { 'lost.S': text.replaceAll('|', '\n') }).status).toBe(0);
  const bound = (at) => json('check lost.lab', { 'lost.lab': `@link lost.hex\n@entry encrypt AT = ${at}` });
  expect(bound(`0x${address}`).entries.encrypt.cycles.max).toBe(cycles);
  expect(bound(2).diagnostics[0].message).toMatch(/^No instruction starts at `2`.*takes code for data/);
});

test('C, its ELF file and its HEX file cost the same', async () => {
  const [c, elf, hex, main] = ['present.c', 'a.elf', 'a.hex', 'main.c'].map((name) => join(folder, name));
  writeFileSync(main, 'char data[3] = {1, 2, 3};\nint main(void) { return data[1]; }\n');
  await native('avr-gcc', ['-mmcu=atmega328p', '-Os', c, main, '-o', elf]);
  await native('avr-objcopy', ['-O', 'ihex', elf, hex]);
  const symbols = await native('avr-nm', [elf]);
  const addressOf = (name) => `0x${new RegExp(`(\\w+) T ${name}`).exec(symbols)[1]}`;
  const side = (file, at) => ({
    'a.lab': `@link ${file}\n@cipher present-80\n@context 256\n@entry setup at=${at('present80_setup')}\n@entry encrypt at=${at('present80_encrypt')}`,
  });
  const reports = [
    json('check present.c'),
    json('check a.lab', side('a.elf', String)),
    json('check a.lab', side('a.hex', addressOf)),
  ];
  expect(reports.map(({ status }) => status)).toEqual(['pass', 'pass', 'pass']);
  for (const { entries } of reports.slice(1))
    expect([entries.encrypt.cycles, entries.encrypt.flash]).toEqual([
      reports[0].entries.encrypt.cycles,
      reports[0].entries.encrypt.flash,
    ]);
  expect(json('check a.elf').status).toBe('unchecked');
});

test('a trampoline and a frame are not taken for a start-up', () => {
  const source = {
    'frame.c':
      '// @device atmega2560\n// @entry encrypt\nvoid f(char *k, char *d) { volatile char x[64]; for (char i = 0; i < 16; i++) x[i] = k[i]; *d = x[5]; }',
  };
  const { stdout } = avrlab('check frame.c --json', source, { ...env, CFLAGS: '-mcall-prologues' });
  expect(JSON.parse(stdout)).toMatchObject({ status: 'unchecked', diagnostics: [] });
});

test('C serves as a reference', () => {
  const files = (operation) => ({
    'sum.c':
      '#include <stdint.h>\n// @bytes 1\n// @entry encrypt\nvoid f(uint8_t *key, uint8_t *data) { *data += *key; }',
    'sum.S': `; @bytes 1\n; @reference sum.c\n; @entry encrypt\nf: movw r26, r24\nld r0, X\nmovw r30, r22\nld r18, Z\n${operation} r0, r18\nst Z, r0\nret\n`,
  });
  expect(['add', 'eor'].map((one) => json('check sum.S', files(one)).status)).toEqual(['pass', 'wrong']);
});

test.each(['atmega328p', 'attiny85'])('on the %s, all cases of a switch run and count as flash', (device) => {
  const cases = ['^', '+', '-', '|', '&', '^', '+', '-'].map(
    (one, at) => `case ${at + 1}: d[${at}] ${one}= k[${at}]; break;`,
  );
  const source = (chosen) => ({
    'pick.c': `// @device ${device}\n// @entry encrypt\nvoid f(char *k, char *d) { switch (${chosen}) { ${cases.join(' ')} } d[9] += d[8]; }`,
  });
  for (const chosen of ['d[15] & 15', '*(long *)d == 12345 ? d[15] : 0']) {
    const { status, flash, entries } = json('check pick.c', source(chosen));
    expect([status, entries.encrypt.flash]).toEqual(['unchecked', flash]);
  }
});

test.each(['attiny85', 'atmega328p', 'atmega2560'])(
  "on the %s, an entry's switch is its own in linked firmware",
  async (device) => {
    const [c, elf, hex] = ['two.c', 'two.elf', 'two.hex'].map((name) => join(folder, name));
    const routine = (name, count) => {
      const cases = Array.from(
        { length: count },
        (_, at) => `case ${at}: d[${at}] ${'^+-'[at % 3]}= k[${at}] + ${count}; break;`,
      );
      return `void ${name}(char *k, char *d) { for (char i = 0; i <= ${count}; i++) switch (i) { ${cases.join(' ')} } }`;
    };
    writeFileSync(c, `${routine('enc', 10)}\n${routine('dec', 14)}\nint main(void) { return 0; }`);
    await native('avr-gcc', [`-mmcu=${device}`, '-Os', c, '-o', elf]);
    await native('avr-objcopy', ['-O', 'ihex', elf, hex]);
    const symbols = await native('avr-nm', ['-S', elf]);
    const [enc, dec, helper] = ['enc', 'dec', '__tablejump2__'].map((name) => {
      const [, at = '0', size = '0'] = new RegExp(`(\\w+) (\\w+) T ${name}\\n`).exec(symbols) ?? [];
      return { at, size: Number.parseInt(size, 16) };
    });
    for (const file of ['two.elf', 'two.hex']) {
      const side = `@link ${file}\n@device ${device}\n@entry encrypt at=0x${enc.at}\n@entry decrypt at=0x${dec.at}`;
      const { entries, timing } = json('check two.lab', { 'two.lab': side });
      expect([entries.encrypt.flash, entries.decrypt.flash]).toEqual([
        enc.size + helper.size + 2 * 10,
        dec.size + helper.size + 2 * 14,
      ]);
      expect(timing.constant).toBe(true);
      if (file === 'two.elf') expect(Object.keys(entries.encrypt.layers)).not.toContain('dec');
    }
  },
);

// biome-ignore format: a table reads best with one row to a line
test.each([
  ['a zero, beside a call through a pointer', '0', 'hook(d);'],
  ["main's address, beside a shared prologue", '(int)main', 'volatile char frame[70]; frame[*d & 63] = *k; leaf(d); *d = frame[*k & 63];'],
])("%s adds no start-up code to an entry's flash", async (_, word, body) => {
  const [c, elf] = ['word.c', 'word.elf'].map((name) => join(folder, name));
  const flashWith = async (value) => {
    const text = `int main(void) { return 0; }
      __attribute__((noinline)) void leaf(char *d) { *d += 1; }
      void (*hook)(char *) = leaf;
      int words[2] = {0x7777, ${value}};
      void enc(char *k, char *d) { ${body} *d ^= words[*k & 1]; }`;
    writeFileSync(c, text);
    await native('avr-gcc', ['-mmcu=atmega328p', '-Os', '-mcall-prologues', c, '-o', elf]);
    return json('check word.lab', { 'word.lab': '@link word.elf\n@entry encrypt at=enc' }).entries.encrypt.flash;
  };
  expect(await flashWith(word)).toBe(await flashWith('0x7777'));
});

test('a function that needs a constructor is told that none is run', () => {
  const source = (value) => ({
    'made.c': `// @vector key=00 plaintext=00 ciphertext=07\nchar made = ${value};\n__attribute__((constructor)) void make(void) { made = 7; }\n// @entry encrypt\nvoid f(char *k, char *d) { *d = made; }`,
  });
  expect(json('check made.c', source(7))).toMatchObject({ status: 'pass', diagnostics: [] });
  expect(json('check made.c', source(1)).diagnostics).toMatchObject([
    { message: expect.stringMatching(/global constructors/) },
  ]);
});

test('code that only a pointer leads to runs, and spare trampolines leave no doubt', () => {
  const body =
    'static void *const next[] = {&&a, &&b, &&c}; char i = 0; top: goto *next[i]; a: *d ^= *k; goto end; b: d[1] += k[1]; goto end; c: d[2] -= k[2]; end: d[3] += d[i]; if (++i < 3) goto top;';
  const files = {
    'goto.c': `// @device atmega2560\n// @entry encrypt\nvoid f(char *k, char *d) { ${body} }`,
  };
  expect(json('check goto.c', files)).toMatchObject({ status: 'unchecked', timing: { constant: true } });
});

test('C with no compiler, C that does not compile and a damaged image each name their cause', () => {
  const results = [
    avrlab('check present.c', {}, { PATH: folder }),
    avrlab('check broken.c', { 'broken.c': 'int f(void) { return g; }' }),
    avrlab('check cut.elf', { 'cut.elf': '\x7fELF' }),
  ];
  expect(results.map(({ status, stderr }) => [status, stderr])).toEqual(
    [/needs avr-gcc on PATH/, /broken.c:1:.*undeclared/, /cut.elf cannot be opened/].map((cause) => [
      2,
      expect.stringMatching(cause),
    ]),
  );
});

test('includes are found by -I, and by @include with @define', () => {
  const files = {
    'a.S': '#include "count.h"\n.rept COUNT * TIMES\nnop\n.endr\nret\n',
    'headers/count.h': '#define COUNT 3\n',
  };
  expect(json('build a.S -o a.bin -I headers -D TIMES=2', files).flash).toBe(14);
  expect(
    json('build b.lab -o a.bin', { 'b.lab': '@link a.S\n@include headers\n@define TIMES=3' }).flash,
  ).toBe(20);
});

test('search sbox is repeated by its seed and its steps, and refuses what is no S-box', () => {
  const timed = json('search sbox 048F15E927ACBD63 --seconds 0.5 --seed 4');
  expect(json(`search sbox 048f15e927acbd63 --steps ${timed.steps} --seed 4`)).toEqual(timed);
  expect(json('search sbox 048f15e927acbd63 --steps 100000')).toMatchObject({
    instructions: { length: 10 },
    inputs: { length: 4 },
    outputs: { length: 4 },
  });
  expect(avrlab('search sbox 048f15')).toMatchObject({
    status: 2,
    stderr: expect.stringMatching(/16 values, and this has 6/),
  });
});
