import { wholeDice } from '../core/hit-dice.ts';
import type { Candidate, Plan } from '../turning/plan.ts';
import { waysAbove } from './dice-paths.ts';
import type { Distribution } from './distribution.ts';
import { times, type Weight } from './exact-arithmetic.ts';
import { AFFECTED, CANDIDATE, DESTROYED, type Left, type Losses, STRIDE, takenFromUnrolled } from './losses.ts';

/** Something to count at the end of the trying. */
export interface Measure {
  of: 'affected' | 'destroyed';
  in: 'creatures' | 'hitDice';
  /** One group's place in the list; left out, all of them. */
  group?: number;
}

/** Every way that the trying can go, ready to be measured. */
export interface Outcomes {
  /** The work that `spread` would take, in the steps of `budget.ts`; Infinity if it would not fit in memory. */
  stepsFor(measure: Measure): number;
  spread(measure: Measure, onProgress?: (done: number) => void): Distribution;
  /** 1 where no candidate stands after so many rounds, and 0 where any does. */
  clearedBy(round: number): Distribution;
}

/** What one of these creatures counts for. */
export function worthOf({ listed, reading }: Candidate, measure: Measure): number {
  if (measure.group !== undefined && measure.group !== listed) return 0;
  return measure.in === 'creatures' ? 1 : wholeDice(reading.creature.hd);
}

/** Gives what any one attempt's losses add to a measure. */
export function measurer({ candidates }: Plan, measure: Measure): (losses: Losses) => number {
  const column = measure.of === 'affected' ? AFFECTED : DESTROYED;
  // Most often every creature counts as one.
  const isPlain = measure.in === 'creatures' && measure.group === undefined;
  const worths = isPlain ? undefined : candidates.map((each) => worthOf(each, measure));
  return (losses) => {
    let sum = 0;
    for (let at = 0; at + STRIDE <= losses.length; at += STRIDE) {
      const count = losses[at + column] as number;
      sum += worths ? count * (worths[losses[at + CANDIDATE] as number] as number) : count;
    }
    return sum;
  };
}

export function leftAtFirst({ candidates }: Plan): Left {
  // Not by `map`, whose arrays come in two kinds inside V8, which slows every use of them.
  const left: number[] = [];
  for (const { group } of candidates) left.push(group.dice ? -1 : group.count);
  return left;
}

/** The ways that the groups still unrolled have of being large enough for what was taken from them. */
export function unrolledWays({ candidates }: Plan, left: Left): Weight {
  let ways: Weight = 1;
  for (let index = 0; index < left.length; index++) {
    const each = left[index] as number;
    const dice = each < 0 ? candidates[index]?.group.dice : undefined;
    if (dice) ways = times(ways, waysAbove(dice, takenFromUnrolled(each)));
  }
  return ways;
}
