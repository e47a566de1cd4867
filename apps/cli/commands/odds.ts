import { type Command, Option } from 'commander';
import {
  describeOdds,
  InputError,
  type OddsDetail,
  type OddsOptions,
  type OddsReport,
  oddsGrids,
  roundsChart,
  spreadChart,
} from '../../../src/index.ts';
import { Odds, openingSituation, planAttempt, type Spreads } from '../../../src/toolkit.ts';
import {
  averagesWords,
  describeFacing,
  everyChanceGrid,
  type Facings,
  oddsHeadline,
  type Tally,
  whyNotWords,
} from '../../../src/wording.ts';
import { drawReason } from '../draw-attempt.ts';
import { drawGrid } from '../draw-table.ts';
import type { EncounterFlags } from '../encounter-odds.ts';
import { addOutputFlags, chartOptions, formatOf, gridsAs, type OutputFlags, printOrSave } from '../flags/output.ts';
import { addRulesFlags, RULES_HEADING, type RulesFlags, rulesOf } from '../flags/rules.ts';
import { addTurnerFlags, PLACE_HEADING, PRIEST_HEADING, settingOf, type TurnerFlags } from '../flags/turner.ts';
import { addUndeadInput, type UndeadFlags, undeadOf } from '../flags/undead.ts';
import { integer } from '../flags/values.ts';
import { examples } from '../help.ts';
import { withProgress } from '../progress.ts';
import { columns, note, paint, print, printJson, wrap } from '../terminal.ts';

const CHARTS = {
  affected: 'affected',
  destroyed: 'destroyed',
  'hd-affected': 'hitDiceAffected',
  'hd-destroyed': 'hitDiceDestroyed',
  rounds: 'rounds',
} as const satisfies Record<string, Tally | 'rounds'>;

interface Flags extends UndeadFlags, TurnerFlags, RulesFlags, EncounterFlags, OutputFlags<keyof typeof CHARTS> {
  rounds?: number;
  encounter?: string;
  brief?: boolean;
  full?: boolean;
}

const ENCOUNTER_FILE = /\.(ya?ml|json)$/i;
const ENCOUNTER_HEADING = 'From an encounter, as it stands after its last event:';
/** An encounter file says all of this itself. */
const SAID_BY_ENCOUNTER = [PRIEST_HEADING, PLACE_HEADING, RULES_HEADING];

export function define(command: Command): void {
  command.description('give the exact chances for one attempt, or for several rounds of trying');
  addUndeadInput(command);
  addTurnerFlags(command);
  addRulesFlags(command);
  command
    .optionsGroup('How long:')
    .option('--rounds <n>', 'keep trying for this many rounds, as the rules allow', integer('--rounds'))
    .optionsGroup(ENCOUNTER_HEADING)
    .option('--encounter <file>', 'a name that ends in .yaml or .json needs no flag; - for standard input')
    .option('--turner <id>', 'the priest to give odds for, if there are several')
    .option('--facing <degrees>', 'as if facing this way: 0 is north, 90 east', integer('--facing'))
    .option('--seed <text>', 'for dice that the file does not give');
  addOutputFlags(command, Object.keys(CHARTS));
  command
    .option('--brief', 'leave out Hit Dice, groups and rounds, which is quicker')
    .addOption(new Option('--full', 'a table for Hit Dice and for each group too').conflicts('brief'))
    .addHelpText(
      'after',
      examples(
        'odds "2d4 ghouls, a wight" --level 5',
        'odds "20 skeletons, 10 zombies" --level 3 --rules smooth --rounds 10',
        'odds crypt.yaml --turner ilsa',
        'odds "8 zombies" --level 2 --rules bx --rounds 6 --chart rounds --out zombies.svg',
      ),
    )
    .action(act);
}

async function act(words: string[], flags: Flags, command: Command): Promise<void> {
  const format = formatOf(flags);
  const work = await workFor(words, flags, command);
  const { odds, facings, detail } = withProgress('Totals', (onProgress, relabel) => {
    const found = work({ rounds: flags.rounds, onProgress });
    relabel('Detail (--brief skips it)');
    return { ...found, detail: !flags.brief && found.odds.hasDetail ? found.odds.detail() : undefined };
  });
  if (!flags.brief && !detail) note('Hit Dice, groups and rounds are left out: they would take too long.');
  if (flags.json) return printJson(oddsJson(odds, detail, facings));

  const report = describeOdds(odds, detail);
  const advice = facings ? [describeFacing(odds, facings)] : [];
  if (format === 'terminal') return print(drawOdds(report, advice, flags.full));
  const stated = { ...report, terms: [...report.terms, ...advice] };
  if (format === 'svg') return printOrSave(chartOf(stated, flags), flags);
  return printOrSave(gridsAs(format === 'csv' ? [everyChanceGrid(stated)] : oddsGrids(stated, flags), format), flags);
}

