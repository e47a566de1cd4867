import type { CreatureSpec } from '../core/creature.ts';
import { InputError, QuestionError, type ReadingQuestion } from '../core/errors.ts';
import { checkKind } from '../core/fields.ts';
import { LIMITS } from '../core/limits.ts';
import type { Monster } from '../rules/catalogue.ts';
import type { Rules } from '../rules/rules.ts';
import type { Draft } from './draft.ts';
import { type Reading, settleGroups } from './groups.ts';
import { type Line, plainLines } from './lines.ts';
import { readPastedText } from './pasted-text.ts';
import { readPlainList } from './plain-list.ts';
import { readTable } from './table.ts';
import { mentionsTurning } from './turning-remarks.ts';
import { readTraits, readTypedList, sayOfAll } from './typed-list.ts';

export interface ReadOptions {
  /** Answers a question about the text. One that gets no answer is thrown as a `QuestionError`. */
  answer?: (question: ReadingQuestion) => string | undefined;
  /** Is told what was left unused, such as a roster's other columns. */
  onNote?: (note: string) => void;
}

/** Reads a typed list, text pasted from a book, or a roster, whichever it is. The groups hold only what it said. */
export function readUndead(text: string, rules: Rules, { answer, onNote }: ReadOptions = {}): CreatureSpec[] {
  checkKind(text, 'text', 'undead');
  checkKind(rules, 'rules', 'rules');
  if (text.length > LIMITS.fileBytes) {
    throw new InputError(`The text is over ${LIMITS.fileBytes / 2 ** 20} MB. Give only the monsters of one encounter.`);
  }
  if (text.includes('\0') || text.includes('\ufffd')) {
    throw new InputError('Some characters of the text cannot be read. Save it as plain text or CSV, in UTF-8.');
  }
  const ask = (question: ReadingQuestion): string => {
    const given = answer?.(question);
    if (!given?.trim()) throw new QuestionError(question.text, question.answers, question.place);
    return given;
  };
  const reading: Reading = { rules, ask, onNote };
  return (
    readPlainList(text, rules) ?? settleGroups(readTable(text, reading) ?? readLines(plainLines(text), rules), reading)
  );
}

function readLines(lines: readonly Line[], rules: Rules): Draft[] {
  const drafts = readPastedText(lines, rules) ?? readTypedLines(lines, rules);
  // A heading such as "Behind:" places the groups under it.
  let end = drafts.length;
  for (const { text, number } of lines.filter(isHeading).reverse()) {
    let start = end;
    while ((drafts[start - 1]?.place.line ?? 0) > number) start--;
    if (!mentionsTurning(text)) sayOfAll(drafts.slice(start, end), text, rules);
    end = start;
  }
  return drafts;
}

function isHeading(line: Line): boolean {
  return (line.isHeading || /^(?:[^,\d]*|at \d[^,]*):$/i.test(line.text)) && !/^\d/.test(line.text);
}

function readTypedLines(lines: readonly Line[], rules: Rules): Draft[] {
  const drafts: Draft[] = [];
  let told = 0;
  for (const line of lines) {
    const { text, number } = line;
    const last = drafts.at(-1);
    if (isHeading(line) && !rules.catalogue.find(text) && !mentionsTurning(text)) continue;
    if (!last || /^\d/.test(text) || !readTraits(last, text, rules)) {
      for (const draft of readTypedList(text, { line: number }, rules)) drafts.push(draft);
    } else if (/^(?:all|both)\b/i.test(text)) {
      sayOfAll(drafts.slice(told, -1), text, rules);
      told = drafts.length;
    }
  }
  return drafts;
}

/** The monsters that a ruleset knows whose names hold every word of `text`, the closest first. */
export function searchCatalogue(text: string, rules: Rules): Monster[] {
  checkKind(text, 'text', 'text');
  checkKind(rules, 'rules', 'rules');
  return rules.catalogue.search(text);
}
