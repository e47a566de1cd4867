// From a scene and a priest to what the game master sees before the roll, and on to the attempt itself.

import {
  type AsyncDiceSource,
  type Attempt,
  bestFacing,
  type CreatureSpec,
  describeOdds,
  type Encounter,
  type EncounterEvent,
  encounterOdds,
  InputError,
  type Marks,
  type Rules,
} from '../../src/index.ts';
import { averagesWords, describeEventRefusal, describeNeeded, oddsHeadline } from '../../src/wording.ts';
import { cardOf } from './card.ts';
import { isDead, play, queued, resume, store } from './memory.ts';
import { describeCreature, type Priest, plainName, type Reading, readCreature, readPriest } from './read-tokens.ts';
import {
  type Memory,
  type Scene,
  type SheetChange,
  type Tabletop,
  type Token,
  type Turning,
  turnerId,
} from './tabletop.ts';

export interface Request {
  priestId: string | undefined;
  /** If any of these may be undead, no other is reached. */
  targets: readonly string[];
  /** By token: the game master's word on whether the turning reaches it. */
  reached: Record<string, boolean>;
  facing?: number;
  overrule?: boolean;
}

/** One token other than the priest's. */
export interface Row {
  token: Token;
  reading: Reading;
  readAs: string;
  distance: number;
  /** Nothing stands between it and the priest, though it may be out of range. */
  isReached: boolean;
  /** It belongs in the main list. */
  isNear: boolean;
  /** No roll can be made until its question is answered. */
  isAsked: boolean;
  /** It is taken to be reached, but there are no walls to tell by. */
  mayBeHidden: boolean;
  /** It is reached, but will be left off the players' card. */
  isUnseen: boolean;
  /** "needs 13", or why it is left out. */
  needs: string;
}

export interface Preview {
  rules: Rules;
  round: number;
  priest?: Priest;
  /** The nearest first. */
  rows: Row[];
  /** Set where the way that he faces matters. */
  facing?: number;
  odds: string[];
  refusal?: string;
  mayOverrule?: boolean;
  /** All that is wanted is the game master's word that these are in the priest's sight. */
  inDoubt?: string[];
  /** Set once the attempt can be rolled. */
  event?: EncounterEvent;
}

export function preview(scene: Scene, request: Request): Preview {
  return prepare(scene, request).shown;
}

/** Brings the priest and all whom he reaches into the encounter. Nothing is stored. */
function prepare(scene: Scene, request: Request): { shown: Preview; encounter: Encounter; memory: Memory } {
  const sight = new Map<string, Marks>();
  const { encounter, memory } = resume(scene, { sight: (_, id) => sight.get(id) ?? { cover: true } });
  const { rules } = encounter;
  const shown: Preview = { rules, round: encounter.state.round, rows: [], odds: [] };
  const token = scene.tokens.find(({ id }) => id === request.priestId);
  if (!token) return { shown, encounter, memory };
  try {
    // Set first, so that a figure that is refused can still be corrected.
    shown.priest = { token, sheet: {}, range: Infinity };
    shown.priest = readPriest(rules, scene, token);
    shown.rows = rowsFor(scene, memory, rules, shown.priest, request);
    for (const { token, isReached, distance } of shown.rows) {
      sight.set(token.id, isReached ? { distance: Number(distance.toFixed(2)) } : { cover: true });
    }
    if (!shown.priest.spec) throw new InputError(`Give the level at which ${token.name} turns undead.`);
    settleNewcomers(encounter, shown.priest, shown.rows);
    forecast(encounter, shown, turnerId(token), request);
  } catch (error) {
    if (!(error instanceof InputError)) throw error;
    shown.refusal = error.reason;
  }
  return { shown, encounter, memory };
}

const UNTOUCHED = { isReached: false, isNear: false, isAsked: false, mayBeHidden: false, isUnseen: false, needs: '' };

