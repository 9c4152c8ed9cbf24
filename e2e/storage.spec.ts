import { expect, Lab, shippedText, test } from './lab.ts';

const EDITED = `; mine\n${shippedText()}`;

test('a reload keeps the edit, to the last keystroke', async ({ lab, page }) => {
  await lab.open();
  await lab.replaceText(EDITED);
  await page.keyboard.type('; end');
  await page.reload();
  await lab.expectStatus('pass');
  expect(await lab.text()).toBe(`${EDITED}; end`);
});

test('a reset can be undone, after a reload too', async ({ lab, page }) => {
  await lab.open();
  await lab.replaceText(EDITED);
  await page.getByRole('button', { name: 'Reset to shipped' }).click();
  expect(await lab.text()).toBe(shippedText());
  await page.reload();
  await page.getByRole('button', { name: 'Undo reset' }).click();
  await expect(lab.editor).toContainText('mine');
  expect(await lab.text()).toBe(EDITED);
});

test('a second tab sees the edit, and the first sees its answer', async ({ lab, context, site }) => {
  await lab.open();
  await lab.replaceText(EDITED);
  const second = new Lab(await context.newPage(), site.url);
  await second.open();
  expect(await second.text()).toBe(EDITED);
  await second.replaceText('; theirs\nret\n');
  await lab.page.bringToFront();
  await lab.expectStatus('unchecked');
  expect(await lab.text()).toBe('; theirs\nret\n');
});

test('a crash of the worker loses nothing', async ({ lab, page, expectedErrors }) => {
  expectedErrors.push(/provoked crash/);
  await lab.open();
  await lab.replaceText(EDITED);
  const [worker] = page.workers().filter((one) => /\/worker-/.test(one.url()));
  const closed = new Promise((resolve) => worker.on('close', resolve));
  await worker.evaluate(() => void setTimeout(() => reportError(new Error('provoked crash'))));
  await closed;
  await page.keyboard.insertText('oops\n');
  await lab.expectStatus('error');
  expect(await lab.text()).toBe(`${EDITED}oops\n`);
});

test('tools that cannot be fetched are reported, and can be tried again', async ({
  lab,
  page,
  context,
  expectedErrors,
}) => {
  expectedErrors.push(/404/);
  await context.route('**/tools/as.wasm', (route) => route.fulfill({ status: 404 }));
  await page.goto(lab.url);
  await lab.expectStatus('failed');
  await context.unrouteAll();
  await page.getByRole('button', { name: 'Try again' }).click();
  await lab.expectStatus('pass');
});

test('refused storage is announced, and the lab still works', async ({ lab, page }) => {
  await page.addInitScript(() => {
    IDBFactory.prototype.open = () => {
      throw new DOMException('denied', 'SecurityError');
    };
  });
  await lab.open();
  await lab.replaceText('nop\nret\n');
  await lab.expectStatus('unchecked');
  await expect(page.getByRole('alert').filter({ hasText: 'refuses storage' })).toBeVisible();
  const download = page.waitForEvent('download');
  await page.getByRole('button', { name: 'Download this file' }).click();
  expect(String(await (await (await download).createReadStream()).toArray())).toBe('nop\nret\n');
});

test('full storage is announced, and the edit is saved once there is room', async ({
  lab,
  page,
  context,
}) => {
  const session = await context.newCDPSession(page);
  const { origin } = new URL(lab.url);
  await session.send('Storage.overrideQuotaForOrigin', { origin, quotaSize: 1 });
  await lab.open();
  await lab.replaceText(EDITED);
  const notice = page.getByRole('alert').filter({ hasText: 'storage is full' });
  await expect(notice).toBeVisible();
  await session.send('Storage.overrideQuotaForOrigin', { origin });
  await notice.getByRole('button', { name: 'Try again' }).click();
  await expect(notice).toBeHidden();
  await page.reload();
  await expect(lab.editor).toContainText('mine');
});
