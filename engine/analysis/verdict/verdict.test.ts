import { describe, expect, test } from 'vitest';
import { checkOf, editedKernel, subjectOf, toolchain } from '../../../reference/lab.ts';
import { SBOX } from '../../ciphers/aes/layers.ts';
import { Noise } from '../../harness/noise.ts';
import { check, parseHex, run } from '../../index.ts';
import { openDebugger } from '../debugger/open.ts';
import { finished } from '../pacing.ts';
import { Scene } from '../scene.ts';
import { lowBytesApart } from './boundaries.ts';
import { Examination } from './examination.ts';
import { randomMessage } from './generated.ts';

const checkEdited = async (...edit) => checkOf(await editedKernel(...edit));
const checkSpeck = (...edits) => checkEdited('speck/plain.S', ['; @entry decrypt\n', ''], ...edits);
const failuresOf = ({ verdict }) => verdict.cases.filter(({ outcome }) => outcome !== 'pass');
const [SETUP, ENCRYPT, DECRYPT] = ['setup', 'encrypt', 'decrypt'].map((role) => `speck64_128_${role}:`);
/** Stores r18 after the round keys. */
const MARK = ' movw r30, r24\n subi r30, -108\n sbci r31, -1\n st Z, r18';

test('a wrong output shows each vector, with its wrong bytes', async () => {
  const report = await checkSpeck(['    restore 16', '    com  x3\n    st   Z, x3\n    restore 16']);
  expect(report.status).toBe('wrong');
  expect(report.verdict.cases.map(({ outcome }) => outcome)).toEqual(['wrong', 'wrong', 'wrong']);
  expect(report.verdict.cases[0]).toMatchObject({
    expected: '8c6fa548454e028b',
    actual: '736fa548454e028b',
    wrongBytes: [0],
  });
});

