// What is on the map, which part of it shows, and what the user is doing with it.

import { batch, computed, signal } from '@preact/signals';
import {
  distanceBetween,
  hasObstacles,
  type Obstacle,
  type Placement,
  type Point,
  type Viewpoint,
} from '../../../src/map.ts';
import { isDead } from '../../../src/toolkit.ts';
import { phase } from '../encounter/state.ts';
import type { MapPicture } from '../store/collections.ts';
import { current, picture } from '../store/encounter.ts';
import { remembered } from '../store/remembered.ts';
import { playerView } from '../store/settings.ts';
import { tried } from '../value-or-error.ts';
import {
  type Figure,
  fieldOf,
  judgeFor,
  passedPhase,
  type Token,
  tokensOf,
  unplacedIn,
  type Verdict,
} from './encounter.ts';
import { fitted, minus, plus, radiusOf, SQUARE, showing, toward, type View, zoomed } from './geometry.ts';
import { hasWall, NO_SCENERY } from './scenery.ts';

export type Tool = 'move' | 'wall' | 'door' | 'column' | 'erase';

/** A change that is shown, but not made until the finger or the key is lifted. */
export interface Draft {
  shift?: { tokens: ReadonlySet<Token>; by: Point };
  facing?: number;
  line?: readonly [from: Point, to: Point];
  column?: { at: Point; radius: number };
  erasing?: readonly Obstacle[];
}

export const tool = signal<Tool>('move');
export const draft = signal<Draft>({});
export const view = signal<View>({ centre: [40, 40], scale: 6, size: [0, 0] });
/** The keyboard's pointer. */
export const crosshair = signal<Point | undefined>(undefined);
/** The corners of a wall or door that is being tapped out. */
export const tappedCorners = signal<readonly Point[]>([]);
/** The group that the next tap puts on the map. */
export const placingId = signal<string | undefined>(undefined);
const selectedId = signal<string | undefined>(undefined);
export const priestId = signal<string | undefined>(undefined);
export const movesWholeGroup = signal(false);
export const hasDragged = remembered('map-dragged', false);
/** For screen readers: what was just done. */
export const announcement = signal('');

export const scenery = computed(() => current.value?.encounter.state.battlefield.scenery ?? NO_SCENERY);
export const hasScenery = computed(() => hasObstacles(scenery.value));

/** The encounter's picture, if the browser has found that it cannot be drawn. */
export const damagedPicture = signal<MapPicture | undefined>(undefined);
export const shownPicture = computed(() => (picture.value === damagedPicture.value ? undefined : picture.value));

/** The tapped corners as far as their wall still stands, so that undo and redo take the pen with them. */
export const corners = computed(() => {
  const tapped = tappedCorners.value;
  const undone = tapped.findIndex((to, index) => index > 0 && !hasWall(scenery.value, tapped[index - 1] as Point, to));
  return undone < 0 ? tapped : tapped.slice(0, undone);
});
/** Where the next tapped line starts. */
export const lastCorner = computed(() => corners.value.at(-1));

export const tokens = computed(() => (current.value ? tokensOf(current.value.encounter, playerView.value) : []));
export const unplaced = computed(() => (current.value ? unplacedIn(current.value.encounter, playerView.value) : []));
export const placing = computed(() => unplaced.value.find(({ groupId }) => groupId === placingId.value));
export const selected = computed(() =>
  tokens.value.find(({ figures }) => figures.some(({ id }) => id === selectedId.value)),
);

/** The priest whose reach is shown. */
export const priest = computed(() => {
  const priests = tokens.value.filter(({ isPriest, status }) => isPriest && !isDead(status));
  return priests.find(({ id }) => id === priestId.value) ?? priests[0];
});

/** The phase of his attempt, if the round has gone past it. His reach is then shown as it was in that phase. */
export const passed = computed(
  () => current.value && priest.value && passedPhase(current.value.encounter, priest.value.id, phase.value),
);
const stateThen = computed(() => passed.value && current.value?.encounter.stateAt({ phase: passed.value }));

export const field = computed(
  () => tried(() => current.value && fieldOf(current.value.encounter, priest.value?.id, passed.value)).value,
);

/** Where the attempt will find him, and which way he will face. */
export const restingViewpoint = computed((): Viewpoint => {
  const token = priest.value;
  const { at, facing } = (token && stateThen.value?.turner(token.id).spec) ?? token ?? {};
  return { at, facing };
});

/** The same, with whatever is in hand. */
export const viewpoint = computed((): Viewpoint => {
  const [token, { at, facing }] = [priest.value, restingViewpoint.value];
  return token ? { at: passed.value ? at : placeOf(token).at, facing: draft.value.facing ?? facing } : {};
});

/** An error, where a house rule cannot be worked out for this priest. */
export const judging = computed(() => {
  const [encounter, id] = [current.value?.encounter, priest.value?.id];
  return tried(() => (encounter && id ? judgeFor(encounter, id, playerView.value, passed.value) : undefined));
});
const judge = computed(() => judging.value.value);
const verdictOn = computed(() => judge.value?.(viewpoint.value));

