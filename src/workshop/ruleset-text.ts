// Rulesets written out for a person: a file to start from, and a ruleset with all that it inherits.

import { InputError, quote } from '../core/errors.ts';
import { isMapping, type Mapping } from '../core/mapping.ts';
import { plural } from '../core/words.ts';
import { printable } from '../report/printable.ts';
import { REGISTRY, RULESET_IDS } from '../rules/built-in.ts';
import { COMMON, layersOf, lineageOf, mergeLayers } from '../rules/inheritance.ts';
import { parseRules } from '../rules/load.ts';
import type { Rules } from '../rules/rules.ts';
import { KEY_ORDER, type Ruleset } from '../rules/schema.ts';
import { turn } from '../turn.ts';
import { turningColumn } from '../turning/turning-table.ts';
import { yamlOf } from './yaml-text.ts';

const LEVEL = 3;

/**
 * A house rule that changes nothing yet. The usual changes are there as comments, each with the parent's own figures.
 * `parentName` is what `extends` will say: a built-in id or a path. Without one, the parent is written in place.
 */
export function starter(parent: Rules, parentName?: string): string {
  return starterWith(parent, `It plays just like ${parent.name}`, { extends: parentName ?? parent.source });
}

/** A part has no table, so the starter gives it a plain target to begin with. */
export function starterOnPart(name: string): string {
  const part = name.toLowerCase();
  const { savingThrow, rows } = mergeLayers(layersOf(lineageOf(part, REGISTRY)));
  const own = {
    extends: part,
    target: savingThrow ? '10 + floor(level / 2)' : `7 + 2 * (${rows ? 'rank' : 'hd'} - level)`,
  };
  try {
    const rules = parseRules(yamlOf(own));
    return starterWith(rules, 'It uses the simple target below', own);
  } catch (error) {
    if (!(error instanceof InputError)) throw error;
    const whole = RULESET_IDS.find((id) => lineageOf(id, REGISTRY).includes(REGISTRY.get(part)?.() as Ruleset));
    throw new InputError(
      `${quote(part)} needs more of its game than a starter can give. Extend ${quote(whole ?? '')} instead.`,
    );
  }
}

function starterWith(parent: Rules, playing: string, own: Ruleset): string {
  const { merged, options, results, rows, chosen } = parent;
  const [first] = turningColumn(parent, { level: LEVEL }).rows;
  const cell = first?.readings[0]?.cell;
  const hasOptions = Object.keys(chosen).length > 0;
  const conditions = results.map(({ name }) => [name, pick(merged.results?.[name], 'when', 'within', 'damage')]);
  const blocks = [
    comment(
      `A house rule. ${playing} until you change something.`,
      'To use a change below, delete the # at the start of each of its lines, and put in your own figures.',
      'Then try it with: turn-undead rules check <this file>',
    ) + yamlOf({ name: 'My house rule', ...own, choose: hasOptions ? chosen : undefined }),
    suggest({ rolls: merged.rolls }, 'The dice. "roll" is the check, and "amount" is how many are affected.'),
    merged.target !== undefined && !own.target && suggest({ target: merged.target }, 'The number needed.'),
    first &&
      cell &&
      rows.length > 0 &&
      suggest(
        { cells: { [first.name]: { [LEVEL]: cell.kind === 'number' ? cell.target : cell.text } } },
        'Single cells: the row, then a level or a run of them such as 3-5. For a dash, write "-".',
      ),
    suggest(
      { results: Object.fromEntries(conditions) },
      'When each result applies, and how large its pool is. "margin" is how far the check beat the number needed.',
    ),
    suggest({ pool: pick(merged.pool, 'cost', 'order', 'atLeast') }, 'What one creature costs: 1, hd, hd + stars.'),
    suggest(
      { monsters: { 'barrow king': { hd: '6+1', row: rows[rows.length >> 1]?.name } } },
      'A monster of your own, or a change to one that is known.',
    ),
    options.length > 0 &&
      !hasOptions &&
      suggest(
        { choose: Object.fromEntries(options.map(({ name, chosen }) => [name, chosen])) },
        'The options that you always play with.',
        ...options.map(({ name, says, choices }) => `  ${name} (${choices.join(', ')})${says ? `: ${says}` : ''}`),
      ),
    first && exampleFor(parent, first.creature.kind, first.creature.hd?.text),
  ];
  return blocks.filter(Boolean).join('\n');
}

function exampleFor(rules: Rules, kind: string, hd: string | undefined): string | undefined {
  const undead = rules.catalogue.named(kind)?.hd ? `4 ${plural(kind)}` : `4 undead HD ${hd}`;
  try {
    const { dice, affected } = turn({ rules, undead, level: LEVEL, dice: (request) => request.dice.most });
    const examples = [{ undead, level: LEVEL, dice, expect: { affected } }] as Ruleset['examples'];
    return suggest({ examples }, 'Worked examples, which "rules check" runs: what should happen on these dice.');
  } catch (error) {
    // A parent of someone's own may have no row for so plain a creature.
    if (error instanceof InputError) return undefined;
    throw error;
  }
}

function pick<T extends object, Key extends keyof T>(from: T | undefined, ...keys: Key[]): Partial<Pick<T, Key>> {
  return Object.fromEntries(keys.map((key) => [key, from?.[key]])) as Partial<Pick<T, Key>>;
}

function comment(...lines: string[]): string {
  return lines.map((line) => `# ${printable(line)}\n`).join('');
}

/** There is no space after these marks, so that deleting the mark alone leaves each line rightly indented. */
function suggest(change: Ruleset, ...about: string[]): string {
  return comment(...about) + yamlOf(change).replace(/^(?=.)/gm, '#');
}

type Shown = Pick<Rules, 'lineage' | 'chosen'>;

/** A part cannot be compiled, since it has no table, but it can be shown. */
export function partNamed(name: string): Shown {
  return { lineage: lineageOf(name.toLowerCase(), REGISTRY), chosen: {} };
}

/** A ruleset with all that it inherits written out, bar the living creatures that every ruleset knows. */
export function wholeRuleset({ lineage, chosen }: Shown): Ruleset {
  const merged = mergeLayers(layersOf(lineage));
  const common = mergeLayers(layersOf(lineage.slice(0, lineage.indexOf(REGISTRY.get(COMMON)?.() as Ruleset) + 1)));
  const isOwn = ([name, monster]: [string, unknown]): boolean =>
    JSON.stringify(monster) !== JSON.stringify(common.monsters?.[name]);
  const whole = withRemovals(merged, common) as Ruleset;
  whole.monsters = Object.fromEntries(Object.entries(whole.monsters ?? {}).filter(isOwn));
  whole.choose = { ...merged.choose, ...chosen };
  const isWorthShowing = (value: unknown): boolean =>
    value !== undefined && !(isMapping(value) && Object.keys(value).length === 0);
  return Object.fromEntries(KEY_ORDER.filter((key) => isWorthShowing(whole[key])).map((key) => [key, whole[key]]));
}

export function showRuleset(rules: Shown): string {
  return yamlOf(wholeRuleset(rules));
}

/** Every ruleset starts from the common part, so what was dropped from that must be dropped again. */
function withRemovals(kept: Mapping, common: Mapping): Mapping {
  const overlaid = Object.entries(common).flatMap(([key, value]): [string, unknown][] => {
    const own = kept[key];
    if (own === undefined) return value === undefined ? [] : [[key, null]];
    return isMapping(own) && isMapping(value) ? [[key, withRemovals(own, value)]] : [];
  });
  return { ...kept, ...Object.fromEntries(overlaid) };
}
