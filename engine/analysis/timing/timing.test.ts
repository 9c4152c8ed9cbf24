import { describe, expect, onTestFinished, test, vi } from 'vitest';
import { checkOf, editedKernel } from '../../../reference/lab.ts';
import { Taint } from './taint.ts';

/** Lines are parted by |. The first two put a byte of data in r24 and one of the key in r23. */
async function timingOf(text, device = 'atmega328p') {
  const report = await checkOf(
    `movw r30, r24 $ movw r26, r22 $ ld r23, Z|ld r24, X|${text}|ret|; @device ${device}`.replaceAll(
      '|',
      '\n',
    ),
  );
  expect(report.diagnostics).toEqual([]);
  return report.timing;
}
const kindsOf = ({ findings }) => findings.map(({ kind, line }) => `${kind} ${line}`);

test('a branch over one instruction is balanced, and has a path from the secret', async () => {
  expect(await timingOf('lsl r24|brcc 1f|eor r24, r22|1:')).toMatchObject({
    varies: false,
    constant: true,
    summary: 'Constant time',
    findings: [{ kind: 'balanced-branch', line: 4, secret: 'data', path: [{ line: 2 }, { line: 3 }] }],
  });
});

test('a routine that branches and reads no secret is not called constant', async () => {
  const xtime = 'xtime: lsl r24\nbrcc 1f\nldi r25, 0x1b\neor r24, r25\n1: ret';
  expect((await checkOf(xtime)).timing).toMatchObject({ constant: false, summary: 'No key or data is read' });
  expect((await checkOf('lsl r24\nret')).timing.constant).toBe(true);
  expect((await checkOf(`; @entry encrypt data=r24\n${xtime}`)).timing.varies).toBe(true);
});

// biome-ignore format: a table reads best with one row to a line
test.each([
  ['ijmp', 'ijmp'],
  ['a pushed address', 'push r30|push r31|ret'],
  ['an address pushed earlier', 'push r30|push r31|nop|ret'],
])('code that %s may lead to, and no trial does, leaves a doubt', async (_, jump) => {
  const dispatch = `ldi r30, pm_lo8(usual)|ldi r31, pm_hi8(usual)|${jump}|usual: ret`;
  expect(await timingOf(`${dispatch}|rare: dec r23|brne rare`)).toMatchObject({
    constant: false,
    doubt: expect.stringContaining('runs do not come to'),
  });
  expect((await timingOf(dispatch.replace(/ret$/, ''))).constant).toBe(true);
});

test('code that no trial reaches is named', async () => {
  expect(await timingOf('tst r1|breq 1f|nop|1:')).toMatchObject({
    constant: false,
    doubt: expect.stringContaining('runs do not come to kernel.S:5'),
  });
});

test('with a nop before the label, the time varies', async () => {
  expect(await timingOf('lsl r24|brcc 1f|eor r24, r22|nop|1:')).toMatchObject({
    varies: true,
    constant: false,
    findings: [{ kind: 'variable-time', line: 4, message: expect.stringMatching(/2 or 3 cycles/) }],
  });
});

