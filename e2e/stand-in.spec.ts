import { expect, goToLine, lineOf, openFile, pointAtEditor, position, shippedText, test } from './lab.ts';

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

const SPECK = 'speck/plain.S';
/** A line that calls a macro of `words.inc`. */
const ROTATION = lineOf(shippedText(SPECK), '.rept 3\n    rotate_left') + 1;

const standIn = (page) => page.locator('.stand-in');

/** Opens `KERNEL` in the debugger, with the editor itself on its first line. */
async function debugKernel(lab, page) {
  await lab.open();
  await lab.replaceText(KERNEL);
  await lab.expectStatus('unchecked');
  await lab.lookInside();
  await expect(position(page)).toContainText('rjmp');
  await pointAtEditor(page);
}

/** The pixels of the gutter and the code, without the scrollbars. They stay in the page. */
async function look(page) {
  const { x, y, width, height } = await page.locator('.gutter').boundingBox();
  const code = await page.locator('.code').boundingBox();
  const clip = { x, y: y + 8, width: width + code.width - 16, height: height - 24 };
  return page.evaluateHandle(
    async (png) => {
      const image = await createImageBitmap(new Blob([Uint8Array.from(atob(png), (c) => c.charCodeAt(0))]));
      const pen = new OffscreenCanvas(image.width, image.height).getContext('2d');
      pen.drawImage(image, 0, 0);
      return pen.getImageData(0, 0, image.width, image.height);
    },
    (await page.screenshot({ clip })).toString('base64'),
  );
}

