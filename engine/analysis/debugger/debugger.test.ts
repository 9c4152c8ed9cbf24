import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { checkOf, editedKernel, sourcesOf, toolchain } from '../../../reference/lab.ts';
import { machineFor } from '../../harness/session.ts';
import { openDebugger } from '../../index.ts';
import { RAMPZ, SREG } from '../../machine/devices.ts';
import { finished } from '../pacing.ts';
import { rewind } from '../subject.ts';

const zeros = (key, data) => ({ direction: 'encrypt', key: new Uint8Array(key), data: new Uint8Array(data) });
const opened = (text) => openDebugger(toolchain, sourcesOf(text), { role: 'encrypt', input: zeros(16, 16) });
const bitsliced = async () =>
  openDebugger(toolchain, await editedKernel('present/bitsliced.S'), {
    role: 'encrypt',
    input: zeros(10, 64),
  });

test('n steps forward and m back give exactly the state of n − m steps', async () => {
  const session = await bitsliced();
  const { subject, call, steps } = session.recording;
  const machine = machineFor(subject.program);
  const property = fc.property(
    fc.integer({ min: 0, max: steps }),
    fc.integer({ min: 0, max: 40 }),
    fc.integer({ min: 0, max: 80 }),
    (start, forward, back) => {
      const n = Math.min(start + forward, steps);
      const m = Math.min(back, n);
      let moment = session.go({ to: 'step', step: start });
      for (let step = start; step < n; step++) moment = session.go({ to: 'instruction' });
      for (let step = 0; step < m; step++) moment = session.go({ to: 'instruction', back: true });
      rewind({ ...subject, machine }, call);
      for (let step = 0; step < n - m; step++) machine.step();
      expect([moment.step, moment.cycle, Buffer.from(moment.data).equals(machine.data)]).toEqual([
        n - m,
        machine.cycles,
        true,
      ]);
      if (n - m < steps) expect(moment.pc).toBe(machine.pc);
      expect(session.go({ to: 'cycle', cycle: moment.cycle }).step).toBe(n - m);
    },
  );
  fc.assert(property, { seed: 3, numRuns: 60 });
});

test("a moment's picture is the one that it has when no other came before", async () => {
  const sources = await editedKernel('sosemanuk/fast.S');
  const xrayed = async () => {
    const input = { ...zeros(16, 64), iv: new Uint8Array(16) };
    const session = await openDebugger(toolchain, sources, { role: 'encrypt', input });
    finished(session.develop());
    return session;
  };
  const wanderer = await xrayed();
  const { steps } = wanderer.facts;
  const route = [0.9, 0.2, 0.201, 0, 0.6, 1].map((share) => Math.floor(share * steps));
  const pictures = route.map((step) => wanderer.momentAt(step).picture);
  expect(new Set(pictures.map(({ value }) => String(value))).size).toBe(route.length);
  for (const [index, step] of route.entries())
    expect(pictures[index]).toEqual((await xrayed()).momentAt(step).picture);
});

test('a rehearsal changes no moment, and steps can be made during it', async () => {
  const session = await bitsliced();
  finished(session.develop());
  const [first, second] = [5000, 5001].map((step) => session.go({ to: 'step', step }));
  expect(first.picture).toBeDefined();
  const rehearsal = session.rehearse();
  for (let turn = 0; turn < 20; turn++) rehearsal.next();
  expect(session.go({ to: 'instruction', back: true })).toEqual(first);
  finished(rehearsal);
  expect(session.momentAt(5001)).toEqual(second);
  expect(session.go({ to: 'instruction' })).toEqual(second);
});

test('a moment without its picture is otherwise the same', async () => {
  const session = await bitsliced();
  finished(session.develop());
  const plain = session.go({ to: 'step', step: 5000 }, { pictured: false });
  const { picture, ...rest } = session.go({ to: 'here' });
  expect(picture).toBeDefined();
  expect(plain).toEqual(rest);
});

