import type { Page } from '@playwright/test';
import { fitted, toPixels } from '../apps/web/map/geometry.ts';
import type { Point } from '../src/core/place.ts';
import { choosing, expect, expectAccessible, MARKUP, tap, test } from './harness.ts';
import { openMap, stored } from './map-storage.ts';

const ROOM = 'walls: [[[0, 0], [80, 0], [80, 80], [0, 80], [0, 0]]]';

const CRYPT = `
rules: adnd2e-clarified
turners: [{ id: maud, name: Maud, level: 7, at: [37.5, 42.5], facing: 0 }]
creatures:
  - { kind: ghoul, at: [37.5, 12.5] }
  - { kind: wight, name: "${MARKUP}", at: [67.5, 62.5] }
  - { kind: zombie, at: [22.5, 67.5] }
${ROOM}`;

const button = (page: Page, name: string) => page.getByRole('button', { name, exact: true });
const listed = (page: Page, verdict: string) => page.locator(`[data-verdict=${verdict}] dd`);
const board = (page: Page) => page.getByRole('application', { name: 'Map' });

const spotOf = async (page: Page, id: string) => (await stored(page)).state.named(id)[0]?.spec.at;
const sceneryOf = async (page: Page) => (await stored(page)).state.battlefield.scenery;

/** A finger on a phone and a mouse on a laptop, working in feet while the whole room is shown. */
async function handOn(page: Page, hasTouch: boolean) {
  const { x, y, width, height } = (await board(page).boundingBox()) ?? { x: 0, y: 0, width: 0, height: 0 };
  const view = fitted({ centre: [0, 0], scale: 1, size: [width, height] }, [
    [0, 0],
    [80, 80],
  ]);
  const pixel = (spot: Point) => ({ x: x + toPixels(view, spot)[0], y: y + toPixels(view, spot)[1] });
  const devtools = await page.context().newCDPSession(page);
  const touch = (type: 'touchStart' | 'touchMove' | 'touchEnd', ...spots: Point[]) =>
    devtools.send('Input.dispatchTouchEvent', { type, touchPoints: spots.map(pixel) });
  const moveTo = (spot: Point) => (hasTouch ? touch('touchMove', spot) : page.mouse.move(pixel(spot).x, pixel(spot).y));
  const press = (spot: Point) => (hasTouch ? touch('touchStart', spot) : moveTo(spot).then(() => page.mouse.down()));
  const lift = () => (hasTouch ? touch('touchEnd') : page.mouse.up());
  const drag = async (from: Point, to: Point) => {
    await press(from);
    await moveTo(to);
    await lift();
  };
  return { press, moveTo, lift, drag, touch, tap: (spot: Point) => press(spot).then(lift), scale: view.scale };
}

/** How bright the lamplight is at the middle of the board and so many pixels from it, from 0 to 255. */
function lightAt(page: Page, [east, south]: Point) {
  return board(page)
    .locator('canvas')
    .first()
    .evaluate(
      (canvas: HTMLCanvasElement, [x, y]) => {
        const density = canvas.width / canvas.clientWidth;
        return canvas
          .getContext('2d')
          ?.getImageData(canvas.width / 2 + x * density, canvas.height / 2 + y * density, 1, 1).data[0];
      },
      [east, south],
    );
}

