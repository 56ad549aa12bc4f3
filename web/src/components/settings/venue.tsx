import { useRef } from 'preact/hooks';
import { scaledLogo } from '../../client/logo';
import { LONGEST_TITLE } from '../../model/events';
import { branding, changeBranding } from '../../state/branding';
import { notify, notifyFailure, notifyUndoable } from '../../state/notice';
import { useSaver } from '../../state/settings';
import { firstTap } from '../controls/double-tap';
import { Icon } from '../controls/icon';
import { TextField } from '../controls/text-field';
import { SwitchSetting } from './fields';
import type { SettingsProps } from './with-settings';

function saveName(name: string): void {
  const tell = () => notify('Name saved', name || 'Printed pages now carry no name.', 'done');
  changeBranding({ name }).then(tell, notifyFailure('Name not saved'));
}

/** Without a file, it removes the logo. */
async function saveLogo(file: File | undefined, before: string | null): Promise<void> {
  await changeBranding({ logo: file ? await scaledLogo(file) : null });
  const title = file ? 'Logo saved' : 'Logo removed';
  notifyUndoable(title, 'It shows in the next print.', () => changeBranding({ logo: before }));
}

function Logo({ logo }: { logo: string | null }) {
  const input = useRef<HTMLInputElement>(null);
  const save = (file?: File) => saveLogo(file, logo).catch(notifyFailure('Logo not changed'));
  return (
    <div class="row venue-logo">
      {logo && <img src={logo} alt="The venue’s logo" />}
      <input
        ref={input}
        type="file"
        accept="image/*"
        aria-label="Logo file"
        hidden
        onChange={({ currentTarget: field }) => {
          if (field.files?.[0]) void save(field.files[0]);
          field.value = '';
        }}
      />
      <button onClick={firstTap(() => input.current?.click())}>
        <Icon name="upload" />
        {logo ? 'Change the logo' : 'Add a logo'}
      </button>
      {logo && (
        <button aria-label="Remove the logo" onClick={firstTap(save)}>
          <Icon name="delete" />
        </button>
      )}
    </div>
  );
}

/** Whether bays need a booking, and the name and logo that printed pages carry. */
export function VenueSettings({ settings }: Pick<SettingsProps, 'settings'>) {
  const saver = useSaver();
  const required = settings['bookings.required'];
  return (
    <>
      <SwitchSetting
        label="Play needs a booking"
        hint={required.value ? 'A bay that is not booked refuses shots.' : 'A bay that is not booked plays as usual.'}
        on={required.value}
        state={required}
        saver={saver}
        onSwitch={(on) => void saver.save({ 'bookings.required': on })}
      />
      {branding.value && (
        <div class="setting">
          <TextField label="Venue’s name" text={branding.value.name} maxLength={LONGEST_TITLE} onCommit={saveName} />
          <Logo logo={branding.value.logo} />
          <p class="hint">Printed cards, leaderboards and standings carry the name and the logo.</p>
        </div>
      )}
    </>
  );
}
