import { STATUSES } from '../core/effect.ts';
import { atPath, InputError, quote, unknownName } from '../core/errors.ts';
import { normalName, singular } from '../core/words.ts';
import { givenDice } from '../dice/sources.ts';
import { odds } from '../odds/questions.ts';
import { checkRollNames } from '../rules/roll-names.ts';
import type { Rules } from '../rules/rules.ts';
import type { WorkedExample } from '../rules/schema.ts';
import { type Question, turn } from '../turn.ts';
import type { Attempt } from '../turning/facts.ts';
import { rollCall } from '../turning/facts.ts';

/** One line of an example's `expect` that the rules do not bear out. */
export interface Mismatch {
  key: string;
  expected: string;
  found: string;
}

export function mismatchesOf(rules: Rules, example: WorkedExample): Mismatch[] {
  const { name: _, dice = {}, expect, ...setting } = example;
  const question: Question = { ...setting, rules };
  atPath(['dice'], () => checkRollNames(rules, dice));
  const expected = Object.entries(expect);
  if (expected.length === 0) throw new InputError('Say what should happen, like { turned: 2 }.', {}, ['expect']);

  // Dice that are left out are tried at both ends, so that an example never passes by luck.
  const leftOut = new Set<string>();
  const [low, high] = (['least', 'most'] as const).map((end) => {
    const source = givenDice(dice, (request) => {
      leftOut.add(request.name);
      return request.dice[end];
    });
    return factsOf(rules, turn({ ...question, dice: source }));
  }) as [Facts, Facts];

  return expected.flatMap(([key, value]) => {
    const wanted = normalName(String(value));
    if (normalName(key) === 'chance') {
      const found = String(odds(question).any);
      return isSameFraction(wanted, found) ? [] : [{ key, expected: wanted, found }];
    }
    const fact = [normalName(key), singular(normalName(key))].find((each) => low.has(each));
    if (!fact)
      throw new InputError(unknownName('thing to expect', key, [...low.keys(), 'chance']), {}, ['expect', key]);
    const found = low.get(fact) as string;
    if (found !== high.get(fact)) {
      const rolls = [...leftOut].map(quote).join(', ');
      throw new InputError(`This depends on dice that are not given. Under "dice", add ${rolls}.`, {}, ['expect', key]);
    }
    return found === wanted ? [] : [{ key, expected: wanted, found }];
  });
}

type Facts = Map<string, string>;

/** All that an example can ask about: how many are in each status, and what became of each kind. */
function factsOf({ effects }: Rules, attempt: Attempt): Facts {
  const creatures = rollCall(attempt);
  const fates = new Map(attempt.groups.map(({ group }) => [group.creature.kind, new Set<string>()]));
  for (const { kind, status } of creatures) fates.get(kind)?.add(status);
  return new Map([
    ...[...fates].map(([kind, statuses]) => [kind, [...statuses].join(' and ')] as const),
    ...[...STATUSES, ...[...effects.values()].map(({ status }) => status)].map(
      (status) => [status, String(creatures.filter((each) => each.status === status).length)] as const,
    ),
    ['hp', creatures.map(({ hp }) => hp).join(' ')],
    ['affected', String(attempt.affected)],
    ['refused', attempt.refused ?? 'no'],
  ]);
}

/** `written` may be unreduced, a decimal or a percentage: 21/36, 0.55, 55%. */
function isSameFraction(written: string, exact: string): boolean {
  const [, whole, decimals = '', over = '1', percent] = /^(\d+)(?:\.(\d+))? ?(?:\/ ?(\d+)|(%))?$/.exec(written) ?? [];
  if (whole === undefined || Number(over) === 0) return false;
  const [ways, total] = exact.split('/').map(BigInt) as [bigint, bigint];
  const bottom = BigInt(over) * 10n ** BigInt(decimals.length + (percent ? 2 : 0));
  return BigInt(whole + decimals) * total === ways * bottom;
}
