// Compiles the formulas of one ruleset, giving each name its meaning and refusing those that have no value yet.

import { atPath, InputError, type Path, quote, unknownName } from '../core/errors.ts';
import { normalName } from '../core/words.ts';
import { compileCondition, compileDice, compileQuantity, type Evaluate, type Meanings } from '../dice/evaluate.ts';
import { type Condition, type Expression, sizeOf, throwsIn } from '../dice/expression.ts';
import { parseCondition } from '../dice/parse-formula.ts';
import { isLater, type OwnWords, type Stage, type Subject, subjects, variables } from './formula-names.ts';
import { readQuantity } from './lookup-tables.ts';
import type { Merged } from './merge.ts';
import type { Compiled, Formula, NamedRoll, Test } from './rules.ts';
import type { Mechanics, WrittenQuantity } from './schema.ts';
import type { Scope } from './scope.ts';

type Written = Merged<WrittenQuantity>;

export const USUAL_MARGIN = 'check - target';

/** Values may name values, so a short file could otherwise spell out a vast sum. */
const MOST_STEPS = 5_000;
const DEEPEST_VALUES = 30;
const MIDDLING = 10;
const ONE_HANDFUL =
  'Put the dice of one roll side by side, like 1d6 + 1d4 + 2. To do more with them than add, give each its own name.';
const PER = /\s+(?:per|for each)\s+(attempt|row|creature)\s*$/i;

/** Names that have a value only in some places. Under `values` they wait to see who names them. */
const ONLY_WHERE: readonly [name: string, hasValue: (key: string) => boolean, reason: string][] = [
  ['turningcheck', (key) => key === 'counter', '"turningCheck" has a value only under "counter".'],
  [
    'action',
    (key) => !['targets', 'auras', 'shielding', 'command', 'creature'].includes(key),
    '"action" is not yet known at this step.',
  ],
];

/** What a name stands for. */
interface Meaning {
  read: Evaluate<Scope, number>;
  stage: Stage;
  seesCreature: boolean;
  uses: ReadonlySet<string>;
  steps: number;
}

export class Formulas {
  /** By name in lower case, as formulas are read. */
  readonly rolls = new Map<string, NamedRoll>();
  readonly values = new Map<string, Formula>();
  readonly names = new Map<string, Evaluate<Scope, number>>();
  readonly all: { path: Path; formula: Formula | Test }[] = [];
  readonly check: Formula;
  readonly margin: Formula;
  readonly subjects: readonly Subject[];

  /** A name is defined when it is first met, so they may be written in any order. */
  private readonly definitions = new Map<string, { name: string; define: () => Meaning }>();
  private readonly meanings = new Map<string, Meaning>();
  private readonly underWay: string[] = [];

  constructor(mechanics: Merged<Mechanics>, words: OwnWords) {
    this.subjects = subjects(words);
    for (const { name, stage, read } of variables(words)) {
      this.declare([stage, name], () => ({
        read,
        stage,
        seesCreature: isOfCreature(stage),
        uses: new Set(),
        steps: 1,
      }));
    }
    this.declare(['check'], () => this.defineCheck(mechanics.check ?? 'roll'));
    this.declare(['margin'], () => this.defineMargin(mechanics.margin ?? USUAL_MARGIN));
    const rolls = Object.entries(mechanics.rolls ?? {}).map(([name, written]) => {
      const per = ((typeof written === 'string' && PER.exec(written)?.[1]?.toLowerCase()) ||
        'attempt') as NamedRoll['per'];
      return { name, per, dice: typeof written === 'string' ? written.replace(PER, '') : written };
    });
    // Rolls for each row come last, so that the next row's can follow them.
    rolls.sort((a, b) => Number(a.per === 'row') - Number(b.per === 'row'));
    rolls.forEach(({ name, per, dice }, index) => {
      this.declare(['rolls', name], () => this.defineRoll({ name, index, per } as NamedRoll, dice));
    });
    for (const [name, written] of Object.entries(mechanics.values ?? {})) {
      this.declare(['values', name], () => this.defineValue(name, written));
    }
    this.check = this.quantity([], 'check', 'dice');
    this.margin = this.quantity([], 'margin', 'dice');
    for (const name of this.definitions.keys()) this.names.set(name, this.meaningOf(name).read);
  }

  quantity(path: Path, written: Written, latest: Stage, roll?: NamedRoll): Formula {
    return inOwnPlace(path, () => {
      const expression = readQuantity(written);
      if (throwsIn(expression) > 1) throw new InputError(ONE_HANDFUL);
      try {
        const build = (meanings: Meanings<Scope>): Evaluate<Scope, number> => compileQuantity(expression, meanings);
        return this.listed(path, this.compile(expression, written, latest, roll, build));
      } catch (error) {
        const isOwn = error instanceof InputError && error.path.length === 0;
        if (isOwn && typeof written === 'object') this.failAtEntry(written, latest, roll);
        throw error;
      }
    });
  }

