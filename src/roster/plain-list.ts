// Most lists are only counts and well-known names. Reading them apart spares the terminal from loading the full reader.
import type { CreatureSpec } from '../core/creature.ts';
import { InputError } from '../core/errors.ts';
import { LIMITS } from '../core/limits.ts';
import { singular } from '../core/words.ts';
import { checkFigures, identify } from '../rules/identify.ts';
import type { Rules } from '../rules/rules.ts';

const GROUP = /^ ?(?:an?|([1-9]\d{0,5})|([1-9]\d?)d([2-9]|[12]\d)) ([a-z]+)$/;

/** Reads a list like "2d4 ghouls, a wight" as `readUndead` would. Gives nothing for any other text, or if in doubt. */
export function readPlainList(text: string, rules: Rules): CreatureSpec[] | undefined {
  const specs: CreatureSpec[] = [];
  let most = 0;
  for (const group of text.split(',', LIMITS.creatures + 1)) {
    const [, number, dice, sides, name] = GROUP.exec(group) ?? [];
    const monster = name && rules.catalogue.find(name);
    if (!monster) return undefined;
    const kind = monster.name === name ? name : singular(name);
    const spec = { kind, count: dice ? `${dice}d${sides}` : Number(number ?? 1) };
    const lacksCount = !number && !dice && kind !== name;
    most += dice ? Number(dice) * Number(sides) : Number(spec.count);
    if (lacksCount || most > LIMITS.creatures || !isFullyKnown(spec, rules)) return undefined;
    specs.push(spec);
  }
  return specs;
}

function isFullyKnown(spec: CreatureSpec, rules: Rules): boolean {
  try {
    const creature = identify(rules, spec);
    if (creature.type === 'undead') checkFigures(rules, creature);
    return true;
  } catch (error) {
    if (error instanceof InputError) return false;
    throw error;
  }
}
