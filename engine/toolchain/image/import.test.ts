import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import fc from 'fast-check';
import MemoryMap from 'nrf-intel-hex';
import { describe, expect, test } from 'vitest';
import { native } from '../../../reference/avr-gcc.ts';
import { checkOf, kernelPaths, toolchain } from '../../../reference/lab.ts';
import { inScratchFolder } from '../../../setup/cache.ts';
import { readSources } from '../../cli/sources.ts';
import { Noise } from '../../harness/noise.ts';
import { devices, importImage, LIMITS, toHex } from '../../index.ts';
import { Unreadable } from './firmware.ts';

const FIRMWARE = `
#include <avr/pgmspace.h>
#include <string.h>
static const unsigned char far[6] PROGMEM = {0x0e, 0x94, 0x08, 0x95, 1, 0x90};
unsigned char near[5] = {9, 8, 7, 6, 5};
unsigned long total;
unsigned char kept[3] __attribute__((section(".noinit")));
static unsigned char twice(unsigned char x) { return 2 * x; }
unsigned char (*volatile hook)(unsigned char) = twice;
void mix(unsigned char *data) {
  total = total * data[0] / (data[1] | 1);
  memcpy(kept, data + 2, data[3] & 3);
  data[0] = hook(pgm_read_byte(far + (data[1] & 3))) ^ near[data[2] & 3];
}
#ifdef BOOT
__attribute__((section(".boot"))) void boot(void) { total = 0; }
#endif
int main(void) { unsigned char data[4] = {1, 2, 3, 4}; mix(data); return data[0]; }
`;

function compile(device, ...flags) {
  return inScratchFolder(async (folder) => {
    const [c, elf, hex] = ['a.c', 'a.elf', 'a.hex'].map((name) => join(folder, name));
    writeFileSync(c, FIRMWARE);
    await native('avr-gcc', [`-mmcu=${device}`, '-Os', '-g', ...flags, c, '-o', elf]);
    await native('avr-objcopy', ['-O', 'ihex', elf, hex]);
    return { elf: new Uint8Array(readFileSync(elf)), hex: readFileSync(hex, 'utf8') };
  });
}
const encoded = (text) => new TextEncoder().encode(text);
const hexOf = (image) => encoded(new MemoryMap([[0, image]]).asHexString());
async function rebuilt(name, file, device) {
  const { path, text } = importImage(name, file, device);
  const { program, diagnostics } = await toolchain.build({ main: path, files: { [path]: text } });
  expect(diagnostics).toEqual([]);
  return program;
}
const addressesOf = ({ sites }) => sites.map(({ address }) => address);
const sample = await compile('atmega328p');

describe.each(devices.map(({ name }) => name))('a C program for the %s', (device) => {
  test('comes back with the same bytes and the same RAM, from ELF and from HEX', async () => {
    const { elf, hex } = await compile(device);
    const [[, image]] = MemoryMap.fromHex(hex);
    const [fromElf, fromHex] = [await rebuilt('a.elf', elf), await rebuilt('a.hex', encoded(hex))];
    expect([toHex(fromElf.image), toHex(fromHex.image)]).toEqual([toHex(image), toHex(image)]);
    expect(fromElf.device.name).toBe(device);
    expect(fromElf.variables.map(({ name }) => name)).toEqual(['hook', 'near', 'total', 'kept']);
    expect(fromElf.tables).toMatchObject([{ name: 'far', size: 6 }]);
    expect([fromHex.data, fromHex.bss]).toEqual([fromElf.data, fromElf.bss]);
    for (const trait of ['ramStart', 'ramEnd', 'returnAddressBytes'])
      expect(fromHex.device[trait]).toBe(fromElf.device[trait]);
    expect(fromHex.sites[0].address).toBe(0);
    // The function that only a pointer leads to is code too.
    const { value } = fromElf.symbols.find(({ name }) => name === 'twice');
    expect(fromHex.sites.map(({ address }) => address)).toContain(value);
    expect(
      fromHex.symbols.find((symbol) => symbol.value === value && /^sub_/.test(symbol.name)),
    ).toBeDefined();
  });
});