test('drags, facing and drawing change who is reached, and are part of the encounter', async ({ page, hasTouch }) => {
  await openMap(page, CRYPT);
  const hand = await handOn(page, hasTouch);
  await expect(listed(page, 'reached')).toHaveText('1 ghoul');
  await expectAccessible(page);

  await hand.press([22.5, 67.5]);
  await hand.moveTo([12, 23]);
  await expect(listed(page, 'reached')).toHaveText('1 ghoul, 1 zombie');
  expect(await spotOf(page, 'zombie')).toEqual([22.5, 67.5]);
  await hand.lift();
  await expect.poll(() => spotOf(page, 'zombie')).toEqual([12.5, 22.5]);

  await hand.press([37.5, 42.5 - Math.max(7, 46 / hand.scale)]);
  await hand.moveTo([37.5, 70]);
  await expect(listed(page, 'reached')).toHaveText('1 wight');
  await hand.lift();
  await button(page, 'Best facing').click();
  await expect(page.getByRole('heading', { name: 'Maud reaches 3 of 3' })).toBeVisible();
  await button(page, 'Undo').click();
  await button(page, 'Undo').click();
  await expect(page.getByRole('slider', { name: 'Facing' })).toHaveValue('0');

  const beforeTheGhoul: Point = [-2.5 * hand.scale, -22 * hand.scale];
  await expect.poll(() => lightAt(page, beforeTheGhoul)).toBeGreaterThan(200);
  await button(page, 'Wall').click();
  await hand.drag([25, 25], [55, 25]);
  await expect(listed(page, 'cover')).toHaveText('1 ghoul');
  await expect.poll(() => lightAt(page, beforeTheGhoul)).toBeLessThan(60);
  await button(page, 'Door').click();
  await hand.tap([35, 25]);
  await hand.tap([40, 25]);
  await button(page, 'Column').click();
  await hand.tap([25, 32.5]);
  await expect(listed(page, 'cover')).toHaveText('1 ghoul, 1 zombie');
  await button(page, 'Move').click();
  await hand.tap([37.5, 25]);
  await expect(listed(page, 'reached')).toHaveText('1 ghoul');

  const saved = await stored(page);
  expect(['ghoul', 'zombie', 'wight'].map((id) => saved.sight('maud', id).blocked)).toEqual([null, 'cover', 'arc']);
  await page.reload();
  await expect(listed(page, 'cover')).toHaveText('1 zombie');

  await button(page, 'Erase').click();
  await hand.drag([25, 34], [38, 24]);
  await expect.poll(() => sceneryOf(page)).toMatchObject({ columns: [], doors: [] });

  await button(page, 'Move').click();
  await hand.tap([67.5, 62.5]);
  const selected = page.getByRole('region', { name: 'Selected' });
  await expect(selected).toContainText(MARKUP);
  await expect(selected).toContainText('HD 4+3');
  await expectAccessible(page);
  await button(page, 'Player view').click();
  await expect(selected).toContainText('Creature');
  expect(await page.locator('main').textContent()).not.toMatch(/img|wight|ghoul|zombie|HD/i);
});

test('a pinch zooms, and drops the drag that it began as @once', async ({ page }) => {
  await openMap(page, CRYPT);
  const hand = await handOn(page, true);
  await hand.touch('touchStart', [37.5, 12.5]);
  await hand.touch('touchMove', [37.5, 20]);
  await hand.touch('touchStart', [37.5, 20], [37.5, 60]);
  await hand.touch('touchMove', [37.5, 30], [37.5, 50]);
  await hand.lift();
  expect((await stored(page)).events).toEqual([]);
  // At half the size about [37.5, 40], and then panned 10 ft east.
  await hand.drag([70, 10], [80, 10]);
  await hand.tap([47.5, 26.25]);
  await expect(page.getByRole('region', { name: 'Selected' })).toContainText('Ghoul');
});

test('everything works by keyboard, from placing to drawing @once', async ({ page }) => {
  await openMap(
    page,
    'rules: adnd2e-clarified\nturners: [{ id: maud, level: 7 }]\ncreatures: [{ kind: ghoul, count: 3 }]',
  );
  const keys = async (list: string) => {
    for (const key of list.split(' ')) await page.keyboard.press(key);
  };
  await expect(page.getByRole('heading', { name: 'Lay out the fight' })).toBeVisible();
  await expectAccessible(page);
  await button(page, 'Maud').press('Enter');
  await expect(board(page)).toBeFocused();
  await keys('Enter Enter');
  await expect.poll(() => spotOf(page, 'maud')).toEqual([42.5, 42.5]);
  await button(page, 'Place everyone').press('Enter');
  await expect(listed(page, 'reached')).toHaveText('3 ghouls');

  await keys('n ArrowLeft ArrowLeft Shift+ArrowUp q q q q q q q q q q');
  await expect.poll(() => spotOf(page, 'maud')).toEqual([32.5, 41.5]);
  await expect(listed(page, 'arc')).toHaveText('3 ghouls');
  await keys('b');
  await expect(listed(page, 'reached')).toHaveText('3 ghouls');
  expect((await stored(page)).refusalOf({ turn: 'maud' })).toBeNull();

  await keys('Escape w ArrowRight ArrowUp ArrowUp Enter ArrowDown ArrowDown ArrowDown ArrowDown Enter Escape');
  await expect(listed(page, 'cover')).toHaveText('3 ghouls');
  await keys('ArrowUp d Enter ArrowUp ArrowUp Enter m ArrowDown Enter');
  await expect(listed(page, 'reached')).toHaveText('3 ghouls');
  await keys('Control+z');
  await expect(listed(page, 'cover')).toHaveText('3 ghouls');
  await keys('x Enter');
  await expect.poll(() => sceneryOf(page)).toMatchObject({ doors: [] });
  await expect(listed(page, 'cover')).toHaveText('3 ghouls');
  await keys('Enter');
  await expect(listed(page, 'reached')).toHaveText('3 ghouls');

  await button(page, 'Help').press('Enter');
  await expectAccessible(page);
});

