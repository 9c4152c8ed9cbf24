import { readdirSync, readFileSync } from 'node:fs';
import { strToU8, zipSync } from 'fflate';
import { lessonAt } from '../engine/cli/lesson-files.ts';
import { expect, Lab, position, shippedText, test } from './lab.ts';

const goal = (page) => page.getByRole('region', { name: 'Goal' });
const text = (path) => readFileSync(`lessons/${path}`, 'utf8');
const choose = async (page, button, file) => {
  const [chooser] = await Promise.all([
    page.waitForEvent('filechooser'),
    page.getByRole('button', { name: button }).click(),
  ]);
  await chooser.setFiles(file);
};

const PLAYED = [
  ['first-instructions', 'five-instructions', 'nibble'],
  ['present-two-sboxes', 'one-table-for-both', 'sboxes'],
  ['pride', 'the-s-box', 'sbox'],
  ['katan', 'three-steps', 'three'],
];

for (const [lesson, step, exercise] of PLAYED) {
  test(`${lesson} is played: a wrong attempt, a hint, a pass, a reload`, async ({ lab, page }) => {
    await page.goto(`${lab.url}#/lessons/${lesson}/${step}`);
    await expect(goal(page)).toContainText('Right, but not yet enough.');
    await lab.replaceText('nop\n');
    await expect(goal(page)).toContainText(/The output is wrong.*wanted/s);
    await page.getByRole('button', { name: /^Hint 1/ }).click();
    await expect(page.getByLabel(/^Hint \d$/)).toHaveCount(1);
    await lab.replaceText(text(`${lesson}/solutions/${exercise}.S`));
    await expect(goal(page)).toContainText('That matches our best.');
    await page.reload();
    await expect(goal(page)).toHaveAttribute('data-state', 'met');
    await expect(page.getByLabel(/^Hint \d$/)).toHaveCount(1);

    await page.getByRole('button', { name: 'Reset', exact: true }).click();
    await expect(goal(page)).toHaveAttribute('data-state', 'open');
    await page.getByRole('button', { name: 'Undo reset' }).click();
    await expect(goal(page)).toHaveAttribute('data-state', 'met');
    await lab.replaceText('nop\n');
    await page.getByRole('button', { name: /^My best/ }).click();
    await expect(goal(page)).toHaveAttribute('data-state', 'met');
  });
}

test('an exercise that is solved on a step without its goal counts, and undo comes back from the best', async ({
  lab,
  page,
}) => {
  await page.goto(`${lab.url}#/lessons/first-instructions/watch-it-run`);
  await expect(position(page)).toBeVisible();
  await page.getByRole('button', { name: 'nibble.S', exact: true }).click();
  await lab.replaceText('mov r19,r18\nswap b\nandi b, 15\n');
  await expect(position(page)).toContainText('of 85');
  await lab.press('Go to the first instruction');
  await expect(position(page)).toContainText('nibble.S:1');
  await lab.replaceText('nop ; mine\n');
  await page.getByRole('link', { name: 'Back' }).click();
  await page.getByRole('button', { name: 'My best: 3' }).click();
  await expect(goal(page)).toHaveAttribute('data-state', 'met');
  await lab.editor.click();
  await page.keyboard.press('ControlOrMeta+Z');
  await expect(lab.editor).toContainText('mine');
});

test('a challenge is played: a wrong attempt, a hint, a win, a reload', async ({ lab, page }) => {
  await page.goto(`${lab.url}#/lessons/beat-prince`);
  await expect(goal(page)).toContainText('not yet enough');
  const kernel = shippedText('prince/fast.S');
  await lab.replaceText(kernel.replace('c2, c3, c5, c6', 'c2, c3, c5'));
  await expect(goal(page)).toHaveAttribute('data-state', 'blocked');
  await page.getByRole('button', { name: /^Hint 1/ }).click();
  await expect(page.getByLabel('Hint 1')).toBeVisible();
  // ZL is idle between lookups. As the scratch register it frees r25 for a cell, so r16 need not be saved.
  const [before, entry] = kernel.split('prince_encrypt:');
  const leaner = entry
    .replace('save 16, 17', 'c0 = 25\n    scratch = 30\n    save 17')
    .replace('restore 16, 17', 'restore 17');
  await lab.replaceText(`${before}prince_encrypt:${leaner}`);
  await expect(goal(page)).toHaveAttribute('data-state', 'met');
  await page.reload();
  await expect(goal(page)).toHaveAttribute('data-state', 'met');
});

for (const id of readdirSync('lessons')) {
  test(`${id} opens at each step, and fits 1280×650`, async ({ lab, page }) => {
    await page.setViewportSize({ width: 1280, height: 650 });
    for (const step of (await lessonAt(id)).steps) {
      await page.goto(`${lab.url}#/lessons/${id}/${step.id}`);
      await expect(page.getByRole('heading', { name: step.title, exact: true }).first()).toBeVisible();
      await expect(page.locator('[data-run]').filter({ hasText: '…' })).toHaveCount(0);
      await expect(page.getByRole('article')).not.toContainText(/::\w|\$\\|:(run|look|cite)/);
      await expect(page.locator('.katex-error')).toHaveCount(0);
      if (!step.goal) continue;
      await expect(goal(page)).toHaveAttribute('data-state', /open|blocked/);
      await expect(goal(page)).toBeInViewport({ ratio: 1 });
      expect((await page.locator('.monaco-editor').first().boundingBox()).height).toBeGreaterThan(20 * 20);
      expect(
        await page.getByRole('article').evaluate((one) => one.scrollHeight - one.clientHeight),
      ).toBeLessThanOrEqual(0);
    }
  });
}

