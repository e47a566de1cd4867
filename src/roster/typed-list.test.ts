import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { InputError } from '../core/errors.ts';
import { LIMITS } from '../core/limits.ts';
import { plural } from '../core/words.ts';
import { parseDice } from '../dice/dice.ts';
import { builtInRules } from '../rules/built-in.ts';
import { readUndead } from './roster.ts';

const read = (text: string, rules = 'adnd2e') => readUndead(text, builtInRules(rules));
const tally = (text: string) =>
  read(text)
    .map(({ count, kind }) => `${count} ${kind}`)
    .join(', ');

describe('typed lists', () => {
  test.each([
    ['a dozen skeletons; a pair of wights', '12 skeleton, 2 wight'],
    ['twenty-five zombies, 1,000 ghouls and half a dozen ghasts', '25 zombie, 1000 ghoul, 6 ghast'],
    ['one hundred and five mummies & two score shadows', '105 mummy, 40 shadow'],
    ['skeletons: 6\r\nzombies - 4\r\nghouls 3, wight', '6 skeleton, 4 zombie, 3 ghoul, 1 wight'],
    ['zombie ×4 | ghoul 2x | x3 wights | 5x Ghast', '4 zombie, 2 ghoul, 3 wight, 5 ghast'],
    ['3 skeletons 2 zombies a wight', '3 skeleton, 2 zombie, 1 wight'],
    ['a horde of 30 skeletons led by a wight', '30 skeleton, 1 wight'],
    ['4 skeletons with spears and shields, 2 ghouls', '4 skeleton, 2 ghoul'],
    ['# Crypt\n1. Six (6) skeletons\n2. **3 zombies**', '6 skeleton, 3 zombie'],
    ['wight, x3 ghouls, mummy, (2) ghasts', '1 wight, 3 ghoul, 1 mummy, 2 ghast'],
    ['bog thing undead AC 5 HD 4 AL CE, grue HD 3 hp 9, wight', '1 bog thing, 1 grue, 1 wight'],
    ['Room 5: 3 ghouls', '3 ghoul'],
    ['Creatures: Three wights and a wraith.', '3 wight, 1 wraith'],
    ['zombies: 4; ghouls: 2', '4 zombie, 2 ghoul'],
    ['two-eight ghouls', '2d4 ghoul'],
    ['a wight with a sword and ghouls x6', '1 wight, 6 ghoul'],
    ['4 zombies/2 ghouls', '4 zombie, 2 ghoul'],
    ['6 skeletons (2 archers), 5 zombies (2 with clubs)', '6 skeleton, 5 zombie'],
    ['a wight and his 4 zombies w/ clubs', '1 wight, 4 zombie'],
    ['There are 6 skeletons in this room.', '6 skeleton'],
    ['Six skeletons rise from the niches and attack.', '6 skeleton'],
    ['Four ghouls guard a wight.', '4 ghoul, 1 wight'],
    ['2 \x1b[1;31mskeletons\x1b[0m, \x1b]0;title\x07a wight\x07', '2 skeleton, 1 wight'],
    ['Skeleton, Zombie, Wight', '1 skeleton, 1 zombie, 1 wight'],
    ['3 Sons of Kyuss, a drowned one, 2 one-eyed zombies', '3 son of kyuss, 1 drowned one, 2 one-eyed zombie'],
    ['d8 ghouls, 3 + 2D4 zombies', '1d8 ghoul, 2d4+3 zombie'],
    ['2-5 ghouls, 2–8 wights, 2 to 12 zombies', '1d4+1 ghoul, 2d4 wight, 2d6 zombie'],
  ])('%j', (text, expected) => expect(tally(text)).toBe(expected));

  test.each([
    ['2 skeletons at 35 ft behind in cover', { kind: 'skeleton', count: 2, distance: 35, behind: true, cover: true }],
    ['a wight 30’ away', { kind: 'wight', count: 1, distance: 30 }],
    ['4 skeletons with bows at 60 ft', { kind: 'skeleton', count: 4, distance: 60 }],
    ['wight (10 yards)', { kind: 'wight', count: 1, distance: 30 }],
    ['a level 7 paladin', { kind: 'paladin', count: 1, level: 7 }],
    ['2 7th-level paladins', { kind: 'paladin', count: 2, level: 7 }],
    ['3 bog things HD 4', { kind: 'bog thing', count: 3, hd: '4' }],
    ['three 4-HD zombies', { kind: 'zombie', count: 3, hd: '4' }],
    ['4 hirelings, living', { kind: 'hireling', count: 4, type: 'living' }],
    ['2 wisps turn as wights', { kind: 'wisp', count: 2, turnsAs: 'wight' }],
    ['a blob HD 3 can’t be turned', { kind: 'blob', count: 1, hd: '3', turnsAs: 'never' }],
    ['Ysolde the vampire', { kind: 'vampire', count: 1, name: 'Ysolde' }],
  ])('%j holds only what it said', (text, spec) => expect(read(text)).toEqual([spec]));
});

