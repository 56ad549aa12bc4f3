import type { SettingsChange, SettingState } from '../../model/settings';
import { useSaver } from '../../state/settings';
import { Reasons } from './fields';

interface OfferProps {
  why: string;
  action: string;
  state: SettingState;
  change: SettingsChange;
  /** What the user is doing cannot work without it. */
  needed: boolean;
}

/** A button that makes a suggested change to the settings. */
export function Offer({ why, action, state, change, needed }: OfferProps) {
  const saver = useSaver();
  return (
    <div class="callout" data-tone={needed ? 'wait' : 'plain'}>
      <div>
        <p>{why}</p>
        <Reasons state={state} saver={saver} />
      </div>
      <button
        class={needed ? 'primary' : undefined}
        disabled={!state.changeable}
        onClick={() => saver.busy || void saver.save(change)}
      >
        {action}
      </button>
    </div>
  );
}