describe('passes the published vectors in a clean machine, and still fails:', () => {
  // biome-ignore format: a table reads best with one row to a line
  test.each([
    ['a register taken to be zero', 'speck/fast.S', ['    clr  r26\n', '']],
    ['a carry taken to be clear', 'speck/fast.S', ['add  r22, r18', 'adc  r22, r18']],
    ['a pointer that steps only its low byte', 'speck/fast.S', ['adiw ZL, 4', 'subi ZL, -4']],
    ['a loop that compares a pointer with its sign', 'speck/plain.S', [/store:\n[\s\S]*?\.endr/, `$&\n mov r18, ZL\n subi r18, -7\n cp ZL, r18\n brlt 9f\n st Z, r1\n9:`]],
    ['a register taken not to be zero', 'speck/fast.S', [ENCRYPT, `${ENCRYPT}\n tst r18\n brne 9f\n ret\n9:`]],
    ['a direction that two contexts share', 'speck/plain.S', [SETUP, `${SETUP}\n sts way, r1`], ['; @entry decrypt', '; @entry setup-decrypt\nturn: ldi r18, 1\n sts way, r18\n ret\n.lcomm way, 1\n$&'], [ENCRYPT, `${ENCRYPT}\n lds r18, way\n sbrc r18, 0\n ret`]],
    ['one lane of eight', 'present/bitsliced.S', ['ldi  count, 8', 'ldi  count, 7']],
    ['a context that the first call spoils', 'speck/fast.S', ['    clr  r1', '    st   -X, r0\n    clr  r1']],
    ['a context pointer kept in static RAM', 'speck/fast.S', ['    speck_setup', '    sts kept, r24\n    sts kept+1, r25\n    speck_setup\n.lcomm kept, 2'], [ENCRYPT, `${ENCRYPT}\n lds r24, kept\n lds r25, kept+1`]],
    ['a key that is read again after setup', 'speck/fast.S', ['    speck_setup', '    sts kept, r22\n    sts kept+1, r23\n    speck_setup\n.lcomm kept, 2'], [ENCRYPT, `${ENCRYPT}\n lds r30, kept\n lds r31, kept+1\n ld r0, Z`]],
    ['a context smaller than the one used', 'speck/fast.S', ['@context 108', '@context 107']],
    ['a context that decryption spoils for encryption', 'speck/plain.S', [ENCRYPT, `${ENCRYPT}\n movw r30, r24\n subi r30, -108\n sbci r31, -1\n ld r0, Z\n sbrc r0, 0\n ret`], [DECRYPT, `${DECRYPT}\n ldi r18, 1\n${MARK}`], [SETUP, `${SETUP}\n ldi r18, 0\n${MARK}`], ['@context 108', '@context 109']],
    ["an IV that clears only the counter's lowest byte", 'chacha20/fast.S', ['    clear_word 12', '    std  Z + 48, r1'], ['    take_words 8, 4', '    take_words 8, 4\n    clear_word 12']],
    ['decryption alone', 'present/plain.S', ['0x5, 0xe, 0xf, 0x8, 0xc', '0x5, 0xe, 0xf, 0xc, 0x8']],
  ])('%s', async (_, path, ...edits) => {
    expect((await checkEdited(path, ...edits)).status).toBe('wrong');
  });

  test('a carry that is lost at one place of a boundary only, whatever the seed', async () => {
    const lossy = await editedKernel('speck/fast.S', [
      '    ldi  eight, 8',
      '    ldi  eight, 8\n    subi XL, -57\n    sbiw XL, 57',
    ]);
    const once = await editedKernel('speck/fast.S', [
      '    ldi  eight, 8',
      '    ldi  eight, 8\n    adiw XL, 57\n    dec  XL\n    sbiw XL, 56',
    ]);
    for (const seed of [1, 2, 3]) {
      expect((await check(toolchain, lossy, { seed })).status).toBe('wrong');
      expect((await check(toolchain, once, { seed })).status).toBe('wrong');
    }
  });

  test.each([
    ['is copied without its high byte', 'movw XL, ZL|adiw XL, 57|mov XL, ZL|ld r18, Z'],
    ['has its carry go to another register', 'movw XL, ZL|adiw XL, 57|subi XL, 1|sbci r19, 0|ldd r18, Z+56'],
    [
      'takes its high byte after its low one is stepped',
      'mov XL, ZL|clr XH|subi XL, -1|mov XH, ZH|ldd r18, Z+1',
    ],
  ])('a pointer that %s, whatever the seed', async (_, code) => {
    const text = `${ENCRYPT}|movw ZL, r24|${code}|ld r0, X|cpse r0, r18|ret`.replaceAll('|', '\n');
    const sources = await editedKernel('speck/plain.S', [ENCRYPT, text]);
    const subject = await subjectOf(sources);
    const { call } = Scene.ofMessage(
      subject,
      randomMessage(subject.contract, 'encrypt', new Noise(1)),
      1,
    ).take(0);
    expect(lowBytesApart(subject, call).map(({ into }) => into.name)).toContain('ctx');
    for (const seed of [1, 2, 3]) expect((await check(toolchain, sources, { seed })).status).toBe('wrong');
  });

  test.each(['@device atmega328p', '@device atmega8', '@device atmega328p\n; @align 4'])(
    'a carry that is lost at one depth of the stack only, under %s',
    async (annotation) => {
      const framed = (step) =>
        editedKernel(
          'speck/plain.S',
          [/@device +\w+/, annotation],
          [
            ENCRYPT,
            `${ENCRYPT}\n.rept 40\n push r0\n.endr\n in ZL, 0x3d\n in ZH, 0x3e\n ${step}\n st Z, r0\n.rept 40\n pop r0\n.endr`,
          ],
        );
      expect((await checkOf(await framed('adiw ZL, 1'))).status).toBe('pass');
      for (const seed of [1, 2, 3])
        expect((await check(toolchain, await framed('inc ZL'), { seed })).status).toBe('wrong');
    },
  );
});