test.each(kernelPaths.filter((path) => path.endsWith('/fast.S')))('%s comes back whole', async (path) => {
  const { program } = await toolchain.build(await readSources([path]));
  const again = await rebuilt('a.elf', program.elf, program.device.name);
  expect(toHex(again.image)).toBe(toHex(program.image));
  expect(addressesOf(again)).toEqual(addressesOf(program));
  const fromHex = await rebuilt('a.hex', hexOf(program.image), program.device.name);
  const found = new Set(addressesOf(fromHex));
  expect(addressesOf(program).filter((address) => !found.has(address))).toEqual([]);
});

test.each(['aes/fast.S', 'led/fast.S', 'dragon/plain.S', 'speck/plain.S'])(
  'the tables of %s in a HEX file make no routine, and an entry that nothing calls is its own',
  async (name) => {
    const sources = await readSources([join('kernels', name)]);
    const { program } = await toolchain.build(sources);
    const { path, text } = importImage('a.hex', hexOf(program.image), program.device.name);
    const at = (label) => `0x${program.symbols.find((one) => one.name === label).value.toString(16)}`;
    const own = await checkOf(sources);
    const header = [
      ...sources.files[sources.main].match(/^; @(cipher|context|bytes) .*/gm),
      ...Object.entries(own.entries).map(([role, { label }]) => `; @entry ${role} at=${at(label)}`),
    ];
    const { status, entries } = await checkOf({
      main: path,
      files: { [path]: [...header, text].join('\n') },
    });
    expect([status, entries.encrypt.cycles]).toEqual(['pass', own.entries.encrypt.cycles]);
    const starts = program.symbols.map(({ value }) => value);
    const layers = entries.encrypt.layers.map(({ name }) => name).filter((name) => name !== 'abi');
    expect(layers[0]).toBe(at(own.entries.encrypt.label));
    expect(layers.filter((name) => !starts.includes(Number(name.replace('sub_', '0x'))))).toEqual([]);
  },
);

test.each(['ldi r16, 1|inc r16', 'ldi r16, 1|1: rjmp 1b|.word 0xffff', 'sbrc r16, 1|ret|inc r16'])(
  'a HEX file of `%s` is code',
  async (code) => {
    const { program } = await toolchain.build({ main: 'a.S', files: { 'a.S': code.replaceAll('|', '\n') } });
    expect(addressesOf(await rebuilt('a.hex', hexOf(program.image)))).toEqual(addressesOf(program));
  },
);

test.each(['attiny45', 'attiny85', 'atmega8', 'atmega16', 'atmega2560'])(
  'any bytes come back the same on the %s',
  async (device) => {
    for (let seed = 0; seed < 6; seed++) {
      const image = new Noise(seed).bytes(4000 + seed);
      // With no `ret` it would all be a table.
      for (let at = 14; at < 4000; at += 16) image.set([0x08, 0x95], at);
      const program = await rebuilt('a.hex', hexOf(image), device);
      expect(program.sites.length).toBeGreaterThan(100);
      expect(toHex(program.image.subarray(0, image.length))).toBe(toHex(image));
    }
  },
);

const tableOf = (seed) => `.byte ${new Noise(seed).bytes(256).join()}`;
const STORES = '.rept 200|sts 0x100, r18|lds r18, 0x101|.endr';

