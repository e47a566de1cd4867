// Runs a Markov chain forward with exact whole-number weights, following one count. It knows nothing of turning.

import { bitsIn, plus, type Weight } from './exact-arithmetic.ts';
import {
  addFourMultiples,
  addMultiple,
  carry,
  digitsOf,
  EXACT_BITS,
  fromDigits,
  type Multiple,
  Workspace,
} from './long-numbers.ts';
import { type Lumps, lumpsByRoundsLeft, type Transitions, unlumped, withLikeMovesMerged } from './lumping.ts';

/** The ways of being in each state with each count: `stride` digits for every slot of the ranges. */
export interface WaysByState {
  ranges: CountRanges;
  stride: number;
  digits: Float64Array;
}

/** A move of the chain, or one digit of a move whose ways need several. */
interface Edge {
  next: number;
  gain: number;
  digit: number;
  place: number;
}

/** For each state, those that leave it. */
type Edges = readonly (readonly Edge[])[];

const STEPS_AN_EDGE = 20;
const STEPS_A_DIGIT = 2;
/** Carrying a digit costs about as much as this many edges. */
const CARRYING = 5;
const MOST_RANGES_KEPT = 50_000;
/** With this many digits, a move waits for three more that lead to the same state. */
const WORTH_WAITING = 100;

/** Carries ways forward from the first state, round by round. */
export class MarkovChain {
  private readonly digitBits: number;
  private readonly transitions: readonly Transitions[];
  /** By the rounds still to go. */
  private readonly lumps: readonly Lumps[];
  /** These two are for each round, from 0. Ranges that are worked out for the cost are kept if they are few. */
  private readonly strides: readonly number[];
  private readonly ranges = [AT_FIRST];

  /**
   * @param endWays what each state's ways are multiplied by when they are gathered
   * @param totals all the ways there are after each round, from 0
   * @param mayLump only the count is wanted, so a state's ways may be added to those of a state like it
   */
  constructor(
    moves: readonly Transitions[],
    private readonly endWays: readonly Weight[],
    totals: readonly Weight[],
    mayLump: boolean,
  ) {
    const transitions = moves.map(withLikeMovesMerged);
    this.lumps = mayLump ? lumpsByRoundsLeft(transitions, endWays, totals.length - 1) : [unlumped(transitions)];
    this.digitBits = Math.min(digitBitsFor(transitions), digitBitsFor([{ ways: endWays }]));
    this.transitions = transitions;
    // The top digit can fill its float, since no sum exceeds the total, unless moves of several digits would shift it.
    const spare = 2 * this.digitBits > EXACT_BITS ? EXACT_BITS - this.digitBits : 0;
    this.strides = totals.map((total) => Math.max(1, Math.ceil((bitsIn(total) - spare) / this.digitBits)));
  }

  /** What `run` would take, in the steps of `budget.ts`. It stops counting once they are sure to be `tooMany`. */
  cost(tooMany: number): { steps: number; bytes: number } {
    const mayIdle = this.transitions[0]?.next.includes(0);
    const edgeCounts = this.transitions.map(({ ways }) =>
      ways.reduce<number>((sum, each) => sum + Math.ceil(bitsIn(each) / this.digitBits), 0),
    );
    let ranges = AT_FIRST;
    let steps = 0;
    let bytes = 0;
    for (let round = 1; round < this.strides.length; round++) {
      const stride = this.strides[round] as number;
      const ofRound = stepsOfRound(ranges, edgeCounts, stride);
      steps += ofRound;
      // If the first round can come to nothing, no round is less work than the one before, until the lumps begin.
      const roundsAsLong = mayIdle ? Math.max(0, this.strides.length - round - this.lumps.length) : 0;
      if (steps + roundsAsLong * ofRound >= tooMany) return { steps: Infinity, bytes };
      ranges = this.rangesAfter(round, ranges);
      bytes = Math.max(bytes, 3 * Float64Array.BYTES_PER_ELEMENT * stride * ranges.slots);
    }
    return { steps, bytes };
  }

