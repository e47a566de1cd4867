// Counting the ways that dice can fall, and walking through each of them.

import { type Dice, type DiceTerm, keptOf } from '../dice/dice.ts';
import { minus, narrow, times, type Weight } from './exact-arithmetic.ts';

/** How many ways a handful of dice has of showing each total, counted from its least. */
export interface DiceWays {
  exactly: readonly Weight[];
  /** That total or a higher one. The first is all the ways there are. */
  atLeast: readonly Weight[];
}

const MOST_REMEMBERED = 500;
const remembered = new Map<string, DiceWays>();

export function waysOf(dice: Dice): DiceWays {
  const known = remembered.get(dice.text);
  if (known) return known;
  let exactly = [1n];
  for (const term of dice.terms) {
    if (term.keep) exactly = convolve(exactly, waysToKeep(term));
    else if (exactly.length === 1) exactly = waysOfAlike(term);
    else for (let die = 0; die < term.count; die++) exactly = withOneMore(exactly, term.sides);
  }
  exactly = exactly.flatMap((ways, index) => (index === 0 ? ways : [...Array(dice.times - 1).fill(0n), ways]));
  let sum = 0n;
  const atLeast = exactly.toReversed().map((each) => {
    sum += each;
    return sum;
  });
  const ways = { exactly: exactly.map(narrow), atLeast: atLeast.reverse().map(narrow) };
  if (remembered.size >= MOST_REMEMBERED) remembered.clear();
  remembered.set(dice.text, ways);
  return ways;
}

/** The coefficients of ((1 - x^sides) / (1 - x))^count. Its derivative gives each from three before it. */
function waysOfAlike({ count, sides }: DiceTerm): bigint[] {
  const ways = [1n];
  const back = (at: number, factor: number): bigint => (at < 0 ? 0n : (ways[at] as bigint) * BigInt(factor));
  const most = count * (sides - 1);
  for (let at = 1; 2 * at <= most; at++) {
    const sum =
      back(at - 1, at - 1 + count) +
      back(at - sides, at - sides - count * sides) +
      back(at - sides - 1, most + sides + 1 - at);
    ways.push(sum / BigInt(at));
  }
  while (ways.length <= most) ways.push(ways[most - ways.length] as bigint);
  return ways;
}

/** Each new total sums a sliding window of the old. */
function withOneMore(ways: readonly bigint[], sides: number): bigint[] {
  const sums: bigint[] = [];
  for (let index = 0, window = 0n; index < ways.length + sides - 1; index++) {
    if (index < ways.length) window += ways[index] as bigint;
    if (index >= sides) window -= ways[index - sides] as bigint;
    sums.push(window);
  }
  return sums;
}

/** Deals the dice out to the faces from the highest down, so the first dealt are the ones kept. */
function waysToKeep(term: DiceTerm): bigint[] {
  const { count, sides, keep = 0 } = term;
  const kept = keptOf(term);
  // By how many dice are dealt, then by how far the kept ones are above all ones.
  let ways: bigint[][] = [[1n]];
  for (let face = sides - 1; face >= 0; face--) {
    const next = Array.from({ length: count + 1 }, () => Array<bigint>(kept * (sides - 1) + 1).fill(0n));
    ways.forEach((sums, dealt) => {
      for (let more = 0, choices = 1n; dealt + more <= count; more++) {
        const into = next[dealt + more] as bigint[];
        const gain = face * Math.max(0, Math.min(more, kept - dealt));
        sums.forEach((each, sum) => {
          if (each) (into[sum + gain] as bigint) += each * choices;
        });
        choices = (choices * BigInt(count - dealt - more)) / BigInt(more + 1);
      }
    });
    ways = next;
  }
  const highest = ways[count] as bigint[];
  return keep > 0 ? highest : highest.reverse();
}

/** The ways of each sum of two independent counts. */
export function convolve(a: readonly bigint[], b: readonly bigint[]): bigint[] {
  const sums = Array<bigint>(a.length + b.length - 1).fill(0n);
  a.forEach((first, i) => {
    if (first) for (let j = 0; j < b.length; j++) (sums[i + j] as bigint) += first * (b[j] as bigint);
  });
  return sums;
}

/** The ways that the dice show more than `floor`. */
export function waysAbove(dice: Dice, floor: number): Weight {
  return waysOf(dice).atLeast[Math.max(0, floor + 1 - dice.least)] ?? 0;
}

/** More totals than any dice have, for `standFor`. Infinity would make the sums slower. */
export const ALL_HIGHER = 2 ** 29;

interface Fork {
  taken: number;
  branches: number;
  /** How many branches the one taken stands for. */
  covers: number;
  /** Set where the fork is a throw. */
  dice: Dice | undefined;
  ways: DiceWays | undefined;
}

/**
 * Walks every way that chance can fall, like an odometer. The work is run once for each path; wherever it asks for a
 * throw it is given this path's total, and only what it asks for is branched on.
 */
export class Paths {
  /** This path's chance is `ways` in `total`. */
  ways: Weight = 1;
  total: Weight = 1;
  private readonly forks: Fork[] = [];
  private known = 0;
  private depth = 0;
  private waysBeforeThrow: Weight = 1;

  /** Which of so many branches this path takes. The caller weighs it. */
  choose(branches: number): number {
    return this.fork(branches, undefined).taken;
  }

  throw(dice: Dice): number {
    const fork = this.fork(dice.most - dice.least + 1, dice);
    const { exactly, atLeast } = fork.ways as DiceWays;
    this.waysBeforeThrow = this.ways;
    this.ways = times(this.ways, exactly[fork.taken] as Weight);
    this.total = times(this.total, atLeast[0] as Weight);
    return dice.least + fork.taken;
  }

  /** If the last fork was a throw, lets this path stand for so many of its totals, from this one up. */
  standFor(totals: number): void {
    if (!(totals > 1) || this.depth === 0) return;
    const fork = this.forks[this.depth - 1] as Fork;
    if (!fork.ways) return;
    const { taken, branches, ways } = fork;
    fork.covers = Math.min(Math.max(fork.covers, totals), branches - taken);
    const higher = taken + fork.covers < branches ? (ways.atLeast[taken + fork.covers] as Weight) : 0;
    this.ways = times(this.waysBeforeThrow, minus(ways.atLeast[taken] as Weight, higher));
  }

  /** Roughly how far through all the paths this one is, from 0 to 1. */
  get progress(): number {
    const forks = this.forks.slice(0, this.known);
    return forks.reduceRight((within, { taken, covers, branches }) => (taken + covers * within) / branches, 1);
  }

  /** Moves to the next path. After the last it says false, and is ready to start over. */
  next(): boolean {
    this.ways = this.total = 1;
    this.depth = 0;
    for (; this.known > 0; this.known--) {
      const fork = this.forks[this.known - 1] as Fork;
      fork.taken += fork.covers;
      fork.covers = 1;
      if (fork.taken < fork.branches) return true;
    }
    return false;
  }

  private fork(branches: number, dice: Dice | undefined): Fork {
    if (this.depth === this.known) {
      // Most often the same dice are thrown as last stood here.
      const last = this.forks[this.known];
      if (last && last.dice === dice) {
        last.taken = 0;
        last.branches = branches;
      } else this.forks[this.known] = { taken: 0, branches, covers: 1, dice, ways: dice && waysOf(dice) };
      this.known++;
    }
    return this.forks[this.depth++] as Fork;
  }
}
