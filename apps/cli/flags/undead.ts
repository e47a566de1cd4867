import type { Command } from 'commander';
import { type CreatureSpec, InputError, type Rules } from '../../../src/index.ts';
import { readPlainList } from '../../../src/toolkit.ts';

/** Words that name a file, or standard input, and not the undead themselves. */
const ROSTER_FILE = /^(-|.+\.(csv|tsv|txt|md|xlsx))$/i;

export interface UndeadFlags {
  file?: string;
  answer?: string[];
  ask?: boolean;
  playerView?: boolean;
}

/** The command's action is handed the words first, then the flags. */
export function addUndeadInput(command: Command): void {
  command
    .argument('[undead...]', 'as you would say it, or pasted stat lines; - for standard input')
    .optionsGroup('The undead:')
    .option('-f, --file <path>', 'a text, CSV or .xlsx roster; - for standard input')
    .option(
      '--answer <text>',
      'answers a question about the undead; give it once for each',
      (text, earlier: string[] = []) => [...earlier, text],
    );
}

export function usesStandardInput(words: readonly string[], { file }: UndeadFlags): boolean {
  return (file ?? words.join(' ')) === '-';
}

export async function undeadOf(words: readonly string[], flags: UndeadFlags, rules: Rules): Promise<CreatureSpec[]> {
  const { file, text } = await sourceOf(words, flags);
  const plain = flags.answer ? undefined : readPlainList(text, rules);
  return plain ?? (await import('../read-undead.ts')).readWithAnswers(text, file, flags, rules);
}

async function sourceOf(words: readonly string[], flags: UndeadFlags): Promise<{ file?: string; text: string }> {
  if (flags.file !== undefined && words.length > 0) {
    throw new InputError('Give the undead either as text or with --file, not both.');
  }
  const path = flags.file ?? (words.length === 1 ? words.find((word) => ROSTER_FILE.test(word)) : undefined);
  if (path !== undefined) return (await import('../files.ts')).readNamed(path);
  if (words.length === 0) throw new InputError('Name the undead, like "2 skeletons, a wight", or give --file.');
  return { text: words.join(' ') };
}
