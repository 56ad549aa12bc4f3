import { useEffect } from 'preact/hooks';
import type { Clip } from '../../model/clips';
import { clubTitle } from '../../model/clubs';
import { momentWords } from '../../model/format';
import { LONG_AGO, progressAt, type Shot } from '../../model/shot';
import { clubTilesOf } from '../../model/tiles';
import { watched, watchedClip } from '../../state/clips';
import { units } from '../../state/preferences';
import { dialog } from '../../state/screen';
import { shot } from '../../state/server-state';
import { cameraState, filmShots } from '../../state/swing-camera';
import { Icon } from '../controls/icon';
import { Tool } from '../controls/tool';
import { usePlayback } from '../shot/playback';
import { Tiles } from '../shot/tiles';
import { ClipPlayer } from './clip-player';

const openSwingVideo = (): void => void (dialog.value = 'video');
const close = () => (watched.value = null);

function Panel({ clip, automatic }: { clip: Clip; automatic: boolean }) {
  const { id, strike, outcome } = clip;
  const filmed: Shot = { strike, outcome, startedAt: LONG_AGO };
  const hold = () => automatic && (watched.value = { id, automatic: false });
  useEffect(() => {
    const onKey = ({ key }: KeyboardEvent) => key === 'Escape' && !dialog.value && close();
    addEventListener('keydown', onKey);
    return () => removeEventListener('keydown', onKey);
  }, []);
  return (
    <section class="panel swing-replay" aria-label="Swing replay" onPointerDown={hold} onFocusIn={hold}>
      <header>
        <h2>
          <bdi>{[clubTitle(strike), strike.player].filter(Boolean).join(' · ')}</bdi>
        </h2>
        <span class="note">{momentWords(strike.time)}</span>
        <button class="quiet" aria-label="Close the replay" onClick={close}>
          <Icon name="close" />
        </button>
      </header>
      <ClipPlayer key={id} clip={clip} onPlayed={automatic ? close : undefined} />
      <div class="clip-figures">
        <Tiles
          shot={filmed}
          ids={['offline', 'ball_speed', 'launch', 'spin', ...clubTilesOf(filmed, units.value).slice(0, 4)]}
        />
      </div>
    </section>
  );
}

/** Waits until the ball has stopped, so that the replay's figures do not give the result away. */
function OnceAtRest({ last, clip, automatic }: { last: Shot; clip: Clip; automatic: boolean }) {
  const t = usePlayback(last);
  const flying = clip.strike.shot_id === last.strike.shot_id && !progressAt(last, t)?.rested;
  return flying ? null : <Panel clip={clip} automatic={automatic} />;
}

/** Films the bay's shots while the camera is on, and shows the clip that is being watched. */
export function SwingReplay() {
  useEffect(filmShots, []);
  const clip = watchedClip.value;
  if (!clip) return null;
  const automatic = watched.value?.automatic ?? false;
  return shot.value ? (
    <OnceAtRest last={shot.value} clip={clip} automatic={automatic} />
  ) : (
    <Panel clip={clip} automatic={automatic} />
  );
}

export function VideoTool() {
  return <Tool icon="video" label="Swing video" onClick={openSwingVideo} />;
}

/** Tells whoever is in the bay that they are being filmed. */
export function CameraLight() {
  if (cameraState.value === 'off') return null;
  return (
    <button class="camera-light" onClick={openSwingVideo}>
      <Icon name="video" />
      {cameraState.value === 'on' ? 'Camera on' : 'Camera starting'}
    </button>
  );
}
