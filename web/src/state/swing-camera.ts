// The webcam that films swings. It is off whenever a page opens.
import { batch, signal } from '@preact/signals';
import { recall, remember } from '../client/storage';
import { canRecord, SwingRecorder } from '../client/swing-recorder';
import { clipId, LEAD_S, TAIL_S } from '../model/clips';
import { LONG_AGO, type Shot } from '../model/shot';
import { addClip, changeClip, clips, watched } from './clips';
import { departures } from './customer-signal';
import { notify, notifyFailure, reasonOf } from './notice';
import { bay, shot } from './server-state';

/** A downswing lasts about a quarter of a second, so the more frames the better. */
const PICTURE = { width: { ideal: 1280 }, height: { ideal: 720 }, frameRate: { ideal: 60 } };

const REFUSALS: Record<string, string> = {
  NotAllowedError:
    'Permission to use the camera was refused. Allow it from the icon beside the page’s address, and try again.',
  EncodingError: 'This camera’s picture could not be recorded. Try again, or choose another camera.',
  NotFoundError: 'No camera was found. Plug one into this computer, and try again.',
  NotReadableError: 'The camera would not start. Another program, such as a putting tracker, may be using it.',
};

export const cameraState = signal<'off' | 'starting' | 'on'>('off');
export const cameraStream = signal<MediaStream | null>(null);
/** Why the camera is off although it was asked for. */
export const cameraProblem = signal<string | null>(null);
/** A browser names its cameras only once one has been allowed. */
export const cameras = signal<MediaDeviceInfo[]>([]);

const storedLead = Number(recall('clip-lead'));
export const leadS = signal(storedLead >= LEAD_S.least && storedLead <= LEAD_S.most ? storedLead : LEAD_S.usual);
export const replaysEachShot = signal(recall('clip-replay') !== false);

let recorder: SwingRecorder | undefined;
/** Rises whenever the camera is stopped, so that a start which was overtaken gives up. */
let turn = 0;

export function chooseLead(seconds: number): void {
  leadS.value = seconds;
  remember('clip-lead', seconds);
}

export function chooseReplay(on: boolean): void {
  replaysEachShot.value = on;
  remember('clip-replay', on);
}

/** Why this page can never have the camera, if that is so. */
export function cameraBarrier(): string | undefined {
  if (!isSecureContext)
    return `Browsers give the camera only to a secure page, and this one is not. On the computer that runs Loftwire, open http://localhost${location.port && `:${location.port}`} instead. Any other computer needs an https address.`;
  return canRecord() ? undefined : 'This browser cannot record video. Use a recent Chrome or Edge.';
}

const stopTracks = (stream: MediaStream | null) => stream?.getTracks().forEach((track) => track.stop());

export function stopCamera(): void {
  turn++;
  recorder?.dispose();
  recorder = undefined;
  stopTracks(cameraStream.peek());
  batch(() => {
    cameraStream.value = null;
    cameraState.value = 'off';
  });
}

function giveUp(error: unknown): void {
  const wasOn = cameraState.value === 'on';
  stopCamera();
  cameraProblem.value = (error instanceof Error ? REFUSALS[error.name] : undefined) ?? reasonOf(error);
  if (wasOn) notify('The camera has stopped', cameraProblem.value);
}

async function listCameras(): Promise<void> {
  const devices = await navigator.mediaDevices.enumerateDevices().catch(() => []);
  cameras.value = devices.filter(({ kind, deviceId }) => kind === 'videoinput' && deviceId);
}

/** Starts this camera, or else the one that was last chosen if it is still there. */
export async function startCamera(chosenId?: string): Promise<void> {
  stopCamera();
  const mine = turn;
  cameraProblem.value = null;
  cameraState.value = 'starting';
  navigator.mediaDevices.ondevicechange = listCameras;
  try {
    await listCameras();
    const stored = recall('camera');
    const id = chosenId ?? cameras.value.find(({ deviceId }) => deviceId === stored)?.deviceId;
    const deviceId = id === undefined ? (typeof stored === 'string' ? stored : undefined) : { exact: id };
    const stream = await navigator.mediaDevices.getUserMedia({ video: { ...PICTURE, deviceId } });
    const [track] = stream.getVideoTracks();
    if (mine !== turn || !track) {
      stopTracks(stream);
      return;
    }
    if (chosenId) remember('camera', chosenId);
    cameraStream.value = stream;
    track.onended = () => giveUp(new Error('The camera was unplugged, or its permission was taken away.'));
    recorder = new SwingRecorder(track, { onFirstFrame: () => (cameraState.value = 'on'), onFailure: giveUp });
    await listCameras();
  } catch (error) {
    if (mine === turn) giveUp(error);
  }
}

/** The shots whose clips are being cut, each as it was last heard of. */
const filming = new Map<string, Shot>();

async function film(hit: Shot, source: SwingRecorder): Promise<void> {
  const [id, state, mine] = [clipId(hit.strike), bay.peek(), turn];
  if (!state) return;
  filming.set(id, hit);
  try {
    const footage = await source.cut(hit.startedAt - 1000 * leadS.peek(), hit.startedAt + 1000 * TAIL_S);
    if (mine !== turn) return;
    if (!footage) throw new Error('The camera gave no picture.');
    const { strike, outcome } = filming.get(id) ?? hit;
    const visit = { bay: state.id, booking: state.booking, customer: state.customer };
    await addClip({ id, strike, outcome, visit, ...footage });
    const latest = filming.get(id) ?? hit;
    if (latest.strike !== strike || latest.outcome !== outcome)
      await changeClip(id, { strike: latest.strike, outcome: latest.outcome });
    if (replaysEachShot.value && shot.value?.strike.shot_id === strike.shot_id) watched.value = { id, automatic: true };
  } finally {
    filming.delete(id);
  }
}

/** Films each live shot of the bay while the camera is on. Returns a function that turns the camera off. */
export function filmShots(): () => void {
  let before = shot.peek();
  const follow = (now: Shot | undefined) => {
    const last = before;
    before = now;
    if (!now) return;
    const { strike, outcome, startedAt } = now;
    const id = clipId(strike);
    if (startedAt !== LONG_AGO && startedAt !== last?.startedAt) watched.value = null;
    if (!last || id !== clipId(last.strike)) {
      const live = startedAt !== LONG_AGO && strike.replay_of === undefined;
      if (live && recorder && cameraState.peek() === 'on') film(now, recorder).catch(notifyFailure('Swing not kept'));
    } else if (filming.has(id)) filming.set(id, now);
    // A monitor may send what the club did some time after the ball.
    else if (strike !== last.strike && clips.peek().some((clip) => clip.id === id))
      changeClip(id, { strike, outcome }).catch(() => undefined);
  };
  const stops = [shot.subscribe(follow), departures.subscribe(stopCamera)];
  addEventListener('pagehide', stopCamera);
  return () => {
    stops.forEach((stop) => stop());
    removeEventListener('pagehide', stopCamera);
    stopCamera();
  };
}
