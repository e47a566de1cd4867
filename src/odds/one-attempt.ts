// The odds of a single attempt in which one check serves for all.

import type { Formula } from '../rules/rules.ts';
import type { Plan } from '../turning/plan.ts';
import type { Budget } from './budget.ts';
import { addAt, type Counts, countsOf, Distribution, distributionOf, mixture, noWays, sumOf } from './distribution.ts';
import { type Chances, minus, plus, times, type Weight } from './exact-arithmetic.ts';
import { type Left, type Losses, leavesNone, leftAfter } from './losses.ts';
import { leftAtFirst, type Measure, measurer, type Outcomes, unrolledWays, worthOf } from './measure.ts';
import { MoveFinder, type Moves } from './moves.ts';

/** With a single attempt, its moves are the outcomes. */
export class OneAttempt implements Outcomes {
  private readonly losses: readonly Losses[];
  private readonly ways: readonly Weight[];
  private readonly total: Weight;

  constructor(
    private readonly plan: Plan,
    { losses, ways, total }: Chances & Pick<Moves, 'losses'>,
    private readonly left: Left,
  ) {
    this.losses = losses;
    this.ways = left.includes(-1)
      ? ways.map((each, move) => times(each, unrolledWays(plan, leftAfter(left, losses[move] ?? []))))
      : ways;
    this.total = times(total, unrolledWays(plan, left));
  }

  stepsFor(): number {
    return 100 * this.losses.length;
  }

  spread(measure: Measure): Distribution {
    const { losses, ways } = this;
    const countOf = measurer(this.plan, measure);
    const spread = noWays();
    for (let move = 0; move < ways.length; move++) {
      if (ways[move]) addAt(spread, countOf(losses[move] as Losses), ways[move] as Weight);
    }
    return new Distribution(spread, this.total);
  }

  clearedBy(): Distribution {
    let cleared: Weight = 0;
    const present = this.left.reduce((sum, each) => sum + Number(each !== 0), 0);
    for (let move = 0; move < this.ways.length; move++) {
      const ways = this.ways[move];
      if (ways && leavesNone(this.losses[move] as Losses, present)) cleared = plus(cleared, ways);
    }
    return new Distribution([minus(this.total, cleared), cleared], this.total);
  }
}

export function oneAttempt(plan: Plan, budget: Budget): Outcomes {
  const finder = new MoveFinder(plan, budget);
  const checks = finder.everyCheck();
  const left = leftAtFirst(plan);
  if (plan.rows < 2 || !areRowsApart(plan))
    return new OneAttempt(plan, finder.movesFrom(left, plan.room, checks), left);

  // Once the check is known, each row is worked out alone, so that their paths add up instead of multiplying.
  const byCheck = checks.map((check) => {
    const rows = Array.from({ length: plan.rows }, (_, row) => {
      const ofRow = left.map((each, index) => (plan.candidates[index]?.row === row ? each : 0));
      return new OneAttempt(plan, finder.movesFrom(ofRow, plan.room, [{ ...check, ways: 1, total: 1 }]), ofRow);
    });
    return { check, rows };
  });
  const summed = (ofRow: (row: OneAttempt) => Distribution): Counts =>
    mixture(
      byCheck.map(({ check, rows }) => [
        rows.map((row) => countsOf(ofRow(row))).reduce(sumOf),
        check.ways,
        check.total,
      ]),
    );
  return {
    stepsFor(measure) {
      const counts = plan.candidates.reduce((sum, each) => sum + each.group.count * worthOf(each, measure), 0);
      return 50 * byCheck.length * Math.min(counts, 1000 * plan.rows) ** 2;
    },
    spread: (measure) => distributionOf(summed((row) => row.spread(measure))),
    clearedBy() {
      const { ways, total } = summed((row) => row.clearedBy());
      const all = ways[plan.rows] ?? 0n;
      return distributionOf({ ways: [total - all, all], total });
    },
  };
}

/** Each row has its own pool and its own dice for it, and no limit on command ties one row to another. */
function areRowsApart({ rules: { results, rolls, pool }, candidates }: Plan): boolean {
  const isOwn = (formula: Formula | undefined): boolean =>
    [...(formula?.uses ?? [])].every((name) => (rolls.get(name)?.per ?? 'row') === 'row');
  return (
    pool.ifShort === 'skip' &&
    results.every(({ perRow, within, damage }) => perRow && isOwn(within) && isOwn(damage)) &&
    candidates.every(({ burden }) => burden === 0)
  );
}
