// The library's main entry: attempts, odds, comparisons and encounters, and their reports. It runs anywhere.

export type { Creature, CreatureSpec } from './core/creature.ts';
export type { Effect, Manner, Phase, Refusal, Status } from './core/effect.ts';
export { InputError, QuestionError, type ReadingQuestion } from './core/errors.ts';
export { LIMITS } from './core/limits.ts';
export type { Point, Sight } from './core/place.ts';
export type { Turner, TurnerSpec } from './core/turner.ts';
export {
  type AsyncDiceSource,
  type DiceSource,
  type DiceTotals,
  givenDice,
  type RollRequest,
  randomDice,
  withRollsSoFar,
} from './dice/sources.ts';
export { Encounter, type EncounterFile, type Host, type Preview } from './encounter/encounter.ts';
export type { EncounterEvent } from './encounter/events.ts';
export { type SceneryChange, sceneryChange } from './encounter/scenery.ts';
export type { Marks, TurnerEntry } from './encounter/schema.ts';
export type { Played } from './encounter/step.ts';
export { differences, type EncounterSummary, rejudge, summarise } from './encounter/summary.ts';
export type { Distribution, Fraction } from './odds/distribution.ts';
export type { Odds, OddsDetail, OddsOptions } from './odds/odds.ts';
export { bestFacing, encounterOdds, odds } from './odds/questions.ts';
export { attemptText, describeAttempt } from './report/attempt.ts';
export { describeEncounter, type EncounterReport } from './report/encounter/encounter.ts';
export { encounterText } from './report/encounter/outline.ts';
export { describeFirstRoll } from './report/first-roll.ts';
export { type Grid, gridAs } from './report/grid.ts';
export { comparisonChart, heatMap, roundsChart, spreadChart } from './report/odds/charts.ts';
export type { Comparison, Yardstick } from './report/odds/comparison.ts';
export { comparisonGrids } from './report/odds/comparison-grids.ts';
export { describeOdds, type OddsReport } from './report/odds/describe.ts';
export { oddsGrids } from './report/odds/grids.ts';
export { percent } from './report/odds/numbers.ts';
export type { ChartOptions, ChartTheme } from './report/odds/svg.ts';
export { type ReadOptions, readUndead, searchCatalogue } from './roster/roster.ts';
export { builtInRules, DEFAULT_RULESET, RULESET_IDS, rulesOf } from './rules/built-in.ts';
export type { Monster } from './rules/catalogue.ts';
export type { Rules } from './rules/rules.ts';
export { type Question, rollFirst, type TurnRequest, turn } from './turn.ts';
export { type Attempt, type CreatureState, type GroupOutcome, rollCall } from './turning/facts.ts';
export type { FirstRoll } from './turning/roll-first.ts';
export { type TurningTable, turningColumn, turningTable } from './turning/turning-table.ts';
export { type CompareRequest, compare } from './workshop/compare.ts';