test.each([
  [
    'x3, x2, x1, x0, y3, y2, y1, y0',
    'y0, y1, y2, y3, x0, x1, x2, x3',
    /reads each block with all its bytes reversed/,
  ],
  [
    'y0, y1, y2, y3, x0, x1, x2, x3',
    'x0, x1, x2, x3, y0, y1, y2, y3',
    /writes each block with its 32-bit words in reverse order/,
  ],
  [
    'y0, y1, y2, y3, x0, x1, x2, x3',
    'y3, y2, y1, y0, x3, x2, x1, x0',
    /writes each block with the bytes of each 32-bit word reversed/,
  ],
])('the order %s as %s is named', async (right, wrong, message) => {
  const { diagnostics } = await checkSpeck([right, wrong]);
  expect(diagnostics[0].message).toMatch(message);
});

test('a context in flash is tried beside a second one under @align too', async () => {
  const { status, verdict } = await checkEdited('rectangle/ctr.S', ['; @schedule flash', '$&\n; @align 256']);
  expect([status, verdict.limits]).toEqual(['pass', ['Buffers were tried only at multiples of 256.']]);
  expect(verdict.cases.map(({ title }) => title)).toContain('Two contexts in turn');
});

test('random trials go on to the last entry of a table that only the set-up reads', async () => {
  const own = `\n.balign 256\nown:\n.byte ${SBOX.join()}\n`;
  const edits = [
    ['ldi  ZH, hi8(sbox)\n    ldi  r22', 'ldi  ZH, hi8(own)\n    ldi  r22'],
    [/$/, own],
  ];
  const subject = await subjectOf(await editedKernel('aes/plain.S', ...edits));
  const { address } = subject.program.tables.find(({ name }) => name === 'own');
  const { memory } = subject.machine;
  for (let seed = 1; seed <= 10; seed++) {
    memory.forgetFlashReads();
    finished(new Examination(subject, seed).run());
    expect(memory.flashRead.subarray(address, address + 256)).not.toContain(0);
  }
});

// biome-ignore format: a table reads best with one row to a line
test.each([
  ['in .data', '', '.data|.balign 256|own: .byte ENTRIES|.byte 0'],
  ['that it copies to .bss', 'ldi ZH, hi8(kept)|ldi XH, hi8(own)|clr ZL|clr XL|9: lpm r0, Z+|st X+, r0|tst XL|brne 9b', '.balign 256|kept: .byte ENTRIES|.section .bss|.balign 256|own: .skip 256'],
])("the same goes for the set-up's table %s", async (_, copying, table) => {
  const edits = [
    ['ldi  ZH, hi8(sbox)\n    ldi  r22', `${copying}|ldi ZH, hi8(own)|ldi r22`.replaceAll('|', '\n')],
    [/(mov {2}ZL, r(?:19|20|21|23)\n {4})lpm( {2}r(?:18|19|20|21), Z\n)/g, '$1ld$2'],
    [/$/, `\n${table.replaceAll('|', '\n').replace('ENTRIES', SBOX.join())}\n`],
  ];
  const subject = await subjectOf(await editedKernel('aes/plain.S', ...edits));
  const { address } = subject.program.variables.find(({ name }) => name === 'own');
  const { dataRead } = subject.machine.memory;
  for (let seed = 1; seed <= 10; seed++) {
    dataRead.fill(0);
    const { cases } = finished(new Examination(subject, seed).run());
    expect(cases.filter(({ outcome }) => outcome !== 'pass')).toEqual([]);
    expect(dataRead.subarray(address, address + 256)).not.toContain(0);
  }
});

test('a key in the other byte order is named', async () => {
  const { diagnostics } = await checkEdited('present/plain.S', [
    'k9, k8, k7, k6, k5, k4, k3, k2, k1, k0\n    ld ',
    'k0, k1, k2, k3, k4, k5, k6, k7, k8, k9\n    ld ',
  ]);
  expect(diagnostics[0].message).toMatch(/reads the key with all its bytes reversed/);
});

