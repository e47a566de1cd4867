// The odds as callers ask for them: of some undead, or of the next attempt in an encounter.

import { facingsWorthTrying } from '../battlefield/sight.ts';
import type { Encounter } from '../encounter/encounter.ts';
import { type Aim, inNextRound } from '../encounter/turner-view.ts';
import { pose, type Question } from '../turn.ts';
import { planAttempt } from '../turning/plan.ts';
import { type Odds, type OddsOptions, oddsOf } from './odds.ts';

/** Exact chances for one attempt, or for `rounds` of trying. */
export function odds(question: Question & OddsOptions): Odds {
  const { rules, situation } = pose(question, { rounds: 'whole', onProgress: 'function' });
  return oddsOf(rules, situation, question);
}

export function encounterOdds(encounter: Encounter, turnerId: string, options: OddsOptions & Aim = {}): Odds {
  return oddsOf(encounter.rules, inNextRound(encounter.survey(turnerId, options).situation), options);
}

/**
 * The facing that affects the most creatures on average; then destroys the most; then affects the most Hit Dice.
 * There is none where facing makes no difference. Between equals, the turner keeps the facing that he has.
 */
export function bestFacing(
  encounter: Encounter,
  turnerId: string,
  { rounds, only, phase, onProgress }: OddsOptions & Pick<Aim, 'only' | 'phase'> = {},
): { facing: number; odds: Odds } | undefined {
  const { rules } = encounter;
  const { at, facing: present } = encounter.stateAt({ phase }).turner(turnerId).spec;
  if (!at || rules.reach.arc >= 360) return undefined;
  const { situation, members } = encounter.survey(turnerId, { only, phase });
  const targets = planAttempt(rules, situation).exclusions.flatMap((exclusion, run) => {
    const spot = members[run]?.[0]?.spec.at;
    return spot && (exclusion === null || exclusion === 'arc') ? [spot] : [];
  });
  if (targets.length === 0) return undefined;

  const facings = [...(present === undefined ? [] : [present]), ...facingsWorthTrying(at, targets, rules.reach.arc)];
  const tried = facings.map((facing, index) => {
    onProgress?.(index / facings.length);
    const odds = encounterOdds(encounter, turnerId, { facing, rounds, only, phase });
    const hitDice = odds.spread({ of: 'affected', in: 'hitDice' });
    return { facing, odds, merits: [odds.affected, odds.destroyed, hitDice].map(({ mean }) => mean.toNumber()) };
  });
  const { facing, odds } = tried.reduce((best, each) => (isBetter(each.merits, best.merits) ? each : best));
  return { facing, odds };
}

function isBetter(merits: readonly number[], than: readonly number[]): boolean {
  const leads = merits.map((merit, index) => merit - (than[index] ?? 0));
  return (leads.find((lead) => Math.abs(lead) > 1e-12) ?? 0) > 0;
}