  /** @param onRound its table is good only until it returns */
  run(onRound: (table: WaysByState, round: number) => void): WaysByState {
    const workspace = new Workspace();
    const edges = edgesOf(this.transitions, this.digitBits);
    let table: WaysByState = { ranges: AT_FIRST, stride: 1, digits: Float64Array.of(1) };
    for (let round = 1; round < this.strides.length; round++) {
      const from = this.carried(table, this.strides[round] as number, workspace);
      table = advance(from, edges, this.lumpsAfter(round), this.rangesAfter(round, from.ranges), workspace);
      onRound(table, round);
    }
    return table;
  }

  /** The ways of each count over all states, with what each state adds to it at the end. */
  gather(table: WaysByState, gainOf: (state: number) => number = () => 0): Weight[] {
    const { digitBits } = this;
    const toOne = this.endWays.map((ways, state) => ({ next: [0], ways: [ways], gains: [gainOf(state)] }));
    const edges = edgesOf(toOne, digitBits);
    const workspace = new Workspace();
    const from = this.carried(table, table.stride, workspace);
    const { ranges, stride, digits } = advance(from, edges, [0], from.ranges.after(toOne, [0]), workspace);
    const ways = Array<Weight>(ranges.least[0] as number).fill(0);
    for (let slot = 0; slot < ranges.slots; slot++) ways.push(fromDigits(digits, slot * stride, stride, digitBits));
    return ways;
  }

  /** For a chain that follows no count. */
  waysIn({ ranges, stride, digits }: WaysByState, state: number): Weight {
    if (ranges.widthOf(state) === 0) return 0;
    return fromDigits(digits, (ranges.starts[state] as number) * stride, stride, this.digitBits);
  }

  private lumpsAfter(round: number): Lumps {
    return this.lumps[Math.min(this.strides.length - 1 - round, this.lumps.length - 1)] as Lumps;
  }

  private rangesAfter(round: number, before: CountRanges): CountRanges {
    const ranges = this.ranges[round] ?? before.after(this.transitions, this.lumpsAfter(round));
    if (round * this.transitions.length < MOST_RANGES_KEPT) this.ranges[round] = ranges;
    return ranges;
  }

  private carried({ ranges, stride, digits }: WaysByState, wider: number, workspace: Workspace): WaysByState {
    const into = workspace.take(ranges.slots * wider);
    carry(digits, stride, into, wider, this.digitBits);
    return { ranges, stride: wider, digits: into };
  }
}

/** The least that a state's moves can cost, if it can be reached in every round from `first` on. */
export function leastStepsFor(moves: number, waysARound: Weight, first: number, rounds: number): number {
  const digitsARound = Math.max(0, bitsIn(waysARound) - 4) / EXACT_BITS;
  return (moves * Math.max(1, digitsARound) * STEPS_A_DIGIT * digitsARound * (rounds ** 2 - first ** 2)) / 2;
}

function stepsOfRound(ranges: CountRanges, edgeCounts: readonly number[], stride: number): number {
  let steps = 0;
  for (let state = 0; state < ranges.least.length; state++) {
    const digits = ranges.widthOf(state) * stride;
    const edges = edgeCounts[state] as number;
    if (digits > 0) steps += edges * STEPS_AN_EDGE + (edges + CARRYING) * digits * STEPS_A_DIGIT;
  }
  return steps;
}

function advance(from: WaysByState, edges: Edges, lumps: Lumps, ranges: CountRanges, space: Workspace): WaysByState {
  const { stride } = from;
  // One slot to spare, since the high digit of a move runs past the last count, adding only noughts.
  const into = { ranges, stride, digits: space.take((ranges.slots + 1) * stride).fill(0) };
  const waiting = Array<Multiple[] | undefined>(lumps.length);
  for (let state = 0; state < from.ranges.least.length; state++) {
    if (from.ranges.widthOf(state) > 0) moveOn(state, edges[state] as Edge[], lumps, from, into, waiting);
  }
  for (const multiples of waiting) {
    for (const { start, end, offset, factor } of multiples ?? [])
      addMultiple(into.digits, from.digits, start, end, offset, factor);
  }
  return into;
}

