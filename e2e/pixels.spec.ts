import { expect, position, test } from './lab.ts';

const CYCLES = [611, 5000, 23_000, 40, 12_345];

async function scrub(page, cycle) {
  const before = await position(page).textContent();
  await page.getByLabel('Cycle', { exact: true }).fill(String(cycle));
  await expect(position(page)).not.toHaveText(before);
}

async function opened(lab, id) {
  await lab.open(id);
  await lab.lookInside();
  await expect(lab.page.locator('.state-view[data-named]')).toBeVisible();
}

for (const deviceScaleFactor of [1, 1.25]) {
  test.describe(`at a scale of ${deviceScaleFactor}`, () => {
    test.use({ deviceScaleFactor });

    test('a view that is changed step by step is the view that is drawn afresh', async ({ lab, page }) => {
      // A listing keeps room for its longest list, so the blank rows at a picture's foot do not count.
      const drawn = () =>
        page.locator('.inside-body canvas').evaluateAll((all) =>
          all.map((one) => {
            const { data } = one.getContext('2d').getImageData(0, 0, one.width, one.height);
            return new Uint8Array(data.buffer, 0, data.findLastIndex(Boolean) + 1).toBase64();
          }),
        );
      const spoken = () => page.locator('.inside-body').ariaSnapshot();
      const show = (name) => page.getByRole('radio', { name }).click();
      await opened(lab);
      // Other moments have been rehearsed on these canvases.
      const first = [await drawn(), await spoken()];
      await expect(position(page)).toContainText('Cycle 0 of');
      await show('Code');
      await show('State');
      await expect.poll(async () => [await drawn(), await spoken()]).toEqual(first);
      for (const [view, other] of [
        ['State', 'Code'],
        ['Memory', 'Code'],
        ['Code', 'Memory'],
      ]) {
        await show(view);
        const seen = new Set();
        for (const cycle of CYCLES) {
          await scrub(page, cycle);
          seen.add(String(await drawn()));
        }
        expect(seen.size).toBe(CYCLES.length);
        const [stepwise, said] = [await drawn(), await spoken()];
        await show(other);
        await show(view);
        await expect.poll(drawn).toEqual(stepwise);
        expect(await spoken()).toBe(said);
      }
    });

    test('a grid that has been taller looks like one that has not', async ({ lab, page }) => {
      await opened(lab, 'dragon/fast.S');
      const grid = page.getByLabel("The cipher's state");
      const rows = () => grid.evaluate(({ height }) => height);
      await scrub(page, 300);
      const [cropped, kept] = [await grid.screenshot(), await rows()];
      for (const name of ['Code', 'State']) await page.getByRole('radio', { name }).click();
      await expect.poll(rows).toBeLessThan(kept / 2);
      expect((await grid.screenshot()).equals(cropped)).toBe(true);
    });
  });
}

test('a pointer at rest lights and names what a pointer that arrives does', async ({ lab, page }) => {
  await opened(lab);
  const readout = page.getByRole('status', { name: 'The bit pointed at' });
  const shown = async () => [
    await readout.textContent(),
    await page.locator('.bit-grid').evaluateAll((all) => all.map((one) => one.toDataURL())),
  ];
  for (const [grid, position] of [
    ['Bits of r16 to r31', { x: 55, y: 82 }],
    ["The cipher's state", { x: 100, y: 30 }],
  ]) {
    const point = () => page.getByLabel(grid).hover({ position });
    const said = new Set();
    await point();
    for (const cycle of CYCLES) {
      await scrub(page, cycle);
      const atRest = await shown();
      said.add(atRest[0]);
      await readout.hover();
      await expect(readout).toHaveText(/^Point at a bit/);
      expect((await shown())[1]).not.toEqual(atRest[1]);
      await point();
      await expect.poll(shown).toEqual(atRest);
    }
    expect(said.size).toBeGreaterThan(3);
  }
});

test("a register's value is drawn as it is spoken", async ({ lab, page }) => {
  await opened(lab);
  const pairs = [];
  for (const cycle of CYCLES) {
    await scrub(page, cycle);
    const rows = await page.locator('[data-register]').evaluateAll((all) =>
      all.map((row) => {
        const pen = row.parentElement.querySelector('.lettered').getContext('2d');
        const [spoken] = /= \w\w(, changed)?/.exec(row.ariaLabel);
        return [spoken, pen.getImageData(64, row.offsetTop, 20, 15).data.join()];
      }),
    );
    pairs.push(...rows);
  }
  const distinct = (keyOf) => new Set(pairs.map(keyOf)).size;
  const values = distinct(([spoken]) => spoken);
  expect(values).toBeGreaterThan(60);
  expect(values).toBeLessThan(pairs.length - 20);
  expect([distinct(([, pixels]) => pixels), distinct(String)]).toEqual([values, values]);
});

