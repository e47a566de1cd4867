// Odds where each creature makes a roll of its own. One creature's dice are walked through the resolver, and the
// creatures are then combined by convolution, never by trying their rolls against one another.

import type { Dice } from '../dice/dice.ts';
import { isLater, UNLIMITED } from '../rules/formula-names.ts';
import type { Result } from '../rules/rules.ts';
import { type Rolled, useDice } from '../rules/scope.ts';
import type { Candidate, Plan } from '../turning/plan.ts';
import {
  hitPointsOf,
  judge,
  type Ledger,
  nothingSpent,
  type Spending,
  spendPool,
  startSpending,
  type Verdict,
} from '../turning/pool.ts';
import { readingForOne } from '../turning/read-cell.ts';
import type { Budget } from './budget.ts';
import { Paths, waysOf } from './dice-paths.ts';
import { type Counts, type Distribution, distributionOf, mixture, sumOf, WeightedList } from './distribution.ts';
import { type Chances, gcd, lcm, over, plus, remainder, times, type Weight } from './exact-arithmetic.ts';
import { type Measure, type Outcomes, worthOf } from './measure.ts';
import { type CheckOutcome, everyCheck, noneRolled, restore } from './moves.ts';
import { shortcutsFor } from './safe-assumptions.ts';

/** What an attempt does to one creature. It is the resolver's ledger for a group of one. */
class CreatureResult implements Ledger {
  effect: string | undefined;
  damage = 0;
  private isTaken = false;

  static of({ rules }: Plan, alone: [Candidate], verdict: readonly Verdict[], spending: Spending): CreatureResult {
    const result = new CreatureResult();
    spendPool(rules, alone, verdict, result, spending);
    return result;
  }

  anyLeft(): boolean {
    return !this.isTaken;
  }

  take(_: number, most: number): number {
    this.isTaken = most > 0;
    return Number(this.isTaken);
  }

  affect(_: number, _count: number, effect: string | undefined, damage: number): void {
    this.effect = effect;
    this.damage = damage;
  }
}

/** One creature of a group, with so many hit points lost. */
function oneOf(candidate: Candidate, lost = 0): Candidate {
  const reading = readingForOne(candidate.reading, '');
  const { creature } = reading;
  if (lost > 0)
    Object.assign(reading, {
      creature: { ...creature, stats: { ...creature.stats, hp: hitPointsOf(reading) - lost } },
    });
  return { ...candidate, reading };
}

const NONE: Counts = { ways: [1n], total: 1n };

/** `after(n)` for each size that the dice can give a group that is known to have someone in it. */
function bySize<T>(dice: Dice, after: (size: number) => T): [T, Weight, Weight][] {
  const { exactly, atLeast } = waysOf(dice);
  const total = atLeast[Math.max(0, 1 - dice.least)] as Weight;
  return exactly.flatMap((ways, above): [T, Weight, Weight][] =>
    ways && dice.least + above > 0 ? [[after(dice.least + above), ways, total]] : [],
  );
}

function clearedFrom({ ways: [none = 0n], total }: Counts, factors: Weight): Distribution {
  return distributionOf({ ways: [total - none, none], total }, factors);
}

/** What is counted: a measure, or those left unaffected. */
type Counted = Measure | 'unaffected';

/** No creature's result hangs on another's: the pool has no limit, and a commander has room for all. */
export function areIndependent({ rules, candidates, room }: Plan): boolean {
  const isUnlimited = ({ within }: Result, { reading }: Candidate): boolean =>
    !isLater(within.stage, 'cell') && within.evaluate(reading) >= UNLIMITED;
  const burden = candidates.reduce((sum, each) => sum + each.burden * each.group.count, 0);
  const isUnbounded = (each: Candidate): boolean =>
    each.reading.atMost === UNLIMITED && rules.results.every((result) => isUnlimited(result, each));
  // Where the first creature to need a shared roll chooses its dice, it matters to the others who that was.
  const sharedAlike = [...rules.rolls.values()].every(
    ({ per, formula }) => per === 'creature' || !formula.seesCreature,
  );
  return sharedAlike && burden <= room && candidates.every(isUnbounded) && !candidates.some(({ master }) => master);
}

