// Reads any text of undead, and gets answers to the reader's questions. A plain list need not load this.
import { type CreatureSpec, InputError, QuestionError, type Rules, readUndead } from '../../src/index.ts';
import { quote } from '../../src/toolkit.ts';
import type { UndeadFlags } from './flags/undead.ts';
import { note, printable } from './terminal.ts';

export async function readWithAnswers(
  text: string,
  file: string | undefined,
  flags: UndeadFlags,
  rules: Rules,
): Promise<CreatureSpec[]> {
  const answers = [...(flags.answer ?? [])];
  for (;;) {
    const left = [...answers];
    const notes: string[] = [];
    try {
      const undead = readUndead(text, rules, { answer: () => left.shift(), onNote: (each) => notes.push(each) });
      if (left[0]) notes.push(`The answer ${quote(left[0])} was not needed.`);
      if (!flags.playerView) for (const each of notes) note(printable(each));
      return undead;
    } catch (error) {
      if (!(error instanceof InputError)) throw error;
      const place = { file, ...error.place };
      if (!(error instanceof QuestionError)) throw new InputError(error.reason, place, error.path);
      if (flags.playerView) throw new InputError(NOT_FOR_PLAYERS, place);
      // An answer that did not settle its question is asked for again.
      if (error.isAnswered) answers.splice(answers.length - left.length - 1);
      const answer = flags.ask && (await (await import('./ask.ts')).askQuestion(error.question));
      if (!answer) throw new InputError(error.reason + likelyAnswers(error), place);
      answers.push(answer);
    }
  }
}

const NOT_FOR_PLAYERS = "There is a question about the undead. Run lookup on them, out of the players' sight.";

function likelyAnswers({ question: { answers } }: QuestionError): string {
  return answers.length > 0 ? ` Or add --answer with one of: ${answers.map(quote).join(', ')}.` : '';
}
