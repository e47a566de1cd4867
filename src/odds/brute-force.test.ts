import fc from 'fast-check';
import { expect, test } from 'vitest';
import { anyQuestionUnder, ONE_CHECK_IDS, SAVING_THROW_IDS } from '../../test/attempts.ts';
import { bruteForce } from '../../test/brute-force.ts';
import { parseRules } from '../rules/load.ts';
import { pose } from '../turn.ts';
import { oddsByLevel } from './by-level.ts';
import { oddsOf } from './odds.ts';

function expectBruteForce(question, rounds) {
  const { rules, situation } = pose(question);
  const odds = oddsOf(rules, situation, { rounds });
  const { affected, destroyed, hitDiceAffected, hitDiceDestroyed, groups } = odds.detail();
  const fast = {
    ...{ affected, destroyed, hitDiceAffected, hitDiceDestroyed },
    groups: groups.map((group) => group.affected),
    all: odds.all,
  };
  expect(JSON.parse(JSON.stringify(fast))).toEqual(bruteForce(rules, situation, rounds));
}

const smallBand = fc.uniqueArray(
  fc.record({
    kind: fc.constantFrom('skeleton', 'zombie', 'ghoul', 'wight', 'wraith'),
    count: fc.constantFrom(1, 2, 3, 5, 8, '1d3', '1d2-1', '1d2+3'),
    distance: fc.constantFrom(10, 20, 20, 200),
  }),
  { minLength: 1, maxLength: 3, selector: ({ kind }) => kind },
);

test('every built-in ruleset with one check agrees with brute force', () => {
  fc.assert(
    fc.property(
      anyQuestionUnder(ONE_CHECK_IDS),
      smallBand,
      fc.integer({ min: 1, max: 9 }),
      fc.integer({ min: 1, max: 2 }),
      (request, undead, level, rounds) => expectBruteForce({ ...request, undead: undead.slice(0, 2), level }, rounds),
    ),
    { numRuns: 40 },
  );
});

/** Pools that rise with the dice gently, steeply, by fits, or not at all, since each is explored differently. */
const anyPool = fc.constantFrom(
  'amount',
  'amount + margin',
  'amount + amount + 1',
  'amount + roll',
  'amount + level / 3',
  'amount / 2',
  'amount * 2',
  '7 - amount',
  'max(amount, extra)',
  'min(amount, 3) + extra',
  'if amount = 2 then 9 else amount',
  'if margin > 1 then amount else extra',
  'abs(amount - 3)',
  'check',
  'amount + luck',
  'extra',
  '3',
);

const anyResult = (effect) =>
  fc.record({
    effect: fc.constant(effect),
    when: fc.constantFrom(
      'margin >= 0',
      'margin >= 2',
      'margin >= -1 and hd < 3',
      'roll = 1 or margin = 3',
      'margin >= 0 and luck = 2',
    ),
    within: anyPool,
    pool: fc.constantFrom(null, null, 'extra'),
    per: fc.constantFrom(null, null, 'row'),
    damage: fc.constantFrom(null, null, null, '4 * luck', 'amount + 2'),
  });

const anyRuleset = fc.record({
  extends: fc.constant('smooth'),
  rolls: fc.record({
    roll: fc.constantFrom('d4', '2d2', 'd3', '2d3kh1', '3d2kl2'),
    luck: fc.constant('d2'),
    amount: fc.constantFrom('d4', '2d3', 'd6 - 2', '(level)d2', 'if row is skeleton then d2 else d4', 'level'),
    extra: fc.constantFrom('d3 per row', 'd2', '4 - d3 per row'),
  }),
  target: fc.constantFrom('rank + 2 - level', '2', 'hd'),
  pool: fc.record({
    cost: fc.constantFrom('1', 'hd', 'hd + stars'),
    order: fc.constantFrom('weakest', 'closest', 'hit dice'),
    atLeast: fc.nat(2),
    ifShort: fc.constantFrom('skip', 'stop', 'stop after the row'),
  }),
  results: fc.record({ destroy: anyResult('destroyed'), turn: anyResult('turned') }),
  cases: fc.constantFrom({}, { few: { when: 'hd >= 2', atMost: 2 } }),
  command: fc.constantFrom(
    null,
    { when: 'always', limit: 4, cost: 1 },
    {
      when: 'hd < 3',
      instead: { turned: 'rebuked', destroyed: 'commanded' },
      overLimit: 'rebuked',
      limit: 3,
      cost: 'hd',
    },
  ),
  uses: fc.constantFrom(null, null, 2),
  bars: fc.constantFrom(
    null,
    { when: 'affected = 0', whom: 'all present' },
    { when: 'affected > 2', whom: 'all present' },
    { when: 'margin < 0', whom: 'everyone' },
    { when: 'roll = 1 or amount = 2' },
  ),
});

