// All that is settled about an attempt before any die is thrown: who may try, on whom, and in what order.

import { distanceBetween, ROUNDING } from '../battlefield/sight.ts';
import { type Creature, NEVER, type Stats } from '../core/creature.ts';
import { isDead, isHeld, isInFight, type Refusal } from '../core/effect.ts';
import { InputError, quote, unknownName } from '../core/errors.ts';
import type { Ground, Plane, Reach } from '../core/place.ts';
import { NEEDS, type Turner } from '../core/turner.ts';
import { normalName, singular } from '../core/words.ts';
import { effectRuleOf } from '../rules/compile-results.ts';
import { UNLIMITED } from '../rules/formula-names.ts';
import { checkFigures } from '../rules/identify.ts';
import type { Rules } from '../rules/rules.ts';
import { type AttemptContext, makeContext, Scope } from '../rules/scope.ts';
import { makeTurner, missingStatistics } from '../rules/statistics.ts';
import type { Attempt, Term } from './facts.ts';
import { effectOf, type Reading, readCreature } from './read-cell.ts';
import type { Group, Situation, Standing } from './situation.ts';

/** Why a group is not a candidate (A.4). */
export type Exclusion =
  | 'living'
  | 'fiend'
  /** Undead that this priest has no power over. */
  | 'no-power'
  | 'absent'
  | 'already'
  | 'barred'
  | 'not-aimed-at'
  | 'range'
  | 'arc'
  | 'cover';

export interface Candidate {
  group: Group;
  /** Its place in the situation's list of groups. */
  listed: number;
  /** Its row's place among the candidates' rows, from 0. */
  row: number;
  reading: Reading;
  /** Of the master who shields it. */
  master: Reading | undefined;
  /** What one of them counts toward a commander's limit; 0 if no result would put it under his command. */
  burden: number;
}

export interface Plan {
  rules: Rules;
  situation: Situation;
  /** The priest alone, at his effective level. */
  scope: Scope;
  refused: Refusal | null;
  /** In the order that the pool is spent. */
  candidates: Candidate[];
  /** How many rows they are on. */
  rows: number;
  /** One for each group as listed; null for a candidate. */
  exclusions: (Exclusion | null)[];
  /** How much more the priest can hold under his command. */
  room: number;
}

export function planAttempt(rules: Rules, situation: Situation): Plan {
  const { turner, groups } = situation;
  const scope = turnerScope(rules, turner, situation.ground, situation.plane);
  const isAimedAt = aimOf(rules, situation);
  const masterOf = rules.leaders && mastersIn(rules, scope, groups);
  const aurasOn = rules.auras.length > 0 ? aurasIn(rules, scope, groups) : undefined;
  const candidates = Array<Candidate>(groups.length);
  const exclusions = Array<Exclusion | null>(groups.length);
  let tried = 0;

  for (let listed = 0; listed < groups.length; listed++) {
    const group = groups[listed] as Group;
    const reading = readGroup(rules, scope, group, aurasOn?.(group));
    exclusions[listed] =
      typeof reading === 'string' ? reading : exclusionOf(rules, situation, group, reading, isAimedAt);
    if (typeof reading === 'string' || exclusions[listed]) continue;
    checkStatistics(rules, reading);
    const leader = masterOf?.(group);
    const master = leader && canActOn(rules, scope, leader) ? readCreature(rules, scope, leader) : undefined;
    const burden = rules.command?.limit && mayHold(rules, reading) ? burdenOf(rules, scope, group.creature) : 0;
    candidates[tried++] = { group, listed, row: 0, reading, master, burden };
  }
  if (tried < groups.length) candidates.length = tried;

  const rows = putInOrder(rules, candidates);
  const refused = refusalOf(rules, situation, scope) ?? (tried > 0 ? null : 'no-target');
  return { rules, situation, scope, refused, candidates, rows, exclusions, room: roomToHold(rules, situation, scope) };
}

