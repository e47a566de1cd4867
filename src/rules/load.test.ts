import { describe, expect, test } from 'vitest';
import { InputError } from '../core/errors.ts';
import type { ReadFile } from '../documents/files.ts';
import { odds } from '../odds/questions.ts';
import { turn } from '../turn.ts';
import { turningColumn } from '../turning/turning-table.ts';
import { rulesFrom } from './built-in.ts';
import { loadRules, parseRules } from './load.ts';
import type { Rules } from './rules.ts';

const cell = (rules: Rules, row: string, level: number) =>
  turningColumn(rules, { level }).rows.find(({ name }) => name === row)?.readings[0]?.cell.text;

function folder(files: Record<string, string>): { read: ReadFile } {
  return {
    read(file) {
      const text = files[file];
      if (text === undefined) throw new InputError('There is no such file.', { file });
      return { file, text };
    },
  };
}

describe('an heir', () => {
  test('changes one cell, over a table or a formula, and no other', () => {
    for (const parent of ['becmi', 'smooth']) {
      const rules = parseRules(`extends: ${parent}\ncells: { Ghoul: { 2: T } }`);
      expect([1, 2, 3].map((level) => cell(rules, 'ghoul', level))).toEqual(['11', 'T', '7']);
    }
  });

  test('merges sections key by key, in any letter case, and removes with null', () => {
    const rules = parseRules('extends: smooth-generous\nrolls: { Amount: 3d6 }\nresults: { near-miss: null }');
    expect(rules.merged.rolls).toEqual({ roll: '2d6', amount: '3d6', nearMiss: '1d6' });
    expect(rules.results.map(({ name }) => name)).toEqual(['destroy', 'turn']);
  });

  test('may swap a table for a formula, and a roll for a value', () => {
    const rules = parseRules('extends: bx\ntarget: 5 + hd\nvalues: { amount: check }');
    expect([rules.table, rules.rolls.has('amount'), cell(rules, 'wight', 9)]).toEqual([undefined, false, '8']);
  });

  test('keeps the inherited dice for the rows that a small table does not name', () => {
    const { merged } = parseRules('extends: bx\nrolls: { amount: { byRow: { skeleton: 3d6 } } }');
    expect(merged.rolls?.amount).toEqual({ byRow: { otherwise: '2d6', skeleton: '3d6' } });
  });

  test('puts a new row where it is written', () => {
    const { rows } = parseRules('extends: smooth\nrows: { ghoul: 2*, ghast: by name }');
    expect(rows.slice(2, 5).map(({ name }) => name)).toEqual(['ghoul', 'ghast', 'wight']);
  });

  test("drops the ends of the parent's formula along with the values that they are made of", () => {
    const ends = (target: string) => {
      const rules = parseRules(`extends: dnd35\ntarget: ${target}`);
      return [cell(rules, '1 HD', 9), cell(rules, '9 HD', 1)];
    };
    expect(ends('12 + hd')).toEqual(['13', '21']);
    expect(ends('11 + 3 * lead')).toEqual(['T', '-']);
  });

  test('cannot lift the dash of a plane, or of any other case', () => {
    const rules = parseRules('extends: adnd1e\ncases: { easy: { when: level > 5, cell: T } }');
    const affected = (request: object) => turn({ rules, level: 9, undead: 'a lich', seed: 1, ...request }).affected;
    expect([{}, { plane: 'lower' }, { undead: 'a demon HD 12' }].map(affected)).toEqual([1, 0, 0]);
  });

  test.each([
    'extends: smooth\nvalues: { amount: margin }\nresults: { destroy: null, turn: { within: amount + margin } }',
    'extends: dnd35\nrolls: { amount: (level)d6 }',
    'extends: bx\ncheck: level + 6\nrolls: { roll: null }',
    'extends: bx\nfiends: {}\nmonsters: { demon: { hd: 8, row: vampire } }',
    'extends: dnd35\nrolls: { amount: 2d6 + level }\nvalues: { damage: amount + level }',
    'extends: bx\nmonsters: { shadow: { type: undead, row: ghoul } }',
    'extends: bx\nresults: { destroy: { when: roll = 12 or cell is D } }',
  ])('may say plainly what would otherwise be a slip: %j', (text) => {
    expect(() => parseRules(text)).not.toThrow();
  });

  test('is not overridden by an inherited option', () => {
    const text = 'extends: smooth\nvalues: { ttuc0: 10 - level }';
    expect(parseRules(text).options[0]).toMatchObject({ name: 'progression', choices: ['printed'] });
    expect(() => parseRules(text, { options: { progression: 'even' } })).toThrow('has replaced');
  });

  test('chooses an option, which can be chosen back', () => {
    const text = 'extends: adnd1e\nchoose: { progression: even }';
    expect(cell(parseRules(text), 'zombie', 4)).toBe('4');
    expect(cell(parseRules(text, { options: { progression: 'printed' } }), 'zombie', 4)).toBe('T');
  });
});

