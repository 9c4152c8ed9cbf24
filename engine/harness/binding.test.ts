import { readFileSync } from 'node:fs';
import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { checkOf, editedKernel, toolchain } from '../../reference/lab.ts';
import { openDebugger, parseHex, run, stateAt, toHex } from '../index.ts';
import { arranged, asPrinted, fits, SUFFIXES } from './orders.ts';

const PROGRAM = readFileSync('engine/harness/speck-program.S', 'utf8');
const [KEY, PLAIN, CIPHER] = ['1b1a1918131211100b0a090803020100', '3b7265747475432d', '8c6fa548454e028b'];
const PORTS = 'key=ram:0x120:reversed data=r7-r0';
const lineOf = (text, piece) => text.slice(0, text.indexOf(piece)).split('\n').length;

function beside(annotations, program = PROGRAM) {
  return { main: 'a.lab', files: { 'a.lab': `@link src/a.S\n${annotations}\n`, 'src/a.S': program } };
}
const speck = (options, program) => beside(`@cipher speck-64-128\n@entry encrypt ${options}`, program);
const firstMessage = ({ diagnostics }) => diagnostics[0]?.message;
function taken(sources, { edits }) {
  const files = { ...sources.files };
  for (const { file, line, text } of edits) {
    const lines = files[file].split('\n');
    files[file] = lines.with(line - 1, lines[line - 1].replace(/@.*/, text)).join('\n');
  }
  return { ...sources, files };
}

// One pass of the loop: two rounds of 24, three XORs, 4 + 8 loads, 8 + 4 stores, and 6 for the counter and the jump.
const ROUNDS = 27 * (2 * 24 + 12 + 2 * 12 + 2 * 12 + 6) - 1;
const ROUTINE = 2 + 8 + 1 + ROUNDS + 4;