/** What the table says of a group, or why it is not consulted. */
function readGroup(rules: Rules, scope: Scope, group: Group, auras: readonly string[] = NO_AURAS): Reading | Exclusion {
  const { creature, master, effect } = group;
  if (!rules.isCounter && !canActOn(rules, scope, creature))
    return creature.type === 'undead' ? 'no-power' : creature.type;
  if (!isPresent(group)) return 'absent';
  const serves = !!master && !isDead(master.status);
  return readCreature(rules, scope, creature, { serves, auras, turningCheck: effect.check ?? 0 });
}

function exclusionOf(
  rules: Rules,
  { overruled }: Situation,
  group: Group,
  reading: Reading,
  isAimedAt: ((group: Group) => boolean) | undefined,
): Exclusion | null {
  if (group.effect.status !== 'active' && isDealtWith(rules, group, reading)) return 'already';
  if (group.barred && !overruled?.includes('no-target')) return 'barred';
  if (isAimedAt && !isAimedAt(group)) return 'not-aimed-at';
  return group.sight.blocked ?? null;
}

/** A.2. A class that cannot turn has none. */
export function effectiveLevel(rules: Rules, context: AttemptContext): number | undefined {
  return levelByClass(rules, new Scope(context, context.turner.level));
}

function levelByClass({ classes }: Rules, scope: Scope): number | undefined {
  const { turner } = scope.context;
  const byClass = classes.get(turner.class)?.evaluate(scope);
  return byClass === undefined ? undefined : Math.floor(byClass) + turner.levelModifier;
}

/** The priest alone, for formulas that need nothing else. */
export function turnerScope(rules: Rules, turner: Turner, ground?: Ground, plane?: Plane): Scope {
  const scope = new Scope(makeContext(turner, ground, plane), turner.level);
  scope.level = levelByClass(rules, scope) ?? turner.level;
  return scope;
}

export function reachOf(rules: Rules, turner: Turner = makeTurner(rules, { level: 1 })): Reach {
  const { feet, arc } = rules.reach;
  return { feet: feet?.evaluate(turnerScope(rules, turner)) ?? Infinity, arc };
}

/** The number that every creature must save against, where it hangs on the priest alone. */
export function dcOf({ savingThrow, target, statistics }: Rules, { context, level }: Scope): Attempt['dc'] {
  if (!savingThrow || !target || target.seesCreature) return null;
  const { turner } = context;
  const from: Term[] = [];
  // Which statistics count may depend on the class, so each is tried with another value.
  const dcWith = (stats: Stats): number =>
    target.evaluate(new Scope({ ...context, turner: { ...turner, stats } }, level));
  const value = dcWith(turner.stats);
  for (const { name, kind } of statistics.turner) {
    const score = Number(turner.stats[name]);
    if (kind === 'number' && dcWith({ ...turner.stats, [name]: score + 2 }) !== value)
      from.push({ name, value: score });
  }
  return { value: value + turner.modifier, from };
}

/** Attempts between rests; Infinity where they are not counted. */
export function usesOf(rules: Rules, scope: Scope): number {
  return scope.context.turner.uses ?? Math.floor(rules.uses?.evaluate(scope) ?? Infinity);
}

/** How many more attempts the priest can make under these rules before a rest. */
export function attemptsLeft(rules: Rules, scope: Scope, { usesSpent, dailySpent = 0 }: Standing): number {
  return Math.min(usesOf(rules, scope) - usesSpent, rules.perDay - dailySpent);
}

/** A.1: the first reason why this priest may not try at all, of those that are not overruled. */
function refusalOf(rules: Rules, { turner, standing, overruled }: Situation, scope: Scope): Refusal | undefined {
  const refusals: Refusal[] = [];
  if (!rules.classes.has(turner.class)) refusals.push('class');
  if (scope.level < 1 || turner.level < (rules.fromLevel.get(turner.class) ?? 1)) refusals.push('level');
  if (standing.down) refusals.push('down');
  if (standing.turned) refusals.push('turned');
  if (!(turner.hands && turner.speech && turner.symbol))
    refusals.push(...NEEDS.filter((need) => !turner[need] && rules.needs.includes(need)));
  if (standing.moved && !rules.mayMove) refusals.push('moved');
  if (standing.acted) refusals.push('acted');
  if (attemptsLeft(rules, scope, standing) <= 0) refusals.push('uses');
  return overruled ? refusals.find((each) => !overruled.includes(each)) : refusals[0];
}

