import type { JSX } from 'preact';
import { useEffect, useRef } from 'preact/hooks';
import { capitalised, groundWords, phaseWords, thousands, withRunsFolded } from '../../../src/wording.ts';
import { Button } from '../controls/button.tsx';
import { useUndoKeys } from '../controls/use-undo-keys.ts';
import { canRedo, canUndo, current, lastUndo, onTheTable, play, redo, undo } from '../store/encounter.ts';
import { playerView } from '../store/settings.ts';
import { Dialogs } from './dialogs.tsx';
import { Creatures, Priests } from './figures.tsx';
import { entriesOf, Log } from './log.tsx';
import { PartyQuestion } from './party-question.tsx';
import { useOwnRules } from './set-up.ts';
import { Start } from './start.tsx';
import { attempting, close, openDialog, phase, show } from './state.ts';
import './encounter.css';
import './figures.css';

export function Screen(): JSX.Element {
  useEffect(() => close, []);
  useOwnRules();
  return current.value ? <Fight key={current.value.id} /> : <Start />;
}

function Fight(): JSX.Element {
  const { file, encounter } = onTheTable();
  const { ground, plane } = encounter.state;
  const place = [groundWords(ground), plane && `${plane} plane`].filter(Boolean).join(' · ');
  const heading = useRef<HTMLHeadingElement>(null);
  useEffect(() => {
    scrollTo(0, 0);
  }, []);
  // The button that was just used may have gone with what it acted on.
  useEffect(() => {
    if (document.activeElement === document.body) heading.current?.focus({ preventScroll: true });
  }, [file, openDialog.value]);
  return (
    <div class="page fight">
      <header class="fight-head">
        <div>
          <h1 ref={heading} tabIndex={-1}>
            {capitalised((!playerView.value && file.name) || 'Encounter')}
          </h1>
          {place && !playerView.value && <p class="muted">{capitalised(place)}</p>}
        </div>
        {!playerView.value && (
          <Button
            kind="quiet"
            icon="more"
            label="Encounter menu"
            aria-haspopup="dialog"
            onClick={() => show({ kind: 'menu' })}
          />
        )}
      </header>
      <PartyQuestion />
      <div class="fight-body">
        <Priests />
        <Creatures />
        <Log />
      </div>
      <RoundBar />
      <Dialogs />
    </div>
  );
}

/** Always under the thumb: what just happened, the way back, and the way on. */
function RoundBar(): JSX.Element {
  const { round, rules } = onTheTable().encounter.state;
  const isUnusual = phase.value !== 'average';
  useUndoKeys(undo, redo);
  return (
    <div class="fight-bar">
      <p class="fight-latest" role="status">
        <Latest />
      </p>
      <div class="fight-controls">
        <Button icon="undo" label="Undo" disabled={!canUndo.value} onClick={undo} />
        <Button icon="redo" label="Redo" disabled={!canRedo.value} onClick={redo} />
        <button type="button" class="fight-round" aria-haspopup="dialog" onClick={() => show({ kind: 'time' })}>
          <b>Round {thousands(round)}</b>{' '}
          <small data-unusual={isUnusual}>
            {rules.phase || isUnusual ? phaseWords(phase.value) : 'time and rests'}
          </small>
        </button>
        <Button kind="primary" onClick={() => attempting(() => play({ round: round + 1 }))}>
          Next round
        </Button>
      </div>
    </div>
  );
}

function Latest(): JSX.Element {
  if (lastUndo.value) {
    const { verb, label } = lastUndo.value;
    return <b>{playerView.value ? `${verb}.` : `${verb}: ${label}`}</b>;
  }
  const played = withRunsFolded(onTheTable().encounter.events).at(-1);
  const entries = played ? entriesOf(played) : [];
  return (
    <>
      {entries.map(({ title, isRefused, lines }) => (
        <span key={title}>
          <b>{isRefused ? `Refused: ${title}` : title}</b> {lines.map(({ text }) => text).join(' ')}{' '}
        </span>
      ))}
    </>
  );
}
