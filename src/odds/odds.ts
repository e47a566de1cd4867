// Exact odds for a question, by whichever method its rules call for.

import type { Refusal } from '../core/effect.ts';
import { InputError, wholeNumber } from '../core/errors.ts';
import { wholeDice } from '../core/hit-dice.ts';
import { LIMITS } from '../core/limits.ts';
import type { Result, Rules } from '../rules/rules.ts';
import { attemptsLeft, type Exclusion, type Plan, planAttempt } from '../turning/plan.ts';
import type { Group, Situation } from '../turning/situation.ts';
import { Budget, MOST_STEPS, tooLarge } from './budget.ts';
import { waysAbove } from './dice-paths.ts';
import { ALWAYS_NONE, ALWAYS_ONE, type Distribution, Fraction, mix } from './distribution.ts';
import { ManyRounds } from './many-rounds.ts';
import type { Measure, Outcomes } from './measure.ts';
import { oneAttempt } from './one-attempt.ts';
import { areIndependent, IndependentSaves, LimitedSaves } from './saves.ts';

export interface OddsOptions {
  /** The turner tries in each of so many rounds that the rules let him, and nothing wears off meanwhile. */
  rounds?: number;
  /** Called during long work with the share done, from 0 to 1: once over for the totals, and again for `detail()`. */
  onProgress?: (done: number) => void;
}

export interface Spreads {
  affected: Distribution;
  destroyed: Distribution;
  hitDiceAffected: Distribution;
  hitDiceDestroyed: Distribution;
}

export interface OddsDetail extends Spreads {
  /** As listed. */
  groups: (Spreads & { group: Group })[];
  /** The chance that none is left after round 1, round 2 and so on. */
  byRound: Fraction[];
}

const AFFECTED: Measure = { of: 'affected', in: 'creatures' };
const DESTROYED: Measure = { of: 'destroyed', in: 'creatures' };

/** Exact chances, before any saving throws. */
export class Odds {
  readonly rounds: number;
  readonly refused: Refusal | null;
  readonly affected: Distribution;
  readonly destroyed: Distribution;
  /** That at least one is affected. */
  readonly any: Fraction;
  /** That none is left of all that this turner could act on, in reach or not. */
  readonly all: Fraction;
  private stepsTaken = 0;
  private details: Measure[] | undefined;
  private steps: Map<Measure, number> | undefined;
  private readonly outcomes: Outcomes;
  private readonly onProgress: OddsOptions['onProgress'];

  /** @param outcomes where they are already known */
  constructor(
    readonly plan: Plan,
    { rounds = 1, onProgress }: OddsOptions = {},
    outcomes?: Outcomes,
  ) {
    this.rounds = wholeNumber('The number of rounds', rounds, 1, LIMITS.oddsRounds);
    this.refused = plan.refused;
    this.onProgress = onProgress;
    this.outcomes = outcomes ?? outcomesOf(plan, rounds, new Budget());
    // As `spreads` would, without its lists. The number destroyed is the likelier to be too much work, so it is costed first.
    const forDestroyed = this.afford(DESTROYED, 0);
    const steps = this.afford(AFFECTED, forDestroyed);
    this.destroyed = this.outcomes.spread(DESTROYED, this.progress(0, forDestroyed, steps));
    this.affected = this.outcomes.spread(AFFECTED, this.progress(forDestroyed, steps, steps));
    this.stepsTaken = steps;
    this.any = this.affected.any;
    this.all = this.clearedBy(rounds);
  }

  clearedBy(round: number): Fraction {
    return this.outcomes.clearedBy(Math.min(round, this.rounds)).any;
  }

  spread(measure: Measure): Distribution {
    return this.spreads([measure])[0] as Distribution;
  }

  /** Whether `detail()` can be had in what the totals have left of a reasonable time. */
  get hasDetail(): boolean {
    let steps = this.stepsTaken;
    return this.detailMeasures().every((measure) => {
      steps += this.stepsFor(measure);
      return steps <= MOST_STEPS;
    });
  }

