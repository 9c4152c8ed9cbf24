import { expect, openFile, position, test } from './lab.ts';

const FILLER = Array.from({ length: 70 }, (_, line) => `    inc  r18 ; filler ${line} -> != <=`).join('\n');
/** Every kind of token, tabs, a comment that starts above the view, a finding, and a line that calls a macro. */
const KERNEL = `    rjmp far
/* a long
${'   comment ldi r18, 1\n'.repeat(60)}*/
.macro twice reg
\tlsl\t\\reg\t; doubled
.endm
far:
; @layer "mixing"
    movw r30, r22
    ld   r24, Z
    twice r24
    brcc 1f
    eor  r24, r22
1:  ldi  r18, 0x2a + 'a'
${FILLER}
    ret
`;

const standIn = (page) => page.locator('.stand-in');

/** The gutter and the code, without the scrollbars. */
async function look(page) {
  const { x, y, width, height } = await page.locator('.gutter').boundingBox();
  const code = await page.locator('.code').boundingBox();
  const clip = { x, y: y + 8, width: width + code.width - 16, height: height - 24 };
  return (await page.screenshot({ clip })).toString('base64');
}

/** How many pixels of either picture have none like them in the other, within one CSS pixel's distance. */
function strays(page, pictures) {
  return page.evaluate(async (both) => {
    const [a, b] = await Promise.all(
      both.map(async (png) => {
        const image = await createImageBitmap(new Blob([Uint8Array.from(atob(png), (c) => c.charCodeAt(0))]));
        const pen = new OffscreenCanvas(image.width, image.height).getContext('2d');
        pen.drawImage(image, 0, 0);
        return pen.getImageData(0, 0, image.width, image.height);
      }),
    );
    const grey = ({ data }, at) => (data[4 * at] + data[4 * at + 1] + data[4 * at + 2]) / 3;
    const reach = Array.from({ length: 2 * devicePixelRatio + 1 }, (_, index) => index - devicePixelRatio);
    const near = [0, ...reach.flatMap((down) => reach.map((right) => down * a.width + right))];
    const lacks = (one, other, at) =>
      near.every((by) => !(Math.abs(grey(one, at) - grey(other, at + by)) < 70));
    let count = 0;
    for (let at = 0; at < a.width * a.height; at++) if (lacks(a, b, at) || lacks(b, a, at)) count++;
    return count;
  }, pictures);
}

/** With the page's timers stopped, the stand-in stays. */
async function stopTimers(page) {
  await page.clock.pauseAt(await page.evaluate(() => Date.now() + 2000));
}

for (const [colorScheme, deviceScaleFactor] of [
  ['light', 1],
  ['dark', 2],
]) {
  test.describe(`${colorScheme}, at a scale of ${deviceScaleFactor}`, () => {
    test.use({ colorScheme, deviceScaleFactor });

    test('the stand-in looks like the editor that takes over from it', async ({ lab, page }) => {
      await page.clock.install();
      await lab.open();
      await lab.replaceText(KERNEL);
      await page.keyboard.press('ControlOrMeta+Home');
      for (let line = 1; line < 65; line++) await page.keyboard.press('ArrowDown');
      await page.keyboard.press('F9');
      await expect(page.locator('.breakpoint')).toHaveCount(1);
      await page.keyboard.press('ControlOrMeta+Home');
      await lab.expectStatus('unchecked');
      await expect(page.getByRole('region', { name: 'Timing' })).toContainText('Balanced branch');
      await lab.lookInside();
      await expect(position(page)).toContainText('rjmp');
      const elsewhere = await look(page);

      await stopTimers(page);
      await page.keyboard.press('F5');
      await expect(position(page)).toContainText('bitsliced.S:65');
      await expect(standIn(page)).toHaveCSS('opacity', '1');
      const picture = await look(page);
      await page.clock.resume();
      await expect(standIn(page)).toHaveCSS('opacity', '0');
      for (const mark of ['.next-line', '.calling-line', '.breakpoint', '.squiggly-info'])
        await expect(page.locator(mark)).toBeInViewport();

      expect(await strays(page, [picture, await look(page)])).toBeLessThan(10);
      expect(await strays(page, [picture, elsewhere])).toBeGreaterThan(2000);
    });
  });
}

