import { useState } from 'preact/hooks';
import { bay, mayControl } from '../../state/server-state';
import { Choice } from '../controls/choice';
import { PracticeForm } from '../play/practice-form';
import { TokenForm } from '../status/token-form';
import { DrillForm } from './drill-form';

const FORMS = { Drills: DrillForm, 'On a hole': PracticeForm };
type Kind = keyof typeof FORMS;

export function PracticeDialog() {
  const [kind, setKind] = useState<Kind>('Drills');
  if (!mayControl.value) return <TokenForm />;
  if (!bay.value) return <p>This bay opens when its monitor connects.</p>;
  const Form = FORMS[kind];
  return (
    <div class="play">
      <div class="tabs">
        <Choice label="What to practise" options={Object.keys(FORMS) as Kind[]} chosen={kind} onChoose={setKind} />
      </div>
      <Form state={bay.value} />
    </div>
  );
}
