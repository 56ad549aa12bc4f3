import { computed, effect, type ReadonlySignal } from '@preact/signals';
import type { Shot } from '../model/shot';
import { cuesOf } from './cues';
import { Synthesizer } from './synthesizer';

/** Sounds each shot in time with its picture, from the first tap or key on. Returns a function that stops this. */
export function playShotSounds(
  shot: ReadonlySignal<Shot | null | undefined>,
  muted: ReadonlySignal<boolean>,
): () => void {
  if (!('AudioContext' in window)) return () => undefined;
  let synthesizer: Synthesizer | null = null;
  const listening = new AbortController();
  // These bubble, so a tap or a key that turns the sound on has done so by now.
  for (const type of ['click', 'keyup']) {
    const start = () => {
      if (!muted.value) (synthesizer ??= new Synthesizer()).resume();
    };
    addEventListener(type, start, { signal: listening.signal });
  }

  // These change less often than the shot does: late club data must not sound the strike again.
  const path = computed(() => shot.value?.path);
  const startedAt = computed(() => shot.value?.startedAt ?? 0);
  const stopFollowing = effect(() => {
    const elapsedS = (performance.now() - startedAt.value) / 1000;
    const strike = shot.peek()?.strike;
    if (muted.value || !path.value || !strike) synthesizer?.stop();
    else synthesizer?.play(cuesOf(strike, path.value), elapsedS);
  });
  return () => {
    stopFollowing();
    listening.abort();
    synthesizer?.dispose();
  };
}
