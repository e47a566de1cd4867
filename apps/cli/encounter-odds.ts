// The part of `odds` that starts from an encounter file, which is slow to load.
import { openEncounter } from '../../src/files.ts';
import { bestFacing, encounterOdds, InputError, type Odds, type OddsOptions, randomDice } from '../../src/index.ts';
import { wholeNumber } from '../../src/toolkit.ts';
import type { Facings } from '../../src/wording.ts';
import { readFile, readNamed } from './files.ts';
import { note } from './terminal.ts';

export interface EncounterFlags {
  turner?: string;
  facing?: number;
  only?: string[];
  seed?: string;
}

/** Plays the file to its end, and gives a way to work out what the turner's next attempt would do. */
export async function openForOdds(
  path: string,
  { turner, facing, only, seed }: EncounterFlags,
): Promise<(options: OddsOptions) => { odds: Odds; facings?: Facings }> {
  if (facing !== undefined) wholeNumber('--facing', facing, 0, 360);
  const { file, text } = await readNamed(path);
  const random = randomDice(seed);
  let rolled = false;
  const dice: typeof random = (request) => {
    rolled = true;
    return random(request);
  };
  const encounter = openEncounter(text, { file, read: readFile, dice });
  if (rolled && seed === undefined) {
    note(
      'Some of the dice in the file were rolled for you, so these odds may differ next time. --seed keeps them the same.',
    );
  }

  const ids = encounter.state.turners.map(({ id }) => id);
  const id = turner ?? (ids.length === 1 ? ids[0] : undefined);
  if (id === undefined) throw new InputError(`Choose a priest with --turner: ${ids.join(', ')}.`, { file });
  const present = facing ?? encounter.state.turner(id).spec.facing;
  return (options) => {
    const odds = encounterOdds(encounter, id, { ...options, facing, only });
    const best = bestFacing(encounter, id, { ...options, only });
    return { odds, facings: best && { present, best } };
  };
}