describe('stat lines', () => {
  test.each([
    ['Ghouls (3): Int Low; AL CE; AC 6; HD 2; hp 12, 9, 7; #AT 3', '3 ghoul'],
    ['Three ghouls, once ruled by a wight, lurk here.\n3 Ghouls (AC 6; HD 2)', '3 ghoul'],
    ['Zombies (2) AL: C, AC: 8, HD: 2, HP: 9, 8. Wight (1) AL: C, AC: 5, HD: 3', '2 zombie, 1 wight'],
    ['Skeletons: HD 1; HP 8, 6x3, 2; AC 8[11]', '5 skeleton'],
    ['Ghouls (3) CR 1\nXP 400 each\nhp 13 each (see page 146)', '3 ghoul'],
    ['Ghouls (2): AC 6; HD 2; wight', '2 ghoul, 1 wight'],
    ['Ghasts: AC 4; HD 4; hp 20, 18 and 15', '3 ghast'],
    ['Zombie, Ju-ju (3): AC 6; HD 3+12; hp 25 each', '3 ju-ju zombie'],
    ['a drowned one at 30 ft', '1 drowned one'],
    ['a drowned one and a ghoul', '1 drowned one, 1 ghoul'],
    ['a pale one behind, HD 3', '1 pale one'],
    ['one ghoul one wight', '1 ghoul, 1 wight'],
    ['8 Skeletons, AC 7, HD 1, 2 Wights, AC 5, HD 4+3', '8 skeleton, 2 wight'],
    ['3 ghouls\n5 Zombies (AC 8; HD 2; hp 9 each)\na wight', '3 ghoul, 5 zombie, 1 wight'],
    ['Zombies (5): AC 8; HD 2; ML 20\nwight', '5 zombie, 1 wight'],
    ['Skeletons (6): AC 7; HD 1\nBog Thing\nAC 5; HD 3; undead', '6 skeleton, 1 bog thing'],
    ['6 Zombies. AC 8. HD 2 (9 hp). Two claws, 1d4. One bite, 1d6.', '6 zombie'],
    ['6 Zombie\nGuards (AC 8; HD\n2; hp 9 each; SA stran-\ngle; drains\n1 level)', '6 zombie guard'],
    ['Ghouls: AC 14, HD 2*\nHP 8 ☐☐☐\n11 ☐☐\n2 Zombies: AC 12, HD 2\nHP 9 ☐\n7 ☐', '2 ghoul, 2 zombie'],
    ['Skeleton\nFREQUENCY: Rare\nNO. APPEARING: 3-30 (3d10)\nARMOR CLASS: 7\nHIT DICE: 1', '3d10 skeleton'],
    ['Ghoul\nLean, grey and always hungry.\nAC 6 [13], HD 2* (9hp), NA 1d6 (2d8)', '1d6 ghoul'],
    ['9 GHOUL LAIR\nThe stench is awful.\nGhouls (4): AC 6; HD 2\nThey carry 30 gp.', '4 ghoul'],
    ['4a GUARD POST. Two ghouls squat here.\n2 Ghouls (AC 6; HD 2)', '2 ghoul'],
    ['3 Ghouls: AC 6, HD 2, 2 claws, 1 bite, 30 gp, 2 gems', '3 ghoul'],
    ['3 Ghouls: AC 6, HD 2, #AT 2 rakes, 1 nip, MV 6, 18 flying', '3 ghoul'],
    ['8 Skeletons. AC 5. HD 2. One glaive, 1d10. Two stomps, 1-4 each.', '8 skeleton'],
    ['Ghouls (4): AC 6; HD 2\nThey wear rags, 2 torcs and a cloak', '4 ghoul'],
    ['Ghouls (4): CR 1; HD 2d12; AC 14.\nSkills and Feats: Climb +6; Multiattack.', '4 ghoul'],
    ['2 Wights. AC 5. HD 3. One chill caress, level drain.', '2 wight'],
    ['5 VAULT. A wight stands guard.\n1 Wight (AC 3; HD 4+3; hp 30)', '1 wight'],
    ['12. This room holds six ghouls (AC 6; HD 2) and 2 ghasts (AC 4; HD 4), who attack.', '6 ghoul, 2 ghast'],
  ])('%j', (text, expected) => expect(tally(text)).toBe(expected));

  test.each([
    [
      'Vampire: AC -1; HD 8+3; SA charm at 30 ft, summons 3-18 wolves; MR 25%; AL CE',
      'adnd2e',
      { kind: 'vampire', count: 1, ac: -1, hd: '8+3', magicResistance: 25, alignment: 'CE' },
    ],
    ['Priest: AC 5; HD 5; SA turn undead', 'adnd2e', { kind: 'priest', count: 1, ac: 5, hd: '5' }],
    [
      'Hesk the Necromancer, lich (AC 0; HD 11+)',
      'adnd2e',
      { kind: 'lich', count: 1, name: 'Hesk the Necromancer', ac: 0, hd: '11+' },
    ],
    [
      'Mire Hounds (3): AC 6; HD 3.\nThese are turned as 5 HD undead.',
      'adnd2e',
      { kind: 'mire hound', count: 3, ac: 6, hd: '3', turnsAs: 'wight' },
    ],
    ['**Wights (2):** **AC** 5 [14], **HD** 3* (13hp)', 'bx', { kind: 'wight', count: 2, ac: 5, hd: '3*' }],
    [
      'Salt Wives (2): HD 5; SD treat as spectres for turning',
      'adnd2e',
      { kind: 'salt wife', count: 2, hd: '5', turnsAs: 'spectre' },
    ],
    ['Wight: HD 4; SD treat as a spectre for saves', 'adnd2e', { kind: 'wight', count: 1, hd: '4' }],
    ['4 Wights (HD 4\n+ 3; hp 22 each)', 'adnd2e', { kind: 'wight', count: 4, hd: '4+3' }],
    ['**2 Zombies, HD 2**', 'bx', { kind: 'zombie', count: 2, hd: '2' }],
    [
      'Ghast (CR 3)\nMedium Undead\nHit Dice: 4d12+3 (29 hp)\nOrganization: pack (7–12 ghouls)\nSQ Int —; +2 turn resistance',
      'dnd35',
      { kind: 'ghast', count: 1, type: 'undead', hd: '4d12+3', turnResistance: 2 },
    ],
  ])('%j', (text, rules, spec) => expect(read(text, rules)).toEqual([spec]));
});

