import { expect, goToLine, lineOf, onDisk, openFile, position, shippedText, test } from './lab.ts';

const SPECK = 'speck/plain.S';

async function rename(lab, from, to) {
  const { page } = lab;
  await page.getByRole('button', { name: /^Files/ }).click();
  await page.getByRole('dialog').getByRole('button', { name: from }).click();
  await page.getByRole('menuitem', { name: 'Rename or move' }).click();
  await page.getByRole('textbox', { name: 'New path' }).fill(to);
  await page.keyboard.press('Enter');
  await lab.press('Close');
}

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

test('a breakpoint stays on its line through a reset', async ({ lab, page }) => {
  const line = lineOf(shippedText(SPECK), '    add  x0, y0');
  await lab.open(SPECK);
  await lab.replaceText(`; ${'long '.repeat(20)}\n${shippedText(SPECK)}; and more\n`);
  await goToLine(page, line + 1);
  await page.keyboard.press('F9');
  await lab.press('Reset to shipped');
  await lab.lookInside();
  await page.keyboard.press('F5');
  await expect(position(page)).toContainText(`plain.S:${line}`);
});

test('a breakpoint follows a file that is renamed', async ({ lab, page }) => {
  await lab.open();
  await lab.drop(onDisk('mine', { 'old.S': 'nop\ninc r18\nret\n' }));
  await lab.expectOpen('mine');
  await lab.expectStatus('unchecked');
  await goToLine(page, 2);
  await page.keyboard.press('F9');
  await rename(lab, /old\.S/, 'new.S');
  await expect(page.locator('.breakpoint')).toHaveCount(1);
  await lab.lookInside();
  await page.keyboard.press('F5');
  await expect(position(page)).toContainText('inc r18 new.S:2');
});

test('the memory view heads a table with no name, and a single byte', async ({ lab, page }) => {
  await lab.open(SPECK);
  await lab.replaceText('.lcomm lone, 1\nldi r30, lo8(1f)\nldi r31, hi8(1f)\nlpm\nret\n1: .byte 7, 9\n');
  await lab.lookInside();
  await page.getByRole('radio', { name: 'Memory' }).click();
  await expect(page.getByRole('region', { name: 'lone' }).getByText('1 byte', { exact: true })).toBeVisible();
  await expect(page.getByRole('region', { name: 'flash table' })).toContainText('2 bytes');
});

test("variables that have the buffers' names leave nothing behind in the memory view", async ({
  lab,
  page,
}) => {
  await lab.open(SPECK);
  await lab.replaceText('ret\n');
  await lab.lookInside();
  await page.getByRole('radio', { name: 'Memory' }).click();
  const ranges = page.getByRole('region', { name: /^(static )?(data|ctx)/ });
  for (const first of ['', '.lcomm more, 2\n']) {
    await lab.replaceText(`${first}.lcomm data, 4\n.lcomm ctx, 3\n${shippedText(SPECK)}`);
    await expect(page.getByRole('region', { name: 'more' })).toHaveCount(first ? 1 : 0);
    await expect(ranges).toHaveCount(4);
  }
  await lab.replaceText(shippedText(SPECK));
  await expect(ranges).toHaveCount(2);
});

test("a lesson's helper is debugged on a byte worth watching, whatever key was typed", async ({
  lab,
  page,
}) => {
  await lab.open(SPECK);
  await lab.press('Try your own');
  await page.getByLabel(/^Key/).fill('11'.repeat(16));
  await page.goto(`${lab.url}#/lessons/first-instructions/watch-it-run`);
  await lab.press('Go to the first instruction');
  await expect(position(page)).toContainText('mov r19, r18');
  await expect(page.locator('[data-register="18"]')).toHaveAccessibleName(/= b4/);
  await expect(page.getByLabel(/^Key/)).toHaveCount(0);
});

test('the first wrong bit is shown again on a return to its call', async ({ lab, page }) => {
  const SALSA = 'salsa20/plain.S';
  await lab.open(SALSA);
  await lab.replaceText(shippedText(SALSA).replace('line c, b, a, 9', 'line c, b, d, 9'));
  await lab.press('Debug from here');
  const finding = page
    .getByRole('tabpanel', { name: 'Look inside' })
    .getByRole('region', { name: 'First wrong bit' });
  await expect(finding).toBeVisible();
  const [, cycle] = /Cycle ([\d,]+)/.exec(await position(page).textContent());
  for (const [key, count] of [
    ['ArrowUp', 0],
    ['ArrowDown', 1],
  ]) {
    await page.getByRole('textbox', { name: 'call' }).press(key);
    await expect(position(page)).toContainText('Cycle 0 of');
    await page.getByRole('slider', { name: 'Cycle' }).fill(cycle.replaceAll(',', ''));
    await expect(position(page)).toContainText(`Cycle ${cycle} of`);
    await expect(finding).toHaveCount(count);
  }
});

test('the line to run to does not outlive its file', async ({ lab, page }) => {
  await lab.open();
  await lab.drop(onDisk('mine', { 'old.S': '1: inc r18\nbrne 1b\nret\n' }));
  await lab.expectOpen('mine');
  await lab.expectStatus('unchecked');
  await goToLine(page, 2);
  await rename(lab, /old\.S/, 'new.S');
  await lab.lookInside();
  await expect(page.locator('.state-view')).toBeVisible();
  await page.keyboard.press('Control+F10');
  await expect(position(page)).toContainText(/Cycle 3 .*inc r18 new\.S:1/);
});