test('once the fight is on, the rules judge a move of the priest @once', async ({ page }) => {
  await openMap(page, `${CRYPT}\nevents: [{ round: 2 }]`.replace('adnd2e-clarified', 'adnd2e'));
  const hand = await handOn(page, true);
  await hand.drag([37.5, 42.5], [47.5, 42.5]);
  await expect(page.getByRole('status').getByText('Maud has moved, so cannot turn this round.')).toBeVisible();
  await hand.drag([47.5, 42.5], [47.5, 32.5]);
  await expect.poll(() => spotOf(page, 'maud')).toEqual([47.5, 32.5]);
  await button(page, 'Not a move').click();
  await expect.poll(async () => (await stored(page)).refusalOf({ turn: 'maud' })).toBeNull();
  expect(await spotOf(page, 'maud')).toEqual([47.5, 32.5]);

  await openMap(
    page,
    `${CRYPT}\nevents: [{ turn: maud, dice: { roll: 20, amount: 9, extra: 4 } }]`.replace('adnd2e-clarified', 'adnd2e'),
  );
  await hand.drag([37.5, 42.5], [47.5, 42.5]);
  await expect(page.getByRole('status').getByText('Maud has already acted this round.')).toBeVisible();
  expect(await spotOf(page, 'maud')).toEqual([37.5, 42.5]);
  await button(page, 'Move anyway').click();
  await expect.poll(() => spotOf(page, 'maud')).toEqual([47.5, 42.5]);
  expect((await stored(page)).events.at(-1)?.event.overrule).toEqual(['acted']);
});

test('a stack is spread out, moved as a group, and thinned @once', async ({ page }) => {
  await openMap(page, CRYPT.replace('kind: ghoul,', 'kind: ghoul, count: 5,'));
  const hand = await handOn(page, true);
  const ghouls = async () => (await stored(page)).state.named('ghoul');
  const spots = async () => (await ghouls()).map(({ spec }) => spec.at);
  await hand.tap([37.5, 12.5]);
  await button(page, 'Spread out').click();
  await expect.poll(async () => new Set((await spots()).map(String)).size).toBe(5);

  const before = await spots();
  await page.getByLabel('Move the whole group').check();
  await hand.drag(before[0], [before[0][0] - 20, before[0][1] + 45]);
  await expect.poll(spots).toEqual(before.map(([x, y]) => [x - 20, y + 45]));
  await button(page, 'Slain').click();
  await expect(listed(page, 'arc')).toHaveText('4 ghouls, 1 wight, 1 zombie');
  await expect(page.getByRole('region', { name: 'Selected' })).toContainText('slain');
});

