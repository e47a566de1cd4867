// A house rule that changes the dice must not go on citing the book's rule, which states the old ones.

import type { Path } from '../core/errors.ts';
import { allIn, type RulesetRegistry } from './inheritance.ts';
import { writtenPart } from './merge.ts';
import type { Rules } from './rules.ts';

/** The keys of a ruleset that each cited topic describes. */
const RESTS_ON: Record<string, readonly string[]> = {
  check: ['check', 'margin', 'target'],
  pool: ['pool.cost', 'pool.atLeast', 'results.turn.within', 'results.destroy.within'],
  order: ['pool.order'],
  turned: ['effects.turned', 'effects.retreats', 'effects.circles', 'effects.cowers'],
  service: ['effects.commanded', 'effects.subservient'],
  limit: ['command.limit'],
  reach: ['reach'],
  bars: ['bars'],
  uses: ['uses'],
  needs: ['needs'],
};

export function withoutStaleCitations(rules: Rules, registry: RulesetRegistry): Partial<Rules> {
  const { lineage, formulas, cites, results } = rules;
  if (typeof rules.source === 'string') return {};
  const builtIn = allIn(registry);
  const authorOf = (path: Path): number =>
    lineage.findLastIndex((each) => !builtIn.has(each) && writtenPart(each, path).length === path.length);
  /** Those keys, and the rolls and values that their formulas name. */
  const drawnOn = (key: Path): Path[] => {
    const names = formulas.flatMap(({ path, formula }) =>
      key.every((step, at) => path[at] === step) ? [...formula.uses] : [],
    );
    return [key, ...names.flatMap((name) => ['rolls', 'values'].map((section) => [section, name]))];
  };
  const isStale = (citation: Path, keys: readonly Path[]): boolean =>
    keys.flatMap(drawnOn).some((path) => authorOf(path) > authorOf(citation));
  return {
    cites: new Map(
      [...cites].filter(
        ([topic]) =>
          !isStale(
            ['cites', topic],
            (RESTS_ON[topic] ?? []).map((key) => key.split('.')),
          ),
      ),
    ),
    results: results.map((result) => {
      const path = ['results', result.name];
      const keys = ['when', 'within', 'damage'].map((key) => [...path, key]);
      return isStale([...path, 'rule'], keys) ? { ...result, rule: undefined } : result;
    }),
  };
}
