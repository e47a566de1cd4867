// All that one attempt can do from one state, found by running the resolver down every path of its dice.

import type { Rules, Test } from '../rules/rules.ts';
import { type Rolled, useDice } from '../rules/scope.ts';
import type { Candidate, Plan } from '../turning/plan.ts';
import {
  hasRunShort,
  holdsAfter,
  judge,
  nothingSpent,
  ROOM,
  type Spending,
  spendPool,
  startSpending,
  type Verdict,
} from '../turning/pool.ts';
import type { Reading } from '../turning/read-cell.ts';
import { type Budget, stepsAPath } from './budget.ts';
import { ALL_HIGHER, Paths } from './dice-paths.ts';
import { addAt, WeightedList } from './distribution.ts';
import { type Chances, inTotalOf, plus, times, type Weight } from './exact-arithmetic.ts';
import { type Left, LossCounter, type Losses } from './losses.ts';
import { type Shortcuts, type Steps, shortcutsFor, stepAbove } from './safe-assumptions.ts';
import { VectorIndex } from './vector-index.ts';

/** Where a second die has a say, a check often opens the same results as one of the last few. */
const RECENT = 8;
const PATHS_BETWEEN_FORECASTS = 10_000;

/** Room for every roll of an attempt against so many rows. */
export function noneRolled({ rolls, rollsPer }: Rules, rows = 1): Rolled {
  const rolled: Rolled = [];
  while (rolled.length < rolls.size + (rows - 1) * rollsPer.row) rolled.push(undefined);
  return rolled;
}

/** Takes back the rolls made since `earlier`, or else all of them. */
export function restore(rolled: Rolled, earlier?: Readonly<Rolled>): void {
  for (let roll = 0; roll < rolled.length; roll++) rolled[roll] = earlier?.[roll];
}

/** Checks that come to the same thing. They have `ways` in `total`. */
export interface CheckOutcome {
  verdicts: readonly Verdict[];
  /** The rolls of one such check. */
  rolled: readonly (number | undefined)[];
  ways: Weight;
  total: Weight;
}

type Judged = Pick<CheckOutcome, 'verdicts' | 'rolled'>;

/**
 * Judges the candidates under every check that can be rolled.
 * @param rolled where the rolls that `paths` throws are kept, with room for them all
 */
export function everyCheck(
  plan: Plan,
  candidates: readonly Candidate[],
  rolled: Rolled,
  paths: Paths,
  budget: Budget,
): CheckOutcome[] {
  const { rules } = plan;
  const { poolSeesCheck, barsSeeDice, marginSteps } = shortcutsFor(rules);
  const checks: CheckOutcome[] = [];
  const verdicts: Verdict[] = [];
  // Those judged before any roll is made, as the weakest often are, need be judged only once.
  let settled = 0;
  let last: CheckOutcome | undefined;
  const isAsNow = (check: CheckOutcome): boolean =>
    check.verdicts.every((each, at) => isAlike(each, verdicts[at] as Verdict));
  do {
    restore(rolled);
    let isAsLast = last !== undefined;
    for (let index = settled; index < candidates.length; index++) {
      const verdict = judge(rules, candidates[index] as Candidate);
      isAsLast &&= isAlike(verdict, verdicts[index] as Verdict);
      verdicts[index] = verdict;
      if (!last && rolled.every((total) => total === undefined)) settled++;
    }
    if (marginSteps && settled < candidates.length) paths.standFor(pipsToNextStep(rules, candidates, marginSteps));
    const like = isAsLast ? last : poolSeesCheck ? undefined : checks.slice(-RECENT).find(isAsNow);
    if (like?.total === paths.total && (!poolSeesCheck || (!barsSeeDice && verdicts.every(isEmpty)))) {
      last = like;
      last.ways = plus(last.ways, paths.ways);
      budget.spend(stepsAPath(plan, paths.total), 0);
    } else {
      last = { verdicts: verdicts.slice(), rolled: rolled.slice(), ways: paths.ways, total: paths.total };
      checks.push(last);
      budget.spend(stepsAPath(plan, paths.total), 200 + 60 * candidates.length);
    }
  } while (paths.next());
  return checks;
}

/** How much higher the check would have to be before it opened any other result. */
function pipsToNextStep({ margin }: Rules, candidates: readonly Candidate[], steps: Steps): number {
  const pipsFor = (reading: Reading | undefined): number => {
    if (!reading || reading.target === null) return Infinity;
    const now = margin.evaluate(reading);
    return Math.floor((steps[stepAbove(steps, now)] as number) - now);
  };
  return candidates.reduce((least, each) => Math.min(least, pipsFor(each.reading), pipsFor(each.master)), ALL_HIGHER);
}

function isEmpty(verdict: Verdict): boolean {
  return verdict.length === 0;
}

function isAlike(a: Verdict, b: Verdict): boolean {
  return a === b || (a.length === b.length && a.every((result, index) => result === b[index]));
}

/** The distinct things that one attempt can do from one state. Each has `ways` in `total`. */
export class Moves {
  private readonly index = new VectorIndex();
  readonly losses: readonly Losses[] = this.index.vectors;
  readonly ways: Weight[] = [];
  total: Weight = 1;

  /** The number of the move that `counter` has just counted. */
  numberOf({ losses, length }: LossCounter, burden: number, bars: number): number {
    // Two moves that affect the same creatures may still differ in how many the priest now holds, or in barring him.
    losses[length] = 2 * burden + bars;
    return this.index.numberOf(losses, length + 1);
  }
}

