// The steps inside an attempt and an encounter, for a front end that shows things before the dice are rolled.

export { ALIGNMENTS, parseAlignment } from './core/alignment.ts';
export { CREATURE_TYPES, NEVER, type Stats } from './core/creature.ts';
export { type Action, ATTITUDES, isDead, isInFight, MANNERS, PHASES, STATUSES } from './core/effect.ts';
export { describePlace, oneOf, type Place, quote, unknownName, wholeNumber } from './core/errors.ts';
export { FIELDS } from './core/fields.ts';
export { isMapping, type Without } from './core/mapping.ts';
export { PLANES, type Plane } from './core/place.ts';
export { type Progress, type Roll, totalsOf } from './dice/sources.ts';
export { type Band, bandsOf, eventsOn, isNamedForKind } from './encounter/alike-creatures.ts';
export { eventOf, type Happening, type Offer, offerOf, offersFor } from './encounter/available-events.ts';
export { isSame } from './encounter/changes.ts';
export { unjudged } from './encounter/encounter.ts';
export { endsOn } from './encounter/ending-effects.ts';
export type { Joiner, Verb } from './encounter/events.ts';
export {
  type CreatureFigure,
  type Figure,
  hitPointsOf,
  type TurnerFigure,
  withoutBlanks,
} from './encounter/figures.ts';
export { ableToPlay, encounterFrom, hasBegun, without, withRules, withSetUp, withTurner } from './encounter/set-up.ts';
export { State } from './encounter/state.ts';
export { summariseRejudged } from './encounter/summary.ts';
export { type Aim, sightFrom } from './encounter/turner-view.ts';
export { Odds, type Spreads } from './odds/odds.ts';
export { readPlainList } from './roster/plain-list.ts';
export { addBuiltIn, type BuiltIn, builtInId, isPart, REGISTRY, rulesFrom, withOptions } from './rules/built-in.ts';
export { type Bestiaries, Catalogue } from './rules/catalogue.ts';
export { UNLIMITED } from './rules/formula-names.ts';
export { identify, typeByName } from './rules/identify.ts';
export { parentsOf } from './rules/inheritance.ts';
export { inBand, parseBand } from './rules/number-ranges.ts';
export { checkRollNames } from './rules/roll-names.ts';
export { classNames, knownTo, makeTurner, missingStatistics, type Statistic } from './rules/statistics.ts';
export { resolveAttempt } from './turning/attempt.ts';
export { dcOf, type Exclusion, type Plan, planAttempt, reachOf, turnerScope } from './turning/plan.ts';
export { actionOn } from './turning/read-cell.ts';
export { resolveFirstRoll } from './turning/roll-first.ts';
export {
  type Group,
  groupsFrom,
  idMaker,
  openingSituation,
  type Setting,
  type Situation,
} from './turning/situation.ts';
export type { TableRow } from './turning/turning-table.ts';
export { byYardstick, type Entrant, sharpestJump, varyOptions, widestGap } from './workshop/compare.ts';
export { USUAL_COUNT } from './workshop/compare-undead.ts';