  /** Hit Dice as well as creatures, each group apart, and each round. This is several times the work of the totals. */
  detail(): OddsDetail {
    const spreads = this.spreads(this.detailMeasures()).values();
    const next = (): Distribution => spreads.next().value as Distribution;
    const { affected, destroyed } = this;
    const totals = { affected, destroyed, hitDiceAffected: next(), hitDiceDestroyed: next() };
    const groups = this.plan.situation.groups.map((group) => {
      const ofGroup = { affected: next(), destroyed: next() };
      const each = wholeDice(group.creature.hd);
      return {
        group,
        ...ofGroup,
        hitDiceAffected: ofGroup.affected.scaled(each),
        hitDiceDestroyed: ofGroup.destroyed.scaled(each),
      };
    });
    return { ...totals, groups, byRound: Array.from({ length: this.rounds }, (_, index) => this.clearedBy(index + 1)) };
  }

  /** The headline figures, as `odds --json` begins. */
  toJSON(): { any: string; all: string; affected: Record<number, string>; destroyed: Record<number, string> } {
    const { any, all, affected, destroyed } = this;
    return { any: any.toString(), all: all.toString(), affected: affected.toJSON(), destroyed: destroyed.toJSON() };
  }

  private detailMeasures(): Measure[] {
    this.details ??= [
      { ...AFFECTED, in: 'hitDice' },
      { ...DESTROYED, in: 'hitDice' },
      ...this.plan.situation.groups.flatMap((_, group) => [AFFECTED, DESTROYED].map((each) => ({ ...each, group }))),
    ];
    return this.details;
  }

  private stepsFor(measure: Measure): number {
    // The totals are costed only once, and the detail twice.
    if (measure === AFFECTED || measure === DESTROYED) return this.outcomes.stepsFor(measure);
    this.steps ??= new Map();
    this.steps.set(measure, this.steps.get(measure) ?? this.outcomes.stepsFor(measure));
    return this.steps.get(measure) as number;
  }

  /** Costs all the work before doing any of it. */
  private spreads(measures: readonly Measure[]): Distribution[] {
    const marks = [0];
    for (const measure of measures) marks.push(this.afford(measure, marks.at(-1) as number));
    const steps = marks.at(-1) as number;
    this.stepsTaken += steps;
    return measures.map((measure, at) =>
      this.outcomes.spread(measure, this.progress(marks[at] as number, marks[at + 1] as number, steps)),
    );
  }

  /** The steps that will have been taken after this measure, unless they are too many. */
  private afford(measure: Measure, stepsBefore: number): number {
    const steps = stepsBefore + this.stepsFor(measure);
    if (steps <= MOST_STEPS) return steps;
    throw tooLarge(this.rounds > 1 ? 'Use fewer rounds, or fewer creatures.' : 'Use fewer creatures, or fewer groups.');
  }

  /** For the part of the work that runs from one step to another. */
  private progress(from: number, to: number, steps: number): OddsOptions['onProgress'] {
    const { onProgress } = this;
    return onProgress && ((part) => onProgress((from + (to - from) * part) / (steps || 1)));
  }
}

/** Walks the resolver that plays the game down every path of its dice. */
export function oddsOf(rules: Rules, situation: Situation, options?: OddsOptions): Odds {
  return new Odds(planAttempt(rules, situation), options);
}

/** Creatures that the turner could act on, but that this attempt cannot touch. */
const BEYOND_HIM: readonly (Exclusion | null)[] = ['barred', 'not-aimed-at', 'range', 'arc', 'cover'];

/** `settled` is how many of the groups, as listed, are already known to have someone in them or no one. */
function outcomesOf(plan: Plan, rounds: number, budget: Budget, settled = 0): Outcomes {
  const { rules, situation, scope } = plan;
  const doubtful = situation.groups.findIndex(({ dice }, listed) => listed >= settled && dice && dice.least < 1);
  if (doubtful >= 0) return withAndWithout(plan, doubtful, rounds, budget);

  const someBeyondHim = plan.exclusions.some((exclusion) => exclusion !== null && BEYOND_HIM.includes(exclusion));
  if (plan.refused) return nothingHappens(plan.candidates.length === 0 && !someBeyondHim);
  const attempts = Math.min(rounds, attemptsLeft(rules, scope, situation.standing));
  if (attempts > 1) checkMastersLast(plan);
  const outcomes = outcomesOfTrying(plan, attempts, budget);
  if (!someBeyondHim) return outcomes;
  return {
    stepsFor: (measure) => outcomes.stepsFor(measure),
    spread: (measure, onProgress) => outcomes.spread(measure, onProgress),
    clearedBy: () => ALWAYS_NONE,
  };
}