/** A creature's state between rounds is the hit points that it has lost, or one of these. */
const DEALT_WITH = -1;
const DESTROYED = -2;

/** The chances of each state for one creature. Two that are alike have the same `text`. */
interface State extends Chances {
  keys: readonly number[];
  text: string;
}

function stateOf({ keys, ways, total }: WeightedList<number>): State {
  const text = `${keys.map((key, at) => `${key}:${ways[at]}`).sort()}/${total}`;
  return { keys: keys.slice(), ways: ways.slice(), total, text };
}

/** For one creature of each candidate, given how the shared dice fell. */
type States = readonly State[];

/** One creature that has lost so many hit points, its own rolls, and how its check can go. */
interface Wounded {
  alone: [Candidate];
  rolled: Rolled;
  checks: CheckOutcome[];
}

/** Once the shared dice are known the creatures are independent, in one round or in many. */
export class IndependentSaves implements Outcomes {
  /** After each round from 0, the distinct things that the shared dice may have led to. */
  private readonly rounds: WeightedList<States>[];
  /** For each candidate, by the hit points lost. */
  private readonly creatures: Map<number, Wounded>[];
  private readonly checkIsShared: boolean;
  private readonly draft = new WeightedList<number>();
  private readonly own = new Paths();
  private readonly spending: Spending;
  private factors: Weight = 1;

  constructor(
    private readonly plan: Plan,
    rounds: number,
    private readonly budget: Budget,
  ) {
    const unhurt = Array<State>(plan.candidates.length).fill({ keys: [0], ways: [1], total: 1, text: '' });
    this.checkIsShared = shortcutsFor(plan.rules).checkIsShared;
    this.rounds = [new WeightedList<States>().add(unhurt, 1, 1)];
    this.creatures = plan.candidates.map(() => new Map());
    this.spending = nothingSpent(plan);
    for (const { group } of plan.candidates) if (group.dice) this.noteTotal(bySize(group.dice, () => 0)[0]?.[2] ?? 1);
    for (let round = 1; round <= rounds; round++) {
      this.rounds.push(this.after(this.rounds.at(-1) as WeightedList<States>, rounds - round));
    }
  }

  stepsFor(measure: Measure): number {
    const { candidates } = this.plan;
    const counts = candidates.reduce((sum, each) => sum + each.group.count * worthOf(each, measure), 0);
    const words = 1 + (candidates.reduce((sum, { group }) => sum + group.count, 0) * this.rounds.length) / 10;
    const rolled = candidates.reduce(
      (sum, each) => sum + (each.group.dice ? each.group.count * worthOf(each, measure) : 0),
      0,
    );
    const factors = Math.min(candidates.length, 40);
    // Writing each chance in lowest terms takes time in the square of its length.
    return counts * words * ((this.rounds.at(-1)?.keys.length ?? 1) * (factors + rolled) * 20 + 10 * words);
  }

  spread(measure: Measure): Distribution {
    return distributionOf(this.counts(this.rounds.length - 1, measure), this.factors);
  }

  clearedBy(round: number): Distribution {
    const { candidates } = this.plan;
    const alike = this.chancesAfter(Math.min(round, this.rounds.length - 1), (state) => state !== 0);
    const parts = alike.map(([chances, ways, total]) => {
      const none = candidates.map(({ group }, index) => {
        const chance = chances[index] as Chance;
        const allOf = (size: number): Counts => ({
          ways: [chance.ways ** BigInt(size)],
          total: chance.total ** BigInt(size),
        });
        return group.dice ? mixture(bySize(group.dice, allOf)) : allOf(group.count);
      });
      return [none.reduce(sumOf, NONE), ways, total] as const;
    });
    return clearedFrom(mixture(parts), this.factors);
  }

