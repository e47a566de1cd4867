import type { Rules } from '../../../src/index.ts';
import { planAttempt, rulesFrom, type Situation } from '../../../src/toolkit.ts';
import { answer } from '../work/jobs.ts';
import { type ChanceWords, chancesOf } from './chances-job.ts';

export const JOBS = {
  chances({
    source,
    chosen,
    isCounter,
    situation,
  }: Pick<Rules, 'source' | 'chosen'> & { isCounter?: boolean; situation: Situation }): ChanceWords {
    const rules = rulesFrom(source, chosen);
    return chancesOf(planAttempt((isCounter && rules.counter?.rules) || rules, situation));
  },
};

answer(JOBS);