/** Reads and checks all the input. What it gives does the work. */
async function workFor(
  words: readonly string[],
  flags: Flags,
  command: Command,
): Promise<(options: OddsOptions) => { odds: Odds; facings?: Facings }> {
  const named = [...words, ...(flags.file === undefined ? [] : [flags.file])];
  const path = flags.encounter ?? (named.length === 1 ? named.find((name) => ENCOUNTER_FILE.test(name)) : undefined);
  const given = command.options.filter((option) => command.getOptionValueSource(option.attributeName()) === 'cli');
  if (path === undefined) {
    const stray = given.find(
      ({ helpGroupHeading, long }) => helpGroupHeading === ENCOUNTER_HEADING && long !== '--seed',
    );
    if (stray) throw new InputError(`${stray.long} is for an encounter file. Name one, like odds crypt.yaml.`);
    const rules = await rulesOf(flags);
    const setting = settingOf(flags, rules);
    const situation = openingSituation(rules, setting, await undeadOf(words, flags, rules));
    return (options) => ({ odds: new Odds(planAttempt(rules, situation), options) });
  }
  if (flags.encounter !== undefined && named.length > 0) throw new InputError('Give undead or --encounter, not both.');
  const stray = given.find(
    ({ helpGroupHeading = '', long }) => SAID_BY_ENCOUNTER.includes(helpGroupHeading) && long !== '--only',
  );
  if (stray) throw new InputError(`An encounter has its own priests, place and rules, so leave out ${stray.long}.`);
  return (await import('../encounter-odds.ts')).openForOdds(path, flags);
}

function chartOf(report: OddsReport, flags: Flags): string {
  const chart = CHARTS[flags.chart ?? 'affected'];
  if (chart === 'rounds' && report.byRound.length > 0) return roundsChart(report, chartOptions(flags));
  const spread = chart !== 'rounds' && report.totals[chart];
  if (spread) return spreadChart(report, chart, spread, chartOptions(flags));
  throw new InputError(`The ${flags.chart} chart needs the detail that was left out.`);
}

const LONGEST_BAR = 36;
/** What the widest table takes beside its bars. */
const BESIDE_BARS = 40;

/** The answer first, then the tables, then the terms that they share. */
function drawOdds(report: OddsReport, advice: readonly string[], full?: boolean): string {
  const { title, refusal, terms } = report;
  const answer = [
    wrap(`${title}: ${paint('bold', oddsHeadline(report))}`),
    refusal ? drawReason(refusal) : wrap(averagesWords(report), 2),
    ...(refusal ? whyNotWords(report) : []).map((line) => wrap(line, 2)),
    ...advice.map((line) => wrap(line, 2)),
  ];
  const bars = Math.max(4, Math.min(LONGEST_BAR, columns() - BESIDE_BARS));
  const tables = (refusal ? [] : oddsGrids(report, { bars, full })).map((grid) =>
    drawGrid({ ...grid, title: '', notes: [] }),
  );
  return [answer.join('\n'), ...tables, terms.map((line) => wrap(paint('dim', line))).join('\n')].join('\n\n');
}

function oddsJson(odds: Odds, detail: OddsDetail | undefined, facings: Facings | undefined): object {
  const { rules, situation, scope, exclusions } = odds.plan;
  const { affected, destroyed, rounds, refused } = odds;
  return {
    rules: rules.id,
    options: Object.fromEntries(rules.options.map(({ name, chosen }) => [name, chosen])),
    turner: situation.turner.id,
    level: scope.level,
    rounds,
    refused,
    any: odds.any,
    all: odds.all,
    ...spreadsJson(detail ?? { affected, destroyed }),
    groups: detail?.groups.map(({ group, ...spreads }, listed) => ({
      id: group.id,
      kind: group.creature.kind,
      count: group.dice?.text ?? group.count,
      excluded: exclusions[listed],
      ...spreadsJson(spreads),
    })),
    byRound: detail?.byRound,
    facing: facings?.present,
    bestFacing: facings && { facing: facings.best.facing, ...briefJson(facings.best.odds) },
  };
}

function briefJson({ any, all, affected, destroyed }: Odds): object {
  return { any, all, ...spreadsJson({ affected, destroyed }) };
}

function spreadsJson({ affected, destroyed, hitDiceAffected, hitDiceDestroyed }: Partial<Spreads>): object {
  const spreads = { affected, destroyed, hitDiceAffected, hitDiceDestroyed };
  return { ...spreads, mean: Object.fromEntries(Object.entries(spreads).map(([name, each]) => [name, each?.mean])) };
}
