import { api } from '../../client/api';
import { clubTitle } from '../../model/clubs';
import type { FirstShot } from '../../model/first-shot';
import { inWords, measure } from '../../model/format';
import { inDisplayUnits } from '../../model/server-text';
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

const WEBCAM_STAGES: typeof STAGES = {
  ...STAGES,
  nothing: {
    title: 'Nothing yet',
    text: 'The webcam connects only for a moment for each putt, so this waits for the first one.',
  },
  connected: { title: 'Webcam heard', text: 'Roll another putt.' },
  received: { title: 'Putt received', text: 'Check that the speed is the one that the webcam showed.' },
};

function ShotFigures({ id }: { id: number }) {
  const { answer: shot } = useRequest(() => api.shot(id), id);
  if (!shot) return null;
  return (
    <p class="shot-figures">
      {inWords(measure(shot.launch.speed_mps, units.value.speed))} <small>ball speed</small>
      {shot.club && ` · ${clubTitle(shot)}`}
    </p>
  );
}

/** Whether the monitor has connected and played a shot, in colour and in words. */
export function ShotLight({ progress, webcam = false }: { progress: FirstShot; webcam?: boolean }) {
  const { stage, source, shotId, refusal } = progress;
  const shown = connection.value === 'online' ? stage : 'lost';
  const { title, text } = (webcam ? WEBCAM_STAGES : STAGES)[shown];
  const device = !webcam && source?.device;
  return (
    <div class="card shot-light" data-stage={shown}>
      <div role="status" aria-label={webcam ? 'Webcam light' : 'Monitor light'}>
        <p class="lamp">
          <b>{title}</b>
          {shown !== 'lost' && device && <bdi class="device">{device}</bdi>}
        </p>
        {shown === 'received' && shotId !== undefined && <ShotFigures id={shotId} />}
        <p class="hint">{text}</p>
        {refusal && (
          <p class="failure">
            <b>The last {webcam ? 'putt' : 'shot'} was not played.</b> {inDisplayUnits(refusal, units.value)}
          </p>
        )}
      </div>
      <DoctorLink
        label={stage === 'received' ? 'Wrong figures? Ask the doctor' : 'Nothing happening? Ask the doctor'}
      />
    </div>
  );
}
