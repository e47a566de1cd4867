// Exact chances, and exact distributions of a count.

import { convolve } from './dice-paths.ts';
import {
  bitsIn,
  type Chances,
  gcd,
  inTotalOf,
  lcm,
  minus,
  narrow,
  over,
  plus,
  remainder,
  times,
  type Weight,
} from './exact-arithmetic.ts';

/** An exact chance or mean. It is reduced only when it is written out. */
export class Fraction {
  /** @param factors a number with every prime factor of `total` in it; a small one makes reducing quick */
  constructor(
    readonly ways: Weight,
    readonly total: Weight,
    private readonly factors: Weight = total,
  ) {}

  get isZero(): boolean {
    return !(this.ways > 0);
  }

  get isOne(): boolean {
    return this.ways >= this.total && this.ways <= this.total;
  }

  /** The nearest number, which may round to 0 or 1. `isZero` and `isOne` are exact. */
  toNumber(): number {
    if (typeof this.total === 'number') return Number(this.ways) / this.total;
    const excess = BigInt(Math.max(0, bitsIn(this.total) - 960));
    return Number(BigInt(this.ways) >> excess) / Number(BigInt(this.total) >> excess);
  }

  /** In lowest terms, such as "25/216". */
  toString(): string {
    const { ways, total, factors } = this;
    return total < SMALL ? inLowestTerms(ways, total) : longFractionWriter(total, factors)(ways);
  }

  toJSON(): string {
    return this.toString();
  }
}

const SMALL = 2 ** 24;

function inLowestTerms(ways: Weight, total: Weight): string {
  const common = Number(gcd(total, ways));
  return `${Number(ways) / common}/${Number(total) / common}`;
}

/** Gives a writer of fractions that have this total, in lowest terms. */
function longFractionWriter(total: Weight, factors: Weight): (ways: Weight) => string {
  // A divisor of the total with every one of its primes in it, and each several times where there is room.
  let wide = factors;
  while (wide > 1 && wide < 2 ** 15) wide = times(wide, wide);
  const step = gcd(wide, remainder(total, wide));
  // Writing a long number takes time, and many fractions share their bottom.
  const bottoms = new Map<Weight, string>();
  return (ways) => {
    if (!(ways > 0)) return '0/1';
    let top = ways;
    let common: Weight = 1;
    for (let divisor = step; divisor > 1; ) {
      const more = gcd(divisor, remainder(top, divisor));
      if (!(more > 1)) break;
      top = over(top, more);
      common = times(common, more);
      // Any prime that is still in both is in `more`.
      divisor = gcd(more, remainder(top, more)) > 1 ? gcd(step, remainder(over(total, common), step)) : 1;
    }
    const bottom = bottoms.get(common) ?? `/${over(total, common)}`;
    bottoms.set(common, bottom);
    return top + bottom;
  };
}

/** The exact chance of each count. */
export class Distribution {
  /** @param ways for each count from 0; a hole is a count that cannot happen */
  constructor(
    readonly ways: readonly (Weight | undefined)[],
    readonly total: Weight,
    readonly factors: Weight = total,
  ) {}

  chanceOf(count: number): Fraction {
    return new Fraction(this.ways[count] ?? 0, this.total, this.factors);
  }

  /** The chance of one or more. */
  get any(): Fraction {
    return new Fraction(minus(this.total, this.ways[0] ?? 0), this.total, this.factors);
  }

  get mean(): Fraction {
    const sum = this.ways.reduce<Weight>((sum, ways, count) => plus(sum, times(ways ?? 0, count)), 0);
    return new Fraction(sum, this.total, this.factors);
  }

  /** With each count multiplied, as from creatures to their Hit Dice. */
  scaled(by: number): Distribution {
    const ways: (Weight | undefined)[] = [];
    this.ways.forEach((each, count) => {
      ways[count * by] = each;
    });
    return new Distribution(ways, this.total, this.factors);
  }

  /** The counts that can happen, lowest first. */
  chances(): { count: number; chance: Fraction }[] {
    return this.ways.flatMap((ways, count) => (ways ? [{ count, chance: this.chanceOf(count) }] : []));
  }