test("an IV in another byte order is named at the IV's set-up", async () => {
  const sources = await editedKernel('lex/plain.S', ['(\\i ^ 3)', '(\\i)']);
  const [{ file, line, message }] = (await checkOf(sources)).diagnostics;
  expect(message).toMatch(/reads the IV with the bytes of each 32-bit word/);
  expect(sources.files[file].split('\n')[line - 1]).toBe('; @entry iv');
});

test('a routine with the other role is named', async () => {
  const { diagnostics } = await checkEdited(
    'present/plain.S',
    ['; @entry decrypt\n', ''],
    ['@entry encrypt', '@entry decrypt'],
  );
  expect(diagnostics[0].message).toMatch(/This routine encrypts/);
});

describe('modes', () => {
  const wrapped = (mode, body) => [
    ['; @entry encrypt\n', ''],
    ['; @context 108', `; @context 108\n; @mode ${mode}`],
    [/$/, `\n; @entry encrypt\nwrapper:\n${body.replaceAll('|', '\n')}\n`],
  ];
  const each = (text) => `.irp i, 0, 1, 2, 3, 4, 5, 6, 7|${text}|.endr`;
  const cbc = (chained) =>
    `push r28|push r29|movw r28, r20|movw r30, r22|${each('ldd r0, Y+\\i|ldd r18, Z+\\i|eor r0, r18|std Z+\\i, r0')}|push r28|rcall speck64_128_encrypt|pop r28|${chained ? each('ldd r0, Z+\\i|std Y+\\i, r0') : ''}|pop r29|pop r28|ret`;
  const ctr = (counterBytes) =>
    `push r28|push r29|movw r28, r20|movw r30, r22|${each('ldd r0, Z+\\i|push r0|ldd r0, Y+\\i|std Z+\\i, r0')}|rcall speck64_128_encrypt|sec|${each(`pop r0|ldd r18, Z+7-\\i|eor r0, r18|std Z+7-\\i, r0|.if \\i < ${counterBytes}|ldd r0, Y+7-\\i|adc r0, r1|std Y+7-\\i, r0|.endif`)}|pop r29|pop r28|ret`;

  /** It comes where the counter's low half has gone from 0 to 0x100. */
  const FALSE_CARRY =
    'ldd r0, Y+4|ldd r18, Y+7|or r0, r18|brne 9f|ldd r18, Y+6|cpi r18, 1|brne 9f|std Y+3, r18|9: pop r29';

  test.each([
    ['cbc', cbc(true), []],
    [
      'cbc',
      cbc(false),
      ['Vector 1: chain after the call', 'Vector 2: chain after the call', 'Vector 3: chain after the call'],
    ],
    ['ctr', ctr(8), []],
    ['ctr', ctr(7), ['All bits 0, then all bits 1: chain after the call']],
    ['ctr', ctr(8).replace('pop r29', FALSE_CARRY), ['The counter at each carry']],
  ])('%s, case %#', async (mode, body, failures) => {
    expect(failuresOf(await checkSpeck(...wrapped(mode, body))).map(({ title }) => title)).toEqual(failures);
  });

  test("a wrong counter that shows in the next call's output is put down to the call that leaves it", async () => {
    const report = await checkSpeck(...wrapped('ctr', ctr(8).replace('pop r29', FALSE_CARRY)));
    const [{ offset, chain, call }] = failuresOf(report);
    expect([offset, chain]).toEqual([8, undefined]);
    expect(report.divergence).toMatchObject({ chain: true, call: { call: call.call - 1 } });
  });
});