// biome-ignore format: a table reads best with one row to a line
test.each([
  ['a skip over one word', 'sbrc r23, 0|com r18', ['balanced-branch 3'], true],
  ['a skip over a jump', 'sbrc r23, 0|rjmp 1f|1:', ['variable-time 3'], false],
  ['two ways of equal length', 'cpi r24, 9|brlo 1f|nop|rjmp 2f|1: nop|nop|2:', ['balanced-branch 4'], true],
  ['a fork inside a fork', 'lsl r24|brcs 1f|sbrc r23, 1|nop|rjmp 2f|1: nop|nop|nop|2:', ['balanced-branch 4', 'balanced-branch 5'], true],
  ['a loop on a secret', '1: dec r24|brne 1b', ['variable-time 4'], false],
  ['a table index', 'mov r30, r24|andi r30, 1|clr r31|lpm', ['secret-index 6'], true],
  ['a secret through the stack, T and a flag', 'push r24|pop r18|bst r18, 3|clr r19|bld r19, 0|tst r19|breq 1f|nop|nop|1:', ['variable-time 9'], false],
  ['a secret that only a branch passes on', 'clr r18|sbrc r24, 0|inc r18|cpse r18, r1|rjmp 1f|1:', ['variable-time 6', 'balanced-branch 4'], false],
  ['a secret that only a carry passes on', 'clr r18|add r24, r23|adc r18, r1|sbrc r18, 0|rjmp 1f|1:', ['variable-time 6'], false],
  ['a bit that a mask has made public', 'andi r24, 0x0f|sbrc r24, 7|rjmp 1f|1:', [], false],
  ['a counter above a secret nibble', 'andi r24, 0x0f|ori r24, 0xc0|1: subi r24, -0x10|brcs 1b', [], true],
  ['a sum that cannot carry', 'andi r24, 0x0f|ldi r18, 0x20|ldi r19, 2|add r18, r24|adc r19, r1|1: dec r19|brne 1b', [], true],
  ['a sum that just can', 'andi r24, 0x0f|ldi r18, 0xf1|ldi r19, 2|add r18, r24|adc r19, r1|1: dec r19|brne 1b', ['variable-time 9'], false],
  ['a register cleared of its secret', 'clr r24|inc r24|1: dec r24|brne 1b', [], true],
  ['two ways that call one subroutine', 'lsl r24|brcs 1f|rcall 3f|rjmp 2f|1: rcall 3f|nop|2: ret|3: nop', ['balanced-branch 4'], true],
  ['the same, one cycle apart', 'lsl r24|brcs 1f|nop|rcall 3f|rjmp 2f|1: rcall 3f|nop|2: ret|3: nop', ['variable-time 4'], false],
  ['a loop that a sentinel bit ends', 'sec|ror r24|1: lsr r24|brne 1b', [], true],
  ['the same, to the left', 'sec|rol r24|1: lsl r24|brne 1b', [], true],
  ['the same with no sentinel', 'clc|ror r24|1: lsr r24|brne 1b', ['variable-time 6'], false],
  ['a comparison that a public bit decides', 'andi r24, 0x0f|ldi r18, 0x10|cpse r24, r18|rjmp 1f|1:', [], true],
  ['a loop on a public count', 'ldi r18, 9|1: eor r24, r23|dec r18|brne 1b', [], true],
])('%s', async (_, text, kinds, constant) => {
  const timing = await timingOf(text);
  expect(kindsOf(timing).sort()).toEqual(kinds.sort());
  expect(timing.constant).toBe(constant);
});

// biome-ignore format: a table reads best with one row to a line
test.each([
  ["a mask made in the key's register", 'lsl r24|sbc r23, r23|sbrc r23, 0', 'data', [2, 3, 4]],
  ["a mask made in the data's register", 'lsl r23|sbc r24, r24|sbrc r24, 0', 'key', [1, 3, 4]],
  ['a bit copied over another secret', 'andi r23, 1|bst r24, 5|bld r23, 0|sbrc r23, 0', 'data', [2, 4, 5]],
  ['a carry kept over a skip that sets T', 'clt|lsr r23|sbrc r24, 0|set|brcc 1f', 'key', [1, 4]],
])('the secret and its path are those that count: %s', async (_, text, secret, lines) => {
  const [finding] = (await timingOf(`${text}|rjmp 1f|1:`)).findings;
  expect(finding).toMatchObject({ kind: 'variable-time', secret, path: lines.map((line) => ({ line })) });
});

test.each(['sbrc', 'sbrs'])('a branch with an uneven one on a way gets no figure: %s', async (skip) => {
  // The outer ways are equal unless the key's byte is 7.
  const { findings } = await timingOf(
    `${skip} r24, 0|rjmp 1f|nop|nop|rjmp 2f|1: cpi r23, 7|brne 2f|nop|nop|2:`,
  );
  expect(findings).toMatchObject([
    { kind: 'variable-time', line: 9, message: expect.stringMatching(/2 or 3 cycles/) },
    { kind: 'variable-time', line: 3, message: expect.stringMatching(/^\D*inner branch first\.$/) },
  ]);
});

test('a balanced branch stays so just before an uneven one', async () => {
  const timing = await timingOf('sbrc r24, 0|com r18|sbrc r23, 0|rjmp 1f|1:');
  expect(kindsOf(timing)).toEqual(['variable-time 5', 'balanced-branch 3']);
});

