// A ruleset ready to play. `schema.ts` has the same things as they are written in a file.

import type { CreatureType } from '../core/creature.ts';
import type { Action, Manner, Phase, Status } from '../core/effect.ts';
import type { Path } from '../core/errors.ts';
import type { Need } from '../core/turner.ts';
import type { Evaluate } from '../dice/evaluate.ts';
import type { Condition, Quantity } from '../dice/expression.ts';
import type { Catalogue } from './catalogue.ts';
import type { Stage, Subject } from './formula-names.ts';
import type { Merged } from './merge.ts';
import type { Band } from './number-ranges.ts';
import type { Row } from './rows.ts';
import type { Ruleset } from './schema.ts';
import type { Scope } from './scope.ts';
import type { Holder, Statistic } from './statistics.ts';
import type { Cell, ChangedCell, Table } from './table.ts';

export interface Compiled<Node, Value> {
  text: string;
  expression: Node;
  /** The latest step of an attempt that it draws on. */
  stage: Stage;
  /** It draws on something that differs from one creature to the next. */
  seesCreature: boolean;
  /** Every name and subject that it draws on, through values too, in lower case. */
  uses: ReadonlySet<string>;
  /** Its size once its values are written out. */
  steps: number;
  evaluate: Evaluate<Scope, Value>;
}
export type Formula = Compiled<Quantity, number>;
export type Test = Compiled<Condition, boolean>;

export interface NamedRoll {
  name: string;
  index: number;
  /** It is made once for each of these. */
  per: 'attempt' | 'row' | 'creature';
  formula: Formula;
}

/** A creature takes the first result that applies to it and that the pool has room for. */
export interface Result {
  name: string;
  when: Test;
  /** The name of an effect. A result with none only deals damage. */
  effect: string | undefined;
  damage: Formula | undefined;
  /** The size of its pool. */
  within: Formula;
  atLeast: number;
  /** Which pool it draws on. The main one is 0. */
  pool: number;
  /** Each row has that pool afresh. */
  perRow: boolean;
  rule: string | undefined;
}

/** From the name of an effect to the one that is given in its place. */
export type Swaps = ReadonlyMap<string, string>;

/** An exception to the table. */
export interface Case {
  name: string;
  when: Test;
  level: Formula | undefined;
  check: Formula | undefined;
  cell: Cell | undefined;
  target: Formula | undefined;
  atMost: Formula | undefined;
  instead: Swaps | undefined;
  /** What a saving throw does, by the name of the effect. */
  saves: ReadonlyMap<string, string> | undefined;
  says: string | undefined;
  rule: string | undefined;
}

/** How long something lasts. With neither, it has no set time. */
export interface Duration {
  rounds: Formula | undefined;
  time: { amount: Formula; unit: 'turns' | 'hours' | 'days' } | undefined;
}

export const EFFECT_ENDINGS = [
  'harm',
  'attack',
  "turner's attack",
  'harm to any',
  'turner down',
  'other action',
] as const;
export const BAR_ENDINGS = ['return', 'short rest', 'long rest'] as const;

/** What an effect is, how long it lasts and what ends it. */
export interface EffectRule extends Duration {
  name: string;
  status: Status;
  manner: Manner | undefined;
  /** Other forms of it, each of which takes its place when its condition holds. */
  forms: { when: Test; effect: EffectRule }[];
  /** Its commander can start its time afresh. */
  renewable: boolean;
  endsOn: readonly (typeof EFFECT_ENDINGS)[number][];
  /** It ends if the priest comes nearer than this many feet. */
  brokenWithin: number | undefined;
  /** A creature under it can be tried again. */
  again: boolean;
  newSave: { when: Test; every: 'round' | 'day' } | undefined;
  /** The effects that it becomes when the creature is cornered, and when its time is up. */
  cornered: string | undefined;
  next: string | undefined;
  /** The statistics that it gives the creature, in place of changing its state. */
  sets: Readonly<Record<string, Formula>> | undefined;
  friendly: Test | undefined;
  says: string | undefined;
  rule: string | undefined;
}

/** Who can act on one type of creature, and the row that it takes. */
export interface Target {
  when: Test;
  row: string | undefined;
  /** By Hit Dice, or by a paladin's level. */
  rows: readonly { band: Band; value: string }[];
}

export interface Command {
  when: Test;
  verb: Action;
  instead: Swaps;
  limit: Formula | undefined;
  cost: Formula;
  /** The effect for those that he has no room to hold. */
  overLimit: string | undefined;
}

/** After which attempts a priest may not try again, on whom, and for how long. */
export interface Bars extends Duration {
  when: Test;
  whom: 'all present' | 'in sight' | 'in reach' | 'everyone';
  endsOn: readonly (typeof BAR_ENDINGS)[number][];
}