/** A token as it is drawn now, draft and all. */
export interface ShownToken {
  token: Token;
  at: Point;
  verdict: Verdict | undefined;
}

export const shownTokens = computed(() =>
  tokens.value.map((token): ShownToken => {
    const place = placeOf(token);
    return { token, at: place.at, verdict: verdictOn.value?.(token.figures[0] as Figure, place) };
  }),
);

const tokensThen = computed(() => stateThen.value && tokensOf({ state: stateThen.value }, playerView.value));

/** Everyone on the map or off it, by whether the priest reaches them. */
export const verdicts = computed(() => {
  const runs = new Map<Verdict, Figure[][]>();
  const add = (verdict: Verdict | undefined, figures: Figure[]): void => {
    if (verdict && !runs.get(verdict)?.push(figures)) runs.set(verdict, [figures]);
  };
  if (tokensThen.value)
    for (const { figures } of tokensThen.value) add(verdictOn.value?.(figures[0] as Figure), figures);
  else for (const { token, verdict } of shownTokens.value) add(verdict, token.figures);
  for (const [verdict, figures] of verdictsOffTheMap.value) add(verdict, figures);
  return runs;
});

const verdictsOffTheMap = computed(() => {
  const verdictOf = judge.value?.({});
  const groups = stateThen.value ? unplacedIn({ state: stateThen.value }, playerView.value) : unplaced.value;
  return groups.flatMap(({ figures }) => {
    const runs = new Map<Verdict | undefined, Figure[]>();
    for (const figure of figures) {
      const verdict = verdictOf?.(figure);
      if (!runs.get(verdict)?.push(figure)) runs.set(verdict, [figure]);
    }
    return [...runs];
  });
});

/** A creature's marks hold only until it moves. */
function placeOf(token: Token): Placement & { at: Point } {
  const { shift } = draft.value;
  const { at, place } = token;
  return shift?.tokens.has(token) ? { at: plus(at, shift.by), width: place.width } : { ...place, at };
}

export function select(token: Token | undefined): void {
  batch(() => {
    if (token?.groupId !== selected.value?.groupId) movesWholeGroup.value = false;
    selectedId.value = token?.id;
    if (token?.isPriest) priestId.value = token.id;
  });
}

/** Drops whatever was half done. */
export function chooseTool(wanted: Tool): void {
  batch(() => {
    tool.value = wanted;
    draft.value = {};
    tappedCorners.value = [];
    placingId.value = undefined;
    if (wanted !== 'move') select(undefined);
  });
}

/** Half of a 44 px target. */
export const FINGER = 22;

/** How many fingers' breadths the facing's handle moves out, at most, to get clear of tokens. */
const MOST_STEPS_OUT = 6;

/** The handle that swings the priest's facing. Until he has a facing, it waits to the north. */
export interface Handle {
  from: Point;
  at: Point;
  facing: number | undefined;
}

/** There is one only where facing matters. At rest it keeps clear of tokens, so that both can be dragged. */
export const facingHandle = computed((): Handle | undefined => {
  const { at: from, facing } = viewpoint.value;
  if (!from || (field.value?.reach.arc ?? 360) >= 360 || tool.value !== 'move') return undefined;
  const { scale } = view.value;
  const spotAt = (step: number): Point =>
    toward(from, facing ?? 0, Math.max(1.4 * SQUARE, 46 / scale) + (step * FINGER) / scale);
  const isClear = (spot: Point): boolean =>
    tokens.value.every(
      (token) => distanceBetween(spot, plus(token.at, token.aside)) * scale >= radiusOf(token, scale) + FINGER / 2,
    );
  const spots = Array.from({ length: MOST_STEPS_OUT + 1 }, (_, step) => spotAt(step));
  const isInHand = draft.value.facing !== undefined;
  return { from, facing, at: (!isInHand && spots.find(isClear)) || spotAt(0) };
});

const ZOOM_STEP = 1.4;

export function zoom(steps: number): void {
  view.value = zoomed(view.value, ZOOM_STEP ** steps);
}

/** Shows every figure, and the picture or else the walls. A cropped picture can have walls far outside it. */
export function showAll(): void {
  const { walls, doors, columns } = scenery.value;
  const room: Point = [SQUARE, SQUARE];
  const figures = tokens.value.flatMap(({ at }) => [minus(at, room), plus(at, room)]);
  const built = [...walls.flat(), ...doors.flatMap(({ from, to }) => [from, to]), ...columns.map(({ at }) => at)];
  const ground: Point[] = shownPicture.value ? [[0, 0], shownPicture.value.size] : built;
  view.value = fitted(view.value, [...figures, ...ground]);
}

export function goTo(token: Token | undefined): void {
  select(token);
  if (token) view.value = showing(view.value, token.at);
}
