import { describe, expect, test } from 'vitest';
import { checkOf, editedKernel, sourcesOf, toolchain } from '../../../reference/lab.ts';
import { check } from '../check.ts';

/** The warnings of a kernel that passes, each with the text of its line. */
async function warningsOf(sources) {
  const { status, diagnostics } = await checkOf(sources);
  expect(status).toBe('pass');
  return diagnostics.map(({ severity, file, line, message }) => {
    expect(severity).toBe('warning');
    return `${sources.files[file].split('\n')[line - 1].trim()}: ${message}`;
  });
}

const ENCRYPT = 'speck64_128_encrypt:';
/** Speck, with these lines before its encryption and after its end. */
const speck = (start, end = '', ...edits) =>
  editedKernel(
    'speck/plain.S',
    [ENCRYPT, `${ENCRYPT}\n${start.replaceAll('|', '\n')}`],
    [/$/, `\n${end.replaceAll('|', '\n')}\n`],
    ...edits,
  );

describe('interrupts', () => {
  const frame = (write) => `in r26, 0x3d|in r27, 0x3e|sbiw r26, 8|${write}|adiw r26, 8|${write}`;
  const [HIGH, LOW] = ['out 0x3e, r27', 'out 0x3d, r26'];
  const [GUARD, RESTORE] = ['in r0, 0x3f|cli', 'out 0x3f, r0'];

  test.each([
    ["avr-gcc's order", `${GUARD}|${HIGH}|${RESTORE}|${LOW}`],
    ['both halves under the guard', `${GUARD}|${LOW}|${HIGH}|${RESTORE}`],
  ])('cannot tear SP in %s', async (_, write) => {
    expect(await warningsOf(await speck(frame(write)))).toEqual([]);
  });

  test.each([
    ['no guard', `${HIGH}|${LOW}`],
    ['a guard that ends before both writes', `${GUARD}|${RESTORE}|${HIGH}|${LOW}`],
    ['a guard that ends one instruction too soon', `${GUARD}|${HIGH}|${RESTORE}|nop|${LOW}`],
    ['a load and a jump in between', `movw r30, r24|${HIGH}|ld r0, Z|rjmp .|${LOW}`],
  ])('can tear SP with %s', async (_, write) => {
    const torn = expect.stringMatching(/^out 0x3e, r27: An interrupt between the writes/);
    expect(await warningsOf(await speck(frame(write)))).toEqual([torn, torn]);
  });

  test('spoil a byte that is popped, and popped again', async () => {
    const lowered = `in r26, 0x3d|in r27, 0x3e|sbiw r26, 1|${GUARD}|${HIGH}|${RESTORE}|${LOW}`;
    const again = (register) => speck(`push r24|pop r24|${lowered}|pop ${register}`);
    expect(await warningsOf(await again('r24'))).toEqual([
      expect.stringMatching(/^out 0x3d, r26: This sets SP below bytes/),
    ]);
    expect(await warningsOf(await again('r0'))).toEqual([]);
  });

  const moved = (by, low = LOW) => `in r26, 0x3d|in r27, 0x3e|${by}|${GUARD}|${HIGH}|${RESTORE}|${low}`;
  const TAKEN = moved('sbiw r26, 1', `${LOW} ; taken back`);
  const blamed = [expect.stringMatching(/taken back: This sets SP below bytes/)];

  test('spoil a saved register, and the write that took it back is named, not a later one', async () => {
    const later = `${moved('sbiw r26, 4')}|${moved('adiw r26, 4')}`;
    expect(await warningsOf(await speck(`push r2|pop r2|${TAKEN}|${later}|pop r2`))).toEqual(blamed);
  });

  test('spoil a return address', async () => {
    const routine = `.text|again: pop r0|pop r0|${moved('sbiw r26, 2', `${LOW} ; taken back`)}|ret`;
    expect(await warningsOf(await speck('rcall again', routine))).toEqual(blamed);
  });

  test('may spoil a byte of static data only if no later call needs it', async () => {
    const kept = (start) =>
      speck(`${start}|push r1|pop r0|${TAKEN}|pop r0|sts kept, r0`, '.global __do_clear_bss|.lcomm kept, 1');
    expect(await warningsOf(await kept('nop'))).toEqual([]);
    expect(await warningsOf(await kept('lds r18, kept|movw r30, r22|ld r0, Z|eor r0, r18|st Z, r0'))).toEqual(
      blamed,
    );
  });
});

