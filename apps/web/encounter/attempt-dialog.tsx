import { useSignal } from '@preact/signals';
import type { JSX } from 'preact';
import { useEffect, useMemo } from 'preact/hooks';
import type { DiceTotals, EncounterEvent, Refusal } from '../../../src/index.ts';
import {
  type Aim,
  isInFight,
  type Plan,
  type Roll,
  type State,
  totalsOf,
  withoutBlanks,
} from '../../../src/toolkit.ts';
import { capitalised, counted, listed, phaseWords } from '../../../src/wording.ts';
import { Button } from '../controls/button.tsx';
import { Dialog } from '../controls/dialog.tsx';
import { Select } from '../controls/fields.tsx';
import { orToast } from '../controls/toast.tsx';
import type { JOBS as FACING_JOBS } from '../map/worker.ts';
import { onTheTable, proposal } from '../store/encounter.ts';
import { playerView } from '../store/settings.ts';
import type { ChanceWords } from '../turn/chances-job.ts';
import { chancesWorker } from '../turn/chances-runner.ts';
import { DicePad } from '../turn/dice-pad.tsx';
import { AnyAndAll } from '../turn/result.tsx';
import { tried } from '../value-or-error.ts';
import { Background } from '../work/background.ts';
import { useJob } from '../work/use-job.tsx';
import { describeForecast, describeOutlook, type Forecast, type ForecastLine } from './figure-words.ts';
import { resultDialog } from './log.tsx';
import { Cited, FacingField, priestName } from './parts.tsx';
import { attempting, close, inPhase, phase, record, show } from './state.ts';

interface AttemptDialogProps {
  verb: 'turn' | 'counter';
  /** The id of the priest whose button was tapped. */
  first: string;
  /** The event's place in the file, once it has been played. */
  result: number | undefined;
}

