import { expect, test, vi } from 'vitest';
import { GiveWay } from './give-way.ts';

vi.useFakeTimers();

/** In how many of 240 milliseconds the work goes on, when it is asked to give way in those that `asks` picks. */
async function worked(asks) {
  const giveWay = new GiveWay();
  let [count, resting] = [0, false];
  for (let time = 0; time < 240; time++) {
    if (asks(time)) giveWay.ask();
    if (!resting) {
      resting = true;
      giveWay.rest().then(() => {
        resting = false;
      });
      await vi.advanceTimersByTimeAsync(0);
      if (!resting) count++;
    }
    await vi.advanceTimersByTimeAsync(1);
  }
  return count;
}

test('work rests for 12 ms after each step', async () => {
  expect(await worked(() => false)).toBe(240);
  expect(await worked((time) => time % 40 === 0)).toBe(240 - 6 * 12);
});

test('steps that never stop leave it half of the time', async () => {
  expect(await worked(() => true)).toBe(120);
});
