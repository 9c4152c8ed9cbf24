import type { Browser, Page } from '@playwright/test';
import { median, type Row } from './row.ts';
import { watchStolenTime } from './stolen.ts';

const MOTIONS = 240;
/**
 * Before each motion, in turn: a key held down or a moving scrubber; two fingers that take turns; a key that is
 * pressed quickly again and again; and a reader.
 */
export const PAUSES = {
  hurried: [30],
  alternating: Array.from({ length: 15 }, (_, later) => 40 + later),
  tapping: Array.from({ length: 15 }, (_, later) => 90 + 12 * later),
  restful: [400],
};

/**
 * Scrubs and steps in turn. Each time runs from when the event is due to the end of the frame that shows the new
 * moment, less the idle wait for that frame.
 */
function motionTimes(page: Page, pauses: number[], count: number): Promise<number[]> {
  return page.evaluate(
    async ({ pauses, count }) => {
      const scrubber = document.querySelector('input[aria-label=Cycle]') as HTMLInputElement;
      const setValue = Object.getOwnPropertyDescriptor(HTMLInputElement.prototype, 'value')?.set;
      const times: number[] = [];
      // One of each for all motions: Chromium frees these only in a full collection, and in its pause.
      const { port1, port2 } = new MessageChannel();
      let committed = Infinity;
      const observer = new PerformanceObserver((list) => {
        if (list.getEntriesByName('moment-drawn').length > 0) committed = performance.now();
      });
      observer.observe({ type: 'mark' });
      for (let motion = 0; motion < count; motion++) {
        const pause = pauses[motion % pauses.length];
        // A real key, too, waits for whatever the page is doing when it comes.
        const due = performance.now() + pause;
        await new Promise((resume) => setTimeout(resume, pause));
        committed = Infinity;
        // Asked for before the page can ask, so that all of the page's own work on a frame comes after it.
        let coming = new Promise(requestAnimationFrame);
        // The clock is coarse, so a quick answer can bear the same time as the start.
        const [{ startTime: before }] = performance.getEntriesByName('moment-drawn');
        const start = Math.min(due, performance.now());
        if (motion % 2 === 0) {
          setValue?.call(scrubber, Math.floor(((motion * 0.309017 + 0.1) % 1) * Number(scrubber.max)));
          scrubber.dispatchEvent(new Event('input', { bubbles: true }));
        } else {
          dispatchEvent(new KeyboardEvent('keydown', { code: 'F11', key: 'F11', ctrlKey: motion % 4 === 1 }));
        }
        let frame: number;
        do {
          // The time when the frame was due: Chromium may already lay out the page before it calls back.
          frame = await coming;
          coming = new Promise(requestAnimationFrame);
        } while (performance.getEntriesByName('moment-drawn')[0].startTime === before);
        const ended = await new Promise<number>((resolve) => {
          port1.onmessage = () => resolve(performance.now());
          port2.postMessage(0);
        });
        times.push(ended - start - Math.max(0, frame - committed));
      }
      observer.disconnect();
      return times;
    },
    { pauses, count },
  );
}

export async function motionRow(
  page: Page,
  name: string,
  pauses: number[] = PAUSES.hurried,
  count: number = MOTIONS,
): Promise<Row> {
  const stolenShare = watchStolenTime();
  const times = (await motionTimes(page, pauses, count)).sort((a, b) => a - b);
  const stolen = stolenShare();
  const [typical, high, worst] = [median(times), times[Math.floor(0.95 * count)], times[count - 1]];
  const figure = `median ${typical.toFixed(1)} ms, 95% ${high.toFixed(1)} ms, slowest ${worst.toFixed(1)} ms`;
  return {
    name: `${count} steps and scrubs, ${name}`,
    figure: stolen === undefined ? figure : `${figure}; ${(100 * stolen).toFixed(0)}% stolen`,
    target: { text: 'each within 16 ms', met: worst <= 16 },
  };
}

/** A page whose step is only a message to a worker and back, and a new number: what the machine alone costs. */
const EMPTY_PAGE = `<input type="range" aria-label="Cycle" max="1000"><output></output><script>
  const worker = new Worker(URL.createObjectURL(new Blob(['onmessage = ({ data }) => postMessage(data)'])));
  oninput = onkeydown = ({ timeStamp }) => worker.postMessage(timeStamp);
  worker.onmessage = ({ data }) => {
    document.querySelector('output').value = data;
    performance.clearMarks('moment-drawn');
    performance.mark('moment-drawn');
  };
  performance.mark('moment-drawn');
</script>`;

export async function emptyPageRow(browser: Browser): Promise<Row> {
  const page = await browser.newPage({ viewport: { width: 1440, height: 900 } });
  await page.setContent(EMPTY_PAGE);
  // Chromium is still starting the window, which is over by the time that the lab has loaded.
  await motionTimes(page, PAUSES.hurried, MOTIONS);
  const { name, figure } = await motionRow(page, 'in an empty page');
  await page.close();
  return { name, figure };
}