  /** The formula under `key` of the section at `path`, if there is one. */
  optional<Key extends string>(
    path: Path,
    section: Partial<Record<NoInfer<Key>, Written>> | undefined,
    key: Key,
    latest: Stage,
  ): Formula | undefined {
    const written = section?.[key];
    return written === undefined ? undefined : this.quantity([...path, key], written, latest);
  }

  condition(path: Path, written: string, latest: Stage): Test {
    return inOwnPlace(path, () => {
      const expression: Condition = parseCondition(written);
      const build = (meanings: Meanings<Scope>): Evaluate<Scope, boolean> => compileCondition(expression, meanings);
      return this.listed(path, this.compile(expression, written, latest, undefined, build));
    });
  }

  /** A higher check gives a lower margin. */
  get isRollUnder(): boolean {
    const meanings: Meanings<number> = {
      name: ({ name }) => {
        const value = this.values.get(name);
        if (name === 'check') return (check) => check;
        return value ? compileQuantity(value.expression, meanings) : () => MIDDLING;
      },
      is: () => () => false,
      dice: () => () => MIDDLING,
    };
    const margin = meanings.name({ op: 'name', name: 'margin' });
    try {
      return margin(2 * MIDDLING) < margin(1);
    } catch {
      // It divides by zero at these made-up numbers, which says nothing of real ones.
      return false;
    }
  }

  /** A small table is compiled as one formula. To say which entry is at fault, each is tried alone. */
  private failAtEntry(table: Exclude<Written, string | number>, latest: Stage, roll: NamedRoll | undefined): void {
    for (const [by, entries] of Object.entries(table)) {
      for (const [key, value] of Object.entries(entries)) {
        this.quantity([by, key], value, latest, roll);
        const subject = { byRow: 'row', byCell: 'cell' }[by];
        if (subject && key !== 'otherwise') atPath([by, key], () => this.subjectOf(subject, [normalName(key)]));
      }
    }
  }

  private listed<T extends Formula | Test>(path: Path, formula: T): T {
    const key = String(path[0] ?? 'values');
    for (const [name, hasValue, reason] of key === 'values' ? [] : ONLY_WHERE) {
      if (formula.uses.has(name) && !hasValue(key)) throw new InputError(reason);
    }
    if (path.length > 0) this.all.push({ path, formula });
    return formula;
  }

  private compile<Node extends Expression, Value>(
    expression: Node,
    written: Written,
    latest: Stage,
    roll: NamedRoll | undefined,
    build: (meanings: Meanings<Scope>) => Evaluate<Scope, Value>,
  ): Compiled<Node, Value> {
    const found = { stage: 'turner' as Stage, seesCreature: false, uses: new Set<string>(), steps: sizeOf(expression) };
    const note = (name: string, stage: Stage, column: number | undefined): void => {
      if (isLater(stage, latest)) throw new InputError(tooEarly(name, stage, roll), { column });
      if (isLater(stage, found.stage)) found.stage = stage;
      found.uses.add(name);
    };
    const meanings: Meanings<Scope> = {
      name: ({ name, column }) => {
        const meaning = this.meaningOf(name, column);
        note(name, meaning.stage, column);
        for (const used of meaning.uses) found.uses.add(used);
        found.steps += meaning.steps;
        found.seesCreature ||= meaning.seesCreature;
        return meaning.read;
      },
      is: ({ subject, words, column }) => {
        const { stage, test, statistics } = this.subjectOf(subject, words, column);
        note(subject, stage, column);
        found.seesCreature ||= isOfCreature(stage);
        for (const word of words) if (statistics?.includes(word)) found.uses.add(word);
        return words.map(test).reduce((left, right) => (scope) => left(scope) || right(scope));
      },
      dice: (node) => {
        if (!roll) throw new InputError('Dice go under "rolls". Give them a name there, and use that name here.');
        const diceFor = compileDice(node, meanings);
        return (scope) => scope.context.dice(roll, diceFor(scope), scope);
      },
    };
    const evaluate = build(meanings);
    if (found.steps > MOST_STEPS) throw new InputError('This formula is too large once its values are written out.');
    const text = typeof written === 'object' ? JSON.stringify(written) : String(written);
    return { text, expression, evaluate, ...found };
  }

