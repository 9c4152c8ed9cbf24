import { expect, goToLine, lineOf, openFile, position, shippedText, test } from './lab.ts';

const register = (page, number) => page.locator(`[data-register="${number}"]`);
const rowsOf = (list, role) =>
  list.getByRole(role).evaluateAll((rows) => rows.map((row) => row.ariaLabel).join('; '));

test('the debugger runs to a breakpoint, steps both ways, and says who wrote a register', async ({
  lab,
  page,
}) => {
  await lab.open();
  const line = lineOf(shippedText(), '    com  x4');
  await goToLine(page, line);
  await page.keyboard.press('F9');
  await expect(page.locator('.breakpoint')).toHaveCount(1);
  await page.keyboard.press('F5');
  await expect(position(page)).toContainText(`sbox, 1st roundcom r22 bitsliced.S:${line}`);
  await expect(page.locator('.next-line')).toBeInViewport();
  await expect(register(page, 22)).toHaveAccessibleName(/^r22 x4 = /);

  const before = await position(page).textContent();
  const [, held] = /= (\w\w)/.exec(await register(page, 22).getAttribute('aria-label'));
  const complement = (255 - Number.parseInt(held, 16)).toString(16).padStart(2, '0');
  await page.keyboard.press('F11');
  await expect(register(page, 22)).toHaveAccessibleName(new RegExp(`= ${complement}, changed`));
  await page.keyboard.press('Alt+Shift+I');
  await expect(position(page)).toHaveText(before);
  await expect(register(page, 22)).toHaveAccessibleName(new RegExp(`= ${held}`));

  await register(page, 22).click({ position: { x: 5, y: 5 } });
  await expect(page.getByRole('status', { name: 'Last writer' })).toContainText(
    `r22 was last written by mov r22, r19 at bitsliced.S:${line - 3}`,
  );
  await page.getByRole('button', { name: 'Go there' }).click();
  await expect(position(page)).toContainText('mov r22, r19');

  await page.getByRole('radio', { name: 'Code' }).click();
  expect(await rowsOf(page.getByRole('list', { name: 'Macro and call stack' }), 'listitem')).toMatch(
    /sbox.*nibble.*present80_encrypt8/,
  );
  const current = page.getByRole('list', { name: 'Disassembly' }).locator('[aria-current]');
  await expect(current).toHaveAccessibleName(/63 2f mov r22, r19$/);
  await current.getByRole('button', { name: `bitsliced.S:${line - 3}` }).click();
  await expect(page.locator('.selected-line')).toHaveCount(1);

  await page.getByRole('button', { name: 'Next round' }).click();
  await expect(position(page)).toContainText('2nd round');
  await page.keyboard.press('Shift+F5');
  await expect(position(page)).toContainText('1st roundcom r22');

  await page.keyboard.press('F1');
  await expect(page.getByRole('menuitem', { name: /Step over/ })).toContainText('F10Alt+O');
  await page.keyboard.type('next lay');
  await expect(page.getByRole('menuitem')).toHaveCount(1);
  await page.getByRole('menuitem').click();
  await expect(position(page)).toContainText('permute, 1st round');
});

test('a breakpoint moves with its line, and the debugger follows an edit', async ({ lab, page }) => {
  await lab.open();
  await lab.replaceText('nop\ninc r18\nret\n');
  await goToLine(page, 2);
  await page.keyboard.press('Alt+B');
  await lab.lookInside();
  await goToLine(page, 1);
  await page.keyboard.insertText('nop\nnop\n');
  await expect(position(page)).toContainText('of 8');
  await page.keyboard.press('Alt+G');
  await expect(position(page)).toContainText(/Cycle 3 .*inc r18 bitsliced\.S:4/);
});