/** Whether the priest of `scope` can act on such a creature at all. */
export function canActOn({ targets }: Rules, { context, level }: Scope, creature: Creature): boolean {
  if (creature.paladin && context.turner.class === 'paladin') return false;
  const when = targets[creature.paladin ? 'paladin' : creature.type]?.when;
  if (when?.expression.op === 'truth') return when.expression.value;
  return when?.evaluate(new Scope(context, level, creature)) ?? false;
}

export function isPresent({ count, effect }: Group): boolean {
  return count > 0 && isInFight(effect.status);
}

/** It is his already, or it is in a state that he would only put it in again. */
function isDealtWith(rules: Rules, { effect }: Group, reading: Reading): boolean {
  if (rules.results.every((result) => rules.effects.get(result.effect ?? '')?.sets)) return false;
  if (effectRuleOf(rules, effect)?.again) return false;
  if (isHeld(effect.status)) return effect.by === reading.context.turner.id;
  const given = rules.results.map((result) => effectOf(rules, reading, result));
  if (reading.action === 'turn') given.push(...rules.results.map(({ effect }) => effect));
  else if (!rules.isCounter) given.push(rules.command?.overLimit);
  return given.some((name) => name !== undefined && rules.effects.get(name)?.status === effect.status);
}

function checkStatistics(rules: Rules, { creature, context, action }: Reading): void {
  if (creature.row === NEVER) return;
  const ofTurner = missingStatistics(rules.statistics.turner, context.turner.stats)[0];
  if (ofTurner) throw new InputError(`These rules need the priest's ${ofTurner.label} (${quote(ofTurner.name)}).`);
  checkFigures(rules, creature);
  if (action !== 'turn' && !creature.hd && rules.command?.cost.uses.has('hd')) {
    const { kind } = creature;
    throw new InputError(`Commanding goes by Hit Dice. Give those of ${quote(kind)}, like ${quote(`${kind} HD 4`)}.`);
  }
}

/** The test for the kinds or creatures aimed at, where any are named. */
function aimOf(rules: Rules, { only, groups }: Situation): ((group: Group) => boolean) | undefined {
  if (only === undefined || rules.isCounter) return undefined;
  const tests = [only].flat().map((name) => {
    if (!rules.mayAim) throw new InputError(`In ${rules.name} a turner cannot aim at ${quote(name)} only.`);
    const known = rules.catalogue.named(name)?.name;
    const kind = known ?? singular(normalName(name));
    const isKind = ({ creature }: Group): boolean => creature.kind === kind;
    const isAkin = ({ creature, id }: Group): boolean =>
      creature.monster === kind || creature.row === kind || id === name || id.replace(/-\d+$/, '') === name;
    if (groups.some(isKind)) return isKind;
    if (known || groups.some(isAkin)) return isAkin;
    throw new InputError(unknownName('kind to aim at:', name, new Set(groups.map(({ creature }) => creature.kind))));
  });
  return (group) => tests.some((test) => test(group));
}

const NO_AURAS: readonly string[] = [];

/** Without positions, an aura covers the whole fight. */
function aurasIn(
  { auras }: Rules,
  { context, level }: Scope,
  groups: readonly Group[],
): (group: Group) => readonly string[] {
  const lit = auras.map(({ name, from, feet }) => {
    const sources = groups.filter(
      (group) => isPresent(group) && from.evaluate(new Scope(context, level, group.creature)),
    );
    const covers = ({ at }: Group): boolean =>
      sources.some((source) => !at || !source.at || distanceBetween(at, source.at) <= feet + ROUNDING);
    return { name, covers };
  });
  return (group) => lit.flatMap(({ name, covers }) => (covers(group) ? name : []));
}

