import { InputError, quote } from '../core/errors.ts';
import { LIMITS } from '../core/limits.ts';
import { lastOf, runsOf } from '../core/lists.ts';
import type { RollRequest } from '../dice/sources.ts';
import { figure } from '../report/phrases.ts';
import { withUnit } from '../report/rules-in-words.ts';
import { UNLIMITED } from '../rules/formula-names.ts';
import type { Result, Rules } from '../rules/rules.ts';
import { neededBeforeRolling } from '../turning/check-needed.ts';
import type { Plan } from '../turning/plan.ts';
import {
  affectsAny,
  answersIn,
  type CheckOutcome,
  type DiceTree,
  effectFor,
  isSameRoll,
  lowestFall,
  type PoolOutcome,
  type TabulatedType,
  tabulate,
} from './outcomes.ts';
import { ALWAYS, FilledIn, type Spelling } from './simplify-formulas.ts';
import { poolUnit, signed } from './wording.ts';

/** Nobody works out a longer formula at the table. */
const LONGEST_FORMULA = 240;

/** What the priest rolls. Where `roll` is missing, the check takes several rolls or none. */
export interface Check {
  roll: RollRequest | undefined;
  plus: number;
  /** The check is that roll and a number. Otherwise `plus` is 0, and results are given by the bare roll. */
  isSum: boolean;
}

/** A result that some roll brings about for one type. */
interface Reached {
  type: TabulatedType;
  result: Result;
  /** The name of the effect, where it does more than deal damage. */
  effect: string | undefined;
  status: string;
  saves: boolean;
  /** The rolls for how many, for how long and for damage. */
  rolls: RollRequest[];
}

export interface ColumnRow extends TabulatedType {
  /** The number needed, or else the symbol or a dash. */
  needs: string;
  /** "turned on 7–10, destroyed on 11+: 1d6 + check − 7 HD". Empty where no roll will do. */
  effects: string;
}

/** One priest's column of the turning table, in words that are read off the resolver's outcomes. */
export class Column {
  readonly check: Check;
  readonly reached: Reached[];
  /** The rolls that can matter, in the ruleset's order. */
  readonly rolls: RollRequest[];
  /** Every word of the rules that `rows` had to quote. */
  readonly quoted = new Set<string>();
  private readonly rules: Rules;
  private readonly outcomes: Map<TabulatedType, CheckOutcome[]>;

  constructor(readonly plan: Plan) {
    this.rules = plan.rules;
    this.outcomes = new Map(tabulate(plan).map((type) => [type, answersIn(type.checks)]));
    this.check = this.findCheck([...this.outcomes.values()].flat());
    this.reached = [...this.outcomes].flatMap(([type, each]) => resultsReached(plan.rules, type, each));
    const used = this.reached.flatMap(({ rolls }) => rolls);
    const order = ({ name }: RollRequest): number => this.rules.rolls.get(name.toLowerCase())?.index ?? 0;
    this.rolls = distinct([this.check.roll ?? [], used].flat()).sort(
      (a, b) => order(a) - order(b) || (a.of ? 0 : a.dice.most - b.dice.most),
    );
  }

  /** One roll is made on other dice for other types, so in a mixed group the first of them must choose (A.6). */
  get diceDiffer(): boolean {
    const shared = this.rolls.filter(({ of }) => !of);
    return new Set(shared.map(({ name }) => name)).size < shared.length;
  }

  /** He commands some type, in place of turning it. */
  get commands(): boolean {
    return this.reached.some(({ type }) => type.reading.action !== 'turn');
  }

  rows(spelling: Spelling): ColumnRow[] {
    const rows = [...this.outcomes].map(([type, outcomes]) => ({
      ...type,
      needs: this.needs(type, outcomes[0] as CheckOutcome),
      effects: this.effects(type, outcomes, spelling),
    }));
    return this.rules.rows.length > 0 ? rows : joinedByHitDice(rows);
  }

  isCheck({ name }: RollRequest): boolean {
    return this.rules.check.uses.has(name.toLowerCase());
  }

