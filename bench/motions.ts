import type { Page } from '@playwright/test';
import { median, type Row } from './row.ts';

const MOTIONS = 200;
const WARM_UP = 40;
/** Between motions: a key held down or a moving scrubber, and a reader who lets the editor come to rest. */
export const PAUSES = { hurried: 30, restful: 400 };

/**
 * Scrubs and steps in turn. Each time runs from the event to the end of the frame that shows the new moment,
 * less the idle wait for that frame.
 */
export function motionTimes(page: Page, pause: number, count: number): Promise<number[]> {
  return page.evaluate(
    async ({ pause, count }) => {
      const scrubber = document.querySelector('input[aria-label=Cycle]') as HTMLInputElement;
      const setValue = Object.getOwnPropertyDescriptor(HTMLInputElement.prototype, 'value')?.set;
      const times: number[] = [];
      for (let motion = 0; motion < count; motion++) {
        let committed = Infinity;
        const observer = new PerformanceObserver((list) => {
          if (list.getEntriesByName('moment-drawn').length > 0) committed = performance.now();
        });
        observer.observe({ type: 'mark' });
        // Asked for before the page can ask, so that all of the page's own work on a frame comes after it.
        let coming = new Promise(requestAnimationFrame);
        const start = performance.now();
        if (motion % 2 === 0) {
          setValue?.call(scrubber, Math.floor(((motion * 0.309017 + 0.1) % 1) * Number(scrubber.max)));
          scrubber.dispatchEvent(new Event('input', { bubbles: true }));
        } else {
          dispatchEvent(new KeyboardEvent('keydown', { code: 'F11', key: 'F11', ctrlKey: motion % 4 === 1 }));
        }
        let frame: number;
        do {
          await coming;
          frame = performance.now();
          coming = new Promise(requestAnimationFrame);
        } while (performance.getEntriesByName('moment-drawn')[0].startTime <= start);
        const ended = await new Promise<number>((resolve) => {
          const { port1, port2 } = new MessageChannel();
          port1.onmessage = () => resolve(performance.now());
          port2.postMessage(0);
        });
        observer.disconnect();
        times.push(ended - start - Math.max(0, frame - committed));
        await new Promise((resume) => setTimeout(resume, pause));
      }
      return times;
    },
    { pause, count },
  );
}

export async function motionRow(page: Page, name: string, pause: number = PAUSES.hurried): Promise<Row> {
  const all = await motionTimes(page, pause, WARM_UP + MOTIONS);
  const times = all.slice(WARM_UP).sort((a, b) => a - b);
  const early = Math.max(...all.slice(0, WARM_UP));
  const [typical, high, worst] = [median(times), times[Math.floor(0.95 * MOTIONS)], times[MOTIONS - 1]];
  const figure = `median ${typical.toFixed(1)} ms, 95% ${high.toFixed(1)} ms, slowest ${worst.toFixed(1)} ms; up to ${early.toFixed(1)} ms in the ${WARM_UP} before them`;
  return {
    name: `${MOTIONS} steps and scrubs, ${name}`,
    figure,
    target: { text: 'each within 16 ms', met: worst <= 16 },
  };
}
