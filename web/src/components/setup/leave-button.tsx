import type { ComponentChildren } from 'preact';
import type { Settings, SettingsChange } from '../../model/settings';
import { useSaver } from '../../state/settings';
import { leaveSetup } from '../../state/setup';
import { firstTap } from '../controls/double-tap';

interface Props {
  kind: 'primary' | 'quiet';
  settings: Settings;
  /** What to save along with `setup.done`. */
  change?: SettingsChange;
  children: ComponentChildren;
}

/** Saves that the set-up is done, and goes to the range. A server that cannot save does not keep the user here. */
export function LeaveButton({ kind, settings, change, children }: Props) {
  const saver = useSaver();
  const { changeable } = settings['setup.done'];
  const leave = async () => {
    if (await saver.save({ ...change, ...(changeable && { 'setup.done': true }) })) leaveSetup(changeable);
  };
  return (
    <div class="leave">
      {saver.refusal && (
        <>
          <p class="failure" role="alert">
            <b>Not saved:</b> {saver.refusal}
          </p>
          <button onClick={() => leaveSetup(false)}>Leave anyway</button>
        </>
      )}
      <button class={kind} onClick={firstTap(() => void leave())}>
        {children}
      </button>
    </div>
  );
}
