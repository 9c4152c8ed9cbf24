import { afterEach, beforeEach, expect, test, vi } from 'vitest';
import { lull, noteStep } from './lull.ts';

const FRAME = 10;
const pass = (milliseconds) => vi.advanceTimersByTimeAsync(milliseconds);

function asked() {
  const work = { begun: false };
  lull().then(() => Object.assign(work, { begun: true }));
  return work;
}

vi.useFakeTimers();
beforeEach(() => vi.stubGlobal('requestAnimationFrame', (draw) => setTimeout(draw, FRAME)));
afterEach(() => pass(1000));

test('work starts at once while nobody steps, and just after a separate press', async () => {
  const idle = asked();
  await pass(0);
  noteStep();
  await pass(20);
  const pressed = asked();
  await pass(0);
  expect([idle.begun, pressed.begun]).toEqual([true, true]);
});

test("under a held key it waits for the next step's frame", async () => {
  noteStep();
  await pass(33);
  noteStep();
  const work = asked();
  await pass(33);
  noteStep();
  await pass(FRAME - 1);
  expect(work.begun).toBe(false);
  await pass(3);
  expect(work.begun).toBe(true);
});

test('where a second press is due it waits, but not for ever', async () => {
  noteStep();
  await pass(100);
  const work = asked();
  await pass(149);
  expect(work.begun).toBe(false);
  await pass(1);
  expect(work.begun).toBe(true);
});