test('random house rules agree with brute force', () => {
  fc.assert(
    fc.property(
      anyRuleset,
      smallBand,
      fc.integer({ min: 1, max: 3 }),
      fc.integer({ min: 1, max: 3 }),
      (ruleset, undead, level, rounds) =>
        expectBruteForce({ rules: parseRules(JSON.stringify(ruleset)), undead, level }, rounds),
    ),
    { numRuns: 80 },
  );
});

test('so do hordes that are too deep for one attempt to get through', () => {
  const anyHorde = fc.tuple(fc.integer({ min: 8, max: 22 }), fc.integer({ min: 1, max: 9 }));
  fc.assert(
    fc.property(anyRuleset, anyHorde, fc.integer({ min: 2, max: 3 }), (ruleset, [skeletons, ghouls], level) => {
      const undead = `${skeletons} skeletons, ${ghouls} ghouls`;
      expectBruteForce({ rules: parseRules(JSON.stringify(ruleset)), undead, level }, 4);
    }),
    { numRuns: 20 },
  );
});

test('levels that share what follows each margin get the odds that each has alone', () => {
  const byMargin = (effect) =>
    fc.record({ effect: fc.constant(effect), when: fc.constantFrom('margin >= 0', 'margin >= 2'), within: anyPool });
  const anyResults = fc.record({
    destroy: fc.oneof(byMargin('destroyed'), anyResult('destroyed')),
    turn: fc.constantFrom('amount + margin', 'margin + 1', 'amount + target').map((within) => ({ within })),
  });
  const anyLevels = fc.array(fc.integer({ min: 1, max: 7 }), { minLength: 3, maxLength: 7 });
  fc.assert(
    fc.property(anyRuleset, anyResults, smallBand, anyLevels, (ruleset, results, [group], levels) => {
      const rules = parseRules(JSON.stringify({ ...ruleset, results, uses: null, target: 'rank + 4 - level' }));
      const everything = (odds) => JSON.stringify([odds, odds.spread({ of: 'destroyed', in: 'hitDice' })]);
      const situationAt = (level) => pose({ rules, undead: [group], level }).situation;
      expect(levels.map(oddsByLevel(rules, situationAt(1), everything))).toEqual(
        levels.map((level) => everything(oddsOf(rules, situationAt(level)))),
      );
    }),
    { numRuns: 150 },
  );
});

test('so do levels that fall in one band of a table, however the level is adjusted', () => {
  const anyBands = fc.record({
    extends: fc.constantFrom('smooth', 'becmi'),
    classes: fc.constantFrom({}, {}, { cleric: 'level - 1' }),
    fromLevel: fc.constantFrom({}, {}, { cleric: 3 }),
    cells: fc.constantFrom({}, { ghoul: { '10-11': 9 } }),
    rolls: fc.constantFrom({}, { amount: { byLevel: { '1-11': 'd4', '12+': 'd6' } } }, { amount: '(level)d2' }),
    cases: fc.constantFrom(
      {},
      { late: { when: 'level >= 14', check: -9 } },
      { late: { when: 'level > 13', check: -9 } },
      { late: { when: 'classLevel = 10', check: -9 } },
      { weaker: { when: 'hd >= 2', level: 'level - 1' } },
    ),
  });
  const anyShift = fc.constantFrom(0, 0, 0, -1);
  const levels = [16, 15, 14, 13, 12, 11, 10, 9, 4, 3, 2, 1];
  fc.assert(
    fc.property(anyBands, anyShift, anyShift, (ruleset, levelModifier, ofCreature) => {
      const rules = parseRules(JSON.stringify(ruleset));
      const undead = ['ghoul', 'vampire'].map((kind) => ({ kind, count: 3, levelModifier: ofCreature }));
      const situationAt = (level) => pose({ rules, undead, level, levelModifier }).situation;
      expect(levels.map(oddsByLevel(rules, situationAt(1), (odds) => odds.toJSON()))).toEqual(
        levels.map((level) => oddsOf(rules, situationAt(level)).toJSON()),
      );
    }),
    { numRuns: 80 },
  );
});

