import { expect, test } from 'vitest';
import { Encounter } from '../../../src/encounter/encounter.ts';
import { Odds } from '../../../src/odds/odds.ts';
import { percent } from '../../../src/report/odds/numbers.ts';
import { tokensOf } from '../map/encounter.ts';
import { chancesOf } from '../turn/chances-job.ts';
import { describeBands, describeForecast, describeOutlook } from './figure-words.ts';
import { logText } from './log-words.ts';
import { isPartyEvil } from './players-sight.ts';

const crypt = () =>
  new Encounter({
    turners: [{ id: 'ilsa', name: 'Ilsa', level: 5 }],
    creatures: [
      { id: 'pack', kind: 'ghoul', count: 3 },
      { kind: 'spectre', name: 'Corvane' },
      { kind: 'ghast', cover: true },
      { kind: 'lich', waiting: true },
    ],
  });
const turn = { turn: 'ilsa', dice: { roll: 10, amount: 3, duration: 3 } };

test('before an attempt: whom it would reach, and what each needs', () => {
  expect(describeOutlook(crypt(), 'ilsa')).toEqual({
    action: 'turn',
    mayTry: true,
    lines: [
      ['May try', '3 ghouls and Corvane'],
      ['Out of reach', '1 ghast'],
    ],
  });
  const { lines } = describeForecast(crypt(), 'turn', 'ilsa');
  expect(lines.map(({ subject, cell }) => `${subject} ${cell}`)).toEqual([
    '3 ghouls 4',
    'Corvane (spectre) 20',
    '1 ghast –',
  ]);
});

test('after it: the time left, and who may not be tried again', () => {
  const encounter = crypt();
  encounter.play(turn);
  encounter.play({ round: 3 });
  const [pack, spectre] = describeBands(encounter.state);
  expect(pack).toMatchObject({ subject: '3 ghouls', outcome: 'turned', details: ['flee'], ends: '1 more round' });
  expect(spectre?.marks).toEqual(['HD 7+3', 'tried by Ilsa']);
  expect(describeForecast(encounter, 'turn', 'ilsa').refusal).toMatchObject({
    text: expect.stringMatching(/Ilsa.*again/),
    rule: 'C8',
  });
});

test('players are told of no kind, name, note or hidden creature', () => {
  const encounter = crypt();
  const events = [
    { ...turn, note: 'The lich stirs.' },
    { slay: 'pack-1' },
    { set: 'spectre', hd: 9 },
    { round: 9 },
    { arrive: 'lich' },
  ];
  expect(describeBands(encounter.state, true).map(({ subject, marks }) => [subject, ...marks])).toEqual([
    ['3 creatures'],
    ['1 creature'],
  ]);
  for (const event of events) encounter.play(event);
  expect(logText(encounter, true).split('\n')).toEqual([
    'Round 1',
    '  Ilsa tries to turn.',
    '    3 turned and 1 unaffected.',
    '  1 creature is slain.',
    'Round 9',
    '  2 creatures are free again.',
    '  1 creature is in the fight.',
  ]);
});

test.each([
  // Level 6 needs 4 against a wight in 1e, and nothing against a skeleton.
  ['adnd1e', { amount: 12, reaction: 1 }, ['no roll is needed', 'needs 4'], '85%'],
  // The turner's check of 14 must be met; then the pool of 2d6 + 6 always pays for 5 Hit Dice.
  ['dnd35', { roll: 14, amount: 12 }, ['must match the check of 14 that turned them'], '35%'],
])('the number needed and the odds of a counter under %s', (rules, dice, words, all) => {
  const [first, second] = rules === 'dnd35' ? ['NG', 'LE'] : ['LE', 'NG'];
  const encounter = new Encounter({
    rules,
    turners: [
      { id: 'first', level: 6, alignment: first },
      { id: 'second', level: 6, alignment: second },
    ],
    creatures: [{ kind: 'skeleton' }, { kind: 'wight' }],
    events: [{ turn: 'first', dice: { roll: 20, ...dice } }],
  });
  const { lines, plan } = describeForecast(encounter, 'counter', 'second');
  expect([lines.map((line) => line.words), percent(new Odds(plan).all, 0)]).toEqual([words, all]);
});