describe('a whole program', () => {
  // biome-ignore format: a table reads best with one row to a line
  test.each([
    ['from its reset to its loop', 'at=reset stop=end', 7 + 3 + ROUTINE],
    ['to a label, in any letter case', 'AT = Reset STOP=Done', 7 + 3 + ROUTINE],
    ['as a routine that returns', 'at=encrypt set=r18:0', ROUTINE],
    ['between two lines', `at=a.S:${lineOf(PROGRAM, 'start:')} stop=src/a.S:${lineOf(PROGRAM, 'last:')} set=r18:0,Y:key`, 9 + ROUNDS],
    ['from an address', 'at=0x10 set=r18:0', ROUTINE],
  ])('passes %s', async (_, options, cycles) => {
    const report = await checkOf(speck(`${PORTS} ${options}`));
    expect(report).toMatchObject({ status: 'pass', diagnostics: [], timing: { constant: true } });
    expect(report.entries.encrypt).toMatchObject({ cycles: { min: cycles, max: cycles }, core: cycles, bound: true, unconventional: true });
    expect(report.verdict.limits.join()).toMatch(/not held to the C convention/);
  });

  test('may run off its end', async () => {
    const program = PROGRAM.replace(/rcall encrypt\ndone:\n {4}rjmp done/, '').replace(/ret\n$/, '');
    const report = await checkOf(speck(`${PORTS} at=reset stop=end`, program));
    expect([report.status, report.entries.encrypt.cycles.max, report.timing.constant]).toEqual([
      'pass',
      7 + ROUTINE - 4,
      true,
    ]);
  });

  test('counts the RAM that it touches, and the flash that it reaches', async () => {
    const whole = await checkOf(speck(`${PORTS} at=reset stop=end`));
    expect(whole.ram).toMatchObject({ static: 16, context: 0, buffers: 0, stack: 2, total: 18 });
    expect(whole.entries.encrypt.flash).toBe(whole.flash.total - 2);
  });

  test('counts a whole frame as stack, and of a stack of its own only what is pushed', async () => {
    const ramOf = async (text) =>
      (
        await checkOf(
          `; @entry encrypt data=r24|a: in r28, 0x3d|in r29, 0x3e|${text}|ret`.replaceAll('|', '\n'),
        )
      ).ram;
    const setSp = (low) => `out 0x3e, r${low + 1}|out 0x3d, r${low}`;
    expect(await ramOf(`sbiw r28, 40|${setSp(28)}|std Y+9, r24|adiw r28, 40|${setSp(28)}`)).toMatchObject({
      static: 0,
      stack: 42,
    });
    expect(
      await ramOf(`ldi r18, 0x7f|ldi r19, 1|${setSp(18)}|push r0|sts 0x190, r0|${setSp(28)}`),
    ).toMatchObject({ static: 1, stack: 3 });
  });

  test('takes its key through a pointer register', async () => {
    const report = await checkOf(speck('at=start key=Y:reversed data=r7-r4,r3-r0 set=r18:0'));
    expect([report.status, report.ram.buffers, report.ram.static]).toEqual(['pass', 16, 0]);
  });

  test('has its state labelled, and can be debugged to its stop', async () => {
    const sources = speck(`${PORTS} at=reset stop=end`);
    const { state } = await stateAt(toolchain, sources, { label: 'next', visit: 3 });
    expect(
      state.registers
        .slice(0, 8)
        .flat()
        .map(({ names }) => names[0]),
    ).toMatchObject(Array.from({ length: 64 }, (_, bit) => ({ kind: 'state', bit })));
    const input = { direction: 'encrypt', key: parseHex(KEY), data: parseHex(PLAIN) };
    const opened = await openDebugger(toolchain, sources, { role: 'encrypt', input });
    const { data } = opened.go({ to: 'step', step: opened.facts.steps });
    expect([toHex(data.slice(0, 8).reverse()), opened.facts.ending]).toEqual([CIPHER, []]);
  });

  test('has its first wrong bit and its leaks found', async () => {
    const wrong = await checkOf(
      speck(
        `${PORTS} at=reset stop=end`,
        PROGRAM.replace('    xor  r0, r1, r2, r3', '    xor  r0, r1, r3, r2'),
      ),
    );
    expect(wrong).toMatchObject({
      status: 'wrong',
      divergence: { kind: 'state', round: 0 },
      offer: undefined,
    });
    const leaky = await checkOf(
      speck(
        `${PORTS} at=reset stop=end`,
        PROGRAM.replace('last:', 'last: sbrc r3, 0\n lpm r20, Z\n').replace(
          'clr  r18',
          'clr r18\n clr ZL\n clr ZH',
        ),
      ),
    );
    expect(leaky).toMatchObject({ status: 'pass', timing: { varies: true } });
  });

  // biome-ignore format: a table reads best with one row to a line
  test.each([
    ['a register that nothing sets', 'at=encrypt', /^$/],
    ['a stop before the last round', 'at=reset stop=next', /leaves `data` as it was/],
    ['a return before the stop', 'at=encrypt stop=done set=r18:0', /remove `stop`/],
  ])('is wrong with %s', async (_, options, message) => {
    const report = await checkOf(speck(`${PORTS} ${options}`));
    expect([report.status, firstMessage(report) ?? '']).toEqual(['wrong', expect.stringMatching(message)]);
  });

  test('may not read a peripheral, nor write one through a pointer', async () => {
    for (const stray of ['in r16, 3', 'ldi XL, 0x26\n clr XH\n st X, r16']) {
      const report = await checkOf(
        speck(`${PORTS} at=reset stop=end`, PROGRAM.replace('clr  r18', `clr r18\n${stray}`)),
      );
      expect([report.status, firstMessage(report)]).toEqual([
        'wrong',
        expect.stringMatching(/no peripherals/),
      ]);
    }
  });
});

test.each([
  ['ctr', 'chain=r7-r0 data=ram:0x140:reversed', ['rcall encrypt', 'MIX'], 'out=r7-r0'],
  ['cbc', 'data=r7-r0 chain=ram:0x140:reversed', ['MIX', 'rcall encrypt'], ''],
])('in %s the lab updates the chaining value only when told to', async (mode, ports, steps, out) => {
  const mix = '.irp n, 0, 1, 2, 3, 4, 5, 6, 7\nlds r17, 0x140 + \\n\neor r\\n, r17\n.endr';
  const program = PROGRAM.replace('rcall encrypt', steps.join('\n').replace('MIX', mix));
  const statusWith = async (option) =>
    (
      await checkOf(
        speck(`key=ram:0x120:reversed ${ports} ${out} at=reset stop=end ${option}\n@mode ${mode}`, program),
      )
    ).status;
  expect([await statusWith('advance=caller'), await statusWith('')]).toEqual(['pass', 'wrong']);
});

test('from here to there needs no cipher', async () => {
  const from = lineOf(PROGRAM, '    round r4');
  const report = await checkOf(beside(`@entry encrypt at=a.S:${from} stop=a.S:${from + 2}`));
  expect(report).toMatchObject({ status: 'unchecked', timing: undefined, ram: { total: 0 } });
  expect(report.entries.encrypt).toMatchObject({ cycles: { max: 28 }, flash: 56, perByte: undefined });
});

