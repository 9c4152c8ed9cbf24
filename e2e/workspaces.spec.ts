import { readFileSync } from 'node:fs';
import { strToU8, zipSync } from 'fflate';
import { expect, Lab, onDisk, openFile, shippedText, test } from './lab.ts';

const CALLER =
  '#include "count.h"\n; @entry encrypt\n.global start\nstart:\n; @layer work\nrcall delay\nret\n';
const DELAY = '#include "count.h"\n.global delay\ndelay:\n.rept COUNT\nnop\n.endr\nret\n';
const COUNT = '#ifndef COUNT\n#define COUNT 5\n#endif\n';
const PROJECT = { 'src/main.S': CALLER, 'src/delay.S': DELAY, 'include/count.h': COUNT };

async function create(lab, name, cipher = /^None/) {
  await lab.press('Workspaces');
  await lab.press('New');
  await lab.page.getByRole('textbox', { name: 'Name' }).fill(name);
  await lab.choose('Cipher', cipher);
  await lab.press('Create');
  await lab.expectOpen(name);
}

async function act(lab, place, action) {
  await lab.press(`Actions for ${place}`);
  await lab.page.getByRole('menuitem', { name: action }).click();
}

/** The cycles of PROJECT: `rcall`, the `nop`s and two `ret`s. */
async function expectNops(lab, count) {
  await lab.expectStatus('unchecked');
  await expect
    .poll(async () => Object.values(await lab.layerCycles()).reduce((sum, cycles) => sum + cycles, 0))
    .toBe(3 + count + 8);
}

test('a workspace is made from a template, renamed, duplicated, deleted and brought back', async ({
  lab,
  page,
}) => {
  await lab.open();
  await create(lab, 'First', /^ChaCha20/);
  await lab.expectStatus('wrong');
  await expect(lab.editor).toContainText('TODO');
  await lab.replaceText('; mine\nret\n');
  await lab.press('Workspaces');
  await lab.press('Rename First');
  await page.getByRole('textbox', { name: 'New name' }).fill('Second');
  await page.keyboard.press('Enter');
  await lab.press('Duplicate Second');
  await lab.expectOpen('Copy of Second');
  await lab.press('Delete Second');
  await expect(page.getByRole('list', { name: 'Deleted workspaces' })).toContainText('Second');
  await page.reload();
  await lab.expectOpen('Copy of Second');
  await lab.replaceText('; the copy\nret\n');
  await lab.press('Workspaces');
  await lab.press('Delete Copy of Second');
  await lab.press('Erase Copy of Second');
  await lab.expectAccessible();
  await lab.press('Erase for good');
  await lab.press('Bring back Second');
  await expect(page.getByRole('dialog').getByRole('listitem')).toHaveCount(1);
  await lab.press('Second');
  await lab.expectOpen('Second');
  expect(await lab.text()).toBe('; mine\nret\n');
});

test("another tab's workspaces are listed, and its edit outlives a deletion", async ({
  lab,
  context,
  site,
}) => {
  await lab.open();
  const second = new Lab(await context.newPage(), site.url);
  await second.open();
  await create(second, 'Theirs');
  await lab.page.bringToFront();
  await lab.press('Workspaces');
  await lab.press('Delete Theirs');
  await second.page.bringToFront();
  await expect(second.page.getByRole('alert').filter({ hasText: 'is deleted' })).toBeVisible();
  await second.replaceText('; still wanted\nret\n');
  await lab.page.bringToFront();
  await lab.press('Theirs');
  await expect(lab.editor).toContainText('wanted');
});

test('a dropped folder is linked, finds its headers, and takes -D', async ({ lab, page }) => {
  await lab.open();
  await lab.drop(onDisk('delay', { ...PROJECT, 'README.md': 'Delay', '.git/HEAD': 'ref' }));
  await lab.expectOpen('delay');
  await expectNops(lab, 5);
  await lab.press('Files and options');
  await expect(page.getByLabel('Include folders')).toHaveValue('include');
  await page.getByLabel('Macros').fill('-DCOUNT=9');
  await lab.press('Close');
  await expectNops(lab, 9);
  await page.reload();
  await expectNops(lab, 9);
});