describe('what cannot be settled', () => {
  test.each([
    ['skeletons', /How many skeletons/],
    ['a few zombies', /How many zombies/],
    ['3 or 4 zombies', /How many zombies/],
    ['a shambling mass of rotting zombies', /How many rotting zombies/],
    ['a zombie horde', /How many zombies/],
    ['1-7 ghouls', /No usual dice give 1-7 ghouls/],
    ['-3 ghouls', /minus/],
    ['2.5 ghouls', /whole number/],
    ['3 ghouls, 4', /column 11: "4" belongs to no monster/],
    ['Wights (4): AC 5; hp 20, 21', /wights is 4, but hit points are listed for 2/],
    ['a wight\n3 bog things HD 4, 2 zombeis', /line 2, column 20: Unknown monster/],
    ['Zombies (5): AC 8; HD 2\n2 bog things', /line 2.*bog thing/],
    ['bog thing HD 4 hp 12, 3 mire things', /Unknown monster "mire thing"/],
    ['Zombies (5): AC 8; HD 2; ML 20, 3 mire things', /column 33: Cannot tell what "mire things" means/],
    ['5 Zombies (AC 8; HD 2; bodaks x3)', /Cannot tell what "bodaks" means/],
    ['Zombies (5): AC 8; HD 2; #AT 1; a bodak, 2d4 ghouls', /Cannot tell what "bodak" means/],
    ['5 skeletons, 6 of them behind', /How many skeletons are there in all/],
    ['2 skeletons behind a pillar', /What does "behind a pillar" mean/],
    ['Ghoul: AC 6; HD 2; HD 5', /Hit Dice twice/],
    ['60,000 skeletons, 40,001 zombies', /more than 100,000/],
    [' \n', /No monsters/],
    ['3\0 \0g\0', /UTF-8/],
  ])('%j', (text, message) => expect(() => read(text)).toThrow(message));

  test('too many groups', () => expect(() => read('ghoul, '.repeat(100_001))).toThrow(/more than 100,000/));

  test('text past the size limit', () => expect(() => read('x'.repeat(LIMITS.fileBytes + 1))).toThrow(/5 MB/));
});

