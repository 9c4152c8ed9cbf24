// What the debugger keeps in place: the focus, the view and the scrolling.
import { expect, goToLine, lineOf, openFile, position, shippedText, test } from './lab.ts';

test.use({ viewport: { width: 1024, height: 700 } });

test('the arrow keys move among bytes and registers, and Tab passes over them', async ({ lab, page }) => {
  await lab.open('simon/plain.S');
  await lab.lookInside();
  await page.locator('[data-register="0"]').press('ArrowDown');
  await expect(page.locator('[data-register="1"]')).toBeFocused();
  await page.keyboard.press('Tab');
  await expect(page.getByLabel('Bits of r0 to r15')).toBeFocused();

  await page.getByRole('radio', { name: 'Memory' }).click();
  const context = page.getByRole('region', { name: 'ctx' });
  const bytes = context.getByRole('button', { name: /^Last writer/ });
  await bytes.first().press('ArrowDown');
  await page.keyboard.press('ArrowRight');
  await page.keyboard.press('Enter');
  const writer = page.getByRole('status', { name: 'Last writer' });
  await expect(writer).toContainText('ctx+17 was last written');
  await page.keyboard.press('Escape');
  await expect(writer).toHaveCount(0);
  await expect(bytes.nth(17)).toBeFocused();
  await page.keyboard.press('Tab');
  await expect(context.locator(':focus')).toHaveCount(0);

  const later = context.getByRole('button', { name: 'Later bytes of ctx' });
  await later.press('Enter');
  await expect(later).toBeDisabled();
  await expect(later).toBeFocused();
  await lab.expectAccessible();

  await page.getByRole('tab', { name: 'Results' }).click();
  await page.getByRole('tab', { name: 'Look inside' }).click();
  await expect(page.getByRole('radio', { name: 'Memory' })).toBeChecked();
  await expect(later).toBeDisabled();
});

test('an edit leaves the state view scrolled as it was', async ({ lab, page }) => {
  await lab.open('aes/plain.S');
  await lab.lookInside();
  const named = page.locator('.state-view[data-named]');
  const body = page.locator('.inside-body');
  await expect(named).toBeVisible();
  await expect(openFile(page)).toContainText('convention.inc');
  await page.getByRole('navigation', { name: 'Files' }).getByRole('button', { name: 'plain.S' }).click();
  await goToLine(page, 1);
  await body.evaluate((element) => element.scrollTo(0, 300));
  await Promise.all([
    page.waitForFunction(() => !document.querySelector('.state-view[data-named]')),
    page.keyboard.insertText('; '),
  ]);
  await expect(named).toBeVisible();
  const scrolled = () => body.evaluate(({ scrollTop }) => scrollTop);
  expect(await scrolled()).toBe(300);

  await page.keyboard.press('Home');
  await page.keyboard.insertText('no');
  await expect(body).toContainText('The kernel does not build.');
  await expect(body.getByRole('list', { name: 'Problems' })).toContainText('plain.S:1');
  await page.keyboard.insertText('p');
  await expect.poll(scrolled).toBe(300);
  await page.getByRole('radio', { name: 'Memory' }).click();
  await expect.poll(scrolled).toBe(0);
  await page.getByRole('radio', { name: 'State' }).click();
  await expect.poll(scrolled).toBe(300);
});

test('the finding outlasts a look at the results and an edit, but not a change of entry', async ({
  lab,
  page,
}) => {
  await lab.open('simon/plain.S');
  await lab.replaceText(shippedText('simon/plain.S').replace('y, y0, y1, y2, y3', 'y, y1, y0, y2, y3'));
  await lab.press('Debug from here');
  const finding = page.locator('.inside').getByRole('region', { name: 'First wrong bit' });
  await expect(finding).toBeVisible();
  await page.keyboard.press('F5');
  await page.getByRole('tab', { name: 'Results' }).click();
  await lab.lookInside();
  await expect(finding).toContainText('plain.S:90');
  await goToLine(page, 1);
  await page.keyboard.press('Enter');
  await expect(finding).toContainText('plain.S:91');
  await page.getByRole('radio', { name: 'setup' }).click();
  await expect(finding).toHaveCount(0);
});

test("a call's number counts as it is typed, with its comma, and while the last is recorded", async ({
  lab,
  page,
}) => {
  await lab.open('salsa20/plain.S');
  await lab.lookInside();
  await page.getByRole('radio', { name: 'Memory' }).click();
  const call = page.getByRole('textbox', { name: 'call' });
  const counter = page.getByRole('region', { name: 'ctx' }).getByRole('group').nth(2);
  await call.fill('1,029');
  await expect(counter).toHaveAccessibleName(/: 04 04 00/);
  for (let presses = 0; presses < 5; presses++) await call.press('ArrowUp');
  await expect(counter).toHaveAccessibleName(/: 09 04 00/);
});

test('a last writer is not denied while it is looked for', async ({ lab, page }) => {
  await lab.open('simon/plain.S');
  await lab.lookInside();
  await page.getByRole('radio', { name: 'Memory' }).click();
  const context = page.getByRole('region', { name: 'ctx' });
  const said = await context
    .getByRole('button', { name: /^Last writer/ })
    .first()
    .evaluate(async (byte) => {
      byte.click();
      await null;
      return document.querySelector('.last-writer').textContent;
    });
  expect(said).toBe('ctx …');
  await expect(page.getByRole('status', { name: 'Last writer' })).toContainText('was last written');
});

test("the line numbers stay beside their lines after a jump to a wide file's end", async ({ lab, page }) => {
  await lab.open('rectangle/cbc.S');
  await lab.replaceText(shippedText('rectangle/cbc.S').replace('    sbiw ZL, 8\n', ''));
  await lab.lookInside();
  await page.getByRole('radio', { name: 'decrypt' }).click();
  await expect(page.locator('.state-view[data-named]')).toBeVisible();
  await page.keyboard.press('F5');
  await expect(lab.editor).toContainText('finish:');
  const [numbers, lines] = await page.evaluate(() =>
    ['.line-numbers', '.view-line'].map((selector) =>
      Math.min(...Array.from(document.querySelectorAll(selector), (one) => one.getBoundingClientRect().top)),
    ),
  );
  expect(numbers).toBe(lines);
});

test('each entry keeps its step while another is shown', async ({ lab, page }) => {
  await lab.open('speck/plain.S');
  await lab.lookInside();
  await lab.press('Next round');
  await expect(position(page)).toContainText('1st round');
  const left = await position(page).textContent();
  await page.getByRole('radio', { name: 'Memory' }).click();
  await page.getByRole('region', { name: 'ctx' }).getByRole('button').nth(20).click();
  await lab.press('Go there');
  await expect(page.getByRole('radio', { name: 'setup' })).toBeChecked();
  await expect(position(page)).not.toHaveText(left);
  await page.getByRole('radio', { name: 'encrypt' }).click();
  await expect(position(page)).toHaveText(left);
});

test('a cursor that is put while the call is being recorded gets the typing', async ({
  lab,
  page,
  context,
}) => {
  await lab.open('aes/plain.S');
  const asked = new Promise((held) => context.route('**/worker-*.js', held));
  await lab.lookInside();
  const worker = await asked;
  await goToLine(page, 2);
  await worker.continue();
  await expect(position(page)).toContainText('convention.inc');
  await page.keyboard.type('; here ');
  await expect(openFile(page)).toContainText('plain.S');
  expect(lineOf(await lab.text(), '; here')).toBe(2);
});