test('a map opened first brings a priest, and asks for undead @once', async ({ page }) => {
  await page.goto('#/map');
  const map = JSON.stringify({
    resolution: { map_size: { x: 8, y: 8 } },
    line_of_sight: [
      [
        { x: 0, y: 0 },
        { x: 8, y: 0 },
      ],
    ],
  });
  await choosing(page, { 'hall.uvtt': map }, () => button(page, 'Open a map file').click());
  await tap(page, 'Use this map', 'Add undead', 'Add ghoul', 'Add them');
  await expect(page).toHaveURL(/#\/map/);
  await tap(page, 'Place everyone');
  await expect(page.getByRole('heading', { name: 'The cleric reaches 1 of 1' })).toBeVisible();
});

test('a Universal VTT map comes in with its picture, at the scale given', async ({ page }) => {
  await page.goto('#/map');
  await expect(page.getByRole('heading', { name: 'Who does the turning reach?' })).toBeVisible();
  await expectAccessible(page);
  await choosing(page, { 'notes.txt': 'Not a map' }, () => button(page, 'Open a map file').click());
  await expect(page.getByText('This file is not a map.')).toBeVisible();
  await button(page, 'Try a sample crypt').click();
  await expect(page.getByRole('heading', { name: 'Maud reaches 3 of 9' })).toBeVisible();

  const dataTransfer = await page.evaluateHandle((name) => {
    const map = {
      resolution: { map_origin: { x: 1, y: 1 }, map_size: { x: 8, y: 7 } },
      line_of_sight: [
        [
          { x: 1, y: 5 },
          { x: 9, y: 5 },
        ],
      ],
      image: document.createElement('canvas').toDataURL().split(',')[1],
    };
    const transfer = new DataTransfer();
    transfer.items.add(new File([JSON.stringify(map)], `${name}.dd2vtt`));
    return transfer;
  }, MARKUP);
  await board(page).dispatchEvent('drop', { dataTransfer });
  await expect(page.getByRole('dialog')).toContainText(`${MARKUP} is 8 by 7 squares`);
  await page.getByLabel('Feet per square').fill('0');
  await expect(button(page, 'Use this map')).toBeDisabled();
  await button(page, '10 ft').click();
  await expectAccessible(page);
  await button(page, 'Use this map').click();
  await expect.poll(async () => String((await stored(page)).file.walls)).toBe('0,40,80,40');
  await expect(listed(page, 'cover')).toHaveText('1 ghoul, 3 skeletons');

  const picture = board(page).locator('img');
  await button(page, 'Undo').click();
  await expect(picture).toHaveCount(0);
  await button(page, 'Redo').click();
  await expect(picture).toHaveCount(1);
  await stored(page);
  await page.reload();
  await expect(picture).toHaveJSProperty('naturalWidth', 300);

  for (const control of await page.locator('.map :is(button, a, input)').all()) {
    const { width = 0, height = 0 } = (await control.boundingBox()) ?? {};
    expect(Math.min(width, height)).toBeGreaterThanOrEqual(44);
  }
});

test('a door opens a slanted wall, even one that is drawn after it', async ({ page, hasTouch }) => {
  await openMap(page, CRYPT);
  const hand = await handOn(page, hasTouch);
  await tap(page, 'Door');
  await hand.drag([35, 25], [40, 25]);
  await tap(page, 'Wall');
  await hand.drag([15, 20], [60, 30]);
  await tap(page, 'Door');
  await hand.drag([33, 24], [42, 26]);
  await expect(listed(page, 'cover')).toHaveText('1 ghoul');
  await tap(page, 'Move');
  await hand.tap([37.5, 25]);
  await expect(listed(page, 'reached')).toHaveText('1 ghoul');
  await hand.tap([41, 26]);
  await expect(listed(page, 'cover')).toHaveText('1 ghoul');
});

test('a priest who is placed from his chip has the facing that his arrow shows @once', async ({ page }) => {
  await openMap(page, CRYPT.replace(', at: [37.5, 42.5], facing: 0', ''));
  const hand = await handOn(page, true);
  await tap(page, 'Maud');
  await hand.tap([37.5, 42.5]);
  await expect(listed(page, 'arc')).toHaveText(/^1\s\w+$/);
  expect((await stored(page)).state.turner('maud').spec.facing).toEqual(expect.any(Number));
});

test('a creature just in front of the priest can be dragged', async ({ page, hasTouch }) => {
  for (const y of [37.5, 32.5]) {
    await openMap(page, CRYPT.replace('[37.5, 12.5]', `[37.5, ${y}]`));
    await (await handOn(page, hasTouch)).drag([37.5, y], [12.5, 12.5]);
    await expect.poll(() => spotOf(page, 'ghoul')).toEqual([12.5, 12.5]);
  }
});

test('undo takes back a tapped corner, and a double tap counts once', async ({ page, hasTouch }) => {
  await openMap(page, CRYPT);
  const hand = await handOn(page, hasTouch);
  await tap(page, 'Wall');
  await hand.tap([70, 10]);
  await tap(page, 'Undo');
  for (const x of [10, 20, 30]) await hand.tap([x, 10]);
  await tap(page, 'Undo');
  await hand.tap([20, 20]);
  await expect.poll(async () => (await stored(page)).file.walls?.slice(1).map(String)).toEqual(['10,10,20,10,20,20']);

  await tap(page, 'Column');
  await board(page).dblclick({ position: { x: 200, y: 200 } });
  await expect.poll(async () => (await stored(page)).file.columns).toHaveLength(1);
  await tap(page, 'Undo');
  await expect.poll(async () => (await stored(page)).file.columns).toEqual([]);
});

test('a second tab gets the picture, a damaged one is reported, and objects can be left out @once', async ({
  page,
}) => {
  await openMap(page, CRYPT);
  const [other] = await Promise.all([page.waitForEvent('popup'), page.evaluate(() => void open(location.href))]);
  await board(other).waitFor();
  const line = (...ys: number[]) => ys.map((y) => ({ x: 1, y }));
  const bringIn = (image: string) => {
    const map = {
      resolution: { map_size: { x: 16, y: 16 } },
      line_of_sight: [line(0, 2), line(2.01, 4)],
      objects_line_of_sight: [line(8, 9)],
      image,
    };
    return choosing(page, { 'hall.uvtt': JSON.stringify(map) }, () => tap(page, 'Map file'));
  };
  await bringIn(await page.evaluate(() => document.createElement('canvas').toDataURL().split(',')[1]));
  await expect(page.getByRole('dialog')).toContainText('with 2 walls, 1 object outline, 0 doors and a picture');
  await page.getByLabel('Objects, such as').uncheck();
  await tap(page, 'Use this map');
  await expect(board(other).locator('img')).toHaveJSProperty('naturalWidth', 300);
  expect((await stored(page)).file.walls?.flat().filter(([, y]) => y > 20)).toEqual([]);

  await bringIn('iVBORdamaged');
  await tap(page, 'Use this map');
  await expect(page.getByText("This map's picture is damaged")).toBeVisible();
  await expect(board(page).locator('img')).toHaveCount(0);
});

test('the player view does not say which creatures are living @once', async ({ page }) => {
  await openMap(page, CRYPT.replace('kind: ghoul,', 'kind: orc, type: living,'));
  await expect(listed(page, 'living')).toHaveText('1 orc');
  await tap(page, 'Player view');
  await expect(page.getByRole('heading', { name: 'Maud reaches 1 of 3' })).toBeVisible();
  await expect(page.locator('main')).not.toContainText(/living|undead/i);
});

test('the player view asks whose side an evil priest is on, and shows only what that side sees @once', async ({
  page,
}) => {
  const foe = 'turners: [{ id: vex, name: Vex, level: 5, alignment: CE, at: [10, 10] }, ';
  await openMap(page, CRYPT.replace('turners: [', foe).replace('walls: [', 'walls: [[[0, 30], [80, 30]], '));
  await tap(page, 'Player view');
  const creatures = page.getByRole('region', { name: 'Creatures' });
  const answer = async (side: string) => {
    await page.getByRole('link', { name: 'Play the encounter' }).click();
    await expect(creatures).toContainText('None are in sight.');
    await expectAccessible(page);
    await button(page, side).click();
  };
  await expect(button(page, 'Not evil')).toBeVisible();
  await answer('Evil');
  await expect(creatures.getByRole('listitem')).toHaveCount(1);
  await page.goBack();
  await expect(button(page, 'Not evil')).toBeHidden();

  await tap(page, 'Player view');
  await tap(page, 'Player view');
  await answer('Not evil');
  await expect(creatures.getByRole('listitem')).toHaveCount(2);
  await expect(page.locator('main')).toContainText('Maud');
  await expect(page.locator('main')).not.toContainText('Vex');
});

test('the player view hides what no priest can see, and shows a shut door as wall @once', async ({ page }) => {
  const inner = '[[0, 30], [80, 30]], [[10, 15], [70, 15]]';
  const door = 'doors: [{ id: secret, from: [30, 30], to: [45, 30] }]';
  const picture = async (walls: string, doors = '') => {
    await openMap(page, `${CRYPT.replace('walls: [', `walls: [${walls}, `)}\n${doors}`);
    await tap(page, 'Player view');
    await expect(page.getByRole('heading', { name: 'Maud reaches 0 of 2' })).toBeVisible();
    const layers = await board(page).evaluate(async (element) => {
      await new Promise((painted) => requestAnimationFrame(() => requestAnimationFrame(painted)));
      const context = new OffscreenCanvas(element.clientWidth, element.clientHeight).getContext('2d');
      for (const layer of element.querySelectorAll('canvas'))
        context.drawImage(layer, 0, 0, element.clientWidth, element.clientHeight);
      return [...context.getImageData(0, 0, element.clientWidth, element.clientHeight).data];
    });
    await tap(page, 'Player view');
    return layers;
  };
  const [plain, secret] = [await picture('[[0, 30], [80, 30]]'), await picture(inner, door)];
  // Edges are smoothed a little differently.
  expect(secret.filter((value, index) => Math.abs(value - plain[index]) > 90)).toEqual([]);
});

test('a wall drawn after an attempt is an event, and leaves its result alone @once', async ({ page }) => {
  await openMap(page, `${CRYPT}\nevents: [{ turn: maud, dice: { roll: 20, amount: 9, duration: 4 } }]`);
  const { attempts } = (await stored(page)).events[0];
  await tap(page, 'Wall');
  await (await handOn(page, true)).drag([25, 25], [55, 25]);
  await expect.poll(async () => (await stored(page)).events.map(({ verb }) => verb)).toEqual(['turn', 'scenery']);
  expect((await stored(page)).events[0].attempts).toEqual(attempts);
  await page.reload();
  await tap(page, 'Undo');
  await expect(page.getByText('Undone: Wall drawn.')).toBeVisible();
  await expect.poll(async () => (await stored(page)).events.map(({ verb }) => verb)).toEqual(['turn']);
});

test('after a slow event, the attempt meets the facing and the reach that the map shows @once', async ({ page }) => {
  await openMap(page, `${CRYPT}\nevents: [{ move: ghoul, to: [37.5, 200], phase: slow }]`);
  await expect(page.getByRole('note')).toContainText('average phase, which has passed');
  await expect(listed(page, 'reached')).toHaveText('1 ghoul');
  await tap(page, 'Best facing');
  await expect(listed(page, 'reached')).toHaveText('1 ghoul, 1 zombie');
  const met = async () => (await stored(page)).preview({ turn: 'maud' }).creatures.map(({ excluded }) => excluded);
  await expect.poll(met).toEqual([null, 'arc', null]);
});

test('the picture follows undo and redo after a reload, and a map too large to save is refused @once', async ({
  page,
}) => {
  await openMap(page, `${CRYPT}\nevents: [{ round: 2 }]`);
  const picture = board(page).locator('img');
  const bringIn = async (corners: number) => {
    const map = {
      resolution: { map_size: { x: 16, y: 16 } },
      line_of_sight: Array.from({ length: corners }, (_, at) =>
        [0, 0.2].map((down) => ({ x: 1000 + (at % 400) / 3, y: 1000 + Math.floor(at / 400) / 3 + down })),
      ),
      image: await page.evaluate(() => document.createElement('canvas').toDataURL().split(',')[1]),
    };
    await choosing(page, { 'hall.uvtt': JSON.stringify(map) }, () => tap(page, 'Map file'));
    await tap(page, 'Use this map');
  };
  const reloadAnd = async (name: string) => {
    await stored(page);
    await page.reload();
    await tap(page, name);
  };
  await bringIn(1);
  await expect(picture).toHaveCount(1);
  await reloadAnd('Undo');
  await expect(picture).toHaveCount(0);
  await reloadAnd('Redo');
  await expect(picture).toHaveCount(1);
  await tap(page, 'Clear the walls');
  await expect(picture).toHaveCount(0);
  await reloadAnd('Undo');
  await expect(picture).toHaveCount(1);

  const { file } = await stored(page);
  await bringIn(130_000);
  await expect(page.getByText('This map has too many walls')).toBeVisible();
  expect((await stored(page)).file).toEqual(file);
});

test('on a small screen nothing covers the first card or the buttons @once', async ({ page }) => {
  await openMap(page, 'turners: [{ id: maud, level: 7 }]\ncreatures: [{ kind: ghoul }]');
  for (const [width, height] of [
    [375, 553],
    [320, 568],
    [740, 340],
  ]) {
    await page.setViewportSize({ width, height });
    const covered = await page.locator('.map-stage :is(button, h2)').evaluateAll((all) =>
      all.flatMap((each) => {
        const { x, width, top, bottom } = each.getBoundingClientRect();
        const isClear = [top + 1, bottom - 1].every((y) => each.contains(document.elementFromPoint(x + width / 2, y)));
        return isClear ? [] : [each.outerHTML];
      }),
    );
    expect(covered, `${width} by ${height}`).toEqual([]);
  }
});