describe.each(['attiny45', 'attiny85', 'atmega16', 'atmega328p'])('a frame on the %s', (device) => {
  const write = 'in r0, 0x3f|cli|out 0x3e, r27|out 0x3f, r0|out 0x3d, r26';
  const framed = (freeing) =>
    speck(
      `in r26, 0x3d|in r27, 0x3e|sbiw r26, 2|${write}|movw r30, r26|std Z+1, r0|std Z+2, r0|${freeing}|${write} ; freed`,
      '',
      [/@device +\w+/, `@device ${device}`],
    );

  test('passes if it is freed with a carry', async () => {
    expect(await warningsOf(await framed('adiw r26, 2'))).toEqual([]);
  });

  test('is wrong if it is freed without, though packed buffers would hide that', async () => {
    const sources = await framed('subi r26, -2');
    const { status, diagnostics } = await checkOf(sources);
    const [{ file, line, message }] = diagnostics;
    expect([status, sources.files[file].split('\n')[line - 1], message]).toEqual([
      'wrong',
      'out 0x3d, r26 ; freed',
      expect.stringMatching(/carry into SPH/),
    ]);
  });
});

describe('on a small device', () => {
  const write = 'in r0, 0x3f|cli|out 0x3e, r31|out 0x3f, r0|out 0x3d, r30';
  const framed = (device, making, freeing) =>
    speck(
      `in r30, 0x3d|in r31, 0x3e|movw r26, r30|${making}|${write}|std Z+1, r0|std Z+2, r0|${freeing}|${write}`,
      '',
      [/@device +\w+/, `@device ${device}`],
    );

  test('a large frame that takes its borrow for granted is wrong', async () => {
    const made = (high) =>
      framed('atmega8', `subi r30, 200|${high}`, 'subi r30, lo8(-200)|sbci r31, hi8(-200)');
    expect(await warningsOf(await made('sbci r31, 0'))).toEqual([]);
    expect((await checkOf(await made('subi r31, 1'))).status).toBe('wrong');
  });

  test('a frame with no carry is wrong, though the buffers reach past the only boundary', async () => {
    const made = async (making, freeing) => {
      const sources = await framed('attiny45', making, freeing);
      sources.files[sources.main] = sources.files[sources.main].replace('@context 108', '@context 144');
      return (await checkOf(sources)).status;
    };
    expect(await made('sbiw r30, 8', 'adiw r30, 8')).toBe('pass');
    expect(await made('subi r30, 8', 'subi r30, -8')).toBe('wrong');
  });

  test('a frame that is freed by SPL alone is wrong on each seed, though it is made with SPH', async () => {
    // A fast kernel gets so many random trials that one of them finds it.
    const slow = 'ldi r18, 0|ldi r19, 40|9: dec r18|brne 9b|dec r19|brne 9b';
    const made = `in r30, 0x3d|in r31, 0x3e|movw r26, r30|sbiw r30, 2|${write}|std Z+1, r0|std Z+2, r0|out 0x3d, r26`;
    const sources = await speck(
      `${slow}|${'push r0|'.repeat(20)}${made}${'|pop r0'.repeat(20)}`,
      '',
      ['atmega328p', 'attiny45'],
      ['@context 108', '@context 132'],
    );
    for (let seed = 1; seed <= 4; seed++)
      expect((await check(toolchain, sources, { seed })).status).toBe('wrong');
  });

  test('a frame that is aligned to a page passes, though it outgrows some layouts', async () => {
    const aligning = 'subi r30, 15|sbci r31, 0|andi r30, 0|sbiw r30, 1';
    const sources = await framed('attiny85', aligning, 'movw r30, r26');
    expect(await warningsOf(sources)).toEqual([]);
  });
});

