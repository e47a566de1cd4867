// Where to put figures that come on to the map, and which way a priest should face.

import type { Encounter, Phase } from '../../../src/index.ts';
import {
  boxAround,
  distanceBetween,
  EYESIGHT,
  facingsWorthTrying,
  type Point,
  sightOf,
  standsIn,
  type Viewpoint,
} from '../../../src/map.ts';
import { isDead } from '../../../src/toolkit.ts';
import { type Field, type Figure, fieldOf, type Group, type Token, tokensOf } from './encounter.ts';
import type { Move } from './events.ts';
import { middleOfSquare, nearest, plus, SQUARE, times, toward } from './geometry.ts';

/** How far from a priest his foes are put, in feet, and which way if he faces none. */
const STAND_OFF = 25;
const EAST = 90;

/** A larger group stays one stack: each who is given a square takes an event. */
export const MOST_SPREAD = 500;

/** How many squares out from a spot to look for room. */
const SEARCH = 24;

/** Hands out empty squares. */
class Floor {
  private readonly taken = new Set<string>();
  private readonly outward: Point[] = [];

  constructor(
    private readonly field: Field,
    tokens: readonly Token[],
  ) {
    for (const { at } of tokens) this.taken.add(String(middleOfSquare(at)));
    for (let x = -SEARCH; x <= SEARCH; x++) for (let y = -SEARCH; y <= SEARCH; y++) this.outward.push([x, y]);
    this.outward.sort((a, b) => Math.hypot(...a) - Math.hypot(...b) || Math.abs(a[0]) - Math.abs(b[0]));
  }

  /** A square each, outward from `spot`, first taking those that suit. A horde stays in one stack. */
  spread(figures: readonly Figure[], spot: Point, suits: (square: Point) => boolean): Move[] {
    const runs = figures.length > MOST_SPREAD ? [figures] : figures.map((figure) => [figure]);
    const middle = middleOfSquare(spot);
    const squares: Point[] = [];
    for (const test of [suits, () => true]) {
      for (const offset of this.outward) {
        if (squares.length === runs.length) break;
        const square = plus(middle, times(offset, SQUARE));
        if (!this.isEmpty(square) || !test(square)) continue;
        this.taken.add(String(square));
        squares.push(square);
      }
    }
    return runs.map((run, index) => ({ figures: run, to: squares[index] ?? middle }));
  }

  private isEmpty(square: Point): boolean {
    if (this.taken.has(String(square))) return false;
    return !this.field.battlefield.obstaclesIn(boxAround(square, square, 0)).some((each) => standsIn(each, square));
  }
}

function inSightOf({ battlefield }: Field, at: Point): (square: Point) => boolean {
  const sightTo = battlefield.survey({ at }, EYESIGHT);
  return (square) => !sightTo({ at: square, width: 0.1 }).blocked;
}

/** The way that has the most creatures within reach, or else in front. */
function facingFrom(at: Point, { battlefield, reach }: Field, tokens: readonly Token[]): number {
  const creatures = tokens.filter(({ isPriest, status }) => !isPriest && !isDead(status));
  const sightTo = battlefield.survey({ at }, reach);
  const near = creatures.filter((each) => !sightTo({ at: each.at }).blocked);
  const targets = near.length > 0 ? near : creatures;
  if (targets.length === 0 || reach.arc >= 360) return EAST;
  const behind = (facing: number): number =>
    targets.reduce(
      (sum, each) =>
        sum +
        (sightOf({ at, facing }, { at: each.at }, { ...reach, feet: Infinity }).blocked ? each.figures.length : 0),
      0,
    );
  return (
    nearest(
      facingsWorthTrying(
        at,
        targets.map((each) => each.at),
        reach.arc,
      ),
      behind,
      Infinity,
    ) ?? EAST
  );
}

/** The best facing as players can judge it, by where creatures stand. The odds would tell them which are undead. */
export function facingForPlayers(encounter: Encounter, id: string, phase?: Phase): number | undefined {
  const state = encounter.stateAt({ phase });
  const { at } = state.turner(id).spec;
  const seen = tokensOf({ state }, true).filter(({ isPriest, status }) => !isPriest && status === 'active');
  return at && seen.length > 0 ? facingFrom(at, fieldOf(encounter, id, phase), seen) : undefined;
}

/** Where facing matters, a priest who comes on to the map without one is given one. */
function faced(moves: Move[], group: Group, { reach }: Field, facingAt: (spot: Point) => number): Move[] {
  const needsOne = group.isPriest && group.facing === undefined && reach.arc < 360;
  return needsOne ? moves.map((move) => ({ ...move, facing: facingAt(move.to) })) : moves;
}

/** Around a spot, and on its side of any wall. `tokens` are those on the map already. */
export function placedAround(field: Field, tokens: readonly Token[], group: Group, spot: Point): Move[] {
  const moves = new Floor(field, tokens).spread(group.figures, spot, inSightOf(field, middleOfSquare(spot)));
  return faced(moves, group, field, (at) => facingFrom(at, field, tokens));
}

/**
 * Priests stand together, and creatures before the one at `viewer`. Those without a position are within his reach,
 * so they are put where they stay so, as far as there is room.
 */
export function placedBefore(
  field: Field,
  tokens: readonly Token[],
  groups: readonly Group[],
  viewer: Viewpoint,
  middle: Point,
): Move[] {
  const floor = new Floor(field, tokens);
  const camp = viewer.at ?? middleOfSquare(middle);
  const facing = viewer.facing ?? facingFrom(camp, field, tokens);
  const priests = groups
    .filter(({ isPriest }) => isPriest)
    .flatMap((group) => faced(floor.spread(group.figures, camp, inSightOf(field, camp)), group, field, () => facing));
  const at = viewer.at ?? priests[0]?.to ?? camp;
  const sightTo = field.battlefield.survey({ at, facing }, field.reach);
  const isReached = (square: Point): boolean =>
    distanceBetween(at, square) >= 2 * SQUARE && !sightTo({ at: square }).blocked;

  const creatures = groups.flatMap(({ isPriest, figures, place: { distance, behind } }) => {
    if (isPriest) return [];
    const spot = toward(at, facing + (behind ? 180 : 0), distance ?? STAND_OFF);
    return floor.spread(figures, spot, behind || distance !== undefined ? () => true : isReached);
  });
  return [...priests, ...creatures];
}
