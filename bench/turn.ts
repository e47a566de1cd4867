import manifest from '../package.json' with { type: 'json' };
import { turn } from '../src/turn.ts';
import { launch, median, ms, report, warmMedian } from './measure.ts';

const LAUNCHES = 100;
const BARE = [process.execPath, '-e', '0'];
const TURN = [
  process.execPath,
  manifest.bin['turn-undead'],
  'turn',
  '2 skeletons, a wight, a spectre',
  '--level',
  '7',
  '--roll',
  '12',
];

function timeHorde(count: number): number {
  return warmMedian(() => turn({ undead: `${count} skeletons`, level: 9, seed: 1 }));
}

export async function run(): Promise<void> {
  // By turns, so that a busy spell on the machine slows both alike.
  const launches = Array.from({ length: LAUNCHES }, () => ({ bare: launch(BARE), whole: launch(TURN) }));
  const bare = median(launches.map((each) => each.bare.milliseconds));
  const whole = median(launches.map((each) => each.whole.milliseconds));
  report('node -e 0', ms(bare));
  report('turn, as a whole process', `${ms(whole)}, ${(whole / bare).toFixed(2)} times`, 'at most 3 times');

  const placed = TURN.with(3, '2d4 ghouls at 30 ft, a wight behind');
  report(
    'the same, with more than counts and names',
    ms(median([1, 2, 3, 4, 5].map(() => launch(placed).milliseconds))),
  );

  const [few, horde] = [timeHorde(10), timeHorde(10_000)];
  report('10 skeletons, in the library', ms(few));
  report('10,000 skeletons, in the library', `${ms(horde)}, ${(horde / few).toFixed(2)} times`, 'about the same');
  const saving = { rules: 'dnd5e-2024', undead: '500 skeletons, 300 zombies, 200 ghouls', level: 9, seed: 1 };
  report('1,000 creatures that each save', ms(warmMedian(() => turn(saving))), '10 ms');
}
