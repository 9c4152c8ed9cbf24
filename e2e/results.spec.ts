import { expect, lineOf, position, shippedText, test } from './lab.ts';

const SBOX_LINE = '    or   x1, x4\n';
const BROKEN = shippedText().replace(SBOX_LINE, '    and  x1, x4\n');
const PADDED = shippedText().replace(SBOX_LINE, `${SBOX_LINE}    mov  r0, x1\n`);
const SBOXES = 16 * 31;

test('the first load shows a passing kernel, its cost and its chart', async ({ lab, page }) => {
  await lab.open();
  await lab.expectStatus('pass');
  const layers = await lab.layerCycles();
  expect(layers).toMatchObject({ sbox: 15 * SBOXES, permute: 16 * SBOXES });
  const total = Object.values(layers).reduce((sum, cycles) => sum + cycles);
  await expect(lab.figure('Cycles per call').locator('b')).toHaveText(total.toLocaleString('en'));
  await expect(lab.layer('sbox').locator('[data-column=each]')).toHaveText('240');
  await expect(lab.figure('Flash')).toContainText('of 8,192 B');
  await page.getByLabel('Clock').selectOption('16');
  await expect(lab.figure('kB/s').locator('b')).toHaveText(
    ((64 * 16_000) / total).toLocaleString('en', { maximumFractionDigits: 2 }),
  );
  await page.getByRole('button', { name: 'Vectors' }).click();
  await expect(page.getByRole('row', { name: /Vector 1/ })).toContainText(/(5579c1387b228445){2}/);
});

test("a mode's failing case names its IV, and a wrong counter has its lines", async ({ lab }) => {
  const path = 'rectangle/ctr-small.S';
  await lab.open(path);
  await lab.replaceText(shippedText(path).replace('inc  r0', 'dec  r0'));
  await expect(lab.verdict.getByRole('columnheader', { name: 'Key, IV, input' })).toBeVisible();
  await expect(lab.verdict).toContainText(/wrong in the counter\.\s*Up to there: ctr-small\.S:/);
});

test('breaking an instruction shows the failing vector, with its wrong bytes marked', async ({
  lab,
  page,
}) => {
  await lab.open();
  await lab.replaceText(BROKEN);
  await lab.expectStatus('wrong');
  const row = page.getByRole('table', { name: 'First failing case' }).getByRole('row', { name: /Vector 1/ });
  await expect(row).toContainText('5579c1387b228445');
  await expect(row.locator('mark').first()).toBeVisible();
  await expect(page.getByText('These figures are of a wrong kernel.')).toBeVisible();
});

test('removing a needless instruction lowers exactly that layer, against a pinned baseline', async ({
  lab,
  page,
}) => {
  await lab.open();
  await lab.replaceText(PADDED);
  const changes = page.locator('.layer-chart tbody [data-column=cycles-change] .change');
  await expect(changes).toHaveText([`+${SBOXES}`]);
  const before = await lab.layerCycles();
  await page.getByRole('button', { name: 'Pin this' }).click();
  await expect(changes).toHaveCount(0);

  await lab.replaceText(shippedText());
  await expect(changes).toHaveText([`−${SBOXES}`]);
  await lab.expectStatus('pass');
  expect(await lab.layerCycles()).toEqual({ ...before, sbox: before.sbox - SBOXES });
  await expect(lab.figure('Flash').locator('p .change')).toContainText('−32');

  await page.reload();
  await expect(changes).toHaveText([`−${SBOXES}`]);
  await page.getByRole('button', { name: 'Unpin' }).click();
  await expect(lab.figure('Per block')).toContainText('±0');
});

test('the chart, the mix and the timeline select the code', async ({ lab, page }) => {
  await lab.open();
  const selected = page.locator('.selected-line');
  await lab.layer('sbox').click();
  await expect(selected).toHaveCount(15);
  await page
    .getByRole('table', { name: 'Instruction mix' })
    .getByRole('button', { name: 'or', exact: true })
    .click();
  await expect(selected).toHaveCount(3);

  const timeline = page.getByRole('slider', { name: 'Moment of the call' });
  await timeline.click({ position: { x: 10, y: 21 } });
  await expect(timeline).toHaveAttribute('aria-valuetext', /^slice/);
  await expect(page.getByRole('heading', { name: 'Instructions of slice' })).toBeVisible();
  await timeline.press('Home');
  await expect(page.getByRole('button', { name: 'convention.inc', exact: true })).toHaveAttribute(
    'aria-current',
    'true',
  );
});