describe('a key that is baked in', () => {
  const loading = [...parseHex(KEY).reverse()]
    .map((byte, at) => `ldi r17, ${byte}\nstd Y+${at}, r17`)
    .join('\n');
  const baked = (key) =>
    beside(
      `@cipher speck-64-128\n@key ${key}\n@entry encrypt at=reset stop=end data=r7-r0`,
      PROGRAM.replace('start:', loading),
    );

  test('passes for that key only, and claims no constant time for others', async () => {
    const report = await checkOf(baked(KEY));
    expect(report).toMatchObject({
      status: 'pass',
      kernel: { key: KEY },
      timing: { constant: false, varies: false },
    });
    expect(report.verdict.limits.join()).toMatch(/one key only/);
    expect(new Set(report.verdict.cases.map(({ key }) => key))).toEqual(new Set([KEY]));
    const other = await run(toolchain, baked(KEY), {
      direction: 'encrypt',
      key: new Uint8Array(16),
      data: parseHex(PLAIN),
    });
    expect(other.refusal).toMatch(/baked in/);
  });

  test('is wrong with another, and is offered in the order that passes', async () => {
    expect((await checkOf(baked(KEY.replace('1b', '1c')))).status).toBe('wrong');
    const { offer } = await checkOf(baked(toHex(parseHex(KEY).reverse())));
    expect(offer.edits).toEqual([{ file: 'a.lab', line: 3, text: `@key ${KEY}` }]);
  });
});

describe('other byte orders', () => {
  test.each([
    'key=ram:0x120 data=r0-r7',
    'key=ram:0x120:le4 data=r7-r0:le2',
    'key=ram:0x120:reversed data=r7-r0 out=r3-r0,r7-r4',
    'key=ram:0x120:reversed data=r7-r0:sliced',
  ])('are tried after %s, and the offer passes', async (ports) => {
    const sources = speck(`${ports} at=reset stop=end`);
    const { status, offer } = await checkOf(sources);
    expect([status, (await checkOf(taken(sources, offer))).status]).toEqual(['wrong', 'pass']);
  });

  test('are offered to a kernel that C calls, for each of its entries', async () => {
    const sources = await editedKernel(
      'speck/plain.S',
      ['@entry encrypt', '@entry encrypt data=arg2:le4'],
      ['@entry decrypt', '@entry decrypt data=arg2:reversed'],
    );
    const { offer } = await checkOf(sources);
    expect(offer.edits.map(({ text }) => text)).toEqual([
      '@entry encrypt data=arg2',
      '@entry decrypt data=arg2',
    ]);
  });

  test('are undone exactly', () => {
    const cases = fc.tuple(
      fc.array(fc.constantFrom(...SUFFIXES), { maxLength: 3 }),
      fc.constantFrom(8, 16),
      fc.constantFrom(1, 2, 8, 16),
    );
    fc.assert(
      fc.property(
        cases,
        fc.uint8Array({ minLength: 256, maxLength: 256 }),
        ([suffixes, block, blocks], pool) => {
          const bytes = pool.subarray(0, block * blocks);
          expect(fits(suffixes, bytes.length, block)).toBe(true);
          expect(asPrinted(arranged(bytes, suffixes, block), suffixes, block)).toEqual(bytes);
        },
      ),
      { seed: 1 },
    );
  });

  // biome-ignore format: a table reads best with one row to a line
  test.each([
    [['reversed'], '0001020304050607', 4, '0302010007060504'],
    [['le2'], '00010203', 4, '01000302'],
    [['reversed', 'le4'], '0001020304050607', 8, '0405060700010203'],
    [['sliced'], '84210000', 4, '80402010'],
    [['sliced'], 'f000000000000001', 1, '8080808000000001'],
    [['sliced', 'reversed'], 'f000000000000001', 1, '0100000080808080'],
  ])('%s lays %s out in blocks of %i', (suffixes, printed, block, laidOut) => {
    expect(toHex(arranged(parseHex(printed), suffixes, block))).toBe(laidOut);
  });
});

