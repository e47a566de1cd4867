import { percent } from '../../../src/index.ts';
import { Odds, type Plan, planAttempt } from '../../../src/toolkit.ts';
import { describeNeeded, type Needed } from '../../../src/wording.ts';

/** The odds before the roll, in words. */
export interface ChanceWords {
  any: string;
  all: string;
  /** For each group as listed that is within reach: "24% chance". There are none for a long list. */
  groups: (string | undefined)[];
}

const MOST_GROUPS = 30;

export function chancesOf(plan: Plan): ChanceWords {
  const odds = new Odds(plan);
  const { rules, situation, candidates } = plan;
  const { groups } = situation;
  const ofGroup = ({ cell, caveat }: Needed, group: number): string | undefined => {
    // A dash says it all.
    if (!/\w/.test(cell)) return undefined;
    const chance = percent(odds.spread({ of: 'affected', in: 'creatures', group }).any, 0);
    // Where each one saves, a bare chance would be taken for each one's.
    const words = `${chance}\u00a0${rules.savingThrow && groups[group]?.count !== 1 ? 'for at least one' : 'chance'}`;
    if (chance === '100%' || rules.savingThrow || group === candidates[0]?.listed) return words;
    if (caveat) return `${words}, as ${caveat}`;
    const alone = new Odds(planAttempt(rules, { ...situation, groups: groups.slice(group, group + 1) }));
    const chanceAlone = percent(alone.any, 0);
    return chanceAlone === chance ? words : `${words} (${chanceAlone} if alone)`;
  };
  return {
    any: percent(odds.any, 0),
    all: percent(odds.all, 0),
    groups: groups.length > MOST_GROUPS ? [] : describeNeeded(plan).map(ofGroup),
  };
}