// biome-ignore format: a table reads best with one row to a line
test.each([
  ['a global table', (table) => `.global sbox, f|sbox: ${table}|f: ${STORES}|ret`, true],
  ['a small one that jumps into an instruction', () => '.global sbox, f|sbox: .byte 2, 0xc0|f: movw r26, r22|sts 0x100, r1|ret', false],
  ['a routine that ends in a jump, after a table', (table) => `tail: ret|sbox: ${table}|.global f|f: inc r18|rjmp tail`, true],
  ['the same, before bytes with no label', () => 'tail: ret|.global f|f: inc r18|rjmp tail|.byte 9, 0', true],
  ['cases between tables', (table) => `f: ijmp|tail: ret|sbox: ${table}|.word 9|one: inc r18|rjmp tail|other: .word 9|${table}`, false],
  ['rows between padding', () => 'f: ijmp|tail: ret|.balign 64, 0xff|rows: rjmp tail|rjmp tail|.balign 64, 0xff', true],
])('no code is lost beside %s', async (_, textOf, exact) => {
  for (let seed = 0; seed < 8; seed++) {
    const text = textOf(tableOf(seed)).replaceAll('|', '\n');
    const { program } = await toolchain.build({ main: 'a.S', files: { 'a.S': text } });
    const fromElf = await rebuilt('a.elf', program.elf);
    if (exact) expect(addressesOf(fromElf)).toEqual(addressesOf(program));
    for (const again of [fromElf, ...(text.includes('0xc0') ? [] : [await rebuilt('a.hex', hexOf(program.image))])]) {
      const found = new Set(addressesOf(again));
      expect(addressesOf(program).filter((address) => !found.has(address))).toEqual([]);
    }
  }
});

test('a bound label is code, and a start that is code already changes nothing', async () => {
  const text = 'tail: ret|table: .word 9|Own: inc r18|rjmp last + 2|.word 9|last: nop|ret'.replaceAll(
    '|',
    '\n',
  );
  const { program } = await toolchain.build({ main: 'a.S', files: { 'a.S': text } });
  const textWith = (...starts) => importImage('a.elf', program.elf, undefined, starts).text;
  expect(textWith()).not.toContain('inc r18');
  expect(textWith('own')).toContain('Own:\n    inc r18');
  expect(textWith('tail', 'table', 'absent', 3, 1 << 20)).toBe(textWith());
});

test('HEX reads the same however it was saved', () => {
  const clean = importImage('a.hex', encoded(sample.hex));
  const unix = sample.hex.replaceAll('\r', '');
  for (const text of [
    unix,
    `\uFEFF${unix}`,
    unix.toLowerCase(),
    unix.trim(),
    unix.replaceAll('\n', ' \t\n\n'),
  ])
    expect(importImage('a.hex', encoded(text))).toEqual(clean);
});

// biome-ignore format: a table reads best with one row to a line
test.each([
  ['text', 'a.elf', async () => encoded('hello'), /does not begin as an ELF/],
  ['half a file', 'a.elf', async () => sample.elf.subarray(0, 900), /cut short/],
  ["this machine's program", 'a.elf', async () => readFileSync(process.execPath).subarray(0, 9000), /another processor|does not begin/],
  ['an object file', 'a.elf', async () => (await compile('atmega8', '-c')).elf, /not linked/],
  ['an XMEGA', 'a.elf', async () => (await compile('atxmega128a1')).elf, /XMEGA/],
  ['code after the data', 'a.elf', async () => (await compile('atmega328p', '-DBOOT', '-Wl,--section-start=.boot=0x7000')).elf, /boot loader/],
  ['functions that the linker has dropped', 'a.elf', async () => (await compile('atmega8', '-nostartfiles', '-Dmain=other', '-Dvolatile=', '-flto')).elf, /no code.*-flto/],
  ['a huge file', 'a.elf', async () => new Uint8Array(LIMITS.fileBytes + 1), /limit of 2 MB/],
  ['a wrong checksum', 'a.hex', async () => encoded(sample.hex.replace('0C94', '0C95')), /Checksum/],
  ['no end record', 'a.hex', async () => encoded(sample.hex.replace(':00000001FF', '')), /EOF/],
  ['no bytes', 'a.hex', async () => encoded(':00000001FF'), /no code/],
  ['bytes at 2 GB', 'a.hex', async () => encoded(new MemoryMap([[0x7ff00000, new Uint8Array(2)]]).asHexString()), /past the 256 KB/],
])('%s is refused with the cause', async (_, name, make, cause) => {
  const file = await make();
  expect(() => importImage(name, file)).toThrow(cause);
});

