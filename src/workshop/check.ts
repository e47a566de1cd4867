// Checks a house rule: its errors, its warnings, and its rules read back in words.

import { atPath, InputError, type Place, quote } from '../core/errors.ts';
import type { ReadFile } from '../documents/files.ts';
import { type Document, readDocument } from '../documents/read.ts';
import { listed } from '../report/phrases.ts';
import { sentence } from '../report/reason.ts';
import {
  caseWords,
  formulaWords,
  hasNoLimit,
  numberLegend,
  resultsLegend,
  retryWords,
  testWords,
  usesSymbol,
  usualResult,
} from '../report/rules-in-words.ts';
import { REGISTRY } from '../rules/built-in.ts';
import { COMMON } from '../rules/inheritance.ts';
import { parseRules } from '../rules/load.ts';
import type { Result, Rules } from '../rules/rules.ts';
import { type Ruleset, rulesetSchema, type WorkedExample } from '../rules/schema.ts';
import { type Warning, warningsOf } from './warnings.ts';
import { mismatchesOf } from './worked-examples.ts';

/** One thing to say about a ruleset's text, and where. */
export interface Finding extends Place {
  severity: 'error' | 'warning';
  /** `unusable` is a fault that stops the rules from being played; `example`, one of the file's own that fails. */
  kind: 'unusable' | 'example' | Warning['kind'];
  message: string;
}

export interface ExampleResult extends Place {
  name: string;
  passed: boolean;
}

/** Plain data, fit for JSON or for a worker's message. */
export interface RulesetCheck {
  /** No errors, though there may be warnings. */
  ok: boolean;
  /** Missing where the text could not be loaded. */
  name?: string;
  /** The rules in words, with what they inherit. */
  reads?: string[];
  examples: ExampleResult[];
  /** In the order of the text. */
  findings: Finding[];
}

/** Loads a ruleset's text, runs its worked examples and looks for slips. A fault is a finding, and is never thrown. */
export function checkRuleset(text: string, source: { file?: string; read?: ReadFile } = {}): RulesetCheck {
  let rules: Rules;
  try {
    rules = parseRules(text, source);
  } catch (error) {
    return { ok: false, examples: [], findings: [faultOf(error, 'unusable')] };
  }
  const document = readDocument(text, rulesetSchema, source.file);
  const runs = (document.value.examples ?? []).map((example, index) => runExample(rules, document, example, index));
  const findings = [...runs.flatMap((run) => run.findings), ...slipsIn(rules, document)];
  return {
    ok: findings.every(({ severity }) => severity === 'warning'),
    name: rules.name,
    reads: readBack(rules),
    examples: runs.map(({ result }) => result),
    findings: findings.sort((a, b) => (a.line ?? 0) - (b.line ?? 0) || (a.column ?? 0) - (b.column ?? 0)),
  };
}

function runExample(
  rules: Rules,
  { placing, locate }: Document<Ruleset>,
  example: WorkedExample,
  index: number,
): { result: ExampleResult; findings: Finding[] } {
  const path = ['examples', index];
  const name = example.name ?? nameOf(example);
  let findings: Finding[];
  try {
    findings = placing(() => atPath(path, () => mismatchesOf(rules, example))).map(({ key, expected, found }) => ({
      severity: 'error',
      kind: 'example',
      message: `The example ${quote(name)} expects ${key}: ${expected}, but the rules give ${found}.`,
      ...locate([...path, 'expect', key]),
    }));
  } catch (error) {
    findings = [faultOf(error, 'example')];
  }
  return { result: { name, passed: findings.length === 0, ...locate(path) }, findings };
}

function nameOf({ level, undead, dice }: WorkedExample): string {
  return `level ${level} against ${undead}${dice?.roll === undefined ? '' : `, roll ${dice.roll}`}`;
}

function slipsIn(rules: Rules, { value, placing, locate }: Document<Ruleset>): Finding[] {
  try {
    return placing(() => warningsOf(rules, value)).map(({ kind, message, path, inside }) => ({
      severity: 'warning',
      kind,
      message,
      ...locate(path, inside),
    }));
  } catch (error) {
    return [faultOf(error, 'unusable')];
  }
}

function faultOf(error: unknown, kind: Finding['kind']): Finding {
  if (!(error instanceof InputError)) throw error;
  return { severity: 'error', kind, message: error.reason, ...error.place };
}

/** The rules in words, with all that they inherit, so that nothing from a parent comes as a surprise. */
function readBack(rules: Rules): string[] {
  const { results, classes, command, uses, reach } = rules;
  const atLeast = usualResult(rules).atLeast;
  const live = results.filter((result) => canApply(rules, result));
  const everyones = REGISTRY.get(COMMON)?.().cases ?? {};
  const levels = [...classes].filter(([, level]) => level.text !== 'level');
  const lines = [
    numberLegend(rules),
    ...resultsLegend(rules, live),
    !live.some(({ effect, damage }) => effect === 'destroyed' || damage) && 'nothing is ever destroyed',
    atLeast
      ? `a success affects at least ${atLeast}`
      : !hasNoLimit(rules, usualResult(rules)) && 'a success affects none if the pool is too small',
    ...rules.cases
      .filter(({ name, saves }) => !Object.hasOwn(everyones, name) && !saves)
      .map((special) => `case "${special.name}": ${caseWords(rules, special)}`),
    levels.length > 0 && listed(levels.map(([who, level]) => `a ${who} turns at ${formulaWords(rules, level)}`)),
    command && `a priest ${command.verb}s instead if ${testWords(rules, command.when)}`,
    reach.feet && `the range is ${formulaWords(rules, reach.feet)} ft`,
    uses && `attempts between rests: ${formulaWords(rules, uses)}`,
    `again? ${sentence(retryWords(rules))}`,
  ];
  return lines.flatMap((line) => (line ? sentence(line) : []));
}

/** One that waits only for a symbol which no cell has never applies. */
function canApply(rules: Rules, { when: { expression } }: Result): boolean {
  if (expression.op !== 'is' || expression.subject !== 'cell') return true;
  return expression.words.some((word) => ['number', 'automatic'].includes(word) || usesSymbol(rules, word));
}
