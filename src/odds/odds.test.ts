import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { anyQuestionUnder, ONE_CHECK_IDS } from '../../test/attempts.ts';
import { InputError } from '../core/errors.ts';
import { randomDice } from '../dice/sources.ts';
import { Encounter } from '../encounter/encounter.ts';
import { RULESET_IDS } from '../rules/built-in.ts';
import { parseRules } from '../rules/load.ts';
import { pose } from '../turn.ts';
import { compare } from '../workshop/compare.ts';
import { oddsByLevel } from './by-level.ts';
import { Fraction } from './distribution.ts';
import { bestFacing, encounterOdds, odds } from './questions.ts';

describe('worked by hand', () => {
  test('a 1st-level priest turns skeletons on 11 faces of 20, and 2d6 of them', () => {
    expect(odds({ undead: '3 skeletons', rules: 'adnd2e', level: 1 }).toJSON()).toEqual({
      any: '11/20',
      all: '77/144',
      affected: { 0: '9/20', 2: '11/720', 3: '77/144' },
      destroyed: { 0: '1/1' },
    });
  });

  test('more rounds are no help where there is only one try', () => {
    const question = { undead: '3 skeletons', rules: 'adnd2e', level: 1 };
    expect(odds({ ...question, rounds: 9 }).toJSON()).toEqual(odds(question).toJSON());
  });

  test('3.5 tries until the uses of the day run out', () => {
    const { byRound } = odds({ undead: 'a zombie HD 2', rules: 'dnd35', level: 2, rounds: 4 }).detail();
    expect(byRound.map(String)).toEqual(['11/20', '319/400', '7271/8000', '7271/8000']);
  });

  test('a count that is dice is weighed', () => {
    expect(String(odds({ undead: '1d3 skeletons', rules: 'adnd2e', level: 4 }).all)).toBe('107/108');
  });

  test('one out of reach can never all be turned', () => {
    const undead = [{ kind: 'skeleton' }, { kind: 'skeleton', distance: 90 }];
    const { any, all } = odds({ undead, rules: 'adnd2e-clarified', level: 4 });
    expect([String(any), String(all)]).toEqual(['1/1', '0/1']);
  });

  test('a refused attempt affects nobody, and says why', () => {
    const { refused, any } = odds({ undead: 'a skeleton', rules: 'adnd2e', class: 'paladin', level: 2 });
    expect([refused, String(any)]).toEqual(['level', '0/1']);
  });
});

test('chances sum to exactly 1', () => {
  fc.assert(
    fc.property(anyQuestionUnder(ONE_CHECK_IDS), fc.integer({ min: 1, max: 8 }), (request, rounds) => {
      const { groups, byRound: _, ...totals } = odds({ ...request, rounds }).detail();
      const ofGroups = groups.flatMap(({ affected, destroyed }) => [affected, destroyed]);
      for (const { ways, total } of [...Object.values(totals), ...ofGroups]) {
        expect(ways.reduce((sum, each) => sum + BigInt(each ?? 0), 0n)).toBe(BigInt(total));
      }
    }),
  );
});

test('levels that share an answer are right to', () => {
  const levels = Array.from({ length: 16 }, (_, index) => index + 1);
  fc.assert(
    fc.property(anyQuestionUnder(RULESET_IDS), (request) => {
      const { rules, situation } = pose(request);
      const apart = levels.map((level) => odds({ ...request, level }).toJSON());
      expect(levels.map(oddsByLevel(rules, situation, (each) => each.toJSON()))).toEqual(apart);
    }),
    { numRuns: 30 },
  );
});

test.each([
  ['smooth', 2],
  ['becmi', 2],
  ['bx', 2],
  ['dnd35', 2],
  ['adnd1e', 3],
  ['adnd2e-clarified', 3],
])('seeded play of %s converges on the exact odds', (rules, level) => {
  const [fights, rounds] = [1500, 3];
  const creatures = [
    { kind: 'skeleton', count: '1d4+2' },
    { kind: 'ghoul', count: 4 },
  ];
  const events = Array.from({ length: rounds }, (_, index) => ({ round: index + 1, turn: 'priest' }));
  const seen = Array(11).fill(0);
  for (let seed = 0; seed < fights; seed++) {
    const file = { rules, turners: [{ id: 'priest', level }], creatures, events };
    const { log } = new Encounter(file, randomDice(seed));
    seen[log.flatMap(({ attempts }) => attempts).reduce((sum, { affected }) => sum + affected, 0)]++;
  }
  const { affected } = odds({ rules, level, undead: creatures, rounds });
  seen.forEach((times, count) => {
    const chance = affected.chanceOf(count).toNumber();
    const standardError = Math.sqrt((chance * (1 - chance)) / fights);
    expect(Math.abs(times / fights - chance)).toBeLessThanOrEqual(4 * standardError);
  });
});