describe('arguments in another order', () => {
  const wrapped = async (wrapper, annotations) => {
    const { main, files } = await editedKernel('speck/plain.S');
    const side = `@link ${main}\n${annotations}`;
    return checkOf({
      main: 'a.lab',
      files: { ...files, [main]: `${files[main]}\n.text\n${wrapper}`, 'a.lab': side },
    });
  };
  const SWAP = 'movw r18, r24\n movw r24, r22\n movw r22, r18\n';
  const SETUP = '@entry setup at=speck64_128_setup\n';

  test('are held to the C convention still', async () => {
    const annotations = `${SETUP}@entry encrypt at=f data=arg1 ctx=arg2`;
    const kept = await wrapped(`f: ${SWAP} rjmp speck64_128_encrypt`, annotations);
    expect([kept.status, kept.entries.encrypt.bound, kept.entries.encrypt.unconventional]).toEqual([
      'pass',
      true,
      false,
    ]);
    expect(firstMessage(await wrapped(`f: ${SWAP} clr r2\n rjmp speck64_128_encrypt`, annotations))).toMatch(
      /r2/,
    );
  });

  test('may have an output of their own', async () => {
    const copy = 'movw XL, r22\n movw ZL, r20\n .rept 8\n ld r0, X+\n st Z+, r0\n .endr\n movw r22, r20\n';
    const annotations = `${SETUP}@entry encrypt at=f out=arg3`;
    const report = await wrapped(`f: ${copy} rjmp speck64_128_encrypt`, annotations);
    expect([report.status, report.ram.buffers]).toEqual(['pass', 32]);
    expect((await wrapped('f: rjmp speck64_128_encrypt', annotations)).status).toBe('wrong');
  });

  test('setup-decrypt runs after setup, for decryption alone', async () => {
    const flip = 'movw ZL, r24\n ld r0, Z\n com r0\n st Z, r0\n';
    const wrapper = `mark: ${flip} ret\n undo: push r24\n push r25\n ${flip} rcall speck64_128_decrypt\n pop r25\n pop r24\n rjmp mark`;
    const both = `${SETUP}@entry encrypt at=speck64_128_encrypt\n@entry decrypt at=undo\n`;
    const report = await wrapped(wrapper, `${both}@entry setup-decrypt at=mark`);
    expect([report.status, report.entries['setup-decrypt'].cycles.max]).toEqual(['pass', 10]);
    expect((await wrapped(wrapper, both)).status).toBe('wrong');
  });

  test('@align lets a kernel step the low byte alone', async () => {
    const edit = ['adiw ZL, 4', 'subi ZL, -4'];
    const statusWith = async (line) =>
      (await checkOf(await editedKernel('speck/fast.S', edit, ['; @context', `${line}\n; @context`]))).status;
    expect([await statusWith('; @align 128'), await statusWith('; @align 2')]).toEqual(['pass', 'wrong']);
  });
});

describe('a cipher of your own', () => {
  const ENTRY = `@entry encrypt ${PORTS} at=reset stop=end`;
  const VECTOR = `@vector key=${KEY} plaintext=0x3b72 6574 7475 432D ciphertext=${CIPHER}`;
  // Right on the vector, and wrong where the plaintext's first bit is set.
  const FLAWED = PROGRAM.replace('clr  r18', 'clr r18\n andi r20, 0\n ori r20, 0x7f\n and r7, r20');

  test('passes on its vectors, and says that nothing else was compared', async () => {
    const report = await checkOf(beside(`${VECTOR}\n${ENTRY}`));
    expect(report).toMatchObject({
      status: 'pass',
      kernel: { keyBytes: 16, bytes: 8, blocks: 1 },
      verdict: { bytesChecked: 8 },
    });
    expect(report.verdict.cases.map(({ title }) => title)).toEqual(['Your vector 1']);
    expect(report.verdict.limits[0]).toMatch(/Only your vectors/);
    expect((await checkOf(beside(`${VECTOR.replace('8c6f', '8c6e')}\n${ENTRY}`))).status).toBe('wrong');
  });

  test('is offered the byte order in which its vector passes', async () => {
    const sources = beside(`${VECTOR}\n@entry encrypt key=ram:0x120 data=r0-r7 at=reset stop=end`);
    const { offer } = await checkOf(sources);
    expect(offer.edits[0].text).toContain('key=ram:0x120:reversed data=r0-r7:reversed');
  });

  test.each([
    ['a.lab', /its own reference/],
    ['b.lab', /no file `b.lab`/],
  ])('is not checked against %s', async (name, cause) => {
    const report = await checkOf(beside(`@reference ${name}\n${ENTRY}`));
    expect([report.status, firstMessage(report)]).toEqual(['error', expect.stringMatching(cause)]);
  });

  test('is checked against its reference on random inputs', async () => {
    const against = (program) => {
      const { main, files } = beside(`${VECTOR}\n@reference first.lab\n${ENTRY}`, program);
      return checkOf({
        main,
        files: {
          ...files,
          'first.S': PROGRAM,
          'first.lab': `@link first.S\n@sizes key=16 block=8\n${ENTRY}`,
        },
      });
    };
    expect((await checkOf(beside(`${VECTOR}\n${ENTRY}`, FLAWED))).status).toBe('pass');
    expect([(await against(PROGRAM)).status, (await against(FLAWED)).status]).toEqual(['pass', 'wrong']);
  });
});