/** What a move adds toward a commander's limit, and 1 if the priest may try no more after it. */
export function burdenAndBarOf(losses: Losses): { burden: number; bars: number } {
  const both = losses[losses.length - 1] as number;
  return { burden: Math.floor(both / 2), bars: both % 2 };
}

/** Adds the moves that can follow a check, where the check has `ways` in `total`. */
function addAfter(sums: Chances, after: WeightedList<number>, ways: Weight, total: Weight): void {
  const share = inTotalOf(sums, ways, times(total, after.total));
  for (let at = 0; at < after.keys.length; at++) {
    addAt(sums.ways, after.keys[at] as number, times(share, after.ways[at] as Weight));
  }
}

/** Runs the resolver down every path of its dice: the check once for all states, and the pool once for each. */
export class MoveFinder {
  readonly paths = new Paths();
  private readonly shortcuts: Shortcuts;
  readonly counter: LossCounter;
  private readonly spending: Spending;
  private readonly after = new WeightedList<number>();
  /** For each move, where it may stand in the list for the latest check. */
  private readonly places: number[] = [];
  /** How many of the candidates had a say in what followed the latest check. */
  private reached = 0;

  /** @param barring when the priest is barred from trying again, if that matters */
  constructor(
    private readonly plan: Plan,
    private readonly budget: Budget,
    private readonly barring?: Test,
  ) {
    this.spending = nothingSpent(plan);
    this.shortcuts = shortcutsFor(plan.rules);
    this.counter = new LossCounter(plan.candidates, this.paths, this.shortcuts.capped);
    const { context } = plan.scope;
    context.rolled = noneRolled(plan.rules, plan.rows);
    useDice(context, (_, dice) => this.counter.throw(dice));
  }

  everyCheck(): CheckOutcome[] {
    const { plan } = this;
    return everyCheck(plan, plan.candidates, plan.scope.context.rolled, this.paths, this.budget);
  }

  movesFrom(left: Left, room: number, checks: readonly CheckOutcome[]): Moves {
    const moves = new Moves();
    for (let next = 0; next < checks.length; ) {
      const check = checks[next++] as CheckOutcome;
      const after = this.follow(check, checks, left, room, moves);
      let { ways } = check;
      while (this.leadsAlike(checks[next], check, left)) ways = plus(ways, (checks[next++] as CheckOutcome).ways);
      addAfter(moves, after, ways, check.total);
    }
    return moves;
  }

  /** Spends the pool along the present path, which then stands for any higher throws that would pay for no more. */
  walk(check: Judged, room: number): void {
    const { plan, counter, spending } = this;
    restore(plan.scope.context.rolled, check.rolled);
    startSpending(spending, room);
    spendPool(plan.rules, plan.candidates, check.verdicts, counter, spending);
    this.paths.standFor(Math.floor(counter.slack / this.shortcuts.steepness));
  }

  /** The chance of each move after one check. The list is good until the next call. */
  private follow(
    check: CheckOutcome,
    checks: readonly CheckOutcome[],
    left: Left,
    room: number,
    moves: Moves,
  ): WeightedList<number> {
    const { plan, paths, counter, spending, barring, places, after } = this;
    const { candidates } = plan;
    const tried = barring?.seesCreature ? candidates.filter((_, each) => left[each] !== 0) : candidates;
    after.clear();
    const known = moves.losses.length;
    const shareBefore = this.budget.share;
    let walked = 0;
    this.reached = 1;
    counter.startFrom(left, check.verdicts);
    do {
      this.walk(check, room);
      const bars = Number(holdsAfter(plan, barring, tried, counter.affected));
      const move = moves.numberOf(counter, room - (spending[ROOM] as number), bars);
      const isListed = move < places.length && after.keys[places[move] as number] === move;
      if (!isListed) places[move] = after.keys.length;
      after.add(move, paths.ways, paths.total, places[move]);
      const reached = hasRunShort(spending) ? counter.lastOfRow(counter.lastTried) + 1 : candidates.length;
      if (reached > this.reached) this.reached = reached;
      if (++walked % PATHS_BETWEEN_FORECASTS === 0) this.forecast(check, checks, left, shareBefore);
      this.budget.spend(stepsAPath(plan, after.total), isListed || move < known ? 0 : 100 + 8 * counter.length);
      counter.rewind();
    } while (paths.next());
    return after;
  }

  /** Takes the rest of this check, and each later one that leads elsewhere, to go as this one has so far. */
  private forecast(check: CheckOutcome, checks: readonly CheckOutcome[], left: Left, shareBefore: number): void {
    const { budget, paths } = this;
    const place = checks.indexOf(check);
    const later = checks.filter(
      (each, at) => at > place && !this.leadsAlike(each, checks[at - 1] as CheckOutcome, left),
    );
    budget.expect(shareBefore + ((budget.share - shareBefore) / paths.progress) * (1 + later.length));
  }

  /** It differs from the check last followed only for creatures that are gone, or that the pool never got to. */
  private leadsAlike(check: CheckOutcome | undefined, followed: CheckOutcome, left: Left): boolean {
    if (check?.total !== followed.total || this.shortcuts.poolSeesCheck) return false;
    for (let index = 0; index < this.reached; index++) {
      if (left[index] !== 0 && !isAlike(check.verdicts[index] as Verdict, followed.verdicts[index] as Verdict))
        return false;
    }
    return true;
  }
}