describe('the sentence on the times', () => {
  test('gives the cycles that its runs took', async () => {
    expect((await timingOf('sbrc r24, 0|rjmp 1f|1:')).times).toBe(
      'In the timing runs, encrypt took 12 to 13 cycles.',
    );
  });

  test.each([
    ['above', 'brne 1f|nop|nop', 10],
    ['below', 'breq 1f|nop|nop', 11],
  ])("says when they go %s the entry's figure", async (_, branch, reported) => {
    const rare = `movw r30, r22|ld r18, Z|cpi r18, 0x5a|${branch}|1: ret`;
    const { timing, entries } = await checkOf(rare.replaceAll('|', '\n'));
    expect(entries.encrypt.cycles).toMatchObject({ min: reported, max: reported });
    expect(timing.times).toBe(
      `In the timing runs, encrypt took 10 to 11 cycles, which goes outside the reported ${reported} cycles.`,
    );
  });
});

test('a leak too rare to be seen is still found, and constant time is not claimed', async () => {
  const timing = await timingOf('ldd r18, Z+1|subi r24, 7|sbci r23, 9|sbci r18, 11|brne 1f|nop|nop|1:');
  expect(timing).toMatchObject({
    varies: false,
    constant: false,
    summary: 'No variation seen in 64 runs',
    times: 'In the timing runs, encrypt took 17 cycles.',
  });
  expect(timing.findings[0].message).toMatch(/may vary/);
});

test('a branch that is never taken is not said to be why the time varies', async () => {
  const leak = 'lsl r24|brcc 1f|nop|nop|1:';
  const messagesOf = async (text) => (await timingOf(text)).findings.map(({ message }) => message);
  expect(await messagesOf(leak)).toEqual([expect.stringContaining('so the time varies')]);
  expect(await messagesOf(`${leak}|ori r23, 1|breq 2f|nop|nop|2:`)).toEqual(
    Array(2).fill(expect.stringContaining('which may be why the time varies')),
  );
});

test('a leak in a macro names the calls that leak, and no other', async () => {
  const macro = '.macro leak r|sbrc \\r, 0|rjmp 9f|nop|nop|9:|.endm';
  const { findings } = await timingOf(`${macro}|leak r1|leak r24|leak r1|leak r23`);
  expect(findings).toMatchObject([{ kind: 'variable-time', line: 4, calls: [{ line: 11 }, { line: 13 }] }]);
});

describe('a secret that only some public values let into a branch', () => {
  test("is found at a counter's carry, though no instruction is the carry's own", async () => {
    const stale =
      'movw r30, r22|ld r18, Z|lsl r18|movw r30, r20|ldd r19, Z+15|inc r19|std Z+15, r19|breq 1f|clc|1: brcs 2f|rjmp 2f|2: ret';
    const { timing } = await checkOf(`; @mode ctr|${stale}`.replaceAll('|', '\n'));
    expect(timing).toMatchObject({ varies: true, findings: [{ kind: 'variable-time', line: 11 }] });
  });

  test.each([
    ['from the fifth block on', 'ldd r18, Z+16|ldd r19, Z+48|sbrs r19, 2|clr r18'],
    [
      'after public bytes have given both times',
      'ldd r18, Z+48|andi r18, 31|add ZL, r18|adc ZH, r1|ld r18, Z',
    ],
  ])('is found late in a stream: %s', async (_, fetch) => {
    const leak = `movw ZL, r24|${fetch}|sbrs r18, 0|rjmp 9f|9:`.replaceAll('|', '\n');
    const sources = await editedKernel('chacha20/plain.S', [
      'chacha20_encrypt:',
      `chacha20_encrypt:\n${leak}`,
    ]);
    expect((await checkOf(sources)).timing).toMatchObject({ varies: true, findings: [{ secret: 'key' }] });
  });

  test('is found behind a public branch whose other way has no instruction and no time of its own', async () => {
    const calls = 'clr r18|rcall leak|ser r18|rcall leak|movw ZL, r24|ldd r19, Z+48|cpi r19, 40';
    // Hardly any key has these four bytes.
    const rare =
      'clr r18|.irp at, 16, 17, 18, 19|ldd r19, Z+\\at|subi r19, 7 * \\at|or r18, r19|.endr|subi r18, 1';
    const text = `${calls}|in r20, 0x3f|${rare}|sbc r18, r18|out 0x3f, r20|brsh 7f|clr r18|7: rcall leak|rjmp 8f|leak: sbrs r18, 0|rjmp 9f|9: ret|8:`;
    const sources = await editedKernel('chacha20/plain.S', [
      'chacha20_encrypt:',
      `$&|${text}`.replaceAll('|', '\n'),
    ]);
    expect((await checkOf(sources)).timing).toMatchObject({
      constant: false,
      findings: [{ kind: 'variable-time', secret: 'key' }],
    });
  });
});

