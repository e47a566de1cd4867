// Odds at many levels, sharing all the work that the levels have in common.

import { wholeNumber } from '../core/errors.ts';
import { LIMITS } from '../core/limits.ts';
import type { Rules } from '../rules/rules.ts';
import { type Candidate, type Plan, planAttempt } from '../turning/plan.ts';
import type { Reading } from '../turning/read-cell.ts';
import type { Situation } from '../turning/situation.ts';
import { ByMargin } from './by-margin.ts';
import type { Outcomes } from './measure.ts';
import { Odds, type OddsOptions } from './odds.ts';
import { shortcutsFor, stepAbove } from './safe-assumptions.ts';

/** Gives what `read` makes of the odds at any level. Levels that read the table alike are worked out once. */
export function oddsByLevel<Answer>(
  rules: Rules,
  situation: Situation,
  read: (odds: Odds) => Answer,
  options?: OddsOptions,
): (level: number) => Answer {
  const { seesLevel, goesByMargin, poolSeesCheck } = shortcutsFor(rules);
  const { groups } = situation;
  const mayShare = !seesLevel && !rules.uses && !groups.some(({ dice }) => dice && dice.least < 1);
  const mayShareMargins =
    mayShare &&
    goesByMargin &&
    poolSeesCheck &&
    !rules.rollsPer.creature &&
    groups.length === 1 &&
    !groups[0]?.dice &&
    (options?.rounds ?? 1) === 1;
  // By the first number needed, which tells most levels apart.
  const known = new Map<unknown, { plan: Plan; answer: Answer }[]>();
  let byMargin: ByMargin | undefined;

  return byBand(rules, situation, (level) => {
    const plan = planAttempt(rules, { ...situation, turner: { ...situation.turner, level } });
    const target = plan.candidates[0]?.reading.target;
    const akin = known.get(target);
    const same = akin?.find((each) => isAlike(plan, each.plan, needsAlike));
    if (same) return same.answer;

    let outcomes: Outcomes | undefined;
    if (mayShareMargins && !plan.refused && typeof target === 'number' && !plan.candidates[0]?.master) {
      if (!byMargin || !isAlike(plan, byMargin.plan, readsAlike))
        byMargin = new ByMargin(planAttempt(rules, plan.situation));
      outcomes = byMargin.outcomesOf(target);
    }
    const answer = read(new Odds(plan, options, outcomes));
    if (mayShare) known.set(target, akin ? [...akin, { plan, answer }] : [{ plan, answer }]);
    return answer;
  });
}

/** Where the rules only ever look the level up in tables, one level answers for its whole band. */
function byBand<Answer>(
  rules: Rules,
  { turner, groups }: Situation,
  answerAt: (level: number) => Answer,
): (level: number) => Answer {
  const isAdjusted =
    rules.classes.get(turner.class)?.text !== 'level' ||
    rules.fromLevel.has(turner.class) ||
    [turner, ...groups.flatMap(({ creature, master }) => [creature, master?.creature])].some(
      (each) => each?.levelModifier,
    );
  const steps = isAdjusted ? undefined : shortcutsFor(rules).levelSteps;
  const answers: Answer[] = [];
  return (level) => {
    wholeNumber('The level', level, 1, LIMITS.level);
    const band = steps ? stepAbove(steps, level) : level;
    answers[band] ??= answerAt(level);
    return answers[band];
  };
}

type Likeness = (a: Reading, b: Reading) => boolean;

function isAlike(a: Plan, b: Plan, likeness: Likeness): boolean {
  if (a.refused !== b.refused || a.room !== b.room || a.candidates.length !== b.candidates.length) return false;
  for (let index = 0; index < a.candidates.length; index++) {
    const { group, burden, reading, master } = a.candidates[index] as Candidate;
    const other = b.candidates[index] as Candidate;
    if (group !== other.group || burden !== other.burden || !likeness(reading, other.reading)) return false;
    if (master && other.master ? !likeness(master, other.master) : master !== other.master) return false;
  }
  return a.exclusions.every((exclusion, listed) => exclusion === b.exclusions[listed]);
}

function needsAlike(a: Reading, b: Reading): boolean {
  return a.target === b.target && a.cell.text === b.cell.text && readsAlike(a, b);
}

/** In all but the number needed. */
function readsAlike(a: Reading, b: Reading): boolean {
  return (
    (a.cell.kind === 'number'
      ? b.cell.kind === 'number' && a.cell.mark === b.cell.mark
      : a.cell.text === b.cell.text) &&
    a.adjustment === b.adjustment &&
    a.action === b.action &&
    a.cost === b.cost &&
    a.atMost === b.atMost &&
    a.cases.length === b.cases.length &&
    (a.cases.length === 0 || a.cases.every((each, index) => each === b.cases[index]))
  );
}
