import { api } from '../../client/api';
import { clubName } from '../../model/clubs';
import type { FirstShot } from '../../model/first-shot';
import { inWords, measure } from '../../model/format';
import { units } from '../../state/preferences';
import { connection } from '../../state/server-state';
import { useRequest } from '../../state/use-request';
import { DoctorLink } from '../status/doctor-link';

const STAGES = {
  lost: { title: 'No server', text: 'Loftwire itself does not answer.' },
  nothing: {
    title: 'Nothing yet',
    text: 'This turns yellow on connecting, and green with the first shot.',
  },
  connected: { title: 'Connected', text: 'Now hit a ball.' },
  received: { title: 'Shot received', text: 'Check that the speed is the one that your monitor showed.' },
};

function ShotFigures({ id }: { id: number }) {
  const { answer: shot } = useRequest(() => api.shot(id), id);
  if (!shot) return null;
  return (
    <p class="shot-figures">
      {inWords(measure(shot.launch.speed_mps, units.value.speed))} <small>ball speed</small>
      {shot.club && ` · ${clubName(shot.club)}`}
    </p>
  );
}

/** Whether the monitor has connected and played a shot, in colour and in words. */
export function ShotLight({ progress: { stage, device, shotId, refusal } }: { progress: FirstShot }) {
  const shown = connection.value === 'online' ? stage : 'lost';
  return (
    <div class="card shot-light" data-stage={shown}>
      <div role="status" aria-label="Monitor light">
        <p class="lamp">
          <b>{STAGES[shown].title}</b>
          {shown !== 'lost' && device && <bdi class="device">{device}</bdi>}
        </p>
        {shown === 'received' && shotId !== undefined && <ShotFigures id={shotId} />}
        <p class="hint">{STAGES[shown].text}</p>
        {refusal && (
          <p class="failure">
            <b>The last shot was not played.</b> {refusal}
          </p>
        )}
      </div>
      <DoctorLink
        label={stage === 'received' ? 'Wrong figures? Ask the doctor' : 'Nothing happening? Ask the doctor'}
      />
    </div>
  );
}