/** 1E.5: gives for each group the master whose cell the check must also overcome. */
function mastersIn(
  { leaders }: Rules,
  { context, level }: Scope,
  groups: readonly Group[],
): (group: Group) => Creature | undefined {
  const anyNamed = groups.some(({ master }) => master);
  const undead = groups
    .flatMap((group) => (isPresent(group) && group.creature.type === 'undead' ? group.creature : []))
    .sort(byStrength);
  const leader =
    groups.find((group) => isPresent(group) && group.creature.leader)?.creature ??
    undead.findLast((creature) => leaders?.evaluate(new Scope(context, level, creature))) ??
    undead.at(-1);
  return ({ creature, master }) => {
    if (creature.mindless) return undefined;
    if (!anyNamed) return creature.type === 'undead' && creature !== leader ? leader : undefined;
    return master && isInFight(master.status) && master.creature?.type !== 'living' ? master.creature : undefined;
  };
}

const BY_KIND: Record<Rules['pool']['order'], (a: Creature, b: Creature) => number> = {
  weakest: byStrength,
  'hit dice': (a, b) => byHitDice(a, b) || a.rank - b.rank,
  closest: () => 0,
};

function distanceOf({ group }: Candidate): number {
  return group.sight.distance ?? Number.MAX_SAFE_INTEGER;
}

/** A.7. Equals stay as listed, since sorting is stable. Gives the number of rows. */
function putInOrder({ pool: { order }, rollsPer }: Rules, candidates: Candidate[]): number {
  if (candidates.length < 2) return 1;
  const byKind = BY_KIND[order];
  const inOrder = (a: Candidate, b: Candidate): number =>
    byKind(a.group.creature, b.group.creature) || distanceOf(a) - distanceOf(b);
  // Most lists are written weakest first, and looking is quicker than sorting.
  if (candidates.some((each, index) => index > 0 && inOrder(candidates[index - 1] as Candidate, each) > 0))
    candidates.sort(inOrder);
  const ranks: number[] = [];
  for (const candidate of candidates) {
    const { rank } = candidate.group.creature;
    candidate.row = ranks.includes(rank) ? ranks.indexOf(rank) : ranks.push(rank) - 1;
    candidate.reading.rowOffset = candidate.row * rollsPer.row;
  }
  return ranks.length;
}

function byStrength(a: Creature, b: Creature): number {
  return a.rank - b.rank || byHitDice(a, b);
}

function byHitDice(a: Creature, b: Creature): number {
  return (a.hd?.dice ?? 0) - (b.hd?.dice ?? 0) || (a.hd?.bonus ?? 0) - (b.hd?.bonus ?? 0);
}

/** The rows of undead that the encounter has held. */
export function rowsMetIn({ rowsMet, groups }: Situation): number {
  if (rowsMet !== undefined) return rowsMet;
  const undead = groups.filter((group) => group.creature.type === 'undead' && isPresent(group));
  return new Set(undead.flatMap(({ creature }) => creature.row ?? [])).size;
}

function mayHold(rules: Rules, reading: Reading): boolean {
  return rules.results.some((result) => isHolding(rules, effectOf(rules, reading, result)));
}

/** The effect puts a creature under the priest's command. */
export function isHolding({ holdingEffects }: Rules, effect: string | undefined): boolean {
  return holdingEffects.some((each) => each === effect);
}

function burdenOf({ command }: Rules, { context, level }: Scope, creature: Creature): number {
  return command?.limit ? Math.max(1, Math.floor(command.cost.evaluate(new Scope(context, level, creature)))) : 0;
}

function roomToHold(rules: Rules, { standing }: Situation, scope: Scope): number {
  let room = Math.floor(rules.command?.limit?.evaluate(scope) ?? UNLIMITED);
  for (const { creature, count } of standing.holds) room -= count * burdenOf(rules, scope, creature);
  return room;
}
