// One attempt on one group, at levels that differ only in the number needed. What follows each margin is worked out once.

import type { Rolled } from '../rules/scope.ts';
import type { Candidate, Plan } from '../turning/plan.ts';
import { judge } from '../turning/pool.ts';
import { Budget, stepsAPath } from './budget.ts';
import { addAt, Distribution, noWays } from './distribution.ts';
import { lcm, minus, over, remainder, times, type Weight } from './exact-arithmetic.ts';
import { DESTROYED, type Left } from './losses.ts';
import { leftAtFirst, type Measure, type Outcomes, worthOf } from './measure.ts';
import { MoveFinder, restore } from './moves.ts';

/** One way that the attempt can end. It has `ways` in `total`. */
interface Ending {
  affected: number;
  destroyed: number;
  ways: Weight;
  total: Weight;
}

const RESISTED: readonly Ending[] = [{ affected: 0, destroyed: 0, ways: 1, total: 1 }];

export class ByMargin {
  private readonly checks: { check: number; rolled: Rolled; ways: Weight; total: Weight }[] = [];
  /** What follows a check that is so much under the number needed, or so much over it. */
  private readonly under: (readonly Ending[])[] = [];
  private readonly over: (readonly Ending[])[] = [];
  private readonly budget = new Budget();
  private readonly finder: MoveFinder;
  private readonly candidate: Candidate;
  private readonly left: Left;
  /** A multiple of every total met so far. */
  private total: Weight = 1;

  /** @param plan a copy of its own, since the number needed is changed in it */
  constructor(readonly plan: Plan) {
    this.finder = new MoveFinder(plan, this.budget);
    this.candidate = plan.candidates[0] as Candidate;
    this.left = leftAtFirst(plan);
    const { paths } = this.finder;
    const { rolled } = plan.scope.context;
    do {
      restore(rolled);
      const check = plan.rules.check.evaluate(this.candidate.reading);
      this.checks.push({ check, rolled: rolled.slice(), ways: paths.ways, total: paths.total });
      this.budget.spend(stepsAPath(plan, paths.total), 200);
    } while (paths.next());
  }

  outcomesOf(target: number): Outcomes {
    const { total } = this;
    const affected = noWays();
    const destroyed = noWays();
    for (const check of this.checks) {
      const known = check.check < target ? this.under : this.over;
      const margin = Math.abs(check.check - target);
      known[margin] ??= this.follow(check.rolled, target);
      for (const ending of known[margin]) {
        const outOf = times(check.total, ending.total);
        if (outOf !== total && remainder(total, outOf) > 0) {
          this.total = lcm(total, outOf);
          return this.outcomesOf(target);
        }
        const ways = times(outOf === total ? check.ways : times(check.ways, over(total, outOf)), ending.ways);
        addAt(affected, ending.affected, ways);
        addAt(destroyed, ending.destroyed, ways);
      }
    }
    return new OneGroup(this.candidate, new Distribution(affected, total), new Distribution(destroyed, total));
  }

  private follow(rolled: Rolled, target: number): readonly Ending[] {
    const { plan, candidate, finder } = this;
    const { paths, counter } = finder;
    candidate.reading.target = target;
    restore(plan.scope.context.rolled, rolled);
    const verdict = judge(plan.rules, candidate);
    if (verdict.length === 0) return RESISTED;
    const check = { verdicts: [verdict], rolled };
    const endings: Ending[] = [];
    counter.startFrom(this.left, check.verdicts);
    do {
      finder.walk(check, plan.room);
      const { affected, losses } = counter;
      const destroyed = affected > 0 ? (losses[DESTROYED] as number) : 0;
      endings.push({ affected, destroyed, ways: paths.ways, total: paths.total });
      this.budget.spend(stepsAPath(plan, paths.total), 60);
      counter.rewind();
    } while (paths.next());
    return endings;
  }
}

class OneGroup implements Outcomes {
  constructor(
    private readonly candidate: Candidate,
    private readonly affected: Distribution,
    private readonly destroyed: Distribution,
  ) {}

  stepsFor(): number {
    return 0;
  }

  spread(measure: Measure): Distribution {
    const spread = measure.of === 'affected' ? this.affected : this.destroyed;
    const worth = worthOf(this.candidate, measure);
    return worth === 1 ? spread : spread.scaled(worth);
  }

  clearedBy(): Distribution {
    const { ways, total } = this.affected;
    const cleared = ways[this.candidate.group.count] ?? 0;
    return new Distribution([minus(total, cleared), cleared], total);
  }
}
