import { InputError, unknownName } from '../core/errors.ts';
import { LIMITS } from '../core/limits.ts';
import { keyIn, type Merged, merge } from './merge.ts';
import type { Ruleset } from './schema.ts';

/** The rulesets and parts that can be named without a path. Each is read when first asked for, to start faster. */
export type RulesetRegistry = ReadonlyMap<string, () => Ruleset>;

export function allIn(registry: RulesetRegistry): Set<Ruleset> {
  return new Set([...registry.values()].map((read) => read()));
}

/** The part that every ruleset starts from. */
export const COMMON = 'common';

export function parentsOf(ruleset: Ruleset): (string | Ruleset)[] {
  return [ruleset.extends ?? []].flat();
}

/** A ruleset and all that it extends, eldest first and each once. */
export function lineageOf(source: string | Ruleset, registry: RulesetRegistry): Ruleset[] {
  const lineage = new Set<Ruleset>();
  const visit = (each: string | Ruleset, depth: number): void => {
    const ruleset = typeof each === 'string' ? registry.get(each.toLowerCase())?.() : each;
    if (!ruleset)
      throw new InputError(unknownName('ruleset', String(each), registry.keys()), {}, depth ? ['extends'] : []);
    if (typeof each !== 'string' && depth > LIMITS.extendsDepth) {
      throw new InputError(`"extends" goes more than ${LIMITS.extendsDepth} deep.`, {}, ['extends']);
    }
    if (lineage.has(ruleset)) return;
    for (const parent of parentsOf(ruleset)) visit(parent, depth + 1);
    lineage.add(ruleset);
  };
  visit(COMMON, 0);
  visit(source, 0);
  return [...lineage];
}

/** The lineage as patches to lay one over another: before each ruleset goes the removal of what it makes stale. */
export function layersOf(lineage: readonly Ruleset[]): Ruleset[] {
  return lineage.flatMap((heir, index) => [staleUnder(heir, lineage.slice(0, index)), heir]);
}

function staleUnder(heir: Ruleset, elders: readonly Ruleset[]): Ruleset {
  const dropped = (names: readonly string[]): Record<string, null> =>
    Object.fromEntries(names.map((name) => [name, null]));
  // A name is a roll or a value, and an heir may make the one into the other.
  const stale: Ruleset = {
    rolls: dropped(Object.keys(heir.values ?? {})),
    values: dropped(Object.keys(heir.rolls ?? {})),
  };
  if (heir.targets?.paladin?.rows) stale.targets = { paladin: { rows: null } };
  if (heir.table != null || heir.target != null) Object.assign(stale, { cells: null, sheet: null });
  // What an heir writes is no longer its parent's ruling.
  if (elders.some(({ rulings }) => rulings)) stale.rulings = dropped(Object.keys(heir));
  const elder = elders.findLast(({ table, target }) => table != null || target != null);
  if (elder?.target != null && (heir.table ?? heir.target) != null) stale.cases = dropped(endsLeftBehind(elder, heir));
  return stale;
}

/** The cells that a formula's author set are its ends. They are no part of a table, nor of a formula made of other values. */
function endsLeftBehind({ cases, values, target }: Ruleset, heir: Ruleset): string[] {
  const words = (written: unknown): string[] => JSON.stringify([written]).toLowerCase().split(/\W+/);
  const kept = words([heir.target, heir.values]);
  const lost = words(target).filter((name) => keyIn(values, name) && !kept.includes(name));
  return Object.entries(cases ?? {}).flatMap(([name, special]) =>
    special?.cell != null && (heir.table != null || words(special.when).some((word) => lost.includes(word)))
      ? name
      : [],
  );
}

/** A ruleset's names, description and examples are its own; all else is inherited. */
export function mergeLayers(layers: readonly Ruleset[]): Merged<Ruleset> {
  const { name, about, family, aliases, examples } = layers.at(-1) ?? {};
  const inherited = layers.reduce<Merged<Ruleset>>((base, heir) => {
    const merged = merge<Ruleset>(base, { ...heir, extends: undefined });
    if (merged.rows && heir.rows) merged.rows = withNewRowsInPlace(merged.rows, base, heir);
    if (merged.results && heir.results) merged.results = withNewResultsInPlace(merged.results, base, heir);
    return merged;
  }, {});
  return { ...inherited, name, about, family, aliases, examples };
}

/** A new row goes under the old row written above it, or else over the one written below, or else last. */
function withNewRowsInPlace<T>(rows: Record<string, T>, base: Merged<Ruleset>, heir: Ruleset): Record<string, T> {
  const places = new Map(Object.keys(base.rows ?? {}).map((name, place) => [name.toLowerCase(), place]));
  const written = Object.keys(heir.rows ?? {}).map((name) => name.toLowerCase());
  let place = (places.get(written.find((name) => places.has(name)) ?? '') ?? places.size) - 0.5;
  for (const name of written) {
    const old = places.get(name);
    if (old === undefined) places.set(name, place);
    else place = old + 0.5;
  }
  return sortedBy(rows, places);
}

/** A new result goes under the one written above it, or else first. If all of them only turn or destroy, they go last. */
function withNewResultsInPlace<T>(results: Record<string, T>, base: Merged<Ruleset>, heir: Ruleset): Record<string, T> {
  const written = Object.entries(heir.results ?? {});
  const isNew = (name: string): boolean => !keyIn(base.results, name);
  const isPlain = written.every(
    ([name, result]) =>
      !result || !isNew(name) || (!result.damage && ['turned', 'destroyed'].includes(result.effect ?? '')),
  );
  if (isPlain) return results;
  const places = new Map(Object.keys(results).map((name, place) => [name.toLowerCase(), place]));
  let above = -1;
  for (const [name] of written) {
    if (isNew(name)) places.set(name.toLowerCase(), above + 0.5);
    else above = places.get(name.toLowerCase()) ?? above;
  }
  return sortedBy(results, places);
}

function sortedBy<T>(entries: Record<string, T>, places: ReadonlyMap<string, number>): Record<string, T> {
  const placeOf = (name: string): number => places.get(name.toLowerCase()) ?? 0;
  return Object.fromEntries(Object.entries(entries).sort(([a], [b]) => placeOf(a) - placeOf(b)));
}