test("one's own key and data are run, and bad hex is named", async ({ lab, page }) => {
  await lab.open('present/plain.S');
  await page.getByRole('button', { name: 'Try your own' }).click();
  await page.getByLabel('Key, 10 bytes').fill('0x0123 4567 89AB CDEF 0123');
  await page.getByLabel('Data').fill('0123456789abcdef');
  await expect(page.getByLabel('Output')).toContainText('f8dd50531d973bde');
  await lab.verdict.getByRole('radio', { name: 'decrypt' }).click();
  await page.getByLabel('Data').fill('f8dd50531d973bde');
  await expect(page.getByLabel('Output')).toContainText('0123456789abcdef');
  await page.getByLabel('Data').fill('f8d');
  await expect(lab.verdict).toContainText('odd number of digits');
  await expect(page.getByLabel('Output')).toBeEmpty();
});

test('a kernel with no annotations is profiled as a tree, and never called a pass', async ({ lab, page }) => {
  await lab.open();
  await lab.replaceText('main: rcall leaf\nret\nleaf: ret\n');
  await lab.expectStatus('unchecked');
  await expect(page.getByRole('row', { name: /leaf routine/ })).toContainText('4');
});

test("users' text stays text", async ({ lab, page }) => {
  await lab.open();
  await lab.replaceText('; @layer <img src=x>\n.warning "<b>bold</b>"\nnop\nret\n');
  await expect(page.locator('.layer-chart')).toContainText('<img src=x>');
  await expect(lab.verdict).toContainText('<b>bold</b>');
});

test("code that is not checked against the baseline's cipher is shown to save nothing", async ({
  lab,
  page,
}) => {
  await lab.open('speck/plain.S');
  await lab.replaceText('ret\n');
  await lab.expectStatus('unchecked');
  const cost = page.getByRole('region', { name: 'Cost' });
  await expect(cost).toContainText(/differences are from a kernel of Speck.*not checked to compute/);
  const muted = await cost
    .locator('.muted')
    .first()
    .evaluate((one) => getComputedStyle(one).color);
  await expect(cost.locator('.change.better').first()).toHaveCSS('color', muted);
});

test("the mix opens on the routine's own code, though its return costs more", async ({ lab, page }) => {
  await lab.open('speck/plain.S');
  const mix = page.getByRole('region', { name: 'Instructions' });
  await lab.replaceText('double: lsl r24\nret\n');
  await expect(mix.getByRole('heading')).toHaveText('Instructions of double');
  await lab.replaceText('double: ret\n');
  await expect(mix.getByRole('heading')).toHaveText('Instructions of abi');
});

test('a timeline of thousands of rounds draws every layer, and the debugger counts them all', async ({
  lab,
  page,
}) => {
  await lab.open('speck/plain.S');
  const rounds = '1:|; @round|; @layer long|nop $ nop $ nop $ nop $ nop|; @layer short|sbiw r24, 1|brne 1b';
  await lab.replaceText(`ldi r24, lo8(3000)|ldi r25, hi8(3000)|${rounds}|ret|`.replaceAll('|', '\n'));
  const timeline = page.getByRole('region', { name: 'Timeline' });
  await expect(timeline).toContainText('3,000 rounds; height shows the share of time');
  const [, long, short] = await timeline
    .locator('.lane')
    .evaluateAll((lanes) => lanes.map((lane) => lane.getBBox().width));
  expect(Math.min(long, short)).toBeGreaterThan(26_900);
  await lab.lookInside();
  await page.getByRole('slider', { name: 'Cycle' }).fill(String(2 + 9 * 2000));
  await expect(position(page)).toContainText('long, 2,001st round');
});

test('the stack of a call that is stopped does not pass for a saving', async ({ lab }) => {
  const path = 'aes/cbc.S';
  await lab.open(path);
  await expect(lab.figure('RAM')).toContainText('±0');
  await lab.replaceText(shippedText(path).replace('subi XL, 176', 'subi XL, 160'));
  await expect(lab.figure('RAM')).toContainText('RAM, at least');
  await expect(lab.figure('RAM')).not.toContainText(/[−±]/);
});

test('a wrong output links to the store of its first wrong byte', async ({ lab }) => {
  const path = 'speck/plain.S';
  await lab.open(path);
  const text = shippedText(path).replace('y0, y1, y2, y3, x0, x1, x2, x3', 'y0, y1, y2, y3, x0, x1, x2, x2');
  await lab.replaceText(text);
  const store = lineOf(text, 'x0, x1, x2, x2') + 1;
  await expect(lab.verdict).toContainText(`The first wrong byte is stored at: plain.S:${store}`);
});
