import { computed, signal } from '@preact/signals';
import { builtInRules, DEFAULT_RULESET, RULESET_IDS, type Rules } from '../../../src/index.ts';
import { REGISTRY, rulesFrom, withOptions } from '../../../src/toolkit.ts';
import { isFetched } from '../lazy-rulesets.ts';
import { tried } from '../value-or-error.ts';
import { houseRules } from './collections.ts';
import { remembered } from './remembered.ts';
import { reportUnreadable } from './storage-errors.ts';

export const playerView = remembered('player-view', false);
export const scheme = remembered<'dark' | 'light' | 'auto'>('scheme', 'dark');

/** A built-in id, or the id of one of `houseRules`. */
export const rulesId = remembered('rules', DEFAULT_RULESET);

/** As `rulesId`, unless that names a house rule that has been deleted. */
export const idInForce = computed(() =>
  RULESET_IDS.includes(rulesId.value) || houseRules.get(rulesId.value) ? rulesId.value : DEFAULT_RULESET,
);

/** The options set for each ruleset. A house rule's belong in its text: see `moveOptionsIntoText`. */
export const optionsById = remembered<Record<string, Record<string, string>>>('options', {});

/** A house rule's own text as data, or else the id itself. */
export function sourceOf(id: string): Rules['source'] {
  return houseRules.get(id)?.source ?? id;
}

/** A ruleset with the options remembered for it, less any that it no longer offers. It must have been fetched. */
export function rulesById(id: string): Rules | undefined {
  if (!isFetched(sourceOf(id))) return undefined;
  const plain = RULESET_IDS.includes(id) ? builtInRules(id) : compiled(id);
  return plain && (tried(() => withOptions(plain, optionsById.value[id])).value ?? plain);
}

function compiled(id: string): Rules | undefined {
  const rule = houseRules.get(id);
  try {
    return rule && rulesFrom(rule.source);
  } catch {
    queueMicrotask(() => reportUnreadable(`rulesets/${id}`, rule, () => houseRules.remove(id)));
    return undefined;
  }
}

/** The rules in force, with their options. */
export const rules = computed(() => rulesById(idInForce.value) ?? builtInRules(DEFAULT_RULESET));

/** Set while the screen shows an encounter, which keeps its own rules. `adopt` changes them to those in force. */
export const ownRules = signal<{ rules: Rules; adopt?(): void } | undefined>(undefined);

export function chooseOption(name: string, choice: string): void {
  optionsById.value = { ...optionsById.value, [idInForce.value]: { ...rules.value.chosen, [name]: choice } };
}

/** The built-in rulesets, then the user's own. */
export function everyRuleset(): (readonly [id: string, name: string])[] {
  return [
    ...RULESET_IDS.map((id) => [id, REGISTRY.get(id)?.().name ?? id] as const),
    ...houseRules.items.value.map(({ id, value }) => [id, value.name || 'Unnamed'] as const),
  ];
}