  private findCheck(outcomes: readonly CheckOutcome[]): Check {
    const { modifier } = this.plan.situation.turner;
    const [roll, ...others] = distinct(outcomes.flatMap(({ rolls }) => rolls.filter((each) => this.isCheck(each))));
    if (!roll || others.length > 0) return { roll: undefined, plus: modifier, isSum: false };
    const additions = [...this.outcomes.values()].map(
      (each) => new Set(each.flatMap((one) => this.addedIn(one) ?? [])),
    );
    const isSum = additions.every(({ size }) => size < 2);
    const [common = modifier, ...different] = new Set(additions.flatMap((each) => [...each]));
    const plus = different.length === 0 && Number.isInteger(common) ? common : modifier;
    return { roll, plus: isSum ? plus : 0, isSum };
  }

  /** How much more than its dice the check came to. */
  private addedIn({ rolls, check }: CheckOutcome): number | undefined {
    const total = rolls.find((roll) => this.isCheck(roll))?.total;
    return total === undefined || check === null ? undefined : check - total;
  }

  /** The check as the priest calls it out, before anything that counts against one type alone. */
  private called({ reading }: TabulatedType, { rolls, check }: CheckOutcome): number | undefined {
    const { roll, plus } = this.check;
    if (!roll) return check === null ? undefined : check - reading.adjustment + plus;
    const total = rolls.find((each) => this.isCheck(each))?.total;
    return total === undefined ? undefined : total + plus;
  }

  private needs({ reading }: TabulatedType, outcome: CheckOutcome): string {
    const { cell, target, adjustment } = reading;
    if (cell.kind === 'dash') return '—';
    if (target === null) return cell.text;
    // What the check gains or loses against this type alone comes off its number.
    const { isSum, plus } = this.check;
    const own = isSum ? (this.addedIn(outcome) ?? plus) - plus : adjustment - this.plan.situation.turner.modifier;
    const { check, orLess } = neededBeforeRolling(this.rules, reading);
    return `${signed(check - own)}${orLess ? ' or less' : ''}`;
  }

  private effects(type: TabulatedType, outcomes: readonly CheckOutcome[], spelling: Spelling): string {
    const { rules } = this;
    const { reading } = type;
    const reached = new Map(this.reached.filter((each) => each.type === type).map((each) => [each.result, each]));
    if (reached.size === 0) return '';
    const statusOf = (result: Result): string => {
      const { status, saves } = reached.get(result) ?? {};
      return `${status}${saves ? ' (unless it saves)' : ''}`;
    };
    const harm = ({ damage }: Result): string => {
      const words = damage && new FilledIn(rules, reading, 'cell', spelling).damage(damage);
      return words ? `, each taking ${words}` : '';
    };
    const inFull = new FilledIn(rules, reading, 'cell', {
      ...spelling,
      roll: (roll) => (this.isPlainlyKnown(roll) ? spelling.roll(roll) : roll.name),
    });
    const unit = poolUnit(rules);
    const usualCost = { creatures: 1, HD: Math.max(1, Math.floor(type.creature.hd?.dice ?? 1)) }[unit];
    const limits = [
      reading.cost !== usualCost && `each costing ${reading.cost}`,
      reading.atMost < UNLIMITED && `at most ${reading.atMost}`,
    ].filter(Boolean);
    const sized = (size: string): string => (size === 'all' ? size : withUnit(size, unit));

    // Checks that share a tree share a list, so that it is put into words only once.
    const lists = new Map<DiceTree<PoolOutcome>, PoolOutcome[]>();
    const byCheck = new Map<number | undefined, PoolOutcome[]>();
    for (const outcome of outcomes) {
      const list =
        lists.get(outcome.pools) ??
        answersIn(outcome.pools).map(({ rolls, draws }) => ({
          rolls,
          draws: draws.filter(({ result }) => reached.has(result)),
        }));
      lists.set(outcome.pools, list);
      const called = this.called(type, outcome);
      const earlier = byCheck.get(called);
      byCheck.set(called, !earlier || earlier === list ? list : [...new Set([...earlier, ...list])]);
    }
    const alikes = [...new Set(byCheck.values())];
    const resultsIn = ({ draws }: PoolOutcome): string => draws.map(({ result }) => result.name).join();
    if (alikes.some((alike) => new Set(alike.map(resultsIn)).size > 1)) {
      // The check alone does not settle it, so the rules are quoted.
      const quoted = rules.results
        .filter((result) => reached.has(result))
        .map((result) => {
          const when = this.quote(result, inFull.condition(result.when));
          const pool = [sized(this.quote(result, inFull.amount(result.within))) + harm(result), ...limits].join(', ');
          return `${statusOf(result)}${when === ALWAYS ? '' : ` if ${when}`}: ${pool}`;
        });
      return quoted.join('; failing that, ');
    }

    const sums = new Map(alikes.map((alike) => [alike, alike[0]?.draws.map((_, draw) => sumOf(alike, draw))]));
    const wordsOf = (alike: PoolOutcome[], slope: number): Pick<Band, 'status' | 'pool'> => {
      const draws = alike[0]?.draws ?? [];
      const pools = draws.map(({ result }, index) => {
        const sum = sums.get(alike)?.[index];
        const size = sum
          ? this.sumWords(result, sum, slope, spelling)
          : this.quote(result, inFull.amount(result.within));
        if (index === 0) return sized(size) + harm(result);
        if (size === 'all') return `then all the rest ${statusOf(result)}${harm(result)}`;
        const isSeparate = alike.every((each) => each.draws[index]?.spent === 0);
        const more = isSeparate ? `${size} more ${statusOf(result)}` : `${statusOf(result)} up to ${size} in all`;
        return `then ${more}${harm(result)}`;
      });
      return { status: draws[0] && statusOf(draws[0].result), pool: [...pools, ...limits].join(', ') };
    };
    const checks = [...byCheck].sort(([a = 0], [b = 0]) => a - b);
    const bandsWith = (slope: number): Band[] => {
      const words = new Map(alikes.map((alike) => [alike, wordsOf(alike, slope)]));
      return joinBands(checks.map(([check = 0, alike]) => ({ from: check, to: check, ...words.get(alike) }) as Band));
    };
    // A pool may grow with the check. Whichever rate of growth needs the fewest bands is the clearest.
    const mayGrow = [...reached.keys()].some(({ within }) =>
      within.uses.has(this.check.roll?.name.toLowerCase() ?? ''),
    );
    const [bands = []] = (mayGrow ? [0, 1, -1, 2] : [0]).map(bandsWith).sort((a, b) => a.length - b.length);
    return bandWords(bands);
  }