function outcomesOfTrying(plan: Plan, attempts: number, budget: Budget): Outcomes {
  const { rules } = plan;
  const { when } = rules.bars ?? {};
  const rounds = when?.expression.op === 'truth' && when.expression.value ? 1 : attempts;
  const refuse = (cause: string): never => {
    throw new InputError(`Odds over several rounds cannot be worked out exactly where ${cause}. Ask for one round.`);
  };
  if (rounds > 1 && [...rules.effects.values()].some(({ again }) => again))
    refuse('those already affected can be tried again');
  const woundsOnly = rules.results.some(({ effect }) => effect === undefined);
  if (!eachCreatureRolls(rules)) {
    if (rounds > 1 && woundsOnly) refuse('one check wounds creatures and leaves them fighting');
    return rounds > 1 ? new ManyRounds(plan, rounds, budget) : oneAttempt(plan, budget);
  }
  if (rounds > 1 && when) refuse('each creature rolls and a failure can bar the priest');
  if (areIndependent(plan)) return new IndependentSaves(plan, rounds, budget);
  if (rounds > 1) refuse('each creature rolls and there is a limit to how many are affected or held');
  return new LimitedSaves(plan, budget);
}

/** A roll that only says how long each creature flees does not count. */
function eachCreatureRolls({ rolls, rollsPer, results, bars }: Rules): boolean {
  if (rollsPer.creature === 0) return false;
  const formulas = [bars?.when, ...results.flatMap(({ when, within, damage }) => [when, within, damage])];
  return [...rolls].some(([name, { per }]) => per === 'creature' && formulas.some((each) => each?.uses.has(name)));
}

function nothingHappens(cleared: boolean): Outcomes {
  return { stepsFor: () => 0, spread: () => ALWAYS_NONE, clearedBy: () => (cleared ? ALWAYS_ONE : ALWAYS_NONE) };
}

/** Dice such as 1d4-1 may bring nobody, which can change who leads and who may be tried again. */
function withAndWithout(plan: Plan, listed: number, rounds: number, budget: Budget): Outcomes {
  const { rules, situation } = plan;
  const group = situation.groups[listed] as Group & Required<Pick<Group, 'dice'>>;
  const groups = situation.groups.with(listed, { ...group, count: 0, dice: undefined });
  budget.spend(1e6, 1e4);
  const without = outcomesOf(planAttempt(rules, { ...situation, groups }), rounds, budget, listed + 1);
  if (group.count === 0) return without;
  const present = outcomesOf(plan, rounds, budget, listed + 1);
  const share = new Fraction(waysAbove(group.dice, 0), waysAbove(group.dice, -Infinity));
  const either = (ask: (outcomes: Outcomes) => Distribution): Distribution => mix(share, ask(present), ask(without));
  return {
    stepsFor: (measure) => present.stepsFor(measure) + without.stepsFor(measure),
    spread: (measure) => either((outcomes) => outcomes.spread(measure)),
    clearedBy: (round) => either((outcomes) => outcomes.clearedBy(round)),
  };
}

/** Who shields whom is settled once. That holds unless a master who can fail the check can also be destroyed. */
function checkMastersLast({ rules, candidates }: Plan): void {
  const hangsOnDice = ({ effect, when }: Result): boolean => effect === 'destroyed' && when.stage === 'dice';
  const fallible = candidates.some(({ master }) => master && master.target !== null);
  if (!fallible || !rules.results.some(hangsOnDice)) return;
  throw new InputError(
    'Odds over several rounds cannot follow a shielding master who may be destroyed by the roll. ' +
      'Ask for one round, or turn leader shielding off.',
  );
}
