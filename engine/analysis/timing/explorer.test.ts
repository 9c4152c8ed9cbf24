import fc from 'fast-check';
import { expect, test } from 'vitest';
import { subjectOf } from '../../../reference/lab.ts';
import { SREG } from '../../machine/devices.ts';
import { finished } from '../pacing.ts';
import { Scene } from '../scene.ts';
import { rewind } from '../subject.ts';
import { Explorer } from './explorer.ts';
import { SECRETS } from './trails.ts';

const oneOf = (words) => fc.constantFrom(...words.split(' '));
const register = oneOf('r18 r19 r24 r25');
const bit = fc.integer({ min: 0, max: 7 });
const constant = fc.oneof(fc.constantFrom(0, 1, 0x0f, 0x10, 0x7f, 0x80, 0xf0, 0xff), fc.nat(255));
const text = (strings, ...parts) => fc.tuple(...parts).map((values) => String.raw(strings, ...values));

const word = fc.oneof(
  text`${oneOf('add adc sub sbc and or eor cp cpc mov')} ${register}, ${register}`,
  text`${oneOf('add adc sub sbc and or eor cp cpc mul muls')} ${register}, ${register}`,
  text`${oneOf('andi ori subi sbci cpi ldi')} ${register}, ${constant}`,
  text`${oneOf('andi ori')} ${register}, ${constant}`,
  text`${oneOf('lsl lsr rol ror asr swap com neg inc dec tst')} ${register}`,
  text`${oneOf('bst bld')} ${register}, ${bit}`,
  text`${oneOf('adiw sbiw')} r24, ${fc.nat(63)}`,
  text`${oneOf('bset bclr')} ${fc.nat(6)}`,
  text`movw ${oneOf('r18,r24 r24,r18 r18,r0')}`,
  text`in ${register}, 0x3f`,
  text`ldd ${register}, Y+${bit}`,
  text`std Y+${bit}, ${register}`,
  fc.constant('rcall helper'),
);
const pointed = text`mov r20, ${register}|andi r20, ${bit}|movw r26, r28|add r26, r20|ldi r20, 0|adc r27, r20`;
/** A nested branch has its own label, so that each goes forward to its end. */
const statement = (depth) =>
  fc.oneof(
    { weight: 8, arbitrary: word },
    text`push ${register}|${word}|pop ${register}`,
    text`${pointed}|ld ${register}, X+`,
    text`${pointed}|st X+, ${register}`,
    text`${oneOf('sbrc sbrs')} ${register}, ${bit}|${word}`,
    text`cpse ${register}, ${register}|${word}`,
    ...(depth > 0 ? [branch(depth)] : []),
  );
const block = (depth, maxLength) =>
  fc.array(statement(depth), { maxLength, size: 'max' }).map((lines) => lines.join('|'));
const branch = (depth) =>
  text`${oneOf('brbs brbc')} ${fc.nat(6)}, ${fc.constant(depth)}f|${block(depth - 1, 2)}|${fc.constant(depth)}:`;

// Y points at the context, r18 holds the secret, and three more registers and the flags some of its bits.
const START = '; @context 8|; @entry setup|s: ret|; @entry encrypt|e: movw r28, r24|movw r26, r22|ld r18, X';
const masked = (to) =>
  text`mov ${oneOf(to)}, r18|andi ${oneOf(to)}, ${constant}|ori ${oneOf(to)}, ${constant}`;
const masks = text`${masked('r19')}|swap r19|${masked('r24')}|${masked('r25')}`;
const flags = text`bst r19, ${bit}|cpi ${register}, ${constant}`;
const program = text`${fc.constant(START)}|${masks}|${flags}|${block(2, 6)}|ret|helper: lsr r19|ret`;

async function callOf(source) {
  const subject = await subjectOf(source.replaceAll('|', '\n'));
  const message = { direction: 'encrypt', key: new Uint8Array(16), input: new Uint8Array(16).fill(0x5a) };
  return { subject, call: Scene.ofMessage(subject, message, 1).take(0).call };
}

test('what is called public, be it a bit or the time, is the same for all 256 values of a secret', async () => {
  const tally = { even: 0, uneven: 0 };
  const property = fc.asyncProperty(program, async (source) => {
    const { subject, call } = await callOf(source);
    const { machine } = subject;
    const [data, ctx] = ['data', 'ctx'].map((name) => call.regions.find((one) => one.name === name).address);
    const explorer = new Explorer(subject);
    expect(finished(explorer.explore(call, [{ address: data, size: 1, origin: SECRETS.data }]))).toBe(true);
    const places = [...Array(32).keys(), SREG, ...Array.from({ length: 8 }, (_, at) => ctx + at)];
    const [publics, times] = [new Set(), new Set()];
    for (let secret = 0; secret < 256; secret++) {
      rewind(subject, call);
      machine.data[data] = secret;
      machine.run(10_000);
      publics.add(String(places.map((place) => machine.data[place] & ~explorer.taint.secret[place])));
      times.add(machine.cycles);
    }
    expect([...publics]).toHaveLength(1);
    if (explorer.even) expect([...times]).toHaveLength(1);
    tally[explorer.even ? 'even' : 'uneven']++;
  });
  await fc.assert(property, { seed: 5, numRuns: 300 });
  expect(Math.min(tally.even, tally.uneven)).toBeGreaterThan(20);
});
