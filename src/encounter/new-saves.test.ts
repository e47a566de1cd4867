import { expect, test } from 'vitest';
import { fight, open } from '../../test/fight.ts';
import { encounterText } from '../report/encounter/outline.ts';
import { Encounter } from './encounter.ts';
import { openEncounter, writeEncounter } from './file.ts';
import { rejudge, summarise } from './summary.ts';

/** The DC is 12. A ghoul's Will save is +5, and 7 with its channel resistance. */
function pathfinder(alignment: string): string {
  return `rules: pf1, options: { use: turn }, turners: [{ id: ilsa, level: 5, alignment: ${alignment} }],
    creatures: [{ kind: zombie }, { kind: ghoul }]`;
}
const TURN = 'turn: ilsa, dice: { save: [1, 1] }';

test.each([
  ['LG', 'round: 3, newSaves: { ghoul: [4, 4] }', ['turned', 'turned']],
  ['LG', 'round: 3, newSaves: { ghoul: [4, 5] }', ['turned', 'active']],
  ['LG', 'round: 2, newSaves: { ghoul: [4, 20] }', ['turned', 'turned']],
  ['NE', 'wait: 23, newSaves: { ghoul: 20 }', ['commanded', 'commanded']],
  ['NE', 'wait: 24, newSaves: { ghoul: 20 }', ['commanded', 'active']],
  ['NE', 'round: 9, newSaves: { ghoul: 20 }', ['commanded', 'commanded']],
])('%s, %s', (alignment, event, statuses) => {
  expect(fight(pathfinder(alignment), TURN, event).statuses).toEqual(statuses);
});

test('a new save feels the ground, as the first did', () => {
  const rules =
    'rules: { extends: pf1, cases: { ground: null }, check: save + willSave + turnResistance + evilGround }';
  const after = (ground: string) =>
    fight(
      `${pathfinder('LG').replace('rules: pf1', rules)}, ground: ${ground}`,
      TURN,
      'round: 2, newSaves: { ghoul: 3 }',
    );
  expect(after('{}').status.ghoul).toBe('turned');
  expect(after('{ evil: 2 }').status.ghoul).toBe('active');
});

test('a new save is told in its own round, and comes before the next attempt', () => {
  const again = 'round: 5, turn: ilsa, dice: { save: 1 }, newSaves: { ghoul: [1, 20] }';
  const { encounter, of } = fight(pathfinder('LG'), TURN, again);
  expect(of.ghoul).toMatchObject({ status: 'turned', until: 15 });
  expect(encounterText(encounter)).toContain(
    'Round 3\n  1 ghoul makes a new save against DC 12, and is no longer turned. [PF.3]',
  );
  expect(open(writeEncounter(encounter.file)).log.map(({ disputed }) => disputed)).toEqual([false, false]);
});

test('saves that a file leaves out are rolled once, and kept', () => {
  const text = `{ ${pathfinder('LG')}, events: [{ ${TURN} }, { round: 6 }] }`;
  const totals = [2, 3, 19];
  const { file } = openEncounter(text, { dice: () => totals.shift() as number });
  expect(file.events?.[1]).toEqual({ round: 6, newSaves: { ghoul: [2, 3, 19] }, outcome: { freed: { ghoul: 4 } } });
  const reopened = open(writeEncounter(file));
  expect(summarise(reopened).creatures.map(({ status }) => status)).toEqual(['turned', 'active']);
  expect(rejudge(reopened, () => 1).events).toEqual([]);
});

test('in live play they are rolled only when asked for', () => {
  const encounter = new Encounter(fight(pathfinder('LG'), TURN).encounter.file, () => 20);
  expect(encounter.play({ round: 2 }).lapses).toEqual([]);
  expect(encounter.play({ round: 3, newSaves: {} }).lapses).toMatchObject([{ round: 3, saved: true }]);
});

test.each([
  ['{ gohul: 3 }', 'Did you mean "ghoul"?'],
  ['{ ghoul: 21 }', 'cannot show 21'],
])('newSaves: %s is refused', (saves, message) => {
  expect(() => fight(pathfinder('LG'), TURN, `round: 2, newSaves: ${saves}`)).toThrow(message);
});
