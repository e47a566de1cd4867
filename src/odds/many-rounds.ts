// Odds over several rounds: finds every state that the fight can reach, and carries the chances through them.

import type { Plan } from '../turning/plan.ts';
import { type Budget, MOST_BYTES, MOST_STEPS, tooLarge } from './budget.ts';
import { ALWAYS_NONE, Distribution } from './distribution.ts';
import { bitsIn, lcm, minus, over, plus, times, type Weight } from './exact-arithmetic.ts';
import { type Left, type Losses, leftAfter, takenFromUnrolled } from './losses.ts';
import type { Transitions } from './lumping.ts';
import { leastStepsFor, MarkovChain, type WaysByState } from './markov-chain.ts';
import { leftAtFirst, type Measure, measurer, type Outcomes, unrolledWays, worthOf } from './measure.ts';
import { burdenAndBarOf, MoveFinder, type Moves } from './moves.ts';
import { VectorIndex } from './vector-index.ts';

const STEPS_A_MOVE = 150;
const MOST_MOVES_KEPT = 300_000;

/** Walks the chain of states through the rounds, once for each thing to be counted. */
export class ManyRounds implements Outcomes {
  private readonly chain: Chain;
  private readonly moves: number;
  private readonly endWays: readonly Weight[];
  /** After each round from 0, the ways that the rounds can go and the sizes of the groups can fall. */
  private readonly totals: Weight[];
  private readonly factors: Weight;
  private readonly counting = new Map<Measure, MarkovChain | undefined>();
  /** The walk that follows no count, and what it found. */
  private readonly plain: MarkovChain;
  private found: { table: WaysByState; cleared: Weight[] } | undefined;

  constructor(
    private readonly plan: Plan,
    rounds: number,
    budget: Budget,
  ) {
    this.chain = exploreChain(plan, rounds, budget);
    const { states, total } = this.chain;
    this.moves = states.reduce((sum, { next }) => sum + next.length, 0);
    this.endWays = states.map(({ left }) => unrolledWays(plan, left));
    this.totals = this.endWays.slice(0, 1);
    while (this.totals.length <= this.chain.rounds) this.totals.push(times(this.totals.at(-1) as Weight, total));
    this.factors = this.totals[1] as Weight;
    this.plain = new MarkovChain(
      this.gaining(() => 0),
      this.endWays,
      this.totals,
      false,
    );
  }

  stepsFor(measure: Measure): number {
    const reading = STEPS_A_MOVE * this.moves;
    const walk = this.isToldByState(measure) ? !this.found && this.plain : this.walkFor(measure);
    if (!walk) return reading;
    const { steps, bytes } = walk.cost(MOST_STEPS);
    return bytes > MOST_BYTES ? Infinity : reading + steps;
  }

  spread(measure: Measure, onProgress?: (done: number) => void): Distribution {
    const spreadOf = (ways: Weight[]): Distribution =>
      new Distribution(ways, this.totals.at(-1) as Weight, this.factors);
    if (this.isToldByState(measure))
      return spreadOf(this.plain.gather(this.walkPlain(onProgress).table, this.countByState(measure)));
    const walk = this.walkFor(measure);
    return walk ? spreadOf(walk.gather(walk.run((_, round) => onProgress?.(round / this.chain.rounds)))) : ALWAYS_NONE;
  }

  clearedBy(round: number): Distribution {
    const rounds = Math.min(round, this.chain.rounds);
    const cleared = this.walkPlain().cleared[rounds] ?? 0;
    const total = this.totals[rounds] as Weight;
    return new Distribution([minus(total, cleared), cleared], total, this.factors);
  }

  /** Where the sizes are known, how many were affected follows from how many are left. */
  private isToldByState(measure: Measure): boolean {
    return (
      measure.of === 'affected' &&
      this.plan.candidates.every((each) => !each.group.dice || worthOf(each, measure) === 0)
    );
  }

  private countByState(measure: Measure): (state: number) => number {
    const counted = this.plan.candidates.flatMap((each, index) => {
      const worth = worthOf(each, measure);
      return worth > 0 ? [{ index, worth, size: each.group.count }] : [];
    });
    return (state) => {
      const { left } = this.chain.states[state] as ChainState;
      return counted.reduce((sum, { index, worth, size }) => sum + worth * (size - (left[index] as number)), 0);
    };
  }

  /** Undefined where no move adds anything. */
  private walkFor(measure: Measure): MarkovChain | undefined {
    if (this.counting.has(measure)) return this.counting.get(measure);
    const transitions = this.gaining(measurer(this.plan, measure));
    const isMoot = transitions.every(({ gains }) => gains.every((gain) => gain === 0));
    const walk = isMoot ? undefined : new MarkovChain(transitions, this.endWays, this.totals, true);
    // A measure is costed and then walked. Not all can be kept, since there may be thousands.
    if (this.counting.size > 1 && this.counting.size * this.moves > MOST_MOVES_KEPT) this.counting.clear();
    this.counting.set(measure, walk);
    return walk;
  }

  private gaining(gainOf: (losses: Losses) => number): Transitions[] {
    return this.chain.states.map(({ next, ways, losses }) => ({ next, ways, gains: losses.map(gainOf) }));
  }