test.each([
  ['a.elf', sample.elf],
  ['a.hex', encoded(sample.hex)],
])('a damaged %s is read or refused, and nothing else', (name, file) => {
  // Most of an ELF file's structure is at its two ends.
  const place = fc.oneof(
    fc.nat(150),
    fc.nat(file.length - 1),
    fc.nat(700).map((back) => file.length - 1 - back),
  );
  const damage = fc.array(fc.tuple(place, fc.nat(255)), { minLength: 1, maxLength: 6 });
  let refused = 0;
  fc.assert(
    fc.property(damage, (changes) => {
      const damaged = file.slice();
      for (const [at, byte] of changes) damaged[at] = byte;
      try {
        importImage(name, damaged);
      } catch (error) {
        expect(error).toBeInstanceOf(Unreadable);
        refused++;
      }
    }),
    { seed: 7, numRuns: 1500 },
  );
  expect(refused).toBeGreaterThan(100);
});

test('a target of a computed jump that runs on into other code is code', async () => {
  const text = 'nop\nbrcs end\nijmp\nnop\nrjmp end\ninc r18\nend: ret';
  const { program } = await toolchain.build({ main: 'a.S', files: { 'a.S': text } });
  const { sites, tables } = await rebuilt('a.hex', hexOf(program.image), 'atmega328p');
  expect([sites.length, tables]).toEqual([7, []]);
});

test.each(['-O0', '-O2 -mrelax', '-Os -mcall-prologues'])(
  'with %s, each label of a HEX file begins a routine',
  async (flags) => {
    const { elf, hex } = await compile('atmega328p', ...flags.split(' '));
    const [fromElf, fromHex] = [await rebuilt('a.elf', elf), await rebuilt('a.hex', encoded(hex))];
    const starts = fromElf.symbols.map(({ value }) => value);
    const labels = fromHex.symbols.filter(({ name }) => name.startsWith('sub_'));
    expect(labels.length).toBeGreaterThan(2);
    expect(labels.filter(({ value }) => !starts.includes(value))).toEqual([]);
  },
);

test.each([
  ['attiny85', 'ldi r16, 2|out 0x3e, r16|ldi r16, 0x5f|out 0x3d, r16'],
  ['atmega128', 'ldi r20, 0xff|ldi r21, 0x10|out 0x3d, r20|out 0x3e, r21'],
  ['atmega328p', 'ldi r24, 0xff|ldi r25, 8|movw r2, r24|sts 0x5e, r3|sts 0x5d, r2'],
])('a hand-written start-up is known as a whole program for the %s', async (device, code) => {
  const text = `; @device ${device}|rjmp 1f|reti|1: ${code}|2: rjmp 2b`.replaceAll('|', '\n');
  const { program } = await toolchain.build({ main: 'a.S', files: { 'a.S': text } });
  expect(importImage('a.hex', hexOf(program.image)).text).toContain(
    `; @device ${device}\n; @entry encrypt at=0 stop=end`,
  );
});

test('a start-up that copies its data by `elpm` is given a device that has it, though it sets no stack', async () => {
  const { hex } = await compile('atmega128');
  const [[, image]] = MemoryMap.fromHex(hex);
  const { sites, image: whole } = await rebuilt('a.hex', encoded(hex));
  // `out 0x3d, r28` becomes a `nop`.
  const { address } = sites.find((site) => whole[site.address] === 0xcd && whole[site.address + 1] === 0xbf);
  expect((await rebuilt('a.hex', hexOf(image.fill(0, address, address + 2)))).device.name).toBe('atmega128');
});
