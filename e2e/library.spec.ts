import { readFileSync } from 'node:fs';
import { ciphers } from '../engine/index.ts';
import { expect, position, shippedText, test } from './lab.ts';

const table = (page, name = 'Kernels') => page.getByRole('region', { name, exact: true });
const column = (page, index) => table(page).locator(`tbody td:nth-child(${index})`).allTextContents();
const numbers = (texts) => texts.map((text) => Number(text.replaceAll(',', '')));

async function saved(page, button) {
  const [download] = await Promise.all([page.waitForEvent('download'), button.click()]);
  return readFileSync(await download.path(), 'utf8');
}

for (const family of new Set(ciphers.map((cipher) => cipher.family))) {
  test(`${family}: a kernel opens from the library, passes, and has its state labelled`, async ({
    lab,
    page,
  }) => {
    await page.goto(`${lab.url}#/library/cipher/${family}`);
    await expect(page.getByRole('figure').getByRole('img')).toBeVisible();
    const row = page.locator('tr[data-origin=ours]').first();
    const [listed] = numbers([await row.locator('td').nth(5).textContent()]);
    await row.getByRole('link').click();
    await expect(page).toHaveURL(new RegExp(`#/kernel/${family}/`));
    await expect(lab.figure('Per byte').locator('b')).toHaveText(
      new RegExp(`^${Math.floor(listed).toLocaleString('en')}`),
    );
    await lab.expectStatus('pass');

    await lab.lookInside();
    await expect(page.locator('.state-view[data-named]')).toBeVisible();
    for (const round of ['1st', '2nd']) {
      await page.keyboard.press('Alt+R');
      await expect(position(page)).toContainText(`${round} round`);
    }
    await expect(page.getByRole('heading', { name: /^The state .* \d+$/ })).toBeVisible();
    await expect(page.getByRole('button', { name: /^r\d+ .*= [^:]*: .*\d/ }).nth(3)).toBeVisible();
  });
}

test('the table filters and sorts, and its address keeps the filters', async ({ lab, page }) => {
  await page.goto(`${lab.url}#/library`);
  await lab.choose('Cipher', 'PRESENT');
  await page.getByLabel('Flash at most').fill('1,500');
  await page.keyboard.press('Enter');
  await expect(page).toHaveURL(/cipher=present&flash=1500/);
  await page.reload();
  await expect(table(page).locator('[data-origin=yours]')).toBeVisible();
  expect(new Set(await column(page, 1))).toEqual(new Set(['PRESENT-80']));
  await table(page).getByRole('button', { name: 'Flash (B)' }).click();
  const sizes = numbers(await column(page, 7));
  expect(sizes).toEqual(sizes.toSorted((a, b) => a - b));
  expect([sizes[0], sizes.at(-1)]).toEqual([684, 1496]);
  await lab.choose('Device', 'ATmega8');
  await expect(table(page)).toContainText('Nothing fits');
});

test('the open kernel is a point while it passes, and stays text in each export', async ({ lab, page }) => {
  const title = '=<img src=x> & more';
  await lab.open();
  await lab.replaceText(shippedText().replace('Bitsliced, 8 blocks', title).replace('round:', 'round: nop'));
  await expect(lab.figure('Cycles per call')).toContainText('23,730');
  await page.getByRole('link', { name: 'Library' }).click();
  await lab.choose('Cipher', 'PRESENT');
  await expect(page.locator('[data-point=yours]')).toHaveCount(2);
  await expect(page.locator('[data-point="present/bitsliced.S"][data-front]')).toHaveCount(1);
  await expect(page.locator('[data-point=yours][data-front]')).toHaveCount(0);

  const csv = await saved(page, table(page).getByRole('button', { name: 'Save as CSV' }));
  expect(csv).toContain(`"'${title}",ATtiny85,64,2966.25,`);
  expect(await saved(page, table(page).getByRole('button', { name: 'Save as LaTeX' }))).toContain(
    '\\& more & ATtiny85',
  );
  expect(await saved(page, table(page).getByRole('button', { name: 'Save as Markdown' }))).toContain(
    '\\<img src=x\\>',
  );
  const svg = await saved(page, page.getByRole('button', { name: 'Save as SVG' }).first());
  expect(svg).not.toMatch(/var\(|<img/);
  const text = await page.evaluate(
    (file) => new DOMParser().parseFromString(file, 'image/svg+xml').documentElement.textContent,
    svg,
  );
  expect(text).toContain(
    `${title}. Flash (B): 1,498; Cycles a byte: 370.8. ATtiny85; C call, key on the fly`,
  );

  await page.getByRole('link', { name: 'Compare two' }).click();
  await lab.choose('Right', /^Open now/);
  await expect(page.locator('[data-sign="+"] code')).toHaveText([`; @title   ${title}`, 'round: nop']);
  await expect(page.locator('.layers-compared [data-name=loop] .number')).toHaveText(['3.4', '3.9']);

  await page.getByRole('link', { name: 'Workbench' }).click();
  await lab.replaceText(shippedText().replace('com  x4', 'nop'));
  await lab.expectStatus('wrong');
  await page.getByRole('link', { name: 'Library' }).click();
  await expect(table(page)).toBeVisible();
  await expect(page.locator('[data-point=yours], [data-origin=yours]')).toHaveCount(0);
});

for (const colorScheme of ['light', 'dark']) {
  test(`axe finds nothing serious in the ${colorScheme} library`, async ({ lab, page }) => {
    await page.emulateMedia({ colorScheme });
    for (const name of [
      '?cipher=present',
      '/records',
      '/scenarios',
      '/compare?a=pride/plain.S&b=pride/fast.S',
      '/cipher/speck',
    ]) {
      await page.goto(`${lab.url}#/library${name}`);
      await expect(page.locator('.figure-sheet').first()).toBeVisible();
      await lab.expectAccessible();
    }
  });
}

test('the smallest streams in the chart are all assembly', async ({ lab, page }) => {
  await page.goto(`${lab.url}#/library/streams`);
  await page.getByRole('radio', { name: 'Our smallest' }).click();
  await expect(page.locator('[data-line="salsa20/plain.S"]')).toHaveCount(1);
  await expect(page.locator('[data-line$="/compiled.S"]')).toHaveCount(0);
});