test('a prediction is answered from a run, and links set the chart and the debugger', async ({
  lab,
  page,
}) => {
  await page.setViewportSize({ width: 1024, height: 700 });
  await page.goto(`${lab.url}#/lessons/present-profile`);
  await page.getByRole('button', { name: 'sbox' }).click();
  await expect(page.locator('.predict')).toContainText('You said sbox. It is permute, with 4,371 cycles.');
  await page.getByRole('button', { name: 'The chart' }).click();
  await expect(lab.layer('permute')).toHaveAttribute('data-selected');
  await page.getByRole('link', { name: 'Next', exact: true }).click();
  await page.getByRole('button', { name: /^Go to the start/ }).click();
  await expect(position(page)).toContainText('permute, 1st round');
  await expect(page.locator('.state-view[data-named]')).toBeVisible();
  expect((await page.locator('.monaco-editor').first().boundingBox()).width).toBeGreaterThan(250);
  await lab.expectAccessible();
  await page.getByRole('link', { name: 'Next', exact: true }).click();
  await page.getByRole('button', { name: 'Solution' }).click();
  await expect(
    page.getByRole('dialog').locator('[data-sign="−"]').filter({ hasText: 'or   ZL, table' }),
  ).toBeVisible();
  await lab.expectAccessible();
});

test('a product of bits is drawn as it is typed, with no × for an x', async ({ lab, page }) => {
  await page.goto(`${lab.url}#/lessons/present-circuit/share-the-work`);
  await page.getByRole('button', { name: /^Hint 1/ }).click();
  const hint = page.getByText('Keep x1x2');
  const drawn = await hint.screenshot({ animations: 'disabled' });
  await hint.evaluate(({ style }) => style.setProperty('font-variant-ligatures', 'none'));
  expect(drawn.equals(await hint.screenshot())).toBe(true);
});

test('progress is exported, and merges into that of another browser', async ({ lab, page, browser }) => {
  const solve = async (one, [lesson, step, exercise]) => {
    await one.page.goto(`${lab.url}#/lessons/${lesson}/${step}`);
    await expect(goal(one.page)).toHaveAttribute('data-state', 'open');
    await one.replaceText(text(`${lesson}/solutions/${exercise}.S`));
    await expect(goal(one.page)).toHaveAttribute('data-state', 'met');
    await one.page.getByRole('link', { name: 'Lessons', exact: true }).click();
  };
  await solve(lab, PLAYED[0]);
  await lab.expectAccessible();
  await page.getByRole('button', { name: 'Export or hand in' }).click();
  const [download] = await Promise.all([
    page.waitForEvent('download'),
    page.getByRole('button', { name: 'Save the file' }).click(),
  ]);

  const other = await browser.newPage({ permissions: ['clipboard-read', 'clipboard-write'] });
  await solve(new Lab(other, lab.url), PLAYED[1]);
  await choose(other, 'Import progress', {
    name: 'essay.txt',
    mimeType: 'text/plain',
    buffer: Buffer.from('Dear'),
  });
  await expect(other.getByText('essay.txt was not imported.')).toBeVisible();
  await choose(other, 'Import progress', await download.path());
  await expect(other.getByRole('img', { name: /: Our best$/ })).toHaveCount(2);
  await other.close();
});

test("a teacher's zip opens, runs no script, has no solution, and lasts", async ({ lab, page }) => {
  const files = {
    'mine/lesson.yaml': text('present-two-sboxes/lesson.yaml')
      .replace('id: present-two-sboxes', 'id: mine')
      .replace(/^title: .*/m, 'title: <b>Mine</b>'),
    'mine/lesson.md':
      '## Only\n::goal\n\n<img src=x onerror="document.title=1"> [go](javascript:alert(1)) ![far](https://example.com/a.png) r25:r24',
    'mine/sboxes.S': text('present-two-sboxes/sboxes.S'),
  };
  const buffer = Buffer.from(
    zipSync(Object.fromEntries(Object.entries(files).map(([path, content]) => [path, strToU8(content)]))),
  );
  await page.goto(`${lab.url}#/lessons`);
  await choose(page, "Open a lesson's zip", { name: 'mine.zip', mimeType: 'application/zip', buffer });
  await expect(page).toHaveURL(/#\/lessons\/mine$/);
  await page.reload();
  await expect(page.getByRole('heading', { name: '<b>Mine</b>' })).toBeVisible();
  await expect(page.getByRole('article')).toContainText(
    '<img src=x onerror="document.title=1"> go far r25:r24',
  );
  await expect(page.locator('article img, article [href^=javascript]')).toHaveCount(0);
  await expect(goal(page)).toHaveAttribute('data-state', 'open');
  await expect(page.getByRole('button', { name: 'Solution' })).toHaveCount(0);
});

test('an exercise has a way into the debugger and out, and keeps room for its code', async ({
  lab,
  page,
}) => {
  await page.setViewportSize({ width: 1024, height: 700 });
  await page.goto(`${lab.url}#/lessons/katan/eight-steps`);
  await expect(goal(page)).toContainText('Right, but not yet enough.');
  await lab.press('Look inside');
  await expect(position(page)).toContainText('eight.S:');
  expect((await page.locator('#editor').boundingBox()).width).toBeGreaterThan(260);
  await lab.press('Close');
  await expect(position(page)).toBeHidden();
});
