// The page starts with the default ruleset alone (see vite.config.ts), and fetches each other one when it is wanted.
import { signal } from '@preact/signals';
import type { Ruleset } from '../../src/files.ts';
import { addBuiltIn, type BuiltIn, parentsOf, REGISTRY } from '../../src/toolkit.ts';
import { fetchMigration } from './lazy-ruleset-migration.ts';

const BY_ID = import.meta.glob<{ RULESETS: BuiltIn[] }>('./*.ts', { base: '../../src/generated/by-id' });

/** Replaced after each fetch, so that whatever was waiting for a ruleset is worked out again. */
const fetched = signal({ all: false, migration: false });

/** Whether the page has all that it takes to play a built-in ruleset, or a house rule. */
export function isFetched(source: string | Ruleset): boolean {
  if (typeof source === 'string') return REGISTRY.has(source.toLowerCase()) || fetched.value.all;
  return fetched.value.migration && parentsOf(source).every(isFetched);
}

/** Call it before anything that may open a file, or set rulesets side by side. */
export async function fetchAllRulesets(): Promise<void> {
  const [{ RULESETS }] = await Promise.all([import('../../src/generated/rulesets.ts'), fetchMigration()]);
  addBuiltIn(RULESETS);
  if (!fetched.value.all) fetched.value = { all: true, migration: true };
}

export async function fetchRuleset(source: string | Ruleset): Promise<void> {
  if (isFetched(source)) return;
  if (typeof source !== 'string') {
    await Promise.all([fetchMigration(), ...parentsOf(source).map(fetchRuleset)]);
    fetched.value = { ...fetched.value, migration: true };
    return;
  }
  // A short name or a part has no file of its own.
  const load = BY_ID[`./${source}.ts`];
  if (!load) return fetchAllRulesets();
  addBuiltIn((await load()).RULESETS);
  fetched.value = { ...fetched.value };
}
