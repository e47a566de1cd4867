import { useSignal } from '@preact/signals';
import type { JSX } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import type { EncounterFile, Phase } from '../../../src/index.ts';
import { isDead, isInFight, offerOf, STATUSES } from '../../../src/toolkit.ts';
import { capitalised, gathered, NEED_WORDS, phaseWords, thousands } from '../../../src/wording.ts';
import { Button, ShowMore } from '../controls/button.tsx';
import { StatusMark } from '../controls/status-mark.tsx';
import { toast } from '../controls/toast.tsx';
import { current, onTheTable } from '../store/encounter.ts';
import { playerView } from '../store/settings.ts';
import { type BandLine, describeOutlook, describeState, type Outlook } from './figure-words.ts';
import { priestName, Section, StateWords } from './parts.tsx';
import { isKnownIn } from './players-sight.ts';
import { attempting, bands, phase, recordOn, show } from './state.ts';

const PRIESTS_A_PAGE = 12;

export function Priests(): JSX.Element {
  const { turners } = onTheTable().encounter.state;
  const priests = playerView.value ? turners.filter(isKnownIn(onTheTable().encounter.state)) : turners;
  const shown = useSignal(PRIESTS_A_PAGE);
  const add = (
    <Button kind="quiet" icon="plus" aria-haspopup="dialog" onClick={() => show({ kind: 'new-priest' })}>
      Add a priest
    </Button>
  );
  return (
    <Section title="Priests" tools={add}>
      <ul class="plain-list fight-list">
        {priests.slice(0, shown.value).map(({ id }) => (
          <PriestCard key={id} id={id} />
        ))}
      </ul>
      <ShowMore shown={shown} total={priests.length} noun="priest" />
    </Section>
  );
}

/** Among a horde it takes longer than all the rest of a tap, so it follows a frame behind. */
function useOutlook(id: string): Outlook {
  const [{ encounter, file }, at] = [onTheTable(), phase.value];
  const workOut = (): { file: EncounterFile; at: Phase; outlook: Outlook } => ({
    file,
    at,
    outlook: describeOutlook(encounter, id, at),
  });
  const [last, setLast] = useState(workOut);
  useEffect(() => {
    // A later tap may have removed him already.
    if (file === current.value?.file && (last.file !== file || last.at !== at)) setLast(workOut);
  }, [file, at]);
  return last.outlook;
}

function PriestCard({ id }: { id: string }): JSX.Element {
  const { encounter } = onTheTable();
  const { rules, state } = encounter;
  const priest = state.turner(id);
  const { turner, effect, spec } = priest;
  const name = priestName(priest);
  const isHere = isInFight(effect.status);
  const conditions = [
    priest.down && 'down',
    priest.acted && 'has acted',
    priest.moved && 'has moved',
    spec.invisible && 'invisible',
    spec.sanctuary && 'under sanctuary',
    ...rules.needs.map((need) => !turner[need] && `without ${NEED_WORDS[need]}`),
  ].filter((each) => isHere && each);
  const { action, mayTry, lines } = useOutlook(id);
  const counter = isHere && rules.counter && offerOf(encounter, 'counter', id, phase.value);
  const open = (verb: 'turn' | 'counter'): void => {
    const at = (verb === 'turn' && rules.phase) || phase.value;
    if (encounter.stateAt({ phase: at }).has(id)) show({ kind: 'attempt', verb, who: id });
    else toast(`${name} had not yet joined the fight in the ${phaseWords(at)}.`);
  };
  const attempt = (verb: 'turn' | 'counter', words: string, isReady: boolean): JSX.Element => (
    <Button
      class={isReady ? 'fight-ready' : undefined}
      label={`${words}: ${name}`}
      aria-haspopup="dialog"
      onClick={() => open(verb)}
    >
      {words}
    </Button>
  );
  return (
    <li class="fight-card fight-priest" data-status={effect.status} aria-label={name}>
      <button type="button" class="fight-who" aria-haspopup="dialog" onClick={() => show({ kind: 'priest', who: id })}>
        <b>{name}</b>{' '}
        <small>
          Level {turner.level} {turner.class}
          {conditions.length > 0 && <em> · {conditions.join(' · ')}</em>}
        </small>
      </button>
      <div class="fight-buttons">
        {counter && attempt('counter', 'Counter', !counter.refused)}
        {isHere && attempt('turn', capitalised(action), mayTry)}
      </div>
      {effect.status !== 'active' && (
        <p>
          <StatusMark status={effect.status} /> <StateWords {...describeState(state, priest, 1, playerView.value)} />
        </p>
      )}
      {effect.status === 'active' && !playerView.value && (
        <p class="fight-prospects">
          {lines.map(([label, words]) => (
            <span key={label}>
              {label && <i>{label}:</i>} {words}{' '}
            </span>
          ))}
        </p>
      )}
    </li>
  );
}

