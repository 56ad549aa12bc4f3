import { useSaver } from '../../state/settings';
import { Choice } from '../controls/choice';
import { Reasons, SwitchSetting } from './fields';
import type { SettingsProps } from './with-settings';

const KEY = 'access.private_history';

const effectWords = (on: boolean) =>
  on
    ? 'History is private. A screen with no token sees none, and a bay’s remote sees only the players who are in that bay. This computer and the server’s token see everyone.'
    : 'Anyone who can open this page can see every player’s name and history.';

export function PrivacySwitch({ settings }: Pick<SettingsProps, 'settings'>) {
  const saver = useSaver();
  const state = settings[KEY];
  return (
    <SwitchSetting
      label="Keep history private"
      hint={effectWords(state.value)}
      on={state.value}
      state={state}
      saver={saver}
      onSwitch={(on) => void saver.save({ [KEY]: on })}
    />
  );
}

/** The set-up's form of the same setting: a venue keeps its customers' history private. */
export function VenueChoice({ settings }: Pick<SettingsProps, 'settings'>) {
  const saver = useSaver();
  const state = settings[KEY];
  return (
    <div class="setting venue-choice">
      <fieldset disabled={!state.changeable}>
        <Choice
          label="Where is this?"
          options={[false, true]}
          chosen={state.value}
          name={(venue) => (venue ? 'At a venue with customers' : 'At home')}
          onChoose={(venue) => void saver.save({ [KEY]: venue })}
        />
      </fieldset>
      <p class="hint" role="status">
        {effectWords(state.value)}
      </p>
      <Reasons state={state} saver={saver} />
    </div>
  );
}
