// The sizes that avr-nm gives to functions are the judge of a compiled entry's flash.
import { spawnSync } from 'node:child_process';
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { afterAll, describe, expect, test } from 'vitest';
import { native } from '../../reference/avr-gcc.ts';

const folder = mkdtempSync(join(tmpdir(), 'avrlab-'));
afterAll(() => rmSync(folder, { recursive: true }));
const [c, elf, hex, lab] = ['a.c', 'a.elf', 'a.hex', 'a.lab'].map((name) => join(folder, name));

// No trial meets RARELY, so no call runs `rare`.
const PRELUDE = `
  #define APART __attribute__((noinline, noclone))
  #define RARELY (*(long *)d == 12345)
  typedef void (*Step)(char *);
  APART void usual(char *d) { d[1] += d[2]; }
  APART void rare(char *d) { d[3] ^= d[4]; d[5] -= d[6]; }
  APART void other(char *d) { d[7] |= d[8]; d[9] &= d[10]; d[11]++; }
  APART void apply(Step step, char *d) { step(d); step(d + 1); }
  APART Step pick(char *d) { return RARELY ? rare : usual; }
  APART void framed(char *d) { volatile char frame[70]; frame[*d & 63] = d[1]; usual(d); *d = frame[d[2] & 63]; }
  Step volatile hook;
  volatile int number;`;

/** The flash of `enc` in a file, and by avr-nm that of some functions. */
async function measure({ device, flags = '-Os', file = 'a.elf', body, main = '' }) {
  writeFileSync(
    c,
    `${PRELUDE}\nvoid enc(char *k, char *d) { ${body} }\nint main(void) { ${main} return 0; }`,
  );
  await native('avr-gcc', [`-mmcu=${device}`, ...flags.split(' '), c, '-o', elf]);
  await native('avr-objcopy', ['-O', 'ihex', elf, hex]);
  const symbols = await native('avr-nm', ['-S', elf]);
  const symbol = (name) => new RegExp(`(\\w+) (\\w+) T ${name}\\n`).exec(symbols);
  writeFileSync(lab, `@link ${file}\n@device ${device}\n@entry encrypt at=0x${symbol('enc')[1]}`);
  const { stdout } = spawnSync(process.execPath, ['dist/library/avrlab.js', 'check', lab, '--json']);
  return {
    flash: JSON.parse(stdout).entries.encrypt.flash,
    sizeOf: (names) => names.split(' ').reduce((sum, name) => sum + Number.parseInt(symbol(name)[2], 16), 0),
  };
}

describe.each([
  { device: 'attiny85' },
  { device: 'atmega2560' },
  { device: 'atmega328p', flags: '-O0' },
  { device: 'atmega328p', flags: '-O2', file: 'a.hex' },
])('%j', (build) => {
  // biome-ignore format: a table reads best with one row to a line
  test.each([
    ['called', '(RARELY ? rare : usual)(d); d[0]++;', ''],
    ['kept across calls', 'Step step = RARELY ? rare : usual; while ((*k++ & 3) == 1) { usual(d); step(d); } step(d);', ''],
    ['passed on', 'apply(RARELY ? rare : usual, d);', ' apply'],
    ['returned', 'pick(d)(d);', ' pick'],
    ['stored', 'hook = RARELY ? rare : usual; hook(d);', ''],
  ])('a function counts if its address is loaded and %s', async (_, body, more) => {
    const { flash, sizeOf } = await measure({ ...build, body });
    expect(flash).toBe(sizeOf(`enc usual rare${more}`));
  });
});

test('a function that is also called by name counts if its address is passed on', async () => {
  const body = 'apply(RARELY ? rare : usual, d);';
  const { flash, sizeOf } = await measure({ device: 'atmega328p', body, main: 'rare(0);' });
  expect(flash).toBe(sizeOf('enc usual rare apply'));
});

// biome-ignore format: a table reads best with one row to a line
test.each([
  ['a sum', 'volatile int *at = &number; int x = (int)other; asm("" : "+r"(x)); *at += x;', ''],
  ['a variable, where that function is called by name', 'number = (int)other;', 'other(0);'],
])("a number that equals a function's address adds no flash if it goes into %s", async (_, use, main) => {
  const { flash, sizeOf } = await measure({ device: 'atmega328p', body: `${use} apply(usual, d);`, main });
  expect(flash).toBe(sizeOf('enc usual apply'));
});

test.each(['atmega328p', 'atmega2560'])(
  'on the %s, a stored number that equals an address in the start-up code adds no flash',
  async (device) => {
    const body =
      'extern void __ctors_end(void), __bad_interrupt(void); number = (int)__ctors_end; number = (int)__bad_interrupt; apply(usual, d);';
    const { flash, sizeOf } = await measure({ device, body });
    expect(flash).toBe(sizeOf('enc usual apply'));
  },
);

test('a function with a shared prologue counts whether or not it is run', async () => {
  const flashIf = async (test) => {
    const body = `if (*(long *)d ${test} 12345) framed(d); d[0]++;`;
    const { flash, sizeOf } = await measure({ device: 'atmega328p', flags: '-Os -mcall-prologues', body });
    return flash - sizeOf('enc');
  };
  expect(await flashIf('==')).toBe(await flashIf('!='));
});
