// Lumps together the moves and the states of a chain that come to the same thing, so that they are followed as one.
// With a horde before him and few rounds to go, it makes no difference how many hundreds the priest still faces.

import { plus, type Weight } from './exact-arithmetic.ts';
import { VectorIndex } from './vector-index.ts';

/** The moves from one state: where each leads, its ways, and what it adds to the count being followed. */
export interface Transitions {
  next: readonly number[];
  ways: readonly Weight[];
  gains: readonly number[];
}

/** For each state, the one that stands for it. */
export type Lumps = readonly number[];

// Past each of these, looking for lumps costs more than it saves.
const FEWEST_MOVES = 40;
const MOST_ROUNDS = 60;
const MOST_LUMPS_A_STATE = 0.8;

export function withLikeMovesMerged(moves: Transitions): Transitions {
  if (moves.next.length < FEWEST_MOVES) return moves;
  const index = new VectorIndex();
  const ways: Weight[] = [];
  moves.ways.forEach((each, move) => {
    const like = index.numberOf([moves.next[move] as number, moves.gains[move] as number], 2);
    ways[like] = plus(ways[like] ?? 0, each);
  });
  const column = (at: number): number[] => index.vectors.map((vector) => vector[at] as number);
  return { next: column(0), gains: column(1), ways };
}

export function unlumped(transitions: readonly Transitions[]): Lumps {
  return transitions.map((_, state) => state);
}

/** The lumps with no rounds to go, with one, and so on. The last holds for any more. */
export function lumpsByRoundsLeft(
  transitions: readonly Transitions[],
  endWays: readonly Weight[],
  rounds: number,
): Lumps[] {
  const lastWith = new Map(endWays.map((ways, state) => [ways, state]));
  const all: Lumps[] = [endWays.map((ways) => lastWith.get(ways) as number)];
  let count = lastWith.size;
  while (all.length < Math.min(rounds, MOST_ROUNDS) && count < MOST_LUMPS_A_STATE * transitions.length) {
    const finer = refined(transitions, all.at(-1) as Lumps);
    const before = count;
    count = new Set(finer).size;
    if (count === before) return all;
    all.push(finer);
  }
  return [...all, unlumped(transitions)];
}

/** Two states stay together if their moves have the same ways, gain the same, and lead to the same lumps. */
function refined(transitions: readonly Transitions[], lumps: Lumps): Lumps {
  const isShared = new Set(lumps.filter((lump, state) => lump !== state));
  const futures = new VectorIndex();
  const firsts: number[] = [];
  const future: number[] = [];
  return transitions.map((moves, state) => {
    future[0] = lumps[state] as number;
    const length = isShared.has(future[0]) ? writeFuture(future, moves, lumps) : 0;
    if (length === 0) return state;
    const number = futures.numberOf(future, length);
    firsts[number] ??= state;
    return firsts[number];
  });
}

/** From its second place, the lump, gain and ways of each move. Gives its length, or 0 if the ways are too many. */
function writeFuture(future: number[], { next, ways, gains }: Transitions, lumps: Lumps): number {
  let length = 1;
  for (let move = 0; move < next.length; move++) {
    const to = lumps[next[move] as number] as number;
    const weight = ways[move];
    if (typeof weight !== 'number') return 0;
    if (length === 1 || future[length - 3] !== to || future[length - 2] !== gains[move]) {
      future[length++] = to;
      future[length++] = gains[move] as number;
      future[length++] = 0;
    }
    (future[length - 1] as number) += weight;
    if ((future[length - 1] as number) > Number.MAX_SAFE_INTEGER) return 0;
  }
  return length;
}