test('a side file reads the same however it was saved', async () => {
  const { files } = speck(`${PORTS} at=reset stop=end`);
  const saved = `\uFEFF; Ours\r\n\r\n${files['a.lab'].replaceAll('@', ';\t@').replaceAll(' ', '\t').replaceAll('\n', ' \r\n').replace('src/', '.\\src\\').trimEnd()}`;
  expect((await checkOf({ main: 'a.lab', files: { ...files, 'a.lab': saved } })).status).toBe('pass');
});

test('prose that begins with one of the newer words leaves a kernel working', async () => {
  const prose =
    '; @key the key, in r23:r22\n; @key 128\n; @align to taste\n; @vector table\n; @link elsewhere\n; @cipher';
  expect((await checkOf(await editedKernel('speck/plain.S', ['; @cipher', prose]))).status).toBe('pass');
});

// biome-ignore format: a table reads best with one row to a line
test.each([
  [`@entry encrypt ${PORTS} at=rest`, /no label `rest`.*`reset`/],
  [`@entry encrypt ${PORTS} at=3`, /No instruction starts at `3`/],
  [`@entry encrypt ${PORTS} at=b.S:4`, /No code comes from a file `b.S`/],
  [`@entry encrypt ${PORTS}`, /at=LABEL/],
  [`@entry encrypt ${PORTS} at=done stop=end`, /stops where it starts/],
  [`@entry encrypt ${PORTS} at=reset stpo=end`, /Did you mean `stop`/],
  [`@entry encrypt ${PORTS} at=reset data=r8-r15`, /one value/],
  [`@entry encrypt ${PORTS} at=reset set=r3:1`, /r3 is given to `data` and again to `set`/],
  [`@entry encrypt ${PORTS} at=reset set=r18:256`, /does not fit/],
  [`@entry encrypt ${PORTS} at=reset set=X:data`, /cannot point/],
  [`@entry encrypt ${PORTS} at=reset chain=r8-r15`, /takes no `chain`/],
  ['@entry encrypt at=reset key=ram:0x120 data=r0-r6\n@bytes 8', /8 bytes.*7 registers/],
  ['@entry encrypt at=reset key=ram:0x120 data=r0-r32', /is no place/],
  ['@entry encrypt at=reset key=ram:0x120 data=r0-r7:big', /no layout `big`/],
  ['@entry encrypt at=reset key=ram:0x60 data=r0-r7', /not all in the ATmega328P's RAM/],
  ['@entry encrypt at=reset key=ram:0x120', /Say where encrypt takes its data/],
  ['@entry encrypt at=reset data=r0-r7', /No entry is given the key/],
  ['@entry encrypt at=reset data=r0-r7\n@key 00112233', /16 bytes, and this one has 4/],
  [`@entry encrypt ${PORTS} at=reset\n@vector key=${KEY} plaintext=0g ciphertext=00`, /plaintext.*not a hex digit/],
  [`@entry encrypt ${PORTS} at=reset\n@align 3`, /power of two/],
  ['@entry encrypt at=reset key=ram:0x8f0 data=r0-r7', /return address/],
  ['@entry encrypt at=reset key=ram:0x120 data=ram:0x12f', /`key` and `data` overlap/],
  [`@entry encrypt ${PORTS} at=reset advance=caller`, /on an entry of `@mode cbc`/],
  [`@entry encrypt ${PORTS} at=reset\n@vector 01 02 ff`, /Write `@vector key=HEX/],
  ['@link other.S', /no file `other.S` to link/],
  ['@lnik other.S', /Did you mean @link/],
  ['@device atmega329', /no device/],
  ['@layer sbox', /must stand there/],
  ['entry encrypt', /only annotations/],
])('%s is refused', async (annotations, cause) => {
  const report = await checkOf(beside(`@cipher speck-64-128\n${annotations}`));
  expect([report.status, report.diagnostics[0].file, firstMessage(report)]).toEqual(['error', 'a.lab', expect.stringMatching(cause)]);
});