test('a moment outside the call is its start or its end', async () => {
  const session = await bitsliced();
  finished(session.develop());
  const { steps } = session.facts;
  expect([-1, steps + 1].map((step) => session.momentAt(step))).toEqual(
    [0, steps].map((step) => session.momentAt(step)),
  );
});

const PROGRAM = `#define count r18
total = 19
.macro twice
  inc total
  rcall leaf
.endm
main:
  ldi count, 2
; @layer body
1:
; @round
  twice
  twice
; @layer loop
  dec count
  brne 1b
  ret
; @layer leaf
leaf:
  push total
  pop r20
  ret`;

describe('motions', () => {
  const lines = (...numbers) => ({ to: 'lines', lines: numbers.map((line) => ({ file: 'kernel.S', line })) });
  // Steps: 0 ldi; 1–5 and 6–10 the two macros (inc, rcall, push, pop, ret); 11 dec; 12 brne; 13–24 again; 25 ret.
  // biome-ignore format: a table reads best with one row to a line
  test.each([
    ['over a macro', 1, { to: 'over' }, 6],
    ['over a call', 2, { to: 'over' }, 6],
    ['back over a macro', 11, { to: 'over', back: true }, 6],
    ['back over an instruction', 12, { to: 'over', back: true }, 11],
    ['back over a branch', 13, { to: 'over', back: true }, 12],
    ['out of a routine', 3, { to: 'out' }, 6],
    ['out of a macro', 7, { to: 'out' }, 11],
    ['back out of a routine', 5, { to: 'out', back: true }, 2],
    ['out of the entry', 11, { to: 'out' }, 26],
    ['to the next layer', 3, { to: 'layer' }, 6],
    ['back to the start of the layer', 5, { to: 'layer', back: true }, 3],
    ['to the next round', 1, { to: 'round' }, 13],
    ['back a round', 13, { to: 'round', back: true }, 1],
    ['to a breakpoint in a routine', 4, lines(21), 9],
    ["to a breakpoint on a macro's call, once for each expansion", 6, lines(13), 18],
    ["to a breakpoint on a routine's label", 0, lines(19), 3],
    ['past a breakpoint that it stands on', 0, lines(8), 26],
    ['to such a breakpoint, if asked to', 0, { ...lines(8), orHere: true }, 0],
    ['back to a breakpoint', 26, { ...lines(15, 8), back: true }, 23],
    ['to the end, with no breakpoint', 3, lines(), 26],
    ['nowhere from the start', 0, { to: 'instruction', back: true }, 0],
  ])('%s', async (_, from, motion, to) => {
    const session = await opened(PROGRAM);
    session.go({ to: 'step', step: from });
    expect(session.go(motion).step).toBe(to);
  });
});

// biome-ignore format: a table reads best with one row to a line
test.each([
  ['whose first instruction is skipped', 'inc r20|inc r21|.endm|nop|cpse r1, r1|m|ret', 7, [2]],
  ['that is jumped into', 'inc r20|1: inc r21|.endm|rjmp 1f|m|ret', 6, [1]],
  ['that calls a routine', 'rcall 1f|inc r21|.endm|nop|m|1: ret', 6, [1]],
  ['that loops', '1: dec r18|brne 1b|.endm|ldi r18, 3|m|ret', 6, [1]],
  ['that loops to the label before it', 'dec r18|brne again|.endm|ldi r18, 3|again:|m|ret', 6, [1, 3, 5]],
])('a breakpoint at a macro %s', async (_, text, line, expected) => {
  const session = await opened(`.macro m|${text}`.replaceAll('|', '\n'));
  const run = () => session.go({ to: 'lines', lines: [{ file: 'kernel.S', line }] }).step;
  expect([...expected.map(run), run()]).toEqual([...expected, session.facts.steps]);
});