test('a breakpoint comes back to its line when a cut of that line is undone', async ({ lab, page }) => {
  await lab.open(SPECK);
  const line = lineOf(shippedText(SPECK), 'adc  x2, y2');
  await goToLine(page, line);
  await page.keyboard.press('F9');
  await page.keyboard.press('ControlOrMeta+X');
  await lab.expectStatus('wrong');
  await page.keyboard.press('ControlOrMeta+Z');
  await lab.expectStatus('pass');
  await page.keyboard.press('F5');
  await expect(position(page)).toContainText(`plain.S:${line}`);
});

test('an undone cut parts the breakpoints that it joined, and keeps those set and cleared since', async ({
  lab,
  page,
}) => {
  await lab.open();
  await lab.replaceText('inc r18\ninc r19\ninc r20\ninc r21\ninc r22\ninc r23\ninc r24\nret\n');
  const toggle = async (...lines) => {
    for (const line of lines) {
      await goToLine(page, line);
      await page.keyboard.press('F9');
    }
  };
  await toggle(2, 3, 6);
  await goToLine(page, 2);
  for (const key of ['Shift+ArrowDown', 'Shift+ArrowDown', 'Delete']) await page.keyboard.press(key);
  await toggle(4, 5);
  await page.keyboard.press('ControlOrMeta+Z');
  for (const stop of ['inc r19', 'inc r20', 'inc r24', 'the end']) {
    await page.keyboard.press('F5');
    await expect(position(page)).toContainText(stop);
  }
});

for (const [key, from, to] of [
  ['Alt+ArrowDown', 3, 3],
  ['Alt+ArrowUp', 5, 5],
  ['Alt+ArrowDown', 4, 6],
]) {
  test(`a breakpoint stays with its instruction when ${key} moves line ${from}`, async ({ lab, page }) => {
    await lab.open();
    await lab.replaceText('  inc r18\n  inc r19\n  inc r20\n  inc r21\n  inc r22\n  inc r23\n  ret\n');
    await goToLine(page, 4);
    await page.keyboard.press('F9');
    await goToLine(page, from);
    await page.keyboard.press(key);
    await page.keyboard.press(key);
    await page.keyboard.press('F5');
    await expect(position(page)).toContainText(`inc r21 bitsliced.S:${to}`);
  });
}

for (const [motion, key] of [
  ['over', 'F10'],
  ['out', 'Shift+F11'],
  ['to a layer', 'Alt+L'],
  ['to a round', 'Alt+R'],
]) {
  test(`a step ${motion} passes all of a macro that was just edited`, async ({ lab, page }) => {
    await lab.open();
    await lab.replaceText(
      '.macro count\ninc r18\n.endm\n; @layer one\ncount\n; @layer two\n; @round\ninc r19\nret\n',
    );
    await lab.lookInside();
    await expect(position(page)).toContainText('Cycle 0 of 6');
    await goToLine(page, 2);
    await page.keyboard.insertText('nop\nnop\n');
    await page.keyboard.press(key);
    await expect(position(page)).toContainText(/Cycle 3 of 8.*inc r19/);
  });
}

test('a breakpoint stays on its line when the whole file is pasted over', async ({ lab, page }) => {
  await lab.open(SPECK);
  const line = lineOf(shippedText(SPECK), 'adc  x2, y2');
  await goToLine(page, line);
  await page.keyboard.press('F9');
  await lab.replaceText(`; One line more,\n; and then a second one, which is longer.\n${shippedText(SPECK)}`);
  await page.keyboard.press('F5');
  await expect(position(page)).toContainText(`plain.S:${line + 2}`);
});

test('the place outlasts an edit that makes the call shorter for a while', async ({ lab, page }) => {
  await lab.open();
  await lab.replaceText('ldi r18, 27\n1: dec r18\nbrne 1b\nnop\nret\n');
  await goToLine(page, 4);
  await page.keyboard.press('Alt+K');
  await expect(position(page)).toContainText('Cycle 81 of 86');
  await goToLine(page, 1);
  await page.keyboard.press('End');
  await page.keyboard.press('Backspace');
  await expect(position(page)).toContainText('Cycle 11 of 11');
  await page.keyboard.insertText('8');
  await expect(position(page)).toContainText('Cycle 82 of 89');
});

test('a set-up that fails is not passed off as the entry that was asked for', async ({ lab, page }) => {
  await lab.open(SPECK);
  await lab.replaceText(shippedText(SPECK).replace('@context 108', '@context 100'));
  await lab.expectStatus('wrong');
  await lab.lookInside();
  const notice = page.getByText('This is setup. It fails, so encrypt is never called.');
  await expect(notice).toBeVisible();
  await page.getByRole('radio', { name: 'setup', exact: true }).click();
  await expect(position(page)).toContainText('Cycle 0 of');
  await expect(notice).toBeHidden();
});

test('own data that ends inside a block is said to be filled up', async ({ lab, page }) => {
  await lab.open(SPECK);
  await lab.lookInside();
  await lab.choose('on', 'Your own input');
  const data = page.getByRole('textbox', { name: 'Data' });
  await data.fill('aabbccddeeff99');
  await expect(data).toHaveAccessibleDescription(/has 7 of 8 bytes\. Zeros fill it/);
  await data.fill('aabbccddeeff9900');
  await expect(data).toHaveAccessibleDescription('');
});

test('typing in a file that a step has opened goes to the marked line', async ({ lab, page }) => {
  await lab.open(SPECK);
  await goToLine(page, lineOf(shippedText(SPECK), '.rept 3\n    rotate_left') + 1);
  await page.keyboard.press('Control+F10');
  await expect(openFile(page)).toContainText('words.inc');
  const [, line] = /words\.inc:(\d+)/.exec(await position(page).textContent());
  await page.keyboard.insertText('; here\n');
  expect(lineOf(await lab.text(), '; here')).toBe(Number(line));
});
