// Who is turning, and where. It asks only for what the rules use.
import { batch } from '@preact/signals';
import type { JSX } from 'preact';
import { LIMITS, type Rules } from '../../../src/index.ts';
import { ALIGNMENTS, classNames, dcOf, knownTo, makeTurner, turnerScope } from '../../../src/toolkit.ts';
import { NEED_WORDS } from '../../../src/wording.ts';
import { Button } from '../controls/button.tsx';
import { Dialog } from '../controls/dialog.tsx';
import { Checkbox, Select, Stepper, TextField } from '../controls/fields.tsx';
import { toast } from '../controls/toast.tsx';
import { type Priest, party } from '../store/collections.ts';
import { playerView, rules as rulesInForce } from '../store/settings.ts';
import { tried } from '../value-or-error.ts';
import { GroundFields, PlaneField } from './place-fields.tsx';
import { choosePriest, circumstances, guest, priest, priestId, setPriest, undead } from './question.ts';

export function PriestDialog({ onClose }: { onClose(): void }): JSX.Element {
  const saved = party.get(priestId.value);
  // A name is all that it takes to join the party.
  const close = (): void => {
    if (!saved && guest.value.name.trim()) {
      batch(() => {
        choosePriest(party.add(guest.value));
        guest.value = { name: '', level: guest.value.level };
      });
    }
    onClose();
  };
  const remove = (): void => {
    const [id, leaving] = [priestId.value, saved ?? priest.value];
    party.remove(id);
    toast(`${leaving.name} has left the party.`, { label: 'Undo', run: () => party.put(id, leaving) });
    onClose();
  };
  const actions = (
    <>
      {saved && (
        <Button kind="danger" onClick={remove}>
          Remove from party
        </Button>
      )}
      <Button kind="primary" onClick={close}>
        Done
      </Button>
    </>
  );
  return (
    <Dialog title="Priest and place" onClose={close} actions={actions}>
      {!saved && <p class="muted">Give a name to keep this priest in your party.</p>}
      <PriestFields priest={saved ?? priest.value} onChange={setPriest} />
      <h3>The place</h3>
      <Circumstances />
    </Dialog>
  );
}

function Circumstances(): JSX.Element {
  const now = circumstances.value;
  const set = (change: typeof now): void => {
    circumstances.value = { ...now, ...change };
  };
  const kinds = new Set([...undead.value.map(({ kind }) => kind), ...[now.only ?? []].flat()]);
  return (
    <>
      <GroundFields ground={now.ground ?? {}} onChange={(ground) => set({ ground })} />
      <PlaneField plane={now.plane} onChange={(plane) => set({ plane })} />
      {(rulesInForce.value.mayAim || now.only) && !playerView.value && (
        <Select<string>
          label="Aimed at"
          value={String(now.only ?? '')}
          choices={[['', 'all kinds'], ...kinds]}
          onChange={(only) => set({ only: only || undefined })}
        />
      )}
    </>
  );
}

const ORDER: Record<string, string> = { L: 'lawful', N: 'neutral', C: 'chaotic' };
const MORALS: Record<string, string> = { G: 'good', N: 'neutral', E: 'evil' };

const ALIGNMENT_CHOICES = ALIGNMENTS.map((each) => {
  const [order = '', morals] = each;
  return [each, morals ? `${ORDER[order]} ${MORALS[morals]}` : 'true neutral'] as const;
});

interface PriestFieldsProps {
  priest: Priest;
  /** An encounter has its own. */
  rules?: Rules;
  onChange(priest: Priest): void;
}

export function PriestFields({ priest, rules = rulesInForce.value, onChange }: PriestFieldsProps): JSX.Element {
  // His class may be one that only other rules know, and he must still be shown so that it can be changed.
  const turner = makeTurner(rules, { ...knownTo(rules, 'turner', priest), class: undefined });
  const ownClass = priest.class ?? turner.class;
  const { value: dc } = tried(() => dcOf(rules, turnerScope(rules, { ...turner, class: ownClass })));
  const statistics = rules.statistics.turner.filter(({ isUsed }) => isUsed);
  const set =
    <Key extends keyof Priest>(key: Key) =>
    (value: Priest[Key]) =>
      onChange({ ...priest, [key]: value });
  const number = (label: string, key: 'level' | 'modifier' | 'levelModifier', least: number) => (
    <Stepper label={label} value={turner[key]} least={least} most={LIMITS.level} onChange={set(key)} />
  );
  return (
    <>
      <TextField label="Name" value={priest.name} onChange={set('name')} />
      <div class="fields">
        <Select<string>
          label="Class"
          value={ownClass}
          choices={[...new Set([...classNames(rules), ownClass])]}
          onChange={set('class')}
        />
        <Select<string>
          label="Alignment"
          value={turner.alignment}
          choices={ALIGNMENT_CHOICES}
          onChange={set('alignment')}
        />
        {number('Level', 'level', 1)}
        {statistics.map(
          ({ name, label, kind, min, max }) =>
            kind === 'number' && (
              <Stepper
                key={name}
                label={label}
                value={Number(turner.stats[name] ?? 0)}
                least={min}
                most={max}
                onChange={set(name)}
              />
            ),
        )}
        {number(rules.savingThrow ? 'Added to the DC' : 'Added to the check', 'modifier', -LIMITS.level)}
        {number('Bonus levels', 'levelModifier', -LIMITS.level)}
      </div>
      {dc && <p role="status">The undead save against DC {dc.value}.</p>}
      <div>
        {rules.needs.map((need) => (
          <Checkbox key={need} label={`Has ${NEED_WORDS[need]}`} value={turner[need]} onChange={set(need)} />
        ))}
        {statistics.map(
          ({ name, label, kind }) =>
            kind === 'tag' && <Checkbox key={name} label={label} value={!!turner.stats[name]} onChange={set(name)} />,
        )}
        {asksAbout(rules, 'sanctioned') && (
          <Checkbox label="If neutral, commands undead" value={turner.commands} onChange={set('commands')} />
        )}
      </div>
    </>
  );
}

/** Whether any formula of the rules has this word in it, as "creature is bound" has "bound". */
export function asksAbout({ formulas }: Rules, word: string): boolean {
  return formulas.some(({ formula }) => formula.text.toLowerCase().split(/\W+/).includes(word));
}
