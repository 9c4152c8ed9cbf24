// The debugger among the app's other parts.
import { expect, goToLine, lineOf, openFile, pointAtEditor, position, shippedText, test } from './lab.ts';

const SPECK = 'speck/plain.S';
const LESSON = '#/lessons/first-instructions';

test('a breakpoint in an include outlasts a typo in its name', async ({ lab, page }) => {
  await lab.open(SPECK);
  const tab = (name) => page.getByRole('button', { name, exact: true });
  const line = lineOf(shippedText('speck/schedule.inc'), 'clr  r26');
  await tab('schedule.inc').click();
  await goToLine(page, line);
  await page.keyboard.press('F9');
  await tab('plain.S').click();
  await goToLine(page, lineOf(shippedText(SPECK), '"schedule.inc"'));
  for (const key of ['End', 'ArrowLeft', 'Backspace']) await page.keyboard.press(key);
  await expect(tab('schedule.inc')).toHaveCount(0);
  await page.keyboard.press('ControlOrMeta+Z');
  await tab('schedule.inc').click();
  await expect(page.locator('.breakpoint')).toHaveCount(1);
  await lab.lookInside();
  await page.getByRole('radio', { name: 'setup' }).click();
  await page.keyboard.press('F5');
  await expect(position(page)).toContainText(`schedule.inc:${line}`);
});

test('the keys leave the debugger alone from a dialog and from a workshop', async ({ lab, page }) => {
  await lab.open(SPECK);
  await lab.lookInside();
  await expect(position(page)).toContainText('Cycle 0 of');
  await lab.press('Share');
  await page.getByRole('textbox', { name: 'Link' }).press('F10');
  await lab.press('Close');
  await page.getByRole('link', { name: 'Workshops' }).click();
  await expect(position(page)).toBeHidden();
  await page.keyboard.press('F10');
  await page.goBack();
  await expect(position(page)).toBeVisible();
  await page.keyboard.press('F11');
  await expect(position(page)).toContainText('Cycle 2 of');
});

test('a motion that stays where it is brings its line into view', async ({ lab, page }) => {
  await lab.open(SPECK);
  await lab.replaceText(`; top\n${'\n'.repeat(200)}inc r18\nret\n`);
  await lab.lookInside();
  await expect(position(page)).toContainText('of 5');
  await page.keyboard.press('F5');
  await expect(position(page)).toContainText('the end');
  await expect(lab.editor).toContainText('r18');
  await goToLine(page, 1);
  await expect(lab.editor).toContainText('top');
  await expect(page.locator('.next-line')).not.toBeInViewport();
  await page.keyboard.press('F5');
  await expect(page.locator('.next-line')).toBeInViewport();
  await pointAtEditor(page);
  await expect(lab.editor).toContainText('r18');
});

test('what is typed stays with its cipher', async ({ lab, page }) => {
  const dataIn = async (kernel) => {
    await lab.open(kernel);
    await expect(openFile(page)).toContainText(kernel.split('/')[1]);
    await lab.expectStatus('pass');
    if (await page.getByLabel('Data').isHidden()) await lab.press('Try your own');
    return page.getByLabel('Data');
  };
  await (await dataIn(SPECK)).fill('001');
  await expect(await dataIn('present/tables.S')).toHaveValue('00'.repeat(8));
  await expect(await dataIn('speck/fast.S')).toHaveValue('001');
  await lab.lookInside();
  await page.getByRole('radio', { name: 'Memory' }).click();
  await page.goto(`${lab.url}${LESSON}/watch-it-run`);
  await lab.press('Go to the first instruction');
  await expect(position(page)).toContainText('mov r19, r18');
  await expect(page.getByRole('radio', { name: 'State' })).toBeChecked();
});

test("a lesson's locked file says so, and a goal shows the learner's own", async ({ lab, page }) => {
  await page.goto(`${lab.url}${LESSON}/five-instructions`);
  await expect(openFile(page)).toContainText('nibble.S');
  await expect(lab.editor).toContainText('lsr');
  await page.getByRole('link', { name: 'Next', exact: true }).click();
  await expect(position(page)).toContainText('Cycle 0 of');
  await lab.press('Step');
  await expect(openFile(page)).toContainText('wrapper.S');
  await goToLine(page, 3);
  await page.keyboard.type('x');
  await expect(page.getByText('Your code goes in nibble.S.').first()).toBeVisible();
  await page.getByRole('link', { name: 'Back' }).click();
  await expect(openFile(page)).toContainText('nibble.S');
});

test("a learner's first instruction is the first to run, though a macro stands above it", async ({
  lab,
  page,
}) => {
  await page.goto(`${lab.url}${LESSON}/five-instructions`);
  await expect(openFile(page)).toContainText('nibble.S');
  await expect(lab.editor).toContainText('lsr');
  await lab.replaceText('.macro turn\nswap b\n.endm\nmov b, a\nturn\nandi b, 15\n');
  await page.getByRole('link', { name: 'Next', exact: true }).click();
  await lab.press('Go to the first instruction');
  await expect(position(page)).toContainText(/mov r19, r18 \S+:4/);
});

test('a debugger whose worker cannot be fetched is tried again, and forgets the motions till then', async ({
  lab,
  page,
  context,
  expectedErrors,
}) => {
  expectedErrors.push(/404/);
  await lab.open(SPECK);
  await context.route('**/worker-*.js', (route) => route.fulfill({ status: 404 }));
  await lab.lookInside();
  await expect(page.getByText('The debugger stopped')).toBeVisible();
  await lab.press('Next round');
  await expect(page.getByText('The debugger stopped')).toBeVisible();
  await context.unrouteAll();
  await lab.press('Try again');
  await expect(page.locator('.state-view[data-named]')).toBeVisible();
  await expect(position(page)).toContainText('Cycle 0 of');
});

test('a leak in a macro is marked on the call that has the secret', async ({ lab, page }) => {
  await lab.open(SPECK);
  const macro = '.macro leak r\nsbrc \\r, 0\nrjmp 9f\nnop\nnop\n9:\n.endm';
  await lab.replaceText(`${macro}\nmovw r30, r22\nld r24, Z\nleak r1\nleak r24\nret\n`);
  await expect(page.getByRole('region', { name: 'Timing' })).toContainText(
    /Called at plain\.S:11From the data/,
  );
  await expect(page.locator('.squiggly-warning')).toHaveCount(2);
});
