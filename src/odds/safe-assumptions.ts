import { type Expression, partsOf } from '../dice/expression.ts';
import { USUAL_MARGIN } from '../rules/formulas.ts';
import type { Formula, Result, Rules, Test } from '../rules/rules.ts';

/** What the formulas of a ruleset allow the odds to take for granted. All of it is read off the formulas. */
export interface Shortcuts {
  /** The size of the pool looks at the check, so two checks that overcome the same creatures may still differ. */
  poolSeesCheck: boolean;
  /** Whether a creature is overcome hangs on a roll that is not its own, as in a contest. */
  checkIsShared: boolean;
  /** Two checks that overcome nobody may still differ in barring the priest. */
  barsSeeDice: boolean;
  /** Results paid by a throw that serves nothing else: once it has paid for the whole row, higher is no better. */
  capped: readonly Result[];
  /** The most that a pool grows for each pip more on any throw, at least 1. Infinity if it might leap, or shrink. */
  steepness: number;
  /** Once the cells are read, the level still has a say. */
  seesLevel: boolean;
  /** The effective levels at which anything changes. Undefined where a formula does sums with the level. */
  levelSteps: Steps | undefined;
  /** The margins at which a check opens other results, where nothing else tells checks apart and a pip adds at most 1. */
  marginSteps: Steps | undefined;
  /** The margin is `check - target`, nothing else sees those two, and no other roll says who is overcome. */
  goesByMargin: boolean;
}

/** The numbers at which something changes, lowest first, and then Infinity. */
export type Steps = readonly number[];

/** The place of the first step that is higher than `value`. */
export function stepAbove(steps: Steps, value: number): number {
  let at = 0;
  while ((steps[at] as number) <= value) at++;
  return at;
}

const known = new WeakMap<Rules, Shortcuts>();

export function shortcutsFor(rules: Rules): Shortcuts {
  if (!known.has(rules)) known.set(rules, findShortcuts(rules));
  return known.get(rules) as Shortcuts;
}

function findShortcuts(rules: Rules): Shortcuts {
  const { results, rolls, margin, bars } = rules;
  const deciding = [margin, ...results.map(({ when }) => when)];
  const paying = results.map(({ within }) => within);
  // What else is worked out from the dice, once the check has been read.
  const following = [...results.flatMap(({ damage }) => damage ?? []), ...(bars ? [bars.when] : [])];
  const seesDice = following.some(({ uses }) => [...rolls.keys()].some((name) => uses.has(name)));
  const isCapped = ({ pool, perRow, within: { expression } }: Result): boolean => {
    const name = expression.op === 'name' ? expression.name : '';
    const alone =
      results.filter((result) => result.pool === pool).length === 1 &&
      paying.filter(({ uses }) => uses.has(name)).length === 1;
    return (
      !seesDice && perRow && alone && rolls.get(name)?.per === 'row' && slopeOf(rules, expression, name) < Infinity
    );
  };
  const slopes = [...rolls.keys()].flatMap((name) => paying.map((each) => slopeOf(rules, each.expression, name)));
  const besideMargin = (formulas: readonly (Formula | Test)[]): string[] =>
    formulas.flatMap(({ expression }) => namesBesideMargin(rules, expression));
  const isOfCheck = (name: string): boolean =>
    name === 'check' || name === 'target' || (rolls.has(name) && margin.uses.has(name));
  const goesByMargin =
    rules.values.get('margin')?.text === USUAL_MARGIN &&
    !rules.values.get('check')?.uses.has('target') &&
    !besideMargin([...deciding, ...paying, ...following]).some(isOfCheck) &&
    !besideMargin(deciding).some((name) => rolls.has(name));
  const poolSeesCheck = [...rolls.keys()].some((name) =>
    [deciding, [...paying, ...following]].every((some) => some.some(({ uses }) => uses.has(name))),
  );
  // Looking ahead on a roll for each row would throw dice that no result asked for.
  const risesByPips = [...rolls].every(
    ([name, { per }]) => !margin.uses.has(name) || (per === 'attempt' && slopeOf(rules, margin.expression, name) <= 1),
  );
  const conditions = [...results.map(({ when }) => when), ...rules.values.values()];
  return {
    goesByMargin,
    poolSeesCheck,
    levelSteps: levelStepsOf(rules),
    // A master shields his servants below a margin of 0.
    marginSteps: goesByMargin && !poolSeesCheck && risesByPips ? stepsOf('margin', conditions, [0]) : undefined,
    checkIsShared: [...rolls].some(
      ([name, { per }]) => per !== 'creature' && deciding.some(({ uses }) => uses.has(name)),
    ),
    barsSeeDice: !!bars && [...rolls.keys()].some((name) => bars.when.uses.has(name)),
    steepness: seesDice ? Infinity : Math.max(1, ...slopes),
    capped: results.filter(isCapped),
    seesLevel: [...deciding, ...paying, ...following].some(({ uses }) => uses.has('level') || uses.has('classlevel')),
  };
}

function levelStepsOf({ formulas, table, changedCells }: Rules): Steps | undefined {
  const others = formulas.flatMap(({ path, formula }) => (path[0] === 'classes' ? [] : formula));
  const bands = [...(table?.columns ?? []), ...changedCells.map(({ levels }) => levels)];
  const edges = bands.flatMap(({ from, to }) => [from, to + 1]);
  return others.some(({ uses }) => uses.has('classlevel')) ? undefined : stepsOf('level', others, edges);
}

/** The numbers that formulas compare a name with, by < or >=. Undefined where they do anything else with it. */
function stepsOf(name: string, formulas: readonly (Formula | Test)[], besides: readonly number[]): Steps | undefined {
  const isName = (node: Expression): boolean => node.op === 'name' && node.name === name;
  const steps = new Set([...besides, Infinity]);
  const isOnlyCompared = (node: Expression): boolean => {
    const isStep = node.op === 'compare' && isName(node.left) && ['<', '>='].includes(node.how);
    if (!isStep || node.right.op !== 'number') return !isName(node) && partsOf(node).every(isOnlyCompared);
    steps.add(node.right.value);
    return true;
  };
  return formulas.every(({ expression }) => isOnlyCompared(expression)) ? [...steps].sort((a, b) => a - b) : undefined;
}

/** Every name that a formula draws on, through values and rolls but not through `margin`. */
function namesBesideMargin(rules: Rules, node: Expression): string[] {
  if (node.op !== 'name') return partsOf(node).flatMap((part) => namesBesideMargin(rules, part));
  if (node.name === 'margin') return [];
  const meant = rules.rolls.get(node.name)?.formula ?? rules.values.get(node.name);
  return [node.name, ...(meant ? namesBesideMargin(rules, meant.expression) : [])];
}

/** The most that a formula rises for each pip more on the dice of `roll`; Infinity where it may do anything else. */
function slopeOf(rules: Rules, node: Expression, roll: string): number {
  if (node.op === 'dice') return 1;
  if (node.op === 'name') {
    const meant = node.name === roll ? rules.rolls.get(roll)?.formula : rules.values.get(node.name);
    return meant ? slopeOf(rules, meant.expression, roll) : 0;
  }
  const slopes = partsOf(node).map((part) => slopeOf(rules, part, roll));
  const [first = 0, second = 0] = slopes;
  const steepest = Math.max(0, ...slopes);
  if (node.op === '+') return first + second;
  if (node.op === '-' && second === 0) return first;
  // A condition that looks at the roll has made this Infinity already.
  const picksOne = node.op === 'if' || (node.op === 'call' && (node.name === 'min' || node.name === 'max'));
  return picksOne || steepest === 0 ? steepest : Infinity;
}