  /** "1d6 + check − 7". Where the pool draws on the check, `slope` of it are taken out of the plain number. */
  private sumWords(result: Result, { size, parts }: Sum, slope: number, spelling: Spelling): string {
    if (size === Infinity) return 'all';
    const check = parts.find(({ roll }) => this.check.roll && this.isCheck(roll));
    const grows = check && result.within.uses.has(check.roll.name.toLowerCase());
    const added = parts.filter(({ times }) => times !== 0);
    if (grows && slope !== 0) added.push({ ...check, times: slope, total: check.total + this.check.plus });
    const rest = added.reduce((left, { times, total }) => left - times * total, size);
    const words = added.map(({ roll, times }) => {
      const multiple = Math.abs(times) === 1 ? '' : `${figure(Math.abs(times))} × `;
      return `${signOf(times)} ${multiple}${spelling.roll(roll)}`;
    });
    if (rest !== 0 || words.length === 0) words.push(`${signOf(rest)} ${figure(Math.abs(rest))}`);
    return words.join(' ').replace(/^\+ /, '');
  }

  /** A quoted rule calls any other roll by name: the check is shown with its bonus, and two rolls may be on the same dice. */
  private isPlainlyKnown(roll: RollRequest): boolean {
    const alike = this.rolls.filter(({ dice }) => dice.text === roll.dice.text);
    return (
      !this.isCheck(roll) &&
      alike.some((each) => isSameRoll(each, roll)) &&
      alike.every(({ name }) => name === roll.name)
    );
  }

  private quote({ name }: Result, words: string): string {
    if (words.length > LONGEST_FORMULA) {
      throw new InputError(`The result ${quote(name)} is too long a formula to work out by hand.`);
    }
    for (const word of words.match(/\w+/g) ?? []) this.quoted.add(word);
    return words;
  }
}

/** A pool's size at the lowest fall of its dice, and how many times each roll is added to it. */
interface Sum {
  size: number;
  parts: { roll: RollRequest; total: number; times: number }[];
}

