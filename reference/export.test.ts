import { readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import MemoryMap from 'nrf-intel-hex';
import { describe, expect, test } from 'vitest';
import { readSources } from '../engine/cli/sources.ts';
import { parseHex, run, toHex } from '../engine/index.ts';
import type { Exhibit } from '../exports/exhibit.ts';
import { exported } from '../exports/formats.ts';
import { inScratchFolder } from '../setup/cache.ts';
import { nativeImage } from './avr-gcc.ts';
import { countsIn, exhibited, runIn, runSketch, unpacked } from './exported.ts';
import { editedKernel, sourcesOf, toolchain } from './lab.ts';

const shipped = (path) => () => readSources([join('kernels', path)]);

/** XORs each byte with one from a table in `.data`, with a count in `.bss` that must be 0, and with a constant. */
const SCATTERED = {
  main: 'src/ma in.S',
  link: ['lib/step.s'],
  include: ['headers'],
  defines: { MASK: '0x5a' },
  files: {
    'src/ma in.S': `; @title A */ title $(shell false) \\ <b>
; @bytes 4
#include <sizes.h>
#include "sizes.h"
.include "masking.inc"
.global setup
; @entry setup
setup: ret
; @entry encrypt
scramble:
    movw r30, r22
    ldi r26, lo8(table)
    ldi r27, hi8(table)
.rept COUNT
    rcall step
    mask MASK
    st Z+, r18
.endr
    ret
.data
table: .byte 1, 2, 3, 4`,
    'src/masking.inc': '.macro mask value\nldi r19, \\value\neor r18, r19\n.endm\r\n',
    'headers/sizes.h': '#pragma once\n#define COUNT 4',
    'lib/step.s':
      '\uFEFF.global step\nstep: ld r18, Z\nld r19, X+\neor r18, r19\nlds r19, zero\neor r18, r19\nret\n.lcomm zero, 1',
  },
};

/** Its table is in its place in a page only by `.org`. */
const PLACED = `; @bytes 1
; @entry encrypt
look: movw r26, r22
    ld r30, X
    andi r30, 3
    ldi r31, hi8(table)
    lpm r18, Z
    st X, r18
    ret
.org 0x100
table: .byte 7, 11, 13, 17`;

/** It counts on aligned buffers, and decrypts by adding the key that `setup-decrypt` has negated. */
const OWN_CIPHER = `; @vector key=01020304 plaintext=10203040 ciphertext=11223344
; @align 32
; @entry setup-decrypt
negate: movw r30, r24
.irp at, 0, 1, 2, 3
    ldd r18, Z + \\at
    neg r18
    std Z + \\at, r18
.endr
    ret
; @entry encrypt
; @entry decrypt
add_key: movw r26, r24
    movw r30, r22
    andi r26, 0xe0
    andi r30, 0xe0
.rept 4
    ld r18, X+
    ld r19, Z
    add r19, r18
    st Z+, r19
.endr
    ret`;

const ATMEL = {
  main: 'box.lab',
  files: {
    'box.lab':
      '@link Box.asm\n@define STEP=3\n@vector key=00 plaintext=02 ciphertext=10\n@entry encrypt at=Substitute',
    'Box.asm': `.include "m328Pdef.inc"
.include "NAMES.inc"
Substitute:
    movw XH:XL, r23:r22
    ld value, X
    andi value, 3
    ldi ZL, low(Box * 2)
    ldi ZH, high(Box * 2)
    add ZL, value
    adc ZH, r1
    lpm value, Z
    subi value, -STEP
    sts last, value
    st X, value
    ret
Box: .db 7, 11, 13, 17
.dseg
last: .byte 1`,
    'names.inc': '.def value = r18',
  },
};

/** Each with an Arduino's chip that it fits. */
const KINDS = [
  ['a block cipher with a setup', shipped('speck/plain.S'), 'atmega328p'],
  ['one with no setup, on an ATtiny', shipped('present/plain.S'), 'atmega328p'],
  ['one that leaves its ATtiny no room', shipped('katan/fast.S'), 'atmega328p'],
  ['one whose jumps wrap round the flash', shipped('present/bitsliced-fast.S')],
  ['one for a chip with a UART of no number', shipped('pride/plain.S')],
  ['tables in .data', shipped('present/tables-in-ram.S'), 'atmega328p'],
  ['CBC both ways', shipped('rectangle/cbc.S'), 'atmega328p'],
  ['CTR', shipped('prince/nibble-sliced-ctr.S'), 'atmega328p'],
  ['round keys in flash', shipped('rectangle/ctr.S'), 'atmega328p'],
  ['a stream cipher', shipped('chacha20/fast.S'), 'atmega328p'],
  ['one whose calls outlast the timer', shipped('hc128/fast.S'), 'atmega1281'],
  [
    'three bytes of return address',
    () => editedKernel('speck/plain.S', ['atmega328p', 'atmega2560']),
    'atmega2560',
  ],
  [
    'entries that are not global',
    () => editedKernel('simon/plain.S', [/^\.global \w+_(en|de)crypt/gm, '']),
    'atmega328p',
  ],
  ['no cipher, several objects, -D, -I, .data and .bss', () => SCATTERED, 'atmega328p'],
  ['no label', () => sourcesOf('movw r30, r22\nld r18, Z\nswap r18\nst Z, r18\nret'), 'atmega328p'],
  ['its own vector, @align and setup-decrypt', () => sourcesOf(OWN_CIPHER), 'atmega328p'],
  ["Atmel's dialect", () => ATMEL, 'atmega328p'],
  ['a table placed by .org', () => sourcesOf(PLACED), 'atmega328p'],
  [
    'a side file',
    () => ({
      main: 'flip.lab',
      files: {
        'flip.lab': '@link flip.S\n@define BIT=4\n@device atmega16\n@entry encrypt at=flip',
        'flip.S': 'nop\nflip: movw r30, r22\nld r18, Z\nsubi r18, BIT\nst Z, r18\nret',
      },
    }),
    'atmega328p',
  ],
];

function expectLabCycles(result, { report }) {
  expect(result.output).toMatch(report.status === 'pass' ? /PASS/ : /UNCHECKED/);
  expect(result.output).not.toMatch(report.status === 'pass' ? /FAIL|warning/ : /FAIL|PASS|warning/);
  const counts = countsIn(result);
  expect(new Set(counts.map(({ role }) => role))).toEqual(new Set(Object.keys(report.entries)));
  for (const { role, counted, lab } of counts) {
    expect(counted).toBe(lab);
    expect(counted).toBeGreaterThanOrEqual(report.entries[role].cycles.min);
    expect(counted).toBeLessThanOrEqual(report.entries[role].cycles.max);
  }
  expect(result.succeeded).toBe(true);
}

describe.each(KINDS)('%s', (_, load, board) => {
  let made: Promise<Exhibit> | undefined;
  const exhibit = () => {
    made ??= Promise.resolve(load()).then((sources) => exhibited(sources));
    return made;
  };

  test("the C project's self-test passes with the lab's cycles", () =>
    inScratchFolder(async (scratch) => {
      const folder = await unpacked('c', await exhibit(), scratch);
      expectLabCycles(await runIn(folder, 'make', '-s', 'selftest.hex', 'simulate'), await exhibit());
    }));

  test.runIf(board)("so does the Arduino library's", () =>
    inScratchFolder(async (scratch) => {
      const library = await unpacked('arduino', await exhibit(), scratch);
      expectLabCycles(await runSketch(library, 'SelfTest', board), await exhibit());
    }),
  );
});

test.each(['speck/plain.S', 'present/plain.S', 'rectangle/ctr.S', 'chacha20/fast.S'])(
  "the Basic sketch of %s prints the model's output",
  (path) =>
    inScratchFolder(async (scratch) => {
      const ownKey = parseHex('00112233445566778899aabbccddeeff');
      const exhibit = await exhibited(await shipped(path)(), ownKey);
      const { schedule, bytes } = exhibit.report.kernel;
      const [{ direction, key, iv, input }] = exhibit.specimen.samples;
      const message = {
        direction,
        key: schedule === 'flash' ? ownKey : key,
        iv,
        data: input.slice(0, bytes),
      };
      const { expected } = await run(toolchain, exhibit.sources, message);
      const { output } = await runSketch(await unpacked('arduino', exhibit, scratch), 'Basic', 'atmega328p');
      expect(output).toContain(expected.toUpperCase());
      expect(expected).not.toBe(toHex(message.data));
    }),
);

test.each([
  ['a wrong instruction', 'speck/plain.S', /\.S$/, /\beor /, 'or ', /wrong output/],
  ['a wrong instruction on an ATtiny', 'present/plain.S', /\.S$/, /\beor /, 'or ', /wrong output/],
  ['a cycle more', 'speck/plain.S', /\.S$/, /_decrypt:/, '$& nop', /^(?![\s\S]*wrong output)/],
  [
    '256 cycles more on an ATtiny',
    'present/plain.S',
    /\.S$/,
    /_encrypt:/,
    '$&\n.rept 128\nrjmp .\n.endr',
    /^(?![\s\S]*wrong output)/,
  ],
  ['a wrong round key', 'rectangle/ctr.S', /\.keys\.c$/, /0x\w\w/, '1 ^ $&', /wrong output/],
])('%s makes the self-test fail', (_, path, file, piece, replacement, sign) =>
  inScratchFolder(async (scratch) => {
    const folder = await unpacked('c', await exhibited(await shipped(path)()), scratch);
    const spoilt = join(
      folder,
      readdirSync(folder).find((name) => file.test(name)),
    );
    writeFileSync(spoilt, readFileSync(spoilt, 'utf8').replace(piece, replacement));
    const { succeeded, output } = await runIn(folder, 'make', '-s', 'simulate');
    expect(output).toMatch(/FAIL/);
    expect(output).toMatch(sign);
    expect(succeeded).toBe(false);
  }),
);

test.each([
  ['speck/fast.S', 'attiny85', 'needs a multiplier'],
  ['sosemanuk/plain.S', 'atmega48', 'bytes of flash'],
  ['present/tables-in-ram.S', 'atmega168', 'bytes of RAM'],
  ['present/bitsliced-fast.S', 'atmega328p', 'wrap round'],
  ['present/plain.S', 'atxmega128a1', 'the classic core'],
])("%s's header refuses the %s", (path, chip, reason) =>
  inScratchFolder(async (scratch) => {
    const library = await unpacked('arduino', await exhibited(await shipped(path)()), scratch);
    const header = readdirSync(join(library, 'src')).find((name) => name.endsWith('.h'));
    const { output } = await runIn(library, 'avr-g++', `-mmcu=${chip}`, '-fsyntax-only', `src/${header}`);
    expect(output).toMatch(new RegExp(`error: #error .*${reason}`));
  }),
);

test("avr-gcc builds the translation of Atmel's dialect to the lab's bytes", () =>
  inScratchFolder(async (scratch) => {
    const exhibit = await exhibited(ATMEL);
    const { device, image } = exhibit.specimen.program;
    const path = join(scratch, 'translated.S');
    writeFileSync(path, (await exported('gnu', exhibit, toolchain.build)).content);
    expect(await nativeImage([path], device)).toEqual(image);
  }));

test('the image to flash has a table in a section of its own, and nothing past the flash', () =>
  inScratchFolder(async (scratch) => {
    const text = PLACED.replace('.org 0x100', '.section .tables, "a"\n.balign 256');
    const folder = await unpacked(
      'c',
      await exhibited({ main: 'look.S', files: { 'look.S': text } }),
      scratch,
    );
    await runIn(folder, 'make', '-s', 'selftest.hex');
    const blocks = MemoryMap.fromHex(readFileSync(join(folder, 'selftest.hex'), 'utf8'));
    expect([...blocks.values()].map(toHex).join()).toContain('070b0d11');
    expect(Math.max(...blocks.keys())).toBeLessThan(0x8000);
  }));

test('`make flash` hands avrdude the image that it built', () =>
  inScratchFolder(async (scratch) => {
    const folder = await unpacked('c', await exhibited(await shipped('speck/plain.S')()), scratch);
    const { output } = await runIn(folder, 'make', '--dry-run', 'flash', 'PROGRAMMER=arduino', 'PORT=COM3');
    expect(output).toMatch(
      /selftest\.hex\navrdude -p atmega328p -c arduino -P COM3 -U flash:w:selftest\.hex:i/,
    );
  }));