test('players are not told of newcomers who wait, even once they have come in', () => {
  const encounter = crypt();
  encounter.play({ arrive: [{ kind: 'wight', count: 2, waiting: true }] });
  encounter.play({ round: 2, arrive: 'wight' });
  encounter.play({ join: { name: 'Oswin', level: 3 } });
  expect(logText(encounter, true)).toBe('Round 2\n  2 creatures are in the fight.\n  Oswin joins the fight.');
});

test('those who arrive after the phase of turning can be tried only in the next round', () => {
  const encounter = crypt();
  encounter.play({ arrive: [{ kind: 'wight', count: 2 }], phase: 'slow' });
  expect(describeOutlook(encounter, 'ilsa').lines.slice(0, 2)).toEqual([
    ['May try', '3 ghouls and Corvane'],
    ['Next round', '2 wights'],
  ]);
});

const WALL = [
  [
    [-200, 0],
    [200, 0],
  ],
];

test.each([
  ['in front of her', { at: [0, 10], facing: 0 }, [], 0],
  ['behind her', { at: [0, 10], facing: 180 }, [], 0],
  ['out of her range', { at: [0, 100], facing: 0 }, [], 0],
  ['until she is on the map', {}, [], 0],
  ['from a priest who has left', { at: [0, 10] }, [{ set: 'brann', status: 'gone' }], 0],
  ['only while no priest is on their side of it', { at: [0, -50], facing: 0 }, [], 1],
])('a wall hides creatures from the players %s', (_, place, events, shown) => {
  const encounter = new Encounter({
    turners: [{ id: 'ilsa', level: 5, ...place }, ...events.map(() => ({ id: 'brann', level: 5, at: [0, -50] }))],
    creatures: [{ kind: 'ghoul', at: [0, -10], waiting: true }],
    walls: WALL,
    events: [...events, { arrive: 'ghoul' }],
  });
  expect(describeBands(encounter.state, true)).toHaveLength(shown);
  expect(tokensOf(encounter, true).filter(({ isPriest }) => !isPriest)).toHaveLength(shown);
  expect(logText(encounter, true).includes('creature')).toBe(shown > 0);
});

test.each([
  ['LG', 'CE', undefined, 0],
  ['LG', 'CE', false, 1],
  ['LG', 'CE', true, 2],
  ['NE', 'LG', false, 2],
  ['NE', 'CE', undefined, 0],
  ['LG', 'CN', undefined, 3],
])(
  'with priests who are %s and %s on two sides of a wall, and an evil party %s, %i are in view',
  (first, second, isEvil, shown) => {
    isPartyEvil.value = isEvil;
    const encounter = new Encounter({
      turners: [
        { id: 'ilsa', level: 5, alignment: first, at: [0, 10] },
        { id: 'mord', level: 5, alignment: second, at: [0, -50] },
      ],
      creatures: [{ kind: 'ghoul', at: [0, -10] }],
      walls: WALL,
    });
    expect(tokensOf(encounter, true)).toHaveLength(shown);
  },
);

test('a group whose chance is cut by those who come before it says so, even when none is left', () => {
  const creatures = [{ kind: 'skeleton', count: 12 }, { kind: 'wight' }, { kind: 'lich' }];
  const chances = (some) =>
    chancesOf(new Encounter({ turners: [{ id: 'ilsa', level: 7 }], creatures: some }).plan('turn', 'ilsa')).groups;
  expect(chances(creatures)).toEqual(['100%\u00a0chance', '0%\u00a0chance (85% if alone)', undefined]);
  expect(chances([{ kind: 'skeleton' }, { kind: 'wight' }])[1]).toBe('85%\u00a0chance');
});
