import { expect, shippedText, test } from './lab.ts';

const SPINNING = '.rept 99999\n.rept 99999\n.endr\n.endr\n';

test('an endless loop is stopped at its line, and the page stays usable', async ({ lab }) => {
  await lab.open();
  await lab.replaceText('nop\n1: rjmp 1b\n');
  await lab.expectStatus('wrong');
  await expect(lab.verdict).toContainText('bitsliced.S:2 encrypt was stopped here');
  await lab.replaceText(shippedText());
  await lab.expectStatus('pass');
});

test('a runaway .rept is ended by the watchdog, and the page answers meanwhile', async ({ lab, page }) => {
  await lab.open();
  await lab.replaceText(SPINNING);
  await lab.expectStatus('checking');
  await lab.layer('slice').click();
  await expect(page.getByRole('heading', { name: 'Instructions of slice' })).toBeVisible();
  await expect(lab.verdict).toContainText('limit of 10 seconds');
  expect(await lab.text()).toBe(SPINNING);
  await lab.replaceText(shippedText());
  await lab.expectStatus('pass');
});

test('an edit ends a runaway build without waiting for the watchdog', async ({ lab, page }) => {
  await lab.open();
  const [worker] = page.workers().filter((one) => /\/worker-/.test(one.url()));
  const closed = new Promise((resolve) => worker.on('close', resolve));
  await lab.replaceText(SPINNING);
  await page.waitForTimeout(500);
  await page.evaluate(() => {
    window.seen = [];
    const verdict = document.querySelector('.verdict');
    new MutationObserver(() => window.seen.push(verdict.dataset.status)).observe(verdict, {
      attributes: true,
    });
  });
  await lab.replaceText(shippedText());
  await closed;
  await lab.expectStatus('pass');
  expect(await page.evaluate(() => window.seen)).toEqual(['pass']);
});

test('a file past the limit is refused, and its text kept', async ({ lab }) => {
  await lab.open();
  const huge = `; ${'x'.repeat(100)}\n`.repeat(21_000);
  await lab.replaceText(huge);
  await expect(lab.verdict).toContainText('limit of 2 MB');
  expect((await lab.text()).length).toBe(huge.length);
});