test('each kernel keeps its breakpoints over a reload, until they are cleared', async ({ lab, page }) => {
  await lab.open('speck/plain.S');
  await goToLine(page, 3);
  await page.keyboard.press('F9');
  const marks = page.locator('.breakpoint');
  await expect(marks).toHaveCount(1);
  await lab.open('simon/plain.S');
  await expect(lab.editor).toContainText('simon');
  await expect(marks).toHaveCount(0);
  await lab.open('speck/plain.S');
  await expect(marks).toHaveCount(1);
  await page.reload();
  await expect(marks).toHaveCount(1);

  await lab.lookInside();
  await lab.press('List the commands');
  await page.getByRole('menuitem', { name: 'Clear all breakpoints' }).click();
  await expect(marks).toHaveCount(0);
});

test("any call of an input can be chosen, and a round key's writer is found in the set-up", async ({
  lab,
  page,
}) => {
  await lab.open('speck/fast.S');
  await page.getByRole('button', { name: 'Try your own' }).click();
  await page.getByLabel('Data').fill(`${'11'.repeat(8)}${'22'.repeat(8)}${'33'.repeat(8)}`);
  await page.getByRole('button', { name: 'Debug this input' }).click();
  await page.getByRole('radio', { name: 'Memory' }).click();
  const data = page.getByRole('region', { name: 'data' }).getByRole('group');
  await expect(data).toHaveAccessibleName(/:( 11){8}$/);
  const call = page.getByRole('textbox', { name: 'call' });
  await call.press('ArrowUp');
  await expect(data).toHaveAccessibleName(/:( 22){8}$/);
  await call.fill('1');
  await page.keyboard.press('F11');
  await expect(data).toHaveAccessibleName(/:( 11){8}$/);
  await expect(position(page)).toContainText(/Cycle [1-9] of/);
  await call.fill('9');
  await call.press('Enter');
  await expect(data).toHaveAccessibleName(/:( 33){8}$/);
  await expect(call).toHaveValue('3');
  await lab.expectAccessible();

  await page.getByRole('region', { name: 'ctx' }).getByRole('button').first().click();
  const writer = page.getByRole('status', { name: 'Last writer' });
  await expect(writer).toContainText(/ctx\S* was last written by st.* of setup\./);
  const [, instruction, cycle] = /by (.*) at .*cycle (\d+)/.exec(await writer.textContent());
  await lab.press('Go there');
  await expect(page.getByRole('radio', { name: 'setup' })).toBeChecked();
  await expect(page.getByRole('button', { name: 'Step', exact: true })).toBeFocused();
  await expect(position(page)).toContainText(`Cycle ${cycle} of`);
  await expect(position(page)).toContainText(instruction);
});

test("the scrubber reaches the end, where memory holds the answer to one's own input", async ({
  lab,
  page,
}) => {
  await lab.open('present/plain.S');
  await page.getByRole('button', { name: 'Try your own' }).click();
  await page.getByLabel('Data').fill('5579c1387b228445');
  await lab.verdict.getByRole('radio', { name: 'decrypt' }).click();
  await page.getByRole('button', { name: 'Debug this input' }).click();
  await page.getByRole('radio', { name: 'Memory' }).click();
  const data = page.getByRole('region', { name: 'data' });
  await expect(data.getByRole('group')).toHaveAccessibleName(/: 55 79 c1 38 7b 22 84 45$/);
  await expect(page.getByRole('region', { name: 'flash sbox' })).toContainText('0c05060b');
  await page.getByLabel('Cycle', { exact: true }).press('End');
  await expect(position(page)).toContainText('the end');
  await expect(data.getByRole('group')).toHaveAccessibleName(/:( 00){8}$/);
  await data.getByRole('button').first().click();
  await expect(page.getByRole('status', { name: 'Last writer' })).toContainText(
    'data was last written by st -X, r25',
  );
  await page
    .getByRole('status', { name: 'Last writer' })
    .getByRole('button', { name: 'Close' })
    .press('Enter');
  await expect(data.getByRole('button').first()).toBeFocused();
});

