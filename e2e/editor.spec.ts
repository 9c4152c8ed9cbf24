import { expect, shippedText, test } from './lab.ts';

async function hoverOver(page, word) {
  await page
    .locator('.view-line span span', { hasText: new RegExp(`^${word}$`) })
    .first()
    .hover();
  return page.locator('.monaco-hover').filter({ visible: true });
}

test("hover gives an instruction's operands, flags and cycles on this device", async ({ lab, page }) => {
  await lab.open();
  await lab.replaceText('; @device atmega2560\nandi r16, 1\n\n\n\n\n\n\n\n\nrcall 1f\n1: ret\n');
  await expect(await hoverOver(page, 'andi')).toContainText(/Rd: r16–r31.*writes S V N Z/s);
  await expect(await hoverOver(page, 'ret')).toContainText('Cycles on the ATmega2560: 5');
});

test('completion offers instructions, labels, annotations and their values', async ({ lab, page }) => {
  await lab.open();
  for (const [typed, completed] of [
    ['sbi', 'sbi'],
    ['mov r0, r1\nswa', 'mov r0, r1\nswap'],
    ['rjmp fini', 'rjmp finished'],
    ['; @cip', '; @cipher'],
    ['; @cipher speck-64-1', '; @cipher speck-64-128'],
  ]) {
    await lab.replaceText('finished:\n');
    await page.keyboard.type(typed, { delay: 30 });
    await expect(page.locator('.suggest-widget .focused')).toContainText(completed.split(/[\s@]/).at(-1));
    await page.keyboard.press('Tab');
    expect(await lab.text()).toBe(`finished:\n${completed}`);
  }
});

test('go to definition crosses into an include', async ({ lab, page }) => {
  await lab.open();
  await lab.replaceText('#include "key.inc"\nrotate_key');
  await page.keyboard.press('F12');
  await expect(page.getByRole('button', { name: 'key.inc', exact: true })).toHaveAttribute(
    'aria-current',
    'true',
  );
  await page.keyboard.press('Shift+End');
  await page.keyboard.press('ControlOrMeta+C');
  expect(await page.evaluate(() => navigator.clipboard.readText())).toBe('.macro rotate_key spare');
});

test('an error in a macro is marked at its call, and links to its own line', async ({ lab, page }) => {
  await lab.open();
  await lab.replaceText('#include "key.inc"\nrotate_key 19\n');
  await lab.expectStatus('error');
  await expect(page.locator('.squiggly-error').first()).toBeVisible();
  await expect(page.getByText('These figures are from the last version that ran.')).toBeVisible();
  const problem = page.getByRole('list', { name: 'Problems' }).getByRole('listitem').first();
  await expect(problem).toContainText(/even register.*From bitsliced\.S:2/);
  await problem.getByRole('button', { name: /key\.inc:/ }).click();
  await expect(lab.editor).toContainText('spare');
  await expect(page.locator('.selected-line')).toHaveCount(1);
});

test("the gutter gives each line's runs and cycles in its layer's colour", async ({ lab, page }) => {
  await lab.open();
  await lab.replaceText('; @layer count\nldi r18, 3\n1: dec r18\nbrne 1b\nret\n');
  const row = page.locator('.gutter [data-line="4"]');
  await expect(row).toHaveText('3×5');
  const colourOf = (element) => getComputedStyle(element).backgroundColor;
  expect(await row.locator('i').evaluate(colourOf)).toBe(
    await lab.layer('count').locator('.bar span').evaluate(colourOf),
  );
  await page.keyboard.press('ControlOrMeta+Home');
  await page.keyboard.insertText('oops\n');
  await lab.expectStatus('error');
  await expect(page.locator('.gutter [data-line="5"]')).toHaveText('3×5');
  await lab.replaceText('oops\n');
  await expect(page.locator('.gutter [data-line]')).toHaveCount(0);
});

test("while the text does not build, the gutter's costs are greyed, and never another entry's", async ({
  lab,
  page,
}) => {
  await lab.open();
  await lab.replaceText('; @entry encrypt\nforth: ret\n; @entry decrypt\nback: ret\n');
  const rows = page.locator('.gutter [data-line]');
  await expect(rows).toHaveAttribute('data-line', '2');
  await page.keyboard.insertText('oops');
  await lab.expectStatus('error');
  await expect(rows.locator('i')).toHaveCSS('filter', 'grayscale(1)');
  await page.getByRole('radiogroup', { name: 'Entry' }).getByRole('radio', { name: 'decrypt' }).click();
  await expect(rows).toHaveCount(0);
  await lab.editor.click();
  await page.keyboard.press('ControlOrMeta+Z');
  await expect(rows).toHaveAttribute('data-line', '4');
  await expect(rows.locator('i')).toHaveCSS('filter', 'none');
});

test('the pickers open another kernel, and write the device into the source', async ({ lab, page }) => {
  await lab.open();
  await lab.choose('Kernel', /Speck-64\/128: Unrolled/);
  await expect(page).toHaveURL(/#\/kernel\/speck\/fast\.S$/);
  await expect(lab.verdict).toContainText('Speck-64/128');
  await lab.choose('Device', /ATtiny85/);
  await expect(lab.verdict).toContainText('The ATtiny85 has no mul');
  expect(await lab.text()).toBe(shippedText('speck/fast.S').replace('atmega328p', 'attiny85'));
  await page.goBack();
  await expect(lab.verdict).toContainText('PRESENT-80');
});

test('a new file is included and built, and its removal can be undone', async ({ lab, page }) => {
  await lab.open();
  await page.getByRole('button', { name: 'New include file' }).click();
  await page.keyboard.type('mine.inc\n');
  await expect(page.getByRole('button', { name: 'mine.inc', exact: true })).toHaveAttribute(
    'aria-current',
    'true',
  );
  await lab.replaceText('.warning "from my file"\n');
  await expect(lab.verdict).toContainText('mine.inc:1 From my file');
  await page.getByRole('button', { name: 'Remove mine.inc' }).click();
  await expect(lab.verdict).toContainText('There is no file mine.inc');
  await page.getByRole('button', { name: 'Set aside' }).click();
  await page.getByRole('menuitem').first().click();
  await expect(lab.verdict).toContainText('From my file');
});

test("the open file's tab stays in sight as the window narrows", async ({ lab, page }) => {
  await lab.open('aes/cbc.S');
  const tab = page.getByRole('navigation', { name: 'Files' }).locator('.file-tab').last();
  await tab.getByRole('button').first().click();
  await page.setViewportSize({ width: 1024, height: 700 });
  await expect(tab).toBeInViewport({ ratio: 0.9 });
});

test('the context menu hides what is under it, and is whole at the edge of the editor', async ({
  lab,
  page,
}) => {
  await lab.open();
  const { x, width } = await page.locator('.code').boundingBox();
  await page.mouse.click(x + width - 40, 200, { button: 'right' });
  const menu = page.locator('.monaco-scrollable-element', { has: page.getByRole('menu') });
  await expect(menu).toHaveCSS('background-color', /^rgb\(/);
  await expect(menu).toBeInViewport({ ratio: 1 });
});