function rowsFor(scene: Scene, memory: Memory, rules: Rules, priest: Priest, request: Request): Row[] {
  const others = scene.tokens.filter((token) => token !== priest.token && !isDead(token, memory));
  // A horde is a few kinds of token many times over.
  const readings = new Map<string, Reading>();
  const read = others.map((token) => {
    const key = JSON.stringify([token.kinds.map(plainName), token.sheet, token.answers.creature]);
    const reading = readings.get(key) ?? readCreature(rules, token);
    readings.set(key, reading);
    return { token, reading };
  });
  const targets = read.filter(({ token, reading }) => request.targets.includes(token.id) && mayBeTurned(reading));
  const whyLeftOut = (token: Token): string | undefined => {
    if (token.mark === 'destroyed') return 'destroyed';
    if (Number(token.sheet.hp) <= 0) return 'at 0 hit points';
    if (targets.length > 0 && !request.targets.includes(token.id)) return 'not targeted';
    if (token.isHidden) return 'hidden';
    if (!scene.hasWalls) return targets.length > 0 || scene.isSeen(token) ? undefined : 'unseen';
    return scene.isWalledOff(priest.token, token) ? 'behind a wall' : undefined;
  };
  const rows = read.map(({ token, reading }): Row => {
    const distance = distanceBetween(priest.token, token);
    const readAs = reading.creature ? describeCreature(rules, reading.creature) : 'not undead';
    const row = { ...UNTOUCHED, token, reading, readAs, distance };
    if (!mayBeTurned(reading)) return row;
    const why = whyLeftOut(token);
    const ruling = request.reached[token.id];
    const isReached = ruling ?? !why;
    const isInRange = Number(distance.toFixed(2)) <= priest.range;
    const isMet = isReached && isInRange;
    const isAsked = isMet && !!reading.question;
    return {
      ...row,
      isReached,
      isAsked,
      mayBeHidden: isMet && !scene.hasWalls && targets.length === 0 && ruling === undefined,
      isUnseen: isMet && !scene.isSeen(token),
      needs: isReached ? (isInRange ? '' : 'out of range') : (why ?? 'left out'),
      // One that the game master ticks or unticks stays where it was in the list.
      isNear: isInRange && (!why || why === 'hidden' || why === 'unseen' || isAsked),
    };
  });
  return rows.sort((a, b) => a.distance - b.distance);
}

export function mayBeTurned({ creature, question }: Reading): boolean {
  return !!(creature ?? question);
}

function distanceBetween(from: Token, to: Token): number {
  return Math.hypot(to.at[0] - from.at[0], to.at[1] - from.at[1], to.elevation - from.elevation);
}

/** A creature joins the encounter when a priest first sees it. After that, only what has changed is recorded. */
function settleNewcomers(encounter: Encounter, { token, spec }: Priest, rows: readonly Row[]): void {
  const { rules, state } = encounter;
  const id = turnerId(token);
  const priest = { level: 1, ...spec, name: token.name, at: token.at };
  if (state.has(id)) {
    // His sheet gives the uses that are left, and the encounter counts from those that he began with.
    if (priest.uses !== undefined) priest.uses += state.turner(id).usesSpent;
    const defaults = Object.fromEntries(rules.statistics.turner.map(({ name, default: usual }) => [name, usual]));
    const known = { ...defaults, ...state.turner(id).spec };
    const changes = changesTo(known, { ...defaults, ...priest });
    if (changes) play(encounter, { set: id, ...changes });
  } else play(encounter, { join: { ...priest, id } });

  const newcomers: CreatureSpec[] = [];
  for (const { token, reading, readAs, isReached } of rows) {
    const { id, name, at } = token;
    const [known] = state.has(id) ? state.named(id) : [];
    if (!reading.spec || !isReached) continue;
    const isPlain = name.toLowerCase() === reading.creature.kind;
    const spec = { ...reading.spec, count: undefined, at, ...(!isPlain && { name }) };
    if (!known?.creature) newcomers.push({ ...spec, id });
    else if (describeCreature(rules, known.creature) !== readAs) play(encounter, { set: id, ...spec });
    else {
      const hp = rules.dealsDamage && token.sheet.hp ? { hp: spec.hp } : {};
      const changes = changesTo({ at: known.spec.at, hp: known.hp ?? known.creature.stats.hp }, { at, ...hp });
      if (changes) play(encounter, { set: id, ...changes });
    }
  }
  if (newcomers.length > 0) play(encounter, { arrive: newcomers });
}

