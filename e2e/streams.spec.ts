import { expect, shippedText, test } from './lab.ts';

// For each cipher: a line of its fast or plain kernel, a wrong one, and where that first shows.
const EDITS = [
  ['dragon/plain.S', 'find_word 19', 'find_word 18', /of d are wrong in the input to F of step 0/],
  ['hc128/fast.S', '    choose 2, 1', '    choose 1, 1', /in iv.*of h1 are wrong after the filter of step 0/],
  ['lex/plain.S', 'move_round s2, s10', 'move_round s2, s6', /in iv.*after MixColumns of round 1/],
  ['salsa20/plain.S', 'line d, c, b, 13', 'line d, c, b, 12', /of z12 are wrong after XOR 3 of round 1/],
  ['sosemanuk/fast.S', '    com  \\f1\n', '', /of Y3 are inverted after the S-box of step 4/],
  ['chacha20/fast.S', 'ldi  sixteen, 16', 'ldi  sixteen, 32', /wrong after addition 3 of round 1/],
] as const;

for (const [path, right, wrong, finding] of EDITS) {
  test(`${path} is edited, found wrong word by word, and mended`, async ({ lab, page }) => {
    test.slow();
    await lab.open(path);
    await lab.expectStatus('pass');
    await lab.replaceText(shippedText(path).replace(right, wrong));
    await lab.expectStatus('wrong');
    await expect(page.getByRole('region', { name: 'First wrong bit' })).toContainText(finding, {
      timeout: 60_000,
    });
    await lab.replaceText(shippedText(path).replace(right, `${right}\n    nop\n`));
    await lab.expectStatus('pass');
    await expect(lab.figure('Per byte')).toContainText('+');
  });
}

test('a long check shows its progress, never reads as final, and gives way to an edit', async ({
  lab,
  page,
}) => {
  const path = 'salsa20/plain.S';
  await page.goto(`${lab.url}#/kernel/${path}`);
  await expect(lab.verdict).toContainText(/Checking.*Right so far: [\d,]+ bytes\. \d+ of \d+ trials/);
  await expect(page.getByRole('progressbar', { name: 'Trials done' })).toBeVisible();
  await expect(page.getByRole('region', { name: 'Cost' })).toContainText('provisional');
  await lab.expectStatus('checking');

  // Were the old check to go on to its end, it would show its pass.
  await lab.verdict.evaluate((verdict) => {
    new MutationObserver(() => document.body.setAttribute(`data-was-${verdict.dataset.status}`, '')).observe(
      verdict,
      { attributes: true },
    );
  });
  await lab.replaceText(shippedText(path).replace('step_counter 8, 8', 'step_counter 8, 2'));
  await lab.expectStatus('wrong');
  await expect(lab.verdict).toContainText('The counter at each carry');
  await expect(page.locator('body')).not.toHaveAttribute('data-was-pass');
  await expect(page.getByRole('region', { name: 'Cost' })).not.toContainText('provisional');
});

test('key set-up, IV set-up and keystream each have their own chart, and the debugger names words', async ({
  lab,
  page,
}) => {
  await lab.open('sosemanuk/fast.S');
  await expect(lab.layer('machine')).toBeVisible();
  for (const [entry, layer] of [
    ['setup', 'key-update'],
    ['iv', 'linear'],
  ]) {
    await page.getByRole('radio', { name: entry, exact: true }).click();
    await expect(lab.layer(layer)).toBeVisible();
    await expect(lab.layer('machine')).toHaveCount(0);
  }
  await lab.lookInside();
  await expect(page.locator('.state-view[data-named]')).toBeVisible();
  await page.keyboard.press('Alt+R');
  await expect(page.locator('[data-register="3"]')).toHaveAccessibleName(/R1 8–15/);
});

test('the library shows where the ranking crosses over, and warns of what not to ship', async ({
  lab,
  page,
}) => {
  await page.goto(`${lab.url}#/library/streams`);
  await expect(page.locator('.chart [data-line]')).toHaveCount(7);
  await expect(page.getByText(/^Cheapest of those/)).toContainText(
    /from 1 byte.*HC-128 from [\d,]+ bytes\.$/,
  );
  await expect(page.getByRole('row', { name: /^HC-128 Padded/ })).toContainText('ATmega1281');
  await lab.expectAccessible();
  await page.getByRole('radio', { name: 'Published' }).click();
  await expect(page.locator('.chart [data-line*=Meiser]')).toHaveCount(6);
  for (const cipher of ['LEX', 'Dragon']) {
    await page.getByRole('link', { name: cipher, exact: true }).click();
    await expect(page.getByRole('article')).toContainText('Do not ship it.');
  }
});
