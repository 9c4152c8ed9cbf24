import { mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { dirname, join, resolve } from 'node:path';
import AxeBuilder from '@axe-core/playwright';
import { test as base, expect, type Locator, type Page } from '@playwright/test';
import { type Site, serveSite } from './site.ts';

export { expect };

export const BITSLICED = 'present/bitsliced.S';

export function shippedText(id: string = BITSLICED): string {
  return readFileSync(`kernels/${id}`, 'utf8');
}

export function lineOf(text: string, piece: string): number {
  return text.slice(0, text.indexOf(piece)).split('\n').length;
}

export async function goToLine(page: Page, line: number): Promise<void> {
  await page.locator('.monaco-editor').first().click();
  await page.keyboard.press('ControlOrMeta+Home');
  for (let at = 1; at < line; at++) await page.keyboard.press('ArrowDown');
}

/** Has the editor take over from its stand-in, with the pointer on nothing that lights up. */
export async function pointAtEditor(page: Page): Promise<void> {
  await page.locator('.gutter-head').hover();
  await expect(page.locator('.stand-in')).toHaveCSS('opacity', '0');
}

/** The debugger's cycle and line. */
export function position(page: Page): Locator {
  return page.getByTestId('position');
}

/** The tab of the file that the editor shows. */
export function openFile(page: Page): Locator {
  return page.locator('.file-tab[data-selected]');
}

/** Writes files for a test to drop or pick, in a folder of that test's. Gives the folder. */
export function onDisk(name: string, files: Record<string, string | Uint8Array>): string {
  const folder = base.info().outputPath(name);
  for (const [path, content] of Object.entries(files)) {
    mkdirSync(dirname(join(folder, path)), { recursive: true });
    writeFileSync(join(folder, path), content);
  }
  return folder;
}

/** The workbench in one tab, as a user works it. */
export class Lab {
  readonly page: Page;
  readonly url: string;
  /** Its `data-status` is the report's status once that is of the editor's text, and `checking` until then. */
  readonly verdict: Locator;
  readonly editor: Locator;

  constructor(page: Page, url: string) {
    this.page = page;
    this.url = url;
    this.verdict = page.getByRole('region', { name: 'Verdict' });
    this.editor = page.locator('.monaco-editor .view-lines').first();
  }

  /** Waits for the editor and the first verdict. With no id, opens the site's front page. */
  async open(id?: string): Promise<void> {
    await this.page.goto(id ? `${this.url}#/kernel/${id}` : this.url);
    await expect(this.editor).toBeVisible();
    await expect(this.verdict).toHaveAttribute('data-status', /pass|wrong|error|unchecked/);
  }

  /** Replaces the open file's text by pasting, since typing would compound the auto-indent. */
  async replaceText(text: string): Promise<void> {
    await this.page.locator('.monaco-editor').first().click();
    await this.page.evaluate((pasted) => navigator.clipboard.writeText(pasted), text);
    await this.page.keyboard.press('ControlOrMeta+A');
    await this.page.keyboard.press('ControlOrMeta+V');
  }

  async expectStatus(
    status: 'pass' | 'wrong' | 'error' | 'unchecked' | 'checking' | 'failed',
  ): Promise<void> {
    await expect(this.verdict).toHaveAttribute('data-status', status);
  }

  /** Waits until the browser holds the whole site. The context needs `serviceWorkers: 'allow'`. */
  async keptOffline(): Promise<void> {
    await expect
      .poll(() => this.page.evaluate(() => navigator.serviceWorker.controller?.state))
      .toBe('activated');
  }

  /** Drags files and folders from the disk, and drops them on the editor. */
  drop(...paths: string[]): Promise<void> {
    return this.drag(['dragEnter', 'dragOver', 'drop'], paths);
  }

  /** Some moves of a drag from the disk, at a point of the window. */
  async drag(
    moves: ('dragEnter' | 'dragOver' | 'drop')[],
    paths: string[],
    at = { x: 300, y: 300 },
  ): Promise<void> {
    const session = await this.page.context().newCDPSession(this.page);
    const data = { items: [], files: paths.map((path) => resolve(path)), dragOperationsMask: 1 };
    for (const type of moves) await session.send('Input.dispatchDragEvent', { type, ...at, data });
    await session.detach();
  }

  /** The link that Share gives. */
  async shareLink(): Promise<string> {
    await this.press('Share');
    const link = await this.page.getByRole('textbox', { name: 'Link' }).inputValue();
    await this.press('Close');
    return link;
  }

  async press(button: string): Promise<void> {
    await this.page.getByRole('button', { name: button, exact: true }).click();
  }

  /** Waits until the kernel picker shows this name. */
  async expectOpen(name: string): Promise<void> {
    await expect(this.page.locator('.top-bar .select-value > span').first()).toHaveText(name);
  }

  async lookInside(): Promise<void> {
    await this.page.getByRole('tab', { name: 'Look inside' }).click();
  }

  async expectAccessible(): Promise<void> {
    const { violations } = await new AxeBuilder({ page: this.page }).analyze();
    const serious = violations.filter(({ impact }) => impact === 'serious' || impact === 'critical');
    expect(
      serious.flatMap(({ id, nodes }) =>
        nodes.map(({ target, failureSummary }) => `${id} ${target} ${failureSummary}`),
      ),
    ).toEqual([]);
  }

  /** A row of the per-layer chart. */
  layer(name: string): Locator {
    return this.page.locator(`.layer-chart [data-name="${name}"]`);
  }

  /** Each layer's cycles, as the chart shows them. */
  async layerCycles(): Promise<Record<string, number>> {
    const rows = await this.page
      .locator('.layer-chart tbody tr')
      .evaluateAll((all) =>
        all.map((row) => [row.dataset.name, row.querySelector('[data-column=cycles]').textContent]),
      );
    return Object.fromEntries(rows.map(([name, cycles]) => [name, Number(cycles.replaceAll(',', ''))]));
  }

  /** The open file's text, by way of the clipboard: the editor draws only what is in view. */
  async text(): Promise<string> {
    await this.page.locator('.monaco-editor').first().click();
    await this.page.keyboard.press('ControlOrMeta+A');
    await this.page.keyboard.press('ControlOrMeta+C');
    return this.page.evaluate(() => navigator.clipboard.readText());
  }

  async choose(picker: string, option: string | RegExp): Promise<void> {
    await this.page.getByRole('button', { name: new RegExp(`. ${picker}$`) }).click();
    await this.page.getByRole('option', { name: option }).click();
  }

  /** One of the cost figures, by its label. */
  figure(label: string): Locator {
    return this.page.locator(`[data-figure="${label}"]`);
  }
}

interface Fixtures {
  lab: Lab;
  /** Console errors that a test provokes on purpose: push patterns onto it. */
  expectedErrors: RegExp[];
  /** Fails the test on any other console error, and on a request that leaves the origin, in any tab. */
  watch: undefined;
}

export const test = base.extend<Fixtures, { site: Site }>({
  site: [
    // biome-ignore lint/correctness/noEmptyPattern: Playwright reads a fixture's needs from this pattern.
    async ({}, use) => {
      const site = await serveSite();
      await use(site);
      site.close();
    },
    { scope: 'worker' },
  ],
  // biome-ignore lint/correctness/noEmptyPattern: as above.
  expectedErrors: ({}, use) => use([]),
  watch: [
    async ({ context, site, expectedErrors }, use) => {
      const errors: string[] = [];
      const strays: string[] = [];
      context.on('console', (message) => message.type() === 'error' && errors.push(message.text()));
      context.on('weberror', (thrown) => errors.push(String(thrown.error().stack)));
      context.on('request', (request) => {
        if (new URL(request.url()).origin !== new URL(site.url).origin) strays.push(request.url());
      });
      await use(undefined);
      expect(errors.filter((text) => !expectedErrors.some((pattern) => pattern.test(text)))).toEqual([]);
      expect(strays).toEqual([]);
    },
    { auto: true },
  ],
  lab: ({ page, site }, use) => use(new Lab(page, site.url)),
});