function changesTo(known: Record<string, unknown>, now: object): object | undefined {
  const changed = Object.entries(now).filter(([name, value]) => JSON.stringify(value) !== JSON.stringify(known[name]));
  return changed.length > 0 ? Object.fromEntries(changed) : undefined;
}

/** Fills in what each creature needs, and the odds or the reason that there can be no attempt. */
function forecast(encounter: Encounter, shown: Preview, id: string, request: Request): void {
  const facing = request.facing ?? bestFacing(encounter, id)?.facing;
  const aim = { facing, phase: encounter.rules.phase, overrule: request.overrule || undefined };
  const plan = encounter.plan('turn', id, aim);
  const { savingThrow } = encounter.rules;
  const needed = describeNeeded(plan).map(({ cell, words }) => (savingThrow && cell.startsWith('DC') ? cell : words));
  const needs = new Map(plan.situation.groups.map((group, index) => [group.id, needed[index]]));
  for (const row of shown.rows) if (row.isReached) row.needs = needs.get(row.token.id) ?? row.needs;
  shown.facing = facing;

  if (shown.rows.some(({ isAsked }) => isAsked)) {
    shown.refusal = 'Say what each creature in doubt is, or untick it.';
  } else if (plan.refused) {
    shown.refusal = describeEventRefusal(encounter, { turn: id, ...aim }, plan.refused).text;
    shown.mayOverrule = plan.refused !== 'no-target' || plan.exclusions.includes('barred');
  } else {
    const inDoubt = shown.rows.flatMap(({ token, mayBeHidden }) => (mayBeHidden ? token.id : []));
    if (inDoubt.length === 0) shown.event = { turn: id, ...aim };
    else Object.assign(shown, { inDoubt, refusal: 'This map has no walls set. Untick any creature behind one.' });
    // If the odds are too large a job, the error takes their place and the attempt can still be rolled.
    const odds = describeOdds(encounterOdds(encounter, id, aim));
    shown.odds = [oddsHeadline(odds), averagesWords(odds)];
  }
}

/** Rolls the attempt on the scene as it is now, and shows what came of it. */
export function carryOut(tabletop: Tabletop, request: Request, dice: AsyncDiceSource): Promise<Attempt> {
  return queued(async () => {
    const scene = await tabletop.look();
    const { shown, encounter, memory } = prepare(scene, request);
    if (!shown.event || !shown.priest) throw new InputError(shown.refusal ?? "The priest's token is gone.");
    const [attempt] = (await encounter.playWith(shown.event, dice)).attempts as [Attempt];

    const { token, sheet, spec } = shown.priest;
    const { wounds, hp } = woundsOf(scene, attempt);
    const use = Number(sheet.uses) > 0 && spec?.class ? (scene.spendUse?.(token, spec.class) ?? []) : [];
    const turning: Turning = {
      id: `${Date.now()}-${memory.turnings.length}`,
      events: memory.file?.events?.length ?? 0,
      changes: [...use, ...wounds],
      hp,
      card: cardOf(scene, token, attempt),
    };
    await tabletop.changeSheets?.(turning.changes);
    await store(tabletop, { ...memory, file: encounter.file, turnings: [...memory.turnings, turning] });
    await tabletop.announce?.(turning, attempt);
    return attempt;
  });
}

function woundsOf(scene: Scene, { groups }: Attempt): { wounds: SheetChange[]; hp: Turning['hp'] } {
  const wounds: SheetChange[] = [];
  const hp: Turning['hp'] = {};
  const tokens = new Map(scene.tokens.map((token) => [token.id, token]));
  for (const { group, shares } of groups) {
    const token = tokens.get(group.id);
    const had = token?.sheet.hp;
    if (!token || !shares[0] || typeof had !== 'number' || had <= 0) continue;
    const lost = Math.min(had, shares[0].damage ?? 0);
    wounds.push(...(scene.wound?.(token, lost) ?? []));
    hp[token.id] = had - lost;
  }
  return { wounds, hp };
}