/** Adds the ways of one state to those of the states that it leads to, or leaves them `waiting` to be added. */
function moveOn(
  state: number,
  edges: readonly Edge[],
  lumps: Lumps,
  from: WaysByState,
  { stride, ranges, digits }: WaysByState,
  waiting: (Multiple[] | undefined)[],
): void {
  const first = (from.ranges.starts[state] as number) * stride;
  const length = from.ranges.widthOf(state) * stride;
  const count = from.ranges.least[state] as number;
  for (let each = 0; each < edges.length; each++) {
    const { next, gain, digit, place } = edges[each] as Edge;
    const to = lumps[next] as number;
    const start = ((ranges.starts[to] as number) + count + gain - (ranges.least[to] as number)) * stride + place;
    if (length < WORTH_WAITING) {
      addMultiple(digits, from.digits, start, start + length, first - start, digit);
      continue;
    }
    waiting[to] ??= [];
    if (waiting[to].push({ start, end: start + length, offset: first - start, factor: digit }) === 4)
      addFourMultiples(digits, from.digits, waiting[to]);
  }
}

function edgesOf(transitions: readonly Transitions[], digitBits: number): Edges {
  return transitions.map(({ next, ways, gains }) => {
    const edges: Edge[] = [];
    for (let move = 0; move < next.length; move++) {
      const digits = digitsOf(ways[move] as Weight, digitBits);
      for (let place = 0; place < digits.length; place++)
        edges.push({ next: next[move] as number, gain: gains[move] as number, digit: digits[place] as number, place });
    }
    return edges;
  });
}

const OUT_OF_REACH = 2 ** 30 - 1;

/** The counts that each state can be reached with, from least to most, laid end to end as slots. */
class CountRanges {
  /** Each state's first slot. One more entry marks the end. */
  readonly starts: number[] = [0];

  constructor(
    readonly least: Int32Array,
    readonly most: Int32Array,
  ) {
    let slots = 0;
    for (let state = 0; state < least.length; state++) {
      slots += Math.max(0, (most[state] as number) - (least[state] as number) + 1);
      this.starts.push(slots);
    }
  }

  get slots(): number {
    return this.starts[this.least.length] as number;
  }

  widthOf(state: number): number {
    return (this.starts[state + 1] as number) - (this.starts[state] as number);
  }

  after(transitions: readonly Transitions[], lumps: Lumps): CountRanges {
    const least = new Int32Array(lumps.length).fill(OUT_OF_REACH);
    const most = new Int32Array(lumps.length).fill(-1);
    for (let state = 0; state < this.least.length; state++) {
      const low = this.least[state] as number;
      const high = this.most[state] as number;
      if (high < low) continue;
      const { next, gains } = transitions[state] as Transitions;
      for (let move = 0; move < next.length; move++) {
        const to = lumps[next[move] as number] as number;
        const gain = gains[move] as number;
        if (low + gain < (least[to] as number)) least[to] = low + gain;
        if (high + gain > (most[to] as number)) most[to] = high + gain;
      }
    }
    return new CountRanges(least, most);
  }
}

const AT_FIRST = new CountRanges(Int32Array.of(0), Int32Array.of(0));

/** The widest digits for which all that these moves could bring to one lump, added up before any carrying, stays exact. */
function digitBitsFor(transitions: readonly Pick<Transitions, 'ways'>[]): number {
  let arriving: Weight = 0;
  let moves = 0;
  for (const { ways } of transitions) {
    arriving = ways.reduce(plus, arriving);
    moves += ways.length;
  }
  const heaviest = bitsIn(arriving);
  // Heavy moves are split into digits too. None has more digits than bits, and each product is two digits wide.
  return Math.max(EXACT_BITS - heaviest, Math.floor((EXACT_BITS - bitsIn(moves * heaviest)) / 2));
}
