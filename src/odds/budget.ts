import { InputError } from '../core/errors.ts';
import type { Plan } from '../turning/plan.ts';
import type { Weight } from './exact-arithmetic.ts';

// In steps of about a nanosecond on a modest laptop. Steps and not seconds, so that a refusal is the same anywhere.
export const MOST_STEPS = 25e9;
/** Exploring cannot be costed beforehand, so it is given up on early. */
const MOST_EXPLORING_STEPS = 3e9;
export const MOST_BYTES = 300e6;
const MOST_EXPLORING_BYTES = 200e6;

/** The share of those that takes most of a second. */
const PATIENCE = 0.13;

/** What it takes to run the resolver down one path of its dice. */
export function stepsAPath({ candidates }: Plan, total: Weight): number {
  return (typeof total === 'bigint' ? 3000 : 100) + 60 * candidates.length;
}

export function tooLarge(advice: string): InputError {
  return new InputError(`These odds are too large to work out exactly in about 30 seconds. ${advice}`);
}

const ADVICE = 'Use fewer rounds, fewer groups, numbers in place of dice counts, or smaller dice.';

/** Keeps count while the ways that attempts can go are explored. */
export class Budget {
  private steps = 0;
  private bytes = 0;

  spend(steps: number, bytes: number): void {
    this.steps += steps;
    this.bytes += bytes;
    if (this.steps > MOST_EXPLORING_STEPS || this.bytes > MOST_EXPLORING_BYTES) throw tooLarge(ADVICE);
  }

  /** Of all that exploring may take. */
  get share(): number {
    return Math.max(this.steps / MOST_EXPLORING_STEPS, this.bytes / MOST_EXPLORING_BYTES);
  }

  /** Gives up as soon as the work in sight is clearly too much, though only `done` of `all` is. */
  foresee(done: number, all: number): void {
    const finalShare = (this.share * all) / done;
    // Later states are often simpler than the first, hence the margin.
    if (this.share > 0.02 && finalShare > 2) throw tooLarge(ADVICE);
    this.expect(finalShare);
  }

  /** After most of a second, exploring goes on only if it is expected to end within its means. */
  expect(finalShare: number): void {
    if (this.share > PATIENCE && finalShare > 1) throw tooLarge(ADVICE);
  }
}
