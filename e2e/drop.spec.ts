import { expect, onDisk, test } from './lab.ts';

const VEIL = 'Drop files, a folder or a zip';
const file = () => `${onDisk('dropped', { 'idle.S': 'nop\nret\n' })}/idle.S`;

/** Opens the lab with an editor that draws the line under a drag afresh, as it may at any moment. */
async function openRestless(lab) {
  await lab.open();
  await lab.page.evaluate(() => {
    const redraw = ({ target }) => {
      const line = target.closest('.view-line');
      line?.replaceWith(line.cloneNode(true));
    };
    for (const type of ['dragenter', 'dragover']) addEventListener(type, redraw, { capture: true });
  });
}

test('a file opens though the line that it is dropped on is redrawn meanwhile', async ({ lab, page }) => {
  await openRestless(lab);
  await lab.drop(file());
  await lab.expectOpen('idle');
  await expect(page.getByText(VEIL)).toBeHidden();
});

test('the veil covers the window, and goes when the drag leaves it', async ({ lab, page }) => {
  await openRestless(lab);
  await lab.drag(['dragEnter', 'dragOver'], [file()]);
  await lab.drag(['dragOver'], [file()], { x: 720, y: 450 });
  await expect(page.getByText(VEIL)).toBeVisible();
  const { width, height } = await page.locator('.drop-target').boundingBox();
  expect([width, height]).toEqual([1424, 884]);
  await lab.drag(['dragOver'], [file()], { x: -10, y: -10 });
  await expect(page.getByText(VEIL)).toBeHidden();
});

test('the veil goes when the pointer moves after a drag that ended unheard', async ({ lab, page }) => {
  await openRestless(lab);
  await lab.drag(['dragEnter'], [file()]);
  await expect(page.getByText(VEIL)).toBeVisible();
  await page.mouse.move(400, 400);
  await expect(page.getByText(VEIL)).toBeHidden();
});

test('a file opens when it is dropped on a dialog', async ({ lab, page }) => {
  await lab.open();
  await lab.press('Workspaces');
  await expect(page.getByRole('dialog')).toBeVisible();
  await lab.drop(file());
  await lab.expectOpen('idle');
  await expect(page.getByText(VEIL)).toBeHidden();
});
