// The two steps that need dice: reading the check against each creature, and spending the pool on those overcome.
// Play and odds both go through them.

import { UNLIMITED } from '../rules/formula-names.ts';
import type { Formula, Result, Rules, Test } from '../rules/rules.ts';
import { type Candidate, isHolding, type Plan, rowsMetIn } from './plan.ts';
import { effectOf, type Reading } from './read-cell.ts';

/** The results that the check opens to a candidate, in the order that they are tried. None means that it resists. */
export type Verdict = readonly Result[];

const RESISTS: Verdict = [];

/** A.5: the check, read against each candidate's own cell. */
export function judge(rules: Rules, candidate: Candidate): Verdict {
  const verdict = judgeAlone(rules, candidate);
  const { master } = candidate;
  return verdict.length > 0 && master && rules.margin.evaluate(master) < 0 ? RESISTS : verdict;
}

/** As if it had no master to shield it. */
export function judgeAlone({ results, isCounter }: Rules, { reading }: Candidate): Verdict {
  if (reading.cell.kind === 'dash' && !isCounter) return RESISTS;
  let verdict = RESISTS;
  let last: Result | undefined;
  for (const result of results) {
    if ((last && drawAlike(last, result)) || !result.when.evaluate(reading)) continue;
    verdict = last ? [...verdict, result] : [result];
    last = result;
  }
  return verdict;
}

/** Of two results that draw on the pool alike, the second could reach nobody that the first left. */
export function drawAlike(a: Result, b: Result): boolean {
  return a.within.text === b.within.text && a.pool === b.pool && a.perRow === b.perRow && a.atLeast === b.atLeast;
}

/** Keeps track of the candidates, by their place in the list. Play records all that happens; odds only count. */
export interface Ledger {
  anyLeft(candidate: number): boolean;
  /** Takes up to `most` of them for `result`, with `spent` of `limit` gone already, and says how many there were. */
  take(candidate: number, most: number, result: Result, limit: number, spent: number): number;
  /** What becomes of some that were just taken. `overLimit` marks those that a commander has no room for. */
  affect(candidate: number, count: number, effect: string | undefined, damage: number, overLimit: boolean): void;
}

/**
 * How far the spending has got, as plain numbers so that odds can copy and compare it: the commander's room, the rank of
 * the row at which the pool ran short, what is spent of each pool, and then for each row how many are taken from it and
 * what is spent of its own pools.
 */
export type Spending = number[];
export const ROOM = 0;
const SHORT_AT = 1;
const POOLS = 2;
const STOPPED = -1;

export function nothingSpent({ rules, candidates, rows, room }: Plan): Spending {
  const pools = rules.pool.names.length;
  const countsByRow =
    rules.results.some(({ perRow }) => perRow) || candidates.some(({ reading }) => reading.atMost < UNLIMITED);
  const spending = [room];
  while (spending.length < POOLS + pools + (countsByRow ? rows * (pools + 1) : 0)) spending.push(0);
  return spending;
}

/** Makes a spending that has been used ready for another attempt. */
export function startSpending(spending: Spending, room: number): void {
  spending[ROOM] = room;
  for (let at = spending.length - 1; at > ROOM; at--) spending[at] = 0;
}

/** No row after the last that was tried can be affected. */
export function hasRunShort(spending: Spending): boolean {
  return spending[SHORT_AT] !== 0;
}

/** A.6: the pool is spent in order. A creature that costs more than is left is skipped, and what is left is lost. */
export function spendPool(
  rules: Rules,
  candidates: readonly Candidate[],
  verdicts: readonly Verdict[],
  ledger: Ledger,
  spending: Spending,
): void {
  const { ifShort, names } = rules.pool;
  for (let index = 0; index < candidates.length; index++) {
    const verdict = verdicts[index] as Verdict;
    if (verdict.length === 0 || !ledger.anyLeft(index)) continue;
    const candidate = candidates[index] as Candidate;
    const { reading } = candidate;
    const { cost, atMost, creature } = reading;
    if (spending[SHORT_AT] !== 0 && spending[SHORT_AT] !== creature.rank) {
      spending[SHORT_AT] = STOPPED;
      return;
    }

    const row = POOLS + names.length + candidate.row * (names.length + 1);
    const countsByRow = row < spending.length;
    let anyLeft = true;
    for (let tried = 0; anyLeft && tried < verdict.length; tried++) {
      const result = verdict[tried] as Result;
      const pool = (result.perRow ? row + 1 : POOLS) + result.pool;
      const limit = result.within.evaluate(reading);
      const spent = spending[pool] as number;
      const affordable = Math.max(
        Math.floor(cost === 1 ? limit - spent : (limit - spent) / cost),
        spent === 0 ? result.atLeast : 0,
      );
      const most = countsByRow ? Math.min(affordable, atMost - (spending[row] as number)) : affordable;
      const taken = ledger.take(index, most, result, limit, spent);
      if (taken === 0) continue;
      spending[pool] = spent + taken * cost;
      if (countsByRow) (spending[row] as number) += taken;
      const damage = result.damage ? damageOf(result.damage, reading) : 0;
      const effect = damage > 0 && damage >= hitPointsOf(reading) ? 'destroyed' : effectOf(rules, reading, result);
      const kept = candidate.burden > 0 && isHolding(rules, effect) ? hold(taken, candidate.burden, spending) : taken;
      if (kept > 0) ledger.affect(index, kept, effect, damage, false);
      if (kept < taken) {
        const lesser = rules.command?.overLimit;
        ledger.affect(index, taken - kept, lesser, lesser ? damage : 0, true);
      }
      anyLeft = ledger.anyLeft(index);
    }
    if (anyLeft && ifShort !== 'skip') spending[SHORT_AT] = ifShort === 'stop' ? STOPPED : creature.rank;
  }
}

function damageOf(damage: Formula, reading: Reading): number {
  return Math.max(0, Math.floor(damage.evaluate(reading)));
}

/** 2E.5, 35.5: how many of those taken a commander has room for. Those past his limit still use up the pool. */
function hold(taken: number, burden: number, spending: Spending): number {
  const kept = Math.min(taken, Math.max(0, Math.floor((spending[ROOM] as number) / burden)));
  (spending[ROOM] as number) -= kept * burden;
  return kept;
}

export function hitPointsOf({ creature }: Pick<Reading, 'creature'>): number {
  return Number(creature.stats.hp);
}

/** Whether a condition holds once an attempt is over. One that asks about a creature holds if it does for any tried. */
export function holdsAfter(
  { scope, situation }: Plan,
  when: Test | undefined,
  tried: readonly Candidate[],
  affected: number,
): boolean {
  if (!when) return false;
  scope.context.affected = affected;
  scope.context.rowsMet ||= rowsMetIn(situation);
  return when.seesCreature ? tried.some(({ reading }) => when.evaluate(reading)) : when.evaluate(scope);
}