/** An attempt or a counter: who and how, what they need, the dice, and then the result. */
export function AttemptDialog({ verb, first, result }: AttemptDialogProps): JSX.Element {
  const { encounter } = onTheTable();
  const at = (verb === 'turn' && encounter.rules.phase) || phase.value;
  const then = encounter.stateAt({ phase: at });
  const ids = useSignal([first]);
  // He may have been turned about on the map since that phase, and the attempt goes the way that the map shows.
  const facingNow = encounter.state.turner(first).spec.facing;
  const aim = useSignal<Aim>({ facing: facingNow === then.turner(first).spec.facing ? undefined : facingNow });
  /** The refusals that the game master has overruled, for each priest. */
  const lifted = useSignal<Record<string, Refusal[]>>({});
  /** The real dice so far, once the pad is up. */
  const thrown = useSignal<Roll[] | undefined>(undefined);
  const overrule = Object.fromEntries(Object.entries(lifted.value).filter(([id]) => ids.value.includes(id)));
  const isOverruled = Object.keys(overrule).length > 0;
  const wholeAim = withoutBlanks({ ...aim.value, overrule: isOverruled ? overrule : undefined });
  const { value: forecasts = [], error } = useMemo(
    () => tried(() => ids.value.map((id) => describeForecast(encounter, verb, id, { ...wholeAim, phase: at }))),
    [ids.value, aim.value, lifted.value],
  );
  if (result !== undefined) return resultDialog(result);

  const names = ids.value.map((id) => priestName(then.turner(id)));
  const isJoint = names.length > 1;
  const eventWith = (rolls: Roll[]): EncounterEvent => {
    const totals = (id: string): DiceTotals => totalsOf(rolls.filter(({ turner }) => turner === id));
    const dice = isJoint ? Object.fromEntries(ids.value.map((id) => [id, totals(id)])) : totals(first);
    return {
      [verb]: isJoint ? ids.value : first,
      ...wholeAim,
      ...(rolls.length > 0 && { dice: dice as EncounterEvent['dice'] }),
    };
  };
  const wantedAfter = (rolls: Roll[]) => tried(() => encounter.wantedRoll(inPhase(eventWith(rolls), at))).value;
  const resolve = (rolls: Roll[]): void => {
    attempting(() => {
      record([eventWith(rolls)], at);
      if (!proposal.value)
        show({ kind: 'attempt', verb, who: first, result: onTheTable().encounter.events.length - 1 });
    });
  };
  const askOn = (rolls: Roll[]): void => {
    if (wantedAfter(rolls)) thrown.value = rolls;
    else resolve(rolls);
  };

  const action = verb === 'turn' ? describeOutlook(encounter, first).action : verb;
  const title = `${listed(names)} ${isJoint ? 'try together' : `${action}s`}`;
  const rolls = thrown.value;
  const wanted = rolls && wantedAfter(rolls);
  if (rolls && wanted) {
    const { upcoming, ...request } = wanted;
    return (
      <Dialog title={title} onClose={close}>
        <DicePad
          request={request}
          upcoming={upcoming}
          playerView={playerView.value}
          onRolls={(more) => askOn([...rolls, ...more])}
          who={isJoint && request.turner ? priestName(then.turner(request.turner)) : undefined}
          onTotal={(total) => askOn([...rolls, { ...request, total }])}
          onBack={() => (thrown.value = rolls.length > 0 ? rolls.slice(0, -1) : undefined)}
        />
      </Dialog>
    );
  }

  const overruling = (index: number, label?: string): JSX.Element | undefined => {
    const [id = first, refusal] = [ids.value[index], forecasts[index]?.overrulable];
    const lift = (): unknown =>
      (lifted.value = { ...lifted.value, [id]: [lifted.value[id] ?? [], refusal ?? []].flat() });
    return (
      refusal && (
        <Button label={label} onClick={lift}>
          Overrule
        </Button>
      )
    );
  };
  const actions = forecasts.some(({ refusal }) => !refusal) ? (
    <>
      <Button icon="die" onClick={() => askOn([])}>
        Real dice
      </Button>
      <Button kind="primary" icon="sun" onClick={() => resolve([])}>
        {isJoint ? 'Roll for all' : capitalised(action)}
      </Button>
    </>
  ) : forecasts.some(({ overrulable }) => overrulable) ? (
    <>
      {!isJoint && overruling(0)}
      <Button kind="primary" onClick={close}>
        Cancel
      </Button>
    </>
  ) : (
    <Button onClick={close}>Back</Button>
  );
  const join = (id: string): void => {
    ids.value = ids.value.includes(id) ? ids.value.filter((each) => each !== id) : [...ids.value, id];
    aim.value = { ...aim.value, facing: undefined };
  };
  const others = then.turners.filter(({ id, effect }) => verb === 'turn' && id !== first && isInFight(effect.status));
  return (
    <Dialog title={title} onClose={close} actions={actions}>
      {then !== encounter.state && <p class="eyebrow">As things stood in the {phaseWords(at)}</p>}
      {isOverruled && <p class="notice">You have overruled the refusal.</p>}
      {error && <p class="error">{error.reason}</p>}
      {forecasts.map((forecast, index) => (
        <div key={ids.value[index]} class="stack fight-forecast">
          {isJoint && <h3>{names[index]}</h3>}
          <Needed {...forecast} />
          {isJoint && overruling(index, `Overrule: ${names[index]}`)}
        </div>
      ))}
      <Aiming
        state={then}
        id={isJoint ? undefined : first}
        mayAim={verb === 'turn'}
        aim={aim.value}
        onChange={(to) => (aim.value = to)}
      />
      {others.length > 0 && (
        <div class="row">
          <span class="muted">Together with</span>
          {others.map((other) => (
            <Button key={other.id} kind="chip" pressed={ids.value.includes(other.id)} onClick={() => join(other.id)}>
              {priestName(other)}
            </Button>
          ))}
        </div>
      )}
    </Dialog>
  );
}

const MOST_LINES = 12;

/** What one priest needs and the chances of it, or why there can be no attempt. */
function Needed({ refusal, lines, plan }: Forecast): JSX.Element {
  const isVeiled = playerView.value;
  return (
    <>
      {refusal && (
        <p class="notice danger" role="status">
          <span>
            <Cited reason={refusal} />
          </span>
        </p>
      )}
      {isVeiled && !refusal && <p class="muted">Raise the holy symbol.</p>}
      {!isVeiled && (plan ? <WorkedOut plan={plan} lines={lines} /> : <Figures lines={lines} />)}
    </>
  );
}