  /** Also notes the ways of having cleared them by each round. */
  private walkPlain(onProgress?: (done: number) => void): { table: WaysByState; cleared: Weight[] } {
    if (this.found) return this.found;
    const { plain, chain } = this;
    const empty = chain.states.flatMap(({ left }, state) => (left.every((each) => each === 0) ? [state] : []));
    const cleared: Weight[] = [0];
    const table = plain.run((after, round) => {
      cleared.push(empty.reduce<Weight>((sum, state) => plus(sum, plain.waysIn(after, state)), 0));
      onProgress?.(round / chain.rounds);
    });
    this.found = { table, cleared };
    return this.found;
  }
}

/** One state that the fight can be in between attempts. */
export interface ChainState {
  left: Left;
  /** For each move: what it does, its ways out of the chain's total, and the state that it leads to. */
  losses: readonly Losses[];
  ways: readonly Weight[];
  next: readonly number[];
}

/** Every state that repeated attempts can reach. The first state is the start. */
export interface Chain {
  states: readonly ChainState[];
  /** The ways that one round can go. */
  total: Weight;
  /** Fewer than were asked for, where nothing can happen after so many. */
  rounds: number;
}

type Weighed = Pick<Moves, 'losses' | 'ways' | 'total'>;
const STAY: Weighed = { losses: [[]], ways: [1], total: 1 };

/** Some moves, and the state that they were counted from. */
type Found = { moves: Moves; from: Left };

/** States that differ only in creatures too far back for one attempt to reach have the same moves. */
function moveFinderFor(plan: Plan, budget: Budget): (left: Left, held: number) => Found {
  const finder = new MoveFinder(plan, budget, plan.rules.bars?.when);
  const checks = finder.everyCheck();
  const { mostTaken } = finder.counter;
  const fronts = new VectorIndex();
  const found: (Found | undefined)[] = [];
  const frontOf = (left: Left, held: number): number => {
    const front = left.map((each, index) => Math.min(each, (mostTaken[index] as number) + 1));
    return fronts.numberOf(front, front.push(held));
  };
  return (left, held) => {
    const known = found[frontOf(left, held)];
    if (known) return known;
    const fresh = { moves: finder.movesFrom(left, plan.room - held, checks), from: left };
    // Finding them may have shown that an attempt reaches further than was thought.
    found[frontOf(left, held)] = fresh;
    return fresh;
  };
}

/** A move with very many ways becomes an edge for each of their digits. */
function bytesOfDigits(ways: Weight | undefined): number {
  return typeof ways === 'bigint' ? 3 * bitsIn(ways) : 0;
}

/** Roughly how far through the chain a state is, from 0 to 1: it goes on at least until the rounds or a group run out. */
function progressAt({ candidates }: Plan, left: Left, depth: number, rounds: number): number {
  return candidates.reduce(
    (most, { group: { count } }, index) => {
      const each = left[index] as number;
      return Math.max(most, (each < 0 ? takenFromUnrolled(each) : count - each) / count);
    },
    (depth + 1) / rounds,
  );
}

function exploreChain(plan: Plan, rounds: number, budget: Budget): Chain {
  const size = plan.candidates.length;
  const movesFrom = moveFinderFor(plan, budget);
  // A state is what is left, then the burden that the turner holds, then 1 if he may try no more.
  const reached = new VectorIndex();
  reached.numberOf([...leftAtFirst(plan), 0, 0], size + 2);
  const depths = [0];
  const explored: { left: Left; moves: Weighed; next: number[] }[] = [];
  let total: Weight = 1;
  let lastTried = 0;
  let toExplore = 1;
  let leastSteps = 0;

  for (const [number, state] of reached.vectors.entries()) {
    const depth = depths[number] ?? 0;
    const left = state.slice(0, size);
    const [held = 0, barred] = state.slice(size);
    if (barred || depth === rounds || left.every((each) => each === 0)) {
      explored.push({ left, moves: STAY, next: [number] });
      continue;
    }
    const { moves, from } = movesFrom(left, held);
    const next = moves.losses.map((losses, move) => {
      const after = leftAfter(state, losses, from);
      const { burden, bars } = burdenAndBarOf(losses);
      after[size] = held + burden;
      after[size + 1] = bars;
      const to = reached.numberOf(after, size + 2);
      budget.spend(100 + 5 * size, (to === depths.length ? 200 + 16 * size : 40) + bytesOfDigits(moves.ways[move]));
      if (to === depths.length && depth + 1 < rounds && !bars) toExplore++;
      depths[to] ??= depth + 1;
      return to;
    });
    explored.push({ left, moves, next });
    total = lcm(total, moves.total);
    if (explored[0]?.next.includes(0)) leastSteps += leastStepsFor(next.length, total, depth, rounds);
    if (leastSteps > MOST_STEPS) throw tooLarge('Use fewer rounds, or fewer creatures.');
    budget.foresee(number + 1, toExplore);
    // This guess is rough, hence the margin.
    budget.expect(Math.max(budget.share, leastSteps / MOST_STEPS) / progressAt(plan, left, depth, rounds) / 1.5);
    lastTried = number;
  }

  const states = explored.map(({ left, moves, next }) => {
    const scale = over(total, moves.total);
    const ways = moves.ways.map((each) => times(each, scale));
    return { left, losses: moves.losses, ways, next };
  });
  const isOneShot = lastTried === 0 && !states[0]?.next.includes(0);
  return { states, total, rounds: isOneShot ? 1 : rounds };
}
