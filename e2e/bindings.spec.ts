import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { native } from '../reference/avr-gcc.ts';
import { expect, Lab, onDisk, openFile, shippedText, test } from './lab.ts';

const form = ({ page }: Lab) => page.getByRole('dialog', { name: 'Bindings' });
async function fill(lab: Lab, role: string, fields: Record<string, string>) {
  const entry = form(lab).getByRole('group', { name: role, exact: true });
  for (const [label, text] of Object.entries(fields))
    await entry.getByLabel(label, { exact: true }).fill(text);
}

async function expectLabelled(lab: Lab) {
  await lab.lookInside();
  await expect(lab.page.locator('[data-register="7"]')).toHaveAccessibleName(/63–56|56–63/);
}

test.describe('with the site kept offline', () => {
  test.use({ serviceWorkers: 'allow' });

  test("an Atmel project is dropped, bound, shared, and opened offline in another's browser", async ({
    lab,
    page,
    browser,
  }) => {
    await lab.open();
    await lab.drop('e2e/atmel-project');
    await lab.expectOpen('atmel-project');
    await lab.expectStatus('unchecked');

    await lab.press('Name its cipher and bind it');
    await lab.choose('Cipher', 'Speck-64/128');
    await fill(lab, 'encrypt', { 'Starts at': 'reset', 'Stops at': 'end', Key: 'ram:key', Data: 'r7-r0' });
    await expect(form(lab).getByRole('region', { name: 'Another byte order' })).toContainText(
      'reads the key with all its bytes reversed',
    );
    await lab.expectAccessible();
    await lab.press('Bind it so');
    await expect(form(lab).locator('.status-chip')).toHaveText('Pass');
    await lab.press('Write speck.lab');
    await lab.expectStatus('pass');
    expect(await lab.text()).toContain('@entry encrypt at=reset stop=end key=ram:key:reversed data=r7-r0');
    await expect(page.getByRole('region', { name: 'Cost' })).toContainText('Outside the C convention');
    const cycles = await lab.figure('Cycles per call').locator('b').textContent();
    await expectLabelled(lab);
    const link = await lab.shareLink();

    const fresh = await browser.newContext({ serviceWorkers: 'allow' });
    const other = new Lab(await fresh.newPage(), link);
    await other.open();
    await other.expectStatus('pass');
    await other.keptOffline();
    await fresh.setOffline(true);
    await other.page.reload();
    await other.expectOpen('atmel-project');
    await other.expectStatus('pass');
    await expect(other.figure('Cycles per call').locator('b')).toHaveText(cycles);
    await expectLabelled(other);
    await fresh.close();
  });
});

test('C gets a command whose ELF file is bound, checked and profiled by symbol', async ({ lab, page }) => {
  const folder = onDisk('c', { 'present.c': readFileSync('kernels/present/compiled.c') });
  await lab.open();
  await lab.drop(join(folder, 'present.c'));
  const [program, ...words] = (await page.getByRole('dialog').getByRole('textbox').inputValue()).split(' ');
  await lab.press('Close');
  await native(
    program,
    words.map((word) => (word.startsWith('present.') ? join(folder, word) : word)),
  );

  await lab.drop(join(folder, 'present.elf'));
  await lab.expectOpen('present');
  await lab.press('Bindings');
  await lab.choose('Cipher', 'PRESENT-80');
  await form(lab).getByLabel('Bytes of context').fill('256');
  await lab.press('Add setup');
  await fill(lab, 'setup', { 'Starts at': 'present80_setup' });
  await fill(lab, 'encrypt', { 'Starts at': 'present80_encrypt' });
  await lab.press('Write present.lab');
  await lab.expectStatus('pass');
  await expect(page.getByRole('region', { name: 'Layers' })).toContainText('present80_encrypt');
});

test('a program that is not bound is debugged with no fields for an input', async ({ lab, page }) => {
  await lab.open();
  await lab.drop('e2e/atmel-project');
  await lab.expectStatus('unchecked');
  await lab.lookInside();
  await expect(page.getByText('This program takes no key or data until it is bound.')).toBeVisible();
  await expect(page.getByRole('textbox', { name: 'Data' })).toBeHidden();
});

test('the verdict offers the byte order that passes', async ({ lab }) => {
  await lab.open('speck/fast.S');
  await lab.replaceText(
    shippedText('speck/fast.S').replace('@entry encrypt', '@entry encrypt data=arg2:le4'),
  );
  await lab.expectStatus('wrong');
  await lab.press('Bind it so');
  await lab.expectStatus('pass');
});

test('selected lines are measured with no cipher, and nothing changes', async ({ lab, page }) => {
  const text = 'ldi r16, 3\n1: dec r16\nbrne 1b\nld r0, X\nret\n';
  await lab.open();
  await lab.replaceText(text);
  await lab.expectStatus('wrong');
  await page.keyboard.press('ControlOrMeta+Home');
  for (let line = 0; line < 4; line++) await page.keyboard.press('Shift+ArrowDown');
  await page.keyboard.press('Alt+M');
  const dialog = page.getByRole('dialog', { name: /lines 1 to 4/ });
  await expect(dialog.getByRole('status')).toHaveText('11 cycles in 8 bytes of flash');
  await lab.expectAccessible();
  await dialog.getByLabel('Registers to load first').fill('X:0x30');
  await expect(dialog.getByRole('alert')).toContainText('Line 4');
  await lab.press('Close');
  expect(await lab.text()).toBe(text);
});

test('the form keeps what another tab writes meanwhile, and what is typed in it', async ({
  lab,
  context,
  site,
}) => {
  await lab.open('speck/plain.S');
  await lab.press('Bindings');
  await lab.press('Write plain.lab');
  await expect(openFile(lab.page)).toContainText('plain.lab');
  const written = await lab.text();
  await lab.press('Bindings');
  await form(lab).getByLabel('Bytes of context').fill('120');
  const second = new Lab(await context.newPage(), site.url);
  await second.open('speck/plain.S');
  await expect(openFile(second.page)).toContainText('plain.lab');
  await second.replaceText(`${written}@align 16\n`);
  await lab.page.bringToFront();
  await expect(form(lab).getByLabel('Alignment of buffers')).toHaveValue('16');
  await expect(form(lab).getByRole('alert')).toHaveCount(0);
  await second.replaceText(`${written.replace(/@context.*/, '@context 130')}@align 16\n`);
  await lab.page.bringToFront();
  const clash = 'Another tab has also changed @context. What you see here will be written.';
  await expect(form(lab).getByRole('alert')).toHaveText(clash);
  await form(lab).getByLabel('Alignment of buffers').fill('');
  await form(lab).getByLabel('Alignment of buffers').fill('16');
  await expect(form(lab).getByRole('alert')).toHaveText(clash);
  await lab.press('Write plain.lab');
  await expect(lab.editor).toContainText(/@context.120.*@align.16/);
});

test("the browser's Back closes the form, which is of the kernel that is left", async ({ lab, page }) => {
  await lab.open('simon/plain.S');
  await lab.open('speck/plain.S');
  await lab.press('Bindings');
  await expect(form(lab).getByLabel('Bytes of context')).toBeVisible();
  await page.goBack();
  await expect(form(lab)).toBeHidden();
  await expect(lab.editor).toContainText('simon');
});
