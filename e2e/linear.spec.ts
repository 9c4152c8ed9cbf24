import { expect, test } from './lab.ts';

const choose = (page, name) => page.getByRole('radio', { name, exact: true }).click();
const field = (page, name) => page.getByRole('textbox', { name, exact: true });
const status = (page) => page.locator('.workshop').getByRole('status');

test('a lesson leads to the search, whose code is inserted and meets the goal', async ({ lab, page }) => {
  const goal = page.getByRole('region', { name: 'Goal' });
  await page.goto(`${lab.url}#/lessons/linear-workshop/the-shortest-matrix`);
  await expect(goal).toContainText('Right, but not yet enough.');
  await lab.replaceText('; Mine.\n\n    eor x, y\n');
  await expect(goal).toContainText('Both branch numbers must be at least 4.');
  await lab.replaceText('; Mine.\n\n    linear\n');
  await page.getByRole('link', { name: 'Search for it' }).click();
  await lab.press('Search');
  await expect(status(page)).toHaveText(
    /^5 instructions.*Lengths 1 to 4 are excluded, so this is the shortest\.$/,
  );
  await lab.expectAccessible();
  await lab.press('Insert into four.S');
  await expect(page).toHaveURL(/the-shortest-matrix$/);
  await expect(goal).toContainText('That matches our best. Its branch numbers are 4');
});

test('code that was found is not offered for another branch number', async ({ lab, page }) => {
  const code = page.locator('.found-code');
  await page.goto(`${lab.url}#/workshops/linear?branch=4`);
  await lab.press('Search');
  await expect(status(page)).toContainText('so this is the shortest');
  await choose(page, '7');
  await expect(code).toHaveCount(0);
  await lab.press('Search');
  await expect(status(page)).toContainText('for branch number 7');
  await choose(page, '4');
  await expect(page.getByRole('button', { name: 'Stop' })).toBeVisible();
  await expect(code).toHaveCount(0);
});

test('a first row becomes code that passes in a kernel', async ({ lab, page }) => {
  const ROW = '1111011010000000';
  // Output bit i sums the input bits i + k, for each k that the row has.
  const mixed = (word) =>
    [...ROW].reduce((sum, digit, k) => sum ^ (digit === '1' ? (word >> k) | (word << (16 - k)) : 0), 0);
  const hex = (word) => Buffer.of(word, word >> 8).toString('hex');
  const vectors = [1, 0xbeef].map(
    (word) => `; @vector key=00 plaintext=${hex(word)} ciphertext=${hex(mixed(word))}\n`,
  );
  await lab.open();
  await lab.replaceText(`${vectors.join('')}\n; @entry encrypt key=r2 data=r18-r19\nmix: linear\nret\n`);
  await lab.expectStatus('error');
  await page.goto(`${lab.url}#/workshops/linear`);
  await lab.press('Blank');
  await choose(page, 'Circulant');
  await field(page, 'Circulant').fill(ROW);
  await expect(lab.figure('Differential branch')).toHaveText('8');
  await expect(lab.figure('Density')).toHaveText('7');
  await lab.press('Write code');
  await page.getByRole('button', { name: /^Insert into/ }).click();
  await lab.expectStatus('pass');
});

test('a preset is analysed and rearranged, and bad input is told its cause', async ({ lab, page }) => {
  await page.emulateMedia({ colorScheme: 'dark' });
  await page.goto(`${lab.url}#/workshops/linear?preset=prince`);
  await expect(lab.figure('Linear')).toHaveText('4');
  await expect(lab.figure('Dependency')).toHaveText('25%');
  await lab.press('Search');
  await expect(status(page)).toContainText('Found');
  await lab.expectAccessible();
  await lab.press('Use these matrices');
  await expect(lab.figure('Dependency')).toHaveText(/^[4-7]\d/);
  await expect(page.getByRole('button', { name: 'Stop' })).toBeHidden();
  await lab.press('Join into one matrix');
  await expect(lab.figure('Size')).toHaveText('64×64');
  await expect(lab.figure('Differential branch')).toHaveText('4');

  const alert = page.locator('.workshop').getByRole('alert');
  await field(page, 'Matrix').fill('110\n01\n001');
  await expect(alert).toContainText('Line 2 has a row of 2 bits');
  await field(page, 'Matrix').fill('110\n011\n001');
  await expect(alert).toContainText('Words of 4 bits do not divide its 3 rows');
  await choose(page, 'Assembly');
  await field(page, 'Assembly').fill('swap r18\nand r18, r19');
  await expect(alert).toContainText(/Line 2: .*not linear/);
  await field(page, 'Assembly').fill('eor r18, r19');
  await expect(lab.figure('Involution')).toHaveText('Yes');
});

test('a long search shows its best so far, and stops; circulants are found or excluded', async ({
  lab,
  page,
}) => {
  await page.goto(`${lab.url}#/workshops/linear?branch=7`);
  await lab.press('Search');
  await expect(status(page)).toContainText(/for branch number 7.*are open\./);
  await lab.press('Stop');
  await expect.poll(() => page.workers().length).toBeLessThanOrEqual(2);
  await lab.press('Analyse it');
  await expect(lab.figure('Linear branch')).toHaveText(/^[78]$/);

  await page.goto(`${lab.url}#/workshops/linear?size=12&branch=8`);
  await lab.press('Search');
  await expect(status(page)).toContainText('of density 7');
  await expect(page.locator('.found-code').first()).toContainText('.macro linear');
  await lab.choose('Size', /^11$/);
  await expect(page.locator('.found-code')).toHaveCount(0);
  await lab.press('Search');
  await expect(status(page)).toHaveText('No invertible 11×11 circulant has branch number 8 or more.');
});