  private declare(path: Path, define: () => Meaning): void {
    const name = String(path.at(-1));
    if (!/^(?!d\d+$)[a-z_]\w*$/i.test(name) || name === 'counts') {
      throw new InputError(
        `${quote(name)} cannot be a name. Use letters and digits, like "nearMiss", and nothing that looks like dice.`,
        {},
        path,
      );
    }
    if (this.definitions.has(name.toLowerCase())) {
      const hint = name === 'check' && path[0] === 'rolls' ? ' The dice of the check are named "roll".' : '';
      throw new InputError(`The name ${quote(name)} is taken.${hint}`, {}, path);
    }
    this.definitions.set(name.toLowerCase(), { name, define });
  }

  private meaningOf(name: string, column?: number): Meaning {
    const known = this.meanings.get(name);
    if (known) return known;
    const definition = this.definitions.get(name);
    if (!definition) {
      const names = [...this.definitions.values()].map((each) => each.name);
      throw new InputError(unknownName('name', name, names), { column });
    }
    if (this.underWay.includes(name) || this.underWay.length > DEEPEST_VALUES) {
      throw new InputError(`These names depend on each other in a circle: ${[...this.underWay, name].join(' > ')}.`, {
        column,
      });
    }
    this.underWay.push(name);
    const meaning = definition.define();
    this.underWay.pop();
    this.meanings.set(name, meaning);
    return meaning;
  }

  /** What stands before "is", provided that each of `words` may stand after it. */
  private subjectOf(name: string, words: readonly string[], column?: number): Subject {
    const subject = this.subjects.find((each) => each.name === name);
    const names = this.subjects.map((each) => each.name);
    if (!subject) throw new InputError(unknownName('word before "is":', name, names), { column });
    const stray = subject.words && words.find((word) => !subject.words?.includes(word));
    if (stray) throw new InputError(unknownName(`word after "${name} is":`, stray, subject.words ?? []), { column });
    return subject;
  }

  private defineValue(name: string, written: Written): Meaning {
    const formula = this.quantity(['values', name], written, 'afterwards');
    this.values.set(name.toLowerCase(), formula);
    return { ...formula, read: formula.evaluate };
  }

  private defineRoll(roll: NamedRoll, written: Written): Meaning {
    roll.formula = this.quantity(['rolls', roll.name], written, 'cell', roll);
    this.rolls.set(roll.name.toLowerCase(), roll);
    const {
      index,
      formula: { evaluate },
    } = roll;
    const reads: Record<NamedRoll['per'], Evaluate<Scope, number>> = {
      attempt: (scope) => (scope.context.rolled[index] ??= evaluate(scope)),
      row: (scope) => (scope.context.rolled[index + scope.rowOffset] ??= evaluate(scope)),
      creature: (scope) => ((scope.own?.rolled ?? [])[index] ??= evaluate(scope)),
    };
    return { ...roll.formula, stage: 'dice', seesCreature: roll.per !== 'attempt', read: reads[roll.per] };
  }

  private defineCheck(written: Written): Meaning {
    const formula = this.quantity(['check'], written, 'dice');
    this.values.set('check', formula);
    const { evaluate } = formula;
    return { ...formula, stage: 'dice', seesCreature: true, read: (scope) => evaluate(scope) + scope.adjustment };
  }

  /** A dash always fails, and an automatic cell just succeeds; neither asks for a roll. */
  private defineMargin(written: Written): Meaning {
    const formula = this.quantity(['margin'], written, 'dice');
    this.values.set('margin', formula);
    const { evaluate } = formula;
    const read = (scope: Scope): number => {
      if (scope.target !== null) return evaluate(scope);
      return scope.cell.kind === 'dash' ? -Infinity : 0;
    };
    return { ...formula, stage: 'dice', seesCreature: true, read };
  }
}

function tooEarly(name: string, stage: Stage, roll: NamedRoll | undefined): string {
  const reason = `${quote(name)} is not yet known at this step.`;
  if (!roll || stage !== 'dice') return reason;
  const sum = `rolls: { die: 1d6 } and values: { ${roll.name}: die + ${name} }`;
  return `${reason} Keep a roll to its dice, and do the sum under "values", like ${sum}.`;
}

function isOfCreature(stage: Stage): boolean {
  return stage === 'creature' || stage === 'cell';
}

/** A fault in a value is the value's, not that of the formula that happened to name it first. */
function inOwnPlace<T>(path: Path, work: () => T): T {
  try {
    return work();
  } catch (error) {
    const placed =
      error instanceof InputError && ['values', 'rolls', 'check', 'margin'].includes(String(error.path[0]));
    return atPath(placed ? [] : path, () => {
      throw error;
    });
  }
}