test('Z is named by the memory that it reads, and a flag by its own writer', async ({ lab, page }) => {
  await lab.open();
  // The table covers the addresses of all the buffers.
  await lab.replaceText('sec\ninc r18\nmovw r30, r24\nlpm r0, Z\nld r0, Z\nret\ntable: .skip 2400\n');
  await expect(lab.verdict).toContainText('ran with no trap');
  await lab.lookInside();
  for (let step = 0; step < 3; step++) await page.keyboard.press('F11');
  const pointers = page.locator('.pointers [role=img]');
  await expect(pointers).toHaveAccessibleName(/Z = \w+, flash table\+\d+;/);
  await page.keyboard.press('F11');
  await expect(pointers).toHaveAccessibleName(/Z = \w+, ctx;/);
  await pointers.hover();
  await expect(pointers).toHaveAttribute('title', /Z = \w+, ctx;/);

  const flags = page.getByRole('button', { name: /^Flags set/ });
  const writer = page.getByRole('status', { name: 'Last writer' });
  await flags.click({ position: { x: 105, y: 5 } });
  await expect(writer).toContainText('C was last written by sec');
  await flags.press('Enter');
  await expect(writer).toContainText('SREG was last written by inc r18');
});

test('the gutter counts the entry that is debugged', async ({ lab, page }) => {
  await lab.open();
  await lab.replaceText('; @entry encrypt\nforth: ret\n; @entry decrypt\nback: ret\n');
  const rows = page.locator('.gutter [data-line]');
  await expect(rows).toHaveAttribute('data-line', '2');
  await lab.lookInside();
  await page
    .getByRole('radiogroup', { name: 'Entry to debug' })
    .getByRole('radio', { name: 'decrypt' })
    .click();
  await expect(rows).toHaveAttribute('data-line', '4');
  await page.getByRole('tab', { name: 'Results' }).click();
  await expect(rows).toHaveAttribute('data-line', '2');
});

test('the state view names bits, ties both sides together, and reads a circuit', async ({ lab, page }) => {
  await lab.open();
  await goToLine(page, lineOf(shippedText(), '    or   x1, x3'));
  await page.keyboard.press('Control+F10');
  await expect(register(page, 21)).toHaveAccessibleName(/: bit 3, blocks 0–7$/);
  await expect(register(page, 22)).toHaveAccessibleName(/: x1 ⊕ x2/);

  const readout = page.getByRole('status', { name: 'The bit pointed at' });
  const [registers, logical] = [page.getByLabel('Bits of r16 to r31'), page.getByLabel("The cipher's state")];
  const drawn = (canvas) => canvas.evaluate((element) => element.toDataURL());
  const unlit = await Promise.all([registers, logical].map(drawn));
  await registers.hover({ position: { x: 1 + 4 * 12 + 6, y: 5 * 15 + 7 } });
  await expect(readout).toHaveText(
    /^r21, bit 3 = [01]: block 3, state bit 3, after the key addition of round 1$/,
  );
  expect(await drawn(logical)).not.toBe(unlit[1]);

  await readout.hover();
  await logical.focus();
  for (const key of [...Array(4).fill('ArrowDown'), ...Array(12).fill('ArrowRight')])
    await page.keyboard.press(key);
  await expect(readout).toHaveText(
    /^Block 0, state bit 3, after the key addition of round 1 = [01]: in r21, bit 0$/,
  );
  expect(await drawn(registers)).not.toBe(unlit[0]);

  await page.getByRole('radio', { name: 'position' }).click();
  expect(await drawn(registers)).not.toBe(unlit[0]);
  await lab.expectAccessible();
  await page.emulateMedia({ colorScheme: 'dark' });
  for (const view of ['State', 'Memory', 'Code']) {
    await page.getByRole('radio', { name: view }).click();
    await lab.expectAccessible();
  }
});