test('the buffer for the output holds data from the call before', async () => {
  const { timing } = await checkOf(
    '; @entry encrypt out=arg3\nf: movw r26, r20\nld r18, X\nsbrc r18, 0\nrjmp 1f\n1: ret',
  );
  expect(kindsOf(timing)).toEqual(['variable-time 4']);
});

test('runs overrule an analysis that has missed a secret', async () => {
  const blind = vi.spyOn(Taint.prototype, 'steering').mockReturnValue(undefined);
  onTestFinished(() => blind.mockRestore());
  expect(await timingOf('sbrc r24, 0|rjmp 1f|1:')).toMatchObject({
    varies: true,
    constant: false,
    findings: [],
  });
});

test('long ways are compared, though more forks follow them', async () => {
  const ways = 'lsl r24|brcs 1f|.rept 20|nop|.endr|rjmp 2f|1: .rept 21|nop|.endr|2:';
  const timing = await timingOf(`ldi r18, 8|3: ${ways}|dec r18|brne 3b`);
  expect(timing).toMatchObject({ constant: true, findings: [{ kind: 'balanced-branch' }] });
});

describe('a secret in a register of the processor', () => {
  const BRANCH = 'sbrc r18, 0|rjmp 1f|1:';
  const moved = (use) =>
    `push r1|push r1|in r20, 0x3d|in r21, 0x3e|andi r24, 1|add r24, r20|out 0x3d, r24|${use}|in r22, 0x3f $ cli $ out 0x3e, r21|out 0x3d, r20 $ out 0x3f, r22|pop r0|pop r19`;

  // biome-ignore format: a table reads best with one row to a line
  test.each([
    ['the third byte of a return address', 'andi r24, 1|subi r24, lo8(-(pm(1f)))|push r24|push r1|push r1|ret|1: nop', 'variable-time 8'],
    ['EIND', 'in r19, 0x3c $ andi r24, 1|out 0x3c, r24|ldi r30, pm_lo8(1f)|ldi r31, pm_hi8(1f)|eicall|out 0x3c, r19|ret|1: ret|.org 1b + 0x20000', 'variable-time 7'],
    ['RAMPZ, after a carry', `out 0x3b, r1|ldi r31, 0xff|mov r30, r24|ori r30, 0xfe|elpm r0, Z+|in r18, 0x3b|out 0x3b, r1|${BRANCH} ret|.org 0xfffe|nop`, 'variable-time 10'],
    ['SP, at a pop', `${moved('pop r18')}|${BRANCH}`, 'variable-time 15'],
    ['SP, at a push', `${moved('push r1')}|mov r18, r0|${BRANCH}`, 'variable-time 16'],
  ])('steers: %s', async (_, text, finding) => {
    const timing = await timingOf(text, 'atmega2560');
    expect(kindsOf(timing)).toContain(finding);
    expect(timing.constant).toBe(false);
  });
});

describe('the path of a finding', () => {
  const pathOf = async (text, line) => {
    const { secret, path } = (await timingOf(text)).findings.find((finding) => finding.line === line);
    return [secret, ...path.map((stage) => stage.line)];
  };

  test('leaves out the key that went through the same instructions before', async () => {
    const twice = 'ldi r18, 2|1: mov r19, r23|mov r23, r24|dec r18|brne 1b|sbrc r19, 0|rjmp 2f|2:';
    expect(await pathOf(twice, 8)).toEqual(['data', 2, 5, 4]);
  });

  test("leaves out a subroutine's other callers", async () => {
    const twice = 'rcall 2f|ld r24, X|rcall 2f|sbrc r24, 0|rjmp 1f|1: ret|2: swap r24';
    expect(await pathOf(twice, 6)).toEqual(['data', 4, 9]);
  });

  test.each(['sbrc', 'sbrs'])('leaves out the other way of a fork: %s', async (skip) => {
    const ways = `${skip} r24, 0|rjmp 1f|mov r23, r24|rjmp 2f|1: sbrc r23, 0|rjmp 2f|2:`;
    expect(await pathOf(ways, 7)).toEqual(['key', 1]);
  });
});