test('round keys in flash count as flash, and setup not at all', async () => {
  const swapped = [
    ['movw XL, r24\n    movw ZL, r22', 'movw ZL, r24\n    movw XL, r22'],
    ['r0, X+', 'r0, Z+'],
    ['ld   r0', 'lpm  r0'],
    ['ldd  \\byte, Z + offset', 'ld   \\byte, X+'],
    ['.rept 26', 'sbiw XL, 8\n.rept 26'],
    ['st   Z+', 'st   X+'],
  ];
  const inFlash = ['; @context 108', '; @context 108\n; @schedule flash'];
  const report = await checkEdited('speck/fast.S', inFlash, ...swapped);
  expect(report).toMatchObject({
    status: 'pass',
    ram: { context: 0, buffers: 8 },
    flash: { roundKeys: 108 },
  });
  expect(Object.keys(report.entries)).toEqual(['encrypt']);
  expect(report.flash.total).toBe(report.entries.encrypt.flash + 108);
  expect((await checkEdited('speck/fast.S', inFlash)).diagnostics[0].message).toMatch(
    /`ctx` is a flash address/,
  );
});

test('with no cipher a program is run and profiled, but never passes', async () => {
  expect(await checkOf('nop\nret')).toMatchObject({
    status: 'unchecked',
    verdict: { bytesChecked: 0 },
    entries: { encrypt: { cycles: { max: 5 } } },
  });
});

test('static data starts as C start-up code leaves it', async () => {
  const text = (value) =>
    `lds r24, one\nlds r25, zero\nadd r24, r25\ncpi r24, ${value}\nbrne 1f\nret\n1: sleep\n.data\none: .byte 1\n.lcomm zero, 1`;
  expect([(await checkOf(text(1))).status, (await checkOf(text(0))).status]).toEqual(['unchecked', 'wrong']);
});

test('a seed gives the same report each time, and another seed other inputs', async () => {
  const sources = await editedKernel('speck/fast.S');
  const [first, again, other] = await Promise.all(
    [5, 5, 6].map((seed) => check(toolchain, sources, { seed })),
  );
  expect(again).toEqual(first);
  expect(other.verdict.cases.at(-1).key).not.toBe(first.verdict.cases.at(-1).key);
});

const sources = await editedKernel('present/plain.S');

describe('run', () => {
  const input = { direction: 'encrypt', key: new Uint8Array(10), data: new Uint8Array(11) };

  test('spans calls, and cuts the last', async () => {
    expect(await run(toolchain, sources, input)).toMatchObject({
      status: 'pass',
      output: '5579c1387b2284455579c1',
    });
  });

  test('decrypts', async () => {
    const data = parseHex('5579c1387b228445');
    expect((await run(toolchain, sources, { ...input, direction: 'decrypt', data })).output).toBe(
      '0000000000000000',
    );
  });

  test('traps a store just outside a buffer, as the verdict does, and so does the debugger', async () => {
    const stray = await editedKernel('rectangle/cbc.S', ['    rjmp finish', 'st -Z, r0\n$&']);
    const own = { ...input, key: new Uint8Array(16), iv: new Uint8Array(8) };
    const trap = [{ message: expect.stringMatching(/1 byte before the start of `?chain/) }];
    expect(await run(toolchain, stray, own)).toMatchObject({ status: 'wrong', diagnostics: trap });
    expect(
      (await openDebugger(toolchain, stray, { role: 'encrypt', input: own })).facts.ending,
    ).toMatchObject(trap);
  });

  test('gives a deep stack all the room, and so does the debugger', async () => {
    const text =
      '; @device attiny85\n; @entry encrypt\nf:\n.rept 400\npush r0\n.endr\n.rept 400\npop r0\n.endr\nret';
    const deep = { main: 'a.S', files: { 'a.S': text } };
    const own = { ...input, key: new Uint8Array(16) };
    expect((await run(toolchain, deep, own)).status).toBe('unchecked');
    expect((await openDebugger(toolchain, deep, { role: 'encrypt', input: own })).facts.ending).toEqual([]);
  });

  test.each([
    [{ key: new Uint8Array(16) }, /10 bytes \(20 hex digits\), and this one has 16/],
    [{ iv: new Uint8Array(8) }, /takes no IV/],
    [{ data: new Uint8Array(65_537) }, /limit of 65,536 bytes/],
  ])('refuses input %#', async (change, message) => {
    expect((await run(toolchain, sources, { ...input, ...change })).refusal).toMatch(message);
  });
});