test('files and folders are renamed, unlinked and removed, and a removal can be undone', async ({
  lab,
  page,
}) => {
  await lab.open();
  await lab.press('Workspaces');
  const chooser = page.waitForEvent('filechooser');
  await lab.press('Open a folder');
  await (await chooser).setFiles(onDisk('delay', PROJECT));
  await lab.expectOpen('delay');
  await lab.press('Files and options');
  await act(lab, 'include', 'Rename or move');
  await page.getByRole('textbox', { name: 'New path' }).fill('../out');
  await page.keyboard.press('Enter');
  await expect(page.getByRole('dialog').getByRole('alert')).toContainText('must stay inside');
  await lab.expectAccessible();
  await page.getByRole('textbox', { name: 'New path' }).fill('lib/headers');
  await page.keyboard.press('Enter');
  await expect(page.getByLabel('Include folders')).toHaveValue('lib/headers');
  await act(lab, 'src/delay.S', 'Do not link it');
  await expect(page.locator('.verdict')).toHaveAttribute('data-status', 'error');
  await act(lab, 'src/delay.S', 'Link it');
  await act(lab, 'lib', 'Remove');
  await lab.press('Close');
  await expect(lab.verdict).toContainText('There is no file count.h');
  await lab.press('Set aside');
  await expect(page.getByRole('menuitem')).toContainText(/Changes lib\/headers\/count\.h$/);
  await page.getByRole('menuitem').first().click();
  await expectNops(lab, 5);
});

test('a bad macro is left out, and the others count', async ({ lab, page }) => {
  await lab.open();
  await lab.drop(onDisk('delay', { ...PROJECT, 'wide.inc': Buffer.from('; wide', 'utf16le') }));
  await expect(page.getByText(/Left out as binary.*wide\.inc/)).toBeVisible();
  await lab.press('Files and options');
  await page.getByLabel('Macros').pressSequentially('MY-FLAG\nCOUNT=9');
  await expect(page.getByRole('dialog').getByRole('alert')).toContainText('not a macro');
  await lab.press('Close');
  await expectNops(lab, 9);
  await lab.press('Files and options');
  await expect(page.getByLabel('Macros')).toHaveValue('COUNT=9');
});

test("a file at another shipped kernel's path is one's own, unless it is a mere copy", async ({
  lab,
  page,
}) => {
  const add = async (text) => {
    await lab.press('Files and options');
    const chooser = page.waitForEvent('filechooser');
    await lab.press('Add files');
    await (await chooser).setFiles({ name: 'fast.S', mimeType: 'text/plain', buffer: Buffer.from(text) });
  };
  await lab.open('speck/fast.S');
  await lab.open('speck/plain.S');
  await lab.expectOpen(/Plain/);
  await add(shippedText('speck/fast.S'));
  await expect(page.getByText(/Added 0 files\. The lab ships the same/)).toBeVisible();
  await add('; Mine.\n');
  await lab.press('Remove fast.S');
  await expect(page.getByRole('button', { name: 'fast.S' })).toHaveCount(0);
});

test('a pass is kept as soon as it shows, and gives its cost to a snapshot taken before', async ({
  lab,
  page,
}) => {
  const KATAN = 'katan/plain.S';
  await lab.open(KATAN);
  await lab.replaceText(`${shippedText(KATAN)}; One.\n`);
  await lab.expectStatus('pass');
  await page.keyboard.insertText('oops');
  await lab.expectStatus('error');
  await lab.press('History');
  await expect(page.getByRole('table', { name: 'Passing versions' }).locator('tbody tr')).toHaveCount(1);
  await lab.press('Close');

  // The check of the next edit waits for the page's clock.
  await page.clock.install();
  await page.clock.pauseAt(Date.now() + 60_000);
  await lab.replaceText(`${shippedText(KATAN)}; Two.\n`);
  await lab.press('History');
  await page.getByRole('textbox', { name: 'Name of the snapshot' }).fill('Early');
  await page.keyboard.press('Enter');
  const snapshots = page.getByRole('table', { name: 'Snapshots' });
  await expect(snapshots).toContainText('Had not passed');
  await page.clock.resume();
  await expect(snapshots).toContainText('KATAN');
});

test('of a large repository, only what the chosen kernel reaches is kept', async ({ lab, page }) => {
  const others = Array.from({ length: 3000 }, (_, index) => [
    `other/${index % 50}/f${index}.S`,
    `.global f${index}\nf${index}: ret\n`,
  ]);
  const files = [...others, ...Object.entries(PROJECT), ['far/delay.S', '.global delay\ndelay: ret\n']];
  const zip = zipSync(Object.fromEntries(files.map(([path, text]) => [`repo-main/${path}`, strToU8(text)])));
  await lab.open();
  await lab.drop(`${onDisk('zips', { 'repo.zip': zip })}/repo.zip`);
  await page.getByRole('textbox', { name: 'Find a file' }).fill('src main');
  await expect(page.getByRole('list', { name: 'Files reached' }).getByRole('listitem')).toHaveText([
    'src/main.S',
    'include/count.h',
    'src/delay.S',
  ]);
  await lab.expectAccessible();
  await page.getByRole('checkbox', { name: 'src/delay.S' }).uncheck();
  await expect(page.getByRole('checkbox', { name: 'far/delay.S' })).toBeChecked();
  await lab.press('Open as a new workspace');
  await expect(page.getByText('holds 3 of the 3,004 files')).toBeVisible();
  await expectNops(lab, 0);
});

