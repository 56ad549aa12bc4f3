import { useEffect, useRef, useState } from 'preact/hooks';
import type { Clip } from '../../model/clips';
import { fixed } from '../../model/format';
import { deleteClips, saveClip } from '../../state/clips';
import { Confirm } from '../controls/confirm';
import { Icon } from '../controls/icon';

const SPEEDS = [
  [0.125, '1/8', 'An eighth of the speed'],
  [0.25, '1/4', 'Quarter speed'],
  [0.5, '1/2', 'Half speed'],
  [1, '1×', 'Full speed'],
] as const;
const USUAL_SPEED = 0.25;
/** A seek goes this far into its frame, so that rounding cannot show the one before. */
const INTO_FRAME_S = 0.002;

function useVideoUrl({ id, video }: Clip): string | undefined {
  const [url, setUrl] = useState<string>();
  useEffect(() => {
    const made = URL.createObjectURL(video);
    setUrl(made);
    return () => URL.revokeObjectURL(made);
  }, [id]);
  return url;
}

interface Props {
  clip: Clip;
  /** If given, it is called after one play, in place of playing again. */
  onPlayed?: () => void;
}

/** Plays a clip slowly, over and over. */
export function ClipPlayer({ clip, onPlayed }: Props) {
  const { frameTimes } = clip;
  const element = useRef<HTMLVideoElement>(null);
  const url = useVideoUrl(clip);
  const [speed, setSpeed] = useState<number>(USUAL_SPEED);
  const [paused, setPaused] = useState(true);
  const [frame, setFrame] = useState(0);
  const [failed, setFailed] = useState(false);
  const frameNow = () => {
    const now = (element.current?.currentTime ?? 0) + INTO_FRAME_S / 2;
    return Math.max(0, frameTimes.filter((time) => time <= now).length - 1);
  };
  useEffect(() => {
    if (element.current) element.current.defaultPlaybackRate = element.current.playbackRate = speed;
  }, [speed]);

  const showFrame = (wanted: number) => {
    const index = Math.min(Math.max(wanted, 0), frameTimes.length - 1);
    if (!element.current) return;
    element.current.pause();
    element.current.currentTime = (frameTimes[index] ?? 0) + INTO_FRAME_S;
    setFrame(index);
  };
  // A pause that overtakes the start rejects it, which is no failure.
  const toggle = () =>
    element.current?.paused ? element.current.play().catch(() => undefined) : element.current?.pause();
  const seconds = `${fixed(frameTimes[frame], 2)} s`;
  return (
    <div class="clip-player">
      <video
        ref={element}
        src={url}
        aria-label="The swing"
        muted
        playsInline
        autoplay
        loop={!onPlayed}
        onPlay={() => setPaused(false)}
        onPause={() => setPaused(true)}
        onTimeUpdate={() => setFrame(frameNow())}
        onEnded={onPlayed}
        onError={() => setFailed(true)}
      />
      {failed && <p class="failure">This browser cannot play the clip. Save it, and open it in a video player.</p>}
      <div class="scrubber">
        <input
          type="range"
          aria-label="Frame"
          aria-valuetext={`Frame ${frame + 1} of ${frameTimes.length}, ${seconds}`}
          max={frameTimes.length - 1}
          value={frame}
          onInput={(event) => showFrame(event.currentTarget.valueAsNumber)}
        />
        <span aria-hidden="true">{seconds}</span>
      </div>
      <div class="clip-buttons">
        <div>
          <button aria-label="Previous frame" onClick={() => showFrame(frameNow() - 1)}>
            <Icon name="previous" />
          </button>
          <button aria-label={paused ? 'Play the clip' : 'Pause'} onClick={() => void toggle()}>
            <Icon name={paused ? 'play' : 'pause'} />
          </button>
          <button aria-label="Next frame" onClick={() => showFrame(frameNow() + 1)}>
            <Icon name="next" />
          </button>
        </div>
        <div role="group" aria-label="Speed">
          {SPEEDS.map(([rate, face, name]) => (
            <button key={rate} aria-label={name} aria-pressed={rate === speed} onClick={() => setSpeed(rate)}>
              {face}
            </button>
          ))}
        </div>
        <div>
          <button aria-label="Save the clip" onClick={() => saveClip(clip)}>
            <Icon name="download" />
            Save
          </button>
          <Confirm label="Delete clip" onConfirm={() => deleteClips([clip])} />
        </div>
      </div>
    </div>
  );
}
