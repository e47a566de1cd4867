// Finds mistakes in a house rule that its schema cannot: things that would have no effect, or not the one intended.

import { NEVER } from '../core/creature.ts';
import { atPath, InputError, nearest, type Path, quote, unknownName } from '../core/errors.ts';
import { checkFields } from '../core/fields.ts';
import { normalName, singular } from '../core/words.ts';
import type { Dice } from '../dice/dice.ts';
import { type Quantity, wordsAskedOf } from '../dice/expression.ts';
import { compileRules } from './compile.ts';
import { allIn, lineageOf, type RulesetRegistry } from './inheritance.ts';
import { keyIn, writtenPart } from './merge.ts';
import type { Choices } from './options.ts';
import { type Row, rowsEverNamed } from './rows.ts';
import type { Rules } from './rules.ts';
import { MONSTER_KEYS, type Ruleset } from './schema.ts';
import { makeContext, Scope } from './scope.ts';
import { makeTurner, statsFrom } from './statistics.ts';
import { readCell } from './table.ts';

/** Refuses whatever a house rule says that would otherwise have no effect, or not the one that it seems to have. */
function validate(rules: Rules, builtIn: ReadonlySet<Ruleset>): void {
  const { lineage } = rules;
  const lastTable = lineage.findLastIndex(
    ({ table, target, rows }) => table != null || target != null || rows === null,
  );
  const lastResults = lineage.findLastIndex(({ results }) => results !== undefined);
  const rows = new Set(rules.rows.map(({ name }) => name));
  const formerRows = new Set(rowsEverNamed(lineage, rules.merged, rules.table));
  lineage.forEach((author, index) => {
    if (builtIn.has(author)) return;
    const elders = lineage.slice(0, index);
    checkRemovals(author, elders);
    checkRowsNamed(author, index < lastTable ? formerRows : rows);
    checkNewMonsters(rules, author, elders);
    checkMonsterStatistics(rules, author);
    checkNotLiving(rules, author, lineage.slice(index));
    checkAddedOnce(rules, author);
    if (index >= lastResults) checkSymbolsHaveMeaning(rules, author);
    if (!rules.table) checkRowOrder(rules, author, lineage.slice(index + 1));
  });
  checkRowsApart(rules);
  checkCellsApart(rules);
  checkMarksHaveMeaning(rules);
  checkOneThrowForAll(rules);
  checkDiceCount(rules);
  checkModifiersCount(rules);
  checkTurnsRunOut(rules);
}

/** Without the length of a round, something that lasts a turn would outlast any fight. */
function checkTurnsRunOut({ roundSeconds, effects, bars }: Rules): void {
  const [name] = [...effects].find(([, { time }]) => time?.unit === 'turns') ?? [];
  if (roundSeconds > 0 || (!name && bars?.time?.unit !== 'turns')) return;
  const reason = 'To count turns, say how long a round is: add "roundSeconds: 10" for Basic D&D, or 60 for AD&D.';
  refuse(reason, name ? ['effects', name, 'turns'] : ['bars', 'turns']);
}

function checkRemovals(author: Ruleset, elders: readonly Ruleset[]): void {
  for (const section of NAMED) {
    const inherited = namesIn(elders, section);
    for (const [name, value] of Object.entries(author[section] ?? {})) {
      if (value !== null || inherited.has(normalName(name))) continue;
      refuse(`There is nothing here for null to remove. ${unknownName('name', name, inherited)}`, [section, name]);
    }
  }
  for (const [row, cells] of Object.entries(author.cells ?? {})) {
    const levels = Object.keys(cells ?? {}).find((each) => cells?.[each] === null);
    if (levels === undefined || elders.some((elder) => elder.cells)) continue;
    refuse('For a cell that always fails, write "-".', ['cells', row, levels]);
  }
}

function checkRowsNamed({ rows, monsters, targets }: Ruleset, known: ReadonlySet<string>): void {
  const check = (written: string | number | null | undefined, path: Path): void => {
    const row = normalName(String(written ?? NEVER));
    if (row === NEVER || known.has(row)) return;
    if (known.size === 0) refuse('These rules have no rows: they go by Hit Dice alone.', path);
    refuse(unknownName('row', row, known) + (path[0] === 'rows' ? ' A new row needs a line in "table".' : ''), path);
  };
  for (const [name, hitDice] of Object.entries(rows ?? {})) if (hitDice !== null) check(name, ['rows', name]);
  for (const [name, monster] of Object.entries(monsters ?? {})) check(monster?.row, ['monsters', name, 'row']);
  for (const [type, target] of Object.entries(targets ?? {})) {
    check(target?.row, ['targets', type, 'row']);
    for (const [levels, row] of Object.entries(target?.rows ?? {})) check(row, ['targets', type, 'rows', levels]);
  }
}