test('among 200 files one is found by keyboard, and no more can be added', async ({ lab, page }) => {
  const names = Array.from({ length: 199 }, (_, index) => `parts/p${index}.inc`);
  const main = `${names.map((name) => `#include "${name}"\n`).join('')}ret\n`;
  await lab.open();
  await lab.drop(
    onDisk('many', {
      'main.S': main,
      ...Object.fromEntries(names.map((name) => [name, `nop ; in ${name}\n`])),
    }),
  );
  await lab.expectOpen('many');
  await lab.expectStatus('unchecked');
  await lab.press('Files and options');
  await expect(page.getByRole('textbox', { name: 'Find a file' })).toBeFocused();
  await page.keyboard.type('p173\n');
  await expect(lab.editor).toContainText('parts/p173.inc');
  await expect(page.locator('.file-tab')).toHaveText(['main.S', 'p173.inc']);
  await lab.press('Files and options');
  await lab.press('New file');
  await page.keyboard.type('extra.S\n');
  await expect(page.getByRole('dialog').getByRole('alert')).toContainText('at most 200 files');
});

test('loose files join the open workspace, and a side file becomes its main file', async ({ lab, page }) => {
  const latin1 = Buffer.from(`; Jos\xe9\n${CALLER}`.replaceAll('\n', '\r\n'), 'latin1');
  const folder = onDisk('loose', {
    'main.S': latin1,
    'delay.S': `\ufeff${DELAY}`,
    'count.h': COUNT,
    'main.lab': '@link main.S delay.S\n@define COUNT=2\n',
  });
  await lab.open();
  await lab.drop(`${folder}/main.S`);
  await lab.expectOpen('main');
  await lab.expectStatus('error');
  await lab.drop(`${folder}/delay.S`, `${folder}/count.h`);
  await lab.press('Add to the open one');
  await expectNops(lab, 5);
  await lab.drop(`${folder}/main.lab`);
  await lab.press('Add to the open one');
  await expectNops(lab, 2);
  await lab.choose('Device', /ATtiny85/);
  await expect(page.getByRole('button', { name: 'ATtiny85 Device' })).toBeVisible();
  expect(await lab.text()).toBe('@device  attiny85\n@link main.S delay.S\n@define COUNT=2\n');
});

test('an Atmel project finds its includes as Windows would, and its device by them', async ({
  lab,
  page,
}) => {
  await lab.open();
  await lab.drop(
    onDisk('studio', {
      'Main.asm': '.include "tn45def.inc"\r\n.include "INC\\Macros.INC"\r\nstart: load $2a\r\nret\r\n',
      'inc/macros.inc': '.macro load\r\nldi r24, low(@0)\r\n.endmacro\r\n',
      'Debug/Main.hex': ':00000001FF\r\n',
    }),
  );
  await lab.expectOpen('studio');
  await lab.expectStatus('unchecked');
  await expect(page.getByRole('button', { name: 'ATtiny45 Device' })).toBeVisible();
  await lab.choose('Device', /ATtiny85/);
  await expect(page.getByRole('button', { name: 'ATtiny85 Device' })).toBeVisible();
});

test('Intel HEX opens as assembly, a damaged one is refused, and C gets its command', async ({
  lab,
  page,
}) => {
  const folder = onDisk('compiled', {
    'nop.hex': ':04000000000008955F\n:00000001FF\n',
    'bad.hex': ':0400000000000895FF\n:00000001FF\n',
    'present.c': 'void f(void) {}\n',
  });
  await lab.open();
  await lab.drop(`${folder}/bad.hex`);
  await expect(page.getByRole('alert').filter({ hasText: 'bad.hex cannot be opened' })).toBeVisible();
  await lab.drop(`${folder}/present.c`);
  await expect(page.getByRole('textbox', { name: 'Command' })).toHaveValue(
    /^avr-gcc -mmcu=\w+ .*present\.c$/,
  );
  await lab.expectAccessible();
  await lab.drop(`${folder}/nop.hex`);
  await lab.expectOpen('nop');
  await lab.expectStatus('unchecked');
});

