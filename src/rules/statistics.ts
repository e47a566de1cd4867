// The numbers and tags that a ruleset declares for a priest or a creature, and how given values are read against them.

import { parseAlignment } from '../core/alignment.ts';
import type { Creature, Stats } from '../core/creature.ts';
import { atPath, InputError, oneOf, quote, wholeNumber } from '../core/errors.ts';
import { checkFields, describeValue, FIELDS } from '../core/fields.ts';
import { LIMITS } from '../core/limits.ts';
import { isMapping, type Mapping } from '../core/mapping.ts';
import { CLASSES, type Turner, type TurnerSpec } from '../core/turner.ts';
import { capitalised, spacedOut } from '../core/words.ts';
import type { Merged } from './merge.ts';
import type { Formula, Rules } from './rules.ts';
import type { Mechanics } from './schema.ts';
import { makeContext, Scope } from './scope.ts';

export interface Statistic {
  /** As files and formulas spell it: "wisSave". */
  name: string;
  /** As a form shows it: "Wisdom save". */
  label: string;
  /** Other labels that it has in stat blocks and rosters. */
  aliases: readonly string[];
  /** A tag is true or false. */
  kind: 'number' | 'tag';
  /** With neither of these, it must be given wherever the rules use it. */
  default: number | boolean | undefined;
  estimate: Formula | undefined;
  min: number;
  max: number;
  /** These rules take notice of it. An interface offers only those that they do. */
  isUsed: boolean;
}

export type Holder = keyof typeof FIELDS;

/** A roll or a value of the same name wins, since an heir may know nothing of the statistic. */
export function declaredStatistics(written: Merged<Mechanics>, holder: Holder): Statistic[] {
  const shadowed = Object.keys({ ...written.rolls, ...written.values }).map((name) => name.toLowerCase());
  return Object.entries(written[holder] ?? {}).flatMap(([name, entry]): Statistic[] => {
    if (shadowed.includes(name.toLowerCase())) return [];
    if (Object.keys(FIELDS[holder]).some((field) => field.toLowerCase() === name.toLowerCase())) {
      const who = holder === 'turner' ? 'priest' : holder;
      throw new InputError(`Every ${who} has ${quote(name)} already. Choose another name.`, {}, [holder, name]);
    }
    const {
      label,
      aliases = [],
      default: usual,
      min = -1e6,
      max = 1e6,
    } = isMapping(entry) ? entry : { default: entry };
    const kind = typeof usual === 'boolean' ? 'tag' : 'number';
    const names = { name, label: label ?? capitalised(spacedOut(name)), aliases };
    return [{ ...names, kind, default: usual, estimate: undefined, min, max, isUsed: false }];
  });
}

/** Each statistic from the first of `sources` that has it, or else its default. */
export function statsFrom(statistics: readonly Statistic[], ...sources: (Mapping | undefined)[]): Stats {
  const stats: Record<string, number | boolean> = {};
  for (const statistic of statistics) {
    const { name } = statistic;
    const given = sources.find((source) => source?.[name] != null)?.[name];
    const value = given === undefined ? statistic.default : atPath([name], () => readStatistic(statistic, given));
    if (value !== undefined) stats[name] = value;
  }
  return stats;
}

/** A number may be written as a book prints it: "+3", "1/4". A tag holds if it is true or any number above 0. */
function readStatistic({ label, kind, min, max }: Statistic, given: unknown): number | boolean {
  if (kind === 'tag' && (typeof given === 'boolean' || typeof given === 'number')) return Number(given) > 0;
  const [, top, bottom = 1] = /^([+-]?\d+(?:\.\d+)?)(?:\/(\d+))?$/.exec(String(given).trim()) ?? [];
  const value = Number(top) / Number(bottom);
  if (kind === 'number' && value >= min && value <= max) return value;
  const wanted = kind === 'tag' ? 'true or false' : Number.isFinite(value) ? `from ${min} to ${max}` : 'a number';
  throw new InputError(`${label} must be ${wanted}, not ${describeValue(given)}.`);
}

/** A priest or a creature without the statistics that only other rules know, for one that moves between rulesets. */
export function knownTo<Spec extends object>(rules: Rules, holder: Holder, spec: Spec): Spec {
  // Turn resistance is a yes or no in one game and a number in another, and a yes says nothing of the number.
  const isKnown = ([key, value]: [string, unknown]): boolean =>
    Object.hasOwn(FIELDS[holder], key) ||
    rules.statistics[holder].some(({ name, kind }) => name === key && (kind === 'tag' || typeof value !== 'boolean'));
  return Object.fromEntries(Object.entries(spec).filter(isKnown)) as Spec;
}

/** Works out those of a creature's statistics that the rules use, that nobody gave, and that have a formula. */
export function withEstimates(rules: Rules, creature: Creature): Creature {
  const missing = rules.statistics.creature.filter(
    ({ name, isUsed, estimate }) => isUsed && estimate && creature.stats[name] === undefined,
  );
  if (missing.length === 0 || !creature.hd) return creature;
  const scope = new Scope(makeContext(makeTurner(rules, { level: 1 })), 1, creature);
  const estimates = Object.fromEntries(missing.map(({ name, estimate }) => [name, estimate?.evaluate(scope)]));
  return { ...creature, stats: { ...creature.stats, ...estimates }, estimated: Object.keys(estimates) };
}

/** The statistics that the rules use and that have no value here. */
export function missingStatistics(statistics: readonly Statistic[], stats: Stats): Statistic[] {
  const missing: Statistic[] = [];
  for (const each of statistics) if (each.isUsed && stats[each.name] === undefined) missing.push(each);
  return missing;
}

/** Every class that may be named, those that cannot turn included. */
export function classNames({ classes }: Pick<Rules, 'classes'>): string[] {
  return [...new Set([...CLASSES, ...classes.keys()])];
}

export function makeTurner(rules: Rules, spec: TurnerSpec): Turner {
  checkFields(spec, FIELDS.turner, rules.statistics.turner, 'level');
  const isPriest = spec.class?.trim().toLowerCase() === 'priest' && !rules.classes.has('priest');
  return {
    id: spec.id ?? 'turner',
    name: spec.name,
    level: wholeNumber('The level', spec.level, 1, LIMITS.level),
    class: spec.class === undefined || isPriest ? 'cleric' : oneOf('class', spec.class, classNames(rules)),
    alignment: spec.alignment === undefined ? 'NG' : parseAlignment(spec.alignment),
    commands: spec.commands ?? false,
    stats: statsFrom(rules.statistics.turner, spec),
    modifier: wholeNumber('The modifier', spec.modifier ?? 0, -LIMITS.modifier, LIMITS.modifier),
    levelModifier: wholeNumber('The level modifier', spec.levelModifier ?? 0, -LIMITS.level, LIMITS.level),
    uses: spec.uses === undefined ? undefined : wholeNumber('Uses', spec.uses, 0, Number.MAX_SAFE_INTEGER),
    hands: spec.hands ?? true,
    speech: spec.speech ?? true,
    symbol: spec.symbol ?? true,
  };
}