  /** From each count that can happen to its chance in lowest terms. */
  toJSON(): Record<number, string> {
    const { ways, total } = this;
    const writeLong = total < SMALL ? undefined : longFractionWriter(total, this.factors);
    const fractions: Record<number, string> = {};
    for (let count = ways.length - 1; count >= 0; count--) {
      const weight = ways[count];
      if (weight) fractions[count] = writeLong?.(weight) ?? inLowestTerms(weight, total);
    }
    return fractions;
  }
}

/** The ways of each count, as they are added up. */
export type Sums = (Weight | undefined)[];

/** It has room for the usual counts, since growing a list is slow. */
export function noWays(): Sums {
  return Array(24);
}

export function addAt(sums: Sums, at: number, ways: Weight): void {
  sums[at] = plus(sums[at] ?? 0, ways);
}

export const ALWAYS_NONE = new Distribution([1], 1);
export const ALWAYS_ONE = new Distribution([undefined, 1], 1);

/** `a` with the chance `share`, and `b` otherwise. */
export function mix(share: Fraction, a: Distribution, b: Distribution): Distribution {
  const scaleA = times(share.ways, b.total);
  const scaleB = times(minus(share.total, share.ways), a.total);
  const ways = Array.from({ length: Math.max(a.ways.length, b.ways.length) }, (_, count) =>
    plus(times(a.ways[count] ?? 0, scaleA), times(b.ways[count] ?? 0, scaleB)),
  );
  return new Distribution(
    ways,
    times(share.total, times(a.total, b.total)),
    times(share.total, times(a.factors, b.factors)),
  );
}

/** Things with so many ways each, out of a total that grows to take in whatever is added. */
export class WeightedList<Key> {
  readonly keys: Key[] = [];
  readonly ways: Weight[] = [];
  total: Weight = 1;

  /** @param at the key's place, where the caller knows it */
  add(key: Key, ways: Weight, total: Weight, at = this.keys.indexOf(key)): this {
    const share = inTotalOf(this, ways, total);
    if (at >= 0 && at < this.keys.length) this.ways[at] = plus(this.ways[at] as Weight, share);
    else {
      this.keys.push(key);
      this.ways.push(share);
    }
    return this;
  }

  isLike({ keys, ways, total }: Chances & { keys: readonly Key[] }): boolean {
    if (total !== this.total || keys.length !== this.keys.length) return false;
    for (let at = 0; at < keys.length; at++) if (keys[at] !== this.keys[at] || ways[at] !== this.ways[at]) return false;
    return true;
  }

  /** Popping keeps the lists' room, which setting their length would give up. */
  clear(): void {
    while (this.ways.pop() !== undefined) this.keys.pop();
    this.total = 1;
  }
}

/** The ways of each count from 0, out of `total`. */
export interface Counts {
  ways: bigint[];
  total: bigint;
}

/** The sum of `parts`, each with the chance that goes with it. */
export function mixture(parts: readonly (readonly [Counts, ways: Weight, total: Weight])[]): Counts {
  const [[only, share, outOf] = []] = parts;
  if (only && parts.length === 1 && share === outOf) return only;
  const totals = parts.map(([{ total }, , outOf]) => total * BigInt(outOf));
  const total = BigInt(totals.reduce<Weight>(lcm, 1));
  const ways: bigint[] = [];
  parts.forEach(([part, share], index) => {
    const scale = BigInt(share) * (total / (totals[index] as bigint));
    part.ways.forEach((each, count) => {
      ways[count] = (ways[count] ?? 0n) + each * scale;
    });
  });
  return { ways, total };
}

export function sumOf(a: Counts, b: Counts): Counts {
  return { ways: convolve(a.ways, b.ways), total: a.total * b.total };
}

export function distributionOf({ ways, total }: Counts, factors?: Weight): Distribution {
  return new Distribution(ways.map(narrow), narrow(total), factors);
}

export function countsOf({ ways, total }: Distribution): Counts {
  return { ways: Array.from(ways, (each) => BigInt(each ?? 0)), total: BigInt(total) };
}
