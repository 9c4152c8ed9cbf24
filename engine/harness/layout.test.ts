import fc from 'fast-check';
import { expect, test } from 'vitest';
import { editedKernel, subjectOf } from '../../reference/lab.ts';
import { randomMessage } from '../analysis/verdict/generated.ts';
import { layOut, nudged, turnsOfFullSweep } from './layout.ts';
import { Noise } from './noise.ts';
import { bufferSizes, spareRam } from './room.ts';
import { playAll } from './trial.ts';

const kernelOf = (device, bytes, align = 1) =>
  subjectOf(`; @cipher speck-64-128
; @align ${align}
; @device ${device}
; @mode ctr
; @bytes ${bytes}
; @context 108
; @entry setup
setup: ret
; @entry encrypt ctx=arg1 data=arg2 chain=arg3 out=arg4
encrypt: ret
`);

/** The buffers and the stack, by name, as their first and last addresses. */
function spansOf(kernel, { buffers, stack }) {
  const sizes = bufferSizes(kernel);
  const spans = Object.entries(buffers).map(([name, address]) => [
    name,
    [address, address + sizes[name] - 1],
  ]);
  return { ...Object.fromEntries(spans), stack: [stack.floor, stack.top] };
}

test.each([
  ['attiny45', 8, 1],
  ['attiny45', 48, 1],
  ['attiny85', 128, 1],
  ['atmega8', 64, 1],
  ['attiny45', 24, 2],
  ['attiny45', 24, 16],
  ['attiny85', 40, 64],
  ['atmega8', 64, 8],
])(
  'on the %s with %i bytes a call at multiples of %i, nothing overlaps, and the stack has its room',
  async (device, bytes, align) => {
    const kernel = await kernelOf(device, bytes, align);
    const { ramStart, ramEnd } = kernel.program.device;
    const wishes = fc.record({
      stack: fc.integer({ min: 2, max: spareRam(kernel) }),
      contexts: fc.constantFrom(1, 2),
      turn: fc.nat(2000),
    });
    fc.assert(
      fc.property(wishes, (wish) => {
        const layout = layOut(kernel, wish, new Noise(1, wish.turn));
        expect(layout.stack.top + 1 - layout.stack.floor).toBeGreaterThanOrEqual(wish.stack);
        expect(Object.values(layout.buffers).filter((address) => address % align !== 0)).toEqual([]);
        for (const one of [layout, nudged(kernel, layout)]) {
          const spans = Object.values(spansOf(kernel, one)).sort(([a], [b]) => a - b);
          const ends = [ramStart - 1, ...spans.map(([, last]) => last)];
          const starts = [...spans.map(([first]) => first), ramEnd + 1];
          expect(starts.filter((start, index) => start <= ends[index])).toEqual([]);
        }
      }),
      { seed: 3, numRuns: 1000 },
    );
  },
);

test.each([
  ['attiny45', 16, 1],
  ['attiny45', 48, 1],
  ['attiny85', 160, 1],
  ['attiny45', 32, 2],
  ['attiny85', 160, 4],
])(
  'on a full %s with %i bytes a call at multiples of %i, each buffer and the stack meet a boundary',
  async (device, bytes, align) => {
    const kernel = await kernelOf(device, bytes, align);
    const stack = 24;
    for (let seed = 1; seed <= 5; seed++) {
      const crossing = new Set();
      for (let turn = 0; turn < turnsOfFullSweep(kernel, stack); turn++) {
        const layout = layOut(kernel, { stack, contexts: 1, turn }, new Noise(seed, turn));
        const { top } = layout.stack;
        const spans = { ...spansOf(kernel, layout), stack: [top + 1 - stack, top] };
        for (const [name, [first, last]] of Object.entries(spans))
          if (first >> 8 !== last >> 8) crossing.add(name);
      }
      expect([...crossing].sort()).toEqual(['ctx', 'data', 'iv', 'key', 'out', 'stack']);
    }
  },
);

test('a buffer that meets a boundary only above the stack is put there', async () => {
  const kernel = await subjectOf(
    '; @cipher speck-64-128\n; @device attiny45\n; @mode cbc\n; @bytes 88\n; @context 108\n' +
      '; @entry setup\nsetup: ret\n; @entry encrypt\nencrypt: ret\n.section .noinit\n.space 9',
  );
  const crossing = Array.from({ length: turnsOfFullSweep(kernel, 24) }, (_, turn) =>
    layOut(kernel, { stack: 24, contexts: 1, turn }, new Noise(1, turn)),
  ).filter(({ buffers }) => buffers.iv < 0x100 && buffers.iv + 8 > 0x100);
  expect(new Set(crossing.map(({ buffers, stack }) => buffers.iv > stack.top))).toEqual(new Set([true]));
});

test('under @align, the buffer that would waste most comes last, and leaves that to the stack', async () => {
  const kernel = await subjectOf(
    '; @cipher chacha20\n; @device attiny45\n; @align 16\n; @bytes 1\n; @context 108\n' +
      '; @entry setup\nsetup: ret\n; @entry iv\niv: ret\n; @entry encrypt\nencrypt: ret',
  );
  expect(spareRam(kernel)).toBe(256 - 112 - 32 - 16 - 1);
});

test('a trial that outgrows its stack keeps its second context where both fit', async () => {
  const deep = '$&\n.rept 100\npush r0\n.endr\n.rept 100\npop r0\n.endr';
  const subject = await subjectOf(
    await editedKernel('speck/plain.S', ['speck64_128_encrypt:', deep], ['atmega328p', 'attiny85']),
  );
  const noise = new Noise(1);
  const messages = [0, 1].map(() => randomMessage(subject.contract, 'encrypt', noise));
  const played = Array.from({ length: 8 }, (_, turn) =>
    playAll(subject, subject.machine, { messages, interleaved: true }, { stack: 4, turn }, 1),
  );
  expect(played.some(({ wish }) => wish.stack > 4)).toBe(true);
  expect(played.map(({ interleaved, failed }) => interleaved && !failed)).not.toContain(false);
});