test('a table counts as one, and is moved, though its section has no flags', async () => {
  const sources = await speck(
    'ldi r30, lo8(table)|ldi r31, hi8(table)|subi r30, -15|lpm r18, Z|subi r18, 27|movw r30, r22|ld r0, Z|eor r0, r18|st Z, r0',
    '.section .progmem.data|table: .space 15, 1|.byte 27',
  );
  expect((await checkOf(sources)).flash).toMatchObject({ data: 16, padding: 0 });
  expect(await warningsOf(sources)).toEqual([expect.stringMatching(/This misses `table`/)]);
});

test('EIND must be left as it was', async () => {
  const large = ['atmega328p', 'atmega2560'];
  for (const value of ['1', 'pm_hh8(speck64_128_encrypt)']) {
    const set = `ldi r18, ${value}|out 0x3c, r18`;
    expect(await warningsOf(await speck(set, '', large))).toEqual([
      expect.stringMatching(/^out 0x3c, r18: encrypt can return with EIND changed/),
    ]);
    expect(await warningsOf(await speck(`in r0, 0x3c|${set}|out 0x3c, r0`, '', large))).toEqual([]);
  }
});

describe('linked elsewhere', () => {
  test('a carry by a branch is named if it takes another time there', async () => {
    const lookUp = (carry) =>
      speck(
        `ldi r18, 15|ldi r30, lo8(table)|ldi r31, hi8(table)|add r30, r18|brcc 1f|${carry}|1: lpm`,
        'table: .space 16',
      );
    expect(await warningsOf(await lookUp('inc r31'))).toEqual([]);
    expect(await warningsOf(await lookUp('inc r31|nop'))).toEqual([
      expect.stringMatching(/^brcc 1f: Linked at another address.* encrypt takes [\d,]+ cycles instead of/),
    ]);
  });

  test('a balanced branch before it is not', async () => {
    const lookUp = (branch, carry) =>
      `ldi r30, lo8(table)|ldi r31, hi8(table)|add r30, r18|${branch}|${carry}|1: 2: lpm`;
    const both = `ldi r18, 15|${lookUp('brcc 1f', 'inc r31')}|${lookUp('brcc 2f', 'inc r31|nop')}`;
    expect(await warningsOf(await speck(both, 'table: .space 16'))).toEqual([
      expect.stringMatching(/^brcc 2f: Linked at another address/),
    ]);
  });

  test('with vectors alone, decryption is tried too', async () => {
    const text = (
      carry,
    ) => `; @vector key=00 plaintext=0f ciphertext=10|.text|table: .fill 16, 1, 0|.byte 15, 0
; @entry encrypt|e: movw r26, r22|ld r18, X|inc r18|st X, r18|ret
; @entry decrypt|d: movw r26, r22|ld r18, X|andi r18, 16|ldi r30, lo8(table)|ldi r31, hi8(table)|add r30, r18|${carry}|lpm|st X, r0|ret`;
    const warnings = (carry) => warningsOf(sourcesOf(text(carry).replaceAll('|', '\n')));
    expect(await warnings('adc r31, r1')).toEqual([]);
    expect(await warnings('')).toEqual([expect.stringMatching(/^lpm: This misses `table`/)]);
  });

  test('a table that is aligned only by luck is named, at the line that misses it', async () => {
    expect(await warningsOf(await editedKernel('present/plain.S', ['.balign 32\n', '']))).toEqual([
      expect.stringMatching(/^lpm .*: This misses `sbox` when the linker puts it at 0x0052/),
    ]);
  });

  test('so is one that is aligned to less than the code takes for granted', async () => {
    const sources = await editedKernel('aes/fast.S', [/\.balign 256/g, '.balign 64']);
    expect(await warningsOf(sources)).toEqual([expect.stringMatching(/^lpm .*: This misses `sbox`/)]);
  });

  const through = (step) => `ldi r30, lo8(spare)|ldi r31, hi8(spare)|st Z, r24|${step}|st Z, r24`;
  const SPARE = '.section .noinit, "aw", @nobits|spare: .skip 4';

  test('a variable needs the carry of its pointer', async () => {
    expect(await warningsOf(await speck(through('subi r30, -3'), SPARE))).toEqual([
      expect.stringMatching(/^st Z, r24: This misses `spare` when the linker puts it at 0x01fe/),
    ]);
    expect(await warningsOf(await speck(through('adiw r30, 3'), SPARE))).toEqual([]);
  });

  test('so does a table that is longer than its alignment, and not one that is no longer', async () => {
    const aligned = (size) =>
      speck(
        `ldi r30, lo8(flags + 1)|ldi r31, hi8(flags + 1)|subi r30, 2 - ${size}|lpm|sbrs r0, 0|ret`,
        `.section .progmem.data, "a"|.balign 16|flags: .fill ${size - 1}, 1, 0|.byte 1`,
      );
    expect(await warningsOf(await aligned(28))).toEqual([expect.stringMatching(/This misses `flags`/)]);
    expect(await warningsOf(await aligned(16))).toEqual([]);
  });

  test('a jump through half of an address fails', async () => {
    const jump = (high) => speck(`ldi r30, pm_lo8(7f)|ldi r31, ${high}|ijmp|7:`);
    expect(await warningsOf(await jump('pm_hi8(7f)'))).toEqual([]);
    expect(
      await warningsOf(
        await speck('ldi r30, (7f - first) / 2|ldi r31, pm_hi8(7f)|ijmp|7:', '', ['.text', '.text\nfirst:']),
      ),
    ).toEqual([expect.stringMatching(/The kernel fails when it is linked at another address/)]);
  });
});