describe('properties', () => {
  test('any string gets groups or our own error', () => {
    const pieces = `3|2d4|1-6|½|a|dozen|of|ghouls|wight|Bog|paladin|level|HD|hp|AC|x|turns as|at|ft|behind|the|with|name
      |count|(|)|,|;|:|.|+|-|*|"|\n|\t|__proto__|${'9'.repeat(400)}`.split('|');
    const soup = fc.array(fc.constantFrom(...pieces), { maxLength: 14 }).map((words) => words.join(' '));
    const text = fc.oneof(
      soup,
      fc.string({ unit: 'binary' }),
      soup.map((row) => `name,count,hd,distance\n${row}`),
    );
    fc.assert(
      fc.property(text, (each) => {
        try {
          expect(readUndead(each, builtInRules('adnd2e')).length).toBeGreaterThan(0);
        } catch (error) {
          expect(error).toBeInstanceOf(InputError);
        }
      }),
      { numRuns: 2000 },
    );
  });

  test('every group comes back, whatever the mix of styles', () => {
    const styles = [
      (count: number, many: string) => `${count} ${many}`,
      (count: number, many: string) => `${many} x${count}`,
      (count: number, many: string) => `${many} (${count})`,
      (count: number, many: string) => `${count} ${many} (AC 6; HD 3; hp 9 each; #AT 2 claws)`,
      (count: number, many: string) => `${many} (${count}): AC 6; HD 3; ML 12`,
    ];
    const group = fc.record({
      kind: fc.constantFrom('skeleton', 'mummy', 'lich', 'coffer corpse', 'cultist'),
      count: fc.integer({ min: 2, max: 500 }),
      style: fc.constantFrom(...styles),
    });
    fc.assert(
      fc.property(fc.array(group, { minLength: 1 }), fc.constantFrom('\n', '\r\n\r\n', '; ', ', '), (groups, gap) => {
        const text = groups.map(({ kind, count, style }) => style(count, plural(kind))).join(gap);
        expect(tally(text)).toBe(groups.map(({ kind, count }) => `${count} ${kind}`).join(', '));
      }),
      { numRuns: 500 },
    );
  });

  test('the dice for a range have exactly that range', () => {
    const dice = fc.tuple(fc.integer({ min: 1, max: 4 }), fc.constantFrom(4, 6, 8, 10, 12), fc.nat(5));
    fc.assert(
      fc.property(dice, ([count, sides, plus]) => {
        const [least, most] = [count + plus, count * sides + plus];
        expect(parseDice(String(read(`${least}-${most} ghouls`)[0]?.count))).toMatchObject({ least, most });
      }),
    );
  });
});
