/** A whole number of ways, always exact: a plain number while that is safe, since those are much the faster. */
export type Weight = number | bigint;

export function plus(a: Weight, b: Weight): Weight {
  if (typeof a === 'number' && typeof b === 'number' && a + b <= Number.MAX_SAFE_INTEGER) return a + b;
  return BigInt(a) + BigInt(b);
}

export function minus(a: Weight, b: Weight): Weight {
  return typeof a === 'number' && typeof b === 'number' ? a - b : BigInt(a) - BigInt(b);
}

export function times(a: Weight, b: Weight): Weight {
  if (typeof a === 'number' && typeof b === 'number' && a * b <= Number.MAX_SAFE_INTEGER) return a * b;
  return BigInt(a) * BigInt(b);
}

/** For a divisor that is known to go evenly. */
export function over(a: Weight, b: Weight): Weight {
  return typeof a === 'number' && typeof b === 'number' ? a / b : narrow(BigInt(a) / BigInt(b));
}

export function remainder(a: Weight, b: Weight): Weight {
  return typeof a === 'number' && typeof b === 'number' ? a % b : narrow(BigInt(a) % BigInt(b));
}

const LARGEST_SAFE = BigInt(Number.MAX_SAFE_INTEGER);
const LARGEST_INT32 = 0x7fffffff;

export function narrow(weight: bigint): Weight {
  return weight <= LARGEST_SAFE ? Number(weight) : weight;
}

export function gcd(a: Weight, b: Weight): Weight {
  let large = a;
  let small = b;
  while (small > 0 && (large > LARGEST_INT32 || small > LARGEST_INT32)) {
    const rest = remainder(large, small);
    large = small;
    small = rest;
  }
  return small > 0 ? smallGcd(Number(large), Number(small)) : large;
}

/** The same steps in 32 bits, where a remainder is one instruction. */
function smallGcd(a: number, b: number): number {
  let large = a | 0;
  let small = b | 0;
  while (small !== 0) {
    const rest = large % small;
    large = small;
    small = rest;
  }
  return large;
}

export function lcm(a: Weight, b: Weight): Weight {
  return a === b ? a : times(over(a, gcd(a, b)), b);
}

/** Enough bits to write it, with at most three to spare. */
export function bitsIn(weight: Weight): number {
  if (typeof weight === 'number' && weight <= LARGEST_INT32) return 32 - Math.clz32(weight);
  return weight.toString(16).length * 4;
}

/** Several chances, each of so many ways out of one total. */
export interface Chances {
  ways: Weight[];
  total: Weight;
}

/** Gives `ways` in `total` as so many in the total of `sums`, which first grows if it must. */
export function inTotalOf(sums: Chances, ways: Weight, total: Weight): Weight {
  if (total === sums.total) return ways;
  if (sums.ways.length === 0) sums.total = total;
  else if (remainder(sums.total, total) > 0) {
    const scale = over(total, gcd(sums.total, total));
    for (let at = 0; at < sums.ways.length; at++) sums.ways[at] = times(sums.ways[at] as Weight, scale);
    sums.total = times(sums.total, scale);
  }
  return times(ways, over(sums.total, total));
}
