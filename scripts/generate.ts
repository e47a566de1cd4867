// Checks the YAML under rulesets/ and writes it out as modules, so that the program never reads it at start-up.
import { mkdirSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { basename, dirname } from 'node:path';
import { parse } from 'yaml';
import * as z from 'zod';
import { lineageOf } from '../src/rules/inheritance.ts';
import { type Ruleset, rulesetSchema } from '../src/rules/schema.ts';

function read<T>(path: string, schema: z.ZodType<T>): T {
  const checked = schema.safeParse(parse(readFileSync(`rulesets/${path}.yaml`, 'utf8')));
  if (!checked.success) throw new Error(`rulesets/${path}.yaml\n${z.prettifyError(checked.error)}`);
  return checked.data;
}

function write(name: string, lines: readonly string[]): void {
  mkdirSync(dirname(`src/generated/${name}`), { recursive: true });
  writeFileSync(
    `src/generated/${name}.ts`,
    ['// Written by scripts/generate.ts from rulesets/.', ...lines, ''].join('\n'),
  );
}

/** JavaScript reads a long text of JSON much faster than the same value written out, which shortens start-up. */
function asJson(value: unknown): string {
  return `JSON.parse(${JSON.stringify(JSON.stringify(value))})`;
}

function readRulesets(folder: string, ids: readonly string[]): Record<string, Ruleset> {
  return Object.fromEntries(ids.map((id) => [id, read(`${folder}/${id}`, rulesetSchema)]));
}

const words = z.array(z.string());
const names = read('bestiaries/names', z.record(z.string(), words));
const games = Object.entries(readRulesets('bestiaries', ['adnd', 'cyclopedia']));
const monsters = Object.fromEntries(games.map(([id, game]) => [id, game.monsters]));
write('bestiaries', [
  "import type { Bestiaries } from '../rules/catalogue.ts';",
  `export const BESTIARIES: Bestiaries = ${asJson({ ...names, monsters })};`,
]);

// The compiler imports the bestiaries, so it can only be loaded once they are written.
const { compileRules } = await import('../src/rules/compile.ts');

const ids = read('index', z.array(z.string()));
const rulesets = readRulesets('.', ids);
const partIds = readdirSync('rulesets/parts').map((file) => basename(file, '.yaml'));
const parts = readRulesets('parts', partIds);

const all = Object.entries({ ...rulesets, ...parts });
const registry = new Map(all.map(([id, ruleset]) => [id, () => ruleset]));
for (const id of ids) {
  const rules = compileRules(id, {}, registry);
  rules.catalogue.all();
  for (const { name, choices } of rules.options)
    for (const choice of choices) compileRules(id, { [name]: choice }, registry);
}

function writeRulesets(name: string, written: readonly [string, Ruleset][]): void {
  const asCode = name === 'rulesets' ? asJson : JSON.stringify;
  const entries = written.map(
    ([id, each]) => `[${JSON.stringify([id, ...(each.aliases ?? [])])}, () => (${asCode(each)})]`,
  );
  write(name, [
    `import type { BuiltIn } from '${name.includes('/') ? '../..' : '..'}/rules/built-in.ts';`,
    `export const RULESETS: BuiltIn[] = [${entries}];`,
  ]);
}

writeRulesets('rulesets', all);

// The web app starts with the default and all that it extends. Each of the others has what it needs besides.
const [defaultId = '', ...otherIds] = ids;
const partsOf = (id: string): [string, Ruleset][] => all.filter(([, each]) => lineageOf(id, registry).includes(each));
const atStart = new Map(partsOf(defaultId));
rmSync('src/generated/by-id', { recursive: true, force: true });
writeRulesets('default-ruleset', [...atStart]);
for (const id of otherIds) {
  const missing = partsOf(id).filter(([name]) => !atStart.has(name));
  writeRulesets(`by-id/${id}`, missing);
}

write('ruleset-ids', [
  `export const DEFAULT_RULESET = ${JSON.stringify(defaultId)};`,
  '/** The ids of the built-in rulesets, the default first. */',
  `export const RULESET_IDS: readonly string[] = ${JSON.stringify(ids)};`,
]);

const list = Object.entries(rulesets).map(([id, { name = id, about = '', family = '', aliases = [] }]) => ({
  id,
  name,
  about,
  family,
  aliases,
}));
write('ruleset-list', [`export const RULESET_LIST = ${JSON.stringify(list)};`]);

// Outside its braces a line is plain text, and every line says whom it is about.
const line = z.string().regex(/^(?=.*\{who\})([^{}|]|\{who\}|\{[^{}|]*\|[^{}|]*\})+$/);
const lines = z.array(line).min(3);
const narration = read(
  'words/narration',
  z.strictObject({
    kinds: z.record(z.string(), lines),
    destroyed: lines,
    turned: lines,
    commanded: lines,
    rebuked: lines,
    pacified: lines,
    bolstered: lines,
    other: lines,
    hurt: lines,
    failure: lines,
  }),
);
write('narration', [
  "type Fate = 'destroyed' | 'turned' | 'commanded' | 'rebuked' | 'pacified' | 'bolstered' | 'other' | 'hurt' | 'failure';",
  `export const NARRATION: Record<Fate, string[]> & { kinds: Record<string, string[]> } = ${JSON.stringify(narration)};`,
]);

const paragraphs = z.union([z.string().transform((text) => [text]), z.array(z.string()).min(1)]);
const entry = z.strictObject({
  title: z.string(),
  text: paragraphs,
  rulings: z.array(z.string()).default([]),
  choices: z.record(z.string(), z.string()).optional(),
});
const section = z.strictObject({
  id: z.string(),
  title: z.string(),
  about: z.string(),
  rules: z.record(z.string(), entry),
});
const rulebook = read('words/rulebook', z.array(section)).map(({ rules, ...heading }) => ({
  ...heading,
  rules: Object.entries(rules).map(([id, { text, ...rest }]) => ({ id, paragraphs: text, ...rest })),
}));
write('rulebook', [
  "import type { RulebookSection } from '../report/rulebook.ts';",
  `export const RULEBOOK: RulebookSection[] = ${JSON.stringify(rulebook)};`,
]);
