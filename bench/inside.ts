import { readFileSync } from 'node:fs';
import type { Browser, Page } from '@playwright/test';
import type { Site } from '../e2e/site.ts';
import { passed, turn } from './browser.ts';
import { memoryOf } from './memory.ts';
import { emptyPageRow, motionRow, PAUSES } from './motions.ts';
import { median, type Row } from './row.ts';

const XRAYS = 15;
/** 24,200 passes of 4 cycles in each of 31 rounds make a call of 3 million cycles. */
const IDLING =
  '    ldi  r28, lo8(24200)\n    ldi  r29, hi8(24200)\n9:  sbiw r28, 1\n    brne 9b\n    subi count, -4';

async function opened(browser: Browser, url: string): Promise<Page> {
  const page = await browser.newPage({
    viewport: { width: 1440, height: 900 },
    serviceWorkers: 'block',
    permissions: ['clipboard-write'],
  });
  page.setDefaultTimeout(60_000);
  await page.goto(url);
  await passed(page);
  return page;
}

async function xrayed(page: Page): Promise<void> {
  await page.waitForFunction(() => {
    const [start, drawn] = ['xray-start', 'moment-drawn'].map(
      (name) => performance.getEntriesByName(name).at(-1) as PerformanceMark,
    );
    return drawn?.detail && drawn.startTime > start?.startTime;
  });
}

async function xrayStarted(page: Page): Promise<void> {
  await page.waitForFunction(() => performance.getEntriesByName('xray-start').length > 0);
}

async function lookInside(page: Page): Promise<void> {
  await page.getByRole('tab', { name: 'Look inside' }).click();
  await xrayed(page);
}

/** Motions timed to meet other work of the page, or to come just after it. */
async function waitingRows(browser: Browser, site: Site): Promise<Row[]> {
  const page = await opened(browser, site.url);
  await page.getByRole('tab', { name: 'Look inside' }).click();
  await xrayStarted(page);
  const first = await motionRow(page, 'while the first X-ray is made and drawn', PAUSES.hurried, 20);
  if (!(await page.locator('.state-view[data-named]').isVisible()))
    first.target = { text: 'the X-ray drawn before the last of them', met: false };
  const rows = [
    first,
    await motionRow(page, 'as quick separate presses', PAUSES.tapping, 120),
    await motionRow(page, 'as from two fingers', PAUSES.alternating, 60),
  ];
  await page.close();
  return rows;
}

async function cursorToEnd(page: Page): Promise<void> {
  await page.locator('.monaco-editor').first().click();
  await page.keyboard.press('ControlOrMeta+End');
}

/** A page's first verdicts are slow in any case, so a page whose debugger is closed takes turns with this one. */
async function editRows(browser: Browser, site: Site, page: Page): Promise<Row[]> {
  const closed = await opened(browser, site.url);
  await cursorToEnd(closed);
  await cursorToEnd(page);
  const [xrays, verdicts, undisturbed]: number[][] = [[], [], []];
  for (let edit = 0; edit < XRAYS; edit++) {
    // The second edit comes while the first one's X-ray is being made.
    await page.evaluate(() => performance.clearMarks('xray-start'));
    await turn(page, ';');
    await xrayStarted(page);
    verdicts.push(await turn(page, 'Backspace'));
    await page.waitForFunction(
      () =>
        (performance.getEntriesByName('xray-start').at(-1)?.startTime ?? 0) >
        performance.getEntriesByName('verdict-drawn')[0].startTime,
    );
    await xrayed(page);
    xrays.push(
      await page.evaluate(
        () =>
          performance.getEntriesByName('moment-drawn')[0].startTime -
          performance.getEntriesByName('verdict-drawn')[0].startTime,
      ),
    );
    await turn(closed, ';');
    undisturbed.push(await turn(closed, 'Backspace'));
  }
  await closed.close();
  return [
    {
      name: 'From the verdict to the drawn X-ray, median',
      figure: `${median(xrays).toFixed(0)} ms`,
      target: { text: 'at most 500 ms', met: median(xrays) <= 500 },
    },
    {
      name: 'Build to drawn verdict while an X-ray is made, median',
      figure: `${median(verdicts).toFixed(0)} ms`,
      target: { text: 'at most 100 ms', met: median(verdicts) <= 100 },
    },
    {
      name: 'The same edits with the debugger closed, median',
      figure: `${median(undisturbed).toFixed(0)} ms`,
    },
  ];
}

/** These have over 4,000 bits of RAM to draw, and a state whose shape changes. Sosemanuk has many files too. */
async function streamRow(browser: Browser, site: Site, name: string, kernel: string): Promise<Row> {
  const page = await opened(browser, `${site.url}#/kernel/${kernel}`);
  await lookInside(page);
  const row = await motionRow(page, name);
  await page.close();
  return row;
}

export async function insideRows(browser: Browser, site: Site): Promise<Row[]> {
  const page = await opened(browser, site.url);
  await lookInside(page);
  const motions = await motionRow(page, 'bitsliced');
  const edits = await editRows(browser, site, page);
  const others = [await motionRow(page, 'bitsliced, with rests between', PAUSES.restful)];
  await page.getByLabel("The cipher's state").hover({ position: { x: 100, y: 30 } });
  await page.getByText(/^Block \d, state bit/).waitFor();
  others.push(await motionRow(page, 'bitsliced, with a bit pointed at'));
  for (const name of ['Memory', 'Code']) {
    await page.getByRole('radio', { name }).click();
    others.push(await motionRow(page, `bitsliced, in the ${name} view`));
  }
  await page.close();

  const long = await opened(browser, `${site.url}#/kernel/present/plain.S`);
  const text = readFileSync('kernels/present/plain.S', 'utf8')
    .replace('    subi count, -4', IDLING)
    .replaceAll('16, 17\n', '16, 17, 28, 29\n');
  await long.locator('.monaco-editor').first().click();
  await long.evaluate((pasted) => navigator.clipboard.writeText(pasted), text);
  await long.keyboard.press('ControlOrMeta+A');
  await turn(long, 'ControlOrMeta+V');
  await passed(long);
  await lookInside(long);
  const cycles = Number(await long.getByLabel('Cycle', { exact: true }).getAttribute('max'));
  const wait = await long.evaluate(
    () =>
      performance.getEntriesByName('moment-drawn')[0].startTime -
      performance.getEntriesByName('xray-start')[0].startTime,
  );
  const longMotions = await motionRow(long, 'long call');
  const bytes = await memoryOf(long);
  await long.close();
  return [
    ...edits,
    motions,
    ...others,
    longMotions,
    await streamRow(browser, site, 'HC-128', 'hc128/fast.S'),
    await streamRow(browser, site, 'Sosemanuk', 'sosemanuk/fast.S'),
    ...(await waitingRows(browser, site)),
    await emptyPageRow(browser),
    {
      name: `Memory while debugging ${cycles.toLocaleString('en')} cycles`,
      figure: `${(bytes / 1e6).toFixed(0)} MB, X-rayed in ${(wait / 1000).toFixed(1)} s`,
      target: { text: 'at most 200 MB', met: bytes <= 200e6 && cycles >= 3e6 },
    },
  ];
}