test('the bit that is pointed at is let go when its grid goes', async ({ lab, page }) => {
  await lab.open();
  const text = shippedText().replace(
    '    or   x1, x3',
    '    push r1\n    push x3\n    pop x3\n    pop r1\n$&',
  );
  await lab.replaceText(text);
  await goToLine(page, lineOf(text, '    pop x3'));
  await lab.expectStatus('pass');
  await page.keyboard.press('Control+F10');
  const readout = page.getByRole('status', { name: 'The bit pointed at' });
  const stack = page.getByLabel('Bits of stack');
  await stack.hover({ position: { x: 3, y: 3 } });
  await expect(readout).toHaveText(/state bit \d+, after the key addition of round 1$/);
  const said = await readout.textContent();
  await page.keyboard.press('F11');
  await expect(stack).toBeHidden();
  await expect(readout).toHaveText(/^Point at a bit/);
  await page.keyboard.press('Control+F11');
  await readout.hover();
  await stack.hover({ position: { x: 3, y: 3 } });
  await expect(readout).toHaveText(said);

  await page.getByLabel("The cipher's state").hover({ position: { x: 100, y: 30 } });
  await expect(readout).toHaveText(/^Block 0, state bit/);
  await page.getByRole('radio', { name: 'Memory' }).press('Space');
  await expect(readout).toHaveCount(0);
  await page.mouse.move(0, 0);
  await page.getByRole('radio', { name: 'State' }).press('Space');
  await expect(readout).toHaveText(/^Point at a bit/);
});

test('the first wrong bit is named, and opens the debugger at the last good moment', async ({
  lab,
  page,
}) => {
  await lab.open();
  await lab.replaceText(shippedText().replace('    or   x1, x4', '    and  x1, x4'));
  const finding = lab.verdict.getByRole('region', { name: 'First wrong bit' });
  await expect(finding).toContainText(/State bits 2, 6, 10.*after the S-boxes of round 1/);
  await finding.getByRole('button', { name: 'Debug from here' }).click();
  await expect(position(page)).toContainText('1st round');
  await expect(page.getByRole('button', { name: /Vector 1 on/ })).toBeVisible();
  await expect(register(page, 18)).toHaveAccessibleName(/: bit 0, blocks 0–7$/);
});

test('a first wrong bit in the set-up is shown in the debugger too', async ({ lab, page }) => {
  await lab.open('aes/plain.S');
  await page.getByRole('button', { name: 'schedule.inc', exact: true }).click();
  await lab.replaceText(shippedText('aes/schedule.inc').replace(/(ldi +r22), 1/, '$1, 2'));
  await lab.press('Debug from here');
  await expect(page.getByRole('radio', { name: 'setup', exact: true })).toBeChecked();
  await expect(page.locator('.inside').getByRole('region', { name: 'First wrong bit' })).toContainText(
    'round key of round 1',
  );
});

test('a misplaced bit is shown where it meets the wrong partner', async ({ lab, page }) => {
  await lab.open('speck/plain.S');
  await lab.replaceText(
    shippedText('speck/plain.S').replace('.rept 3\n    rotate_left', '.rept 2\n    rotate_left'),
  );
  const finding = page.getByRole('region', { name: 'First wrong bit' });
  await expect(finding).toContainText('meets bit 32; in the cipher it meets bit 33.');
  await finding.getByRole('button', { name: 'See them meet' }).click();
  await expect(position(page)).toContainText('1st round');
  await expect(page.getByRole('tabpanel', { name: 'Look inside' })).toContainText('in the cipher it meets');
  await expect(page.getByRole('button', { name: 'Step', exact: true })).toBeFocused();

  const [before, box] = [await position(page).textContent(), await register(page, 18).boundingBox()];
  await page.keyboard.press('F11');
  await expect(position(page)).not.toHaveText(before);
  expect(await register(page, 18).boundingBox()).toEqual(box);
  await lab.press('Hide the first wrong bit');
  await expect(finding).toHaveCount(0);
  await expect(page.getByRole('button', { name: 'Step', exact: true })).toBeFocused();
});

test('the debugger keeps its step over a broken build, and leaves the editor to the typing', async ({
  lab,
  page,
}) => {
  const settled = async () => {
    await expect(page.locator('.state-view[data-named]')).toBeVisible();
    await expect(page.locator('canvas[data-shown]')).toHaveCount(0);
  };
  await lab.open('present/plain.S');
  await lab.lookInside();
  await expect(page.locator('.state-view[data-named]')).toBeVisible();
  await page.goto(`${lab.url}#/kernel/chacha20/plain.S`);
  await expect(lab.editor).toContainText('chacha20');
  await expect(position(page)).toContainText('convention.inc');
  await settled();
  await expect(openFile(page)).toContainText('plain.S');

  await page.keyboard.press('F11');
  await expect(openFile(page)).toContainText('convention.inc');
  const stood = await position(page).textContent();
  await page.getByRole('navigation', { name: 'Files' }).getByText('plain.S').click();
  await lab.replaceText(`${shippedText('chacha20/plain.S')}oops`);
  await expect(page.getByRole('tabpanel', { name: 'Look inside' })).toContainText('does not build');
  await lab.replaceText(shippedText('chacha20/plain.S'));
  await expect(position(page)).toHaveText(stood);
  await settled();
  await expect(openFile(page)).toContainText('plain.S');
});

