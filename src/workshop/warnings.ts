// Things that the rules allow but their author can hardly have meant, and the line of the file to point at.

import { InputError, type Path, type Place, quote } from '../core/errors.ts';
import { gathered } from '../core/lists.ts';
import { normalName } from '../core/words.ts';
import { listed } from '../report/phrases.ts';
import { identify } from '../rules/identify.ts';
import { keyIn } from '../rules/merge.ts';
import { inBand, parseBand } from '../rules/number-ranges.ts';
import type { Result, Rules } from '../rules/rules.ts';
import type { Ruleset } from '../rules/schema.ts';
import { placeOfCell } from '../rules/table.ts';
import { isUnused } from '../rules/validate.ts';
import { drawAlike } from '../turning/pool.ts';
import { chancesByLevel, isTooLargeToSurvey, type LevelChances } from './chances-by-level.ts';

/** Something that the rules allow, but that their author can hardly have meant. */
export interface Warning extends Spot {
  kind: 'worse-with-level' | 'never-succeeds' | 'hidden' | 'too-large' | 'no-row' | 'unused';
  message: string;
}

/** Chances closer than this are the same one, rounded two ways. */
const ROUNDING = 1e-12;

/** What the survey holds still. A result that asks about one of these may well apply to someone else. */
const UNSURVEYED = /^(turner|creature|kind|action|plane|name|stars|bonus|\w+ground)$/;

/** `own` is the ruleset as its file has it, without what it inherits. */
export function warningsOf(rules: Rules, own: Ruleset): Warning[] {
  return [...poorChances(rules, own), ...undeadWithNoRow(rules, own), ...unusedNames(rules, own)];
}

function poorChances(rules: Rules, own: Ruleset): Warning[] {
  if (isTooLargeToSurvey(rules)) {
    const message = 'These dice have too many totals to try at every level, so the chances were not checked.';
    return [{ kind: 'too-large', message, ...firstWritten(own, ['rolls', 'levels']) }];
  }
  const rows = [...chancesByLevel(rules)];
  if (rows.flat().every(({ affected }) => affected === 0)) {
    const message = 'No attempt can ever succeed, at any level against any undead.';
    return [{ kind: 'never-succeeds', message, ...firstWritten(own, NEVER_SUSPECTS) }];
  }
  return [
    ...onePerPlace(rows.flatMap((row) => setbacks(rules, own, row))),
    ...(rules.table ? numbersOutOfReach(rules, own, rows.flat()) : rowsOutOfReach(rules, own, rows)),
    ...rules.results.flatMap((result) => deadResult(rules, own, result)),
  ];
}

function setbacks(rules: Rules, own: Ruleset, row: readonly LevelChances[]): Warning[] {
  return row.flatMap((now, index) => {
    const before = row[index - 1];
    const worse = (['affected', 'destroyed'] as const).find((key) => before && now[key] < before[key] - ROUNDING);
    if (!before || !worse) return [];
    const cells = before.cell && now.cell && before.cell.text !== now.cell.text;
    const message =
      `${quote(now.row)} is harder to ${worse === 'affected' ? 'turn' : 'destroy'} at level ${now.level} ` +
      `than at level ${before.level}${cells ? `: the cell goes from ${before.cell?.text} to ${now.cell?.text}` : ''}.`;
    const spot = changedCell(own, now) ?? changedCell(own, before) ?? tableCell(rules, own, now);
    return [{ kind: 'worse-with-level', message, ...(spot ?? firstWritten(own, LEVEL_SUSPECTS)) }];
  });
}

function numbersOutOfReach(rules: Rules, own: Ruleset, chances: readonly LevelChances[]): Warning[] {
  const hopeless = chances.filter(({ cell, affected }) => cell?.kind === 'number' && affected === 0);
  const [first] = hopeless;
  if (!first) return [];
  const numbers = [...new Set(hopeless.map(({ cell }) => cell?.target ?? 0))].sort((a, b) => a - b);
  const others = numbers.length > 1 ? ` The numbers that can fail on every roll are ${numbers.join(', ')}.` : '';
  const message = `No roll succeeds against ${quote(first.row)} at level ${first.level}, where the cell is ${first.cell?.text}.`;
  const spot = changedCell(own, first) ?? tableCell(rules, own, first) ?? firstWritten(own, NEVER_SUSPECTS);
  return [{ kind: 'never-succeeds', message: message + others, ...spot }];
}

/** A formula's targets run past the dice at low levels by design, so only a row that is always so is suspect. */
function rowsOutOfReach(rules: Rules, own: Ruleset, rows: readonly LevelChances[][]): Warning[] {
  const hopeless = rows.filter(
    (row) => row.every(({ affected }) => affected === 0) && row.some(({ cell }) => cell?.kind === 'number'),
  );
  if (hopeless.length === 0 || rules.rows.length === 0) return [];
  const names = hopeless.map((row) => quote(row[0]?.row ?? '')).join(', ');
  const message = `No roll succeeds against ${names} at any level up to ${rows[0]?.length}.`;
  return [{ kind: 'never-succeeds', message, ...firstWritten(own, NEVER_SUSPECTS) }];
}

