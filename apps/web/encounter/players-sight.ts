// What the player view may show: only what the players' priests can see.
import { signal } from '@preact/signals';
import { EYESIGHT, hasObstacles, type Point } from '../../../src/map.ts';
import type { Figure, State } from '../../../src/toolkit.ts';

/** The game master's answer, which is wanted only where a priest is evil. */
export const isPartyEvil = signal<boolean | undefined>(undefined);

function isEvil({ turner }: Figure): boolean {
  return !!turner?.alignment.endsWith('E');
}

export function isPartyInDoubt(state: State): boolean {
  return isPartyEvil.value === undefined && state.turners.some(isEvil) && hasObstacles(state.battlefield.scenery);
}

/** An evil priest is a foe of any who is not evil. Until it is known which the players are, neither counts as theirs. */
function isPlayers({ turners }: State, figure: Figure): boolean {
  return !!figure.turner && (!turners.some(isEvil) || isEvil(figure) === isPartyEvil.value);
}

/** The spots that the players' priests see from. It is undefined on a map with nothing to hide behind. */
export function eyesOf(state: State): Point[] | undefined {
  if (!hasObstacles(state.battlefield.scenery)) return undefined;
  return state.turners
    .filter((priest) => isPlayers(state, priest) && !['waiting', 'gone'].includes(priest.effect.status))
    .flatMap(({ spec: { at } }) => (at ? [at] : []));
}

/** Whether a figure is in the open. Until a priest is on the map, its walls hide everyone who is on it. */
export function isSeenIn(state: State): (figure: Figure) => boolean {
  const sights = eyesOf(state)?.map((at) => state.battlefield.survey({ at }, EYESIGHT));
  // Neighbours who share a spec stand on one spot, and are looked for once.
  let last: { spec: Figure['spec']; isSeen: boolean } | undefined;
  return (figure) => {
    const { spec, effect } = figure;
    if (effect.status === 'waiting') return false;
    if (isPlayers(state, figure)) return true;
    if (!sights || !spec.at) return !spec.cover;
    if (last?.spec !== spec) last = { spec, isSeen: sights.some((sightOf) => !sightOf(spec).blocked) };
    return last.isSeen;
  };
}

/** For a list, which unlike the map goes on naming those whom the priests have dealt with. */
export function isKnownIn(state: State): (figure: Figure) => boolean {
  const isSeen = isSeenIn(state);
  return (figure) => !['active', 'waiting'].includes(figure.effect.status) || isSeen(figure);
}
