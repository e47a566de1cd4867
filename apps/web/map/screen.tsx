import { computed } from '@preact/signals';
import type { JSX } from 'preact';
import { useEffect } from 'preact/hooks';
import { Button } from '../controls/button.tsx';
import { Icon } from '../controls/icon.tsx';
import { lazily } from '../controls/lazily.tsx';
import { useUndoKeys } from '../controls/use-undo-keys.ts';
import { PartyQuestion } from '../encounter/party-question.tsx';
import { useOwnRules } from '../encounter/set-up.ts';
import { close, openDialog, show } from '../encounter/state.ts';
import { current, picture, redo } from '../store/encounter.ts';
import { playerView } from '../store/settings.ts';
import { undoOnMap } from './actions.ts';
import { Board } from './board.tsx';
import { hasCreatures } from './encounter.ts';
import { chooseMapFile, clearMap, offerMapFile, ScaleDialog } from './map-file.tsx';
import {
  Caveats,
  PlaceEveryone,
  PriestControls,
  ReachHeadline,
  ReachList,
  Selection,
  selectionWords,
  Unplaced,
} from './side-panel.tsx';
import { announcement, hasScenery, placing, priest, shownPicture, tokens, tool, unplaced } from './state.ts';
import { BoardButtons, Hint, onTheBoard, Toolbar } from './toolbar.tsx';
import { Welcome } from './welcome.tsx';
import './map.css';
import './side-panel.css';

/** The Encounter screen's dialogs, of which the map uses the one that adds undead. */
const Dialogs = lazily(async () => (await import('../encounter/dialogs.tsx')).Dialogs);

const hasMap = computed(() => hasScenery.value || !!picture.value);

const hasFoes = computed(() => !!current.value && hasCreatures(current.value.encounter));

const isBare = computed(() => !hasMap.value && tokens.value.length === 0 && tool.value === 'move' && !placing.value);

export function Screen(): JSX.Element {
  useEffect(listenForDrops, []);
  useEffect(() => close, []);
  useUndoKeys(undoOnMap, redo);
  useOwnRules();
  return (
    <>
      {current.value ? <MapAndPanel /> : <Welcome />}
      <ScaleDialog />
      {openDialog.value && <Dialogs />}
    </>
  );
}

/** A map may be dropped anywhere on the page. */
function listenForDrops(): () => void {
  const leaving = new AbortController();
  const { signal } = leaving;
  const onDrop = (event: DragEvent): void => {
    event.preventDefault();
    offerMapFile(event.dataTransfer?.files[0]);
  };
  addEventListener('dragover', (event) => event.preventDefault(), { signal });
  addEventListener('drop', onDrop, { signal });
  return () => leaving.abort();
}

function MapAndPanel(): JSX.Element {
  return (
    <div class="map">
      <h1 class="unseen">Map</h1>
      <Toolbar />
      <div class="map-stage">
        <Board />
        <Hint />
        {isBare.value && <Invitation />}
        <BoardButtons />
      </div>
      <div class="map-side">
        <ReachHeadline />
        {/* biome-ignore lint/a11y/noNoninteractiveTabindex: it scrolls, so the keyboard must be able to get to it */}
        <section class="map-details stack" aria-label="Details" tabIndex={0}>
          <PartyQuestion />
          <Selection />
          {picture.value && !shownPicture.value && (
            <p class="error" role="alert">
              This map's picture is damaged, so it is not shown. Its walls and doors still count.
            </p>
          )}
          {!hasFoes.value && (
            <Button kind="primary" icon="plus" onClick={() => show({ kind: 'newcomers' })}>
              Add undead
            </Button>
          )}
          <NoPriest />
          <Unplaced offersAll={!isBare.value} />
          <Caveats />
          <ReachList />
          <PriestControls />
          <div class="row">
            <a class="button" href="#/encounter">
              <Icon name="die" />
              Play the encounter
            </a>
            {hasMap.value && (
              <Button kind="quiet" onClick={onTheBoard(clearMap)}>
                Clear the walls
              </Button>
            )}
          </div>
        </section>
      </div>
      <p id="map-keys" hidden>
        N selects the next figure, and the arrow keys move it. Q and E change the facing. Help lists every key.
      </p>
      <p class="unseen" role="status">
        {selectionWords}
      </p>
      <p class="unseen" role="status">
        {announcement}
      </p>
    </div>
  );
}

function NoPriest(): JSX.Element | null {
  // The players may not be shown a priest who is there.
  if (priest.value || (playerView.value && unplaced.value.length === 0)) return null;
  const hasOne = unplaced.value.some(({ isPriest }) => isPriest);
  return (
    <p>
      {hasOne
        ? 'Put a priest on the map to see who is reached.'
        : 'Add a priest to the encounter to see who is reached.'}
    </p>
  );
}

function Invitation(): JSX.Element {
  return (
    <div class="card stack map-invitation">
      <h2>Lay out the fight</h2>
      <p class="muted">
        Put everyone on the grid, then drag them to where they stand. Draw walls, or use a map that you have.
      </p>
      <div class="row">
        {unplaced.value.length > 0 && <PlaceEveryone isMain />}
        <Button onClick={chooseMapFile}>Open a map file</Button>
      </div>
    </div>
  );
}