function deadResult(rules: Rules, own: Ruleset, result: Result): Warning[] {
  const key = keyIn(own.results, result.name);
  if (!key || !isSurveyed(rules, result)) return [];
  const path = ['results', key, 'when'];
  const chancesWith = (results: Result[]): number[] =>
    [...chancesByLevel({ ...rules, results })].flat().map(({ affected }) => affected);
  if (result.when.expression.op !== 'truth' && chancesWith([result]).every((chance) => chance === 0)) {
    const message = `The result ${quote(result.name)} never affects anything, at any level against any undead.`;
    return [{ kind: 'never-succeeds', message, path }];
  }
  // One with a pool of its own may still reach those that the earlier ones leave.
  const earlier = rules.results
    .slice(0, rules.results.indexOf(result))
    .filter((each) => drawAlike(each, result) && isSurveyed(rules, each));
  if (earlier.length === 0) return [];
  const without = chancesWith(earlier);
  if (chancesWith([...earlier, result]).some((chance, at) => chance > (without[at] ?? 0) + ROUNDING)) return [];
  const names = listed(
    earlier.map(({ name }) => quote(name)),
    'or',
  );
  const message = `The result ${quote(result.name)} is never reached: ${names} is tried first, and holds whenever it does.`;
  return [{ kind: 'hidden', message, path }];
}

function isSurveyed({ statistics }: Rules, { when, within }: Result): boolean {
  const declared = [...statistics.turner, ...statistics.creature].map(({ name }) => name.toLowerCase());
  return ![...when.uses, ...within.uses].some((name) => UNSURVEYED.test(name) || declared.includes(name));
}

/** Such a monster would be refused on the night of the game, with a request for its row. */
function undeadWithNoRow(rules: Rules, own: Ruleset): Warning[] {
  const undead = rules.catalogue.all().filter(({ type }) => type === 'undead');
  const spot = firstWritten(own, ['table', 'rows', 'monsters']);
  if (undead.length === 0) {
    const message =
      'These rules know no undead by name. For the usual ones, add "extends: undead-bx" or "undead-adnd".';
    return [{ kind: 'no-row', message, ...spot }];
  }
  const lost = undead.filter(({ name, hd }) => hd && !hasRow(rules, name)).map(({ name }) => name);
  if (lost.length === 0) return [];
  const names = lost.slice(0, 5).join(', ') + (lost.length > 5 ? ` and ${lost.length - 5} more` : '');
  const message = `No row takes these undead: ${names}. Under "rows", say which Hit Dice go on each row, like 9+.`;
  return [{ kind: 'no-row', message, ...spot }];
}

function hasRow(rules: Rules, kind: string): boolean {
  try {
    return identify(rules, { kind }).rowFrom !== 'none';
  } catch (error) {
    if (error instanceof InputError) return false;
    throw error;
  }
}

function unusedNames(rules: Rules, own: Ruleset): Warning[] {
  return (['rolls', 'values'] as const).flatMap((section) =>
    Object.entries(own[section] ?? {})
      .filter(([name, written]) => written !== null && isUnused(rules, name))
      .map(
        ([name]): Warning => ({ kind: 'unused', message: `No formula uses ${quote(name)}.`, path: [section, name] }),
      ),
  );
}

/** One faulty formula spoils every row alike, and needs saying only once. */
function onePerPlace(warnings: readonly Warning[]): Warning[] {
  return gathered(warnings, ({ path, inside }) => JSON.stringify([path, inside])).map(([first, ...more]) =>
    more.length > 0 ? { ...first, message: `${first.message} The same goes for ${more.length} more.` } : first,
  );
}

// A warning is about the rules as they play. These find the line of the author's own file to point at.

/** The value to point at, and a spot inside its text. */
export interface Spot {
  path: Path;
  inside?: Place;
}

const LEVEL_SUSPECTS = ['target', 'values', 'margin', 'check', 'cases', 'results', 'rolls', 'classes'] as const;
const NEVER_SUSPECTS = ['target', 'margin', 'check', 'rolls', 'values', 'results', 'pool', 'table'] as const;

function firstWritten(own: Ruleset, suspects: readonly (keyof Ruleset)[]): Spot {
  return { path: [suspects.find((key) => own[key] != null) ?? 'extends'] };
}

function changedCell({ cells }: Ruleset, { row, level }: LevelChances): Spot | undefined {
  const [name, changed] = Object.entries(cells ?? {}).find(([each]) => normalName(each) === row) ?? [];
  const levels = Object.keys(changed ?? {}).find((each) => changed?.[each] !== null && inBand(parseBand(each), level));
  return name && levels ? { path: ['cells', name, levels] } : undefined;
}

function tableCell({ table, merged }: Rules, own: Ruleset, { row, level }: LevelChances): Spot | undefined {
  if (!table || !own.table || own.table !== merged.table) return undefined;
  return { path: ['table'], inside: placeOfCell(table, row, level) };
}
