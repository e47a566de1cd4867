import { computed } from '@preact/signals';
import type { JSX } from 'preact';
import { Button } from '../controls/button.tsx';
import { current } from '../store/encounter.ts';
import { playerView } from '../store/settings.ts';
import { isPartyEvil, isPartyInDoubt } from './players-sight.ts';

/** The answer lasts while the players look at one encounter, so leaving the player view puts a slip right. */
const watched = computed(() => playerView.value && current.value?.id);
watched.subscribe(() => {
  isPartyEvil.value = undefined;
});

/** An evil priest may be a player or a foe, and what a foe sees must stay hidden. */
export function PartyQuestion(): JSX.Element | null {
  if (!playerView.value || !current.value || !isPartyInDoubt(current.value.encounter.state)) return null;
  return (
    <div class="notice">
      <p>Walls hide what the players' priests cannot see. Are those priests evil?</p>
      <div class="row">
        <Button onClick={() => (isPartyEvil.value = false)}>Not evil</Button>
        <Button onClick={() => (isPartyEvil.value = true)}>Evil</Button>
      </div>
    </div>
  );
}
