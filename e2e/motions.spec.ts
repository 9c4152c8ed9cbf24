import { expect, goToLine, lineOf, shippedText, test } from './lab.ts';

const SPECK = 'speck/plain.S';
const position = (page) => page.getByTestId('position');
const openFile = (page) => page.locator('.file-tab[data-selected]');

test("the first run stops at a breakpoint on the entry's label", async ({ lab, page }) => {
  await lab.open(SPECK);
  await goToLine(page, lineOf(shippedText(SPECK), 'speck64_128_encrypt:'));
  await page.keyboard.press('F9');
  await page.keyboard.press('F5');
  await expect(page.locator('.state-view[data-named]')).toBeVisible();
  await expect(position(page)).toContainText('Cycle 0 of');
  await page.keyboard.press('F5');
  await expect(position(page)).toContainText('the end');
});

test('a breakpoint moves with its line while another file is shown', async ({ lab, page }) => {
  await lab.open(SPECK);
  await goToLine(page, 1);
  await page.keyboard.insertText('\n\n');
  const line = lineOf(shippedText(SPECK), 'adc  x1, y1');
  await goToLine(page, line + 2);
  await page.keyboard.press('F9');
  await page.getByRole('button', { name: 'convention.inc', exact: true }).click();
  await lab.press('Reset to shipped');
  await lab.lookInside();
  await page.keyboard.press('F5');
  await expect(position(page)).toContainText(`plain.S:${line}`);
});

test('a run waits for the recording of an edit, and one in a broken text is dropped', async ({
  lab,
  page,
}) => {
  await lab.open();
  await lab.replaceText('inc r18\ninc r19\ninc r20\nret\n');
  await goToLine(page, 1);
  await lab.lookInside();
  await expect(position(page)).toContainText('of 7');
  await goToLine(page, 2);
  await page.keyboard.press('F9');
  await goToLine(page, 1);
  await page.keyboard.press('Enter');
  await page.keyboard.press('F5');
  await expect(position(page)).toContainText(/Cycle 1 .*inc r19 bitsliced\.S:3/);

  await goToLine(page, 1);
  await page.keyboard.insertText('?');
  await expect(page.getByText('The kernel does not build.')).toBeVisible();
  await page.keyboard.press('F5');
  await page.keyboard.press('Backspace');
  await expect(position(page)).toContainText('Cycle 1 ');
  await page.keyboard.press('F11');
  await expect(position(page)).toContainText('Cycle 2 ');
});

test('the cursor to run to stays where it was put when a macro leads to another file', async ({
  lab,
  page,
}) => {
  await lab.open(SPECK);
  await goToLine(page, lineOf(shippedText(SPECK), '.rept 3\n    rotate_left') + 1);
  await page.keyboard.press('Control+F10');
  await expect(openFile(page)).toContainText('words.inc');
  const first = await position(page).textContent();
  await page.keyboard.press('Control+F10');
  await expect(position(page)).not.toHaveText(first);
  await expect(position(page)).toContainText('1st round');
});

test('an X-ray that ends does not bring the debugger back', async ({ lab, page }) => {
  await lab.open('hc128/plain.S');
  await lab.lookInside();
  await expect(page.getByText('X-raying the call')).toBeVisible();
  const results = page.getByRole('tab', { name: 'Results' });
  await results.click();
  await page.waitForFunction(() => performance.getEntriesByName('moment-drawn')[0]?.detail);
  await expect(results).toHaveAttribute('aria-selected', 'true');
});

test('the first wrong bit is shown on its own input alone', async ({ lab, page }) => {
  await lab.open(SPECK);
  await lab.replaceText(shippedText(SPECK).replace('adc  x1, y1', 'add  x1, y1'));
  await lab.press('Debug from here');
  const finding = page
    .getByRole('tabpanel', { name: 'Look inside' })
    .getByRole('region', { name: 'First wrong bit' });
  await expect(finding).toBeVisible();
  const [, cycle] = /Cycle (\d+)/.exec(await position(page).textContent());
  await lab.choose('on', /Vector 2/);
  await expect(position(page)).toContainText('Cycle 0 of');
  await page.getByRole('slider', { name: 'Cycle' }).fill(cycle);
  await expect(position(page)).toContainText(`Cycle ${cycle} of`);
  await expect(finding).toHaveCount(0);
});