/** With no table, the order of the rows is what sets each one's target. */
function checkRowOrder({ rows }: Rules, author: Ruleset, heirs: readonly Ruleset[]): void {
  if (heirs.some((heir) => heir.rows === null) || rows.every(({ name }) => /^\d/.test(name))) return;
  const written = Object.keys(author.rows ?? {}).flatMap(
    (key) => rows.find(({ name }) => name === normalName(key)) ?? [],
  );
  written.forEach(({ name, rank }, index) => {
    const above = written[index - 1];
    if (!above || above.rank < rank) return;
    refuse(`The inherited rows have ${quote(name)} above ${quote(above.name)}. List them weakest first.`, [
      'rows',
      name,
    ]);
  });
}

/** Of two rows for the same Hit Dice, the lower would never be reached. */
function checkRowsApart({ rows, lineage }: Rules): void {
  const authors = lineage.map((each) => namesIn([each], 'rows'));
  const ageOf = ({ name }: Row): number => authors.findLastIndex((names) => names.has(name));
  rows.forEach((row, index) => {
    const other = rows.slice(0, index).find((each) => overlap(each, row));
    if (!other) return;
    const [older, newer] = ageOf(other) > ageOf(row) ? [row, other] : [other, row];
    const both = `The rows ${quote(older.name)} and ${quote(newer.name)} take the same Hit Dice.`;
    const path = ageOf(newer) < 0 ? ['table'] : ['rows', newer.name];
    refuse(`${both} Under "rows", give ${quote(older.name)} others, or "by name".`, path);
  });
}

function overlap({ hitDice: a, starred }: Row, { hitDice: b, starred: alsoStarred }: Row): boolean {
  return !!a && !!b && starred === alsoStarred && a.from <= b.to && b.from <= a.to;
}

/** The sections whose keys are names of the author's choosing. */
const NAMED = ['rolls', 'values', 'symbols', 'rows', 'cases', 'results', 'monsters', 'options', 'reminders'] as const;

function refuse(reason: string, path: Path): never {
  throw new InputError(reason, {}, path);
}

function namesIn(rulesets: readonly Ruleset[], section: (typeof NAMED)[number]): Set<string> {
  return new Set(rulesets.flatMap((each) => Object.keys(each[section] ?? {}).map(normalName)));
}

const MOST_SYMBOLS = 50;

