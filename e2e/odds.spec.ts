import { readFile } from 'node:fs/promises';
import { chooseRules, expectChart, expectLargeTargets } from './charts.ts';
import { downloaded, expect, expectAccessible, MARKUP, tap, test } from './harness.ts';

const open = (page, name: string) => page.getByRole('link', { name, exact: true }).click();

test('it charts the Turn screen’s fight or any other, saves a PNG and copies a table', async ({ page }) => {
  await page.goto('#/turn');
  await chooseRules(page, /^B\/X/);
  await page.getByLabel('Type or paste undead').fill('a skeleton');
  await page.getByRole('list', { name: 'How they were read' }).waitFor();
  await open(page, 'Odds');
  // 7 or more on 2d6 is 21 in 36.
  await expect(page.getByText('58.3% to affect any')).toBeVisible();
  await expectChart(page, /^Creatures affected: 0.58 on average/);

  await page.getByLabel('Undead', { exact: true }).fill('8 zombies, 2d4 skelet');
  await expect(page.locator('.notice.danger')).toContainText('skelet');
  await page.getByLabel('Undead', { exact: true }).fill('8 zombies, 2d4 skeletons');
  await tap(page, 'What if the priest keeps trying?');
  await expectChart(page, /^None left by round 6/);
  await page.getByLabel('Count Hit Dice').check();
  await expectChart(page, /^Hit Dice affected/);
  await expectAccessible(page);
  await expectLargeTargets(page);

  const { name, path } = await downloaded(page, () => tap(page, /^Save as PNG: None left/));
  const png = await readFile(path);
  expect(name).toMatch(/^None-left.*\.png$/);
  expect([png.toString('latin1', 1, 4), png.readUInt32BE(16)]).toEqual(['PNG', 1520]);
  expect(png.length).toBeGreaterThan(20_000);

  await tap(page, 'Copy: By round');
  await expect(page.getByLabel('The table as text')).toHaveValue(/\[th\]By round\[\/th\].*8 zombies/s);
  await tap(page, 'Markdown');
  await expect(page.getByLabel('The table as text')).toHaveValue(/\| By round +\| None left/);
  await expectAccessible(page);
  await tap(page, 'Close', 'Use the Turn screen’s');
  await expectChart(page, /^None left by round 6: 99.5%.*Against 1 skeleton/);
});

test('it marks the priest’s column, maps the chances and compares rulesets', async ({ page }) => {
  await page.goto('#/odds/table');
  await page.getByLabel('Level', { exact: true }).fill('12');
  await expect(page.locator('th[aria-current]')).toHaveText('12-13');
  await expect(page.locator('th[aria-current]')).toBeInViewport({ ratio: 0.9 });
  await expect(page.getByText('for this priest')).toBeHidden();
  await tap(page, 'Priest and place');
  await page.getByLabel('Class').selectOption('paladin');
  await page.getByLabel('Added to the check', { exact: true }).fill('2');
  await page.keyboard.press('Escape');
  await expect(page.locator('th[aria-current]')).toHaveText('10-11');
  await expect(page.getByText("This priest's check is at +2.")).toBeVisible();
  await expectAccessible(page);

  await open(page, 'Heat map');
  await expectChart(page, /^Chance of success, in per cent.*paladin/);
  await page.getByLabel('Show').selectOption('Hit Dice destroyed');
  await page.getByText('Choose undead').click();
  await page.getByLabel('Undead, one kind at a time').fill('ghoul, wight');
  await expectChart(page, /^Hit Dice destroyed.*against 10 ghouls and 10 wights/);
  await expectAccessible(page);

  await open(page, 'Compare');
  await tap(page, 'AD&D 2e, clarified', 'The smoother curve');
  await expect(page.getByText('Pick the rulesets to compare.')).toBeVisible();
  await tap(page, 'BECMI', 'The smoother curve');
  await expectChart(page, /by level: BECMI and The smoother curve/);
  await page.getByLabel('Compare the choices').selectOption('progression');
  await page.getByLabel('Against', { exact: true }).selectOption('10 wights');
  await expectChart(page, /progression=even.*against 10 wights\./);
  await expectAccessible(page);
  await expectLargeTargets(page);

  await tap(page, 'Player view');
  await expect(page.locator('main').locator('img, table, input')).toHaveCount(0);
});

test('heavy odds leave the page free, and can be cancelled @once', async ({ page }) => {
  await page.goto('#/odds');
  await chooseRules(page, /^The smoother curve Ana/);
  await page.getByLabel('Level', { exact: true }).fill('3');
  await page.getByLabel('Rounds of trying', { exact: true }).fill('100');
  await page.getByLabel('Undead', { exact: true }).fill('300 skeletons, 300 zombies');
  await expect.poll(() => page.getByRole('progressbar').getAttribute('value').then(Number)).toBeGreaterThan(0);
  await tap(page, 'Cancel');
  await expect(page.getByText('Cancelled.')).toBeVisible();
  await expect.poll(() => page.workers().length).toBe(0);
  await tap(page, 'Try again');
  await expect(page.getByRole('progressbar')).toBeVisible();

  await page.getByLabel('Undead', { exact: true }).fill('a skeleton');
  await tap(page, 'Priest and place');
  await page.getByLabel('Name').fill(MARKUP);
  await page.keyboard.press('Escape');
  await expectChart(page, /^Creatures affected.*<img src=x/);
});

test('the priest is in view, the tables follow the measure, and a reload finds nothing damaged @once', async ({
  page,
}) => {
  await page.goto('#/odds/heat-map');
  await tap(page, 'Priest and place');
  await page.getByLabel('Class').selectOption('paladin');
  await tap(page, 'Done');
  await expect(page.locator('.unusual')).toHaveText('paladin');
  await open(page, 'Compare');
  await page.getByLabel('Show').selectOption('Chance to affect all');
  await expect(page.getByRole('heading', { name: 'Chance to affect all by level' })).toBeVisible();
  await expect(page.getByRole('table').getByText(/Hit Dice|Chance of success/)).toHaveCount(0);
  await page.reload();
  await expectChart(page, /by level/);
  await expect(page.getByRole('alert')).toHaveCount(0);
});

test('a priest’s Wisdom counts under the rules that use it, whichever are in force @once', async ({ page }) => {
  await page.goto('#/odds/compare');
  await chooseRules(page, /^D&D 5e \(2014\)/);
  await tap(page, 'Priest and place', 'Wisdom: more', 'Done', 'BECMI', 'D&D 5e (2014)');
  await expectChart(page, /by level: The smoother curve and BECMI/);
  await chooseRules(page, /^BECMI/);
  await tap(page, 'D&D 5e (2014)');
  await expectChart(page, /Wisdom 17/);
});
