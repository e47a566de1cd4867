// Makes a ruleset ready to play. Its shape is taken as sound; what it says is checked here.

import { NEVER } from '../core/creature.ts';
import { isHeld } from '../core/effect.ts';
import { atPath, InputError, type Path, quote, unknownName } from '../core/errors.ts';
import { CLASSES } from '../core/turner.ts';
import { normalName } from '../core/words.ts';
import { Catalogue } from './catalogue.ts';
import { withoutStaleCitations } from './citations.ts';
import {
  casesForRollingUnder,
  compileBars,
  compileCases,
  compileCommand,
  compileCounter,
  compileEffects,
  compileResults,
} from './compile-results.ts';
import type { Stage } from './formula-names.ts';
import { Formulas } from './formulas.ts';
import { allIn, layersOf, lineageOf, mergeLayers, type RulesetRegistry } from './inheritance.ts';
import type { Merged } from './merge.ts';
import { parseBanded } from './number-ranges.ts';
import { applyOptions, type Choices } from './options.ts';
import { makeRows, rowsEverNamed } from './rows.ts';
import type { Formula, Rules, Target } from './rules.ts';
import type { Ruleset, WrittenQuantity } from './schema.ts';
import { declaredStatistics } from './statistics.ts';
import { parseChangedCells, parseTable } from './table.ts';

export function compileRules(source: string | Ruleset, choices: Choices, registry: RulesetRegistry): Rules {
  const lineage = lineageOf(source, registry);
  const layers = layersOf(lineage);
  const { merged, options } = applyOptions(mergeLayers(layers), choices, layers);
  if (merged.table === undefined && merged.target === undefined) {
    throw new InputError('A ruleset needs a "table" or a "target", or must extend one that has either.');
  }
  if (merged.table !== undefined && merged.target !== undefined) {
    throw new InputError('Give a "table" or a "target", not both.', {}, ['target']);
  }

  const symbols = new Map(Object.entries(merged.symbols ?? {}));
  const symbolNames = [...symbols.keys()];
  const table = atPath(['table'], () =>
    merged.table === undefined ? undefined : parseTable(merged.table, symbolNames),
  );
  const catalogue = new Catalogue(merged.monsters ?? {}, merged.bestiary);
  const rows = atPath(['rows'], () => makeRows(merged.rows ?? {}, table, catalogue));
  const rowNames = rows.map(({ name }) => name);
  const statistics = { turner: declaredStatistics(merged, 'turner'), creature: declaredStatistics(merged, 'creature') };

  // A parent's formulas may still name a row, a symbol or a class that its heir has dropped.
  const everNamed = (key: 'symbols' | 'classes'): string[] =>
    [merged, ...lineage].flatMap((each) => Object.keys(each[key] ?? {}));
  const knownRows = rowsEverNamed(lineage, merged, table);
  const formulas = new Formulas(merged, {
    statistics,
    rows: knownRows,
    symbols: [...everNamed('symbols'), ...symbolNames],
    classes: [...CLASSES, ...everNamed('classes').map(normalName)],
    auras: Object.keys(merged.auras ?? {}),
    actions: [...new Set(['turn', 'command', 'rebuke', merged.command?.verb ?? 'command'])],
  });
  if (typeof source !== 'string' && !merged.savingThrow && formulas.isRollUnder) {
    const builtIn = allIn(registry);
    merged.cases = casesForRollingUnder(
      merged,
      lineage.filter((each) => !builtIn.has(each)),
    );
  }
  const rowOnTable = (written: string | number): string | undefined => {
    const row = normalName(String(written));
    if (row !== NEVER && !knownRows.includes(row)) throw new InputError(unknownName('row', row, rowNames));
    return row === NEVER || rowNames.includes(row) ? row : undefined;
  };
  const each = (path: Path, written: Record<string, Merged<WrittenQuantity>> = {}, stage: Stage): [string, Formula][] =>
    Object.entries(written).map(([name, value]) => [name, formulas.quantity([...path, name], value, stage)]);

  const target = formulas.optional([], merged, 'target', 'creature');
  const cost = formulas.quantity(['pool', 'cost'], merged.pool?.cost ?? 1, 'cell');
  const effects = compileEffects(merged, formulas);
  const { results, pools } = compileResults(merged, formulas, effects);
  const { sheet, shielding } = merged;
  const id = typeof source === 'string' ? source.toLowerCase() : (source.name ?? 'house rules');
  const reference = {
    id,
    name: merged.name ?? id,
    source: typeof source === 'string' ? id : source,
    chosen: Object.fromEntries(options.filter((o) => o.chosen !== o.choices[0]).map((o) => [o.name, o.chosen])),
  };
  const rollsPer = (per: string): number => [...formulas.rolls.values()].filter((roll) => roll.per === per).length;

  const rules: Rules = {
    ...reference,
    reference,
    about: merged.about,
    options,
    merged,
    lineage,
    formulas: formulas.all,
    statistics,
    classes: new Map(each(['classes'], merged.classes, 'turner').map(([name, level]) => [normalName(name), level])),
    fromLevel: new Map(Object.entries(merged.fromLevel ?? {}).map(([name, level]) => [normalName(name), level])),
    needs: merged.needs ?? [],
    uses: formulas.optional([], merged, 'uses', 'turner'),
    perDay: merged.perDay ?? Infinity,
    rests: {
      short: formulas.optional(['rests'], merged.rests, 'short', 'turner'),
      long: formulas.optional(['rests'], merged.rests, 'long', 'turner'),
    },
    mayMove: merged.mayMove ?? true,
    mayAim: merged.mayAim ?? false,
    attack: merged.attack ?? false,
    phase: merged.phase,
    roundSeconds: merged.roundSeconds ?? 0,
    reach: { feet: formulas.optional(['reach'], merged.reach, 'feet', 'turner'), arc: merged.reach?.arc ?? 360 },
    catalogue,
    rows,
    bonusWorthADie: merged.bonusWorthADie ?? Infinity,
    weighsHitDice: [cost, target, formulas.margin, ...results.flatMap(({ when, within }) => [when, within])].some(
      (formula) => formula?.uses.has('hd'),
    ),
    targets: compileTargets(merged, formulas, rowOnTable),
    auras: Object.entries(merged.auras ?? {}).map(([name, { from = 'never', feet = Infinity }]) => ({
      name,
      from: formulas.condition(['auras', name, 'from'], from, 'creature'),
      feet,
    })),
    leaders: shielding && formulas.condition(['shielding', 'leaders'], shielding.leaders ?? 'never', 'creature'),
    table,
    target,
    changedCells: atPath(['cells'], () => parseChangedCells(merged.cells ?? {}, rowNames, symbolNames)),
    symbols,
    levels: merged.levels ?? 20,
    cases: compileCases(merged, formulas, symbolNames, effects),
    rolls: formulas.rolls,
    values: formulas.values,
    names: formulas.names,
    subjects: formulas.subjects,
    rollsPer: { row: rollsPer('row'), creature: rollsPer('creature') },
    check: formulas.check,
    margin: formulas.margin,
    savingThrow: merged.savingThrow,
    pool: { cost, order: merged.pool?.order ?? 'weakest', ifShort: merged.pool?.ifShort ?? 'skip', names: pools },
    results,
    dealsDamage: results.some(({ damage }) => damage),
    isCounter: false,
    effects,
    holdingEffects: [...effects.values()].filter(({ status }) => isHeld(status)).map(({ name }) => name),
    command: compileCommand(merged, formulas, effects),
    bars: compileBars(merged, formulas),
    counter: undefined,
    sheet: sheet && { figures: new Map(each(['sheet', 'figures'], sheet.figures, 'creature')), reads: sheet.reads },
    sections: (merged.sections ?? []).map(String),
    cites: new Map(Object.entries(merged.cites ?? {}).map(([topic, rule]) => [topic, String(rule)])),
    rulings: Object.fromEntries(
      Object.entries(merged.rulings ?? {}).map(([key, { rule, when = 'always' }]) => [
        key,
        { rule: rule?.toString(), when: formulas.condition(['rulings', key, 'when'], when, 'creature') },
      ]),
    ),
    reminders: new Map(Object.entries(merged.reminders ?? {})),
  };
  Object.assign(rules, withoutStaleCitations(rules, registry));
  rules.counter = compileCounter(rules, formulas);
  settleStatistics(rules, formulas);
  return rules;
}

