import { InputError } from '../core/errors.ts';
import { type Dice, makeDice } from './dice.ts';
import type { Condition, Expression, FunctionName, Quantity } from './expression.ts';

export type Evaluate<Scope, Value> = (scope: Scope) => Value;

type Node<Op> = Extract<Expression, { op: Op }>;

/** What the names, the "is" tests and the dice of a formula mean. */
export interface Meanings<Scope> {
  name(node: Node<'name'>): Evaluate<Scope, number>;
  is(node: Node<'is'>): Evaluate<Scope, boolean>;
  dice(node: Node<'dice'>): Evaluate<Scope, number>;
}

/** Turns a formula into a plain function, once, so that odds can call it by the million. */
export function compileQuantity<Scope>(node: Quantity, meanings: Meanings<Scope>): Evaluate<Scope, number> {
  switch (node.op) {
    case 'number': {
      const { value } = node;
      return () => value;
    }
    case 'name':
      return meanings.name(node);
    case 'dice':
      return meanings.dice(node);
    case 'call':
      return compileCall(node, meanings);
    case 'if': {
      const when = compileCondition(node.when, meanings);
      const yes = compileQuantity(node.yes, meanings);
      const no = compileQuantity(node.no, meanings);
      return (scope) => (when(scope) ? yes(scope) : no(scope));
    }
  }
  const left = compileQuantity(node.left, meanings);
  const right = compileQuantity(node.right, meanings);
  switch (node.op) {
    case '+':
      return (scope) => left(scope) + right(scope);
    case '-':
      return (scope) => left(scope) - right(scope);
    case '*':
      return (scope) => left(scope) * right(scope);
    case '/':
      return (scope) => divide(left(scope), right(scope));
  }
}

function divide(dividend: number, divisor: number): number {
  if (divisor === 0) throw new InputError(`A formula of this ruleset divides ${dividend} by zero.`);
  return dividend / divisor;
}

const CALLS: Record<FunctionName, (...values: number[]) => number> = {
  min: Math.min,
  max: Math.max,
  floor: Math.floor,
  ceil: Math.ceil,
  abs: Math.abs,
  // Halves round away from zero, as they do in a spreadsheet.
  round: (value) => Math.sign(value) * Math.round(Math.abs(value)),
  mod: (score) => Math.floor((score - 10) / 2),
};

function compileCall<Scope>(node: Node<'call'>, meanings: Meanings<Scope>): Evaluate<Scope, number> {
  const args = node.args.map((arg) => compileQuantity(arg, meanings));
  const apply = CALLS[node.name];
  const [only] = args;
  if (only && args.length === 1) return (scope) => apply(only(scope));
  return args.reduce((left, right) => (scope) => apply(left(scope), right(scope)));
}

export function compileCondition<Scope>(node: Condition, meanings: Meanings<Scope>): Evaluate<Scope, boolean> {
  switch (node.op) {
    case 'truth': {
      const { value } = node;
      return () => value;
    }
    case 'is':
      return meanings.is(node);
    case 'compare':
      return compileComparison(node, meanings);
    case 'not': {
      const of = compileCondition(node.of, meanings);
      return (scope) => !of(scope);
    }
  }
  const left = compileCondition(node.left, meanings);
  const right = compileCondition(node.right, meanings);
  return node.op === 'and' ? (scope) => left(scope) && right(scope) : (scope) => left(scope) || right(scope);
}

function compileComparison<Scope>(node: Node<'compare'>, meanings: Meanings<Scope>): Evaluate<Scope, boolean> {
  const left = compileQuantity(node.left, meanings);
  if (node.right.op === 'number' && (node.how === '<' || node.how === '>=')) {
    // Small tables and most results are made of these two, so they are spared a call.
    const { value } = node.right;
    return node.how === '<' ? (scope) => left(scope) < value : (scope) => left(scope) >= value;
  }
  const right = compileQuantity(node.right, meanings);
  switch (node.how) {
    case '<':
      return (scope) => left(scope) < right(scope);
    case '<=':
      return (scope) => left(scope) <= right(scope);
    case '=':
      return (scope) => left(scope) === right(scope);
    case '!=':
      return (scope) => left(scope) !== right(scope);
    case '>=':
      return (scope) => left(scope) >= right(scope);
    case '>':
      return (scope) => left(scope) > right(scope);
  }
}

/** The number of dice may itself be a formula, as in `(level)d6`. */
export function compileDice<Scope>({ terms }: Node<'dice'>, meanings: Meanings<Scope>): Evaluate<Scope, Dice> {
  const counts = terms.map(({ count }) => compileQuantity(count, meanings));
  const countOf = (term: number, scope: Scope): number =>
    Math.max(0, Math.floor((counts[term] as Evaluate<Scope, number>)(scope)));
  const diceFor = (scope: Scope): Dice => makeDice(terms.map((term, at) => ({ ...term, count: countOf(at, scope) })));
  if (terms.every(({ count }) => count.op === 'number')) {
    const dice = diceFor(undefined as Scope);
    return () => dice;
  }
  // The odds ask for the same dice over and over.
  let last: Dice | undefined;
  return (scope) => {
    if (!last?.terms.every(({ count }, at) => count === countOf(at, scope))) last = diceFor(scope);
    return last;
  };
}
