import type { Dice } from '../dice/dice.ts';
import type { Result } from '../rules/rules.ts';
import type { Candidate } from '../turning/plan.ts';
import type { Ledger, Verdict } from '../turning/pool.ts';
import { ALL_HIGHER, type DiceWays, type Paths, waysOf } from './dice-paths.ts';
import { times } from './exact-arithmetic.ts';

/**
 * How many of each candidate still stand. A group whose size is dice stays unrolled for as long as it can: a negative
 * entry `-1 - n` says only that `n` have been taken and more remain. So ten such groups add up instead of multiplying.
 */
export type Left = readonly number[];

export function takenFromUnrolled(left: number): number {
  return -1 - left;
}

/** What one attempt did, as four numbers for each candidate touched. `Moves` puts one more at the end. */
export type Losses = readonly number[];
export const CANDIDATE = 0;
export const AFFECTED = 1;
export const DESTROYED = 2;
export const LEFT = 3;
export const STRIDE = 4;

/** Rolling for a larger group than this could make more paths than it saves. */
const A_FEW = 40;

/** Counts what the pool does along one path. */
export class LossCounter implements Ledger {
  readonly losses = [0];
  length = 0;
  affected = 0;
  /** How much the pool would have to grow before anything taken since the last throw was any different. */
  slack = ALL_HIGHER;
  /** The last candidate that the pool was tried on. */
  lastTried = 0;
  /** From each candidate of known size, on any one path so far. */
  readonly mostTaken: number[] = [];
  /** Of each candidate whose size is dice. */
  private readonly sizes: (DiceWays | undefined)[] = [];
  /** The last candidate of each row. */
  private readonly rowEnds: number[] = [];
  private verdicts: readonly Verdict[] = [];
  /** Those of the latest candidate that were taken but not affected. They are left for the next attempt, not this one. */
  private spared = 0;
  private before: Left = [];
  private left: number[] = [];

  /** @param capped the results for which a higher throw can only pay for more of one row */
  constructor(
    private readonly candidates: readonly Candidate[],
    private readonly paths: Paths,
    private readonly capped: readonly Result[],
  ) {
    for (const { group, row } of candidates) {
      this.rowEnds[row] = this.sizes.length;
      this.sizes.push(group.dice && waysOf(group.dice));
      this.mostTaken.push(0);
      this.losses.push(0, 0, 0, 0);
    }
  }

  /** @param verdicts the results open to each candidate on the paths to come */
  startFrom(left: Left, verdicts: readonly Verdict[]): void {
    if (left !== this.before) this.left = left.slice();
    this.before = left;
    this.verdicts = verdicts;
  }

  /** Back to the start, for the next path. */
  rewind(): void {
    for (let at = 0; at < this.length; at += STRIDE) {
      const candidate = this.losses[at + CANDIDATE] as number;
      const before = this.before[candidate] as number;
      const taken = before - (this.left[candidate] as number);
      if (before > 0 && taken > (this.mostTaken[candidate] as number)) this.mostTaken[candidate] = taken;
      this.left[candidate] = before;
    }
    this.length = this.affected = 0;
  }

  anyLeft(candidate: number): boolean {
    if ((this.left[candidate] as number) < 0 && this.isBetterRolledFirst(candidate)) {
      this.setLeft(candidate, this.rollFor(candidate, Infinity));
    }
    return this.left[candidate] !== 0;
  }

  throw(dice: Dice): number {
    this.slack = ALL_HIGHER;
    return this.paths.throw(dice);
  }

  take(candidate: number, most: number, result: Result, limit: number, spent: number): number {
    const known = this.left[candidate] as number;
    this.lastTried = candidate;
    if (known < 0 || most < known) {
      const { cost } = (this.candidates[candidate] as Candidate).reading;
      this.slack = Math.min(this.slack, spent + (most + 1) * cost - limit);
    }
    if (most <= 0) return 0;
    const left = known < 0 ? this.rollFor(candidate, most) : known;
    const taken = left < 0 || most < left ? most : left;
    this.setLeft(candidate, left - taken);
    if (taken === known && this.capped.length > 0) this.noteEmptied(candidate, result);
    return taken;
  }

  /** Once a capped result has paid for its whole row, a higher throw is no better. */
  private noteEmptied(candidate: number, result: Result): void {
    if (this.capped.some((each) => each === result) && this.lastOfRow(candidate) === candidate)
      this.paths.standFor(ALL_HIGHER);
  }

  affect(candidate: number, count: number, effect: string | undefined, damage: number): void {
    const at = this.length - STRIDE;
    if (effect === undefined && damage === 0) {
      const left = this.left[candidate] as number;
      this.spared += count;
      this.setLeft(candidate, left < 0 ? this.rollFor(candidate, Infinity) : left);
      return;
    }
    this.affected += count;
    (this.losses[at + AFFECTED] as number) += count;
    if (effect === 'destroyed') (this.losses[at + DESTROYED] as number) += count;
  }

  /** Against a known size, all throws of a capped result that pay for the whole row are one path. */
  private isBetterRolledFirst(candidate: number): boolean {
    if (this.capped.length === 0 || (this.candidates[candidate] as Candidate).group.count > A_FEW) return false;
    return (this.verdicts[candidate] as Verdict).some((result) => this.capped.includes(result));
  }

  /** Branches on whether an unrolled group has just 1, 2, ... `most` left, or more than that. */
  private rollFor(candidate: number, most: number): number {
    const unrolled = this.left[candidate] as number;
    const dice = (this.candidates[candidate] as Candidate).group.dice as Dice;
    const taken = takenFromUnrolled(unrolled);
    const fewest = Math.max(1, dice.least - taken);
    if (most < fewest) return unrolled;
    const left = fewest + this.paths.choose(Math.min(dice.most - taken, most + 1) - fewest + 1);
    if (left > most) return unrolled;
    this.paths.ways = times(
      this.paths.ways,
      (this.sizes[candidate] as DiceWays).exactly[taken + left - dice.least] ?? 0,
    );
    return left;
  }

  private setLeft(candidate: number, left: number): void {
    const { losses } = this;
    if (this.length === 0 || losses[this.length - STRIDE + CANDIDATE] !== candidate) {
      losses[this.length + CANDIDATE] = candidate;
      losses[this.length + AFFECTED] = 0;
      losses[this.length + DESTROYED] = 0;
      this.length += STRIDE;
      this.spared = 0;
    }
    this.left[candidate] = left;
    losses[this.length - STRIDE + LEFT] = left + this.spared;
  }

  lastOfRow(candidate: number): number {
    return this.rowEnds[(this.candidates[candidate] as Candidate).row] as number;
  }
}

/** @param countedFrom where the losses were counted from, if that had more or fewer that could not be reached */
export function leftAfter(before: Left, losses: Losses, countedFrom = before): number[] {
  const left = before.slice();
  for (let at = 0; at + STRIDE <= losses.length; at += STRIDE) {
    const candidate = losses[at + CANDIDATE] as number;
    (left[candidate] as number) += (losses[at + LEFT] as number) - (countedFrom[candidate] as number);
  }
  return left;
}

export function leavesNone(losses: Losses, candidates: number): boolean {
  let emptied = 0;
  for (let at = 0; at + STRIDE <= losses.length; at += STRIDE) if (losses[at + LEFT] === 0) emptied++;
  return emptied === candidates;
}