  private after(before: WeightedList<States>, roundsLeft: number): WeightedList<States> {
    const done = this.rounds.reduce((sum, { keys }) => sum + keys.length, -before.keys.length);
    const next = new WeightedList<States>();
    const places = new Map<string, number>();
    const { context } = this.plan.scope;
    const shared = new Paths();
    const rolled = noneRolled(this.plan.rules, this.plan.rows);
    context.rolled = rolled;
    useDice(context, ({ per }, dice) => (per === 'creature' ? this.own : shared).throw(dice));
    let after: States = [];
    let place = -1;
    before.keys.forEach((states, at) => {
      do {
        // A shared roll is branched on when the first creature asks for it, and then holds for the others.
        restore(rolled);
        const last = after;
        after = states.map((state, index) => this.moved(index, state, roundsLeft === 0, last[index]));
        // One pip more on the shared dice most often changes nothing.
        if (after.some((state, index) => state !== last[index])) {
          const key = after.map(({ text }) => text).join();
          place = places.get(key) ?? places.size;
          places.set(key, place);
          this.budget.spend(2000 * after.length, place === next.keys.length ? 300 * after.length + 4 * key.length : 0);
        }
        next.add(after, times(before.ways[at] as Weight, shared.ways), times(before.total, shared.total), place);
        this.noteTotal(shared.total);
      } while (shared.next());
      this.budget.foresee(done + at + 1, done + before.keys.length + roundsLeft * next.keys.length);
    });
    return next;
  }

  /**
   * Where one creature may be after another round. After the last, how badly it is hurt no longer matters.
   * @param likely is given back itself if it is right
   */
  private moved(index: number, { keys, ways, total }: State, isLast: boolean, likely: State | undefined): State {
    const { plan, own, spending, draft } = this;
    draft.clear();
    for (let at = 0; at < keys.length; at++) {
      const from = keys[at] as number;
      if (from < 0) {
        draft.add(from, ways[at] as Weight, total);
        continue;
      }
      const { alone, rolled, checks } = this.checked(index, from);
      for (const check of checks) {
        do {
          restore(rolled, check.rolled);
          startSpending(spending, plan.room);
          const { effect, damage } = CreatureResult.of(plan, alone, check.verdicts, spending);
          const isDealtWith = effect !== undefined || (isLast && from + damage > 0);
          const outOf = times(check.total, own.total);
          const to = effect === 'destroyed' ? DESTROYED : isDealtWith ? DEALT_WITH : from + damage;
          draft.add(to, times(ways[at] as Weight, times(check.ways, own.ways)), times(total, outOf));
          this.noteTotal(outOf);
          this.budget.spend(typeof draft.total === 'bigint' ? 2500 : 200, 0);
        } while (own.next());
      }
    }
    return likely && draft.isLike(likely) ? likely : stateOf(draft);
  }

  private checked(index: number, lost: number): Wounded {
    const { plan } = this;
    const known = this.creatures[index]?.get(lost);
    if (known && !this.checkIsShared) return known;
    const alone = known?.alone ?? [oneOf(plan.candidates[index] as Candidate, lost)];
    const rolled = noneRolled(plan.rules);
    (alone[0].reading.own as { rolled: Rolled }).rolled = rolled;
    const wounded = { alone, rolled, checks: everyCheck(plan, alone, rolled, this.own, this.budget) };
    this.creatures[index]?.set(lost, wounded);
    return wounded;
  }

  private noteTotal(total: Weight): void {
    if (remainder(this.factors, total) > 0) this.factors = lcm(this.factors, total);
  }

