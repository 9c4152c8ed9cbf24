import { expect, shippedText, test } from './lab.ts';

const circuit = (page) => page.getByRole('region', { name: 'Circuit' });
const goal = (page) => page.getByRole('region', { name: 'Goal' });
async function searchUntil(lab, most) {
  await lab.choose('Time', 'Until stopped');
  await lab.press('Search');
  await expect
    .poll(async () => Number(await lab.page.locator('[data-cost]').getAttribute('data-cost')), {
      timeout: 60_000,
    })
    .toBeLessThanOrEqual(most);
  await lab.press('Stop');
}

test('a typed S-box becomes a macro in the open kernel, which then passes', async ({ lab, page }) => {
  // The kernel's own circuit gives way to a call of the macro that is not there yet.
  const kernel = shippedText().replace(
    /(\.macro sbox\n; @layer sbox\n)[\s\S]*?(\.endm)/,
    '$1    found\n    mov x4, found_y0\n    mov x0, found_y1\n    mov x1, found_y2\n    mov x3, found_y3\n$2',
  );
  await lab.open();
  await lab.replaceText(kernel);
  await lab.expectStatus('error');

  await page.getByRole('link', { name: 'Workshops' }).click();
  await page
    .getByLabel('Values')
    .fill('const uint8_t s[16] = {12, 5, 6, 11, 9, 0, 10, 13,\n3, 14, 15, 8, 4, 7, 1, 2};');
  await expect(page.getByLabel('The S-box as read')).toHaveText('c56b90ad3ef84712');
  await expect(page.getByRole('region', { name: 'Algebraic normal form' })).toContainText(
    'y0 = x0 ⊕ x2 ⊕ x3 ⊕ x1·x2',
  );
  await page.getByLabel('Inputs in order').check();
  await page.getByLabel('Outputs back in place').check();
  await lab.choose('Temporaries', '1');
  await searchUntil(lab, 20);
  await expect(circuit(page).getByRole('img')).toBeVisible();
  await page.getByLabel('Macro').fill('sbox');
  await expect(circuit(page).getByRole('alert')).toContainText('already has a macro');
  await lab.expectAccessible();
  await page.getByLabel('Macro').fill('found');
  await lab.press('Insert into bitsliced.S');
  await expect(page.locator('.selected-line').first()).toBeVisible();
  await lab.expectStatus('pass');
});

test('a malformed S-box, and limits that cannot be met, name their cause', async ({ lab, page }) => {
  await page.goto(`${lab.url}#/workshops`);
  await page.getByLabel('Values').fill('c56b90ad3ef8471');
  await expect(page.getByRole('main').getByRole('alert')).toHaveText(
    'A 4-bit S-box has 16 values, and this has 15.',
  );
  await expect(circuit(page)).toBeHidden();
  await page.getByLabel('Values').fill('c56b90ad3ef8471c');
  await page.getByLabel('Its inverse').check();
  await expect(page.getByRole('main').getByRole('alert')).toContainText('no inverse: S(0) and S(15)');
  await lab.choose('Of', 'PRINCE');
  await expect(page.getByLabel('The S-box as read')).toHaveText('b732fd89a6405ec1');
  await lab.choose('Temporaries', '0');
  await expect(page.getByRole('main').getByRole('alert')).toContainText('needs a temporary');
  await expect(page.getByRole('button', { name: 'Search' })).toBeDisabled();
});

test("the lesson is played: a macro from the workshop, then the editor's shorter equivalent", async ({
  lab,
  page,
}) => {
  await page.goto(`${lab.url}#/lessons/sbox-workshop/search`);
  await expect(goal(page)).toContainText('not yet enough');
  await lab.replaceText('    sbox\ny0 = sbox_y0\ny1 = sbox_y1\ny2 = sbox_y2\ny3 = sbox_y3\n');
  await page.getByRole('link', { name: "Search for GIFT's circuit" }).click();
  await searchUntil(lab, 15);
  await lab.press('Insert into gift.S');
  await expect(goal(page)).toHaveAttribute('data-state', 'met');

  await page.goto(`${lab.url}#/lessons/sbox-workshop/from-the-editor`);
  await expect(goal(page)).toContainText('not yet enough');
  await page.locator('.monaco-editor').first().click();
  await page.keyboard.press('ControlOrMeta+End');
  for (let line = 0; line < 7; line++) await page.keyboard.press('Shift+ArrowUp');
  await page.keyboard.press('Alt+S');
  const dialog = page.getByRole('dialog', { name: /^Shorten skinny.S/ });
  await expect(dialog).toContainText('They take 31 cycles to make 4 registers of 4 inputs.');
  await expect(dialog.getByRole('status')).toContainText(/1[5-9] cycles saved/);
  await lab.press('Stop');
  await lab.expectAccessible();
  await lab.press('Replace the lines');
  await expect(goal(page)).toHaveAttribute('data-state', 'met');
});

test('lines that rename registers are not replaced', async ({ lab, page }) => {
  await lab.open();
  const head =
    '; @entry encrypt key=r2 data=r18-r21\na = 18\nb = 19\n.macro step\neor a, b\nt = a\na = b\nb = t\n.endm\nf:\n';
  await lab.replaceText(`${head}step\ncom a\ncom a\ncom a\nret`);
  await page.keyboard.press('Home');
  for (let line = 0; line < 4; line++) await page.keyboard.press('Shift+ArrowUp');
  await page.keyboard.press('Alt+S');
  await expect(page.getByRole('dialog')).toContainText('would assemble to other code');
  await expect(page.getByRole('button', { name: 'Replace the lines' })).toHaveCount(0);
});
