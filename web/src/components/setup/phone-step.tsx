import { Icon } from '../controls/icon';
import { VpnSwitch } from '../settings/allowed-monitors';
import { DailySwitch } from '../settings/backups';
import { OtherDevices } from '../settings/other-devices';
import { VenueChoice } from '../settings/privacy';
import type { SettingsProps } from '../settings/with-settings';
import { LeaveButton } from './leave-button';
import { StepFrame } from './step-frame';

export function PhoneStep({ settings, info }: SettingsProps) {
  const daily = settings['backups.daily'];
  // Until someone has chosen, daily backups are shown as on, and Finish saves that.
  const offered = daily.source === 'default';
  return (
    <StepFrame
      title="Use your phone as the remote"
      lead="Choose club, target and weather from the mat. There is no app to install."
      back="player"
      forward={
        <LeaveButton kind="primary" settings={settings} change={offered ? { 'backups.daily': true } : {}}>
          <Icon name="check" />
          Finish
        </LeaveButton>
      }
    >
      <div class="step-columns phone-step">
        <div class="card">
          <OtherDevices settings={settings} info={info} />
        </div>
        <div class="card">
          <VenueChoice settings={settings} />
          <VpnSwitch settings={settings} />
          <DailySwitch settings={settings} on={offered || daily.value} />
          <p class="hint">You can restore or download a backup, and run this set-up again, from Settings.</p>
        </div>
      </div>
    </StepFrame>
  );
}
