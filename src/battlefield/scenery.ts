// Walls, doors and columns, and the simple shapes that they are broken into.

import Flatbush from 'flatbush';
import { InputError } from '../core/errors.ts';
import { LIMITS } from '../core/limits.ts';
import type { Point } from '../core/place.ts';
import { thousands } from '../core/words.ts';
import { distanceBetween, partWay } from './sight.ts';

export interface Door {
  id: string;
  from: Point;
  to: Point;
  open: boolean;
}

export interface Column {
  at: Point;
  radius: number;
}

/** All that can give cover. A wall is a line through its points. */
export interface Scenery {
  walls: readonly (readonly Point[])[];
  doors: readonly Door[];
  columns: readonly Column[];
}

/** Takes walls in any form, so that a map can be refused before its points are read. */
export function refuseOversized(walls: readonly (readonly unknown[])[], doorsAndColumns: number): void {
  const segments = walls.reduce((sum, wall) => sum + Math.max(0, wall.length - 1), 0);
  refusePastLimit(segments, 'wall segments');
  refusePastLimit(doorsAndColumns, 'doors and columns');
}

function refusePastLimit(count: number, what: string): void {
  if (count <= LIMITS.wallSegments) return;
  throw new InputError(
    `The map has ${thousands(count)} ${what}, and the limit is ${thousands(LIMITS.wallSegments)}. Keep only the part where the fight is.`,
  );
}

/**
 * Things this many feet apart are touching. Map files round their coordinates, so walls that were drawn
 * to meet can miss by a hair; every obstacle is taken as this much thicker, which closes the crack.
 */
export const SEAM = 0.001;

export interface Box {
  left: number;
  top: number;
  right: number;
  bottom: number;
}

/** A straight stretch of wall, or a door. */
export interface Segment extends Box {
  kind: 'segment';
  /** The whole wall that it is part of. */
  line: readonly Point[];
  from: Point;
  to: Point;
  doorId: string | null;
}

export interface Disc extends Box, Column {
  kind: 'disc';
}

export type Obstacle = Segment | Disc;

function segment(line: readonly Point[], from: Point, to: Point, doorId: string | null): Segment {
  const { left, top, right, bottom } = boxAround(from, to, SEAM);
  return { kind: 'segment', left, top, right, bottom, line, from, to, doorId };
}

function disc({ at, radius }: Column): Disc {
  return { kind: 'disc', ...boxAround(at, at, radius + SEAM), at, radius };
}

/** The segments of one wall or door, less those of no length. */
export function segmentsOf(line: readonly Point[], doorId: string | null = null): Segment[] {
  const segments: Segment[] = [];
  let from: Point | undefined;
  for (const to of line) {
    if (from && distanceBetween(from, to) > 0) segments.push(segment(line, from, to, doorId));
    from = to;
  }
  return segments;
}

function obstaclesIn({ walls, doors, columns }: Scenery): Obstacle[] {
  return [
    ...walls.flatMap((wall) => segmentsOf(wall)),
    ...doors.flatMap(({ id, from, to }) => segmentsOf([from, to], id)),
    ...columns.filter((column) => column.radius > 0).map(disc),
  ];
}

/** On a wall or door, or inside a column. With his back against a column he is still outside it. */
export function standsIn(obstacle: Obstacle, spot: Point): boolean {
  if (obstacle.kind === 'disc') return distanceBetween(spot, obstacle.at) < obstacle.radius - SEAM;
  return distanceBetween(spot, nearestOn(obstacle, spot)) <= SEAM;
}

export function nearestOn({ from, to }: Segment, spot: Point): Point {
  const runX = to[0] - from[0];
  const runY = to[1] - from[1];
  const along = ((spot[0] - from[0]) * runX + (spot[1] - from[1]) * runY) / (runX ** 2 + runY ** 2);
  return partWay(from, to, Math.min(1, Math.max(0, along)));
}

/** Where lines from an eye graze a column: `spread` radians to each side of its centre, `length` feet away. */
export function tangentsTo(radius: number, distance: number): { spread: number; length: number } {
  const spread = Math.asin(Math.min(1, radius / distance));
  return { spread, length: distance * Math.cos(spread) };
}

/** The box that holds two points, with `margin` feet to spare on every side. */
export function boxAround(a: Point, b: Point, margin: number): Box {
  return {
    left: Math.min(a[0], b[0]) - margin,
    top: Math.min(a[1], b[1]) - margin,
    right: Math.max(a[0], b[0]) + margin,
    bottom: Math.max(a[1], b[1]) + margin,
  };
}

/** Finds obstacles by where they are, without looking at them all. */
export class ObstacleIndex<T extends Obstacle = Obstacle> {
  /** Flatbush cannot be empty. */
  private readonly tree: Flatbush | undefined;

  constructor(readonly all: readonly T[]) {
    this.tree = all.length > 0 ? new Flatbush(all.length, 8) : undefined;
    for (const { left, top, right, bottom } of all) this.tree?.add(left, top, right, bottom);
    this.tree?.finish();
  }

  within({ left, top, right, bottom }: Box): T[] {
    return this.tree?.search(left, top, right, bottom).map((index) => this.all[index] as T) ?? [];
  }

  /** Stops at the first obstacle in the box that passes the test. */
  some({ left, top, right, bottom }: Box, test: (obstacle: T) => boolean): boolean {
    return this.tree?.collides(left, top, right, bottom, (index) => test(this.all[index] as T)) ?? false;
  }
}

const indexes = new WeakMap<Scenery, ObstacleIndex>();

/** Every stretch of wall, door and column, whether the doors are open or shut. */
export function indexOf(scenery: Scenery): ObstacleIndex {
  const index = indexes.get(scenery) ?? new ObstacleIndex(obstaclesIn(scenery));
  indexes.set(scenery, index);
  return index;
}

export function hasObstacles(scenery: Scenery): boolean {
  return Object.values(scenery).some((list) => list.length > 0);
}
