import { deviceName, type Connection } from '../../model/doctor';
import { correct, doctorReport } from '../../state/doctor';
import { isBlocked, runOnce } from '../../state/repeat-guard';

/** Offers `mirror_left_handed`. A correction belongs to a device in a bay, so this waits until the connector has spoken. */
export function LeftHandedCorrection({ source }: { source: Connection | undefined }) {
  const device = doctorReport.value?.devices.find(({ bay, device }) => bay === source?.bay && device === source.device);
  const on = device?.corrections.mirror_left_handed ?? false;
  return (
    <div class="callout" data-tone={on ? 'good' : 'plain'}>
      <div role="status">
        {device && on ? (
          <p>
            A left-hander’s shots from <bdi>{deviceName(device)}</bdi> are put right. A right-hander’s are left alone.
          </p>
        ) : (
          <p>
            This connector mirrors a left-hander’s shots. Loftwire can put that right
            {device ? '.' : ', once it has heard from it.'}
          </p>
        )}
      </div>
      <button
        disabled={!device}
        aria-disabled={isBlocked('correct')}
        onClick={() => device && runOnce('correct', () => correct(device, { mirror_left_handed: !on }))}
      >
        {on ? 'Remove the correction' : 'Correct left-handed shots'}
      </button>
    </div>
  );
}
