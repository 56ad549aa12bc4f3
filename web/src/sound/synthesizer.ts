import type { Cue } from './cues';
import { SOUNDS, type Voice } from './sounds';

const volume = 0.55;
const silence = 0.001;
/** A cue that is later than this is left out, rather than played out of time. */
const mostLateS = 0.25;

/** Plays cues through WebAudio. It must be made after a tap or a key, or the browser keeps it silent. */
export class Synthesizer {
  private readonly context = new AudioContext();
  private readonly noise = this.context.createBuffer(1, this.context.sampleRate, this.context.sampleRate);
  /** All sounds of the present shot pass through this, so that they can be stopped at once. */
  private output: GainNode | null = null;

  constructor() {
    this.noise.copyToChannel(
      Float32Array.from({ length: this.noise.length }, () => 2 * Math.random() - 1),
      0,
    );
  }

  /** Starts the sound again if the browser has paused it. Call it on a tap or a key. */
  resume(): void {
    if (this.context.state === 'running') return;
    this.stop(); // A paused clock has kept the last shot's sounds waiting.
    void this.context.resume();
  }

  /** Plays the cues that are still to come, for a shot that was struck `elapsedS` ago, in place of any others. */
  play(cues: Cue[], elapsedS: number): void {
    this.stop();
    const { context } = this;
    const output = new GainNode(context, { gain: volume });
    output.connect(context.destination);
    this.output = output;
    for (const { sound, t, loudness } of cues) {
      if (t < elapsedS - mostLateS) continue;
      const at = context.currentTime + Math.max(t - elapsedS, 0);
      for (const voice of SOUNDS[sound]) this.schedule(voice, at, loudness, output);
    }
  }

  stop(): void {
    this.output?.disconnect();
    this.output = null;
  }

  dispose(): void {
    void this.context.close();
  }

  private schedule(voice: Voice, at: number, loudness: number, output: AudioNode): void {
    const { context } = this;
    const { hz, toHz = hz, gain, lengthS, delayS = 0, attackS = 0.001 } = voice;
    const start = at + delayS;
    const end = start + attackS + lengthS;
    const envelope = new GainNode(context, { gain: 0 });
    envelope.gain.setValueAtTime(0, start);
    envelope.gain.linearRampToValueAtTime(gain * loudness, start + attackS);
    envelope.gain.exponentialRampToValueAtTime(silence, end);

    const pitched =
      voice.source === 'tone' ? new OscillatorNode(context) : new BiquadFilterNode(context, { type: 'bandpass' });
    pitched.frequency.setValueAtTime(hz, start);
    pitched.frequency.exponentialRampToValueAtTime(toHz, end);
    pitched.connect(envelope).connect(output);

    const source =
      pitched instanceof OscillatorNode
        ? pitched
        : new AudioBufferSourceNode(context, { buffer: this.noise, loop: true });
    if (source !== pitched) source.connect(pitched);
    source.start(start);
    source.stop(end);
  }
}
