import fc from 'fast-check';
import { expect, test } from 'vitest';
import { narrow } from './exact-arithmetic.ts';
import { MarkovChain } from './markov-chain.ts';

const STATES = 4;
const anyWays = fc.oneof(fc.bigInt(1n, 300n), fc.bigInt(1n, 2n ** 30n), fc.bigInt(2n ** 52n, 2n ** 130n));
const anyMove = fc.record({ to: fc.nat(STATES - 1), ways: anyWays, gain: fc.nat(3) });
const forEachState = (arbitrary) => fc.array(arbitrary, { minLength: STATES, maxLength: STATES });

function withBigInts(moves, endWays, rounds) {
  let now = moves.map((_, state) => (state === 0 ? [1n] : []));
  const addInto = (sums, counts, gain, factor) =>
    counts.forEach((ways, count) => {
      sums[count + gain] = (sums[count + gain] ?? 0n) + ways * factor;
    });
  for (let round = 0; round < rounds; round++) {
    const next = moves.map(() => []);
    now.forEach((counts, state) => {
      for (const { to, gain, ways } of moves[state]) addInto(next[to], counts, gain, ways);
    });
    now = next;
  }
  const spread = [];
  now.forEach((counts, state) => {
    addInto(spread, counts, 0, endWays[state]);
  });
  return Array.from(spread, (ways = 0n) => ways);
}

function expectExact(moves, endWays, rounds) {
  const transitions = moves.map((fan) => ({
    next: fan.map(({ to }) => to),
    ways: fan.map(({ ways }) => narrow(ways)),
    gains: fan.map(({ gain }) => gain),
  }));
  const aRound = moves.flat().reduce((sum, { ways }) => sum + ways, 0n);
  const atEnd = endWays.reduce((a, b) => a + b);
  const totals = Array.from({ length: rounds + 1 }, (_, round) => aRound ** BigInt(round) * atEnd);
  const chain = new MarkovChain(transitions, endWays.map(narrow), totals, true);
  expect(chain.gather(chain.run(() => undefined)).map(BigInt)).toEqual(withBigInts(moves, endWays, rounds));
}

test('long multiplication in floats is exact, however heavy the moves', () => {
  const anyMoves = forEachState(fc.array(anyMove, { minLength: 1, maxLength: 3 }));
  fc.assert(fc.property(anyMoves, forEachState(anyWays), fc.integer({ min: 1, max: 6 }), expectExact), {
    numRuns: 300,
  });
});

test('so is a long chain of states that are mostly alike, with few moves or many', () => {
  const anyStep = fc.record({ on: fc.nat(4), ways: fc.bigInt(1n, 50n), gain: fc.nat(9) });
  const anyFan = fc.oneof(fc.array(anyStep, { minLength: 1 }), fc.array(anyStep, { minLength: 45, maxLength: 50 }));
  const anyPlace = fc.nat(39);
  fc.assert(
    fc.property(
      anyFan,
      anyFan,
      anyPlace,
      anyPlace,
      fc.integer({ min: 1, max: 14 }),
      (early, late, change, odd, rounds) => {
        const states = Array.from({ length: 40 }, (_, state) => state);
        const moves = states.map((state) =>
          (state < change ? early : late).map(({ on, ...move }) => ({ ...move, to: Math.min(39, state + on) })),
        );
        expectExact(
          moves,
          states.map((state) => (state === odd ? 3n : 1n)),
          rounds,
        );
      },
    ),
    { numRuns: 60 },
  );
});

test('so is a chain whose ways all but reach their total, which fills the top digit', () => {
  fc.assert(
    fc.property(fc.bigInt(2n, 2n ** 28n), fc.integer({ min: 1, max: 40 }), (ways, rounds) => {
      const moves = [
        { to: 0, ways, gain: 0 },
        { to: 0, ways: 1n, gain: 1 },
      ];
      expectExact([moves], [1n], rounds);
    }),
    { numRuns: 300 },
  );
});
