import { readFileSync } from 'node:fs';
import { gzipSync } from 'node:zlib';
import type { Browser, Page } from '@playwright/test';
import type { Site } from '../e2e/site.ts';
import { memoryOf } from './memory.ts';
import { median, type Row } from './row.ts';

/** So many to let the JavaScript compiler settle, whose code counts as memory; then as many again. */
const EDITS = 500;
const WARM_UP = 50;
/** What the heap may gain for each edit and still be flat: the editor keeps each one, so that it can be undone. */
const FLAT_BYTES = 2048;
/** Time for the worker to end the checks that follow a verdict. */
const REST_MS = 3000;
const TYPED = '    eor  r0, r0 ; a line typed at speed\n';

export async function passed(page: Page): Promise<void> {
  await page.waitForSelector('.verdict[data-status=pass]');
}

/** Opens the lab with an empty cache. Counts all that is fetched until the editor too is drawn. */
export async function firstLoad(browser: Browser, site: Site): Promise<{ page: Page; rows: Row[] }> {
  const page = await browser.newPage({ viewport: { width: 1440, height: 900 }, serviceWorkers: 'block' });
  await page.goto(site.url);
  await passed(page);
  await page.waitForSelector('.view-line');
  await page.waitForLoadState('networkidle');
  const bytes = [...site.served].reduce((sum, path) => sum + gzipSync(readFileSync(path)).length, 0);
  const [shell, editor] = await page.evaluate(() => [
    performance.getEntriesByName('shell-drawn')[0].startTime,
    (performance.getEntriesByType('resource') as PerformanceResourceTiming[]).find(({ name }) =>
      /mount-.*\.js$/.test(name),
    )?.responseEnd ?? 0,
  ]);
  const rows = [
    {
      name: 'Fetched up to the first verdict and the editor',
      figure: `${(bytes / 1e6).toFixed(2)} MB gzip`,
      target: { text: 'at most 2.3 MB', met: bytes <= 2.3e6 },
    },
    {
      name: 'Shell drawn; editor arrived',
      figure: `${shell.toFixed(0)} ms; ${editor.toFixed(0)} ms`,
      target: { text: 'in that order', met: shell < editor },
    },
  ];
  return { page, rows };
}

/** Presses a key, and gives the time from the start of its build to the end of the frame that shows its verdict. */
export async function turn(page: Page, key: string): Promise<number> {
  const drawn = await page.evaluateHandle(() => ({
    time: new Promise<number>((resolve) => {
      const observer = new PerformanceObserver((list) => {
        if (list.getEntriesByName('verdict-drawn').length === 0) return;
        observer.disconnect();
        const { startTime } = performance.getEntriesByName('build-start')[0];
        requestAnimationFrame(() => setTimeout(() => resolve(performance.now() - startTime)));
      });
      observer.observe({ type: 'mark' });
    }),
  }));
  await page.keyboard.press(key);
  const time = await drawn.evaluate((pending) => pending.time);
  await drawn.dispose();
  return time;
}

const growthOf = ([before, after]: number[]): number => (after - before) / EDITS;

function describeMemory(readings: number[]): string {
  const megabytes = readings.map((bytes) => (bytes / 1e6).toFixed(1));
  return `${megabytes.join(' and ')} MB, ${growthOf(readings).toFixed(0)} B an edit`;
}

/** Edits the open kernel again and again, and types into it. */
export async function editing(page: Page): Promise<{ verdict: number; rows: Row[] }> {
  await page.locator('.view-line').nth(4).click();
  const times: number[] = [];
  const memory: number[] = [];
  const rested: number[] = [];
  for (let edit = 1; edit <= 2 * EDITS; edit++) {
    times.push(await turn(page, edit % 2 === 1 ? ';' : 'Backspace'));
    await page.waitForTimeout(40);
    if (edit % EDITS !== 0) continue;
    memory.push(await memoryOf(page));
    await page.waitForTimeout(REST_MS);
    rested.push(await memoryOf(page));
  }
  await passed(page);

  const longTasks = await page.evaluateHandle(() => {
    const durations: number[] = [];
    new PerformanceObserver((list) =>
      durations.push(...list.getEntries().map(({ duration }) => duration)),
    ).observe({ type: 'longtask' });
    return durations;
  });
  for (const delay of [60, 150, 250]) await page.keyboard.type(TYPED, { delay });
  await passed(page);
  const long = await longTasks.jsonValue();

  const rows = [
    {
      name: `Memory after ${EDITS} and ${2 * EDITS} edits`,
      figure: describeMemory(memory),
      target: { text: `flat: under ${FLAT_BYTES} B an edit`, met: growthOf(memory) < FLAT_BYTES },
    },
    { name: 'The same, once the worker is idle', figure: describeMemory(rested) },
    {
      name: `Main-thread tasks past 50 ms in ${3 * TYPED.length} keystrokes`,
      figure: long.length === 0 ? 'none' : `${long.length}, the longest ${Math.max(...long)} ms`,
      target: { text: 'none', met: long.length === 0 },
    },
  ];
  return { verdict: median(times.slice(WARM_UP)), rows };
}