  /** Each candidate's chance of being counted. Many throws of the shared dice leave these the same. */
  private chancesAfter(
    round: number,
    isCounted: (state: number, index: number) => boolean,
  ): [Chance[], Weight, Weight][] {
    const { keys, ways, total } = this.rounds[round] as WeightedList<States>;
    const alike = new Map<string, [Chance[], Weight, Weight]>();
    keys.forEach((states, at) => {
      const counted = states.map(({ keys, ways }, index) =>
        ways.reduce<Weight>((sum, each, at) => (isCounted(keys[at] as number, index) ? plus(sum, each) : sum), 0),
      );
      const key = `${counted}/${states.map((state) => state.total)}`;
      const known = alike.get(key);
      if (known) known[1] = plus(known[1], ways[at] as Weight);
      else
        alike.set(key, [
          states.map((state, index) => chanceOf(counted[index] as Weight, state.total)),
          ways[at] as Weight,
          total,
        ]);
    });
    return [...alike.values()];
  }

  private counts(round: number, measure: Measure): Counts {
    const { candidates } = this.plan;
    const worths = candidates.map((each) => worthOf(each, measure));
    const isCounted = (state: number, index: number): boolean =>
      worths[index] !== 0 && (measure.of === 'destroyed' ? state === DESTROYED : state !== 0);
    const parts = this.chancesAfter(round, isCounted).map(([chances, ways, total]) => {
      const trialsOf = (index: number, count: number): Trials => ({
        chance: chances[index] as Chance,
        worth: worths[index] as number,
        count,
      });
      let sum = successes(candidates.map(({ group }, index) => trialsOf(index, group.dice ? 0 : group.count)));
      candidates.forEach(({ group: { dice } }, index) => {
        if (dice && worths[index])
          sum = sumOf(sum, mixture(bySize(dice, (count) => successes([trialsOf(index, count)]))));
      });
      return [sum, ways, total] as const;
    });
    return mixture(parts);
  }
}

interface Chance {
  ways: bigint;
  total: bigint;
}

/** So many like creatures, each counted with the same chance. */
interface Trials {
  chance: Chance;
  count: number;
  worth: number;
}

/** In lowest terms, which keeps the products small. */
function chanceOf(ways: Weight, total: Weight): Chance {
  const common = gcd(total, ways);
  return { ways: BigInt(over(ways, common)), total: BigInt(over(total, common)) };
}

/**
 * The ways of each total worth of successes, among sets of `count` like trials. That is the product of (miss + hit·x^worth)
 * to each count. Its derivative gives each coefficient from the ones before, which is far less work than multiplying out.
 */
function successes(sets: readonly Trials[]): Counts {
  const factors: { hit: bigint; miss: bigint; count: bigint; worth: number; series: bigint[] }[] = [];
  let [certain, most] = [0, 0];
  for (const { chance, count, worth } of sets) {
    const [hit, miss] = [chance.ways, chance.total - chance.ways];
    if (miss === 0n) certain += count * worth;
    if (miss === 0n || hit === 0n || count === 0) continue;
    const same = factors.find((each) => each.hit === hit && each.miss === miss && each.worth === worth);
    if (same) same.count += BigInt(count);
    else factors.push({ hit, miss, count: BigInt(count), worth, series: [] });
    most += count * worth;
  }
  let [none, total] = [1n, 1n];
  for (const { hit, miss, count } of factors) {
    none *= miss ** count;
    total *= (hit + miss) ** count;
  }
  const ways = [none];
  for (let at = 0, next = 1n; at < most; at++, next++) {
    let sum = 0n;
    for (const { hit, miss, count, worth, series } of factors) {
      const first = at + 1 < worth ? 0n : (ways[at + 1 - worth] as bigint);
      const rise = worth === 1 ? first : BigInt(worth) * first;
      const term = (hit * (at < worth ? rise : rise - (series[at - worth] as bigint))) / miss;
      series.push(term);
      sum += count * term;
    }
    ways.push(sum / next);
  }
  return { ways: certain > 0 ? Array<bigint>(certain).fill(0n).concat(ways) : ways, total };
}

/** The shared dice thrown so far and what is left of the pool, with the ways of each count that leads there. */
type Progress = Map<string, Position & { counts: Counts }>;
type Position = { rolled: Rolled; spending: Spending };
type Share = { ways: Weight; total: Weight };
type Move = Position & Share & { result: CreatureResult };