test('a wrong store is among the lines that feed the first wrong bit', async ({ lab }) => {
  await lab.open('salsa20/fast.S');
  const right = 'std  Y + 4 * \\i + \\byte, \\name\\byte';
  const text = shippedText('salsa20/fast.S');
  await lab.replaceText(text.replace(right, 'std  Y + 4 * \\i + \\byte, r0'));
  await expect(lab.verdict.getByRole('region', { name: 'First wrong bit' })).toContainText(
    new RegExp(`Fed by: .*fast\\.S:[\\d, –]*\\b${lineOf(text, right)}(?!\\d)`),
  );
});

test('a kernel that counts on its address passes with a warning on its line', async ({ lab }) => {
  await lab.open('present/plain.S');
  await lab.replaceText(shippedText('present/plain.S').replace('.balign 32\n', ''));
  await expect(lab.verdict).toContainText('This misses sbox when the linker puts it at 0x0052');
});

test('a trapped vector opens at the trap, and what cannot be told is said', async ({ lab, page }) => {
  await lab.open();
  await lab.replaceText('; @cipher present-80\n; @entry encrypt\nstart: ret\n');
  await expect(lab.verdict).toContainText('The first wrong bit cannot be told.');
  await lab.replaceText(shippedText().replace('ldi  count, 8', 'ldi  count, 9'));
  await expect(lab.verdict).toContainText('A call was stopped');
  await page.getByRole('button', { name: 'Debug Vector 1, encrypt' }).click();
  await expect(position(page)).toContainText('the end');
  await expect(page.getByRole('tabpanel', { name: 'Look inside' })).toContainText('past the end of data');
});

test('timing tells a balanced branch from one that varies, on its line', async ({ lab, page }) => {
  const doubling = (extra) => `movw r30, r22\nld r24, Z\nlsl r24\nbrcc 1f\neor r24, r22\n${extra}1: ret\n`;
  const timing = page.getByRole('region', { name: 'Timing' });
  await lab.open();
  await expect(timing).toContainText(
    /Constant time.*Balanced branch.*Secret index|Constant time.*Secret index.*Balanced branch/,
  );
  await lab.replaceText(doubling(''));
  await expect(timing).toContainText(
    /Constant timebitsliced\.S:4 Balanced branch.*From the data → bitsliced\.S:2 → bitsliced\.S:3$/,
  );
  await expect(page.locator('.squiggly-info')).toHaveCount(1);
  await lab.replaceText(doubling('nop\n'));
  await expect(timing).toContainText(/Time varies.*bitsliced\.S:4 Variable time/);
  await expect(page.locator('.squiggly-warning')).toHaveCount(1);
});

test('text that does not run is not called constant in time', async ({ lab, page }) => {
  const timing = page.getByRole('region', { name: 'Timing' });
  await lab.open();
  await expect(timing).toContainText('Constant time');
  await lab.replaceText(`oops\n${shippedText()}`);
  await expect(timing).toContainText(/^TimingNot checkedThese findings.* an earlier version\./);
  await expect(timing).not.toContainText('Constant time');
  await expect(timing.locator('[data-kind]:not([inert])')).toHaveCount(0);
  await lab.replaceText(shippedText());
  await expect(timing).toContainText('Constant time');
  await expect(timing.locator('[inert]')).toHaveCount(0);
  await lab.replaceText('; @entry encrypt at=reset stop=end\nreset: nop\n1: rjmp 1b\n');
  await expect(timing).toBeHidden();
});
