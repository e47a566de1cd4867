import { afterEach, expect, test, vi } from 'vitest';
import { odds } from '../odds/questions.ts';
import { byLevelGrid, comparisonGrids, everyScoreGrid, yardstickGrid } from '../report/odds/comparison-grids.ts';
import { builtInRules, RULESET_IDS } from '../rules/built-in.ts';
import { parseRules } from '../rules/load.ts';
import { compare, varyOptions } from './compare.ts';

const rules = ['becmi', 'smooth'];
afterEach(() => vi.restoreAllMocks());

test('each score is what the odds give', () => {
  const levels = [2, 5, 9];
  const { contenders } = compare({ rules, undead: 'zombie, wight', count: '2d4', levels, rounds: 3, exact: true });
  for (const [index, id] of rules.entries()) {
    for (const [group, undead] of ['2d4 zombies', '2d4 wights'].entries()) {
      const wanted = levels.map((level) => {
        const found = odds({ rules: id, undead, level, rounds: 3 });
        const { hitDiceAffected, hitDiceDestroyed } = found.detail();
        const [affected, destroyed] = [hitDiceAffected, hitDiceDestroyed].map(({ mean }) => `${mean}`);
        return { chance: `${found.any}`, all: `${found.all}`, affected, destroyed };
      });
      expect(contenders[index]?.scores[group]?.map(({ exact }) => exact)).toEqual(wanted);
    }
  }
});

test('the sharpest jump is from a 7 to a T in the table, and from a 9 to a 7 on the curve', () => {
  const [table, curve] = compare({ rules }).contenders.map(({ sharpestJump }) => sharpestJump.chance);
  expect(table).toEqual({ undead: '10 skeletons', levels: [1, 2], values: [21 / 36, 1] });
  expect(curve).toEqual({ undead: '10 zombies', levels: [1, 2], values: [10 / 36, 21 / 36] });
});

test('a fall is a jump too', () => {
  const dip = parseRules('name: Dip\nextends: smooth\ntarget: if level = 9 then 13 else 2');
  const [only] = compare({ rules: [dip], undead: 'skeleton' }).contenders;
  expect(only?.sharpestJump.chance).toMatchObject({ levels: [8, 9], values: [1, 0] });
});

test('they differ most where a T meets a 5', () => {
  expect(compare({ rules }).widestGap.chance).toEqual({ undead: '10 skeletons', level: 2, values: [1, 30 / 36] });
});

test('a ruleset differs nowhere from itself', () => {
  const { widestGap, contenders } = compare({ rules: ['bx', 'bx'] });
  expect(Object.values(widestGap)).toEqual([null, null, null, null]);
  expect(contenders.map(({ label }) => label)).toEqual(['bx #1', 'bx #2']);
});

test('any two rulesets can be compared with nothing more said', () => {
  for (const pair of RULESET_IDS.flatMap((a) => RULESET_IDS.map((b) => [a, b]))) {
    const { undead, contenders } = compare({ rules: pair, levels: [5] });
    expect(new Set(undead).size, pair.join()).toBeGreaterThan(5);
    for (const { scores } of contenders) expect(scores[0]?.[0]?.chance).toBeGreaterThan(0.75);
  }
});

test('the levels and undead are those that all share', () => {
  const { levels, undead, terms } = compare({ rules: ['becmi', 'adnd2e'] });
  expect(levels).toHaveLength(20);
  expect(undead).toContain('10 wights');
  expect(undead).not.toContain('10 nightshades');
  expect(terms.join(' ')).toContain('its own Hit Dice');
});

test.each([
  [{ undead: 'Skeletons, wights and a mummy', count: 20 }, ['20 skeletons', '20 wights', '20 mummies']],
  [{ undead: '3 ghouls, zombie' }, ['3 ghouls', '10 zombies']],
  [{ undead: '1 vampire, wight, one mummy' }, ['1 vampire', '10 wights', '1 mummy']],
  [{ undead: 'vampire x1, bog thing HD 1' }, ['1 vampire', '10 bog things']],
  [{ undead: [{ kind: 'vampire', count: 1 }, { kind: 'wight' }] }, ['1 vampire', '10 wights']],
  [{ undead: 'wight', count: 1 }, ['1 wight']],
  [{ undead: '6 skeletons, a wight', together: true }, ['6 skeletons and 1 wight']],
])('%o is read as %o', (opposition, names) => {
  expect(compare({ rules, levels: [1], ...opposition }).undead).toEqual(names);
});