test('checks that are passed over, as opening no other result, agree with brute force', () => {
  const anyWhen = fc.constantFrom('margin >= 0', 'margin >= 2.5', 'not margin < 4', 'margin > 1', 'cell is D');
  const anyByMargin = fc.record({
    extends: fc.constant('bx'),
    rolls: fc.record({ roll: fc.constantFrom('d12', '2d6', 'd12 per row', '13 - d12'), amount: fc.constant('d4') }),
    check: fc.constantFrom('roll', 'roll + 0.5', 'roll / 2 + 4', 'roll + roll - 6', 'max(roll, 8)'),
    results: fc.record({ destroy: fc.record({ when: anyWhen }), turn: fc.record({ when: anyWhen }) }),
    shielding: fc.constantFrom(null, { leaders: 'always' }),
  });
  fc.assert(
    fc.property(anyByMargin, smallBand, fc.integer({ min: 1, max: 3 }), (ruleset, undead, level) =>
      expectBruteForce({ rules: parseRules(JSON.stringify(ruleset)), undead: undead.slice(0, 2), level }, 1),
    ),
    { numRuns: 80 },
  );
});

/** Brute force tries every creature's die against every other's, so these are few and small. */
const fewWhoSave = (counts) =>
  fc.uniqueArray(
    fc.record({ kind: fc.constantFrom('skeleton', 'ghoul', 'wight'), count: fc.constantFrom(...counts) }),
    {
      minLength: 1,
      maxLength: 2,
      selector: ({ kind }) => kind,
    },
  );

test('every built-in ruleset with saving throws agrees with brute force', () => {
  fc.assert(
    fc.property(
      anyQuestionUnder(SAVING_THROW_IDS),
      fewWhoSave([1]),
      fc.integer({ min: 2, max: 6 }),
      (request, undead, level) => expectBruteForce({ ...request, undead, level, wisdom: 12 }, 1),
    ),
    { numRuns: 12 },
  );
});

const anySavingThrow = fc.record({
  extends: fc.constant(['saving-throw', 'undead-bx']),
  rolls: fc.record({
    save: fc.constantFrom('d3 per creature', 'if hd > 1 then 2d3kh1 else d3 per creature'),
    power: fc.constantFrom('d2', 'd2 per row', 'd2 per creature'),
  }),
  target: fc.constantFrom('3', 'level + 2 - hd'),
  margin: fc.constantFrom('target - check - 1', 'target + power - check - 2'),
  results: fc.record({
    destroy: fc.constantFrom(null, { when: 'margin >= 1', effect: 'destroyed' }),
    turn: fc.constantFrom({ when: 'margin >= 0' }, { when: 'margin >= 0', damage: '3 * power' }),
    singe: fc.constantFrom(null, { when: 'always', damage: '3 * (power - 1)' }),
  }),
  uses: fc.constantFrom(null, 2),
});

const withoutNulls = ({ results: { singe, ...results }, ...ruleset }) =>
  parseRules(JSON.stringify({ ...ruleset, results: singe ? { ...results, singe } : results }));

test('random house rules in which each creature rolls agree with brute force, over several rounds', () => {
  fc.assert(
    fc.property(
      anySavingThrow,
      fewWhoSave([1, 2, '1d2-1']),
      fc.integer({ min: 1, max: 3 }),
      fc.nat(2),
      (ruleset, undead, level, more) => expectBruteForce({ rules: withoutNulls(ruleset), undead, level }, 1 + more),
    ),
    { numRuns: 25 },
  );
});

test('so do those where a pool or a commander limits how many', () => {
  const anyLimit = fc.constantFrom(
    { values: { amount: 'power + 1' }, pool: { cost: 'hd', atLeast: 1 } },
    { values: { amount: 'margin + 1' }, pool: { ifShort: 'stop' } },
    { command: { when: 'always', limit: 3, cost: 'hd' } },
  );
  fc.assert(
    fc.property(anySavingThrow, anyLimit, fewWhoSave([1, 2, '1d2', '1d3-1']), (ruleset, limit, undead) =>
      expectBruteForce({ rules: withoutNulls({ ...ruleset, ...limit }), undead, level: 2 }, 1),
    ),
    { numRuns: 25 },
  );
});

test('rows that each have a pool of their own agree with brute force', () => {
  const rules = parseRules('extends: bx\nrolls: { roll: 2d4 + 2, amount: d4 + 1 per row }');
  fc.assert(
    fc.property(smallBand, fc.integer({ min: 1, max: 5 }), (undead, level) =>
      expectBruteForce({ rules, undead, level }, 1),
    ),
    { numRuns: 30 },
  );
});

test('so seven kinds counted by dice are not too many for OSRIC', () => {
  const undead = '2d6 skeletons, 2d6 zombies, 2d4 ghouls, 1d6 wights, 1d4 wraiths, 1d4 mummies, 1d3 spectres';
  const { rules, situation } = pose({ rules: 'osric', undead, level: 8 });
  expect(oddsOf(rules, situation).any.toString()).toBe('1/1');
});