describe('in an encounter', () => {
  const crypt = () =>
    new Encounter({
      rules: 'adnd2e-clarified',
      turners: [{ id: 'priest', level: 5, at: [0, 0], facing: 90 }],
      creatures: [
        { kind: 'skeleton', at: [20, 0] },
        { kind: 'zombie', at: [-20, 5] },
        { kind: 'zombie', at: [-20, -5] },
      ],
    });

  test('only those in front count', () => {
    expect(encounterOdds(crypt(), 'priest').affected.toJSON()).toEqual({ 1: '1/1' });
  });

  test('the best facing takes in the larger party', () => {
    const encounter = crypt();
    const { facing, odds } = bestFacing(encounter, 'priest');
    expect(odds.affected.toJSON()).toEqual({ 2: '1/1' });
    expect(encounter.sight('priest', 'zombie', facing).blocked).toBeFalsy();
  });
});

describe('large work', () => {
  test('is refused with what to reduce', () => {
    const work = () => odds({ undead: '50000 skeletons, 50000 zombies', rules: 'smooth', level: 3, rounds: 1000 });
    expect(work).toThrow(InputError);
    expect(work).toThrow(/fewer rounds/);
  });

  test('so is a comparison in which the check can fall in too many ways', () => {
    const rules = parseRules('extends: smooth\nrolls: { a: d1000, b: d1000, c: d1000 }\ncheck: a + b - c');
    expect(() => compare({ rules: [rules], undead: 'skeleton', levels: [1, 2] })).toThrow(/too large/);
  });

  test('reports progress that only rises, to 1', () => {
    const shares = [];
    odds({ undead: '40 skeletons', rules: 'smooth', level: 2, rounds: 12, onProgress: (done) => shares.push(done) });
    expect(shares).toEqual(shares.toSorted((a, b) => a - b));
    expect(shares.at(-1)).toBeCloseTo(1);
  });
});

test('a large mean over a small total is in lowest terms', () => {
  expect(String(new Fraction(2 ** 32, 9))).toBe('4294967296/9');
  const rules = parseRules('{ extends: bx, results: { destroy: { within: all }, turn: { within: all } } }');
  expect(String(odds({ undead: '90000 skeletons, 7d6 zombies', rules, level: 9 }).affected.mean)).toBe('180049/2');
});

test('a fraction too vast for a float still has a value, and knows that it is not 1', () => {
  const total = 6n ** 2000n;
  expect(new Fraction(total / 4n, total, 6).toNumber()).toBe(0.25);
  expect(String(new Fraction(total / 4n, total, 6))).toBe('1/4');
  expect(new Fraction(total - 1n, total, 6).isOne).toBe(false);
});

describe('what only looks too large is answered', () => {
  test('many rounds that a failure cuts short', () => {
    const undead = '2d6 skeletons, 3d10 zombies, 2d6 vampires, 20 mummies, 20 spectres';
    expect(odds({ undead, rules: 'basic-fantasy', level: 12, rounds: 100 }).any.isOne).toBe(true);
  });

  test('a check for each row that most rows never need', () => {
    const rules = parseRules(`{ extends: bx, rolls: { roll: d20 per row }, target: 7,
      results: { turn: { when: hd < 2 and margin >= 0 } } }`);
    const undead = 'a skeleton, a zombie, a wight, a wraith, a mummy, a spectre, a vampire (HD 8)';
    expect(String(odds({ undead, rules, level: 3 }).any)).toBe('7/10');
  });

  test('a comparison with millions of paths and few outcomes', () => {
    const rules = parseRules(`{ extends: smooth, rolls: { roll: d100, amount: d1000, burn: d50 },
      results: { turn: { damage: burn }, destroy: null } }`);
    const [contender] = compare({ rules: [rules], undead: '10 skeletons', levels: [1], exact: true }).contenders;
    expect(contender.scores[0][0].exact.chance).toBe('47/50');
  });
});
