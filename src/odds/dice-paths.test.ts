import fc from 'fast-check';
import { expect, test } from 'vitest';
import { parseDice } from '../dice/dice.ts';
import { convolve, waysOf } from './dice-paths.ts';

test('3d6 falls in the well-known ways', () => {
  expect(waysOf(parseDice('3d6')).exactly).toEqual([1, 3, 6, 10, 15, 21, 25, 27, 27, 25, 21, 15, 10, 6, 3, 1]);
});

test('any handful falls as its dice do when added one by one', () => {
  const anyTerm = fc.tuple(fc.integer({ min: 1, max: 25 }), fc.integer({ min: 1, max: 12 }));
  fc.assert(
    fc.property(fc.array(anyTerm, { minLength: 1, maxLength: 2 }), (terms) => {
      const dice = terms.flatMap(([count, sides]) => Array(count).fill(Array(sides).fill(1n)));
      const { exactly } = waysOf(parseDice(terms.map((term) => term.join('d')).join('+')));
      expect(exactly.map(BigInt)).toEqual(dice.reduce(convolve));
    }),
  );
});
