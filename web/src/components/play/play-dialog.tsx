import { useState } from 'preact/hooks';
import { openEvents } from '../../state/events';
import { bay, mayControl } from '../../state/server-state';
import { Choice } from '../controls/choice';
import { EntryForm } from '../events/entry-form';
import { GameForm } from '../game/game-form';
import { TokenForm } from '../status/token-form';
import { RoundForm } from './round-form';

const FORMS = { Round: RoundForm, Game: GameForm, Event: EntryForm };
type Kind = keyof typeof FORMS;

export function PlayDialog() {
  const [kind, setKind] = useState<Kind>('Round');
  if (!mayControl.value) return <TokenForm />;
  if (!bay.value) return <p>This bay opens when its monitor connects.</p>;
  const Form = FORMS[kind];
  const kinds = (Object.keys(FORMS) as Kind[]).filter((one) => one !== 'Event' || openEvents.value.length > 0);
  return (
    <div class="play">
      <div class="tabs">
        <Choice label="What to play" options={kinds} chosen={kind} onChoose={setKind} />
      </div>
      <Form state={bay.value} />
    </div>
  );
}