// biome-ignore format: a table reads best with one row to a line
test.each([
  ['returns past its caller', 'rcall a|nop|ret|a: rcall b|ret|b: pop r0|pop r0|ret', '0122200'],
  ['jumps back', 'rcall a|nop|ret|a: pop r31|pop r30|ijmp', '011100'],
  ['returns past data that follows its call', 'rcall a|.word 0|ret|a: pop r31|pop r30|adiw r30, 1|push r30|push r31|ret', '01111110'],
  ['runs twice by calling the next instruction', 'rcall a|ret|a: rcall b|b: nop|ret', '0122110'],
  ['only makes room so', 'rcall a|ret|a: rcall .+0|pop r0|pop r0|ret', '011110'],
  ['jumps by a return', 'rcall a|ret|a: ldi r18, pm_lo8(1f)|push r18|push r1|ret|1: ret', '0111110'],
])('the depth of calls, where a routine %s', async (_, text, depths) => {
  const session = await opened(text.replaceAll('|', '\n'));
  const moments = Array.from({ length: session.facts.steps }, (_, step) => session.momentAt(step));
  expect(moments.map(({ stack }) => stack.length - 1).join('')).toBe(depths);
});

test('static data with no label is shown as one range', async () => {
  const { facts } = await opened('.data\n.byte 1, 2\n.text\nret');
  expect(facts.ram).toContainEqual({ name: 'static data', address: 0x100, size: 2 });
});

test('Z points into the memory that its nearest use reads', async () => {
  const text = 'ldi r31, 0|clr r30|lpm r18, Z|inc r30|movw r30, r24|ld r19, Z|nop|ldi r31, 0|ret';
  const session = await opened(text.replaceAll('|', '\n'));
  expect(Array.from({ length: 9 }, (_, step) => session.momentAt(step).zSpace ?? '-').join(' ')).toBe(
    '- flash flash flash flash ram ram ram -',
  );
});

test('registers have the names that #define gives them at that point', async () => {
  const text =
    '#define t r18|#define u r19|eor t, u|#undef t|#undef u|#define t r19|#define u r18|eor t, u|ret';
  const session = await opened(text.replaceAll('|', '\n'));
  expect([0, 1].map((step) => session.momentAt(step).registerNames.slice(18, 20).join())).toEqual([
    't,u',
    'u,t',
  ]);
});

// biome-ignore format: a table reads best with one row to a line
test.each([
  ['a word in a comment', '#define KEY r20|ldi r20, 0 // not KEY yet'],
  ['a constant beside its number', '#define ROUNDS 20|.macro fill to, value|inc \\to|.endm|fill 20, ROUNDS'],
  ['a constant that is loaded into it', '#define ROUNDS 20|.irp to, 20|ldi \\to, ROUNDS|.endr'],
])('a register is not named after %s', async (_, text) => {
  const session = await opened(`${text}|ret`.replaceAll('|', '\n'));
  expect(session.momentAt(0).registerNames[20]).toBeUndefined();
});

test('`elpm` writes RAMPZ only when Z carries into it', async () => {
  const session = await opened(
    '; @device atmega2560\nout 0x3b, r1\nser r31\nldi r30, 0xfe\nelpm r18, Z+\nelpm r19, Z+\nret\n.section .progmem.data, "a"\n.rept 4\n.skip 0x4000\n.endr',
  );
  const writerAt = (step) => session.go({ to: 'step', step }) && session.lastWriter(RAMPZ).step;
  expect([writerAt(4), writerAt(5)]).toEqual([0, 4]);
});

test("a variable with a buffer's name is told apart from it", async () => {
  const { facts } = await opened('ret\n.section .noinit\nctx: .skip 3\nother: .skip 1');
  expect(facts.ram.map(({ name }) => name).sort()).toEqual(['ctx', 'data', 'other', 'static ctx']);
});