test.each([
  [{ rules: [] }, 'Name the rulesets'],
  [{ levels: [0] }, 'from 1 to 100'],
  [{ count: 0 }, 'at least 1'],
  [{ class: 'druid' }, 'cannot turn undead in any'],
  [{ together: true }, 'Name the undead'],
  [{ undead: 'wight', together: true, count: 3 }, 'take no count'],
  [{ rules: ['becmi', 'dnd35'], undead: 'vampire' }, 'In D&D 3.5: "vampire" has no set Hit Dice'],
])('%o is refused', (request, words) => {
  expect(() => compare({ rules, ...request })).toThrow(words);
});

test('work that would take too long is given up early, with what to reduce', () => {
  let now = 0;
  vi.spyOn(Date, 'now').mockImplementation(() => (now += 100));
  expect(() => compare({ rules })).toThrow('Use fewer levels, undead or rounds');
  expect(now).toBeLessThan(3000);
});

test('an option goes to each ruleset that has it and leaves it open', () => {
  const entrants = [
    { rules: builtInRules('becmi'), own: [] },
    { rules: builtInRules('smooth'), own: [] },
    { rules: builtInRules('smooth-generous'), own: ['progression'] },
  ];
  const varied = varyOptions(entrants, new Map([['progression', ['printed', 'even']]]));
  const labels = compare({ rules: varied, levels: [1] }).contenders.map(({ label }) => label);
  expect(labels).toEqual(['becmi', 'smooth', 'smooth (progression=even)', 'smooth-generous']);
  expect(() => varyOptions(entrants, new Map([['progresion', ['even']]]))).toThrow('Did you mean "progression"');
});

test('the tables hold the scores, and each states its terms', () => {
  const comparison = compare({ rules, undead: 'skeleton', count: 2, levels: [1, 2, 3] });
  expect(yardstickGrid(comparison, 'chance').rows).toEqual([
    ['2 skeletons, becmi', '58%', '100%', '100%'],
    ['2 skeletons, smooth', '58%', '83%', '97%'],
  ]);
  expect(byLevelGrid(comparison).rows[0]?.[1]).toBe(' 58% / 1.2 / 0');
  expect(everyScoreGrid(comparison).rows[1]?.join()).toBe('becmi,2 skeletons,2,1,1,2,0,1,cleric,as written');
  for (const { notes } of comparisonGrids(comparison)) {
    expect(notes.join(' ')).toMatch(/Levels 1-3 against 2 skeletons.*one attempt.*progression=printed/);
  }
});

test.each(RULESET_IDS)('%s takes back the names that it shows, with or without their number', (id) => {
  const asked = { rules: [id], levels: [9, 14] };
  const { undead, contenders } = compare(asked);
  for (const names of [undead, undead.map((name) => name.replace('10 ', ''))]) {
    expect(compare({ ...asked, undead: names.join(', ') })).toMatchObject({ undead, contenders });
  }
});

test('across editions, each has its own monster of that name, and creatures are counted', () => {
  const { unit, contenders, terms } = compare({
    rules: ['2e', '5e', 'pf1'],
    undead: '4 skeletons',
    levels: [2],
    exact: true,
  });
  expect(unit).toBe('Creatures');
  // In 5e a skeleton saves at -1 against DC 13, so each fails 13 times in 20.
  expect(contenders[1]?.scores[0]?.[0]?.exact).toMatchObject({ affected: '13/5', all: '28561/160000' });
  expect(terms[0]).toContain('its own figures; a creature that only loses hit points counts as affected');
  expect(compare({ rules: ['2e', '5e', 'pf1'], levels: [2] }).undead).toContain('10 spectres');
});
