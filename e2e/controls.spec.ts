// What holds for every control, as a hurried user finds it.
import { expect, expectAccessible, tap, test } from './harness.ts';
import { CRYPT, entries, openEncounter } from './saved-records.ts';

const button = (page, name) => page.getByRole('button', { name, exact: true });

/** By finger on a phone, and by mouse on a laptop. */
async function doubleTap(page, name) {
  // Long enough after the last tap not to be its second half.
  await page.waitForTimeout(450);
  if (!test.info().project.use.hasTouch) return button(page, name).dblclick({ delay: 20 });
  await button(page, name).scrollIntoViewIfNeeded();
  const { x, y, width, height } = await button(page, name).boundingBox();
  const devTools = await page.context().newCDPSession(page);
  // Each touch states its time, so that a busy machine cannot slow the finger down.
  const start = Date.now() / 1000;
  for (const [at, type] of ['touchStart', 'touchEnd', 'touchStart', 'touchEnd'].entries()) {
    const touchPoints = type === 'touchStart' ? [{ x: x + width / 2 + at, y: y + height / 2 }] : [];
    await devTools.send('Input.dispatchTouchEvent', { type, touchPoints, timestamp: start + at * 0.06 });
    await page.waitForTimeout(60);
  }
}

test('a double tap does one thing, except on a control that counts', async ({ page }) => {
  await page.goto('');
  await tap(page, 'Level 7');
  await doubleTap(page, /^Add wight/);
  await expect(page.locator('.reading b')).toHaveText('2 wights');
  await tap(page, '×6');
  await doubleTap(page, 'One fewer');
  await expect(page.locator('.reading b')).toHaveText('4 wights');
  await doubleTap(page, 'Priest and place');
  await tap(page, 'Done', 'Real dice');
  await doubleTap(page, '12');
  await expect(page.locator('.rolled b')).toHaveText(['12']);
  await tap(page, 'Back', 'Back');
  await doubleTap(page, 'Turn');
  await expect(page.locator('.result')).toBeVisible();
  await tap(page, 'Start encounter');
  await doubleTap(page, 'Next round');
  await expect(page.getByRole('button', { name: /^Round / })).toContainText('Round 2');

  await openEncounter(page, { 'crypt.yaml': CRYPT });
  await expect(entries(page)).toHaveCount(2);
  await doubleTap(page, /^Delete <img/);
  await tap(page, 'Undo');
  await expect(entries(page)).toHaveCount(2);
});

test('Enter held down presses a button once @once', async ({ page }) => {
  await openEncounter(page, { 'crypt.yaml': CRYPT });
  await page.goto('#/encounter');
  await button(page, 'Next round').focus();
  for (let repeats = 0; repeats < 3; repeats++) await page.keyboard.down('Enter');
  await expect(page.getByRole('button', { name: /^Round / })).toContainText('Round 2');
});

test('the dice pad takes typed totals, and the browser’s Back leads to the question', async ({ page }) => {
  await page.goto('');
  await tap(page, 'Level 7', /^Add wight/, 'Real dice');
  await page.getByRole('heading', { name: 'Roll 1d20' }).waitFor();
  await page.keyboard.type('35');
  await expect(page.getByText('35: not a total of 1d20')).toBeVisible();
  await page.keyboard.type('\n12\n');
  await expect(page.locator('.rolled b')).toHaveText(['12']);
  await page.goBack();
  await tap(page, 'Turn');
  await page.locator('.result').waitFor();
  await page.goBack();
  await expect(button(page, 'Real dice')).toBeVisible();
});

test('Enter submits a dialog, unless an entry in it is refused @once', async ({ page }) => {
  await page.goto('');
  await tap(page, /^Add wight/, /^Correct/);
  await page.getByLabel('How many', { exact: true }).fill('5');
  await page.keyboard.press('Enter');
  await expect(page.locator('.reading b')).toHaveText('5 wights');
  await tap(page, /^Ruleset/);
  await page.getByRole('dialog').waitFor();
  await page.keyboard.press('Enter');

  await tap(page, 'Priest and place');
  await page.getByRole('spinbutton', { name: 'Added to the check' }).focus();
  await page.keyboard.type('180\n');
  await expect(page.getByRole('alert')).toHaveText('Give a whole number from -100 to 100. It stays at 0.');
  await page.keyboard.press('Backspace');
  await page.keyboard.press('Enter');
  await expect(page.getByRole('dialog')).toBeHidden();
  await expect(page.getByText('check +18')).toBeVisible();
});

test('a level that is refused leaves no part of itself behind @once', async ({ page }) => {
  await page.goto('');
  for (const typed of ['150', '7.5', '0']) {
    await tap(page, 'Level 4');
    await page.getByLabel('A higher level').focus();
    await page.keyboard.type(typed);
    await expect(page.getByRole('alert')).toContainText('It stays at 4');
    await expect(button(page, 'Level 4')).toHaveAttribute('aria-pressed', 'true');
    await tap(page, 'Level 5');
    await expect(page.getByRole('alert')).toBeHidden();
  }
});

test('a toast leaves the levels and tiles in view, and goes when the players look', async ({ page }) => {
  await page.goto('');
  await tap(page, /^Add wight/, 'Clear');
  const [toast, tiles] = await Promise.all(['.toast', '.tiles'].map((each) => page.locator(each).boundingBox()));
  expect(toast.y).toBeGreaterThan(tiles.y + tiles.height);
  await openEncounter(page, { 'crypt.yaml': 'name: Two wights\nturners: [{ id: ilsa, level: 7 }]' });
  await tap(page, 'Delete Two wights');
  await expect(page.locator('.toast')).toContainText('Two wights');
  await tap(page, 'Player view');
  expect(await page.locator('body').innerText()).not.toContain('wights');
});

test('text at twice the size breaks no word and cuts off no button @once', async ({ page }) => {
  const devTools = await page.context().newCDPSession(page);
  await devTools.send('Page.setFontSizes', { fontSizes: { standard: 32 } });
  const expectWhole = async () => {
    const broken = await page
      .locator('.button, nav a')
      .evaluateAll((controls) =>
        controls
          .filter((each) => each.scrollWidth > each.clientWidth + 1 || each.getBoundingClientRect().right > 390)
          .map(({ outerHTML }) => outerHTML),
      );
    expect(broken).toEqual([]);
    expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(390);
  };
  await page.goto('');
  await tap(page, 'Level 7', /^Add skeleton/, /^Add spectre/);
  const skeleton = page.locator('.tile').getByText('skeleton', { exact: true });
  await expect(skeleton).toHaveCSS('font-size', /^(2[6-9]|3)/);
  expect((await skeleton.boundingBox()).height).toBeLessThan(45);
  await expectWhole();
  for (const next of ['Real dice', '12', '7', 'Start encounter']) {
    await tap(page, next);
    await expectWhole();
  }
  await button(page, 'Next round').waitFor();
  await expectWhole();
  for (const screen of ['odds/table', 'odds/compare', 'rules', 'rules/new', 'saved']) {
    await page.goto(`#/${screen}`);
    await page.reload();
    await page.locator('main .button').nth(1).waitFor();
    await expectWhole();
  }
  await expectAccessible(page);
});
