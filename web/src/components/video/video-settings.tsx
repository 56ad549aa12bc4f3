import { useEffect, useRef, useState } from 'preact/hooks';
import { LEAD_S, megabytesOf, MOST_CLIP_MEGABYTES, MOST_CLIPS, TAIL_S, type Clip } from '../../model/clips';
import { clubTitle } from '../../model/clubs';
import { fixed, inWords, momentWords } from '../../model/format';
import { LONG_AGO } from '../../model/shot';
import { factsAt, TILES } from '../../model/tiles';
import { clips, deleteClips, saveClip, watched } from '../../state/clips';
import { units } from '../../state/preferences';
import { dialog } from '../../state/screen';
import {
  cameraBarrier,
  cameraProblem,
  cameras,
  cameraState,
  cameraStream,
  chooseLead,
  chooseReplay,
  leadS,
  replaysEachShot,
  startCamera,
  stopCamera,
} from '../../state/swing-camera';
import { Choice } from '../controls/choice';
import { Confirm } from '../controls/confirm';
import { firstTap } from '../controls/double-tap';
import { Icon } from '../controls/icon';
import { Select } from '../controls/select';
import { TypedStepper } from '../controls/typed-stepper';
import { Question } from '../settings/question';

function Preview({ stream }: { stream: MediaStream }) {
  const element = useRef<HTMLVideoElement>(null);
  useEffect(() => {
    if (element.current) element.current.srcObject = stream;
  }, [stream]);
  return <video ref={element} aria-label="What the camera sees" muted playsInline autoplay />;
}

function CameraControls() {
  const stream = cameraStream.value;
  const off = cameraState.value === 'off';
  const barrier = cameraBarrier();
  const problem = barrier ?? cameraProblem.value;
  const inUse = stream?.getVideoTracks()[0]?.getSettings().deviceId;
  const listed = cameras.value.map(({ deviceId, label }, index): [string, string] => [
    deviceId,
    label || `Camera ${index + 1}`,
  ]);
  return (
    <div class="camera-controls">
      <div class="camera-preview">
        {stream ? (
          <Preview stream={stream} />
        ) : problem ? (
          <p class="failure" role="alert">
            {problem}
          </p>
        ) : (
          <p class="hint">
            {off
              ? 'The camera is off. Point a webcam on this computer at the player, and each swing is replayed slowly beside its numbers. No sound is recorded.'
              : 'Waiting for the camera. The browser may ask you to allow it.'}
          </p>
        )}
      </div>
      <div>
        <button
          class={off ? 'primary' : undefined}
          disabled={barrier !== undefined}
          onClick={firstTap(off ? startCamera : stopCamera)}
        >
          <Icon name="video" />
          Turn the camera {off ? 'on' : 'off'}
        </button>
        {listed.length > 1 && (
          <Select<string | undefined>
            label="Camera"
            options={inUse ? listed : [[undefined, 'Choose one to turn on'], ...listed]}
            chosen={inUse}
            onChoose={(id) => void startCamera(id)}
          />
        )}
        <TypedStepper
          label="Start before the shot"
          unit="s"
          value={leadS.value}
          min={LEAD_S.least}
          max={LEAD_S.most}
          step={1}
          onChange={chooseLead}
        />
        <p class="hint">
          Monitors report late. Add time if the backswing is cut off. A clip ends {TAIL_S} s after the report.
        </p>
        <Choice
          label="Replay after each shot"
          options={[true, false]}
          name={(on) => (on ? 'On' : 'Off')}
          chosen={replaysEachShot.value}
          onChoose={chooseReplay}
        />
      </div>
    </div>
  );
}

function ClipRow({ clip }: { clip: Clip }) {
  const { id, strike, outcome } = clip;
  const facts = factsAt({ strike, outcome, startedAt: LONG_AGO }, 0, units.value);
  const length = inWords(TILES[facts.putt ? 'total' : 'carry'].read(facts));
  const title = [clubTitle(strike), length, strike.player].filter(Boolean).join(' · ');
  const watch = () => {
    watched.value = { id, automatic: false };
    dialog.value = null;
  };
  return (
    <li>
      <button class="open-clip" onClick={watch}>
        <Icon name="play" />
        <bdi>{title}</bdi>
        <span class="note">{momentWords(strike.time)}</span>
      </button>
      <button aria-label={`Save ${title}`} onClick={() => saveClip(clip)}>
        <Icon name="download" />
      </button>
      <Confirm label="Delete" name={`Delete ${title}`} onConfirm={() => deleteClips([clip])} />
    </li>
  );
}

export function VideoSettings() {
  const all = clips.value;
  const [asking, setAsking] = useState(false);
  return (
    <div class="video-settings">
      <CameraControls />
      <section aria-label="Clips">
        <header>
          <h3 class="label">
            Clips: {all.length} of {MOST_CLIPS}, {fixed(megabytesOf(all), 1)} of {MOST_CLIP_MEGABYTES} MB
          </h3>
          {all.length > 1 && <button onClick={() => setAsking(true)}>Delete all</button>}
        </header>
        <p class="hint">
          Clips stay in this browser, and the oldest make room for new ones. They go when the bay’s booking ends or
          their player is erased, so save those that you want.
        </p>
        <ul>
          {all.map((clip) => (
            <ClipRow key={clip.id} clip={clip} />
          ))}
        </ul>
      </section>
      {asking && (
        <Question
          title="Delete every clip?"
          action="Delete them all"
          onYes={() => deleteClips(all)}
          onClose={() => setAsking(false)}
        >
          They cannot be brought back. Their shots stay in History.
        </Question>
      )}
    </div>
  );
}
