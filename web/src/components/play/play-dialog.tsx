import { useState } from 'preact/hooks';
import { bay, mayControl } from '../../state/server-state';
import { Choice } from '../controls/choice';
import { GameForm } from '../game/game-form';
import { TokenForm } from '../status/token-form';
import { PracticeForm } from './practice-form';
import { RoundForm } from './round-form';

const FORMS = { Round: RoundForm, Practice: PracticeForm, Game: GameForm };
type Kind = keyof typeof FORMS;

export function PlayDialog() {
  const [kind, setKind] = useState<Kind>('Round');
  if (!mayControl.value) return <TokenForm />;
  if (!bay.value) return <p>This bay opens when its monitor connects.</p>;
  const Form = FORMS[kind];
  return (
    <div class="play">
      <div class="tabs">
        <Choice label="What to play" options={Object.keys(FORMS) as Kind[]} chosen={kind} onChoose={setKind} />
      </div>
      <Form state={bay.value} />
    </div>
  );
}