describe('files', () => {
  test('a chain of them becomes one ruleset that stands alone', () => {
    const files = folder({
      'a.yaml': 'extends: b.yaml\nuses: 2',
      'b.yaml': 'extends: bx\ncells: { wight: { 1: 12 } }',
    });
    const again = rulesFrom(JSON.parse(JSON.stringify(loadRules('a.yaml', files).source)));
    expect([again.name, again.uses?.text, cell(again, 'wight', 1)]).toEqual(['a', '2', '12']);
  });

  test('a cycle is named', () => {
    const files = folder({ 'a.yaml': 'extends: b.yaml', 'b.yaml': 'extends: c.yaml', 'c.yaml': 'extends: b.yaml' });
    expect(() => loadRules('a.yaml', files)).toThrow(/^c.yaml, line 1, column 10: .*cycle: b.yaml > c.yaml > b.yaml/);
  });

  test.each([
    ['check: roll + levl', 'b.yaml, line 2, column 15: Unknown name "levl"'],
    ['chek: roll', 'b.yaml, line 2, column 1: Unknown key "chek"'],
  ])('the fault in %j is placed in the file that has it', (line, message) => {
    const files = folder({ 'a.yaml': 'extends: b.yaml', 'b.yaml': `extends: bx\n${line}` });
    expect(() => loadRules('a.yaml', files)).toThrow(message);
  });

  test('extends goes 20 deep and no deeper', () => {
    const chain = Array.from({ length: 21 }, (_, n) => [`${n}.yaml`, `extends: ${n ? `${n - 1}.yaml` : 'bx'}`]);
    const files = folder(Object.fromEntries(chain));
    expect(loadRules('19.yaml', files).name).toBe('19');
    expect(() => loadRules('20.yaml', files)).toThrow('more than 20 deep');
  });
});

test.each([
  ['extends: smoth', 'line 1, column 10: Unknown ruleset "smoth". Did you mean "smooth"?'],
  ['extends: dnd35\nrolls: { amount: 1d12 + cha }', 'line 2, column 18: The inherited result "destroy" adds "cha"'],
  ['extends: smooth\nvalues: { amount: 1 + margin }', 'adds "margin" to the amount already'],
  ['name: Empty', 'needs a "table" or a "target"'],
])('refuses %j', (text, message) => {
  expect(() => parseRules(text)).toThrow(message);
});

