import { useSignal } from '@preact/signals';
import type { JSX } from 'preact';
import { useLayoutEffect, useMemo } from 'preact/hooks';
import { encounterText, type Played } from '../../../src/index.ts';
import { withoutBlanks } from '../../../src/toolkit.ts';
import { attemptsToTell, gathered, withRunsFolded } from '../../../src/wording.ts';
import { Button, ShowMore } from '../controls/button.tsx';
import { Dialog } from '../controls/dialog.tsx';
import { Checkbox, Copyable, TextField } from '../controls/fields.tsx';
import { edit, onTheTable } from '../store/encounter.ts';
import { playerView } from '../store/settings.ts';
import { useFocusedHeading } from '../turn/result.tsx';
import { AttemptResult } from '../turn/result-words.tsx';
import { entriesFor, type LogEntry, logText } from './log-words.ts';
import { Cited, FormDialog, Section } from './parts.tsx';
import { isPartyEvil } from './players-sight.ts';
import { attempting, close, show } from './state.ts';

const PAGE = 15;

/** An event is put into words once, not again at every tap. */
const told = new Map<string, WeakMap<Played, LogEntry[]>>();

export function entriesOf(played: Played): LogEntry[] {
  const reader = playerView.value ? `players ${isPartyEvil.value}` : 'game master';
  const known = told.get(reader) ?? new WeakMap();
  told.set(reader, known);
  const entries = known.get(played) ?? entriesFor(onTheTable().encounter, played, playerView.value);
  known.set(played, entries);
  return entries;
}

/** The latest first. */
export function Log(): JSX.Element {
  const log = withRunsFolded(onTheTable().encounter.log);
  const shown = useSignal(PAGE);
  const entries = log.slice(-shown.value).flatMap(entriesOf).reverse();
  const tools = log.length > 0 && (
    <>
      {!playerView.value && (
        <Button kind="quiet" icon="edit" aria-haspopup="dialog" onClick={() => show({ kind: 'note' })}>
          Note
        </Button>
      )}
      <Button
        kind="quiet"
        icon="copy"
        label="Copy the log"
        aria-haspopup="dialog"
        onClick={() => show({ kind: 'copy' })}
      >
        Copy
      </Button>
    </>
  );
  return (
    <Section title="Log" tools={tools}>
      {entries.length === 0 && (
        <p class="muted">Nothing has happened yet. Tap a priest or a creature to record what happens.</p>
      )}
      {gathered(entries, ({ round }) => round).map((inRound) => (
        <div key={inRound[0].round} class="fight-log">
          <h3 class="eyebrow">Round {inRound[0].round}</h3>
          <ul class="plain-list">
            {inRound.map(
              (entry) =>
                (!entry.isOpening || entry.note || entry.lines.length > 0) && (
                  <Entry key={`${entry.index} ${entry.isOpening}`} entry={entry} />
                ),
            )}
          </ul>
        </div>
      ))}
      <ShowMore shown={shown} total={log.length} noun="event" />
    </Section>
  );
}

function Entry({ entry }: { entry: LogEntry }): JSX.Element {
  const { index, when, title, isRefused, lines, note, hasResult } = entry;
  return (
    <li>
      <div>
        <p>
          <b>
            {isRefused && <span class="error">Refused: </span>}
            {title}
          </b>{' '}
          {when && <small class="fight-rule">{when}</small>}
        </p>
        {note && <p class="fight-note">{note}</p>}
        {lines.map((reason) => (
          <p key={reason.text} class="muted">
            <Cited reason={reason} />
          </p>
        ))}
      </div>
      {hasResult && (
        <Button
          kind="quiet"
          label={`Result: ${title}`}
          aria-haspopup="dialog"
          onClick={() => show({ kind: 'result', index })}
        >
          <u>Result</u>
        </Button>
      )}
    </li>
  );
}

export function CopyDialog(): JSX.Element {
  const { encounter } = onTheTable();
  const isFull = useSignal(false);
  const text = useMemo(
    () => (playerView.value ? logText(encounter, true) : encounterText(encounter, { brief: !isFull.value })),
    [isFull.value],
  );
  return (
    <Dialog title="Copy the log" onClose={close}>
      <Copyable label="The log as text" text={text} rows={12} />
      {!playerView.value && (
        <Checkbox
          label="With dice, reasons and narration"
          value={isFull.value}
          onChange={(full) => (isFull.value = full)}
        />
      )}
    </Dialog>
  );
}

/** A note belongs to an event: this is the latest one's. */
export function NoteDialog(): JSX.Element {
  const latest = onTheTable().encounter.events.at(-1) as Played;
  const note = useSignal(latest.event.note ?? '');
  const noted = (): Played['event'] => withoutBlanks({ ...latest.event, note: note.value.trim() || undefined });
  const keep = (): boolean =>
    attempting(() => edit((file) => ({ ...file, events: file.events?.with(-1, noted()) }), 'The note.'));
  return (
    <FormDialog title="A note in the log" action="Keep the note" onSubmit={keep}>
      <p class="muted">It goes under: {entriesOf(latest).at(-1)?.title}</p>
      <TextField label="Note" value={note.value} onChange={(text) => (note.value = text)} />
    </FormDialog>
  );
}

/** Not a component, so that it can take over the attempt's own dialog: to open another restyles the whole page. */
export function resultDialog(index: number): JSX.Element {
  const done = (
    <Button kind="primary" onClick={close}>
      Done
    </Button>
  );
  return (
    <Dialog title="The result" onClose={close} actions={done}>
      <Result played={onTheTable().encounter.events[index] as Played} />
    </Dialog>
  );
}

/** What came of an attempt or a counter, just now or earlier. */
function Result({ played }: { played: Played }): JSX.Element {
  const entry = entriesOf(played).at(-1);
  const attempts = attemptsToTell(onTheTable().encounter.state, played);
  const heading = useFocusedHeading();
  useLayoutEffect(() => {
    document.querySelector('.dialog-body')?.scrollTo(0, 0);
  }, []);
  return (
    <>
      {attempts.length === 0 && (
        <h3 ref={heading} tabIndex={-1}>
          {entry?.title}
        </h3>
      )}
      {attempts.map((attempt) => (
        <AttemptResult key={attempt.situation.turner.id} attempt={attempt} playerView={playerView.value} />
      ))}
      {(attempts.length > 0 ? entry?.besides : entry?.lines)?.map((reason) => (
        <p key={reason.text} class="fight-consequence">
          <Cited reason={reason} />
        </p>
      ))}
    </>
  );
}