/** Countering is an attempt on those that the other side has affected, under rules whose one result frees them. */
export interface Counter {
  rules: Rules;
  undoes: readonly Status[];
  /** The rounds that a freed creature loses. */
  powerless: number;
  reversible: boolean;
  /** After such an attempt or counter, the priest may not counter on the same creatures. */
  barredWhen: Test | undefined;
}

export interface Option {
  name: string;
  says: string | undefined;
  rule: string | undefined;
  /** The default comes first. */
  choices: readonly string[];
  chosen: string;
}

/** Plain data from which the same rules can be made again. */
export interface RulesReference {
  /** A built-in id, or the name of a house rule. */
  id: string;
  name: string;
  source: string | Ruleset;
  /** The options that were set to other than their default. */
  chosen: Readonly<Record<string, string>>;
}

/** Parents merged, options applied, formulas compiled. */
export interface Rules extends RulesReference {
  reference: RulesReference;
  about: string | undefined;
  options: readonly Option[];
  /** The whole ruleset as one document. */
  merged: Merged<Ruleset>;
  /** The rulesets that it was merged from, eldest first. */
  lineage: readonly Ruleset[];
  /** Every formula, and where in `merged` it stands. */
  formulas: readonly { path: Path; formula: Formula | Test }[];

  statistics: Record<Holder, readonly Statistic[]>;
  /** The level at which each class turns. */
  classes: ReadonlyMap<string, Formula>;
  fromLevel: ReadonlyMap<string, number>;
  needs: readonly Need[];
  uses: Formula | undefined;
  /** How many of the day's uses may go on attempts under these options. */
  perDay: number;
  /** How many uses each kind of rest restores. */
  rests: Record<'short' | 'long', Formula | undefined>;
  mayMove: boolean;
  mayAim: boolean;
  attack: boolean;
  phase: Phase | undefined;
  /** How far each round moves the clock. It is 0 where rounds and hours are counted apart. */
  roundSeconds: number;
  reach: { feet: Formula | undefined; arc: number };

  catalogue: Catalogue;
  rows: readonly Row[];
  bonusWorthADie: number;
  /** A creature's row is not enough: its Hit Dice must be known too. */
  weighsHitDice: boolean;
  targets: Partial<Record<CreatureType | 'paladin', Target>>;
  auras: readonly { name: string; from: Test; feet: number }[];
  /** Set where a master shields those who serve him. It says who leads when nobody is named. */
  leaders: Test | undefined;

  /** A ruleset has a table or a target. */
  table: Table | undefined;
  target: Formula | undefined;
  changedCells: readonly ChangedCell[];
  symbols: ReadonlyMap<string, string>;
  /** The last level worth showing where there is no table. */
  levels: number;
  cases: readonly Case[];

  /** All three by name in lower case. `values` also holds `check` and `margin` as the ruleset wrote them. */
  rolls: ReadonlyMap<string, NamedRoll>;
  values: ReadonlyMap<string, Formula>;
  names: ReadonlyMap<string, Evaluate<Scope, number>>;
  subjects: readonly Subject[];
  /** How many of the rolls are made for each row, and for each creature. */
  rollsPer: Record<'row' | 'creature', number>;
  check: Formula;
  margin: Formula;
  /** Set where the check is the creature's own saving throw. It is what that is called. */
  savingThrow: string | undefined;
  pool: {
    cost: Formula;
    order: 'weakest' | 'hit dice' | 'closest';
    ifShort: 'skip' | 'stop' | 'stop after the row';
    /** The name of each pool that a result draws on. */
    names: readonly string[];
  };
  results: readonly Result[];
  dealsDamage: boolean;
  /** These are the rules of a counter, which goes by its own condition even on a dash. */
  isCounter: boolean;

  effects: ReadonlyMap<string, EffectRule>;
  /** The names of those that put a creature under the priest's command. */
  holdingEffects: readonly string[];
  command: Command | undefined;
  bars: Bars | undefined;
  counter: Counter | undefined;

  sheet: { figures: ReadonlyMap<string, Formula>; reads: string | undefined } | undefined;
  sections: readonly string[];
  /** From a topic, such as `reach` or `bars`, to the number of the rule that settles it. */
  cites: ReadonlyMap<string, string>;
  /** The keys whose content is a choice made where the books are silent. */
  rulings: Partial<Record<keyof NonNullable<Ruleset['rulings']>, { rule: string | undefined; when: Test }>>;
  /** From a rule's number to a line worth saying after each attempt. */
  reminders: ReadonlyMap<string, string>;
}
