import type { Command } from 'commander';
import {
  type Attempt,
  type DiceSource,
  type DiceTotals,
  describeAttempt,
  describeFirstRoll,
  type FirstRoll,
  givenDice,
  InputError,
  randomDice,
  rollCall,
} from '../../../src/index.ts';
import { checkRollNames, openingSituation, resolveAttempt, resolveFirstRoll } from '../../../src/toolkit.ts';
import { reason, type Section } from '../../../src/wording.ts';
import { drawAttempt } from '../draw-attempt.ts';
import { addDiceFlags, type DiceFlags, replayFlags, totalsGiven } from '../flags/dice.ts';
import { addRulesFlags, type RulesFlags, rulesOf } from '../flags/rules.ts';
import { addTurnerFlags, settingOf, type TurnerFlags } from '../flags/turner.ts';
import { addUndeadInput, type UndeadFlags, undeadOf, usesStandardInput } from '../flags/undead.ts';
import { examples } from '../help.ts';
import { addJsonFlag, type JsonFlags, paint, print, printable, printJson } from '../terminal.ts';

interface Flags extends UndeadFlags, TurnerFlags, RulesFlags, DiceFlags, JsonFlags {}

export function define(command: Command): void {
  command.description('resolve one attempt, and say why');
  addUndeadInput(command);
  addTurnerFlags(command);
  addRulesFlags(command);
  addDiceFlags(command);
  command.option('--ask', 'prompt for anything unclear about the undead, and for each die');
  addJsonFlag(command);
  command
    .option('--player-view', 'leave out names, numbers needed and Hit Dice')
    .addHelpText(
      'after',
      examples(
        'turn "2 skeletons, a wight, a spectre" --level 7 --roll 12',
        'turn --level 7 --roll 12',
        'turn "2d4 ghouls, a ghast behind" --level 5 --ask',
        'turn "8 zombies" --level 6 --alignment CE --rules adnd1e',
        'turn --file crypt.csv --level 9 --rules smooth --json',
      ),
    )
    .action((words: string[], flags: Flags) =>
      act(words, flags).finally(async () => flags.ask && (await import('../ask.ts')).stopAsking()),
    );
}

async function act(words: string[], flags: Flags): Promise<void> {
  if (flags.ask && usesStandardInput(words, flags)) {
    throw new InputError('--ask reads the dice from standard input, so give the undead as text or in a file.');
  }
  if (flags.playerView && flags.json) throw new InputError('Give either --player-view or --json, not both.');
  const rules = await rulesOf(flags);
  const setting = settingOf(flags, rules);
  const given = totalsGiven(flags);
  checkRollNames(rules, given);
  if (words.length === 0 && flags.file === undefined) {
    if (flags.only !== undefined) throw new InputError('--only picks among the undead, so name them too.');
    const alone = openingSituation(rules, setting);
    return printFirstRoll(await rolling(given, flags, (dice) => resolveFirstRoll(rules, alone, dice)), flags);
  }
  const situation = openingSituation(rules, setting, await undeadOf(words, flags, rules));
  const attempt = await rolling(given, flags, (dice) => resolveAttempt(rules, situation, dice));
  if (flags.json) printJson(attemptJson(attempt));
  else print(drawAttempt(describeAttempt(attempt, flags)) + (flags.playerView ? '' : replayLine(attempt)));
}

/** Dice that were not given are rolled, or asked for. */
async function rolling<T>(given: DiceTotals, flags: Flags, work: (dice: DiceSource) => T): Promise<T> {
  const roller = randomDice(flags.seed);
  if (!flags.ask) return work(givenDice(given, roller));
  const { askingForDice } = await import('../ask.ts');
  return askingForDice(given, roller, work, flags.playerView);
}

function printFirstRoll(roll: FirstRoll, flags: Flags): void {
  const { rules, level, refused, dice, dc, rows } = roll;
  const { notes, ...summary } = describeFirstRoll(roll);
  const reasons = notes.map((note) => reason(note, undefined));
  const sections: Section[] = notes.length > 0 ? [{ topic: 'reminders', heading: 'Remember', reasons }] : [];
  if (flags.json) printJson({ rules: rules.id, level, refused, dice, dc: dc?.value, says: summary.headline, rows });
  else print(drawAttempt({ ...summary, sections, narration: [] }) + replayLine(roll));
}

function attemptJson(attempt: Attempt): object {
  const { rules, level, refused, dice } = attempt;
  return { rules: rules.id, level, refused, dice, creatures: rollCall(attempt) };
}

/** Never wrapped, so that it can be copied whole. */
function replayLine({ dice }: { dice: DiceTotals }): string {
  const flags = printable(replayFlags(dice));
  return flags && `\n\n${paint('dim', 'The same dice again:')} ${flags}`;
}