test('the last writer of one flag', async () => {
  const session = await opened('in r0, 0x3f\nout 0x3f, r0\nsec\ninc r18\nret');
  session.go({ to: 'step', step: 4 });
  expect([0, 1, 6].map((flag) => session.lastWriter(SREG, flag).text)).toEqual([
    'sec',
    'inc r18',
    expect.stringMatching(/^out/),
  ]);
});

test('a moment has the stack of macros and routines, the names of the source, and a listing', async () => {
  const moment = (await opened(PROGRAM)).go({ to: 'step', step: 9 });
  expect(moment.stack.map(({ kind, name, line }) => `${kind} ${name} ${line}`)).toEqual([
    'routine leaf 21',
    'macro twice 5',
    'routine main 13',
  ]);
  expect(moment.registerNames.slice(18, 21)).toEqual(['count', 'total', undefined]);
  expect(moment.listing).toContainEqual(
    expect.objectContaining({ address: 4, bytes: '05d0', text: 'rcall leaf' }),
  );
  expect(moment.layer).toBe('leaf');
});

test("registers have the names that Atmel's .def gives them at that point", async () => {
  const text = '.def Count = r18\n.macro bump\ninc @0\n.endm\nbump count\n.def Count = r19\ninc COUNT\nret';
  const session = await opened(text);
  const namesAt = (step) => session.go({ to: 'step', step }).registerNames.slice(18, 20);
  expect([namesAt(0), namesAt(1)]).toEqual([
    ['Count', undefined],
    [undefined, 'Count'],
  ]);
});

test('the last writer of a register, the flags and a byte', async () => {
  const session = await opened(PROGRAM);
  const { sp } = session.go({ to: 'step', step: 9 });
  expect([19, 20, SREG, sp + 1, sp + 2, 5].map((address) => session.lastWriter(address)?.step)).toEqual([
    6,
    4,
    6,
    8,
    7,
    undefined,
  ]);
  expect(session.lastWriter(sp + 1)).toMatchObject({ line: 20, text: 'push r19' });
});

test('a failing case opens on the very call that was trapped, with its cause', async () => {
  const sources = await editedKernel('speck/fast.S', ['adiw ZL, 4', 'subi ZL, -4']);
  const { verdict, diagnostics } = await checkOf(sources);
  const { call } = verdict.cases.find(({ outcome }) => outcome === 'trap');
  const session = await openDebugger(toolchain, sources, { role: 'encrypt', call });
  expect(session.facts).toMatchObject({ role: 'setup', ending: diagnostics });
  expect(session.go({ to: 'lines', lines: [] }).stack[0].line).toBe(diagnostics[0].line);
});

test('an endless loop is recorded up to a limit, and any cycle of that can be had', async () => {
  const session = await opened('clr r24\nclr r25\n1: adiw r24, 1\nrjmp 1b');
  expect(session.facts.ending[0].message).toMatch(/first 8 million cycles/);
  const { data } = session.go({ to: 'cycle', cycle: 2 + 4 * 1_000_000 });
  expect(data[24] + 256 * data[25]).toBe(1_000_000 % 65536);
});

test('a call that is trapped at once can still be looked at', async () => {
  const session = await opened('sleep');
  expect(session.go({ to: 'instruction' })).toMatchObject({ step: 0, cycle: 0, stack: [{ line: 1 }] });
});

test('rounds are counted at every step, however many there are', async () => {
  const session = await opened(
    'ldi r24, lo8(1280)\nldi r25, hi8(1280)\n; @round\n1: sbiw r24, 1\nbrne 1b\nret',
  );
  const steps = [0, 1, 2, 3, 4, 511, 512, 513, 2048, 2561, 2562, 2563];
  expect(steps.map((step) => session.momentAt(step).round)).toEqual(
    steps.map((step) => Math.min(1280, Math.floor(step / 2))),
  );
});

test('a routine with no label is named by its address', async () => {
  const session = await opened('main: rcall 1f\nret\n1: nop\nret');
  expect(session.momentAt(1).stack.map(({ name }) => name)).toEqual(['0x0004 in main', 'main']);
});