/** Before any table is read with them. */
function checkSymbols(lineage: readonly Ruleset[]): void {
  const patches = lineage.flatMap(({ options }) =>
    Object.values(options ?? {}).flatMap((each) => Object.values(each?.choices ?? {})),
  );
  const symbols = [...new Set([...lineage, ...patches].flatMap((each) => Object.keys(each?.symbols ?? {})))];
  if (symbols.length > MOST_SYMBOLS) refuse(`A ruleset has at most ${MOST_SYMBOLS} symbols.`, ['symbols']);
  const odd = symbols.find((symbol) => !/^[^\s|,;"]+$/.test(symbol) || readCell(symbol, []));
  if (odd === undefined) return;
  refuse(`${quote(odd)} cannot be a symbol. Use one word that is no number or dash, like D+.`, ['symbols', odd]);
}

function checkCellsApart({ changedCells, merged }: Rules): void {
  for (const written of Object.keys(merged.cells ?? {})) {
    const bands = changedCells.flatMap(({ row, levels }) => (row === normalName(written) ? levels : []));
    bands
      .sort((a, b) => a.from - b.from)
      .forEach((levels, index) => {
        const before = bands[index - 1];
        if (!before || before.to < levels.from) return;
        const reason = `The levels ${before.label} and ${levels.label} overlap. If one is inherited, set it to null.`;
        refuse(reason, ['cells', written]);
      });
  }
}

/** A symbol that no formula asks about would quietly count as a T. */
function checkSymbolsHaveMeaning(rules: Rules, author: Ruleset): void {
  const asked = new Set(['t', ...rules.formulas.flatMap(({ formula }) => wordsAskedOf('cell', formula.expression))]);
  if (asked.has('automatic')) return;
  const check = (cell: string | number | null | undefined, path: Path): void => {
    const symbol = [...rules.symbols.keys()].find((each) => each.toLowerCase() === String(cell).toLowerCase());
    if (symbol === undefined || asked.has(symbol.toLowerCase())) return;
    const example = `results: { destroy: { when: "cell is ${symbol}" } }`;
    refuse(`Nothing in these rules says what ${quote(symbol)} does. Say so, like ${example}, or write T.`, path);
  };
  if (author.table === rules.merged.table) {
    const cells = new Set([...(rules.table?.rows.values() ?? [])].flat().map(({ text }) => text));
    for (const cell of cells) check(cell, ['table']);
  }
  for (const [row, cells] of Object.entries(author.cells ?? {})) {
    for (const [levels, cell] of Object.entries(cells ?? {})) check(cell, ['cells', row, levels]);
  }
  for (const [name, entry] of Object.entries(author.cases ?? {})) check(entry?.cell, ['cases', name, 'cell']);
}

/** A mark that nothing explains would quietly be ignored, and 10:12 would be read as "10 or more". */
function checkMarksHaveMeaning(rules: Rules): void {
  const { table, changedCells, formulas, symbols, margin } = rules;
  const asked = new Set(formulas.flatMap(({ formula }) => wordsAskedOf('cell', formula.expression)));
  const inTable = [...(table?.rows.values() ?? [])].flat();
  for (const cell of [...inTable, ...changedCells.map((changed) => changed.cell)]) {
    const { mark, text, target } = cell;
    const path = [inTable.includes(cell) ? 'table' : 'cells'];
    if (mark === undefined || symbols.has(mark) || asked.has(mark) || asked.has('marked')) continue;
    if (!mark.startsWith(':')) {
      const example = `results: { destroy: { when: margin >= 0 and cell is ${mark} } }`;
      refuse(
        `The cell ${quote(text)} needs ${target}, but nothing says what its mark does. Say so, like ${example}.`,
        path,
      );
    }
    const scope = new Scope(makeContext(makeTurner(rules, { level: 1 })), 1);
    Object.assign(scope, { cell, target });
    const [low, high] = (['least', 'most'] as const).map((end) => {
      Object.assign(scope.context, { rolled: [], dice: (_: unknown, dice: Dice) => dice[end] });
      return margin.evaluate(scope);
    }) as [number, number];
    if (low > high) return;
    const sides = mark.slice(1);
    const advice = `Add rolls: { roll: d${sides} } and margin: target - check.`;
    refuse(`The cell ${quote(text)} means ${target} chances in ${sides}, so a low roll must succeed. ${advice}`, path);
  }
}

/** A new monster that nothing places is most often a slip for an old one. */
function checkNewMonsters({ rows, catalogue }: Rules, { monsters }: Ruleset, elders: readonly Ruleset[]): void {
  const inherited = namesIn(elders, 'monsters');
  const undead = [...inherited].filter((name) => catalogue.named(name)?.type === 'undead');
  const aliases = new Map(
    elders.flatMap((elder) =>
      Object.entries(elder.monsters ?? {}).flatMap(([name, entry]) =>
        (entry?.aliases ?? []).map((alias) => [normalName(alias), name] as const),
      ),
    ),
  );
  for (const [written, entry] of Object.entries(monsters ?? {})) {
    const name = normalName(written);
    const monster = catalogue.named(name);
    const respelt = inherited.has(singular(name))
      ? singular(name)
      : aliases.has(name) && nearest(name, [aliases.get(name) ?? '']);
    if (entry && respelt && !inherited.has(name)) {
      refuse(`${quote(name)} is listed as ${quote(respelt)}. Write that, to change it.`, ['monsters', written]);
    }
    if (!entry || inherited.has(name) || monster?.type !== 'undead' || monster.hd || monster.row) continue;
    const meant = aliases.get(name) ?? (rows.some((row) => row.name === name) ? undefined : nearest(name, undead));
    if (meant === undefined) continue;
    refuse(`${quote(name)} is a new monster, and needs "hd" or "row". Did you mean ${quote(meant)}?`, [
      'monsters',
      written,
    ]);
  }
}

/** Hit Dice or a row for a creature that the parent counts as living, as Basic does the shadow, would do nothing. */
function checkNotLiving({ catalogue, rows, merged, targets }: Rules, author: Ruleset, heirs: readonly Ruleset[]): void {
  const typed = heirs.flatMap(({ monsters }) => Object.entries(monsters ?? {})).filter(([, entry]) => entry?.type);
  const check = (written: string, path: Path): void => {
    const monster = catalogue.named(written);
    if (targets.living || monster?.type !== 'living' || typed.some(([name]) => normalName(name) === monster.name))
      return;
    const advice = `To turn it, write monsters: { ${monster.name}: { type: undead } }.`;
    refuse(`${quote(monster.name)} is a living creature in the rules that these extend. ${advice}`, path);
  };
  for (const [name, entry] of Object.entries(author.monsters ?? {})) {
    if ((entry?.row ?? entry?.hd ?? NEVER) !== NEVER) check(name, ['monsters', name]);
    if (!targets.fiend && (entry?.row ?? NEVER) !== NEVER && catalogue.named(name)?.type === 'fiend') {
      refuse(`${quote(name)} is a fiend, which these rules cannot turn. To allow it, add targets: { fiend: {} }.`, [
        'monsters',
        name,
      ]);
    }
  }
  const hasTable = author.table != null && author.table === merged.table;
  const listed = namesIn([author], 'rows');
  for (const { name, namesake } of rows) {
    if (hasTable || listed.has(name)) check(namesake, hasTable ? ['table'] : ['rows', name]);
  }
}

function checkMonsterStatistics({ statistics }: Rules, { monsters }: Ruleset): void {
  for (const [name, entry] of Object.entries(monsters ?? {})) {
    atPath(['monsters', name], () => {
      checkFields(entry ?? {}, MONSTER_KEYS, statistics.creature);
      statsFrom(statistics.creature, entry ?? {});
    });
  }
}

/** A.5: the dice that decide who is overcome are the same for every creature. */
function checkOneThrowForAll({ rolls, results }: Rules): void {
  for (const [key, { name, per, formula }] of rolls) {
    if (per !== 'attempt' || formula.stage === 'turner' || !results.some(({ when }) => when.uses.has(key))) continue;
    const advice =
      'Keep the dice plain and put what depends on the creature in "check" or "target"; or write "per creature" after them.';
    const reason = `${quote(name)} is rolled once for the whole attempt, so it cannot vary by creature. ${advice}`;
    refuse(reason, ['rolls', name]);
  }
}

/** `check: +2` reads like a bonus, but is the whole of the check. */
function checkDiceCount({ rolls, results, check }: Rules): void {
  if (!rolls.has('roll') || check.uses.has('roll')) return;
  if (results.some(({ when }) => [...rolls.keys()].some((key) => when.uses.has(key)))) return;
  const advice = 'Write it like "roll + 2"; or, to play with no dice, add rolls: { roll: null }.';
  refuse(`This check leaves out the dice. ${advice}`, ['check']);
}

/** Modifiers and ground are added to `check`, so a success that is read off the bare dice would ignore them. */
function checkModifiersCount({ results, margin, check, rolls }: Rules): void {
  const bareRollIn = (uses: ReadonlySet<string>): string | undefined =>
    uses.has('check') ? undefined : [...rolls].find(([key]) => uses.has(key) && check.uses.has(key))?.[1].name;
  const refuseBare = (roll: string, path: string[]): never => {
    const reason = `This uses ${quote(roll)} without its modifiers, so a bonus or hostile ground would count for nothing.`;
    refuse(`${reason} Write "check" in its place.`, path);
  };
  const inMargin = bareRollIn(margin.uses);
  if (inMargin) refuseBare(inMargin, ['margin']);
  if (results.some(({ when }) => when.uses.has('check'))) return;
  for (const { name, when } of results.toReversed()) {
    const roll = bareRollIn(when.uses);
    if (roll) refuseBare(roll, ['results', name, 'when']);
  }
}

/** Someone who writes out the whole of an amount may not know that the parent adds part of it already. */
function checkAddedOnce(rules: Rules, author: Ruleset): void {
  const section = (['rolls', 'values'] as const).find((each) => keyIn(author[each], 'amount'));
  const amount = rules.rolls.get('amount')?.formula ?? rules.values.get('amount');
  if (!section || !amount) return;
  const own = namesAdded(rules, amount.expression);
  const writers = rules.lineage.slice(rules.lineage.indexOf(author));
  for (const { name, within } of rules.results) {
    const added = namesAdded(rules, within.expression);
    const twice = added.includes('amount') && own.find((each) => added.includes(each));
    const isMeant = writers.some(
      ({ results, values }) =>
        results?.[keyIn(results, name) ?? '']?.within != null ||
        added.some((each) => each !== 'amount' && keyIn(values, each) && !own.includes(each)),
    );
    if (!twice || isMeant) continue;
    const reason = `The inherited result ${quote(name)} adds ${quote(twice)} to the amount already.`;
    const advice = `Leave it out here, or write results: { ${name}: { within: amount } }.`;
    refuse(`${reason} ${advice}`, [section, 'amount']);
  }
}

/** The names in a sum, and those in any value that it names, bar the amount's own. */
function namesAdded(rules: Rules, node: Quantity): string[] {
  if (node.op === '+') return [...namesAdded(rules, node.left), ...namesAdded(rules, node.right)];
  if (node.op === '-') return namesAdded(rules, node.left);
  if (node.op !== 'name') return [];
  const value = ['amount', 'check', 'margin'].includes(node.name) ? undefined : rules.values.get(node.name);
  return [node.name, ...(value ? namesAdded(rules, value.expression) : [])];
}

/** Whether no formula names this roll or value: neither as the rules stand, nor under some choice of an option. */
export function isUnused({ formulas, merged }: Rules, name: string): boolean {
  const key = name.toLowerCase();
  if (formulas.some(({ formula }) => formula.uses.has(key))) return false;
  const choices = Object.values(merged.options ?? {}).map((option) => option.choices);
  return !JSON.stringify(choices).toLowerCase().split(/\W+/).includes(key);
}

/** Throws `error` from the place where `author` was written. */
export type Blame = (author: Ruleset, error: InputError) => never;

/** Compiles a house rule under each choice of each option, so that no fault waits for the night of the game. */
export function validateRuleset(ruleset: Ruleset, registry: RulesetRegistry, blame: Blame): Rules {
  const lineage = lineageOf(ruleset, registry);
  const builtIn = allIn(registry);
  const compile = (choices: Choices): Rules => {
    try {
      checkSymbols(lineage);
      const rules = compileRules(ruleset, choices, registry);
      rules.catalogue.all();
      validate(rules, builtIn);
      return rules;
    } catch (error) {
      if (!(error instanceof InputError)) throw error;
      const spots = spotsOf(lineage, choices, error.path);
      const own = spots.find(({ author }) => !builtIn.has(author)) as Spot;
      const inherited = own !== spots[0];
      const context = inherited ? `In ${quote(error.path.join('.'))}, which is inherited: ` : '';
      return blame(own.author, new InputError(context + error.reason, inherited ? {} : error.place, own.path));
    }
  };
  const rules = compile({});
  for (const { name, choices } of rules.options) for (const choice of choices.slice(1)) compile({ [name]: choice });
  return rules;
}

/** As much of a path as one ruleset wrote, in its own spelling. */
interface Spot {
  author: Ruleset;
  path: Path;
  steps: number;
}

/** Who wrote the value at `path` of the merged rules: those who wrote most of the path first, and of them the latest. */
function spotsOf(lineage: readonly Ruleset[], choices: Choices, path: Path): Spot[] {
  const chosen = Object.assign({}, ...lineage.map(({ choose }) => choose), choices);
  const spots = lineage.flatMap((author) => {
    const patches = Object.entries(author.options ?? {}).map(([name, option]) => {
      const choice = chosen[keyIn(chosen, name) ?? ''] ?? Object.keys(option?.choices ?? {})[0];
      return ['options', name, 'choices', choice === true ? 'on' : choice === false ? 'off' : choice];
    });
    return [[], ...patches].flatMap((prefix) => {
      const written = writtenPart(author, [...prefix, ...path]);
      const steps = written.length - prefix.length;
      return steps > 0 || prefix.length === 0 ? [{ author, path: written, steps }] : [];
    });
  });
  return spots.reverse().sort((a, b) => b.steps - a.steps);
}