/** Where a pool or a commander's limit ties the creatures together, they are taken one at a time in one attempt. */
export class LimitedSaves implements Outcomes {
  private readonly moves = new Map<string, Move[]>();
  private factors: Weight = 1;

  constructor(
    private readonly plan: Plan,
    private readonly budget: Budget,
  ) {}

  /** The work is found out by doing it, which `budget` cuts short. */
  stepsFor(): number {
    return 0;
  }

  spread(measure: Measure): Distribution {
    return distributionOf(this.counts(measure), this.factors);
  }

  clearedBy(): Distribution {
    return clearedFrom(this.counts('unaffected'), this.factors);
  }

  private counts(counted: Counted): Counts {
    const { plan } = this;
    let progress: Progress = new Map([['', { rolled: [], spending: nothingSpent(plan), counts: NONE }]]);
    plan.candidates.forEach(({ group: { count, dice } }, index) => {
      const afterEach = [progress];
      while (afterEach.length <= count) afterEach.push(this.afterOneMore(afterEach.at(-1) as Progress, index, counted));
      if (!dice) progress = afterEach.at(-1) as Progress;
      else {
        const sizes = bySize(dice, (size) => afterEach[size] as Progress);
        progress = this.gathered(
          sizes.flatMap(([each, ways, total]) => [...each.values()].map((state) => ({ ...state, ways, total }))),
        );
      }
    });
    return mixture([...progress.values()].map(({ counts }) => [counts, 1, 1]));
  }

  private afterOneMore(progress: Progress, index: number, counted: Counted): Progress {
    const candidate = this.plan.candidates[index] as Candidate;
    const gainOf = ({ effect, damage }: CreatureResult): number => {
      const isAffected = effect !== undefined || damage > 0;
      if (counted === 'unaffected') return Number(!isAffected);
      return (counted.of === 'affected' ? isAffected : effect === 'destroyed') ? worthOf(candidate, counted) : 0;
    };
    return this.gathered(
      [...progress].flatMap(([key, from]) =>
        this.movesFrom(`${index} ${key}`, candidate, from).map(({ result, ...move }) => {
          const ways = [...Array<bigint>(gainOf(result)).fill(0n), ...from.counts.ways];
          this.budget.spend(1000 + 100 * ways.length, 0);
          return { ...move, counts: { ways, total: from.counts.total } };
        }),
      ),
    );
  }

  private movesFrom(key: string, group: Candidate, from: Position): Move[] {
    const known = this.moves.get(key);
    if (known) return known;
    const { plan } = this;
    const { context } = plan.scope;
    const candidate = oneOf(group);
    const paths = new Paths();
    const alike = new Map<string, Move>();
    useDice(context, (_, dice) => paths.throw(dice));
    do {
      const rolled = from.rolled.slice();
      const spending = from.spending.slice();
      context.rolled = rolled;
      (candidate.reading.own as { rolled: Rolled }).rolled = [];
      const result = CreatureResult.of(plan, [candidate], [judge(plan.rules, candidate)], spending);
      const outcome = `${rolled} ${spending} ${result.effect} ${result.damage > 0} ${paths.total}`;
      alike.set(outcome, {
        result,
        rolled,
        spending,
        ways: plus(alike.get(outcome)?.ways ?? 0, paths.ways),
        total: paths.total,
      });
      this.budget.spend(2000, 0);
    } while (paths.next());
    this.moves.set(key, [...alike.values()]);
    return [...alike.values()];
  }

  private gathered(states: readonly (Position & Share & { counts: Counts })[]): Progress {
    const progress: Progress = new Map();
    for (const { rolled, spending, counts, ways, total } of states) {
      const key = `${rolled} ${spending}`;
      const earlier = progress.get(key)?.counts;
      this.factors = lcm(this.factors, total);
      progress.set(key, {
        rolled,
        spending,
        counts: mixture([[counts, ways, total], ...(earlier ? [[earlier, 1, 1] as const] : [])]),
      });
    }
    return progress;
  }
}