test('the editor takes over, in the right file, as soon as the user turns to it', async ({ lab, page }) => {
  const tab = page.getByRole('navigation', { name: 'Files' }).locator('[aria-current=true]');
  await page.clock.install();
  await lab.open();
  await lab.lookInside();
  await expect(tab).toHaveText('convention.inc');
  await stopTimers(page);

  await page.getByLabel('Cycle', { exact: true }).fill('611');
  await expect(position(page)).toContainText('slicing.inc:25');
  await expect(standIn(page)).toHaveCSS('opacity', '1');
  await page.mouse.move(400, 400);
  await expect(standIn(page)).toHaveCSS('opacity', '0');
  await expect(tab).toHaveText('slicing.inc');

  await page.getByRole('button', { name: 'Next round' }).click();
  await expect(position(page)).toContainText('1st round');
  await expect(standIn(page)).toHaveCSS('opacity', '1');
  await page.goto(`${lab.url}#/kernel/present/plain.S`);
  await expect(tab).toHaveText('plain.S');
  await expect(standIn(page)).toHaveCSS('opacity', '0');
});

test('the editor does not take over while a step waits for its answer', async ({ lab, page }) => {
  const tab = page.getByRole('navigation', { name: 'Files' }).locator('[aria-current=true]');
  await page.clock.install();
  await lab.open();
  await lab.lookInside();
  await expect(page.locator('.state-view[data-named]')).toBeVisible();
  await stopTimers(page);
  await page.getByLabel('Cycle', { exact: true }).fill('611');
  await expect(position(page)).toContainText('slicing.inc:25');

  await page.clock.runFor(30);
  await page.evaluate(() => {
    Worker.prototype.postMessage = () => {};
  });
  await page.keyboard.press('F11');
  await page.clock.runFor(200);
  await expect(standIn(page)).toHaveCSS('opacity', '1');
  await expect(tab).toHaveText('convention.inc');

  // It does not wait for ever.
  await page.clock.runFor(100);
  await expect(standIn(page)).toHaveCSS('opacity', '0');
  await expect(tab).toHaveText('slicing.inc');
});

test.describe('the editor takes over', () => {
  test.beforeEach(async ({ lab, page }) => {
    await page.clock.install();
    await lab.open();
    await lab.lookInside();
    await expect(page.locator('.state-view[data-named]')).toBeVisible();
    await stopTimers(page);
  });

  test('before a finger can press again, and its lines have their colours at once', async ({ page }) => {
    await page.getByLabel('Cycle', { exact: true }).fill('611');
    await expect(position(page)).toContainText('slicing.inc:25');
    await expect(standIn(page)).toHaveCSS('opacity', '1');
    const colours = await page.evaluateHandle(() => {
      const counts = [];
      new MutationObserver(() => {
        const spans = [...document.querySelectorAll('.view-line span span[class]')];
        if (spans.length > 0) counts.push(new Set(spans.map(({ className }) => className)).size);
      }).observe(document.querySelector('.code'), { subtree: true, childList: true });
      return counts;
    });
    await page.clock.runFor(80);
    await expect(standIn(page)).toHaveCSS('opacity', '0');
    await expect(openFile(page)).toHaveText('slicing.inc');
    await expect.poll(() => colours.evaluate(([first]) => first)).toBeGreaterThan(2);
  });

  test('only when the scrubber is let go', async ({ page }) => {
    const { x, y, width, height } = await page.getByLabel('Cycle', { exact: true }).boundingBox();
    await page.mouse.move(x + width / 2, y + height / 2);
    await page.mouse.down();
    await expect(standIn(page)).toHaveCSS('opacity', '1');
    await page.clock.runFor(2000);
    await expect(standIn(page)).toHaveCSS('opacity', '1');
    await page.mouse.up();
    await expect(standIn(page)).toHaveCSS('opacity', '0');
    await expect(position(page)).toContainText(`${await openFile(page).textContent()}:`);
  });

  for (const [name, end] of [
    ['is let go', (page) => page.keyboard.up('F11')],
    ['is left behind for another window', (page) => page.evaluate(() => dispatchEvent(new Event('blur')))],
  ])
    test(`only when a key that repeats ${name}`, async ({ page }) => {
      await page.getByLabel('Cycle', { exact: true }).fill('611');
      await expect(position(page)).toContainText('slicing.inc:25');
      for (let press = 0; press < 2; press++) {
        const before = await position(page).textContent();
        await page.keyboard.down('F11');
        await expect(position(page)).not.toHaveText(before);
      }
      await page.clock.runFor(2000);
      await expect(standIn(page)).toHaveCSS('opacity', '1');
      await end(page);
      await expect(standIn(page)).toHaveCSS('opacity', '0');
    });
});

