// What the table and its special cases say of one creature, before any die is thrown.

import { type Creature, NEVER } from '../core/creature.ts';
import type { Action } from '../core/effect.ts';
import { UNLIMITED } from '../rules/formula-names.ts';
import { inBand } from '../rules/number-ranges.ts';
import type { Case, Result, Rules } from '../rules/rules.ts';
import { Scope } from '../rules/scope.ts';
import { type Cell, cellAt, DASH, numberCell } from '../rules/table.ts';

export class Reading extends Scope {
  /** The cell that the table gave, before any special case replaced it. */
  printed: Cell = DASH;
  cases: Case[] = [];
  /** What one such creature takes from the pool. */
  cost = 1;
  /** The most of its row that one attempt affects. */
  atMost = UNLIMITED;
}

/** What is true of a creature because of where it stands in the fight. */
export type Circumstances = Pick<Scope, 'serves' | 'auras' | 'turningCheck'>;

/** Reads `creature` for the priest of `scope`. */
export function readCreature(rules: Rules, scope: Scope, creature: Creature, circumstances?: Circumstances): Reading {
  const reading = new Reading(scope.context, scope.level + creature.levelModifier, creature);
  if (circumstances) {
    reading.serves = circumstances.serves;
    reading.auras = circumstances.auras;
    reading.turningCheck = circumstances.turningCheck;
  }
  reading.action = actionOn(rules, reading);
  for (const each of rules.cases) {
    if (!each.level || !each.when.evaluate(reading)) continue;
    reading.level = Math.floor(each.level.evaluate(reading));
    reading.cases.push(each);
  }
  reading.printed = cellFor(rules, reading);
  setCell(reading, reading.printed);
  if (creature.row === NEVER) return reading;

  for (const each of rules.cases) {
    if (each.level ? reading.cases.includes(each) : each.when.evaluate(reading)) applyCase(each, reading);
  }
  const { modifier } = scope.context.turner;
  if (rules.savingThrow) {
    // The creature rolls, so what helps the priest raises the number needed or comes off the roll.
    reading.adjustment = 0 - reading.adjustment - creature.modifier;
    if (reading.target !== null) reading.target += modifier;
  } else reading.adjustment += modifier + creature.modifier;
  reading.cost = Math.max(1, Math.floor(rules.pool.cost.evaluate(reading)));
  return reading;
}

/** The same reading for one creature of the group, who makes rolls of its own. */
export function readingForOne(reading: Reading, id: string): Reading {
  return Object.assign(new Reading(reading.context, reading.level), reading, { own: { id, rolled: [] } });
}

/** A.1, A.9: paladins never command, and are never commanded. */
export function actionOn({ command }: Rules, scope: Scope): Action {
  const paladinInvolved = scope.context.turner.class === 'paladin' || scope.creature.paladin;
  return command && !paladinInvolved && command.when.evaluate(scope) ? command.verb : 'turn';
}

/** A.8: the effect that a result has on this creature, once the special cases and commanding have had their say. */
export function effectOf(
  { command }: Rules,
  { cases, action }: { cases: readonly Case[]; action: Action },
  result: Pick<Result, 'effect'>,
): string | undefined {
  let { effect } = result;
  if (effect === undefined) return undefined;
  for (let each = 0; each < cases.length; each++) effect = cases[each]?.instead?.get(effect) ?? effect;
  return action === 'turn' ? effect : (command?.instead.get(effect) ?? effect);
}

function cellFor({ changedCells, table, target }: Rules, scope: Scope): Cell {
  const { level, creature } = scope;
  if (level < 1 || creature.row === NEVER) return DASH;
  for (const { row, levels, cell } of changedCells) if (row === creature.row && inBand(levels, level)) return cell;
  if (table) return cellAt(table, creature.row ?? '', level);
  return target ? numberCell(target.evaluate(scope)) : DASH;
}

function setCell(reading: Reading, cell: Cell): void {
  reading.cell = cell;
  reading.target = cell.kind === 'number' ? cell.target : null;
}

function applyCase(special: Case, reading: Reading): void {
  if (!special.level) reading.cases.push(special);
  if (special.cell && reading.level >= 1) setCell(reading, special.cell);
  if (special.target && reading.cell.kind !== 'dash') reading.target = special.target.evaluate(reading);
  if (special.check) reading.adjustment += special.check.evaluate(reading);
  if (special.atMost) reading.atMost = Math.min(reading.atMost, Math.floor(special.atMost.evaluate(reading)));
}
