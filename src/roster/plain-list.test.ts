import fc from 'fast-check';
import { expect, test } from 'vitest';
import { plural } from '../core/words.ts';
import { builtInRules, RULESET_IDS, rulesFrom } from '../rules/built-in.ts';
import { readPlainList } from './plain-list.ts';
import { readUndead } from './roster.ts';

test('counts and well-known names are a plain list', () => {
  expect(readPlainList('2d4 ghouls, a wight, 12 mummies', builtInRules('adnd2e'))).toEqual([
    { kind: 'ghoul', count: '2d4' },
    { kind: 'wight', count: 1 },
    { kind: 'mummy', count: 12 },
  ]);
});

test.each([
  '',
  'a ghouls',
  '2 ghouls behind',
  'a paladin',
  '2 ghuols',
  '0 ghouls',
  '99999 ghouls, 2 wights',
  '2 ghouls,',
])('"%s" is left to the full reader', (text) => expect(readPlainList(text, builtInRules('adnd2e'))).toBeUndefined());

test('so is a monster that lacks a figure which the rules need', () => {
  const rules = rulesFrom({ extends: 'dnd5e', monsters: { bogle: { hd: 2 } } });
  expect(readPlainList('2 bogles', rules)).toBeUndefined();
});

test.each(RULESET_IDS)('under %s, the full reader agrees about any plain list', (id) => {
  const rules = builtInRules(id);
  const names = [...rules.catalogue.search().map(({ name }) => name), 'specter', 'spectre', 'manes'].flatMap((name) =>
    name.includes(' ') ? [] : [name, plural(name)],
  );
  const dice = fc
    .tuple(fc.integer({ min: 1, max: 120 }), fc.integer({ min: 1, max: 30 }))
    .map((each) => each.join('d'));
  const group = fc.tuple(fc.oneof(fc.constantFrom('a', 'an', '1', '12'), dice), fc.constantFrom(...names));
  fc.assert(
    fc.property(fc.array(group, { minLength: 1, maxLength: 3 }), (groups) => {
      const text = groups.map((words) => words.join(' ')).join(', ');
      const plain = readPlainList(text, rules);
      fc.pre(plain !== undefined);
      // A full stop sends it to the full reader.
      expect(plain).toStrictEqual(readUndead(`${text}.`, rules));
    }),
  );
});
