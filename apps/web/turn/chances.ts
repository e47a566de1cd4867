// The odds of the Turn screen's question. The code that works them out is fetched late.
import { computed, signal } from '@preact/signals';
import { sayUnfetched } from '../controls/lazily.tsx';
import { remembered } from '../store/remembered.ts';
import type { Tried } from '../value-or-error.ts';
import type { ChanceWords } from './chances-job.ts';
import { asked } from './dice.ts';
import { plan } from './question.ts';

const engine = signal<typeof import('./chances-runner.ts') | undefined>(undefined);

export async function fetchOdds(): Promise<void> {
  engine.value = await import('./chances-runner.ts');
}

/** The odds that were on the screen, so that coming back to them needs no engine until the page is touched. */
const lastShown = remembered<{ asked: string; odds?: ChanceWords }>('chances', { asked: '' });
const isRestored = computed(() => !engine.value && lastShown.value.asked === asked.value);

const wanted = computed(() => {
  const { value: planned } = plan.value;
  return planned?.refused ? undefined : planned;
});

/** Empty while there is nothing to work out, or the worker is still at it. */
export const chances = computed((): Partial<Tried<ChanceWords>> => {
  const planned = wanted.value;
  if (!planned) return {};
  return isRestored.value ? { value: lastShown.value.odds } : (engine.value?.chancesSoFar(planned) ?? {});
});

/** An effect: it sets the latest question's odds on their way, and cancels any work on the one before. */
export function sendForChances(): (() => void) | undefined {
  const planned = wanted.value;
  if (!planned || isRestored.value) return undefined;
  if (!engine.value) fetchOdds().catch(sayUnfetched);
  return engine.value?.sendIfSlow(planned);
}

export function rememberChances(): void {
  const { value: odds } = chances.value;
  if (odds && engine.value) lastShown.value = { asked: asked.value, odds };
}