test('snapshots and passing versions of a shipped kernel are restored with their cost', async ({
  lab,
  page,
}) => {
  const slower = (nops) =>
    shippedText().replace('    or   x1, x4\n', `    or   x1, x4\n${'    nop\n'.repeat(nops)}`);
  const passes = page.getByRole('table', { name: 'Passing versions' }).locator('tbody tr');
  await lab.open();
  await lab.replaceText(slower(1));
  await lab.expectStatus('pass');
  await lab.press('History');
  await expect(passes).toHaveCount(1);
  await lab.press('Close');
  const cycles = Object.values(await lab.layerCycles()).reduce((sum, layer) => sum + layer, 0);
  await lab.replaceText(slower(2));
  await lab.press('History');
  await expect(passes).toHaveCount(2);
  await lab.press('Close');
  await lab.replaceText('; half done\noops\n');
  await lab.press('History');
  await page.getByRole('textbox', { name: 'Name of the snapshot' }).fill('Idea');
  await page.keyboard.press('Enter');
  await expect(page.getByRole('table', { name: 'Snapshots' })).toContainText('Had not passed');
  await lab.expectAccessible();

  await page.reload();
  await lab.press('History');
  await expect(passes.last().getByRole('cell').nth(1)).toHaveText(cycles.toLocaleString('en'));
  await passes.last().getByRole('button').click();
  await lab.expectStatus('pass');
  expect(await lab.text()).toBe(slower(1));
  await lab.press('History');
  await expect(passes).toHaveCount(2);
  await lab.press('Restore Idea');
  await lab.expectStatus('error');
  expect(await lab.text()).toBe('; half done\noops\n');
});

test('what storage format 1 holds opens at its old address', async ({ lab, page }) => {
  const record = JSON.parse(readFileSync('web/workspace/samples/format-1.json', 'utf8'));
  await lab.open();
  await page.evaluate(async (stored) => {
    const opening = indexedDB.open('avr-cipher-lab', 1);
    await new Promise((resolve) => opening.addEventListener('success', resolve));
    const transaction = opening.result.transaction('versions', 'readwrite');
    transaction.objectStore('versions').put(stored, [stored.kernel, stored.writer]);
    await new Promise((resolve) => transaction.addEventListener('complete', resolve));
  }, record);
  await lab.open(record.kernel);
  await expect(lab.editor).toContainText('kept');
  await expect(page.getByText('Against your pinned version')).toBeVisible();
  await lab.press('Set aside');
  await page.getByRole('menuitem').click();
  await expect(lab.editor).toContainText('earlier');
});

test('the top bar fits a window of 1024 pixels', async ({ lab, page }) => {
  await page.setViewportSize({ width: 1024, height: 700 });
  await lab.open();
  expect(await page.locator('.top-bar').evaluate((bar) => bar.scrollWidth - bar.clientWidth)).toBe(0);
  expect((await page.getByRole('button', { name: /. Kernel$/ }).boundingBox()).width).toBeGreaterThan(150);
});

test('in half a screen the top bar takes two rows, and hides no button', async ({ lab, page }) => {
  await page.setViewportSize({ width: 780, height: 700 });
  await lab.open();
  const [picker, share] = [/. Kernel$/, /^Share$/].map((name) => page.getByRole('button', { name }));
  expect(await page.locator('.top-bar').evaluate((bar) => bar.scrollWidth - bar.clientWidth)).toBe(0);
  expect((await picker.boundingBox()).width).toBeGreaterThan(150);
  expect((await share.boundingBox()).y).toBeGreaterThan((await picker.boundingBox()).y + 20);
});

test('the dialogs work by keyboard, and axe finds nothing in the dark theme', async ({ lab, page }) => {
  await page.emulateMedia({ colorScheme: 'dark' });
  await lab.open();
  for (const name of ['Workspaces', 'Share', 'History', 'Files and options']) {
    const opener = page.getByRole('button', { name, exact: true });
    await opener.press('Enter');
    await expect(page.getByRole('dialog')).toBeVisible();
    await lab.expectAccessible();
    await page.keyboard.press('Escape');
    await expect(opener).toBeFocused();
  }
  await page.keyboard.press('Enter');
  await expect(page.getByRole('textbox', { name: 'Find a file' })).toBeFocused();
  for (const key of ['Tab', 'Tab', 'Tab', 'End', 'ArrowRight', 'Enter']) await page.keyboard.press(key);
  await expect(page.getByRole('menu', { name: /Actions for slicing\.inc/ })).toBeVisible();
  await page.keyboard.press('Escape');
  await expect(page.getByRole('row', { name: 'slicing.inc' })).toBeFocused();
  await page.keyboard.press('Enter');
  await expect(openFile(page)).toHaveText('slicing.inc');
});
