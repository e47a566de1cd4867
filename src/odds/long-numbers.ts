// Rows of long whole numbers, each held as digits of so many bits, lowest first, in floats. BigInts would spend their time
// being allocated; this way a whole row is multiplied and added in one tight loop, and the carrying can wait.

import { bitsIn, type Weight } from './exact-arithmetic.ts';

/** Floats are exact up to this many bits. */
export const EXACT_BITS = 53;

export function digitsOf(weight: Weight, bits: number): number[] {
  if (bitsIn(weight) <= bits) return [Number(weight)];
  const digits: number[] = [];
  for (let rest = BigInt(weight); rest > 0n; rest >>= BigInt(bits)) digits.push(Number(BigInt.asUintN(bits, rest)));
  return digits;
}

/** The carrying need not have been done. */
export function fromDigits(digits: Float64Array, first: number, stride: number, bits: number): Weight {
  if (stride === 1) return digits[first] as number;
  const shift = BigInt(bits);
  let value = 0n;
  for (let place = stride - 1; place >= 0; place--) value = (value << shift) + BigInt(digits[first + place] as number);
  return value;
}

/** Does the carrying in a row of numbers of `stride` digits, and writes each into `digits` with `wider` of them. The top digit keeps all that is left. */
export function carry(sums: Float64Array, stride: number, digits: Float64Array, wider: number, bits: number): void {
  const base = 2 ** bits;
  const share = 1 / base;
  for (let from = 0, at = 0; at < digits.length; ) {
    let carried = 0;
    for (let place = 0; place < wider - 1; place++) {
      const sum = place < stride ? (sums[from++] as number) + carried : carried;
      carried = Math.floor(sum * share);
      digits[at++] = sum - carried * base;
    }
    digits[at++] = wider > stride ? carried : (sums[from++] as number) + carried;
  }
}

/** Adds to each digit from `start` up to `end` so many times the digit of `from` that is `offset` further along. */
export function addMultiple(
  into: Float64Array,
  from: Float64Array,
  start: number,
  end: number,
  offset: number,
  factor: number,
): void {
  let at = start | 0;
  let index = (start + offset) | 0;
  // Four at a go, with `| 0` to spare overflow checks, is over twice as quick.
  for (; at + 4 <= end; index = (index + 4) | 0, at = (at + 4) | 0) {
    (into[at] as number) += factor * (from[index] as number);
    (into[(at + 1) | 0] as number) += factor * (from[(index + 1) | 0] as number);
    (into[(at + 2) | 0] as number) += factor * (from[(index + 2) | 0] as number);
    (into[(at + 3) | 0] as number) += factor * (from[(index + 3) | 0] as number);
  }
  for (; at < end; index++, at++) (into[at] as number) += factor * (from[index] as number);
}

/** A multiple that is waiting to be added. */
export interface Multiple {
  start: number;
  end: number;
  offset: number;
  factor: number;
}

/** Long odds spend their time here. Where the four overlap they are added in one pass, which is twice as quick. */
export function addFourMultiples(into: Float64Array, from: Float64Array, four: Multiple[]): void {
  const a = four[0] as Multiple,
    b = four[1] as Multiple,
    c = four[2] as Multiple,
    d = four[3] as Multiple;
  const low = Math.max(a.start, b.start, c.start, d.start);
  const high = low + (Math.max(0, Math.min(a.end, b.end, c.end, d.end) - low) & ~1);
  while (four.length > 0) {
    const { start, end, offset, factor } = four.pop() as Multiple;
    addMultiple(into, from, start, Math.min(low, end), offset, factor);
    addMultiple(into, from, high, end, offset, factor);
  }
  const { offset: atA, factor: ofA } = a;
  const { offset: atB, factor: ofB } = b;
  const { offset: atC, factor: ofC } = c;
  const { offset: atD, factor: ofD } = d;
  // Two digits at a go is a quarter quicker, and `| 0` spares the checks for overflow.
  for (let at = low | 0; at < high; at = (at + 2) | 0) {
    const next = (at + 1) | 0;
    const first = ofA * (from[(at + atA) | 0] as number) + ofB * (from[(at + atB) | 0] as number);
    const second = ofC * (from[(at + atC) | 0] as number) + ofD * (from[(at + atD) | 0] as number);
    const third = ofA * (from[(next + atA) | 0] as number) + ofB * (from[(next + atB) | 0] as number);
    const fourth = ofC * (from[(next + atC) | 0] as number) + ofD * (from[(next + atD) | 0] as number);
    (into[at] as number) += first + second;
    (into[next] as number) += third + fourth;
  }
}

/** Two rows of digits that are handed out by turns, since getting memory afresh takes about as long as the sums do. */
export class Workspace {
  private readonly rows = [new Float64Array(0), new Float64Array(0)];

  take(length: number): Float64Array {
    const older = this.rows.shift() as Float64Array<ArrayBuffer>;
    const row = older.length < length ? new Float64Array(Math.ceil(1.5 * length)) : older;
    this.rows.push(row);
    return row.subarray(0, length);
  }
}
