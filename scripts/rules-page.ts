// Lays out docs/rules.md, from rulesets/words/rulebook.yaml and the rulesets themselves.

import { type RulebookSection, type RuleEntry, wholeRulebook } from '../src/report/rulebook.ts';
import { formulaWords, hasNoLimit, unitName, usualResult } from '../src/report/rules-in-words.ts';
import { builtInRules, RULESET_IDS } from '../src/rules/built-in.ts';
import type { Option, Rules } from '../src/rules/rules.ts';
import { makeTurner } from '../src/rules/statistics.ts';
import { turn } from '../src/turn.ts';
import { turnerScope } from '../src/turning/plan.ts';
import { actionOn } from '../src/turning/read-cell.ts';

const OPENING = `<!-- Written by \`npm run docs:rules\`. Make changes in rulesets/words/rulebook.yaml. -->

# Rules and rulings

When turn-undead explains a result, each line cites a heading on this page, such as \`[A.7]\` or \`[C9]\`.
A **ruling** is a choice made where the books are silent or disagree. If one affected the result, the line
says so: \`[ruling, A.7]\`. To play it another way, see [house rules](house-rules.md).

The *priest* is whoever makes the attempt. Each creature has a *row* of the table, and its *cell* is where that row meets
the priest's level. The *check* is the roll to succeed, the *margin* is how far it beat the number needed, and the *pool* is
how many creatures or Hit Dice a success affects. \`turn-undead table --rules <id>\` prints any table.`;

export function rulesPage(): string {
  const rulesets = RULESET_IDS.map((id) => builtInRules(id));
  const blocks = [
    OPENING,
    '## The rulesets',
    'Choose one with `--rules`. The first is the default. All of them follow sections A and G below.',
    table(['Ruleset', 'What it is', 'Other sections'], rulesets.map(introduction)),
    table(
      ['Ruleset', 'Check', 'Pool', 'Range and arc', 'Priest needs', 'Paladins turn', 'Evil priests'],
      rulesets.map(glance),
    ),
    '## Options',
    'Set one with `--option name=value`. The first value is the default.',
    table(['Option', 'Values', 'What it decides', 'Rulesets', 'Rule'], optionRows(rulesets)),
    ...wholeRulebook().flatMap(sectionBlocks),
  ];
  return `${blocks.join('\n\n')}\n`;
}

function introduction({ id, name, about, sections }: Rules): string[] {
  return [code(id), `${name}. ${about}`, sections.filter((section) => !['A', 'G'].includes(section)).join(', ')];
}

function glance(rules: Rules): string[] {
  const { id, pool, reach, needs, savingThrow } = rules;
  const range = reach.feet ? `${formulaWords(rules, reach.feet)} ft` : 'any';
  const hasPool = !hasNoLimit(rules, usualResult(rules));
  const paladin = Array.from({ length: 20 }, (_, at) => at + 1).find(
    (level) => turn({ rules, level, class: 'paladin', undead: 'a skeleton' }).refused === null,
  );
  const evil = turnerScope(rules, makeTurner(rules, { level: 5, alignment: 'CE', commands: true }));
  return [
    code(id),
    savingThrow ? `a ${savingThrow} for each` : formulaWords(rules, rules.check),
    hasPool ? `${unitName(pool.cost)}, ${pool.order} first` : 'no limit',
    reach.arc < 360 ? `${range}, ${reach.arc}°` : range,
    needs.join(', ') || 'nothing',
    paladin ? `from level ${paladin}` : 'never',
    rules.targets.undead?.when.evaluate(evil) ? actionOn(rules, evil) : 'see its rules',
  ];
}

function optionRows(rulesets: readonly Rules[]): string[][] {
  const offered = new Map<string, { option: Option; ids: string[] }>();
  for (const { id, options } of rulesets) {
    for (const option of options) {
      const key = `${option.name} ${option.rule}`;
      offered.set(key, { option, ids: [...(offered.get(key)?.ids ?? []), id] });
    }
  }
  return [...offered.values()].map(({ option: { name, choices, says = '', rule = '' }, ids }) => [
    code(name),
    choices.map(code).join(', '),
    prose(says),
    ids.map(code).join(', '),
    rule,
  ]);
}

function sectionBlocks({ id, title, about, rules }: RulebookSection): string[] {
  return [`## ${id}: ${title}`, prose(about), ...rules.flatMap(ruleBlocks)];
}

function ruleBlocks({ id, title, paragraphs, rulings }: RuleEntry): string[] {
  const list = rulings.map((text) => `- **Ruling:** ${prose(text)}`).join('\n');
  return [`### ${id} ${prose(title)}`, ...paragraphs.map(prose), ...(list ? [list] : [])];
}

function table(header: readonly string[], rows: readonly string[][]): string {
  return [header, header.map(() => '---'), ...rows].map((row) => `| ${row.join(' | ')} |`).join('\n');
}

/** Keeps the star of a D* from starting italics, and sets an option such as extra=destroyed as code. */
function prose(text: string): string {
  return text.replaceAll('*', '\\*').replace(/[a-z-]+=[a-z0-9-]+/g, code);
}

function code(text: string): string {
  return `\`${text}\``;
}