describe("the caller's data", () => {
  const wrapped = (annotations, wrapper) =>
    editedKernel(
      'speck/plain.S',
      [/; @entry (en|de)crypt\n/g, ''],
      [/$/, `\n${annotations}|f: ${wrapper}|`.replaceAll('|', '\n')],
    );
  const eachByte = (from, to, work = '') =>
    `movw XL, ${from}|movw ZL, ${to}|.rept 8|ld r0, X+|${work}|st Z+, r0|.endr`;
  const inPlace = (buffer) =>
    `push r20|push r21|push r22|push r23|movw r22, ${buffer}|rcall speck64_128_encrypt|pop r23|pop r22|pop r21|pop r20`;

  test('is worked in, though the result goes to `out`', async () => {
    const apart = (work) => wrapped('; @entry encrypt out=arg3', `${work}|ret`);
    expect(await warningsOf(await apart(`${eachByte('r22', 'r20')}|${inPlace('r20')}`))).toEqual([]);
    expect(await warningsOf(await apart(`${inPlace('r22')}|${eachByte('r22', 'r20')}`))).toEqual([
      expect.stringMatching(/^st .*: encrypt leaves `data` changed/),
    ]);
  });

  test('holds a counter that the caller is to advance', async () => {
    const work = `${inPlace('r20')}|${eachByte('r20', 'r22', 'ld r18, Z|eor r0, r18')}|ret`;
    expect(await warningsOf(await wrapped('; @mode ctr|; @entry encrypt advance=caller', work))).toEqual([
      expect.stringMatching(/^st .*: encrypt leaves `chain` changed/),
    ]);
  });
});

test('round keys in flash come with no set-up', async () => {
  const counted = (setup) =>
    editedKernel(
      'rectangle/ctr.S',
      ['ldi  count, 26', 'lds count, rounds'],
      ['rectangle128_setup:', '$&\nldi r18, 26\nsts rounds, r18'],
      [/$/, `\n.global __do_copy_data\n.data\nrounds: .byte ${setup}, 0\n`],
    );
  expect(await warningsOf(await counted(26))).toEqual([]);
  expect(await warningsOf(await counted(1))).toEqual([
    expect.stringMatching(/encrypt needs static data that setup writes/),
  ]);
});

test('outside the C convention all RAM is static data, and the set-up is not said to be needed', async () => {
  const text = `; @schedule flash|; @vector key=0f plaintext=01 ciphertext=0e|.section .noinit, "aw", @nobits|spare: .skip 1|.text
; @entry setup|s: movw r26, r22|ld r0, X|movw r26, r24|st X, r0|ret
; @entry encrypt ctx=Z data=X|e: lpm|ld r18, X|eor r18, r0|st X, r18|ret`;
  expect(await warningsOf(sourcesOf(text.replaceAll('|', '\n')))).toEqual([]);
});
