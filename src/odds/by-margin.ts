// One attempt on one group, at levels that differ only in the number needed. What follows each margin is worked out once.

import type { Rolled } from '../rules/scope.ts';
import type { Candidate, Plan } from '../turning/plan.ts';
import { judge } from '../turning/pool.ts';
import { Budget, stepsAPath } from './budget.ts';
import { addAt, Distribution, noWays, type Sums, WeightedList } from './distribution.ts';
import { lcm, minus, over, plus, times, type Weight } from './exact-arithmetic.ts';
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
  private readonly checks = new WeightedList<{ check: number; rolled: Rolled }>();
  /** What follows a check that is so much under the number needed, or so much over it. */
  private readonly failures: (readonly Ending[])[] = [];
  private readonly successes: (readonly Ending[])[] = [];
  private readonly budget = new Budget();
  private readonly finder: MoveFinder;
  private readonly candidate: Candidate;
  private readonly left: Left;
  /** A multiple of the total of every ending. */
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
      this.checks.add({ check, rolled: rolled.slice() }, paths.ways, paths.total, -1);
      this.budget.spend(stepsAPath(plan, paths.total), 200);
    } while (paths.next());
  }

  outcomesOf(target: number): Outcomes {
    const { checks } = this;
    const endings = checks.keys.map(({ check, rolled }) => {
      const known = check < target ? this.failures : this.successes;
      const margin = Math.abs(check - target);
      known[margin] ??= this.follow(rolled, target);
      return known[margin];
    });
    const affected = noWays();
    const destroyed = noWays();
    for (let at = 0; at < endings.length; at++)
      addEndings(affected, destroyed, endings[at] as Ending[], checks.ways[at] as Weight, this.total);
    const total = times(checks.total, this.total);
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
    let last: Ending | undefined;
    counter.startFrom(this.left, check.verdicts);
    do {
      finder.walk(check, plan.room);
      const { affected, losses } = counter;
      const destroyed = affected > 0 ? (losses[DESTROYED] as number) : 0;
      const { ways, total } = paths;
      const isAsLast = last?.affected === affected && last.destroyed === destroyed && last.total === total;
      if (last && isAsLast) last.ways = plus(last.ways, ways);
      else {
        last = { affected, destroyed, ways, total };
        endings.push(last);
        this.total = lcm(this.total, total);
      }
      this.budget.spend(stepsAPath(plan, total), isAsLast ? 0 : 60);
      counter.rewind();
    } while (paths.next());
    return endings;
  }
}

/** Adds what follows a check of so many ways. The endings are first brought to one `total`. */
function addEndings(affected: Sums, destroyed: Sums, endings: readonly Ending[], ways: Weight, total: Weight): void {
  for (let at = 0; at < endings.length; at++) {
    const ending = endings[at] as Ending;
    const share = times(ways, ending.total === total ? ending.ways : times(ending.ways, over(total, ending.total)));
    addAt(affected, ending.affected, share);
    addAt(destroyed, ending.destroyed, share);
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