const LINES_A_PAGE = 30;

export function Creatures(): JSX.Element {
  const shown = useSignal(LINES_A_PAGE);
  const lines = bands.value;
  const add = (
    <Button
      kind={lines.length > 0 ? 'quiet' : 'primary'}
      icon="plus"
      aria-haspopup="dialog"
      onClick={() => show({ kind: 'newcomers' })}
    >
      Add undead
    </Button>
  );
  const tools = !playerView.value && (
    <>
      <Button kind="quiet" icon="map" aria-haspopup="dialog" onClick={() => show({ kind: 'place' })}>
        {onTheTable().encounter.state.battlefield.scenery.doors.length > 0 ? 'Doors' : 'Ground'}
      </Button>
      {lines.length > 0 && add}
    </>
  );
  return (
    <Section title="Creatures" tools={tools}>
      {lines.length === 0 && (playerView.value ? <p class="muted">None are in sight.</p> : add)}
      <ul class="plain-list fight-list">
        {gathered(lines.slice(0, shown.value), ({ troop }) => troop).map((troop) => (
          <li key={troop[0].troop} class="fight-card fight-troop">
            {troop.map((line) => (
              <BandRow key={line.key} line={line} />
            ))}
          </li>
        ))}
      </ul>
      <ShowMore shown={shown} total={lines.length} noun="line" />
      {lines.length > 1 && <Tally lines={lines} />}
    </Section>
  );
}

function Tally({ lines }: { lines: readonly BandLine[] }): JSX.Element {
  const counts = STATUSES.flatMap((status) => {
    const count = lines.reduce((sum, line) => sum + (line.status === status ? line.figures.length : 0), 0);
    return count > 0 ? `${thousands(count)} ${status}` : [];
  });
  return <p class="muted fight-tally">In all: {counts.join(' · ')}</p>;
}

function BandRow({ line }: { line: BandLine }): JSX.Element {
  const { key, figures, subject, status, marks } = line;
  return (
    <div class="fight-band" data-status={status} data-dead={isDead(status)}>
      <button type="button" class="fight-who" aria-haspopup="dialog" onClick={() => show({ kind: 'band', who: key })}>
        <StatusMark status={status} />
        <b>{subject}</b> <StateWords {...line} /> {marks.length > 0 && <small>{marks.join(' · ')}</small>}
      </button>
      {isInFight(status) && (
        <Button
          label={`Slay ${figures.length > 1 ? 'one of ' : ''}${subject}, ${status}`}
          onClick={() => attempting(() => recordOn([figures[0]], (slay) => ({ slay })))}
        >
          {figures.length > 1 ? 'Slay one' : 'Slay'}
        </Button>
      )}
      {status === 'waiting' && (
        <Button
          label={`Bring in ${subject}`}
          onClick={() => attempting(() => recordOn(figures, (each) => ({ arrive: each })))}
        >
          Bring in
        </Button>
      )}
    </div>
  );
}