/** Of the cipher's drawing: the height that it fills, and the room that it takes above the RAM. */
async function heightsAt(page, cycle) {
  await scrub(page, cycle);
  return page.getByLabel("The cipher's state").evaluate((canvas) => {
    const { data } = canvas.getContext('2d').getImageData(0, 0, canvas.width, canvas.height);
    return {
      filled: Math.ceil(data.findLastIndex(Boolean) / 4 / canvas.width),
      room: document.querySelector('.ram-grids').offsetTop - canvas.offsetTop,
    };
  });
}

test('the RAM stays put when the key is drawn a row shorter', async ({ lab, page }) => {
  await opened(lab);
  const [register, roundKey] = [await heightsAt(page, 1050), await heightsAt(page, 5000)];
  expect(roundKey.filled).toBeLessThan(register.filled);
  expect(roundKey.room).toBe(register.room);
});

test('the RAM moves up when the state is drawn far shorter', async ({ lab, page }) => {
  await opened(lab, 'dragon/fast.S');
  const [working, whole] = [await heightsAt(page, 300), await heightsAt(page, 0)];
  expect(whole.filled).toBeGreaterThan(working.filled + 200);
  expect((await heightsAt(page, 300)).room).toBe(working.room);
  expect(working.room).toBeLessThan(whole.room - 200);
});

test('the handle follows a drag along the timeline', async ({ lab, page }) => {
  await opened(lab);
  const scrubber = page.getByLabel('Cycle', { exact: true });
  const { x, y, width } = await scrubber.boundingBox();
  const cycles = Number(await scrubber.getAttribute('max'));
  await page.mouse.move(x + 0.2 * width, y + 10);
  await page.mouse.down();
  for (const share of [0.5, 0.8]) {
    await page.mouse.move(x + share * width, y + 10, { steps: 5 });
    await expect.poll(async () => Number(await scrubber.inputValue()) / cycles).toBeCloseTo(share, 2);
    const handle = await page.locator('.handle').boundingBox();
    expect((handle.x - x) / width).toBeCloseTo(share, 2);
  }
  await page.mouse.up();
});

test('until the X-ray is drawn, the view says so and shows no rehearsed bits', async ({ lab, page }) => {
  await lab.open();
  const seen = await page.evaluateHandle(() => {
    const states = new Set();
    new MutationObserver(() => {
      const notice = document.querySelector('.bit-readout')?.textContent;
      const shown = [...document.querySelectorAll('.bit-grid')].filter((grid) => grid.checkVisibility());
      if (notice) states.add(`${notice.split(' ')[0]}, ${shown.length > 2 ? 'all' : 'registers'}`);
    }).observe(document.body, { subtree: true, childList: true, characterData: true, attributes: true });
    return states;
  });
  await lab.lookInside();
  await expect(page.locator('.state-view[data-named]')).toBeVisible();
  expect(await seen.evaluate((states) => [...states])).toEqual(['X-raying, registers', 'Point, all']);
});

test('steps go on all through the first X-ray, and none is lost', async ({ lab, page }) => {
  await lab.open();
  const stepping = page.evaluate(async () => {
    const pause = () => new Promise((resume) => setTimeout(resume));
    const shown = () => document.querySelector('[data-testid=position]')?.textContent;
    const notices = new Set();
    let steps = 0;
    while (!shown()) await pause();
    for (; !document.querySelector('.state-view[data-named]'); steps++) {
      notices.add(document.querySelector('.bit-readout').textContent);
      const last = shown();
      dispatchEvent(new KeyboardEvent('keydown', { code: 'F11', key: 'F11' }));
      while (shown() === last) await pause();
    }
    return { steps, notices: [...notices] };
  });
  await lab.lookInside();
  const { steps, notices } = await stepping;
  expect(notices).toEqual(['X-raying the call…']);

  for (let step = 1; step < steps; step++) await page.keyboard.press('Control+F11');
  // The call opens with a push.
  await expect(position(page)).toContainText('Cycle 2 of');
  await expect(page.locator('.state-view[data-named]')).toBeVisible();
});