test.each([
  ['roles: { amount: 1d6 }', 'column 1: Unknown key "roles". Did you mean "rolls"?'],
  ['pool: { cost: hd + star }', 'column 20: Unknown name "star". Did you mean "stars"?'],
  ['cells: { wigth: { 1: 7 } }', 'Unknown row "wigth". Did you mean "wight"?'],
  ['cells: { wight: { 1: X } }', 'column 22: Unknown cell "X"'],
  ['cells: { wight: { 1-3: 7, 3: 5 } }', 'The levels 1-3 and 3 overlap'],
  ['monsters: { goul: { mindless: true } }', 'Did you mean "ghoul"?'],
  ['monsters: { ghoul: { hd: lots } }', 'column 26: Cannot read "lots" as Hit Dice'],
  ['monsters: { imp: { row: gost } }', 'Unknown row "gost"'],
  ['rows: { wight: 4 }', 'take the same Hit Dice'],
  ['results: { destory: null }', 'Did you mean "destroy"?'],
  ['results: { scare: { when: always } }', '"effect"'],
  ['check: roll + 1d4', 'Dice go under "rolls"'],
  ['rolls: { amount: 1d6 + margin }', 'values: { amount: die + margin }'],
  ['rolls: { amount: 101d6 }', 'at most 100 dice'],
  ['rolls: { roll: (hd)d6 }', 'rolled once for the whole attempt'],
  ['rolls: { check: d20 }', 'The dice of the check are named "roll"'],
  ['values: { a: b, b: a }', 'a > b > a'],
  ['values: { a: { byLevel: { 3: 1 } } }', 'Give every level from 1 up'],
  ['cases: { c: { when: roll > 3, cell: T } }', '"roll" is not yet known'],
  ['cases: { c: { when: turner is evl, cell: T } }', 'Did you mean "evil"?'],
  ['symbols: { X: gone }\ncells: { wight: { 9: X } }', 'Nothing in these rules says what "X" does'],
  ['name: " "', 'A name cannot be blank'],
  ['margin: target - roll', 'Write "check" in its place'],
  ['results: { turn: { when: roll >= target } }', 'Write "check" in its place'],
  ['monsters: { shadow: { row: ghoul } }', 'monsters: { shadow: { type: undead } }'],
  ['table: "level 1 2\\nskeleton 7 5\\nshadow 9 7"', '"shadow" is a living creature'],
  ['check: +2', 'This check leaves out the dice'],
  ['symbols: { 7: lucky }', '"7" cannot be a symbol'],
  ['monsters: { Wights: { hd: 2 } }', '"wights" is listed as "wight"'],
  ['monsters: { specter: { hd: 9 } }', '"specter" is listed as "spectre"'],
  ['monsters: { demon: { hd: 8, row: vampire } }', 'add targets: { fiend: {} }'],
  ['choose: { extra: destroyed }', 'Unknown option'],
  ['options: { o: { choices: { a: {}, b: { check: rol } } } }', 'column 47: Unknown name "rol"'],
])('refuses %j, with its place', (line, message) => {
  const load = () => parseRules(`extends: bx\n${line}`, { file: 'mine.yaml' });
  expect(load).toThrow(message);
  expect(load).toThrow(/^mine\.yaml, line [23], column \d+: /);
});

test.each(['TOKEN=hunter2', 'hunter2: x', 'name: [hunter2]\nhunter2: 1', '{"hunter2": 1, "hunter2": 2}'])(
  'a file that is extended but is no ruleset keeps its text to itself: %s',
  (secret) => {
    const files = folder({ 'a.yaml': 'extends: x.env', 'x.env': secret });
    expect(() => loadRules('a.yaml', files)).toThrow(/^a.yaml, line 1, column 10: The file "x.env" is not a ruleset.$/);
  },
);

describe('where the priest must roll low', () => {
  const chance = (more, setting = {}) => {
    const rules = parseRules(`extends: undead-bx\nrolls: { roll: d20 }\ntarget: 10\n${more}`);
    return odds({ rules, undead: 'a ghoul', level: 2, ground: { evil: 3 }, ...setting }).any.toString();
  };

  test.each([
    'margin: target - check',
    'margin: -(check - target)',
    'values: { lead: check - target }\nmargin: 0 - lead',
    'margin: target - check\ncases: { ground: { check: hindrance } }',
  ])('hostile ground hinders him: %s', (written) => {
    expect(chance(written)).toBe('7/20');
  });

  test('as it does where he must roll high', () => {
    expect(chance('margin: check - target + 0')).toBe('2/5');
  });

  test('his own modifier is added to the roll', () => {
    expect(chance('margin: target - check', { modifier: -3 })).toBe('1/2');
  });
});
