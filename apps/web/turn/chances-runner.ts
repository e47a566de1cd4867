// Works out an ordinary fight's odds on the spot, and any others in a worker.
import { signal } from '@preact/signals';
import type { Plan } from '../../../src/toolkit.ts';
import { type Tried, tried } from '../value-or-error.ts';
import { Background } from '../work/background.ts';
import { type ChanceWords, chancesOf } from './chances-job.ts';
import type { JOBS } from './chances-worker.ts';

export const chancesWorker = new Background<typeof JOBS>(() => import('./chances-worker.ts?worker&inline'));

const fromWorker = signal<{ plan: Plan; chances: Tried<ChanceWords> } | undefined>(undefined);

/** An ordinary fight takes less time to work out than a worker takes to start. A house rule may roll anything. */
function isQuick({ rules, situation: { groups } }: Plan): boolean {
  const sizes = groups.reduce((product, { dice }) => product * (dice ? dice.most - dice.least + 1 : 1), 1);
  return typeof rules.source === 'string' && groups.length <= 8 && sizes <= 100;
}

export function chancesSoFar(plan: Plan): Tried<ChanceWords> | undefined {
  if (isQuick(plan)) return tried(() => chancesOf(plan));
  return fromWorker.value?.plan === plan ? fromWorker.value.chances : undefined;
}

/** Gives the way to call it off. */
export function sendIfSlow(plan: Plan): (() => void) | undefined {
  if (isQuick(plan) || fromWorker.peek()?.plan === plan) return undefined;
  const {
    rules: { source, chosen },
    situation,
  } = plan;
  const controller = new AbortController();
  chancesWorker.run('chances', { source, chosen, situation }, controller).then(
    (value) => (fromWorker.value = { plan, chances: { value } }),
    (error) => {
      if (!controller.signal.aborted) fromWorker.value = { plan, chances: { error } };
    },
  );
  return () => controller.abort();
}
