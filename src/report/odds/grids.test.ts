import fc from 'fast-check';
import { expect, test } from 'vitest';
import { odds } from '../../odds/questions.ts';
import { averagesWords, barsOf, describeOdds, oddsHeadline, whyNotWords } from './describe.ts';
import { everyChanceGrid, groupsGrid, oddsGrids, roundsGrid, spreadGrid, textBar } from './grids.ts';

function report(question: Parameters<typeof odds>[0]) {
  const found = odds(question);
  return describeOdds(found, found.detail());
}

// The check is 7 or more on 2d6, and 2d6 Hit Dice always pay for two skeletons.
const PAIR = report({ undead: '2 skeletons', rules: 'becmi', level: 1 });

test('the answer comes in two sentences', () => {
  expect(oddsHeadline(PAIR)).toBe('58.3% to affect any, 58.3% to affect all.');
  expect(averagesWords(PAIR)).toBe('On average 1.17 affected (1.17 Hit Dice), and none destroyed.');
});

test('a distribution lists what can happen, with bars scaled to the likeliest', () => {
  expect(spreadGrid(PAIR, 'affected', PAIR.totals.affected, { bars: 7 }).rows).toEqual([
    ['0', '41.7%', '100%', '█████'],
    ['2', '58.3%', '58.3%', '███████'],
  ]);
});

test('whatever can happen has a bar', () => {
  expect([0, 1e-30, 0.55, 1].map((share) => textBar(share, 4))).toEqual(['', '▏', '██▎', '████']);
});

test('every table states its turner, group, rounds and rulings', () => {
  const fight = report({
    undead: '2d4 skeletons, a wight',
    rules: 'smooth',
    options: { progression: 'even' },
    level: 4,
    modifier: -1,
    rounds: 3,
  });
  const grids = oddsGrids(fight, { full: true });
  expect(grids.length).toBeGreaterThan(8);
  const stated = [
    ...grids.map(({ title, notes }) => [title, ...notes].join(' ')),
    ...everyChanceGrid(fight).rows.map((row) => row.at(-1)),
  ];
  for (const words of stated) {
    expect(words).toMatch(/Level 4 cleric \(check -1\).*2d4 skeletons and 1 wight; 3 rounds.*saving.*progression=even/);
  }
});

test('a group that cannot be affected says why', () => {
  const mixed = report({ undead: '2 skeletons, a wight at 70 ft, 2 wolves', level: 7 });
  expect(groupsGrid(mixed).rows.map((row) => row.at(-1))).toEqual(['', 'out of range', 'not undead']);
  expect(whyNotWords(mixed)).toEqual(['1 wight: out of range.', '2 wolves: not undead.']);
});

test('rounds that add nothing share a row', () => {
  const once = report({ undead: '2 skeletons', rules: 'becmi', level: 1, rounds: 500 });
  expect(roundsGrid(once).rows).toEqual([['1-500', '58.3%']]);
});

test('a long fight keeps to a screenful, and ends on its last round', () => {
  const { rows } = roundsGrid({ ...PAIR, byRound: Array.from({ length: 1000 }, (_, at) => (at + 1) / 2000) });
  expect(rows.length).toBeLessThanOrEqual(25);
  expect(rows.at(-1)?.[0]).toMatch(/1,000$/);
});

test('a faint tail is one bar, which leaves room for the rest', () => {
  const { totals } = report({ undead: '20 skeletons, 10 zombies, 5 ghouls', rules: 'smooth', level: 3, rounds: 10 });
  const labels = barsOf(totals.affected, 25).map(({ label }) => label);
  expect(labels[0]).toMatch(/^0-2\d$/);
  expect(labels.slice(-3)).toEqual(['33', '34', '35']);
});

test('gathering counts into bars loses no chance, and keeps within the limit', () => {
  const weights = fc.uniqueArray(fc.tuple(fc.nat(3000), fc.integer({ min: 0, max: 9 })), {
    minLength: 1,
    size: 'large',
    selector: ([count]) => count,
  });
  fc.assert(
    fc.property(weights, fc.integer({ min: 6, max: 30 }), (entries, most) => {
      const total = entries.reduce((sum, [, power]) => sum + 10 ** power, 0);
      const chances = entries
        .map(([count, power]) => ({ count, chance: 10 ** power / total }))
        .sort((a, b) => a.count - b.count);
      const bars = barsOf({ mean: 0, any: 0, chances }, most);
      expect(bars.length).toBeLessThanOrEqual(most);
      expect(bars.reduce((sum, { chance }) => sum + chance, 0)).toBeCloseTo(1, 9);
      expect(bars.filter(({ orMore }) => orMore === 1)).toHaveLength(1);
    }),
  );
});