function compileTargets(
  { targets = {} }: Merged<Ruleset>,
  formulas: Formulas,
  rowOnTable: (written: string | number) => string | undefined,
): Rules['targets'] {
  const compiled = Object.entries(targets).map(([type, { when, row, rows = {} }]): [string, Target] => {
    const path = ['targets', type];
    const usual = type === 'paladin' ? 'turner is evil' : 'always';
    const target = {
      when: formulas.condition([...path, 'when'], when ?? usual, 'creature'),
      row: row === undefined ? undefined : atPath([...path, 'row'], () => rowOnTable(row)),
      rows: atPath([...path, 'rows'], () =>
        parseBanded(rows).flatMap(({ band, value }) => {
          const named = rowOnTable(value);
          return named ? [{ band, value: named }] : [];
        }),
      ),
    };
    return [type, target];
  });
  return Object.fromEntries(compiled);
}

/** Once all else is compiled, it is known which statistics anything asks for. A value that nothing names does not count. */
function settleStatistics({ statistics, merged, dealsDamage }: Rules, formulas: Formulas): void {
  const asked = new Set(formulas.all.flatMap(({ path, formula }) => (path[0] === 'values' ? [] : [...formula.uses])));
  if (dealsDamage) asked.add('hp');
  for (const statistic of [...statistics.turner, ...statistics.creature]) {
    statistic.isUsed = asked.has(statistic.name.toLowerCase());
  }
  for (const statistic of statistics.creature) {
    const written = merged.creature?.[statistic.name];
    if (typeof written !== 'object') continue;
    statistic.estimate = formulas.optional(['creature', statistic.name], written, 'estimate', 'creature');
  }
  if (dealsDamage && !statistics.creature.some(({ name }) => name === 'hp')) {
    throw new InputError(`Damage needs ${quote('hp')} to be one of a creature's statistics.`, {}, ['results']);
  }
}