describe('a store to a secret address', () => {
  /** X points at a public flag on the stack for one input in 2²⁴, and else at the data. */
  const rare = 'ldd r18, Z+1|subi r24, 7|sbci r23, 9|sbci r18, 11|brne 1f|movw r26, r20|1:';
  const store = `push r1|in r20, 0x3d|in r21, 0x3e|subi r20, -1|sbci r21, -1|${rare}|ldi r18, 1|st X, r18`;

  test('may hit any buffer that the pointer can name', async () => {
    const timing = await timingOf(`${store}|pop r18|sbrc r18, 0|rjmp 2f|2:`);
    expect(timing.constant).toBe(false);
    expect(kindsOf(timing)).toContain('variable-time 18');
  });

  test("is not taken to hit the caller's return address, where all RAM is the kernel's", async () => {
    const store = 'ldi r28, 0|ldi r29, 3|add r28, r2|adc r29, r1|st Y, r3|ret';
    const { timing } = await checkOf(
      `; @entry encrypt data=r2-r17 key=ram:0x200|e: ${store}`.replaceAll('|', '\n'),
    );
    expect(timing).toMatchObject({ constant: true, findings: [{ kind: 'secret-index' }] });
  });

  test('is not taken to hit a return address', async () => {
    const timing = await timingOf('rcall 1f|ret|1: andi r24, 7|add r26, r24|adc r27, r1|st X, r1');
    expect(timing.constant).toBe(true);
    expect(kindsOf(timing)).toEqual(['secret-index 8']);
  });
});

test('a key stays secret through setup and the context', async () => {
  const { timing } = await checkOf(
    await editedKernel('speck/fast.S', [
      '    ldi  eight, 8',
      '    ld   r0, X\n    sbrc r0, 2\n    rjmp 3f\n3:  ldi  eight, 8',
    ]),
  );
  expect(timing).toMatchObject({ varies: true, findings: [{ secret: 'key' }] });
  expect(timing.findings[0].path[0].file).toMatch(/schedule\.inc/);
});

test('a counter is public, and the code of its carry is explored too', async () => {
  const counter =
    'movw r26, r22 $ ld r0, X $ movw r30, r20|ldd r18, Z+15|inc r18|std Z+15, r18|brne 1f|LATE|1: ret';
  const timingWith = async (late) =>
    (await checkOf(`; @mode ctr|${counter.replace('LATE', late)}`.replaceAll('|', '\n'))).timing;
  expect(await timingWith('nop|nop')).toMatchObject({ varies: false, constant: true, findings: [] });
  expect(kindsOf(await timingWith('movw r30, r22|ld r0, Z|sbrc r0, 0|rjmp 1f'))).toEqual(['variable-time 9']);
});

test('where no variation is seen, calls that differ in time are accounted for', async () => {
  const rare = 'ld   r0, Z\n    tst  r0\n    brne 8f\n    rjmp .+0\n8:  rcall apply_f';
  const { timing } = await checkOf(
    await editedKernel('dragon/plain.S', [/(@entry encrypt[\s\S]*?)rcall apply_f/, `$1${rare}`]),
  );
  expect(timing.summary).toMatch(/^No variation seen/);
  expect(timing.times).toMatch(/831 to 832 cycles\. Calls that differ in time also differ in more than key/);
});

test('a jump to a secret address is not said to have been followed', async () => {
  const timing = await timingOf(
    'andi r24, 1|ldi r30, pm_lo8(1f)|ldi r31, pm_hi8(1f)|add r30, r24|adc r31, r1|ijmp|1: ret',
  );
  expect(timing).toMatchObject({ varies: false, constant: false });
  expect(timing.findings[0].message).toMatch(/cannot compare the ways/);
});

