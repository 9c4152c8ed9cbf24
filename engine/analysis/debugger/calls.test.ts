import { expect, test } from 'vitest';
import { checkOf, editedKernel, sourcesOf, toolchain } from '../../../reference/lab.ts';
import { openDebugger } from '../../index.ts';

const counting = (length) => Uint8Array.from({ length }, (_, index) => index);
const input = (key, data) => ({ direction: 'encrypt', key: counting(key), data: counting(data) });
const addressOf = ({ facts }, name) => facts.ram.find((range) => range.name === name).address;

test('each call of a long input can be chosen, and a number past the last gives the last', async () => {
  const sources = await editedKernel('present/plain.S');
  const seen = [];
  for (const nth of [undefined, 1, 2, 7]) {
    const session = await openDebugger(toolchain, sources, { role: 'encrypt', input: input(10, 24), nth });
    seen.push([session.facts.nth, session.facts.count, session.momentAt(0).data[addressOf(session, 'data')]]);
  }
  expect(seen).toEqual([
    [0, 3, 0],
    [1, 3, 8],
    [2, 3, 16],
    [2, 3, 16],
  ]);
});

test('a call that is never reached gives the one that was trapped', async () => {
  const text = 'movw r30, r22\nld r18, Z\ncpi r18, 16\nbrne 1f\nsleep\n1: ret';
  const target = { role: 'encrypt', input: input(16, 64), nth: 3 };
  const { facts } = await openDebugger(toolchain, sourcesOf(text), target);
  expect([facts.nth, facts.count, facts.ending[0].line]).toEqual([1, 4, 5]);
});

test("every case's set-up can be debugged, though its message may use the context of the one before", async () => {
  const sources = await editedKernel('aes/fast.S');
  const { verdict } = await checkOf(sources);
  const roles = new Set();
  for (const { call } of verdict.cases)
    roles.add((await openDebugger(toolchain, sources, { role: 'setup', call })).facts.role);
  expect([...roles]).toEqual(['setup']);
});

test("a round key's writer is in the set-up, which can be opened at that step", async () => {
  const sources = await editedKernel('speck/fast.S');
  const target = { role: 'encrypt', input: input(16, 16), nth: 1 };
  const session = await openDebugger(toolchain, sources, target);
  const address = addressOf(session, 'ctx') + 41;
  const { data } = session.go({ to: 'step', step: 30 });
  const writer = session.lastWriter(address);
  expect(writer).toMatchObject({ earlier: { role: 'setup', nth: 0 }, text: expect.stringMatching(/^st/) });
  expect(session.go({ to: 'here' }).data).toEqual(data);

  const setup = await openDebugger(toolchain, sources, { ...target, ...writer.earlier });
  const [before, after] = [0, 1].map((more) => setup.momentAt(writer.step + more));
  expect([before.cycle, before.stack[0].line]).toEqual([writer.cycle, writer.line]);
  expect([before, after].map((moment) => moment.data[address] === data[address])).toEqual([false, true]);
});

const KEEPER = `movw r30, r24
ld r18, Z
st Z, r18
movw r30, r22
st Z, r18
sts count, r18
ret
.lcomm count, 2`;

test('the context and static data keep their writers from call to call, and nothing else does', async () => {
  const target = { role: 'encrypt', input: input(16, 48), nth: 2 };
  const session = await openDebugger(toolchain, sourcesOf(KEEPER), target);
  const [ctx, data, count] = ['ctx', 'data', 'count'].map((name) => addressOf(session, name));
  expect([ctx, count, ctx + 1, count + 1, data, 18].map((at) => session.lastWriter(at)?.line)).toEqual([
    3,
    6,
    ...Array(4).fill(undefined),
  ]);
  expect(session.lastWriter(ctx).earlier).toEqual({ role: 'encrypt', nth: 1 });
});

test('a key that the caller has put in the context has no writer', async () => {
  const sources = await editedKernel('present/plain.S', [
    /^present80_encrypt:$/m,
    '$&\nmovw r30, r24\nld r0, Z\nst Z, r0',
  ]);
  const { verdict } = await checkOf(sources);
  const { call } = verdict.cases.find(({ title }) => /second key/i.test(title));
  const first = await openDebugger(toolchain, sources, { role: 'encrypt', call, nth: 0 });
  const written = [];
  for (let nth = 0; nth < first.facts.count; nth++) {
    const session = await openDebugger(toolchain, sources, { role: 'encrypt', call, nth });
    written.push(session.lastWriter(addressOf(session, 'ctx'))?.earlier.nth);
  }
  expect(written).toEqual([undefined, undefined]);
});

test.each([
  ['atmega328p', []],
  ['atmega128', ['RAMPZ']],
  ['atmega2560', ['RAMPZ', 'EIND']],
])("the ports of %s's long addresses are listed", async (device, names) => {
  const target = { role: 'encrypt', input: input(16, 16) };
  const { facts } = await openDebugger(toolchain, sourcesOf(`; @device ${device}\nret`), target);
  expect(facts.ports.map(({ name }) => name)).toEqual(names);
});
