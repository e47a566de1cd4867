import { InputError, unknownName } from '../core/errors.ts';
import { checkKind } from '../core/fields.ts';
import { RULESET_IDS } from '../generated/ruleset-ids.ts';
import { RULESETS } from '../generated/rulesets.ts';
import { compileRules } from './compile.ts';
import type { RulesetRegistry } from './inheritance.ts';
import { migrateRuleset } from './migrate.ts';
import type { Choices } from './options.ts';
import type { Rules, RulesReference } from './rules.ts';
import type { Ruleset } from './schema.ts';

export { DEFAULT_RULESET, RULESET_IDS } from '../generated/ruleset-ids.ts';

export type BuiltIn = readonly [names: readonly string[], read: () => Ruleset];

const registry = new Map<string, () => Ruleset>();

/** All that `extends` can name without a path: the rulesets by each of their names, and the parts they are made from. */
export const REGISTRY: RulesetRegistry = registry;

/** Programs have them all from the start. The web app starts with one, and adds the others as it fetches them. */
export function addBuiltIn(rulesets: readonly BuiltIn[]): void {
  for (const [names, read] of rulesets) {
    let ruleset: Ruleset | undefined;
    const readOnce = (): Ruleset => (ruleset ??= read());
    for (const name of names) if (!registry.has(name)) registry.set(name, readOnce);
  }
}

addBuiltIn(RULESETS);

/** The id of the built-in ruleset that goes by this name, such as "adnd2e" for "2E". */
export function builtInId(name: string): string | undefined {
  const ruleset = REGISTRY.get(name.toLowerCase());
  return ruleset && RULESET_IDS.find((id) => REGISTRY.get(id) === ruleset);
}

/** A list of monsters or the like, which can be extended but not played. */
export function isPart(name: string): boolean {
  return REGISTRY.has(name.toLowerCase()) && !builtInId(name);
}

const builtIn = new Map<string, Rules>();
const byReference = new WeakMap<RulesReference, Rules>();

export function builtInRules(name: string, options: Choices = {}): Rules {
  const id = builtInId(name);
  if (!id) throw new InputError(unknownName('ruleset', name, RULESET_IDS));
  const key = JSON.stringify([id, options]);
  const rules = builtIn.get(key) ?? compileRules(id, options, REGISTRY);
  builtIn.set(key, rules);
  return rules;
}

/** Rules from a built-in id, or from a ruleset that has been read and checked and names no file. */
export function rulesFrom(source: string | Ruleset, options: Choices = {}): Rules {
  if (typeof source === 'string') return builtInRules(source, options);
  return compileRules(migrateRuleset(source), options, REGISTRY);
}

/** For the library's functions, which take a built-in id or rules that are already loaded. */
export function asRules(rules: string | Rules, options: Choices = {}): Rules {
  checkKind(rules, 'idOrRules', 'rules');
  checkKind(options, 'entries', 'options');
  return typeof rules === 'string' ? builtInRules(rules, options) : withOptions(rules, options);
}

export function withOptions(rules: Rules, options: Choices = {}): Rules {
  return Object.keys(options).length === 0 ? rules : rulesFrom(rules.source, { ...rules.chosen, ...options });
}

/** The rules that an attempt was made under. It holds only a reference, so that it stays plain data. */
export function rulesOf({ rules: reference }: { rules: RulesReference }): Rules {
  const rules = byReference.get(reference) ?? rulesFrom(reference.source, reference.chosen);
  byReference.set(reference, rules);
  return rules;
}