test('a kernel too long to paint whole has the pages of its call painted ahead', async ({ lab, page }) => {
  await page.clock.install();
  await lab.open('sosemanuk/fast.S');
  const painted = await page.evaluateHandle(() => {
    const count = { pages: 0 };
    const { transferToImageBitmap } = OffscreenCanvas.prototype;
    OffscreenCanvas.prototype.transferToImageBitmap = function () {
      count.pages++;
      return transferToImageBitmap.call(this);
    };
    return count;
  });
  await lab.lookInside();
  await expect(page.locator('.state-view[data-named]')).toBeVisible();
  await page.clock.runFor(2000);
  await stopTimers(page);
  const ahead = await painted.jsonValue();
  expect(ahead.pages).toBeGreaterThan(10);

  const files = new Set();
  for (let cycle = 30; cycle < 1000; cycle += 40) {
    const before = await position(page).textContent();
    await page.getByLabel('Cycle', { exact: true }).fill(String(cycle));
    await expect(position(page)).not.toHaveText(before);
    files.add((await position(page).getByRole('button').textContent()).split(':')[0]);
  }
  expect(files.size).toBeGreaterThan(3);
  expect(await painted.jsonValue()).toEqual(ahead);
});

test("the next line's mark and its caller's stay on their lines as the editor moves", async ({
  lab,
  page,
}) => {
  /** The text of the line under each mark that is in sight. */
  const marked = () =>
    page.evaluate(() =>
      [...document.querySelectorAll('.next-line, .calling-line')].flatMap((mark) => {
        const { top } = mark.getBoundingClientRect();
        return [...document.querySelectorAll('.view-line')]
          .filter((line) => Math.abs(line.getBoundingClientRect().top - top) < 0.1)
          .map((line) => `${mark.className}: ${line.textContent.replace(/\s+/g, ' ').trim()}`);
      }),
    );
  const INSIDE = ['calling-line: twice r24', 'next-line: lsl \\reg ; doubled'];
  await lab.open();
  await lab.replaceText(KERNEL);
  await lab.expectStatus('unchecked');
  await lab.lookInside();
  await expect(position(page)).toContainText('rjmp');
  await expect.poll(marked).toEqual(['next-line: rjmp far']);

  // The search box pushes the first lines down.
  await page.locator('.view-line').first().click();
  await page.keyboard.press('ControlOrMeta+F');
  await page.mouse.wheel(0, -200);
  await expect.poll(marked).toEqual(['next-line: rjmp far']);
  await page.keyboard.press('Escape');

  for (let step = 0; step < 3; step++) await page.keyboard.press('F11');
  await expect.poll(marked).toEqual(INSIDE);
  const { y } = await page.locator('.next-line').boundingBox();
  await page.mouse.wheel(0, 100);
  await expect.poll(async () => (await page.locator('.next-line').boundingBox()).y).toBeLessThan(y);
  await expect.poll(marked).toEqual(INSIDE);

  await page.locator('.view-line', { hasText: '.macro' }).click();
  await page.keyboard.press('End');
  await page.keyboard.press('Enter');
  await expect(position(page)).toContainText('bitsliced.S:66');
  await expect.poll(marked).toEqual(INSIDE);

  await page.keyboard.press('F10');
  await expect.poll(marked).toEqual(['next-line: brcc 1f']);
  await page.getByRole('tab', { name: 'Results' }).click();
  await expect.poll(marked).toEqual([]);
});