/** How many pixels of either picture have none like them in the other, within one CSS pixel's distance. */
function strays(page, pictures) {
  return page.evaluate(([a, b]) => {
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

/** How many pixels of the code have the colour of selected text's background, and of a search mark. */
async function tints(page) {
  return page.evaluate(
    ({ data }) => {
      const pen = new OffscreenCanvas(1, 1).getContext('2d');
      const count = (...layers) => {
        for (const layer of layers) {
          pen.fillStyle = getComputedStyle(document.body).getPropertyValue(layer);
          pen.fillRect(0, 0, 1, 1);
        }
        const colour = pen.getImageData(0, 0, 1, 1).data;
        let found = 0;
        for (let at = 0; at < data.length; at += 4)
          if (colour.every((value, channel) => Math.abs(value - data[at + channel]) < 3)) found++;
        return found;
      };
      return { selected: count('--surface-marked'), found: count('--surface', '--search-veil') };
    },
    await look(page),
  );
}

for (const [colorScheme, deviceScaleFactor] of [
  ['light', 1],
  ['dark', 2],
]) {
  test.describe(`${colorScheme}, at a scale of ${deviceScaleFactor}`, () => {
    test.use({ colorScheme, deviceScaleFactor });

    test('the stand-in looks like the editor that takes over from it', async ({ lab, page }) => {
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

      await page.keyboard.press('F5');
      await expect(position(page)).toContainText('bitsliced.S:65');
      await expect(standIn(page)).toHaveCSS('opacity', '1');
      const picture = await look(page);
      await pointAtEditor(page);
      for (const mark of ['.next-line', '.calling-line', '.breakpoint', '.squiggly-info'])
        await expect(page.locator(mark)).toBeInViewport();

      expect(await strays(page, [picture, await look(page)])).toBeLessThan(10);
      expect(await strays(page, [picture, elsewhere])).toBeGreaterThan(2000);
    });

    test("the stand-in has the editor's selection and search marks, in another file too", async ({
      lab,
      page,
    }) => {
      await lab.open(SPECK);
      await lab.lookInside();
      await expect(page.locator('.state-view[data-named]')).toBeVisible();
      await page.getByRole('button', { name: 'words.inc', exact: true }).click();
      await goToLine(page, 7);
      for (const key of ['Shift+ArrowDown', 'Shift+End']) await page.keyboard.press(key);
      await page.getByRole('button', { name: 'plain.S', exact: true }).click();
      await goToLine(page, ROTATION);
      await page.keyboard.press('ControlOrMeta+F');
      await page.keyboard.type('\\');
      await goToLine(page, ROTATION);
      await page.keyboard.press('Control+F10');
      await expect(openFile(page)).toHaveText('words.inc');
      await expect(standIn(page)).toHaveCSS('opacity', '1');
      const picture = await tints(page);
      await pointAtEditor(page);
      await expect(page.locator('.findMatch').first()).toBeVisible();
      await expect(page.locator('.selected-text').first()).toBeVisible();
      const real = await tints(page);
      for (const kind of ['selected', 'found']) {
        expect(real[kind]).toBeGreaterThan(500);
        expect(Math.abs(picture[kind] / real[kind] - 1)).toBeLessThan(0.1);
      }
    });
  });
}

test('the picture stays, with its tab, until the user turns to the editor', async ({ lab, page }) => {
  await page.clock.install();
  await lab.open();
  await lab.lookInside();
  await expect(openFile(page)).toHaveText('convention.inc');
  await page.getByLabel('Cycle', { exact: true }).fill('611');
  await expect(position(page)).toContainText('slicing.inc:25');
  await expect(openFile(page)).toHaveText('slicing.inc');
  await page.clock.runFor(60_000);
  await expect(standIn(page)).toHaveCSS('opacity', '1');

  const colours = await page.evaluateHandle(() => {
    const counts = [];
    new MutationObserver(() => {
      const spans = [...document.querySelectorAll('.view-line span span[class]')];
      if (spans.length > 0) counts.push(new Set(spans.map(({ className }) => className)).size);
    }).observe(document.querySelector('.code'), { subtree: true, childList: true });
    return counts;
  });
  await pointAtEditor(page);
  await expect.poll(() => colours.evaluate(([first]) => first)).toBeGreaterThan(2);
  expect(await lab.text()).toBe(shippedText('slicing.inc'));

  await page.getByRole('button', { name: 'Next round' }).click();
  await expect(position(page)).toContainText('1st round');
  await expect(standIn(page)).toHaveCSS('opacity', '1');
  await page.goto(`${lab.url}#/kernel/present/plain.S`);
  await expect(openFile(page)).toHaveText('plain.S');
  await expect(standIn(page)).toHaveCSS('opacity', '0');
});

test.describe('with the focus in the editor, and the picture of another file over it', () => {
  const MARKED = lineOf(shippedText('words.inc'), 'lsl');
  const lines = shippedText('words.inc').split('\n');
  const typedAt = (line, text) => lines.with(line - 1, text + lines[line - 1]).join('\n');

  test.beforeEach(async ({ lab, page }) => {
    await lab.open(SPECK);
    await lab.lookInside();
    await expect(page.locator('.state-view[data-named]')).toBeVisible();
    await page.getByRole('button', { name: 'plain.S', exact: true }).click();
    await goToLine(page, ROTATION);
    await page.evaluate(() => navigator.clipboard.writeText(';x'));
    await page.keyboard.press('Control+F10');
    await expect(position(page)).toContainText(`words.inc:${MARKED}`);
    await expect(standIn(page)).toHaveCSS('opacity', '1');
  });

  async function compose(page) {
    const session = await page.context().newCDPSession(page);
    for (const text of [';', ';x'])
      await session.send('Input.imeSetComposition', { text, selectionStart: 1, selectionEnd: 1 });
    await session.send('Input.insertText', { text: ';x' });
  }

  for (const [name, enter] of [
    ['typed', (page) => page.keyboard.type(';x')],
    ['pasted', (page) => page.keyboard.press('ControlOrMeta+V')],
    ['entered with no key', (page) => page.keyboard.insertText(';x')],
    ['composed with no key', compose],
  ])
    test(`what is ${name} goes to that file alone`, async ({ lab, page }) => {
      await enter(page);
      await expect(standIn(page)).toHaveCSS('opacity', '0');
      expect(await lab.text()).toBe(typedAt(MARKED, ';x'));
      await page.getByRole('button', { name: 'plain.S', exact: true }).click();
      expect(await lab.text()).toBe(shippedText(SPECK));
    });

  test('the key that wakes the editor is obeyed, once', async ({ lab, page }) => {
    await page.keyboard.press('ArrowDown');
    await page.keyboard.type(';x');
    expect(await lab.text()).toBe(typedAt(MARKED + 1, ';x'));
  });

  test('the search box opens, and keeps the keys through further steps', async ({ page }) => {
    const box = page.getByRole('textbox', { name: 'Find' });
    await page.keyboard.press('ControlOrMeta+F');
    await expect(box).toBeFocused();
    await box.fill('ro');
    await page.keyboard.press('F5');
    await expect(openFile(page)).not.toHaveText('words.inc');
    await page.keyboard.type('tate');
    await expect(box).toHaveValue('rotate');
  });

  test('no line moves as the editor takes over under the search box', async ({ page }) => {
    await page.keyboard.press('ControlOrMeta+F');
    // To another file, and then within it.
    for (const cycle of ['27', '5']) {
      await page.getByLabel('Cycle', { exact: true }).fill(cycle);
      await expect(standIn(page)).toHaveCSS('opacity', '1');
      const before = await page.locator('.next-line').boundingBox();
      await pointAtEditor(page);
      await page.mouse.move(0, 0);
      expect(await page.locator('.next-line').boundingBox()).toEqual(before);
    }
  });

  test('F9 sets a breakpoint in that file', async ({ page }) => {
    await page.keyboard.press('F9');
    await expect(openFile(page)).toHaveText('words.inc');
    await expect(page.locator('.breakpoint')).toBeInViewport();
    const [dot, mark] = await Promise.all(
      ['.breakpoint', '.next-line'].map((one) => page.locator(one).boundingBox()),
    );
    expect(dot.y).toBe(mark.y);
  });

  test('a click from a mouse that has not moved puts the cursor', async ({ lab, page }) => {
    const { y } = await page.locator('.next-line').boundingBox();
    const session = await page.context().newCDPSession(page);
    const at = { x: 600, y: y + 50, button: 'left', clickCount: 1 };
    for (const type of ['mousePressed', 'mouseReleased'])
      await session.send('Input.dispatchMouseEvent', { type, ...at });
    await page.keyboard.type(';x');
    expect((await lab.text()).split('\n')[MARKED + 1]).toBe(`${lines[MARKED + 1]};x`);
  });

  test('the picture follows the theme', async ({ page }) => {
    const corner = () =>
      standIn(page).evaluate((one) => one.getContext('2d').getImageData(1, 1, 1, 1).data[0]);
    expect(await corner()).toBeGreaterThan(200);
    await page.emulateMedia({ colorScheme: 'dark' });
    await expect.poll(corner).toBeLessThan(50);
  });
});

test('the first turn of the wheel scrolls, and F9 takes the marked line in a file with no cursor', async ({
  lab,
  page,
}) => {
  const top = async (mark) => (await page.locator(mark).boundingBox()).y;
  await lab.open(SPECK);
  await page.mouse.move(400, 300);
  await page.getByRole('tab', { name: 'Look inside' }).press('Enter');
  await page.getByLabel('Cycle', { exact: true }).fill('27');
  await expect(position(page)).toContainText('plain.S');
  await page.keyboard.press('F9');
  await expect.poll(() => top('.breakpoint')).toBe(await top('.next-line'));

  await page.getByRole('button', { name: 'words.inc', exact: true }).press('Enter');
  await page.getByLabel('Cycle', { exact: true }).fill('28');
  await expect(openFile(page)).toHaveText('plain.S');
  await expect(standIn(page)).toHaveCSS('opacity', '1');
  const before = await top('.next-line');
  await page.mouse.wheel(0, -100);
  await expect.poll(() => top('.next-line')).toBeGreaterThan(before);
});

test("the costs stay beside their lines under a finding's panel, and a step closes that", async ({
  lab,
  page,
}) => {
  await lab.open();
  await lab.replaceText(KERNEL);
  await expect(page.getByRole('region', { name: 'Timing' })).toContainText('Balanced branch');
  await lab.lookInside();
  await expect(position(page)).toContainText('rjmp');
  await goToLine(page, 1);
  await page.keyboard.press('F8');
  await expect(page.locator('.marker-widget')).toBeVisible();
  const below = lineOf(KERNEL, 'filler 2 ');
  const gap = async () =>
    (await page.locator(`.gutter [data-line="${below}"]`).boundingBox()).y -
    (await page.locator('.view-line', { hasText: /filler.2.->/ }).boundingBox()).y;
  await expect.poll(gap).toBe(0);
  await page.keyboard.press('F5');
  await expect(standIn(page)).toHaveCSS('opacity', '1');
  await expect(page.locator('.marker-widget')).toHaveCount(0);
});

test("a step closes the editor's hover", async ({ lab, page }) => {
  await debugKernel(lab, page);
  await page.locator('.view-line span span', { hasText: 'rjmp' }).hover();
  const hover = page.locator('.monaco-hover').filter({ visible: true });
  await expect(hover).toHaveCount(1);
  await page.keyboard.press('F11');
  await expect(standIn(page)).toHaveCSS('opacity', '1');
  await expect(hover).toHaveCount(0);
});

test('a file that a held scrubber only passes through keeps no tab', async ({ lab, page }) => {
  await lab.open('sosemanuk/fast.S');
  await lab.lookInside();
  await expect(page.locator('.state-view[data-named]')).toBeVisible();
  const tabs = page.locator('.file-tab');
  const before = await tabs.count();
  const { x, y, width, height } = await page.getByLabel('Cycle', { exact: true }).boundingBox();
  const passed = new Set();
  await page.mouse.move(x + 1, y + height / 2);
  await page.mouse.down();
  for (let part = 1; part < 20; part++) {
    const last = await position(page).textContent();
    await page.mouse.move(x + (part * width) / 20, y + height / 2);
    await expect(position(page)).not.toHaveText(last);
    passed.add(await openFile(page).textContent());
  }
  await page.mouse.up();
  expect(passed.size).toBeGreaterThan(2);
  expect(await tabs.count()).toBeLessThanOrEqual(before + 1);
  const kept = await openFile(page).textContent();
  await tabs.first().getByRole('button').click();
  await expect(tabs.filter({ hasText: kept })).toHaveCount(1);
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
  await page.clock.pauseAt(await page.evaluate(() => Date.now() + 2000));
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
  await debugKernel(lab, page);
  await expect.poll(marked).toEqual(['next-line: rjmp far']);

  // The search box pushes the first lines down.
  await page.locator('.view-line').first().click();
  await page.keyboard.press('ControlOrMeta+F');
  await page.mouse.wheel(0, -200);
  await expect.poll(marked).toEqual(['next-line: rjmp far']);
  await page.keyboard.press('Escape');

  for (let step = 0; step < 3; step++) await page.keyboard.press('F11');
  await expect(position(page)).toContainText('lsl');
  await page.mouse.move(400, 400);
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