/** One draw's pool as so many of each roll and a number, if that gives its size in every one of these outcomes. */
function sumOf(outcomes: readonly PoolOutcome[], draw: number): Sum | undefined {
  const sizes = outcomes.map(({ draws }) => draws[draw]?.limit ?? 0);
  if (sizes.every((each) => each >= LIMITS.creatures)) return { size: Infinity, parts: [] };
  const [{ rolls: lowest }, size = 0] = [outcomes[0] as PoolOutcome, sizes[0]];
  const rises = outcomes.map(({ rolls }) => lowest.map(({ total }, at) => (rolls[at]?.total ?? 0) - total));
  const parts = lowest.map((roll, index) => {
    const next = rises.findIndex((rise) => rise.every((by, at) => by === Number(at === index)));
    return { roll, total: roll.total, times: (sizes[next] ?? size) - size };
  });
  const fits = outcomes.every(
    ({ rolls }, at) =>
      rolls.every((roll, index) => isSameRoll(roll, lowest[index] ?? roll)) &&
      sizes[at] === parts.reduce((sum, { times }, index) => sum + times * (rises[at]?.[index] ?? 0), size),
  );
  return fits ? { size, parts } : undefined;
}

function signOf(value: number): string {
  return value < 0 ? '−' : '+';
}

/** Adds to `found` those that it lacks. */
function distinct(rolls: readonly RollRequest[], found: RollRequest[] = []): RollRequest[] {
  for (const roll of rolls) if (!found.some((each) => isSameRoll(each, roll))) found.push(roll);
  return found;
}

function resultsReached(rules: Rules, type: TabulatedType, outcomes: readonly CheckOutcome[]): Reached[] {
  const reached = new Map<Result, Reached>();
  for (const { rolls: checkRolls, pools } of new Map(outcomes.map((each) => [each.pools, each])).values()) {
    for (const { rolls, draws } of answersIn(pools).filter(affectsAny)) {
      for (const { result, fates } of draws) {
        if (fates.length === 0 || fates[0]?.overLimit) continue;
        const known = reached.get(result) ?? describe(rules, type, result, fates[0]?.effect);
        distinct(rolls, distinct(checkRolls, known.rolls));
        reached.set(result, known);
      }
    }
  }
  return [...reached.values()];
}

function describe(rules: Rules, type: TabulatedType, result: Result, effect: string | undefined): Reached {
  const [rolls, { status = 'damaged', save } = {}] = lowestFall(type.reading, () => {
    result.damage?.evaluate(type.reading);
    return effect === undefined ? undefined : effectFor(rules, type, effect);
  });
  return { type, result, effect, status, saves: !!save, rolls };
}

/** A run of checks with one result. A run that fails has no status. */
interface Band {
  from: number;
  to: number;
  status: string | undefined;
  pool: string;
}

function joinBands(bands: readonly Band[]): Band[] {
  const runs = runsOf(bands, (a, b) => a.status === b.status && a.pool === b.pool);
  return runs.map((run) => ({ ...run[0], to: lastOf(run).to }));
}

function bandWords(bands: readonly Band[]): string {
  const byPool = new Map<string, string[]>();
  for (const [index, { from, to, status, pool }] of bands.entries()) {
    if (!status) continue;
    const upTo = index === bands.length - 1 ? '+' : `${from < 0 ? ' to ' : '–'}${signed(to)}`;
    const range = bands.length === 1 ? '' : ` on ${signed(from)}${from === to ? '' : upTo}`;
    byPool.set(pool, [...(byPool.get(pool) ?? []), status + range]);
  }
  return [...byPool].map(([pool, ways]) => `${ways.join(', ')}: ${pool}`).join('; ');
}

/** Where types are only Hit Dice, neighbours that look alike share a row: "1–3 HD". */
function joinedByHitDice(rows: readonly ColumnRow[]): ColumnRow[] {
  return runsOf(rows, (a, b) => a.needs === b.needs && a.effects === b.effects).map((run) => {
    const [row] = run;
    const from = rows.indexOf(row) + 1;
    if (lastOf(run) === rows.at(-1) && !row.effects) return { ...row, title: `${from}+ HD` };
    return run.length === 1 ? row : { ...row, title: `${from}–${from + run.length - 1} HD` };
  });
}
