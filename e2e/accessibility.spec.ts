import { expect, shippedText, test } from './lab.ts';

for (const colorScheme of ['light', 'dark']) {
  test(`axe finds nothing serious in the ${colorScheme} theme`, async ({ lab, page }) => {
    await page.emulateMedia({ colorScheme });
    await lab.open();
    await lab.expectAccessible();

    await lab.replaceText(shippedText().replace('    or   x1, x4\n', '    nop\n    nop\n'));
    await lab.expectStatus('wrong');
    await lab.layer('sbox').click();
    await page.getByRole('button', { name: 'Vectors' }).click();
    await lab.expectAccessible();

    await page.getByRole('button', { name: 'Try your own' }).click();
    await expect(page.getByLabel('Output')).toContainText('The model gives');
    await lab.expectAccessible();

    await lab.replaceText('; @ciper x\nandi r2, 1\n');
    await lab.expectStatus('error');
    await lab.expectAccessible();
  });
}
