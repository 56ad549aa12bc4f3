import { type Camera, Scene, Vector2, WebGLRenderer } from 'three';
import type { SceneOptions } from '../interface';
import { unload } from '../layers';
import type { Viewport } from '../marks/screen';
import { isSoftware, QualitySelector } from './quality';

/** Brings the scene up to `now`. Returns true while anything has further to move. */
export type Advance = (now: number, elapsedS: number) => boolean;

const mostPixels = 3840 * 2160;
const slowFrameMs = 45;
const leastSharpness = 0.35;
/** The automatic quality steps down once the card has been behind for this long, less the time that it has kept up. */
const mostBehindMs = 2000;
const restoreWithinMs = 5000;

/** A WebGL 2 context on a new canvas, or null where there is none to be had. */
export function openContext(transparent: boolean): WebGL2RenderingContext | null {
  return document.createElement('canvas').getContext('webgl2', { alpha: transparent, antialias: true });
}

/**
 * The canvas and its frames. It draws only while something moves. Where moving frames come slowly they are drawn with
 * fewer pixels, and the frame that is left standing with all of them.
 */
export class SceneRenderer {
  readonly scene = new Scene();
  readonly viewport: Viewport = { value: new Vector2(1, 1) };
  readonly canvas: HTMLCanvasElement;
  readonly quality: QualitySelector;

  private readonly webgl: WebGLRenderer;
  private readonly observer = new ResizeObserver(() => this.wake());
  private readonly closing = new AbortController();
  private request = 0;
  private lostTimer = 0;
  private lastFrameAt: number | null = null;
  private sharpness = 1;
  private slowFrames = 0;
  private behindMs = 0;
  private show: { camera: Camera; advance: Advance } | null = null;

  constructor(
    private readonly host: HTMLElement,
    context: WebGL2RenderingContext,
    { onLost }: SceneOptions,
  ) {
    this.quality = new QualitySelector(isSoftware(context));
    this.canvas = context.canvas as HTMLCanvasElement;
    this.canvas.style.cssText = 'display:block;width:100%;height:100%;contain:size';
    this.webgl = new WebGLRenderer({ canvas: this.canvas, context });
    this.webgl.setClearColor(0, 0);
    host.append(this.canvas);
    this.observer.observe(host);

    const lost = () => {
      unload(this.scene);
      this.lostTimer = window.setTimeout(() => onLost?.(), restoreWithinMs);
    };
    const restored = () => {
      clearTimeout(this.lostTimer);
      this.wake();
    };
    this.canvas.addEventListener('webglcontextlost', lost, { signal: this.signal });
    this.canvas.addEventListener('webglcontextrestored', restored, { signal: this.signal });
  }

  /** Aborts when the renderer is disposed of. */
  get signal(): AbortSignal {
    return this.closing.signal;
  }

  start(camera: Camera, advance: Advance): void {
    this.show = { camera, advance };
    this.wake();
  }

  /** Asks for a frame, and for more until nothing moves. */
  wake(): void {
    if (!this.signal.aborted) this.request ||= requestAnimationFrame(() => this.draw());
  }

  dispose(): void {
    this.closing.abort();
    cancelAnimationFrame(this.request);
    clearTimeout(this.lostTimer);
    this.observer.disconnect();
    this.webgl.dispose();
    this.canvas.remove();
  }

  private draw(): void {
    const now = performance.now();
    const wasMoving = this.lastFrameAt !== null;
    const elapsedMs = now - (this.lastFrameAt ?? now - 16);
    const { clientWidth, clientHeight } = this.host;
    this.request = 0;
    this.lastFrameAt = null;
    if (!this.show || clientWidth === 0 || clientHeight === 0) return;

    this.viewport.value.set(clientWidth, clientHeight);
    this.stepDownIfBehind(elapsedMs);
    const moving = this.show.advance(now, elapsedMs / 1000);
    this.keepPace(elapsedMs);
    this.resize(moving ? this.sharpness : 1);
    this.webgl.render(this.scene, this.show.camera);
    if (moving) {
      this.lastFrameAt = now;
      this.wake();
    } else if (wasMoving && elapsedMs < slowFrameMs / 2) {
      this.sharpness = Math.min(this.sharpness * 1.4, 1);
    }
  }

  /** A card is behind while its frames are slow, or are barely quick enough although they are blurred. */
  private stepDownIfBehind(elapsedMs: number): void {
    const behind = elapsedMs > (this.sharpness < 0.8 ? slowFrameMs / 2 : slowFrameMs);
    // One long frame, as when a hole is built or the tab was hidden, says little about the card.
    const countedMs = Math.min(elapsedMs, mostBehindMs / 8);
    this.behindMs = Math.max(this.behindMs + (behind ? countedMs : -countedMs), 0);
    if (this.behindMs < mostBehindMs) return;
    this.behindMs = 0;
    if (this.quality.stepDown()) this.sharpness = 1;
  }

  private keepPace(elapsedMs: number): void {
    this.slowFrames = elapsedMs > slowFrameMs ? this.slowFrames + 1 : 0;
    if (this.slowFrames < 2) return;
    this.sharpness = Math.max(this.sharpness * Math.sqrt((0.7 * slowFrameMs) / elapsedMs), leastSharpness);
    this.slowFrames = 0;
  }

  private resize(sharpness: number): void {
    const { x, y } = this.viewport.value;
    const ratio =
      sharpness * Math.min(devicePixelRatio, this.quality.current.mostPixelRatio, Math.sqrt(mostPixels / (x * y)));
    const [width, height] = [Math.ceil(x * ratio), Math.ceil(y * ratio)];
    if (width !== this.canvas.width || height !== this.canvas.height) this.webgl.setSize(width, height, false);
  }
}
