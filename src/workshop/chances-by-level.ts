import type { Creature } from '../core/creature.ts';
import { InputError } from '../core/errors.ts';
import { LIMITS } from '../core/limits.ts';
import type { TurnerSpec } from '../core/turner.ts';
import { type Expression, partsOf } from '../dice/expression.ts';
import { oddsOf } from '../odds/odds.ts';
import type { Rules } from '../rules/rules.ts';
import type { Cell } from '../rules/table.ts';
import type { Group } from '../turning/situation.ts';
import { openingSituation } from '../turning/situation.ts';
import { typicalCreatures } from '../turning/turning-table.ts';

/** How a cleric of one level fares against one creature of one row. */
export interface LevelChances {
  row: string;
  level: number;
  cell: Cell | undefined;
  affected: number;
  destroyed: number;
}

/** As high as the dice make it, so that "never" is not said of what a gifted cleric can do. */
const SCORE = 18;

/** A few seconds of work. */
const MOST_THROWS = 5e6;

/** Row by row, the exact chances at each level. They come from the resolver, so they hold for any kind of check. */
export function* chancesByLevel(rules: Rules): Generator<LevelChances[]> {
  for (const { name, creature } of typicalCreatures(rules)) {
    yield Array.from({ length: topLevel(rules) }, (_, index) => chancesAt(rules, name, creature, index + 1));
  }
}

/** Throws if a formula fails at some level or on some throw. Most rulesets have none that could, and cost nothing. */
export function tryEveryFormula(rules: Rules): void {
  const isRisky = rules.formulas.some(({ formula }) => canFail(formula.expression));
  if (isRisky && !isTooLargeToSurvey(rules)) Array.from(chancesByLevel(rules));
}

function topLevel({ table, changedCells, levels }: Rules): number {
  const bands = [...(table?.columns ?? []), ...changedCells.map((changed) => changed.levels)];
  return Math.min(
    LIMITS.level,
    bands.reduce((most, { from }) => Math.max(most, from + 1), levels),
  );
}

/** Each total of the dice that decide a result is tried with each total of the others that do. */
export function isTooLargeToSurvey(rules: Rules): boolean {
  let deciding = 1;
  let others = 0;
  for (const [name, { formula }] of rules.rolls) {
    const totals = mostTotals(formula.expression, topLevel(rules));
    if (rules.results.some(({ when }) => when.uses.has(name))) deciding *= totals;
    else others += totals;
  }
  return (deciding + others) * topLevel(rules) * typicalCreatures(rules).length > MOST_THROWS;
}

/** A number of dice that varies is taken to be the level. */
function mostTotals(node: Expression, level: number): number {
  if (node.op !== 'dice') return Math.max(1, ...partsOf(node).map((part) => mostTotals(part, level)));
  return node.terms.reduce((sum, { count, sides }) => sum + sides * (count.op === 'number' ? count.value : level), 0);
}

function giftedPriest({ statistics, classes }: Rules, level: number): TurnerSpec {
  const scores = statistics.turner.filter(({ name, default: usual }) => usual === undefined || name === 'charisma');
  return {
    level,
    class: classes.has('cleric') ? 'cleric' : [...classes.keys()][0],
    ...Object.fromEntries(scores.map(({ name }) => [name, SCORE])),
  };
}

function chancesAt(rules: Rules, row: string, creature: Creature, level: number): LevelChances {
  const sight = { distance: undefined, blocked: null };
  const group: Group = {
    id: row,
    name: undefined,
    creature,
    count: 1,
    effect: { status: 'active' },
    sight,
    barred: false,
  };
  try {
    const { plan, any, destroyed } = oddsOf(rules, {
      ...openingSituation(rules, giftedPriest(rules, level)),
      groups: [group],
    });
    const cell = plan.candidates[0]?.reading.cell;
    return { row, level, cell, affected: any.toNumber(), destroyed: destroyed.any.toNumber() };
  } catch (error) {
    if (!(error instanceof InputError)) throw error;
    const suspect = rules.formulas.find(({ formula }) => canFail(formula.expression));
    throw new InputError(`At level ${level} against ${row}: ${error.reason}`, {}, suspect?.path);
  }
}

/** Only a divisor or a number of dice that varies can fail once a formula has been read. */
function canFail(node: Expression): boolean {
  if (node.op === '/' && (node.right.op !== 'number' || node.right.value === 0)) return true;
  return partsOf(node).some((part) => (node.op === 'dice' ? part.op !== 'number' : canFail(part)));
}