/** Off the main thread, so that the dialog opens at once whatever a house rule rolls. */
function WorkedOut({ plan: { rules, situation }, lines }: { plan: Plan; lines: ForecastLine[] }): JSX.Element {
  const { status, result } = useJob(chancesWorker, 'chances', {
    source: rules.source,
    chosen: rules.chosen,
    isCounter: rules.isCounter,
    situation,
  });
  const odds = status === 'done' ? result : undefined;
  const waiting = status === 'working' ? 'Working out the odds…' : 'The odds are too large to work out.';
  return <Figures lines={lines} odds={odds} waiting={waiting} />;
}

interface FiguresProps {
  lines: ForecastLine[];
  odds?: ChanceWords;
  waiting?: string;
}

function Figures({ lines, odds, waiting }: FiguresProps): JSX.Element {
  return (
    <>
      {(odds || waiting) && (
        <div class="fight-odds" role="status">
          {odds ? <AnyAndAll {...odds} /> : <p>{waiting}</p>}
        </div>
      )}
      <ul class="plain-list fight-needed">
        {lines.slice(0, MOST_LINES).map(({ subject, cell, words, listed, isCandidate }) => (
          <li key={listed} data-candidate={isCandidate}>
            <span>
              {subject} <small>{[words, odds?.groups[listed]].filter(Boolean).join(' · ')}</small>
            </span>
            <b aria-hidden="true">{cell}</b>
          </li>
        ))}
        {lines.length > MOST_LINES && <li class="muted">and {counted(lines.length - MOST_LINES, 'more group')}</li>}
      </ul>
    </>
  );
}

const facingWorker = new Background<typeof FACING_JOBS>(() => import('../map/worker.ts?worker&inline'));

interface AimingProps {
  state: State;
  /** Of a priest who tries alone, and so has the facing to himself. */
  id: string | undefined;
  mayAim: boolean;
  aim: Aim;
  onChange(aim: Aim): void;
}

/** The facing, the use, and the one kind aimed at, where the rules give that choice. */
function Aiming({ state, id, mayAim, aim, onChange }: AimingProps): JSX.Element | false {
  const { rules } = state;
  const priest = id === undefined ? undefined : state.turner(id);
  const mayFace = !!priest?.spec.at && rules.reach.arc < 360;
  const present = mayAim && rules.mayAim && !playerView.value ? state.figures : [];
  const kinds = new Set(
    present.flatMap(({ creature, effect }) =>
      creature?.type === 'undead' && isInFight(effect.status) ? creature.kind : [],
    ),
  );
  // Pathfinder and 3.5 let a priest choose each time what the attempt is for.
  const use = mayAim ? rules.options.find(({ name }) => name === 'use') : undefined;
  const face = (facing: number | undefined): void =>
    onChange({ ...aim, facing: facing === priest?.spec.facing ? undefined : facing });
  return (
    (mayFace || kinds.size > 1 || !!use) && (
      <div class="fields fight-aim">
        {mayFace && <FacingField priest={priest} value={aim.facing} onChange={face} />}
        {mayFace && mayAim && <BestFacing id={priest.id} onFound={face} />}
        {use && (
          <Select<string>
            label={use.says ?? 'Use'}
            value={String(aim.options?.use ?? use.chosen)}
            choices={use.choices}
            onChange={(to) => onChange({ ...aim, options: to === use.chosen ? undefined : { use: to } })}
          />
        )}
        {kinds.size > 1 && (
          <Select<string>
            label="Aimed at"
            value={String(aim.only ?? '')}
            choices={[['', 'all kinds'], ...kinds]}
            onChange={(only) => onChange({ ...aim, only: only || undefined })}
          />
        )}
      </div>
    )
  );
}

interface BestFacingProps {
  id: string;
  onFound(facing: number | undefined): void;
}

/** Among a horde the weighing takes a while, so it is done off the main thread, and called off with the dialog. */
function BestFacing({ id, onFound }: BestFacingProps): JSX.Element {
  const weighing = useSignal<AbortController | undefined>(undefined);
  useEffect(() => () => weighing.value?.abort(), []);
  const weigh = async (): Promise<void> => {
    const controller = new AbortController();
    weighing.value = controller;
    try {
      const question = { file: onTheTable().file, turner: id, forPlayers: playerView.value };
      onFound((await facingWorker.run('bestFacing', question, controller))?.facing);
    } catch (error) {
      if (!controller.signal.aborted) throw error;
    } finally {
      weighing.value = undefined;
    }
  };
  return (
    <Button onClick={() => weighing.value || orToast(weigh)}>{weighing.value ? 'Working…' : 'Best facing'}</Button>
  );
}
