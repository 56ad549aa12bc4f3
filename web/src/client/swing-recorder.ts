// Encodes a camera's picture all the time, and keeps the last few seconds, so that a clip can start before its shot.
import { LEAD_S, TAIL_S, type Footage } from '../model/clips';
import { mp4Of, type EncodedFrame, type VideoFormat } from '../model/mp4';

/** H.264 opens in the most players. VP9 is for browsers that cannot encode it. */
const CODECS = ['avc1.42002a', 'vp09.00.41.08'];
const BITS_PER_SECOND = 5_000_000;
/** A clip can start only at a key frame. */
const KEY_FRAME_MS = 500;
/** How long a cut waits for frames that are still being encoded. */
const ENCODER_WAIT_MS = 3000;
const KEPT_MS = 1000 * (LEAD_S.most + TAIL_S) + 2 * ENCODER_WAIT_MS;
/** With more frames than this waiting, the computer is not keeping up, and new ones are dropped. */
const MOST_WAITING = 8;
/** How far the camera's clock may fall behind the page's with each frame. */
const DRIFT_MS = 0.02;

/** Only Chromium has this. It gives every frame, even while the page is busy drawing. */
declare const MediaStreamTrackProcessor:
  | (new (init: { track: MediaStreamTrack; maxBufferSize: number }) => { readable: ReadableStream<VideoFrame> })
  | undefined;

export const canRecord = (): boolean => 'mediaDevices' in navigator && 'VideoEncoder' in window;

/** Gives each frame until the track ends. The taker must close it. */
async function* framesOf(track: MediaStreamTrack): AsyncGenerator<VideoFrame> {
  if (typeof MediaStreamTrackProcessor !== 'undefined') {
    const reader = new MediaStreamTrackProcessor({ track, maxBufferSize: MOST_WAITING }).readable.getReader();
    for (let next = await reader.read(); !next.done; next = await reader.read()) yield next.value;
    return;
  }
  const video = Object.assign(document.createElement('video'), { muted: true, playsInline: true });
  video.srcObject = new MediaStream([track]);
  await video.play();
  while (track.readyState === 'live') {
    const now = await new Promise<number>((resolve) => video.requestVideoFrameCallback(resolve));
    yield new VideoFrame(video, { timestamp: Math.round(1000 * now) });
  }
}

async function supportedConfig({ displayWidth, displayHeight }: VideoFrame, framerate?: number) {
  // Encoders want even sizes.
  const [width, height] = [displayWidth & ~1, displayHeight & ~1];
  for (const codec of CODECS) {
    const config = { codec, width, height, framerate, bitrate: BITS_PER_SECOND, latencyMode: 'realtime' as const };
    if ((await VideoEncoder.isConfigSupported(config)).supported) return config;
  }
  throw new Error('This browser cannot encode the camera’s picture.');
}

export class SwingRecorder {
  /** Their times are by the camera's clock. The first is a key frame. */
  private frames: EncodedFrame[] = [];
  private format?: VideoFormat;
  /** What to add to the camera's clock to get performance.now(). It is the least delay that a frame has had. */
  private clockOffsetMs = Infinity;
  private lastKeyAt = -Infinity;
  private canvas?: OffscreenCanvas;
  private stopped = false;
  private readonly encoder: VideoEncoder;

  constructor(
    private readonly track: MediaStreamTrack,
    private readonly listener: { onFirstFrame: () => void; onFailure: (error: unknown) => void },
  ) {
    const fail = (error: unknown) => {
      if (!this.stopped) listener.onFailure(error);
    };
    this.encoder = new VideoEncoder({ output: (chunk, metadata) => this.keep(chunk, metadata), error: fail });
    this.record().catch(fail);
  }

  /** Resolves once the time has passed, with nothing if no frames came in it. Times are by performance.now(). */
  async cut(from: number, to: number): Promise<Footage | undefined> {
    const timeOf = ({ at }: EncodedFrame) => at + this.clockOffsetMs;
    const complete = () => this.frames.some((frame) => timeOf(frame) >= to);
    while (!this.stopped && !complete() && performance.now() < to + ENCODER_WAIT_MS)
      await new Promise((resolve) => setTimeout(resolve, 100));

    const untilEnd = this.frames.filter((frame) => timeOf(frame) <= to);
    const start = untilEnd.map((frame) => frame.key && timeOf(frame) <= from).lastIndexOf(true);
    const frames = untilEnd.slice(Math.max(start, 0));
    const [first, last] = [frames[0], frames.at(-1)];
    if (!this.format || !first || !last || first === last || timeOf(last) < from) return undefined;
    return { video: mp4Of(frames, this.format), frameTimes: frames.map(({ at }) => (at - first.at) / 1000) };
  }

  dispose(): void {
    this.stopped = true;
    this.frames = [];
    if (this.encoder.state !== 'closed') this.encoder.close();
  }

  private async record(): Promise<void> {
    for await (const frame of framesOf(this.track)) {
      try {
        if (this.encoder.state === 'unconfigured') await this.configure(frame);
        if (this.stopped) return;
        this.encode(frame);
      } finally {
        frame.close();
      }
    }
  }

  private async configure(frame: VideoFrame): Promise<void> {
    const config = await supportedConfig(frame, this.track.getSettings().frameRate);
    this.format = { width: config.width, height: config.height };
    if (!this.stopped) this.encoder.configure(config);
  }

  private encode(frame: VideoFrame): void {
    const at = frame.timestamp / 1000;
    this.clockOffsetMs = Math.min(this.clockOffsetMs + DRIFT_MS, performance.now() - at);
    if (this.encoder.encodeQueueSize > MOST_WAITING) return;
    const keyFrame = at - this.lastKeyAt >= KEY_FRAME_MS;
    if (keyFrame) this.lastKeyAt = at;
    const encodable = frame.format === null ? this.redrawn(frame) : frame.clone();
    this.encoder.encode(encodable, { keyFrame });
    encodable.close();
  }

  /** Encoders refuse some layouts of pixels, such as that of an infrared camera, which a canvas can still draw. */
  private redrawn(frame: VideoFrame): VideoFrame {
    this.canvas ??= new OffscreenCanvas(frame.displayWidth, frame.displayHeight);
    this.canvas.getContext('2d')?.drawImage(frame, 0, 0, this.canvas.width, this.canvas.height);
    return new VideoFrame(this.canvas, { timestamp: frame.timestamp });
  }

  private keep(chunk: EncodedVideoChunk, metadata?: EncodedVideoChunkMetadata): void {
    const record = metadata?.decoderConfig?.description;
    if (record && this.format)
      this.format.avcConfig = ArrayBuffer.isView(record)
        ? new Uint8Array(record.buffer, record.byteOffset, record.byteLength)
        : new Uint8Array(record);

    const frame = { bytes: new Uint8Array(chunk.byteLength), at: chunk.timestamp / 1000, key: chunk.type === 'key' };
    chunk.copyTo(frame.bytes);
    this.frames.push(frame);
    if (this.frames.length === 1) this.listener.onFirstFrame();
    if (frame.key)
      this.frames.splice(
        0,
        this.frames.findIndex(({ key, at }) => key && at >= frame.at - KEPT_MS),
      );
  }
}