describe('a secret that one call leaves for another', () => {
  /** Each entry starts with Z at the context and r18 its second argument's first byte. */
  async function timingOfEntries(entries, head = '; @context 250') {
    const bodies = Object.entries(entries).map(
      ([role, text]) => `; @entry ${role}|${role}_entry: movw r30, r24|movw r26, r22|ld r18, X|${text}|ret`,
    );
    const report = await checkOf([head, ...bodies].join('|').replaceAll('|', '\n'));
    expect(report.diagnostics).toEqual([]);
    return report.timing;
  }
  const [CLEAR, KEEP, IDLE] = ['st Z, r1', 'st Z, r18', 'nop'];
  const branchOn = (place) => `ld${place === 'Z' ? '' : 'd'} r19, ${place}|sbrc r19, 0|rjmp 1f|1:`;
  const LEAK = { constant: false, findings: [{ kind: 'variable-time', secret: 'data' }] };

  test.each([
    ['encrypt for decrypt', { setup: CLEAR, encrypt: KEEP, decrypt: branchOn('Z') }],
    ['decrypt for encrypt', { setup: CLEAR, encrypt: branchOn('Z'), decrypt: KEEP }],
    ['encrypt for iv', { setup: CLEAR, iv: `${branchOn('Z')}|${CLEAR}`, encrypt: KEEP }],
  ])('is found, and seen to vary the time: %s', async (_, entries) => {
    expect(await timingOfEntries(entries)).toMatchObject({ ...LEAK, varies: true });
  });

  test('is found in the next set-up, of a kernel with one direction', async () => {
    const entries = { setup: 'lds r19, kept|1: subi r19, 1|brcc 1b', encrypt: 'sts kept, r18' };
    expect(await timingOfEntries(entries, '.section .noinit|kept: .skip 1|.text')).toMatchObject(LEAK);
  });

  test('is found at the end of a delay line', async () => {
    const shift = [4, 3, 2, 1, 0].map((at) => `ldd r19, Z+${at}|std Z+${at + 1}, r19`).join('|');
    const setup = [0, 1, 2, 3, 4, 5].map((at) => `std Z+${at}, r1`).join('|');
    expect(await timingOfEntries({ setup, encrypt: `${branchOn('Z+5')}|${shift}|${KEEP}` })).toMatchObject(
      LEAK,
    );
  });

  /** A ring of 128 bytes after its public position. Each call reads the oldest, and writes the one before it. */
  const slot = (ahead) =>
    `subi r20, -${ahead}|andi r20, 127|movw r30, r24|adiw r30, 1|add r30, r20|adc r31, r1`;
  const ring = (use) => ({
    setup: CLEAR,
    encrypt: `ld r20, Z|${slot(0)}|${KEEP}|${slot(1)}|${use}|movw r30, r24|st Z, r20`,
  });

  test('is found when a ring buffer comes round', async () => {
    expect(await timingOfEntries(ring(branchOn('Z')))).toMatchObject(LEAK);
  });

  test('is harmless in a ring buffer that steers nothing', async () => {
    expect(await timingOfEntries(ring(IDLE))).toMatchObject({ constant: true, findings: [] });
  });

  test('is not called harmless while it is still spreading', async () => {
    const setup = 'st Z, r1|std Z+1, r1';
    const step = 'ld r24, Z|ldd r25, Z+1|adiw r24, 1|andi r25, 3|st Z+, r24|st Z+, r25';
    const encrypt = `${step}|add r30, r24|adc r31, r25|${KEEP}`;
    expect(await timingOfEntries({ setup, encrypt }, '; @context 1026')).toMatchObject({
      constant: false,
      summary: 'No variation seen in 64 runs',
      times: 'In the timing runs, setup took 12 cycles; encrypt took 23 cycles.',
      findings: [],
    });
  });

  test("is found where only a counter's carry leaves it, and only another's uses it", async () => {
    const carry = (late) => `movw r26, r20|adiw r26, 15|ld r19, X|inc r19|st X, r19|brne 2f|${late}|2:`;
    const entries = { setup: CLEAR, encrypt: carry(branchOn('Z')), decrypt: carry(KEEP) };
    expect(await timingOfEntries(entries, '; @mode ctr')).toMatchObject(LEAK);
  });

  test("is found where another context's set-up leaves it in static data", async () => {
    const entries = {
      setup: 'sts kept, r18',
      iv: 'sts kept, r1',
      encrypt: 'lds r19, kept|sbrc r19, 0|rjmp 1f|1:',
    };
    expect(await timingOfEntries(entries, '; @context 8|.section .noinit|kept: .skip 1|.text')).toMatchObject(
      {
        constant: false,
        findings: [{ kind: 'variable-time', secret: 'key' }],
      },
    );
  });

  test.each([
    ['cbc', IDLE],
    ['ctr', KEEP],
  ])('is found in the chain: %s', async (mode, then) => {
    const encrypt = `movw r30, r20|${branchOn('Z')}|${then}`;
    expect(await timingOfEntries({ encrypt }, `; @mode ${mode}`)).toMatchObject(LEAK);
  });

  test('is gone once the next entry has overwritten it', async () => {
    const entries = { setup: KEEP, iv: CLEAR, encrypt: 'ld r19, Z|1: subi r19, 1|brcc 1b' };
    expect(await timingOfEntries(entries)).toMatchObject({ constant: true, findings: [] });
  });
});
